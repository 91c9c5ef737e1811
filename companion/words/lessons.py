"""How to play: what a matrix game is, and the next step of a first turn or move."""

from companion.games.state.battle import ArgumentToGrade, HitsToSave, MoraleToTest
from companion.games.state.game import Game
from companion.games.state.war import War
from companion.words.grammar import whose

WHAT_IT_IS = (
    "In a matrix game the rules are few, and you change them by arguing. Say what happens, what"
    " comes of it, and three reasons why. Another player judges how strong your case is, and one"
    " die decides."
)
EXAMPLE = {
    "Action": "Our infantry digs in on the ridge.",
    "Result": "It is entrenched, and harder to kill.",
    "Reason 1": "They were issued spades.",
    "Reason 2": "It has rained, so the ground is soft.",
    "Reason 3": "They have had all night.",
}
THE_JUDGING = (
    "The judge finds that Strong, so it needs a 3 or more. On a success it is true from now on. A"
    " sillier case needs a higher roll, and a Stupid one needs a 7."
)

Step = tuple[int, int, str]


def battle_step(game: Game, on_a_page: bool) -> Step:
    """Worked out from the game, so that it follows an undo or a player who strays."""
    battle = game.battle
    if battle is None or battle.turn > 1:
        return 6, 6, "That is a whole turn. Play on, or leave the lesson and start a New battle."
    active = battle.player(battle.active).name
    match battle.pending:
        case HitsToSave():
            return (
                3,
                6,
                "Each 6 is a hit. Its owner says why the men survive, and an enemy judges that. Tap a grade.",
            )
        case ArgumentToGrade():
            return (
                4,
                6,
                "Say an action, a result and three reasons, aloud. The judge taps a grade, and the die decides.",
            )
        case MoraleToTest():
            return 4, 6, "A morale test is judged and rolled as a save is."
    if battle.unclaimed:
        return 4, 6, "It worked. Choose its effect: Dig a trench, say, and then Apply."
    if not battle.played and not battle.moved and not battle.fired:
        return 1, 6, f"{active} goes first. Tap Move by type, and move the figures up to that far."
    if not battle.played and not battle.fired:
        then = "Tap the enemy to attack." if on_a_page else f"Tap {whose(active)} Infantry."
        return 2, 6, f"Every stand in range rolls one die. {then}"
    if not battle.arguments:
        return (
            4,
            6,
            f"Once a turn, at any moment, anyone may argue. Tap {battle.playing[-1].name} argues.",
        )
    if not battle.played:
        return 5, 6, f"When {active} has done, tap Next player."
    return 5, 6, f"{active} moves and fights in the same way. Next player then ends the turn."


def war_step(war: War, holds_a_force: bool, has_a_goal: bool, sees_armies: bool) -> Step:
    if war.move > 1:
        return (
            6,
            6,
            "That is a whole move. Enemies in one province can Fight, on the table or by the umpire's word.",
        )
    if war.acted and sees_armies:
        return (
            5,
            6,
            "This ledger keeps every army's men between battles. When all have acted, tap End move.",
        )
    if war.acted:
        return 4, 6, "Each nation makes its proposals in turn. Now tap Armies."
    if sees_armies:
        return 1, 6, "A move is a week. Tap Map to give its first order."
    if has_a_goal:
        return (
            3,
            6,
            "Give three reasons why it can. The umpire says how many are faulty: tap Viable for none.",
        )
    if holds_a_force:
        return 2, 6, "Tap an outlined province to propose a march there."
    return 1, 6, "A move is a week. Each counter is an army, in thousands of men. Tap one."
