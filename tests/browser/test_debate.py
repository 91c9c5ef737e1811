"""What only a browser shows of a debate: focus while others speak, and the countdown."""

from companion.games.core.opening import begin, open_game
from companion.host.tables import Tables
from companion.scenarios.built_in import scenarios
from companion.scenarios.examples import CRISIS
from companion.store.shelves.files import FileShelf
from companion.table.live.rights import UMPIRE_SEAT
from companion.table.live.seat_links import SeatLinks, link_to
from tests.games.seminar import backup_from
from tests.store.running import run


def test_typing_goes_on_through_a_debate_and_the_page_counts_down(phones, hosts, built, tmp_path):
    tables, crisis = tmp_path / "tables", begin(open_game(CRISIS, "war", scenarios()[CRISIS]))
    code, _ = run(Tables(tables, "test").lay(backup_from(crisis)))
    token = run(SeatLinks(FileShelf(tables / code)).issue(UMPIRE_SEAT))
    link = f"{hosts(built, tables=tables).url}table/{code}"
    umpire, mayor = phones(link_to(link, token)).open(), phones(link, size=(320, 568)).open()
    umpire.tap("Take the seat")
    mayor.tap("Play Mayor")
    mayor.go("/campaign/other/Mayor")
    mayor.type("What happens", "We dig")
    umpire.go("/campaign/other/Army")
    umpire.tap("Give it the floor")
    mayor.sees("The floor is with Army")
    mayor.page.keyboard.insert_text(" wells")
    assert mayor.typed_in("What happens") == "We dig wells"

    assert mayor.box(mayor.button("The floor is with Army"))["height"] >= 48
    mayor.tap("The floor is with Army")
    mayor.type("Your reason", "They are unp")
    umpire.type("Your reason", "It looks like a coup")
    umpire.tap("Against it", "Against: It looks", "Countdown", "5 minutes")
    mayor.sees("42%")
    mayor.page.keyboard.insert_text("aid")
    assert mayor.typed_in("Your reason") == "They are unpaid"

    clock = mayor.page.get_by_role("timer")
    name = mayor.box(mayor.button("Games, now"))
    assert mayor.box(clock)["y"] >= name["y"] + name["height"] - 2
    shown = clock.inner_text()
    mayor.until(lambda: "4:00" < clock.inner_text() < shown, "The countdown stands still")
    umpire.tap("Roll")
    mayor.sees("Not sent, and kept for the next debate: They are unpaid")
    clock.wait_for(state="hidden")
