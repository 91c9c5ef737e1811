"""What a scenario's keys must mean, once they are of the right kinds. A fault names its key."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from companion.games.core.names import folded
from companion.games.state.forces import army_name
from companion.games.state.war import MOST_FORCES, MOST_MOVES, MOST_NATIONS, MOST_PLACES
from companion.games.war.cards import MOST_COPIES, MOST_KINDS
from companion.games.war.charting import FURTHEST
from companion.games.war.setup import MOST_CARDS
from companion.rules.armies import LARGE
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import LONGEST_NAME, read_date, read_name, read_words
from companion.rules.rulebook import MOST_STANDS
from companion.scenarios.drawing import drawing
from companion.scenarios.schema import PlaceEntry, ScenarioFile, WarEntry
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
            near = next((f" Is it “{each}”?" for each in among if folded(each) == folded(name)), "")
            raise NonsenseError(f"{key} names “{name}”, which is not among the {what}.{near}")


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
        _check_war(file, f"wars.{key}", war)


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


def _check_war(file: ScenarioFile, key: str, war: WarEntry) -> None:
    check_whole(f"{key}.moves", war.moves, 0, MOST_MOVES)
    check_whole(f"{key}.men_per_stand", war.men_per_stand, LARGE // MOST_STANDS, LARGE)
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
        with at_key(at):
            read_words(nation.aims)
            read_words(nation.side or "", LONGEST_NAME)
        for k, army in enumerate(nation.armies):
            _known(f"{at}.armies[{k}].at", [army.at], file.provinces, "provinces")
            check_whole(f"{at}.armies[{k}].men", army.men, 1, LARGE)
