"""Which notes this phone has yet to read. That is no part of the game, so reading is no step."""

from companion.games.state.ids import look_up
from companion.games.state.notes import Note
from companion.games.state.war import War
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.widgets import Part
from companion.ui.parts.secrets import go_unfolded
from companion.words.grammar import counted

READ = "notes read"


def unread(app: App) -> list[Note]:
    """On one's own device every note was typed there, so none is news. Folded ones count too."""
    war, role = app.table.game.war, app.role
    if not (war and war.notes and role.is_live):
        return []
    read, open_now = set[str](app.form(READ).shown(READ, ())), routes.NOTES.ids_in(app.nav.route)
    return [
        note
        for note in war.notes
        if (not note.from_umpire if role.judges else note.from_umpire and note.nation == role.seat)
        and note.id not in read
        and (note.nation,) != open_now
        and look_up(war.nations, note.nation)
    ]


def mark_read(app: App, notes: list[Note]) -> None:
    form = app.form(READ)
    read: tuple[str, ...] = form.shown(READ, ())
    if app.role.is_live and (new := {note.id for note in notes}.difference(read)):
        form.set(READ, (*read, *sorted(new)))
        app.taps.spawn(app.drafts.store())


def unread_words(war: War, notes: list[Note]) -> str:
    first, many = notes[0], "A note" if len(notes) == 1 else counted(len(notes), "note")
    if any(note.nation != first.nation for note in notes):
        return f"{many} to read"
    return f"{many} from {'the umpire' if first.from_umpire else war.nation(first.nation).name}"


def unread_key(app: App) -> Part:
    if not (notes := unread(app)):
        return None
    opens = do(go_unfolded, app, routes.NOTES(notes[0].nation))
    return row(Button("Open the notes", opens, unread_words(app.game.the_war, notes), "suggested"))
