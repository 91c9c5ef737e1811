"""The state of one game: what its events add up to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, Self

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Battle, Go, Span
from companion.games.state.results import Area, Result, Volley
from companion.games.state.war import War
from companion.rules.amendments import EVERYONE, Duration, Effect, Rules, Target, rules_for
from companion.rules.rulebook import PRINTED, Rulebook

if TYPE_CHECKING:
    from companion.games.core.event import Event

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
    volley: Volley = field(default_factory=Volley)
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

    def __getstate__(self) -> dict[str, object]:
        return {part.name: getattr(self, part.name) for part in fields(self)}  # and no caches

    @cached_property
    def _singled_out(self) -> set[str]:
        return {effect.target.unit or effect.target.player for effect in self.effects}

    @cached_property
    def _rules(self) -> dict[tuple[str, str], Rules]:
        return {}

    @property
    def battles(self) -> tuple[Battle, ...]:
        return (*self.fought, self.battle) if self.battle else self.fought

    @property
    def turn_in_play(self) -> tuple[int, int, int]:
        """The war's move, the battles fought, and the turn of the one being fought."""
        move = self.war.chapter_in_play if self.war else 0
        return move, len(self.fought), self.battle.turn if self.battle else -1

    def latest(self, *areas: Area) -> Result | None:
        return next((r for r in reversed(self.results) if r.area in areas), None)

    def showing(self, area: Area, roll: "Event", *, in_battle: bool = False) -> Self:
        before = Game(  # only what is always public may be let in
            kind=self.kind,
            printed=self.printed,
            effects=self.effects,
            volley=self.volley,
            battle=self.battle,
            fought=self.fought,
            war=self.war and self.war.backdrop(),
        )
        last = None if in_battle else self.latest(area)
        earlier = (last.roll, *last.earlier[:2]) if last else ()
        result = Result(area, roll, self.shown + 1, before, earlier)
        if in_battle:
            return replace(self, battle_result=result, shown=result.number)
        kept = (older for older in self.results if older.area != area)
        return replace(self, results=(*kept, result), shown=result.number)

    def counting(self, throws: Iterable[tuple[str, int]]) -> Self:
        """With the app's own dice in the tally: who rolled each, and its face."""
        tally = dict(self.tally)
        for (roller, face), times in Counter(throws).items():
            counts = list(tally.get(roller, (0,) * 6))
            counts[face - 1] += times
            tally[roller] = tuple(counts)
        return replace(self, tally=tally)

    def renaming(self, old: str, new: str) -> Self:
        """The dice of a player or nation go with them to their new name."""
        tally = dict(self.tally)
        if moved := tally.pop(old, None):
            tally[new] = tuple(map(sum, zip(moved, tally.get(new, (0,) * 6), strict=True)))
        return replace(self, tally=tally) if old != new else self

    def renaming_player(self, old: str, new: str) -> Self:
        is_a_nation = self.war and any(nation.name == old for nation in self.war.nations)
        return self if is_a_nation else self.renaming(old, new)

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

    def armies_at_table(self) -> dict[str, tuple[str, str, str]]:
        """The map's armies in this battle, each with its nation's id and name, and its own name."""
        war, number = self.war, self.the_battle.number
        if war is None:
            return {}
        armies = (war.army(army) for c in war.clashes if c.battle == number for army in c.armies)
        return {army.id: (army.nation, *war.names(army)) for army in armies}

    def check_still(self, go: Go, span: Span) -> None:
        """Refuse what was meant for a battle, a turn or a go that has passed."""
        battle = self.battle
        if battle is None or battle.number != go.battle:
            raise ImpossibleError(Why.BATTLE_IS_OVER, number=go.battle)
        if span != "battle" and battle.turn != go.turn:
            raise ImpossibleError(Why.TURN_HAS_CHANGED, turn=battle.turn)
        if span == "go" and battle.active != go.player:
            raise ImpossibleError(Why.GO_HAS_PASSED, player=battle.player(battle.active).name)

    @property
    def the_war(self) -> War:
        if self.war is None:
            raise ImpossibleError(Why.NOT_A_WAR)
        return self.war

    @property
    def the_battle(self) -> Battle:
        if self.battle is None:
            raise ImpossibleError(Why.NO_BATTLE)
        return self.battle
