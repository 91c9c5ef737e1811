"""The latest verdict: what it changed, what the umpire adds to it, and who is next."""

import flet as ft

from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.state.war import Deed, War
from companion.games.war.follow_ups import FollowUp, latest_proposal
from companion.games.war.proposals import Proposed
from companion.games.war.revealing import Reveal
from companion.games.war.situation.facts import FactSet
from companion.games.war.situation.tracks import TrackSet
from companion.rules.reading import read_words
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.goings_on import verdict_lines
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row, stack
from companion.ui.kit.fields import text_field
from companion.ui.kit.lists import list_line, panel
from companion.ui.kit.panes import fill
from companion.ui.kit.tray import empty_tray, tray
from companion.ui.kit.widgets import Part, Screen, caption, card, note, text
from companion.ui.parts.changes import Changes
from companion.ui.parts.previews import preview_of
from companion.ui.parts.results import landed, strip
from companion.ui.parts.rivals import rivals_waiting
from companion.ui.parts.secrets import badge, given_away_if_revealed
from companion.ui.parts.situation import fact_line, track_line
from companion.words.log.lines import deed_lines

TRAY, ROOM_FOR_IT = 220, 520


def verdict(app: App) -> Screen:
    war = app.game.the_war
    if not (deed := latest_proposal(war)) or not isinstance(proposed := deed.event, Proposed):
        how = "Once a proposal is judged in this move, what came of it is here."
        back = Button("Carry on", do(app.nav.leave_for, routes.WAR()), look="primary")
        return Screen([empty_tray("No verdict yet", how, False)], [row(back)], title="The verdict")
    came_of_it = [each for each in war.deeds if each.of == proposed.id]
    form, succeeds = app.form(attempt=proposed.id), proposed.assessment.succeeds
    lines = [line for each in came_of_it if (line := _change(war, each))]
    told = [
        _dice(app, deed),
        badge(app, proposed.known_to),
        caption("What changed"),
        panel(*lines) if lines else note("Nothing yet." if succeeds else "Nothing."),
    ]
    if not app.role.judges:
        done = Button("Done", do(app.nav.leave_for, routes.WAR()), look="primary")
        return Screen(told, [row(done)], title="The verdict")
    changes = Changes(war, form, order=WrittenOrder(proposed.nation, "other"))
    is_unwritten = succeeds and (not came_of_it or form.has("true"))

    def added() -> tuple[Consequence, ...]:
        fact = form.read("true", read_words)
        return (*([Consequence("fact", words=fact)] if fact else []), *changes.read())

    async def go_on(then: str) -> None:
        more = FollowUp(
            war.move, proposed.id, form.read("account", read_words), added(), changes.order()
        )
        if more != FollowUp(war.move, proposed.id):
            await app.sender.send_quietly(more, then, do(form.clear))
        elif then:
            app.nav.leave_for(then)

    async def reveal() -> None:
        await go_on("")
        await app.sender.send(Reveal(proposed.id))

    is_begun = changes or form.text("true").strip() or form.text("account").strip()
    label, onward = _next(war)
    keys = [
        Button("Add it", do(go_on, "")) if is_begun else None,
        Button("Reveal", do(reveal)) if proposed.known_to is not None else None,
        Button("Done", do(go_on, routes.WAR())) if onward != routes.WAR() else None,
    ]
    return Screen(
        [
            *told,
            rivals_waiting(app),
            text_field(form, "true", "Write what is now true") if is_unwritten else None,
            text_field(form, "account", "Say what happened (optional)", keyboard="lines"),
            *changes.parts(),
        ],
        [
            preview_of(
                app.game, app.settings.unit, changes.order, "To add", proposed.nation, added
            ),
            given_away_if_revealed(app, proposed),
            grid(filter(None, keys), 2) if any(keys) else None,
            row(Button(label, do(go_on, onward), look="primary")),
        ],
        title="The verdict",
        news=proposed.id,
    )


def _dice(app: App, deed: Deed) -> Part:
    result, view = app.game.latest("proposal"), app.view
    if not result or result.roll != deed.event:  # a roll on the Judge tab has taken its place
        return card(*map(text, verdict_lines([deed])))
    if view.room < ROOM_FOR_IT:
        return strip(app, result)
    scale = view.facts.text_scale
    dice = tray(landed(app, result), view.pane_width, TRAY * scale, scale)
    return ft.Container(fill([dice]), height=TRAY * scale)


def _change(war: War, deed: Deed) -> Part:
    match deed.event:
        case TrackSet(track, was) if was:
            return track_line(war, track, was.value)
        case FactSet(fact) if not fact.ended_in:
            return fact_line(war, fact)
    words = " ".join(verdict_lines([deed])) if any(deed_lines([deed])) else ""
    return list_line(Button("", None), [stack([text(words)], expand=True)]) if words else None


def _next(war: War) -> tuple[str, str]:
    """An order that waits, or else whoever has not yet acted."""
    for queued in war.queue:
        return f"Next: {war.nation(queued.order.nation).name}", routes.JUDGE_ORDER(queued.id)
    for nation in war.at_war:
        if nation.id not in (*war.acted, *war.app_plays) and not war.over:
            return f"Next: {nation.name}", routes.PROPOSE(nation.id)
    return "Done", routes.WAR()
