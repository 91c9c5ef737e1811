"""The lines for a secret that is kept, and for one that comes out."""

from companion.games.core.event import Event
from companion.games.state.game import Game
from companion.games.state.ids import look_up
from companion.games.war.notes import NoteSent
from companion.games.war.proposals import SecretlyProposed
from companion.games.war.revealing import Revealed
from companion.games.war.situation.facts import FactSet
from companion.words.briefings import note_words
from companion.words.distances import Measure
from companion.words.grammar import joined, sentences
from companion.words.log.cases import aim_words, only_repeats

IN_SECRET = "A secret step."  # in a notice, for one of which its reader is told nothing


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
        words = proposal.words
        aim = aim_words(words.action, words.result) if words.action else proposal.summary
        said.append(joined(": ", f"a secret proposal{by}, which {fate}", aim))
    said += [f.text for f in event.facts if not (proposal and only_repeats(FactSet(f), proposal))]
    said += [f"{track.name}: {track.value}" for track in event.tracks]
    return said + [f"{marker.name}, at {war.place(marker.at).name}" for marker in event.markers]
