"""The lines of the umpire's edits to a war."""

from dataclasses import replace

from companion.games.state.forces import Army, Force, Nation, Navy, Place
from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.games.war.cards import CardKindsSet, CopiesSet
from companion.games.war.charting import PictureSet, PlacesCharted, PlacesMoved
from companion.games.war.holdings import FriendsSet, HolderSet
from companion.games.war.muster import ArmySet, Disbanded, NavySet
from companion.games.war.setup import NationRemoved, NationSet, PlaceRemoved, PlaceSet
from companion.games.war.terms import BackgroundSet, TermsSet
from companion.words.grammar import counted, joined, listed, men_counted, sentences, the
from companion.words.inks import INKS
from companion.words.log.edits import differences
from companion.words.war import doing, move_length, status


def edit_line(event: WarEvent, war: War) -> str | None:
    match event:
        case ArmySet(force) | NavySet(force):
            return _force_line(war, force)
        case Disbanded(force_id):
            gone = war.force(force_id)
            men = f", with {men_counted(gone.men)}" if isinstance(gone, Army) else ""
            return f"{doing(war, gone, 'is', 'are')} disbanded in {war.place(gone.place).name}{men}"
        case NationSet(new):
            if old := event.was or look_up(war.nations, new.id):
                return _nation_line(old, new)
            if new.side == new.name:
                return f"The umpire adds {new.name}"
            side = f"on {the(new.side)} side" if new.side else "as a neutral"
            return f"The umpire adds {new.name}, {side}"
        case NationRemoved(nation):
            held = listed(war.place(place).name for place, n in war.holders.items() if n == nation)
            leaving = held and f", leaving {held} unheld"
            return f"The umpire removes {war.nation(nation).name}{leaving}"
        case PlaceSet(place):
            if was := look_up(war.places, place.id):
                return _amends(was.name, _place_changes(war, was, place))
            return f"The umpire adds {place.name} to the map"
        case PlaceRemoved(place_id):
            return f"The umpire takes {war.place(place_id).name} off the map"
        case HolderSet(place_id, nation):
            name, holder = war.place(place_id).name, war.holders.get(place_id, "")
            before, after = (war.nation(n).name if n else "nobody" for n in (holder, nation))
            if holder == nation:
                return f"Control of {name} stays with {after}" if nation else f"Nobody takes {name}"
            return f"Control of {name} passes to {after}" + (holder and f", from {before}")
        case FriendsSet(sides, friends):
            both = listed(the(side)[len("the ") :] for side in sides)
            return f"The {both} sides are {'friends' if friends else 'enemies'}"
        case PlacesCharted(places, holders):
            passed = [
                edit_line(HolderSet(p, n), war)
                for p, n in holders.items()
                if look_up(war.places, p) and war.holders.get(p) != n
            ]
            return sentences(
                f"The map now has {counted(len(places), 'place')}", *filter(None, passed)
            )
        case PlacesMoved(by_hand=place_id):
            return place_id and f"The umpire moves {war.place(place_id).name} on the map"
        case PictureSet(picture):
            return "The map has a new picture" if picture else "The map's picture is taken away"
    return _terms_line(event, war)


def _terms_line(event: WarEvent, war: War) -> str | None:
    match event:
        case CopiesSet(card, copies):
            return f"The pool's {card} cards go from {war.cards.get(card, 0)} to {copies}"
        case CardKindsSet(cards) if not (cards and war.cards):
            return "Cards are taken up" if cards else "Cards are put away"
        case CardKindsSet(cards):
            was_in, now_in = (
                dict.fromkeys((*war.cards, *cards), 0) | each for each in (war.cards, cards)
            )
            return f"The pool is changed: {differences(was_in, now_in) or 'new kinds of card'}"
        case BackgroundSet(background):
            return "The background is rewritten" if background else "The background is taken away"
        case TermsSet():
            return f"The options are changed: {differences(_terms(war), _terms(event))}"
    return None


def _amends(what: str, changes: str) -> str:
    return joined(": ", f"The umpire amends {what}", changes)


def _force_line(war: War, force: Force) -> str:
    if old := look_up(war.forces, force.id):
        return f"{doing(war, old, 'is', 'are')} corrected: {differences(_force(war, old), _force(war, force))}"
    place = war.place(force.place).name
    if isinstance(force, Navy):
        return f"{doing(war, force, 'is', 'are')} placed in {the(place)}"
    return f"{doing(war, force, 'is', 'are')} raised in {place}: {status(war, force)}"


def _force(war: War, force: Force) -> dict[str, object]:
    of_an_army = {"men": force.men, "halted": force.halted} if isinstance(force, Army) else {}
    return {"name": force.name, "place": war.place(force.place).name, **of_an_army}


def _nation_line(old: Nation, new: Nation) -> str:
    """A briefing is never quoted. To a reader who may not know the aims, new ones look the same."""
    if new.side != old.side and new == replace(old, side=new.side):
        was = f"on {the(old.side)} side" if old.side else "neutral"
        now = f"on {the(new.side)} side" if new.side else "neutral"
        return f"Now {now}: {new.name}, until now {was}"
    changes = differences(_nation(old), _nation(new))
    is_briefed = not changes or old.briefing != new.briefing
    aims = f"The umpire briefs {new.name} in private" if is_briefed else ""
    if old.aims != new.aims:
        aims = f"New aims are set for {new.name}: {f'“{new.aims}”' if new.aims else 'none'}"
    return sentences(changes and _amends(old.name, changes), aims)


def _nation(nation: Nation) -> dict[str, object]:
    return {
        "name": nation.name,
        "side": nation.side or "neutral",
        "most cards": nation.max_cards,
        "colour": list(INKS)[nation.ink % len(INKS)].lower(),
    }


def _place_changes(war: War, old: Place, new: Place) -> str:
    def beyond(one: Place, other: Place, words: str) -> str:
        ids = {*one.borders, *one.seas} - {*other.borders, *other.seas}
        names = listed(sorted(war.place(each).name for each in ids))
        return names and f"{words} {names}"

    return joined(
        "; ",
        differences({"name": old.name}, {"name": new.name}),
        beyond(new, old, "now next to"),
        beyond(old, new, "no longer next to"),
    )


def _terms(terms: War | TermsSet) -> dict[str, object]:
    return {
        "moves": terms.moves or "no set end",
        "start date": terms.starts,
        "men a stand": terms.options.men_per_stand or "suggested",
        "consecutive rests": terms.options.consecutive_rests,
        "a remnant must rest": terms.options.remnant_rests,
        "army classes": terms.options.army_classes,
        "losses halt": terms.options.halting,
        "rests needed": terms.options.rests_needed,
        "a move": move_length(terms.options),
        "the word for a player": terms.options.player_word,
        "the usual way to judge": terms.options.method,
        "one proposal a move": terms.options.one_proposal,
    }
