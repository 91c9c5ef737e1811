"""The lines for a secret that is kept, and for one that comes out."""

from companion.games.core.event import Event
from companion.games.state.game import Game
from companion.games.state.ids import look_up
from companion.games.war.notes import NoteSent
from companion.games.war.proposals import SecretlyProposed
from companion.games.war.revealing import Revealed
from companion.words.briefings import note_words
from companion.words.distances import Measure
from companion.words.grammar import sentences


def secret_line(event: Event, game: Game, _measure: Measure) -> str | None:
    match event:
        case SecretlyProposed():
            return f"A secret proposal was made, by {game.the_war.nation(event.nation).name}"
        case NoteSent():
            return note_words(game.the_war, event)
        case Revealed():
            return f"Revealed: {sentences(*_revealed(event, game))}"
    return None


def _revealed(event: Revealed, game: Game) -> list[str]:
    war, said = game.the_war, []
    if proposal := event.proposal:
        proposer = look_up(war.nations, proposal.nation)
        by = f" by {proposer.name}" if proposer else ""
        fate = "succeeded" if proposal.assessment.succeeds else "failed"
        said.append(f"a secret proposal{by}, which {fate}: {proposal.summary}")
    said += [fact.text for fact in event.facts]
    said += [f"{track.name}: {track.value}" for track in event.tracks]
    return said + [f"{marker.name}, at {war.place(marker.at).name}" for marker in event.markers]
