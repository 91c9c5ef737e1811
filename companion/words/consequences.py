"""A consequence in a few words, before it is carried out. It may outlive what it names."""

from companion.games.state.ids import look_up
from companion.games.state.orders import Consequence
from companion.games.state.war import War


def consequence_words(war: War, consequence: Consequence) -> str:
    subject, words, situation = consequence.subject, consequence.words, war.situation
    place = it.name if (it := look_up(war.places, consequence.place)) else "a former place"
    nation = who.name if (who := look_up(war.nations, subject)) else "nobody"
    marker = found.name if (found := look_up(situation.markers, subject)) else "A former marker"
    match consequence.kind:
        case "fact":
            return f"Fact: {words}"
        case "end of a fact":
            fact = look_up(situation.true_in(war.move), subject)
            return f"Ends: {fact.text if fact else 'a former fact'}"
        case "track":
            track = look_up(situation.tracks, subject)
            return f"{track.name if track else 'A former track'} {consequence.by:+}"
        case "marker":
            return f"{marker} to {place}" if subject else f"{words} at {place}"
        case "end of a marker":
            return f"{marker} off the map"
        case "holder":
            return f"{place} held by {nation}"
        case "side":
            return f"{nation}: on the side of {words}" if words else f"{nation}: neutral"
