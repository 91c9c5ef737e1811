"""A tap's result is on the screen, wherever the player had scrolled."""

import re

IN_VIEW = """node => {
    let pane = node.parentElement;
    while (pane && !/scroll|hidden/.test(pane.style.overflowY)) pane = pane.parentElement;
    const box = node.getBoundingClientRect();
    const view = (pane ?? document.body).getBoundingClientRect();
    return box.height > 15 && box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
}"""


def in_view(phone, words):
    """Whole, between the header and the keys."""
    node = phone.page.get_by_text(words).or_(phone.page.get_by_label(words)).first
    phone.until(lambda: node.count() and node.evaluate(IN_VIEW), f"{words} is off screen", 5)


def scroll_down(phone):
    phone.page.mouse.move(4, 250)
    phone.page.mouse.wheel(0, 3000)
    phone.settle()


def test_a_result_is_always_in_view(phone):
    phone.tap("Save", "Helps: Armament", "Average")
    in_view(phone, re.compile(r"stands? lost"))

    phone.tap(
        "Battle",
        "Example battle",
        "Red Infantry",
        "Real dice",
        "Attack Blue Infantry",
        "3 of them",
        "Real dice",
        "Weigh it",
        "Helps: Armament",
        "Blue argues",
        "Stupid",
    )
    in_view(phone, re.compile(r"Argument fails for Blue"))
    phone.tap("Average", "Players", "Blue, Blue side", "Add a unit", "Save", "Add a unit", "Save")
    phone.tap("Battle", "Next player")
    scroll_down(phone)
    phone.tap("Next player")
    in_view(phone, "Red to play")
