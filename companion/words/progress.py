"""How far a game has got."""

from companion.games.state.game import Game
from companion.games.state.war import War
from companion.words.battle import battle_name
from companion.words.effects import when
from companion.words.grammar import counted
from companion.words.war import move_words


def war_word(war: War) -> str:
    return "war" if war.forces else "campaign"


def progress(game: Game) -> str:
    if game.war:
        return f"The {war_word(game.war)} is over" if game.war.over else move_words(game.war)
    if game.battle:
        return f"{battle_name(game.battle)}, {when(game.battle.turn)}"
    if game.kind == "quick":
        return "Dice with no set-up"
    return f"{counted(len(game.fought), 'battle')} fought"
