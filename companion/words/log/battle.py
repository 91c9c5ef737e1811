"""The lines of a battle's events. Its rolls are in `words/results.py`."""

from collections.abc import Callable

from companion.games.battle.arguments import (
    ArgumentGivenBack,
    ArgumentOpened,
    ArgumentSettled,
    EffectChosen,
    StandsRemoved,
    claim,
)
from companion.games.battle.inheriting import PartInherited
from companion.games.battle.lifecycle import BattleEnded, BattleStarted
from companion.games.battle.roster import OptionsSet, PlayerLeft, PlayerSet, UnitRemoved, UnitSet
from companion.games.battle.turns import OrderSet, PlayPassed, TickedOff, TurnBegan
from companion.games.core.aftermath import SavesDropped
from companion.games.core.event import Event
from companion.games.effects.morale import MoraleBroke, MoraleTestCalled
from companion.games.state.battle import ArgumentToGrade, Battle, HitsToSave, StandsTaken, Unit
from companion.games.state.game import Game
from companion.games.state.ids import look_up
from companion.rules.amendments import Effect
from companion.words.battle import (
    OPTIONS,
    battle_name,
    casualty_lines,
    joining,
    outcome_words,
    unit_strength,
    who_won,
)
from companion.words.distances import Measure
from companion.words.effects import effect_words
from companion.words.grammar import counted, headed, listed, sentences, the
from companion.words.log.edits import differences, roll_off_words


def battle_line(event: Event, game: Game, measure: Measure) -> str | None:
    if isinstance(event, BattleStarted):
        names = listed(player.name for player in event.battle.playing)
        return f"{joining(event.battle)} {names}"
    if game.battle is None:
        return None
    line = _play_line(event, game, measure)
    return _roster_line(event, game.battle) if line is None else line


def _play_line(event: Event, game: Game, measure: Measure) -> str | None:
    battle = game.the_battle

    def effects(meant: Callable[[Effect], bool]) -> str:
        return listed(effect_words(effect, measure) for effect in filter(meant, game.effects))

    match event:
        case ArgumentOpened(player, prompt=prompt):
            opening = "An interruption" if battle.stack else "An argument"
            drawn = prompt and f", drawn by the app: {prompt}"
            return f"{opening} from {battle.player(player).name}{drawn}"
        case ArgumentSettled(judge=judge):
            return judge and f"Judged by {judge}"
        case EffectChosen(argument, outcome=None):
            return f"The argument that {claim(battle, argument).player_name} won changes no rule"
        case EffectChosen():
            return ""
        case PartInherited(effects=kept):
            return headed({"Kept": listed(effect_words(effect, measure) for effect in kept)})
        case ArgumentGivenBack(player):
            return f"An argument is given back to {battle.player(player).name}"
        case StandsRemoved(unit, fate, stands):
            return outcome_words(StandsTaken(battle.unit_name(unit), fate, stands))
        case SavesDropped(unit):
            hits = sum(
                p.hits for p in battle.stack if isinstance(p, HitsToSave) and p.by.unit == unit
            )
            unrolled = counted(hits, "save") if hits else "a morale test"
            return f"{battle.unit_name(unit)} left the table, with {unrolled} unrolled"
        case MoraleTestCalled(unit=tested):
            return outcome_words(tested)
        case MoraleBroke():
            return f"Morale has broken in {battle.current(battle.stack[-1].by).name}"
        case TickedOff(unit, done):
            return f"{battle.unit_name(unit)}: {'done' if done else 'not yet done'}"
        case PlayPassed(player):
            return f"Play passes to {battle.player(player).name}"
        case TurnBegan(unspent=unspent):
            expiring = event.expiring(battle)
            news = {
                "Unspent arguments": listed(unspent),
                "Won, but no effect chosen": listed(won.player_name for won in battle.won),
                "Expired": effects(lambda effect: effect.lasts in expiring),
                "Now in force": effects(lambda effect: effect.is_asleep),
            }
            ending = f"The end of turn {battle.turn}" if battle.turn else "Play begins"
            return sentences(ending, headed(news))
        case BattleEnded(winner):
            expired = headed({"Expired": effects(lambda effect: effect.lasts != "for good")})
            ending = f"{battle_name(battle)} is {who_won(winner)}"
            return sentences(ending, *casualty_lines(battle), expired)
    return None


def _roster_line(event: Event, battle: Battle) -> str | None:
    match event:
        case OrderSet(order, active, throws, real_throws):
            names = ", ".join(battle.player(player).name for player in order)
            passes = battle.turn and active != battle.active
            go = f"Play passes to {battle.player(active).name}" if passes else ""
            return sentences(roll_off_words(throws, real_throws), f"Order of play: {names}", go)
        case PlayerSet(new):
            if old := look_up(battle.playing, new.id):
                changes = differences(*({"name": p.name, "side": p.side} for p in (old, new)))
                return f"Changed for {old.name}: {changes}"
            return f"{new.name} joined {the(new.side)} side"
        case PlayerLeft(player, heir):
            name, line = battle.player(player).name, "left the battle"
            if heir != player and battle.units_of(player):
                line += f", and {battle.player(heir).name} took over the units"
            if any(isinstance(p, ArgumentToGrade) and p.by.player == player for p in battle.stack):
                line += ". An ungraded argument is dropped"
            return f"{name} {line}"
        case UnitSet(unit):
            if was := look_up(battle.units, unit.id):
                changes = differences(_unit_facts(battle, was), _unit_facts(battle, unit))
                return f"Changed for {battle.unit_name(was.id)}: {changes}"
            name = battle.target_of(unit).name
            return f"Added {name}: {unit_strength(unit)} of {unit.troop} with {unit.weapon}"
        case UnitRemoved(unit_id):
            return f"Removed {battle.unit_name(unit_id)}"
        case OptionsSet(options):
            return "; ".join(
                f"{words}: {'on' if getattr(options, option) else 'off'}"
                for option, words in OPTIONS.items()
                if getattr(options, option) != getattr(battle.options, option)
            )
    return None


def _unit_facts(battle: Battle, unit: Unit) -> dict[str, object]:
    return {
        "name": unit.name,
        "player": battle.player(unit.player).name,
        "troop type": unit.troop,
        "weapon": unit.weapon,
        "full strength": counted(unit.stands, "stand"),
    }
