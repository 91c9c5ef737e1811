"""Back, the keyboard, the wake lock, odd names, sharing rules, and installing."""

import re
import time
from io import BytesIO

from PIL import Image

SPY = """
window.calls = [];
const refuse = (name) => () => { calls.push(name); return Promise.reject(new Error("refused")); };
Object.defineProperty(navigator, "wakeLock", { value: { request: refuse("awake") } });
navigator.vibrate = () => { calls.push("vibrate"); throw new Error("refused"); };
"""
LOCK_AT_A_TAP = """
window.granted = [];
async function request() {
    granted.push(window.event?.type === "pointerup");
    if (!granted.at(-1)) throw new Error("refused");
    return { released: false, release: async () => {} };
}
Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


def test_back_steps_through_screens_keeping_what_was_typed_and_a_reload_stays_put(phone):
    phone.tap("Range")
    phone.type("Distance", "7")
    phone.tap("Judge", "Real dice", "Strong")
    phone.sees("Tap its face")
    for words in ("Suggested events", "Bows, 6 inches, out of range"):
        phone.page.go_back()
        phone.sees(words)
    phone.tap("Campaign", "Example war", "Story")
    phone.page.reload()
    phone.wake().sees("Strength by move")
    phone.tap("Back")
    phone.sees("Move 3 of 9")
    phone.page.go_forward()
    phone.sees("Strength by move")


def test_a_field_keeps_its_focus_and_stays_in_view_when_the_keyboard_comes_up(phone):
    for taps, label in ((["Fight"], "Stands"), (["Judge", "In your own words"], "Result")):
        phone.tap(*taps)
        phone.type(label, "1")
        phone.page.set_viewport_size({"width": 390, "height": 480})
        phone.until(lambda: "Campaign" not in phone.words(), "The tabs stayed above the keyboard")
        phone.page.keyboard.type("25")
        phone.settle()
        box = phone.box(phone.field(label))
        assert phone.field(label).input_value() == "125"
        assert 0 < box["y"] < 480 - 40
        phone.page.set_viewport_size({"width": 390, "height": 844})
        phone.sees("Campaign")


def test_a_field_keeps_its_name_when_its_label_is_too_long_to_sit_on_it(phones):
    phone = phones(args=["--blink-settings=defaultFontSize=32"]).open()
    phone.tap("Campaign", "Example war", "Armies", "Turkey's 1st Army", "Fight", "Viable")
    phone.tap("Enter losses")
    phone.type("Lost by Turkey's 1st Army", "12k")
    phone.sees("12,000")


def test_wake_lock_and_vibration_can_be_refused_or_turned_off(phones):
    def calls():
        return phone.page.evaluate(
            "document.dispatchEvent(new Event('visibilitychange')), calls.splice(0)"
        )

    phone = phones(reduced_motion="reduce").launch()
    phone.context.add_init_script(SPY)
    phone.open().tap("Infantry")
    phone.sees("Infantry moves")
    assert calls() == ["awake", "awake", "vibrate", "awake"]  # launch, tap, roll and return
    phone.tap("Menu", "Keep the screen on", "Vibrate on a roll", "Dice", "Cavalry")
    phone.sees("Cavalry moves")
    assert "vibrate" not in calls()
    assert calls() == []
    phone.tap("Campaign", "Example war")
    phone.sees("Map of the war")


def test_a_wake_lock_that_needs_a_tap_is_taken_at_the_first_and_then_kept(phones):
    phone = phones().launch()
    phone.context.add_init_script(LOCK_AT_A_TAP)
    phone.open().tap("Infantry", "Cavalry")
    phone.sees("Cavalry moves")
    assert phone.page.evaluate("granted") == [False, True]


def test_the_map_follows_the_phone_into_the_dark(phones):
    phone = phones(paints=True).open()

    def brightness():
        sea = phone.map_box()
        corner = {"x": sea["x"] + 3, "y": sea["y"] + sea["height"] - 10, "width": 4, "height": 4}
        return Image.open(BytesIO(phone.page.screenshot(clip=corner))).convert("L").getpixel((1, 1))

    phone.tap("Campaign", "Example war")
    assert brightness() > 180
    phone.page.emulate_media(color_scheme="dark")
    deadline = time.monotonic() + 15
    while brightness() > 80:
        assert time.monotonic() < deadline


def test_a_screen_reader_hears_each_result_even_a_repeated_one(phone):
    phone.page.evaluate("""() => {
        window.heard = [];
        const added = (change) => [...change.addedNodes].map((node) => node.textContent.trim());
        const listen = (changes) => heard.push(...changes.flatMap(added));
        new MutationObserver(listen).observe(document.querySelector("[aria-live=polite]"), { childList: true });
    }""")
    phone.tap("Judge", "Stupid", "Stupid", "Undo")
    heard = phone.page.evaluate("heard")
    assert heard[:2] == ["Argument fails"] * 2
    assert any(words.startswith("Undone: Argument fails") for words in heard)


def test_any_alphabet_stays_text_and_starts_no_failing_requests(phone):
    failed = []
    phone.page.on("requestfailed", lambda request: failed.append(request.url))
    name = "Ελλάς Србија é 🐎⚔ 漢字 <b>=1+1</b> and a very long name"
    phone.tap("Battle", "New battle")
    phone.type("Player 1", name)
    phone.tap("Start")
    phone.sees(f"{name} argues")
    phone.page.wait_for_timeout(1500)
    asked = len(phone.requests)
    phone.page.wait_for_timeout(1500)
    assert (failed, len(phone.requests)) == ([], asked)
    box = phone.box(phone.button("Blue argues"))
    assert box["x"] + box["width"] <= 390


def test_house_rules_reach_another_phone_and_the_dice_can_be_checked(phones):
    host = phones(permissions=["clipboard-read", "clipboard-write"]).open()
    host.tap("Battle", "Example battle", "Dice", "Fight", "40 stands", "Menu", "Are the dice fair")
    host.sees("In all", "unusual: fair dice are this uneven", "\nRed\n", "Too few dice to say")
    host.tap("Back", "Rules", "Effects and house rules", "Share or paste", "Copy")
    shared = host.page.evaluate("navigator.clipboard.readText()")
    host.close()

    guest = phones().open("/rules/share")
    guest.type("Paste", f"Anna: {shared}")
    guest.sees("Preview: Rifles 18 inches")
    guest.tap("Adopt them", "Range")
    guest.sees("Rifles, 18 inches")


def test_chromium_finds_the_app_installable_and_the_notices_are_there_offline(phone):
    answer = phone.context.new_cdp_session(phone.page).send("Page.getInstallabilityErrors")
    assert answer["installabilityErrors"] == []
    phone.tap("Menu", "About")
    phone.sees("Chris Engle", "permission in writing", "Bob Cordery")
    phone.tap("Licences and notices")
    assert re.search(
        r"(?s)Natural Earth.*Pyodide.*tinydb.*Flutter", phone.page.locator("pre").inner_text()
    )
    phone.tap("Close")
    assert not phone.page.locator("pre").count()


def test_a_tab_that_was_left_is_silent_and_comes_back_up_to_date(phone):
    phone.tap("Infantry", "Range")
    phone.sees("Rifles, 12 inches")
    phone.lacks("Infantry moves")
    phone.tap("Undo", "Dismiss", "Dice")
    phone.sees("Who moves?")
    phone.lacks("Rifles")
    phone.tap("Battle", "Example battle", "Range")
    phone.sees("Rifles, 18 inches")
    phone.turn()
    phone.tap("Dice", "Cavalry", "Range")
    phone.sees("Rifles, 18 inches")


def test_a_screen_reader_hears_a_shortfall_that_went_and_came_back(phone):
    phone.tap("Range")
    for distance in (6, 18, 24, 12, 48, 6, 24):
        phone.tap(f"{distance} inches away")
        said = (
            f"out of range\n{distance - 12} inches short" if distance > 12 else "in range\nSmooth"
        )
        phone.sees(f"Rifles, 12 inches, {said}")


def test_typing_replaces_a_prefilled_name_and_a_draft_outlasts_a_reload(phone):
    phone.tap(
        "Battle", "New battle", "Start", "Players", "Red, Red side", "Add a unit", "Artillery"
    )
    phone.field("Name").click()
    phone.settle()
    phone.page.keyboard.type("42nd Foot", delay=30)
    phone.settle()
    assert phone.field("Name").input_value() == "42nd Foot"
    phone.page.reload()
    phone.wake().tap("Save")
    phone.sees("Added Red 42nd Foot: 6 stands of Artillery with Rifled artillery")
