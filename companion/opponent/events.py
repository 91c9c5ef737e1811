"""An absent side's argument on the table: one of the author's suggested events, with a target."""

from collections.abc import Iterator
from random import Random

from companion.games.battle.arguments import Argue
from companion.games.effects.prefill import first_subject
from companion.games.state.game import Game
from companion.rules.amendments import EVERYONE, Target
from companion.rules.changes import InWords, subject_of
from companion.rules.prompts import PROMPTS, Prompt

OBSTACLE = next(prompt.subject for prompt in PROMPTS if prompt.name == "Place an obstacle")


def drawn_argument(game: Game, player: str, luck: Random) -> Argue:
    """Each event that can apply is as likely as any other, however many targets it has."""
    prompt, targets = luck.choice(list(possible_events(game, player).items()))
    return Argue(game.the_battle.go, player, prompt.name, luck.choice(targets))


def possible_events(game: Game, player: str) -> dict[Prompt, list[Target]]:
    """Never none, since a side can always ask for better rolls."""
    events = {
        prompt: [t for t in _targets(game, player, prompt) if _applies(game, prompt, t)]
        for prompt in PROMPTS
    }
    return {prompt: targets for prompt, targets in events.items() if targets}


def _targets(game: Game, player: str, prompt: Prompt) -> Iterator[Target]:
    battle = game.the_battle
    own = prompt.aimed_at in ("own unit", "self")
    players = (battle.player(player),) if own else battle.enemies_of(player)
    if prompt.aimed_at == "everyone":
        yield EVERYONE
    elif prompt.aimed_at.endswith("unit"):
        units = (unit for each in players for unit in battle.units_of(each.id) if unit.living)
        yield from map(battle.target_of, units)
    else:
        yield from (each.target for each in players)


def _applies(game: Game, prompt: Prompt, target: Target) -> bool:
    battle, tags = game.the_battle, game.rules(target).tags
    units = [u for u in battle.units if u.living and target.covers(battle.target_of(u))]
    worded = {
        subject_of(effect.change)
        for effect in game.effects
        if isinstance(effect.change, InWords) and effect.target.covers(target)
    }
    match prompt.kind:
        case "stands":  # fresh troops in good heart do not run
            return "Shaken" in tags or any(unit.living < unit.stands for unit in units)
        case "tag" if prompt.subject == "Spotted":
            return "Hidden" in tags
        case "tag":
            return prompt.subject not in tags
        case "words":
            return prompt.subject not in worded and (OBSTACLE in worded or not target.unit)
        case "range" | "movement":
            subject = first_subject(game, target, prompt)
            return any(subject in (unit.weapon, unit.troop) for unit in units)
    return True
