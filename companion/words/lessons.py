"""How to play: what a matrix game is, and the next step of a first turn, move or proposal."""

from companion.games.battle.arguments import arguments_left
from companion.games.state.battle import ArgumentToGrade, Battle, HitsToSave, MoraleToTest
from companion.games.state.game import Game
from companion.games.state.war import War
from companion.games.war.proposals import Proposed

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
    """Worked out from the game, so that it follows an undo or a player who strays.

    It goes on, into later turns if need be, until the dice have given a save and a won argument.
    """
    battle = game.battle
    if battle is None or (
        battle.turn > 1 and _has_saved(battle) and _has_won(battle) and not battle.unclaimed
    ):
        return 6, 6, "That is a whole turn. Play on, or leave the lesson and start a New battle."
    if step := _awaited(battle):
        return step
    active = battle.player(battle.active).name
    if battle.turn == 1 and not (battle.played or battle.moved or battle.fired):
        return (
            1,
            6,
            f"{active} to play first. Tap Move by type, and move the figures up to that far.",
        )
    if not _has_saved(battle):
        return 2, 6, _towards_a_hit(battle, on_a_page)
    if not _has_won(battle):
        return 4, 6, _towards_a_won_argument(game)
    if not battle.played:
        return 5, 6, f"That is all for {active}: tap Next player."
    return 5, 6, f"{active} may move and fight in the same way. Next player then ends the turn."


def _has_saved(battle: Battle) -> bool:
    return any(unit.last_save for unit in battle.units)


def _has_won(battle: Battle) -> bool:
    return any(argument.won for argument in battle.arguments)


def _awaited(battle: Battle) -> Step | None:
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
    return None


def _towards_a_hit(battle: Battle, on_a_page: bool) -> str:
    fresh = [unit for unit in battle.units_of(battle.active) if battle.yet_to_fire(unit)]
    why = (
        "Saves come next, but they need a hit: try again."
        if battle.last_attacks
        else "Every stand in range rolls one die."
    )
    if not fresh:
        return f"{why} Tap Next player, and let the other side try."
    if on_a_page:
        return f"{why} Tap the enemy to attack."
    return f"{why} Tap {battle.unit_name(fresh[0].id)}."


def _towards_a_won_argument(game: Game) -> str:
    battle = game.the_battle
    able = [player for player in battle.playing if arguments_left(game, player.id)]
    why = (
        "A failed argument changes nothing, and is spent."
        if battle.arguments
        else "Once a turn, at any moment, anyone may argue."
    )
    if not able:
        return f"{why} Tap Next player until a new turn brings new ones."
    return f"{why} Tap Argue for {able[-1].name}."


def war_step(war: War, holds_a_force: bool, has_a_goal: bool, sees_armies: bool) -> Step:
    """It goes on only once a march has succeeded."""
    if war.move > 1:
        return (
            6,
            6,
            "That is a whole move. Enemies in one province can Fight, on the table or by the umpire's word.",
        )
    marched = any(force.marched_in for force in war.forces)
    if marched and sees_armies:
        return (
            5,
            6,
            "This ledger keeps every army's men between battles. When all have acted, tap End move.",
        )
    if marched:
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
    if war.acted:
        return 1, 6, "Nobody has marched yet: a failed proposal moves no one. Tap another counter."
    return 1, 6, "A move is a week. Each counter is an army, in thousands of men. Tap one."


def crisis_step(war: War, is_proposing: bool, has_a_change: bool, sees_verdict: bool) -> Step:
    """It goes on only once a proposal has succeeded."""
    if war.move > 1:
        return (
            6,
            6,
            "That is a whole move. The Reservoir fell by itself, and news has come. Play on.",
        )
    judged = [deed.event for deed in war.deeds if isinstance(deed.event, Proposed)]
    if judged and sees_verdict:
        if judged[-1].assessment.succeeds:
            return 4, 6, "It worked, and is true from now on. You may say what happened. Tap Done."
        return 4, 6, "It failed, so nothing changes. Tap Next, and let another actor try."
    if is_proposing and has_a_change:
        return (
            3,
            6,
            "Say why it will work. Tap Stronger for each good reason, Weaker for each good objection, then Roll.",
        )
    if is_proposing:
        return (
            2,
            6,
            "Propose anything: to ration water, say. Scroll down, tap A change, then Move a track,"
            " and raise the Reservoir.",
        )
    waiting = [nation.name for nation in war.at_war if nation.id not in war.acted]
    if not waiting or any(proposal.assessment.succeeds for proposal in judged):
        return 5, 6, "Each actor proposes once a move. When you have heard enough, tap End move."
    return 1, 6, f"The water is running out. Tap {waiting[0]} to make a proposal."
