"""What a scenario's keys must mean, once they are of the right kinds. A fault names its key."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from companion.games.core.names import folded
from companion.games.state.forces import army_name
from companion.games.state.situation import (
    FARTHEST_END,
    LONGEST_FACT,
    MOST_FACTS,
    MOST_MARKERS,
    MOST_TRACKS,
)
from companion.games.state.war import MOST_FORCES, MOST_MOVES, MOST_NATIONS, MOST_PLACES
from companion.games.war.cards import MOST_COPIES, MOST_KINDS
from companion.games.war.charting import FURTHEST
from companion.games.war.setup import MOST_CARDS
from companion.games.war.terms import LONGEST_MOVE, MOST_RESTS
from companion.rules.armies import LARGE, MOST_MEN
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import LONGEST_NAME, read_date, read_name, read_paragraphs, read_words
from companion.scenarios.drawing import drawing
from companion.scenarios.schema import CHOICES, PlaceEntry, ScenarioFile, WarEntry, secret_entries
from companion.words.grammar import listed
from companion.words.inks import INKS
from companion.words.refusals import explained

MOST_WARS = 20


@contextmanager
def at_key(key: str) -> Iterator[None]:
    try:
        yield
    except NonsenseError as fault:
        raise NonsenseError(f"{key}: {explained(fault)}") from None


def _known(key: str, names: Iterable[str], among: Collection[str], what: str) -> None:
    for name in names:
        if name not in among:
            from difflib import get_close_matches

            typed = name[:LONGEST_NAME]
            near = "".join(f" Is it “{each}”?" for each in get_close_matches(typed, among, 1, 0.7))
            raise NonsenseError(f"{key} names “{typed}”, which is not among the {what}.{near}")


def _distinct(key: str, names: Iterable[str], most: int) -> None:
    seen: set[str] = set()
    for name in names:
        with at_key(key):
            if folded(read_name(name)) in seen:
                raise NonsenseError(f"Two are called “{name}”.")
            if len(seen) == most:
                raise NonsenseError(f"There can be {most} at most.")
        seen.add(folded(name))


def check_scenario(file: ScenarioFile) -> None:
    if not file.wars:
        raise NonsenseError("wars is empty.")
    for key, war in file.wars.items():
        _check_names(f"wars.{key}", war)
    _distinct("wars", (war.name for war in file.wars.values()), MOST_WARS)
    everywhere = (*file.provinces.items(), *file.seas.items())
    _distinct("provinces", (place.name or key for key, place in everywhere), MOST_PLACES)
    if shared := set(file.provinces) & set(file.seas):
        raise NonsenseError(f"seas.{min(shared)} has the key of a province.")
    _distinct("cards", file.cards, MOST_KINDS)
    for card, copies in file.cards.items():
        check_whole(f"cards.{card}", copies, 0, MOST_COPIES)
    if file.map and not drawing(file.map):
        raise NonsenseError(f"map names “{file.map}”, which this version does not have.")
    with at_key("stand_ins"):
        read_words(file.stand_ins)
    for what, places in (("provinces", file.provinces), ("seas", file.seas)):
        for key, place in places.items():
            _check_place(file, f"{what}.{key}", place, places, what)
    for key, strait in file.straits.items():
        _known(f"straits.{key}.between", strait.between, file.seas, "seas")
    for key, war in file.wars.items():
        _check_terms(f"wars.{key}", war)
        _check_war(file, f"wars.{key}", war)
        _check_situation(file, f"wars.{key}", war)


def _check_place(
    file: ScenarioFile, key: str, place: PlaceEntry, alike: Collection[str], what: str
) -> None:
    _known(f"{key}.borders", place.borders, alike, what)
    _known(f"{key}.seas", place.seas, file.seas, "seas")
    if place.held and len(place.held) != len(file.wars):
        raise NonsenseError(f"{key}.held must name one holder for each war.")
    if place.holder:  # `held` may name neutrals, but here an unknown name is more likely a slip
        nations = {nation.name for war in file.wars.values() for nation in war.nations}
        _known(f"{key}.holder", [place.holder], nations, "nations")
    with at_key(f"{key}.held"):
        for name in filter(None, place.held):
            read_name(name)
    if place.at and (len(place.at) != 2 or not all(0 <= n <= FURTHEST for n in place.at)):
        raise NonsenseError(f"{key}.at must be two numbers from 0 to {FURTHEST:,}.")


def _check_names(key: str, war: WarEntry) -> None:
    names = {key: war.name}
    for what in ("nations", "tracks", "markers"):
        names |= {f"{key}.{what}[{n}]": each.name for n, each in enumerate(getattr(war, what))}
    for at, name in names.items():
        with at_key(f"{at}.name"):
            read_name(name)


def _check_terms(key: str, war: WarEntry) -> None:
    for option, choices in CHOICES.items():
        _known(f"{key}.{option}", [getattr(war, option)], choices, f"choices ({listed(choices)})")
    check_whole(f"{key}.rests_needed", war.rests_needed, 1, MOST_RESTS)
    check_whole(f"{key}.move_length", war.move_length, 1, LONGEST_MOVE)
    check_whole(f"{key}.moves", war.moves, 0, MOST_MOVES)
    check_whole(f"{key}.men_per_stand", war.men_per_stand, 0, LARGE)


def _check_situation(file: ScenarioFile, key: str, war: WarEntry) -> None:
    def check_owner(at: str, name: str) -> None:
        _known(at, filter(None, [name]), [nation.name for nation in war.nations], "nations")

    with at_key(f"{key}.background"):
        read_paragraphs(war.background)
    _distinct(f"{key}.tracks", (track.name for track in war.tracks), MOST_TRACKS)
    for what, most in (("facts", MOST_FACTS), ("markers", MOST_MARKERS)):
        if len(getattr(war, what)) > most:
            raise NonsenseError(f"{key}.{what}: There can be {most:,} at most.")
    for n, track in enumerate(war.tracks):
        at, span = f"{key}.tracks[{n}]", track.high - track.low
        check_whole(f"{at}.low", track.low, -FARTHEST_END, FARTHEST_END - 1)
        check_whole(f"{at}.high", track.high, track.low + 1, FARTHEST_END)
        check_whole(f"{at}.value", track.value, track.low, track.high)
        check_whole(f"{at}.each_move", track.each_move, -span, span)
        check_owner(f"{at}.owner", track.owner)
    for n, fact in enumerate(war.facts):
        at = f"{key}.facts[{n}]"
        with at_key(f"{at}.text"):
            if not read_words(fact.text, LONGEST_FACT):
                raise NonsenseError("It is empty.")
        check_whole(f"{at}.from_move", fact.from_move, 1, MOST_MOVES)
        check_owner(f"{at}.won_by", fact.won_by)
    for n, marker in enumerate(war.markers):
        at = f"{key}.markers[{n}]"
        _known(f"{at}.at", [marker.at], {**file.provinces, **file.seas}, "places")
        check_owner(f"{at}.owner", marker.owner)
    for at, entry in secret_entries(war).items():
        names = [nation.name for nation in war.nations]
        _known(f"{key}.{at}.known_to", entry.known_to or (), names, "nations")


def _check_war(file: ScenarioFile, key: str, war: WarEntry) -> None:
    _distinct(f"{key}.nations", (nation.name for nation in war.nations), MOST_NATIONS)
    check_whole(
        f"{key}: the number of forces",
        sum(len(n.armies) + len(n.navies) for n in war.nations),
        0,
        MOST_FORCES,
    )
    with at_key(f"{key}.starts"):
        read_date(str(war.starts or ""))
    sides = {nation.name if nation.side is None else nation.side for nation in war.nations}
    for pair in war.friends:
        _known(f"{key}.friends", pair, sides, "sides")
        if len(pair) != 2:
            raise NonsenseError(f"{key}.friends must be pairs of sides.")
    for n, nation in enumerate(war.nations):
        at = f"{key}.nations[{n}]"
        check_whole(f"{at}.max_cards", nation.max_cards, 0, MOST_CARDS)
        _known(
            f"{at}.colour",
            filter(None, [nation.colour.capitalize()]),
            INKS,
            f"colours ({listed(INKS)})",
        )
        _known(
            f"{at}.navy",
            filter(None, [nation.navy, *(navy.at for navy in nation.navies)]),
            file.seas,
            "seas",
        )
        names = [army.name or army_name(k) for k, army in enumerate(nation.armies, start=1)]
        _distinct(f"{at}.armies", [*names, *(navy.name for navy in nation.navies)], MOST_FORCES)
        _known(f"{at}.wants", nation.wants, file.provinces, "provinces")
        with at_key(f"{at}.aims"):
            read_words(nation.aims)
        with at_key(f"{at}.briefing"):
            read_paragraphs(nation.briefing)
        with at_key(f"{at}.side"):
            read_words(nation.side or "", LONGEST_NAME)
        for k, army in enumerate(nation.armies):
            _known(f"{at}.armies[{k}].at", [army.at], file.provinces, "provinces")
            check_whole(
                f"{at}.armies[{k}].men", army.men, 1, LARGE if war.army_classes else MOST_MEN
            )
