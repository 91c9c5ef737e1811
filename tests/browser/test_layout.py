"""What is in view with no scrolling, on a phone, a laptop and a television."""

from companion.rules.grades import SAVE_FACTORS

# The words that are whole on the screen, and whether anything scrolls.
SEEN = """() => {
    const scrolls = (node) => /scroll|hidden/.test(node.style.overflowY);
    const nodes = [...document.querySelectorAll("flt-semantics, flt-semantics-host :is(h1, h2, h3)")];
    const whole = (node) => {
        const box = node.getBoundingClientRect(), least = node.role == "button" ? 47 : 13;
        for (let pane = node.parentElement; pane; pane = pane.parentElement) {
            const view = pane.getBoundingClientRect();
            if (scrolls(pane) && (box.top < view.top - 1 || box.bottom > view.bottom + 1)) return false;
        }
        return box.height >= least && box.top >= 0 && box.bottom <= innerHeight + 1;
    };
    const leaves = nodes.filter((node) => !node.querySelector("flt-semantics"));
    return leaves.filter(whole).map((node) => node.getAttribute("aria-label") ?? node.textContent).join("\\n");
}"""
GRADES = ("Very Strong, ", "\nStrong, ", "Average, ", "\nWeak, ", "Very Weak, ", "Stupid, ")
VERDICTS = ("Viable", "One faulty", "Two faulty", "All reasons", "Ridiculous, fails")
FACTORS = tuple(f"Helps: {factor}" for factor in SAVE_FACTORS)


def in_view(phone, *words):
    def missing():
        seen = phone.page.evaluate(SEEN)
        return [each for each in words if each not in seen]

    phone.until(lambda: not missing(), f"Out of view: {missing()}", 5)


def volley_that_hits(phone):
    phone.tap("Fight", "40 stands")
    while "No hits" in phone.sees("from 40 stands").string:
        phone.tap("40 stands")


def test_at_390_by_844_a_volley_and_each_wizard_need_no_scrolling(phone):
    volley_that_hits(phone)
    in_view(phone, "from 40 stands", "Rolled", "40 dice, needing 6", *GRADES)
    phone.tap("Save", "Helps: Cover", "Hurts: Morale")
    in_view(phone, "to save", *FACTORS, "suggests Average", "The rule", *GRADES)
    phone.tap("Strong")
    in_view(phone, " lost", *FACTORS, "suggests Average", "The rule", *GRADES)
    phone.tap("Judge", "Strong")
    in_view(
        phone,
        "Rolled",
        "Telling: Reason 1",
        "Telling: Reason 3",
        "is ridiculous",
        "suggests",
        *GRADES,
    )
    phone.tap("Umpire", "One faulty")
    in_view(phone, "Rolled", "Faulty: Reason 1", "Faulty: Reason 3", "wholly viable", *VERDICTS)
    phone.tap("Range", "18 inches away")
    in_view(phone, "Hand to hand", "Rockets", "Aircraft", "48 inches away")
    phone.tap("Battle", "Example battle", "Blue argues", "Weigh it")
    in_view(phone, "The case for Blue", "Telling: Reason 3", "suggests", *GRADES)
    phone.tap(
        "Stupid", "Red Infantry", "Real dice", "Attack Blue Infantry", "4 of them", "Weigh it"
    )
    in_view(phone, "4 hits to save", "Hit by Red Infantry", *FACTORS, "suggests", *GRADES)


def test_in_a_browser_tab_the_result_and_the_next_keys_are_in_view_together(phones):
    phone = phones(size=(390, 664)).open()
    phone.tap("Aircraft")
    in_view(phone, "Aircraft moves", "Rolled", "Civilians", "All six")
    volley_that_hits(phone)
    in_view(phone, "from 40 stands", "Rolled", *GRADES)
    phone.tap("Save", "Strong")
    in_view(phone, " lost", "Rolled", *GRADES)
    phone.tap("Judge", "Strong")
    in_view(phone, "Rolled", *GRADES)
    phone.tap("Umpire", "Two faulty")
    in_view(phone, "Rolled", *VERDICTS)
    phone.tap("Campaign", "Example war", "Armies", "Turkey's 1st Army", "Split")
    in_view(phone, "Preview: ", "must be Rest/Prepare, Rally", *VERDICTS)


def test_on_the_smallest_phone_the_grades_that_play_waits_for_are_in_view(phones):
    phone = phones(size=(320, 568)).open()
    phone.tap("Battle", "Example battle", "Red Infantry", "Real dice", "Attack Blue Infantry")
    phone.tap("4 of them")
    in_view(phone, "4 hits on Blue Infantry", *GRADES)
    phone.tap("Blue argues")
    in_view(phone, "The case for Blue", *GRADES)


def test_on_the_smallest_phone_the_keys_that_the_lesson_names_are_in_view(phones):
    phone = phones(size=(320, 568)).open()
    phone.tap("Menu", "How to play", "Play a first turn")
    in_view(phone, "Move by type", "Blue argues", "Next player")
    phone.tap("Move by type")
    in_view(phone, "Red Infantry, 20 stands", "Blue argues", "Next player")


def test_a_header_whose_state_wraps_keeps_it_clear_of_the_name(phones):
    phone = phones(size=(320, 568)).open()

    def top(words):
        return phone.box(phone.page.get_by_text(words, exact=True))["y"]

    phone.tap("Campaign", "Example war")
    on_one_line = top("Move 3 of 9")
    phone.tap("Menu")  # whose Back key leaves less room
    assert top("Ready offline") > top("Move 3 of 9") >= on_one_line - 0.5


def test_on_a_laptop_the_map_takes_most_of_the_screen_and_the_keys_work(phones):
    phone = phones(size=(1920, 1080)).open()
    phone.tap("Campaign", "Example war")
    box = phone.map_box()
    assert box["width"] * box["height"] > 0.6 * 1920 * 1080
    in_view(phone, "Turkey's 1st Army, Adrianople, contested", "Proposal succeeds")
    for key, words in (
        ("Enter", "Move 4 of 9"),
        ("Control+z", "Move 3 of 9"),
        ("Control+Shift+z", "Move 4 of 9"),
    ):
        phone.page.keyboard.press(key)
        phone.sees(words)

    phone.tap("Menu", "Big screen")
    in_view(phone, "Move 4 of 9", "Montenegro to act", "No roll yet this move", "as printed")
    assert not phone.page.get_by_role("button").count()
    phone.page.keyboard.press("Escape")
    phone.tap("Example battle", "Menu", "Big screen")
    in_view(
        phone,
        "Turn 2",
        "Red to play",
        "Red Infantry, 20",
        "Blue Artillery",
        "Blue Cavalry may move",
        "Rifles 18",
    )


def test_enter_in_a_reason_adds_it_and_does_not_roll(phones):
    phone = phones().open()
    phone.tap("Campaign", "New campaign", "The Dry Year", "Start", "Mayor proposes", "A reason for")
    phone.type("The reason", "We have the radio")
    phone.page.keyboard.press("Enter")
    phone.sees("For: We have the radio", "Tap each reason")
    phone.page.keyboard.press("Enter")
    phone.sees("The verdict")
