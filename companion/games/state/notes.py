"""What the umpire and one nation write to each other."""

from dataclasses import dataclass

from companion.games.state.knowing import KnownTo, Secretive

LONGEST_NOTE = 2_000
MOST_NOTES = 200  # each way, for each nation, so that nobody uses up another's


@dataclass(frozen=True)
class Note(Secretive):
    id: str
    nation: str
    words: str
    from_umpire: bool
    move: int

    @property
    def known_to(self) -> KnownTo:
        return (self.nation,)
