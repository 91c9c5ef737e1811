"""An umpire, three actors and a big screen play the crisis, and every byte sent to them is kept."""

from companion.games.core.opening import begin, open_game
from companion.games.war.setup import SetNation
from companion.games.war.situation.facts import SetFact
from companion.games.war.situation.markers import SetMarker
from companion.games.war.situation.tracks import SetTrack
from companion.host.tables import Tables
from companion.scenarios.built_in import scenarios
from companion.scenarios.examples import CRISIS
from companion.store.shelves.files import FileShelf
from companion.table.live.rights import UMPIRE_SEAT
from companion.table.live.seat_links import SeatLinks, link_to
from tests.games.seminar import backup_from
from tests.store.running import run

ACTORS = ("President", "Mayor", "Army")
# Each planted word, and the one seat beside the umpire's that may be sent it.
PLANTED = {
    "Zanzibar": "President",  # its briefing
    "Quagga": "President",  # its aim
    "Xebec": "Mayor",  # a fact
    "Yttrium": "Mayor",  # a track
    "Wombat": "Army",  # a marker
    "Vizier": "Umpire",  # a fact
    "Kumquat": "Army",  # a proposal
}


def crisis():
    war = scenarios()[CRISIS]
    return begin(
        open_game(CRISIS, "war", war),
        SetNation("President", "President", 0, "Keep Quagga.", "President", briefing="Zanzibar"),
        SetFact("Xebec takes bribes", known_to=("Mayor",)),
        SetTrack("Yttrium", 0, 3, 1, known_to=("Mayor",)),
        SetMarker("Wombat", war.places[0].id, known_to=("Army",)),
        SetFact("Vizier is dying", known_to=()),
    )


def propose(phone, actor, words, *taps):
    phone.tap("Campaign", "Situation", f"{actor} proposes")
    phone.type("What happens", words)
    phone.tap(*taps, "Send")


def play_the_lesson(seats, sent_to):
    """`sent_to` gives the seats that have ever been sent a word."""
    umpire, president, mayor, army, screen = seats
    everyone = {"Umpire", *ACTORS, "Big screen"}

    def check_marks(*out):
        for word, seat in PLANTED.items():
            knowers = everyone if word in out else {seat}
            assert knowers <= sent_to(word) <= {*knowers, "Umpire"}, word

    president.sees("Zanzibar", "Quagga")
    screen.sees("Move 1 of 6", "Reservoir at 5", "The newest facts")

    propose(president, "President", "We ration water")
    umpire.tap("Orders", "President: A written order", "Give it the floor")
    for phone, words, side in (
        (mayor, "Nobody queues", "Against it"),
        (army, "We guard it", "For it"),
    ):
        phone.type("Your reason", words)
        phone.tap(side)
    umpire.tap("Countdown", "5 minutes")
    screen.sees("President proposes", "Mayor: Nobody queues", "Army: We guard it", "58%")
    umpire.tap("For: We guard it", "Strike out: Nobody queues")
    president.sees("72%")
    screen.sees("72%")
    umpire.tap("Roll")
    screen.sees("Rolled", "The chance was 72%")

    propose(mayor, "Mayor", "We fill the square")
    umpire.tap("Next: Mayor", "Judged by", "Judge by vote", "Give it the floor")
    president.tap("Likely")
    mayor.tap("Almost certain")
    screen.sees("Yet to vote: Army.")
    umpire.tap("Roll")
    screen.sees("the median of 1 Likely, 1 Almost certain")

    propose(army, "Army", "We arm Kumquat", "Known to all")
    umpire.tap("Next: Army", "Show it", "No die", "Allow")
    umpire.tap("Done", "End move")
    for phone in seats:
        phone.sees("Move 2")
    for phone in (president, mayor, army):
        phone.tap("Campaign", "Story", "Earlier", "Menu", "Log", "Campaign")
    umpire.tap("Reveal…")
    check_marks()

    umpire.tap("Reveal a proposal by Army")
    for phone in (president, mayor, screen):
        phone.sees("Kumquat")
    check_marks("Kumquat")

    umpire.tap("Campaign", "Story", "Debrief", "Reveal all", "Later")
    for phone in seats:
        phone.sees("Debrief", "We ration water", "We arm Kumquat")
    umpire.tap("Aims")
    president.tap("Keep Quagga", "Met")
    screen.sees("President · met: Keep Quagga")


def test_a_move_with_a_debate_a_vote_and_a_secret_ends_in_the_debrief(
    phones, hosts, built, tmp_path
):
    tables = tmp_path / "tables"
    code, _ = run(Tables(tables, "test").lay(backup_from(crisis())))
    token = run(SeatLinks(FileShelf(tables / code)).issue(UMPIRE_SEAT))
    link, frames = f"{hosts(built, tables=tables).url}table/{code}", {}

    def join(name, key, url=link, **options):
        phone, heard = phones(url, **options).launch(), frames.setdefault(name, [])
        phone.page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda f: heard.append(f))
        )
        phone.open().tap(key)
        return phone

    def sent_to(word):
        def has(frame):
            return (word if isinstance(frame, str) else word.encode()) in frame

        return {name for name, heard in frames.items() if any(map(has, heard))}

    seats = [
        join("Umpire", "Take the seat", link_to(link, token)),
        *(join(actor, f"Play {actor}") for actor in ACTORS),
        join("Big screen", "Big screen", size=(1024, 768)),
    ]
    play_the_lesson(seats, sent_to)
