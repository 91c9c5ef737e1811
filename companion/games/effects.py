"""The living rulebook: effects that are won or agreed, and how they end."""

from dataclasses import dataclass, replace

from companion.games.battle.arguments import EffectChosen, claim
from companion.games.battle.state import Unit
from companion.games.flow import Command, Event, Table
from companion.games.ids import find, without
from companion.games.names import check_unused
from companion.games.state import Game, Lapsed
from companion.rules.amendments import (
    EVERYONE,
    WEAPON_KINDS,
    Amendment,
    Change,
    Duration,
    Effect,
    Target,
    amend,
)
from companion.rules.errors import NonsenseError
from companion.rules.reading import LONGEST_NAME, LONGEST_WORDS, read_words

HOUSE_RULE = "house rule"
MOST_EFFECTS = 500


def describe(effect: Effect) -> str:
    return f"{effect.change}: {effect.target.name}, {effect.duration}"


def at_work(game: Game, effect: Effect) -> Amendment | None:
    return game.rules(effect.target).by_effect.get(effect.id)


def idleness(game: Game, effect: Effect) -> str:
    """Why an effect that has not lapsed does nothing now, if that is so."""
    if at_work(game, effect):
        return ""
    if effect.is_asleep:
        return "wakes next turn"
    if effect.id in game.rules(effect.target).idle:
        return "idle while its troop type or weapon is out of the rules"
    return "overruled for now"


def _wasted_on(unit: Unit, change: Change) -> str:
    if change.kind == "arguments" or (change.kind, change.subject) == ("bonus", "arguments"):
        return "it is the player who argues"
    if change.kind in WEAPON_KINDS and change.subject != unit.weapon:
        return f"its weapon is {unit.weapon}"
    if change.kind == "movement" and change.subject != unit.troop:
        return f"its troop type is {unit.troop}"
    return ""


@dataclass(frozen=True)
class Amend(Command):
    """The effect of a won argument or, with none named, a house rule."""

    change: Change
    target: Target = EVERYONE
    duration: Duration = "for good"
    argument: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        if game.battle is None and (self.target != EVERYONE or self.duration != "for good"):
            raise NonsenseError("Outside a battle, a rule is for everyone and for good.")
        if len(game.effects) >= MOST_EFFECTS:
            raise NonsenseError(f"A game has {MOST_EFFECTS} effects in force at most. Repeal one.")
        if self.target.unit and not game.the_battle.unit(self.target.unit).living:
            raise NonsenseError(f"{self.target.name} has left the table.")
        longest = LONGEST_WORDS if self.change.kind == "words" else LONGEST_NAME
        change = replace(self.change, subject=read_words(self.change.subject, longest))
        book = game.rules(self.target).book
        if change.kind == "troop":
            check_unused(change.subject, (troop.name for troop in book.troops), "a troop type")
        if change.kind == "weapon":
            check_unused(change.subject, (weapon.name for weapon in book.weapons), "a weapon")
        amend(book, change)
        if self.target.unit and (why := _wasted_on(game.the_battle.unit(self.target.unit), change)):
            table.object(f"This does nothing for {self.target.name}: {why}.")

        origin = HOUSE_RULE
        if self.argument:
            won = claim(game.the_battle, self.argument)
            origin = f"{won.player_name}, {won.when}"
        number = game.battle.number if game.battle else 0
        effect = Effect(table.new_id(), change, self.target, self.duration, origin, number)
        chosen = [EffectChosen(self.argument, str(change))] if self.argument else []
        return [EffectBegan(effect), *chosen]


@dataclass(frozen=True)
class EffectBegan(Event):
    effect: Effect

    def apply(self, game: Game) -> Game:
        target = self.effect.target
        if target.unit:
            game.the_battle.unit(target.unit)
        game.player_name(target)
        return replace(game, effects=(*game.effects, self.effect))

    def tell(self, game: Game) -> str:
        return f"{describe(self.effect)} ({self.effect.origin})"


@dataclass(frozen=True)
class Repeal(Command):
    effect: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        repealed = EffectRepealed(self.effect)
        object_to_stranding(game, repealed.apply(game), table)
        return [repealed]


def is_stranded(game: Game, unit: Unit) -> bool:
    """Its troop type or weapon is no longer in the rules."""
    book = game.rules(game.the_battle.target_of(unit)).book
    troops, weapons = [t.name for t in book.troops], [w.name for w in book.weapons]
    return unit.troop not in troops or unit.weapon not in weapons


def object_to_stranding(before: Game, after: Game, table: Table) -> None:
    for unit in after.battle.units if after.battle else ():
        if unit.living and is_stranded(after, unit) and not is_stranded(before, unit):
            name = after.the_battle.target_of(unit).name
            table.object(f"{name} would need a new troop type or weapon before it could act.")


@dataclass(frozen=True)
class EffectRepealed(Event):
    effect: str

    def apply(self, game: Game) -> Game:
        ended = Lapsed(find(game.effects, self.effect, "effect"), "repealed")
        return replace(
            game, effects=without(game.effects, self.effect), lapsed=(*game.lapsed, ended)
        )

    def tell(self, game: Game) -> str:
        return f"Repealed: {find(game.effects, self.effect, 'effect')}"
