"""What was secret, who knew it, and when it came out."""

from typing import NamedTuple

from companion.games.state.situation import Fact, Marker, Track
from companion.games.state.war import Chapter, War
from companion.games.war.revealing import Secret, revelations, secrets_in
from companion.reports.cases import cases
from companion.words.briefings import note_words
from companion.words.grammar import listed, sentence
from companion.words.log.situation import level
from companion.words.orders import order_words


class Kept(NamedTuple):
    what: str
    knew: str
    came_out: str  # such as "in move 2"; empty while it is secret

    @property
    def words(self) -> str:
        out = f"It came out {self.came_out}" if self.came_out else "It is still secret"
        return f"Known to {self.knew}. {out}."


def secrets_kept(war: War) -> dict[str, Kept]:
    """By id, in the order that they came out."""
    out = [
        (secret, event.knew, f"in move {min(move, war.move)}")
        for move, event in revelations(war)
        for secret in event.secrets
    ]
    at_last = "in the debrief" if war.debrief else ""
    out += [(secret, secret.known_to or (), at_last) for secret in secrets_in(war)]
    proposals = {case.proposed.id: case for case in cases(war)} if out else {}

    def what(secret: Secret) -> str:
        match secret:
            case Fact():
                return f"A fact: {sentence(secret.text)}"
            case Track():
                return f"A track: {secret.name}, at {level(secret, secret.value)}."
            case Marker():
                at = listed(place.name for place in war.places if place.id == secret.at)
                return f"A marker: {secret.name}, at {at or 'a former place'}."
        case = proposals[secret.id]
        return f"A proposal by {case.proposer} in move {case.move}: {case.title} {case.outcome}."

    def who(knew: tuple[str, ...]) -> str:
        names = [nation.name for nation in war.nations if nation.id in knew]
        return listed([*names, "the umpire"]) if names else "the umpire alone"

    kept = {secret.id: Kept(what(secret), who(knew), when) for secret, knew, when in out}
    for queued in war.orders:
        if queued.waits and (order := queued.order).known_to is not None:
            unjudged = f"A proposal that has not been judged. {sentence(order_words(war, order))}"
            kept[queued.id] = Kept(unjudged, who((order.nation, *order.known_to)), at_last)
    return kept


def note_lines(war: War, chapter: Chapter) -> list[str]:
    return [note_words(war, note) for note in war.notes if note.move == chapter.move]
