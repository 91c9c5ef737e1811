"""The situation as the Campaign tab shows it, and the keys by which each nation proposes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from companion.games.core.names import folded
from companion.games.state.forces import Nation
from companion.games.state.ids import look_up
from companion.games.state.situation import Fact, Marker, Track
from companion.games.state.war import War
from companion.games.war.situation.tracks import MoveTrack
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.buttons import Button, icon_button, link
from companion.ui.kit.choices import chips, option
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import panel
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Part, beside, caption, card, note, text
from companion.ui.parts.secrets import go_unfolded
from companion.ui.parts.situation import fact_line, marker_line, track_line
from companion.words.grammar import is_plural
from companion.words.inks import ink
from companion.words.situation import changes_in

Item = TypeVar("Item")
A_PAGE = 12


def proposal_keys(app: App, war: War) -> list[Button]:
    def key(nation: Nation) -> Button:
        acted, many = nation.id in war.acted, is_plural(nation.name)
        did = f"{'have' if many else 'has'} acted" if acted else ""
        return Button(
            nation.name,
            do(app.nav.go, routes.PROPOSE(nation.id)),
            did or ("propose" if many else "proposes"),
            name=f"{nation.name} proposes{did and f', {did}'}",  # a fixed name
            ink="" if acted else ink(nation.ink, dark=app.view.dark),
        )

    playing = () if war.over else war.at_war if war.forces else war.nations
    playing = tuple(nation for nation in playing if nation.id not in war.app_plays)
    return [key(n) for n in playing if app.role.runs_the_table or n.id == app.role.seat]


def tracks(app: App, war: War) -> list[Part]:
    def line(track: Track) -> Part:
        steps = (
            icon_button(
                symbol,
                f"{word} {track.name}",
                repeatable(app.sender.send_quietly, MoveTrack(track.id, by))
                if track.low <= track.value + by <= track.high
                else None,
            )
            for symbol, word, by in ((Symbol.MINUS, "Lower", -1), (Symbol.PLUS, "Raise", 1))
        )
        opens = _opening(app, routes.TRACK, track)
        return track_line(war, track, *_latest_change(war, track), opens, *(steps if opens else ()))

    return paged(app.form("war"), "tracks", war.situation.tracks, line)


def _latest_change(war: War, track: Track) -> tuple[int | None, str]:
    whens = "since the end" if war.over else "this move", "last move"
    for chapter, when in zip(reversed(war.chapters), whens, strict=False):
        if (was := look_up(chapter.tracks, track.id)) and was.value != track.value:
            return was.value, when
    return None, ""


def the_rest(app: App, war: War) -> list[Part]:
    """All that stands beneath the tracks."""
    form, situation, chapters = app.form("war"), war.situation, war.chapters
    changes = changes_in(chapters[-1].deeds) if chapters else []
    adds = {"a fact": routes.FACT, "a track": routes.TRACK}
    adds |= {"a marker": routes.MARKER} if war.places else {}
    adding = [
        link(f"Add {what}", do(app.nav.go, route(routes.NEW))) for what, route in adds.items()
    ]
    return [
        chips(*adding) if app.role.runs_the_table else None,
        note("" if situation else "What proposals make true is kept here."),
        *_facts(app, form, war),
        caption("Markers") if situation.markers else None,
        *marker_lines(app, war, situation.markers),
        caption(f"What move {chapters[-1].move} changed") if changes else None,
        *paged(form, "changes", changes, text, card),
        *([caption("Background"), card(text(war.background))] if war.background else []),
    ]


def marker_lines(app: App, war: War, markers: Sequence[Marker]) -> list[Part]:
    def line(marker: Marker) -> Part:
        return marker_line(war, marker, _opening(app, routes.MARKER, marker))

    return paged(app.form(), "markers", markers, line)


def _facts(app: App, form: Form, war: War) -> list[Part]:
    situation, searched = war.situation, len(war.situation.facts) > A_PAGE
    sought = folded(form.get("sought", "")) if searched else ""
    winners = {nation.id for nation in war.nations if sought in folded(nation.name)}

    def found(facts: list[Fact]) -> list[Fact]:
        kept = (f for f in facts if not sought or f.won_by in winners or sought in folded(f.text))
        return sorted(kept, key=lambda fact: fact.from_move)

    def lines(what: str, facts: list[Fact]) -> list[Part]:
        return paged(form, what, facts, partial(_fact, app, war))

    true, to_come = found(situation.true_in(war.move))[::-1], found(situation.to_come(war.move))
    ended = found([fact for fact in situation.facts if fact.ended_in])[::-1]
    # Players often look on at the umpire's phone, so what is to come is folded away.
    folds = {
        "facts to come": (f"To come: {len(to_come):,}", to_come),
        "ended facts": (f"No longer true: {len(ended):,}", ended),
    }
    parts: list[Part] = [
        caption("Established") if true or searched else None,
        text_field(form, "sought", "Find a fact") if searched else None,
        note("No fact that is true now has those words." if sought and not true else ""),
        *lines("facts", true),
    ]
    for what, (label, facts) in folds.items():
        if facts:
            parts.append(chips(option(form, what, label)))
            parts += lines(what, facts) if form.get(what, False) else []
    return parts


def _fact(app: App, war: War, fact: Fact) -> Part:
    return fact_line(war, fact, _opening(app, routes.FACT, fact))


def _opening(app: App, route: routes.Route, thing: Track | Fact | Marker) -> Action | None:
    if not app.role.runs_the_table:
        return None
    path = route(thing.id)
    return do(app.nav.go, path) if thing.known_to is None else do(go_unfolded, app, path)


def paged(
    form: Form,
    what: str,
    items: Sequence[Item],
    line: Callable[[Item], Part],
    hold: Callable[..., Part] = panel,
) -> list[Part]:
    """Only one page is ever drawn, so a tap costs the same however long the list has grown."""
    key, starts = f"page of {what}", range(0, len(items), A_PAGE)
    first = form.pick(key, list(starts), 0)
    shown = items[first : first + A_PAGE]
    turns = (
        icon_button(
            symbol, f"{word} {what}", repeatable(form.set, key, to) if to in starts else None
        )
        for symbol, word, to in (
            (Symbol.BACK, "Previous", first - A_PAGE),
            (Symbol.ONWARD, "Next", first + A_PAGE),
        )
    )
    where = note(f"{first + 1:,} to {first + len(shown):,} of {len(items):,} {what}")
    return [
        beside(where, *turns) if starts[1:] else None,
        hold(*map(line, shown)) if shown else None,
    ]
