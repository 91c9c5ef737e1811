"""What a nation is told in private, on a screen, on paper or by post."""

from companion.games.state.forces import Nation
from companion.games.state.ids import look_up
from companion.games.state.notes import Note
from companion.games.state.war import War
from companion.games.war.notes import NoteSent


def briefed(war: War) -> list[Nation]:
    """Those who play, and any neutral that has been given something to read."""
    return [n for n in war.nations if n.side or n.has_secrets or not war.forces]


def note_heading(war: War, note: Note | NoteSent) -> str:
    name = nation.name if (nation := look_up(war.nations, note.nation)) else "a former player"
    return f"from the umpire to {name}" if note.from_umpire else f"from {name} to the umpire"


def note_words(war: War, note: Note | NoteSent) -> str:
    return f"A note {note_heading(war, note)}: {note.words}"
