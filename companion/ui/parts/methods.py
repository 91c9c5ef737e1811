"""The keys of each way to judge a proposal. A method of `rules/methods.py` has its line in `KEYS`."""

from collections.abc import Callable
from typing import NamedTuple

from companion.games.core.flow import Command
from companion.games.war.proposals import by_the_dice
from companion.rules.amendments import Rules
from companion.rules.hurdles import Hurdle
from companion.rules.methods import (
    FAULTY_REASONS,
    LEVELS,
    METHODS,
    MOST_REASONS,
    MOST_VOTES,
    PROS_AND_CONS,
    VOTE,
    Finding,
    chance_with_no_umpire,
    hurdle_for,
)
from companion.rules.verdicts import Verdict
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.choices import chip, chips, option
from companion.ui.kit.form import Form
from companion.ui.kit.theme import Look
from companion.ui.kit.widgets import Part, caption
from companion.ui.parts.rolling import grade_keys, modifier, real_dice_chip, roll_options
from companion.words.assessments import odds_words
from companion.words.grammar import counted, percent

METHOD, CHOOSING, BY_WORD = "method", "choosing a method", "by word"
STRONGER, WEAKER, VOTES, CLOSED = "stronger", "weaker", "votes", "vote closed"


class Bench(NamedTuple):
    """What a method's keys are drawn from."""

    form: Form
    method: str
    rules: Rules
    action: Callable[[Finding], Action | None]
    pros: int  # the written reasons that are marked strong
    cons: int
    suggested: Verdict | None

    def finding(self, *given: int) -> Finding:
        return Finding(method=self.method, given=given)

    def key(self, label: str, finding: Finding, look: Look = "key") -> Button:
        """It judges at once, and shows the exact chance."""
        odds = odds_words(hurdle_for(finding, self.rules))
        return Button(label, self.action(finding), odds, look)


class Keys(NamedTuple):
    lines: list[Part]
    options: tuple[Button | None, ...] = ()
    takes_a_modifier: bool = False


def method_chooser(app: App, form: Form) -> tuple[str, Part]:
    """The campaign's usual method, unless the umpire picks another for this proposal."""
    usual = app.game.war.options.method if app.game.war else FAULTY_REASONS
    chosen = form.pick(METHOD, list(METHODS), usual)
    return chosen, method_chips(form, chosen, lambda method, _: do(_choose, form, method))


def method_chips(form: Form, chosen: str, choose: Callable[[str, Action], Action]) -> Part:
    """`choose` is given a method, and the action that puts the others away."""
    if not form.get(CHOOSING, False):
        label = f"Judged by {METHODS[chosen].title.lower()}"
        return chips(chip(label, False, do(form.set, CHOOSING, True), f"{label}: change"))
    close = do(form.forget, CHOOSING)
    return chips(
        *(
            chip(it.title, name == chosen, choose(name, close), f"Judge by {name}")
            for name, it in METHODS.items()
        )
    )


def _choose(form: Form, method: str) -> None:
    form.set(METHOD, method)
    form.forget(CHOOSING)


def method_keys(
    app: App,
    form: Form,
    method: str,
    action: Callable[[Finding], Action | None],
    *,
    pros: int = 0,
    cons: int = 0,
    suggested: Verdict | None = None,
    instead: dict[str, Callable[[Bench], Keys]] | None = None,
) -> list[Part]:
    """With their options. Under any method the umpire may allow or refuse with no roll."""
    bench = Bench(form, method, app.game.rules(), action, pros, cons, suggested)
    no_die = option(form, BY_WORD, "No die")
    is_by_word = (
        no_die.look == "chip on" and method != FAULTY_REASONS
    )  # which still wants a verdict
    keys = _by_word(bench) if is_by_word else (KEYS | (instead or {}))[method](bench)
    if keys.takes_a_modifier:
        return [roll_options(app, form, no_die, *keys.options), *keys.lines]
    return [chips(real_dice_chip(app), no_die, *keys.options), *keys.lines]


def dice_key(order: Command | None, action: Callable[[Finding], Action], reasons: int) -> Button:
    finding = by_the_dice(order)
    chance = percent(chance_with_no_umpire(finding.faulty_on, reasons))
    faulty = "1 or 2" if finding.faulty_on == 2 else "1"
    about = f"a reason is faulty on {faulty} · {chance}"
    return Button("Let the dice judge", action(finding), about, "primary")


def no_umpire_keys(
    app: App, method: str, order: Command | None, action: Callable[[Finding], Action], reasons: int
) -> list[Part]:
    """The dice judge an order. A free proposal has a Vote of one, so the tap on a level rolls."""
    if method != VOTE:
        return [chips(real_dice_chip(app)), row(dice_key(order, action, reasons))]
    levels = [
        Button(label, action(Finding(method=VOTE, given=(level,))), odds_words(hurdle))
        for level, (label, hurdle) in enumerate(LEVELS.items(), start=1)
    ]
    asks = caption("How likely is it? Your vote rolls")
    return [chips(real_dice_chip(app)), asks, grid(levels[:3], 3), grid(levels[3:], 2)]


_WORDS = {"Allow": True, "Refuse": False}


def _by_word(bench: Bench) -> Keys:
    keys = (
        Button(word, bench.action(Finding(allows=allows, method=bench.method)), "with no roll")
        for word, allows in _WORDS.items()
    )
    return Keys([grid(keys, 2)])


def _faulty_reasons(bench: Bench) -> Keys:
    def key(verdict: Verdict) -> Button:
        look: Look = "suggested" if verdict is bench.suggested else "key"
        return bench.key(verdict.value, Finding(verdict, modifier(bench.form)), look)

    viable, *doubtful, all_faulty, ridiculous = map(key, Verdict)
    lines = [[viable, *doubtful], [all_faulty, ridiculous]]
    if bench.form.get(BY_WORD, False):
        doubtful = [
            Button(
                word,
                bench.action(Finding(verdict, allows=allows)),
                f"{faulty} faulty",
                name=f"{word} with no roll, {faulty} faulty",
            )
            for faulty, verdict in ((1, Verdict.ONE_FAULTY), (2, Verdict.TWO_FAULTY))
            for word, allows in _WORDS.items()
        ]
        lines = [doubtful, [viable, all_faulty, ridiculous]]
    return Keys([grid(each, len(each)) for each in lines], takes_a_modifier=True)


def _strength(bench: Bench) -> Keys:
    plus = modifier(bench.form)

    def graded(grade: str) -> Action | None:
        return bench.action(Finding(modifier=plus, method=bench.method, grade=grade))

    return Keys([grade_keys(bench.rules, "arguments", plus, graded)], takes_a_modifier=True)


def _pros_and_cons(bench: Bench) -> Keys:
    form = bench.form
    pros = min(MOST_REASONS, bench.pros + form.get(STRONGER, 0))
    cons = min(MOST_REASONS, bench.cons + form.get(WEAKER, 0))

    def key(label: str, name: str, count: int, side: str) -> Button:
        more = repeatable(_one_more, form, name) if count < MOST_REASONS else None
        return Button(label, more, f"{count} {side}")

    sides = [key("Weaker", WEAKER, cons, "against"), key("Stronger", STRONGER, pros, "for")]
    again = chip("Count again", False, do(form.forget, STRONGER, WEAKER))
    return Keys(
        [grid(sides, 2), row(bench.key("Roll", bench.finding(pros, cons), "primary"))],
        (again if form.has(STRONGER) or form.has(WEAKER) else None,),
    )


def _one_more(form: Form, key: str) -> None:
    form.set(key, form.shown(key, 0) + 1)


def _leverage(bench: Bench) -> Keys:
    kinds = enumerate(("Weak leverage", "Strong leverage"))
    return Keys([grid((bench.key(label, bench.finding(strong)) for strong, label in kinds), 2)])


def _vote(bench: Bench) -> Keys:
    """The phone goes round. The chance would give the votes away, so it waits until they are in."""
    form = bench.form
    votes: tuple[int, ...] = form.get(VOTES, ())
    is_closed = bool(votes) and form.get(CLOSED, False)

    def level(number: int, label: str, hurdle: Hurdle) -> Button:
        is_open = not is_closed and len(votes) < MOST_VOTES
        return Button(
            label, repeatable(_cast, form, number) if is_open else None, odds_words(hurdle)
        )

    levels = [level(number, *each) for number, each in enumerate(LEVELS.items(), start=1)]
    roll = Button("Roll", None, "Each voter taps a level", "primary")
    if votes:
        roll = bench.key("Roll", bench.finding(*votes), "primary")
        roll = roll._replace(
            sub=f"{counted(len(votes), 'vote')} · {roll.sub if is_closed else 'hidden'}"
        )
    options = (
        option(form, CLOSED, "Close the vote"),
        None if is_closed else chip("Take one back", False, do(form.set, VOTES, votes[:-1])),
    )
    return Keys([grid(levels[:3], 3), grid(levels[3:], 2), row(roll)], options if votes else ())


def _cast(form: Form, level: int) -> None:
    votes: tuple[int, ...] = form.shown(VOTES, ())
    form.set(VOTES, (*votes, level)[:MOST_VOTES])


KEYS: dict[str, Callable[[Bench], Keys]] = {
    FAULTY_REASONS: _faulty_reasons,
    "strength": _strength,
    PROS_AND_CONS: _pros_and_cons,
    "leverage": _leverage,
    "vote": _vote,
}
