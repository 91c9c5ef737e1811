"""Whom an effect most likely falls on, and what it is about."""

from collections import Counter

from companion.games.state.game import Game
from companion.rules.amendments import EVERYONE, Target
from companion.rules.changes import WEAPON_KINDS
from companion.rules.prompts import Prompt


def first_subject(game: Game, target: Target, prompt: Prompt) -> str:
    """A weapon or troop type that the target's units have: the usual one, or else the commonest."""
    battle, book, stands = game.battle, game.rules(target).book, Counter[str]()
    if battle is None or prompt.kind not in (*WEAPON_KINDS, "movement"):
        return prompt.subject
    moves = prompt.kind == "movement"
    listed = [t.name for t in book.troops] if moves else [w.name for w in book.weapons]
    for unit in battle.units:
        subject = unit.troop if moves else unit.weapon
        if unit.living and subject in listed and target.covers(battle.target_of(unit)):
            stands[subject] += unit.living
    return (
        stands.most_common(1)[0][0] if stands and prompt.subject not in stands else prompt.subject
    )


def first_target(game: Game, player_id: str, prompt: Prompt) -> Target:
    """A unit that is in the thick of it comes first: one awaiting saves, or in the last attack."""
    battle = game.the_battle
    if prompt.aimed_at == "everyone":
        return EVERYONE
    own = prompt.aimed_at in ("own unit", "self")
    players = (battle.player(player_id),) if own else battle.enemies_of(player_id)
    attack = battle.last_attacks.get(battle.active)
    engaged = [p.by.unit for p in battle.stack] + (
        [attack.defender.unit, attack.attacker.unit] if attack else []
    )
    units = [unit for player in players for unit in battle.units_of(player.id) if unit.living]
    if prompt.subject == "Spotted":
        units = [u for u in units if "Hidden" in game.rules(battle.target_of(u)).tags] or units
    if units and prompt.aimed_at.endswith("unit"):
        return battle.target_of(min(units, key=lambda unit: unit.id not in engaged))
    return players[0].target if players else EVERYONE
