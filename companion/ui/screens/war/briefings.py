"""A nation's briefing, its notes to and from the umpire, and the umpire's list of them all."""

from collections import Counter

from companion.games.state.forces import Nation
from companion.games.state.ids import look_up
from companion.games.war.notes import SendNote, notes_of
from companion.reports.briefings import briefing_parts
from companion.reports.plain import file_name
from companion.rules.errors import NonsenseError
from companion.store.aside import aside
from companion.store.pictures import read_picture
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import chips, option
from companion.ui.kit.fields import text_field
from companion.ui.kit.lists import rows
from companion.ui.kit.widgets import Part, Screen, caption, card, note, text
from companion.ui.parts.exports import download
from companion.ui.parts.notes import mark_read, unread
from companion.ui.parts.secrets import folded_screen, go_unfolded, is_folded
from companion.words.briefings import briefed, note_heading
from companion.words.grammar import counted
from companion.words.inks import ink

LATEST = 12  # notes that are drawn unasked


def briefings(app: App) -> Screen:
    war = app.table.game.the_war  # of which only names and counts are shown
    if not app.role.judges:
        return briefing(app, app.role.seat or "")
    new, sent = Counter(n.nation for n in unread(app)), Counter(n.nation for n in war.notes)

    def line(nation: Nation) -> Button:
        about = counted(sent[nation.id], "note") if sent[nation.id] else ""
        about += f", {new[nation.id]} unread" if new[nation.id] else ""
        opens = do(go_unfolded, app, routes.BRIEFING(nation.id))
        return Button(nation.name, opens, about, ink=ink(nation.ink, dark=app.view.dark))

    return Screen(
        [note("Open one to read it, or to send a private note."), rows(*map(line, briefed(war)))],
        [row(Button("Print the briefings", do(_print, app), "on one side of the paper"))],
        title="Briefings",
    )


async def _print(app: App) -> None:
    from companion.reports.pack import briefings_to_print

    game = app.table.game
    picture = await read_picture(app.home.library.shelf, game.the_war.picture)
    pages = await aside("Writing the briefings", briefings_to_print, game, picture)
    await download(app, file_name(game.name, "html", "briefings"), "text/html", pages)


def _reader(app: App, nation_id: str) -> Nation:
    war = app.game.the_war
    if app.role.judges:
        return war.nation(nation_id)
    if nation_id == app.role.seat and (own := look_up(war.nations, nation_id)):
        return own
    raise NonsenseError("A briefing and its notes are for their own seat and the umpire.")


def briefing(app: App, nation_id: str) -> Screen:
    nation, body = _reader(app, nation_id), list[Part]()
    if is_folded(app):
        return folded_screen(app, f"For {nation.name} alone")
    parts = briefing_parts(app.table.game, nation.id)
    # The background would push the reader's own part off a phone's screen.
    for heading, part in sorted(parts.items(), key=lambda each: each[0] == "Background"):
        body += [caption(heading), card(*map(text, [part] if isinstance(part, str) else part))]
    new = sum(each.nation == nation.id for each in unread(app))
    about = f"{new} unread" if new else "in private"
    keys = [
        Button("Notes", do(go_unfolded, app, routes.NOTES(nation.id)), about),
        Button("To the game", do(app.nav.leave_for, routes.WAR()), look="primary"),
    ]
    return Screen(
        body or [note("The umpire can write a briefing and aims under Set-up.")],
        [grid(keys, 2)],
        title=f"For {nation.name} alone",
        pins_dock=300,  # so that play is one tap away on the smallest phone
    )


def notes(app: App, nation_id: str) -> Screen:
    nation, form = _reader(app, nation_id), app.form()
    if is_folded(app):
        return folded_screen(app, f"Notes: {nation.name}")
    war = app.table.seen_by(nation.id).the_war
    sent, judges = notes_of(war, nation.id), app.role.judges
    mark_read(app, sent)
    # The umpire keeps the record for a player who writes by post or on paper.
    by_hand = judges and nation.id not in app.role.taken
    from_umpire = judges and not (by_hand and form.get("reply", False))
    shown = sent if form.get("all", False) else sent[-LATEST:]

    async def send() -> None:
        typed = form.text("note")
        command = SendNote(nation.id, typed, from_umpire)
        await app.sender.send_quietly(command, after=do(sent_off, typed))

    def sent_off(typed: str) -> None:
        if form.text("note") == typed:  # or more was typed while it was being stored
            form.clear()

    label = f"A note to {nation.name if from_umpire else 'the umpire'}"
    others = nation.name if judges else "the umpire"
    return Screen(
        [
            text_field(form, "note", label, keyboard="lines"),
            chips(option(form, "reply", "Record their reply")) if by_hand else None,
            row(Button("Send the note", do(send), look="primary")),
            note(f"Until the debrief, only you and {others} can read these."),
            *(
                card(note(f"Move {each.move}, {note_heading(war, each)}"), text(each.words))
                for each in reversed(shown)
            ),
            chips(option(form, "all", f"All {len(sent)} notes")) if sent[LATEST:] else None,
        ],
        title=f"Notes: {nation.name}",
    )
