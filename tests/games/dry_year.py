"""The example crisis played on, with secrets, a long shot and rivals."""

from companion.games.core.flow import Hearing, play
from companion.games.state.argued import Reason, Reasoning
from companion.games.state.orders import Consequence
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.games.war.revealing import Reveal
from companion.games.war.rivals import JudgeRival, SettleRivals
from companion.rules.dice import ScriptedDice
from companion.rules.methods import PROS_AND_CONS, Finding
from companion.scenarios.examples import example_crisis
from tests.games.playing import NOW, aimed

BRIBE, PLOT = "We bribe the harbour master", "We meet the colonels by night"


def _case(actor, action, finding, *reasons, known_to=None):
    words, fact = Reasoning(action), Consequence("fact", words=f"Done: {action}.")
    return Propose(
        NOW, actor, "", None, finding, words=words, reasons=reasons, consequences=(fact,), known_to=known_to
    )  # fmt: skip


def dry_year():
    """The bribe comes out in move 3, and the plot never does."""
    outcomes = example_crisis()

    def then(command, *faces):
        game = outcomes[-1].game
        outcomes.append(play(game, aimed(command, game), Hearing(ScriptedDice(faces), True)))
        return outcomes[-1].events[0]

    even, long = Finding(method=PROS_AND_CONS), Finding(method=PROS_AND_CONS, given=(0, 2))
    cons = (Reason(said, against=True, strong=True) for said in ("He is honest", "He is watched"))
    bribe = then(_case("Tarsk", BRIBE, long, *cons, known_to=("Tarsk",)), 6, 4)
    then(_case("Redrock", PLOT, even, known_to=("Redrock", "Army")), 4, 4)
    then(EndMove(NOW))
    then(Reveal(bribe.id))
    then(
        JudgeRival(_case("Farmers", "We take the dam", Finding(method="vote", given=(1, 1, 3)))),
        6,
        5,
    )
    then(JudgeRival(_case("Army", "We guard the dam", even)), 5, 3)
    then(SettleRivals(NOW), 1, 1, 6, 6)
    return outcomes
