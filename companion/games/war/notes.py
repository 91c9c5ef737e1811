"""Private notes between the umpire and a nation."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.state.game import Game
from companion.games.state.knowing import KnownTo
from companion.games.state.notes import LONGEST_NOTE, MOST_NOTES, Note
from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_paragraphs


def notes_of(war: War, nation: str) -> list[Note]:
    return [note for note in war.notes if note.nation == nation]


@dataclass(frozen=True)
class SendNote(Command):
    """It names no move, since it is as good in the next."""

    nation: str
    words: str
    from_umpire: bool

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        name = war.nation(self.nation).name
        if not (words := read_paragraphs(self.words, LONGEST_NOTE)):
            raise NonsenseError("The note is empty.")
        if sum(n.from_umpire == self.from_umpire for n in notes_of(war, self.nation)) >= MOST_NOTES:
            way = "to" if self.from_umpire else "from"
            raise NonsenseError(f"A game holds at most {MOST_NOTES} notes {way} {name}.")
        return [NoteSent(hearing.new_id(), self.nation, words, self.from_umpire)]


@dataclass(frozen=True)
class NoteSent(WarEvent, tag="NoteSent"):
    is_aside = True
    id: str
    nation: str
    words: str
    from_umpire: bool

    @property
    def known_to(self) -> KnownTo:
        return (self.nation,)

    def change(self, war: War) -> War:
        note = Note(self.id, self.nation, self.words, self.from_umpire, war.move)
        return replace(war, notes=(*war.notes, note))
