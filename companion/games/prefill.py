"""Whom a suggested event most likely falls on."""

from companion.games.battle.state import Battle
from companion.rules.amendments import EVERYONE, Target
from companion.rules.prompts import Prompt


def first_target(battle: Battle, player_id: str, prompt: Prompt) -> Target:
    """A unit that is in the thick of it comes first: one awaiting saves, or in the last attack."""
    if prompt.aimed_at == "everyone":
        return EVERYONE
    own = prompt.aimed_at in ("own unit", "self")
    players = (battle.player(player_id),) if own else battle.enemies_of(player_id)
    attack = battle.last_attacks.get(battle.active)
    engaged = [p.by.unit for p in battle.stack] + (
        [attack.defender.unit, attack.attacker.unit] if attack else []
    )
    units = [unit for player in players for unit in battle.units_of(player.id) if unit.living]
    if units and prompt.aimed_at.endswith("unit"):
        return battle.target_of(min(units, key=lambda unit: unit.id not in engaged))
    return players[0].target if players else EVERYONE
