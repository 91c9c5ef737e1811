"""A small campaign with no armies, and a game of it that has every event of the situation."""

from dataclasses import replace
from itertools import count, cycle

from companion.games.core.flow import Hearing, play
from companion.games.core.opening import begin, open_game
from companion.games.state.argued import Reason, Reasoning
from companion.games.state.forces import Nation, Place
from companion.games.state.orders import Consequence
from companion.games.state.situation import Fact, Situation, Track
from companion.games.state.war import War, WarOptions
from companion.games.war.follow_ups import FollowUp
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.games.war.situation.markers import RemoveMarker, SetMarker
from companion.games.war.situation.tracks import RemoveTrack
from companion.rules.dice import ScriptedDice
from companion.rules.methods import Finding

HARBOUR = War(
    (Nation("board", "Board", "Board", briefing="You owe the bank."), Nation("dock", "Dockers", "Dockers")),
    (),
    options=WarOptions(player_word="actor"),
    background="The port is shut.",
    situation=Situation(
        (Track("grain", "Grain", 0, 8, 4, each_move=-1), Track("unrest", "Unrest", -3, 3, -1)),
        (Fact("cruiser", "A cruiser lies off"), Fact("storm", "A storm breaks", 3)),
    ),
)  # fmt: skip


def harbour_game(*, with_map=True):
    places = (Place("quay", "Quay"), Place("fort", "Fort")) if with_map else ()
    outcomes = list(begin(open_game("The Harbour", "war", replace(HARBOUR, places=places))))
    ids = (f"id{n}" for n in count())

    def send(command):
        hearing = Hearing(ScriptedDice(cycle((5, 4))), False, lambda: next(ids))
        outcomes.append(play(outcomes[-1].game, command, hearing))
        return outcomes[-1].events[0]

    reasons = (
        Reason("A cruiser lies off", fact="cruiser", strong=True),
        Reason("Our pickets hold the gates", "dock", against=True),
    )
    landing = Propose(
        1,
        "board",
        "Land the grain",
        None,
        Finding(method="pros and cons", given=(1, 0)),
        reasons=reasons,
        consequences=(Consequence("track", "grain", by=2), Consequence("fact", words="Ships land")),
    )
    send(FollowUp(1, send(landing).id, "It rained", (Consequence("end of a fact", "cruiser"),)))
    if with_map:
        mayor = send(SetMarker("Mayor", "quay", "board")).marker.id
        send(SetMarker("Mayor", "fort", "board", mayor))
        send(RemoveMarker(send(SetMarker("Depot", "quay")).marker.id))
    send(EndMove(1))
    send(RemoveTrack("unrest"))
    send(EndMove(2))
    vote = Finding(method="vote", given=(3, 4, 5))
    send(Propose(3, "dock", "A strike", None, vote, words=Reasoning("The dockers walk out")))
    return outcomes
