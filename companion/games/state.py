"""The state of one game: what its events add up to."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from companion.games.battle.state import Battle
from companion.games.results import Area, Result
from companion.games.war.state import War
from companion.rules.amendments import EVERYONE, Effect, Rules, Target, rules_for
from companion.rules.dice import FACES
from companion.rules.errors import NonsenseError
from companion.rules.rulebook import PRINTED, Rulebook

GameKind = Literal["quick", "battles", "war"]
Tally = dict[str, tuple[int, ...]]  # by player ("" for nobody), how often each face came up


@dataclass(frozen=True)
class Game:
    name: str = ""
    kind: GameKind = "quick"
    printed: Rulebook = PRINTED
    effects: tuple[Effect, ...] = ()
    lapsed: tuple[Effect, ...] = ()
    results: tuple[Result, ...] = ()  # the latest of each area, newest last
    shown: int = 0
    hits: int = 0  # from the Dice tab, awaiting saves
    lost_to_hits: int = 0
    tally: Tally = field(default_factory=dict)
    battle: Battle | None = None
    fought: tuple[Battle, ...] = ()
    war: War | None = None

    def rules(self, target: Target = EVERYONE) -> Rules:
        return rules_for(self.printed, self.effects, target)

    def latest(self, *areas: Area) -> Result | None:
        return next((r for r in reversed(self.results) if r.area in areas), None)

    def showing(self, result: Result, roller: str = "") -> Self:
        """The game with this as its latest result, and the app's own dice counted."""
        kept = (r for r in self.results if r.area != result.area)
        faces = [face for row in result.rows for face in row.faces if not result.real]
        tally = self.tally
        if faces:
            before = tally.get(roller, (0,) * 6)
            tally = {**tally, roller: tuple(before[f - 1] + faces.count(f) for f in FACES)}
        shown = replace(result, number=self.shown + 1)
        return replace(self, results=(*kept, shown), shown=shown.number, tally=tally)

    def player_name(self, target: Target) -> str:
        return self.the_battle.player(target.player).name if target.player else ""

    @property
    def the_war(self) -> War:
        if self.war is None:
            raise NonsenseError("This game is not a war.")
        return self.war

    @property
    def the_battle(self) -> Battle:
        if self.battle is None:
            raise NonsenseError("No battle is being fought.")
        return self.battle
