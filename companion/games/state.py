"""The state of one game: what its events add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import cycle
from typing import Literal, Self

from companion.games.battle.state import Battle
from companion.games.results import Area, Result
from companion.games.war.state import War
from companion.rules.amendments import EVERYONE, Duration, Effect, Rules, Target, rules_for
from companion.rules.dice import FACES
from companion.rules.errors import NonsenseError
from companion.rules.order import Throws
from companion.rules.rulebook import PRINTED, Rulebook

GameKind = Literal["quick", "battles", "war"]
Tally = dict[str, tuple[int, ...]]  # by player ("" for nobody), how often each face came up


@dataclass(frozen=True)
class Lapsed:
    effect: Effect
    how: Literal["expired", "repealed", "ended"]


@dataclass(frozen=True)
class Game:
    name: str = ""
    kind: GameKind = "quick"
    printed: Rulebook = PRINTED
    effects: tuple[Effect, ...] = ()
    lapsed: tuple[Lapsed, ...] = ()
    results: tuple[Result, ...] = ()  # the latest loose one of each area, newest last
    battle_result: Result | None = None  # the latest of the battle being fought
    shown: int = 0
    hits: int = 0  # from the Dice tab, awaiting saves
    lost_to_hits: int = 0
    volley: str = ""  # the id of the last one fired there
    tally: Tally = field(default_factory=dict)
    battle: Battle | None = None
    fought: tuple[Battle, ...] = ()
    war: War | None = None

    def rules(self, target: Target = EVERYONE) -> Rules:
        """Worked out once for all the units and players that the same effects reach."""
        unit = target.unit if target.unit in self._singled_out else ""
        player = target.player if unit or target.player in self._singled_out else ""
        if (player, unit) not in self._rules:
            self._rules[player, unit] = rules_for(self.printed, self.effects, Target(player, unit))
        return self._rules[player, unit]

    @cached_property
    def _singled_out(self) -> set[str]:
        return {effect.target.unit or effect.target.player for effect in self.effects}

    @cached_property
    def _rules(self) -> dict[tuple[str, str], Rules]:
        return {}

    @property
    def battles(self) -> tuple[Battle, ...]:
        return (*self.fought, self.battle) if self.battle else self.fought

    def latest(self, *areas: Area) -> Result | None:
        return next((r for r in reversed(self.results) if r.area in areas), None)

    def showing(self, result: Result, *rollers: str, in_battle: bool = False) -> Self:
        """The game with this as its latest result, and the app's own dice counted.

        Name one roller for all its dice, or one for each row.
        """
        rows = zip(() if result.real else result.rows, cycle(rollers or ("",)))
        tally = _counted(self.tally, ((roller, row.faces) for row, roller in rows))
        shown = replace(result, number=self.shown + 1)
        if in_battle:
            return replace(self, battle_result=shown, shown=shown.number, tally=tally)
        kept = (r for r in self.results if r.area != result.area)
        return replace(self, results=(*kept, shown), shown=shown.number, tally=tally)

    def counting(self, throws: Throws) -> Self:
        """For the app's dice that show no result of their own, as in a roll-off."""
        return replace(self, tally=_counted(self.tally, ((name, [face]) for name, face in throws)))

    def renaming(self, old: str, new: str) -> Self:
        """The dice of a player or nation go with them to their new name."""
        tally = dict(self.tally)
        if moved := tally.pop(old, None):
            tally[new] = tuple(map(sum, zip(moved, tally.get(new, (0,) * 6), strict=True)))
        return replace(self, tally=tally) if old != new else self

    def with_names_of_today(self) -> Self:
        """Effects follow a player or unit that is renamed."""
        battle = self.the_battle

        def renamed(effect: Effect) -> Effect:
            target = battle.current(effect.target)
            return effect if target == effect.target else replace(effect, target=target)

        return replace(self, effects=tuple(map(renamed, self.effects)))

    def expiring(self, *durations: Duration) -> Self:
        ended = (Lapsed(effect, "expired") for effect in self.effects if effect.lasts in durations)
        kept = tuple(effect for effect in self.effects if effect.lasts not in durations)
        return replace(self, effects=kept, lapsed=(*self.lapsed, *ended))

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


def _counted(tally: Tally, rolls: Iterable[tuple[str, Sequence[int]]]) -> Tally:
    tally = dict(tally)
    for roller, faces in rolls:
        before = tally.get(roller, (0,) * 6)
        tally[roller] = tuple(before[face - 1] + faces.count(face) for face in FACES)
    return tally
