"""Faults, updates and backups, against the browser's real storage."""

import re

from companion.packaging import bundle
from companion.store.exchange.backup import read_backup
from scripts.released import build
from tests.store.test_released_formats import FORMATS

FIXTURE = FORMATS[0]


def start_war(phone):
    phone.tap("Campaign", "New campaign", "First Balkan War", "Start")
    phone.sees("Move 1 of 9")


def test_a_backup_carries_games_to_a_wiped_phone(phones):
    old = phones(permissions=["clipboard-read", "clipboard-write"]).open()
    start_war(old)
    old.tap("End move", "Menu", "Backups")
    old.sees(re.compile("has agreed to keep|has not promised to keep"))
    early = old.download("Download")
    assert b"<h1>First Balkan War</h1>" in old.download("War diary")
    assert b'"Move 2",25000,250000' in old.download("Strengths")
    old.tap("Campaign", "End move", "Menu", "Backups", "Only this game", "Copy as text")
    late = old.page.evaluate("navigator.clipboard.readText()")
    old.tap("Log")
    log = old.sees(re.compile(r"(?s)Move 2 ends.*A new game: First Balkan War\."))[0]
    old.close()

    new = phones().open("/import")
    new.upload(early[:-200])
    new.sees("nothing has changed. It is cut short")
    new.upload(b'{"a":' + b"[" * 100_000)
    new.sees("nested over")
    new.upload(early.decode().replace("\n", "\r\n").encode("utf-16"), "from mail.txt")
    new.sees("Move 2 of 9", "Turkey: 250,000 men", "New to this phone")
    new.tap("Import", "Menu", "Backups", "Import a backup")
    new.type("Or paste", late)
    new.tap("Read the text")
    new.sees("A later copy")
    new.tap("Import")
    new.restart("/log").sees(log)
    new.tap("Menu", "Backups", "Import a backup")
    new.upload(early)
    new.tap("Add as a separate game", "Import")
    new.sees("Open First Balkan War, Move 3 of 9", "Open First Balkan War (imported), Move 2 of 9")


def test_what_the_first_release_stored_opens_whole(phones):
    stored = {
        f"{p.parent.name}/{p.stem}": p.read_text("utf-8") for p in FIXTURE.glob("stored/*/*.json")
    }
    phone = phones().aside()
    phone.shelf("write", stored, {})
    exported = phone.open("/backup").download("Download")
    assert read_backup(exported) == read_backup((FIXTURE / "backup.json").read_bytes())


def test_damaged_data_is_set_aside_and_can_be_exported(phone):
    start_war(phone)
    phone.tap("End move", "End move")
    phone.sees("Move 3 of 9")
    key = next(
        key for key in phone.aside().shelf("keys", "") if "page" in key and "quick" not in key
    )
    phone.shelf("write", {key: phone.shelf("read", key)[:-50]}, {})
    phone.open("/campaign").sees("was damaged", "first 2 entries were recovered", "Move 2 of 9")
    assert b"MoveEnded" in phone.download("See games", "Export the raw data")


def test_when_storage_is_full_the_game_stands_dice_roll_and_a_backup_works(phone):
    start_war(phone)
    phone.restart("/campaign")
    origin = "/".join(phone.url.split("/")[:3])
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    phone.tap("End move")
    phone.sees("Not saved. This device's storage is full.", "Move 1 of 9")
    phone.tap("Dice", "Infantry")
    phone.sees(re.compile(r"Infantry moves \d"), "1D6 · Not saved")
    assert read_backup(phone.download("Back up", "Download"))[0].game.war.move == 1
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    phone.tap("Campaign", "End move")
    phone.sees("Move 2 of 9")


def test_when_storage_is_refused_dice_still_roll(phones):
    phone = phones().aside()
    phone.page.evaluate(
        "new Promise(done => indexedDB.open('matrix-companion', 99).onsuccess = done)"
    )
    phone.open().tap("Infantry")
    phone.sees("Nothing is being saved", re.compile(r"Infantry moves \d"))


def test_two_tabs_and_double_taps_end_a_move_once_each(phone):
    start_war(phone)
    first = phone.page
    phone.use(phone.context.new_page())
    phone.open("/campaign")
    phone.button("End move").dblclick(delay=60)
    phone.sees("Move 2 of 9")
    phone.lacks("Move 3")
    phone.use(first)
    first.bring_to_front()
    phone.sees("Move 2 of 9")
    phone.tap("Armies", "Turkey's 1st Army", "Losses")
    phone.type("Men lost", "10k")
    phone.button("Record").dblclick(delay=60)
    phone.sees("Weakened Large Army, 90,000 men")
    phone.tap("Turkey's 1st Army", "Split")
    phone.button("Viable").dblclick(delay=60)
    phone.sees("Turkey's 6th Army")
    phone.restart("/log").sees("Move 1 ends")
    assert [phone.words().count(words) for words in (" ends", " loses ", " splits ")] == [1, 1, 1]


def test_an_unexpected_error_shows_a_message_and_a_way_on(phones):
    phone = phones().open("/campaign/force/nobody")
    phone.sees("This game is not a war.")
    phone.tap("Roll dice")
    phone.page.workers[0].evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw { name: 1n }; }; }"
    )
    phone.tap("Infantry")
    phone.sees("Something went wrong", "Your game stands")
    assert "Traceback" in phone.errors[0]
    phone.tap("Range")
    phone.sees("Rifles, 12 inches")
    phone.errors.clear()


def test_an_iphone_tab_is_told_about_the_home_screen(phones):
    phone = phones(has_touch=True).launch()
    phone.context.add_init_script("navigator.standalone = false")
    start_war(phone.open())
    phone.tap("How")
    phone.sees("Add to Home Screen", "seven days")


def running(phone):
    return phone.page.evaluate("JSON.parse(document.getElementById('build').textContent).id")


def test_an_update_comes_whole_or_not_at_all_and_only_when_chosen(
    installed, phones, hosts, tmp_path
):
    def caches():
        return phone.page.evaluate("caches.keys()")

    phone = phones().open()
    start_war(phone)
    old = running(phone)
    phone.page.evaluate("caches.open('another app')")
    bundle.build(tmp_path / "new", "/club/companion/")
    page = tmp_path / "new" / "index.html"
    whole = page.read_bytes()
    page.write_bytes(whole[:500])
    host = hosts(
        tmp_path / "new", "/club/companion/", port=int(installed.url.split(":")[2].split("/")[0])
    )
    failure = """async () => {
        const registration = await navigator.serviceWorker.ready;
        const coming = (await registration.update()).installing;
        while (coming && coming.state == 'installing') await new Promise(r => setTimeout(r, 50));
        return coming?.state;
    }"""
    assert phone.page.evaluate(failure) == "redundant"
    phone.lacks("An update is waiting")

    page.write_bytes(whole)
    phone.restart().sees("An update is waiting", timeout=60)
    host.stop()
    phone.restart().sees("An update is waiting")
    assert running(phone) == old
    phone.tap("Menu")
    with phone.page.expect_event("load"):
        phone.button("Update now").click()
    phone.wake().ready().tap("Campaign")
    phone.sees("Move 1 of 9")
    assert running(phone) != old
    assert [name.split()[-1] for name in caches() if " build " in name] == [running(phone)]
    assert "another app" in caches()


def test_a_phone_that_played_on_the_release_updates_with_its_games_and_undos_whole(
    released, built, phones, hosts, tmp_path
):
    old = hosts(build(released, tmp_path / "old"))
    phone = phones(old.url).open().ready()
    phone.tap("Battle", "Example battle", "Blue argues", "Stupid", "Menu", "Example war")
    phone.tap("End move", "End move", "Undo", "Menu", "Backups")
    before = read_backup(phone.download("Download"))
    release = running(phone)
    old.stop()
    host = hosts(built, port=old.port)
    phone.restart("/menu").sees("An update is waiting", timeout=60)
    with phone.page.expect_event("load"):
        phone.button("Update now").click()
    phone.wake().ready()
    assert running(phone) != release
    host.stop()
    assert read_backup(phone.restart("/backup").download("Download")) == before
    phone.tap("Log", "Redo", "Campaign")
    phone.sees("Move 5 of 9")
    phone.tap("Undo", "Undo", "Games", "Open Example battle", "Undo")
    phone.sees("The case for Blue")
