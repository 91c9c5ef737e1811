"""What real phones do to an app, each made to happen in Chromium."""

import csv
import io
import re

import pytest
from playwright.sync_api import expect

from companion.store.exchange.backup import read_backup
from tests.browser.phone import LAUNCH

# Share and Copy end as `window.ending` says: well, or with the error of that name.
WAYS_OUT = """
window.given = [];
async function give(what) {
    if (window.ending) throw new DOMException("No", window.ending);
    given.push(what);
}
navigator.canShare = () => true;
navigator.share = async ({ files }) => give(await files[0].text());
navigator.clipboard.writeText = give;
"""
IPHONE = """
navigator.standalone = %s;
delete Navigator.prototype.vibrate;
delete Navigator.prototype.wakeLock;
for (const way of ["click", "showPicker"]) {
    const open = HTMLInputElement.prototype[way];
    HTMLInputElement.prototype[way] = function () { if (this.isConnected) open.call(this); };
}
if (navigator.standalone) HTMLAnchorElement.prototype.click = () => {};
"""
# Every connection that is in use by now throws, as after iOS has closed it. New ones work.
CLOSE_CONNECTIONS = """() => {
    const { transaction } = IDBDatabase.prototype, { open } = IDBFactory.prototype;
    const fresh = new WeakSet();
    IDBFactory.prototype.open = function (...details) {
        const request = open.apply(this, details);
        request.addEventListener("success", () => fresh.add(request.result));
        return request;
    };
    IDBDatabase.prototype.transaction = function (...details) {
        if (!fresh.has(this)) throw new DOMException("Closing", "InvalidStateError");
        return transaction.apply(this, details);
    };
}"""
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
GRAPHICS = """
window.contexts = [];
for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (kind, ...rest) {
        const context = getContext.call(this, kind, ...rest);
        if (context && kind.startsWith("webgl")) contexts.push(context);
        return context;
    };
}
window.loseGraphics = () => contexts.at(-1).getExtension("WEBGL_lose_context").loseContext();
"""
MESSAGES = """
window.sent = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
    const size = message.length ?? message.byteLength;
    postMessage.call(this, message, ...rest);
    if (size > 1e6) sent.push([message.constructor.name, size, message.detached]);
};
"""


def phone_with(phones, script, route="", **options):
    phone = phones(**options).launch()
    phone.context.add_init_script(script)
    return phone.open(route)


def test_only_a_share_or_copy_that_happened_is_a_backup(phones):
    phone = phone_with(phones, WAYS_OUT, "/backup")
    phone.page.evaluate("window.ending = 'AbortError'")
    phone.tap("Share")
    phone.sees("Nothing was shared. No backup was made.", "has no backup yet")

    phone.page.evaluate("window.ending = 'NotAllowedError'")
    phone.tap("Copy as text")
    again = phone.page.get_by_role("button", name="Copy", exact=True)
    again.click()
    expect(phone.page.get_by_text("This browser refuses")).to_be_visible()
    phone.tap("Cancel")
    phone.sees("Nothing was copied. No backup was made.", "has no backup yet")

    phone.tap("Copy as text")
    again.wait_for()
    phone.page.evaluate("window.ending = null")
    again.click()
    phone.sees("Paste it somewhere safe", "was last backed up")
    (copied,) = phone.page.evaluate("given")
    assert read_backup(copied)


def test_a_closed_database_is_reopened_and_the_game_goes_on(phone):
    phone.tap("Campaign", "Example war")
    phone.sees("Move 3 of 9")
    phone.page.workers[0].evaluate(CLOSE_CONNECTIONS)
    phone.page.evaluate(COME_BACK)
    phone.tap("End move")
    phone.sees("Move 4 of 9")
    phone.page.workers[0].evaluate(CLOSE_CONNECTIONS)
    phone.tap("End move")
    phone.sees("Move 5 of 9")
    phone.lacks("Not saved")


def lose_graphics(phone):
    phone.page.evaluate("loseGraphics()")


def kill_worker(phone):
    phone.page.workers[0].evaluate("() => { setTimeout(close); }")


def crash_python(phone):
    """An error thrown through the interpreter, as when memory runs out, is fatal to it."""
    phone.page.workers[0].evaluate(
        "() => { crypto.getRandomValues = () => { throw Error('Crash'); }; }"
    )
    phone.button("Infantry").click()


@pytest.mark.parametrize("fault", [lose_graphics, kill_worker, crash_python])
def test_an_app_that_stops_comes_back_to_the_same_place(phones, fault):
    phone = phone_with(phones, GRAPHICS)
    phone.tap("Battle", "Example battle", "Dice", "Cavalry")
    place = (
        phone.sees(re.compile(r"Games, now .*"))[0],
        phone.sees(re.compile(r"Cavalry moves \d+"))[0],
    )
    with phone.page.expect_event("load", timeout=60_000):
        fault(phone)
    phone.errors.clear()  # the last words of Flutter or Pyodide
    phone.wake().sees("has started again", *place)
    assert phone.page.url.endswith("#/dice")


def test_a_fault_that_comes_back_before_any_tap_is_left_to_the_player(phones):
    phone = phones().open("/range")
    with phone.page.expect_event("load", timeout=60_000):
        kill_worker(phone)
    phone.wake()
    kill_worker(phone)
    expect(phone.page.get_by_text("The app has stopped")).to_be_visible()
    with phone.page.expect_event("load"):
        phone.button("Try again").click()
    phone.wake().tap("Dismiss")
    with phone.page.expect_event("load", timeout=60_000):
        kill_worker(phone)
    phone.wake().sees("Rifles, 12 inches")


def test_an_app_that_does_not_answer_says_so_until_it_does(phone):
    worker, silence = phone.page.workers[0], phone.page.get_by_text("is not answering")
    worker.evaluate(
        "() => { self.hear = onmessage; self.late = []; onmessage = (m) => late.push(m); }"
    )
    phone.tap("Range")
    expect(silence).to_be_visible(timeout=LAUNCH / 2)
    expect(phone.button("Start again")).to_be_visible()
    worker.evaluate("() => { onmessage = hear; late.forEach(hear); }")
    expect(silence).to_be_hidden()
    phone.sees("Rifles, 12 inches")


@pytest.fixture
def home_screen_app(phones):
    return phone_with(phones, WAYS_OUT + IPHONE % "true", has_touch=True)


def test_a_home_screen_app_shares_what_it_cannot_download(home_screen_app):
    phone = home_screen_app
    phone.tap("Campaign", "Example war", "Menu", "Backups")
    phone.page.evaluate("window.ending = 'AbortError'")
    phone.tap("Download")
    phone.sees("The file was not saved. No backup was made.", "has no backup yet")
    phone.page.evaluate("window.ending = null")
    phone.tap("War diary", "Download")
    phone.sees("was last backed up")
    diary, backup = phone.page.evaluate("given")
    assert "<h1>" in diary
    phone.tap("Import a backup")
    phone.upload(backup.encode())
    phone.sees("Already here")


def test_an_iphone_is_told_to_back_up_first_and_gets_no_switch_that_does_nothing(phones):
    phone = phone_with(phones, IPHONE % "false", "/menu", has_touch=True)
    phone.sees("Centimetres")
    phone.lacks("Vibrate")
    phone.lacks("Keep the screen on")
    phone.tap("Install")
    phone.sees(
        re.compile(r"(?s)Back up here.*Add to Home Screen.*ready offline.*Import the backup")
    )
    phone.tap("Import a backup")
    phone.upload(b"junk")
    phone.sees("cannot be imported")


def test_safari_on_a_mac_is_not_taken_for_an_iphone(phones):
    phone = phone_with(phones, "navigator.standalone = false", "/backup")
    phone.sees("has no backup yet")
    phone.lacks("Home Screen")


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "WebAssembly.validate = () => false",
        "delete Array.prototype.toSorted",
    ],
)
def test_a_browser_that_is_too_old_is_told_so(phones, lack):
    phone = phones().launch()
    phone.context.add_init_script(lack)
    phone.page.goto(phone.url)
    expect(phone.page.get_by_role("status")).to_contain_text(re.compile("too old.*Safari 16.4"))
    assert not phone.page.workers


def status_height(phone):
    return phone.box(phone.page.get_by_text("Ready offline"))["height"]


def test_text_follows_the_size_set_in_android(phone):
    usual = status_height(phone.ready())
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Emulation.setEmulatedOSTextScale", {"scale": 1.5})
    phone.page.reload()  # the emulation reaches only a new page
    assert status_height(phone.wake().ready()) > 1.4 * usual


def test_text_follows_the_size_set_in_ios(home_screen_app):
    phone = home_screen_app.ready()
    usual = status_height(phone)
    phone.page.evaluate("""() => {
        const sheet = [...document.querySelectorAll("style")].find((s) => s.textContent.includes(".cover"));
        sheet.textContent = sheet.textContent.replace("-apple-system-body", "53px serif");
    }""")
    phone.until(lambda: 1.8 < status_height(phone) / usual < 2.2, "The text did not double")


def test_the_notices_keep_clear_of_the_notch_and_wear_the_chosen_theme(phone):
    devtools = phone.context.new_cdp_session(phone.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 59, "bottom": 34}})
    for system, chosen, paper in (
        ("light", "Dark", "23, 21, 18"),
        ("dark", "Light", "243, 236, 220"),
    ):
        phone.page.emulate_media(color_scheme=system)
        phone.tap("Menu", chosen, "About", "Licences and notices")
        words = phone.box(phone.page.locator("pre"))
        assert phone.box(phone.button("Close"))["y"] >= 59
        assert words["y"] + words["height"] <= 844 - 34
        expect(phone.page.locator(".cover:has(pre)")).to_have_css(
            "background-color", f"rgb({paper})"
        )
        phone.tap("Close")


def test_the_csv_opens_in_columns_where_the_comma_is_the_decimal_mark(phones):
    phone = phones(locale="de-DE").open()
    phone.tap("Campaign", "Example war", "Menu", "Backups")
    sheet = phone.download("Strengths")
    assert sheet.startswith(b'\xef\xbb\xbf"Strength in men";')
    names, start, *_ = csv.reader(io.StringIO(sheet.decode("utf-8-sig")), delimiter=";")
    assert start[names.index("Turkey")] == "250000"


def test_a_picked_file_is_moved_to_python_as_its_bytes(phones):
    phone = phone_with(phones, MESSAGES, "/import")
    phone.upload(b"\xff" * 2_000_000)
    phone.sees("cannot be imported")
    assert phone.page.evaluate("sent") == [["ArrayBuffer", 2_000_000, True]]
    phone.page.evaluate("() => { Blob.prototype.arrayBuffer = () => Promise.reject(Error()); }")
    phone.upload(b"{}")
    expect(phone.page.get_by_text("That file could not be read")).to_be_visible()
