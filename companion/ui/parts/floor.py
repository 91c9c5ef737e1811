"""The debate on the floor, as one phone takes part in it."""

from collections.abc import Callable

from companion.games.state.argued import Reason
from companion.games.state.floor import Debate
from companion.games.state.orders import WrittenOrder
from companion.games.state.situation import LONGEST_FACT, Fact
from companion.games.war.floor.chair import ChooseMethod, GiveFloor, PutAside
from companion.games.war.floor.countdown import SetCountdown
from companion.games.war.floor.reasons import AddReason, CountSpoken, StrikeReason, WeighReason
from companion.games.war.floor.votes import CastVote
from companion.rules.methods import LEVELS, PROS_AND_CONS, VOTE
from companion.rules.reading import read_words
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.buttons import Button, grid, icon_button, row
from companion.ui.kit.choices import chip, chips, option
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import panel
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Part, caption, card, note, text
from companion.ui.parts.methods import Bench, Keys, method_chips
from companion.ui.parts.reasons import facts_to_cite, reason_line
from companion.words.assessments import odds_words
from companion.words.floor import standing_words, time_words, voters_words

TYPING, SENT, CITING, VOTING, TIMING = "reason", "sent", "citing", "voting", "timing"
NONE_SENT: tuple[tuple[str, str, bool], ...] = ()  # each one's order, words and side
COUNTDOWNS = (30, 60, 120, 300, 600)


def unsent(app: App) -> Form:
    """It is for no one proposal, so that words which the roll cut short are still there."""
    return app.form("reason from the floor")


class Floor:
    def __init__(self, app: App, debate: Debate, order: WrittenOrder) -> None:
        self._app, self._war, self._debate, self._order = app, app.game.the_war, debate, order
        self._form, self._send = unsent(app), app.sender.send_quietly
        self._chairs = app.role.judges
        self._by = "" if self._chairs else app.role.seat or ""
        self._speaks = app.home.may(AddReason(debate.id, Reason("", self._by)))

    def columns(self) -> list[Part]:
        debate, parts = self._debate, list[Part]()
        for side, against in (("For", False), ("Against", True)):
            its = [reason for reason in debate.reasons if reason.against == against]
            lines = (self._line(reason, reason is its[0]) for reason in its)
            parts += [caption(side), panel(*lines) if its else note("Nothing yet.")]
        if self._chairs and debate.reasons and debate.method == PROS_AND_CONS:
            parts.append(note("Tap each reason that is strong."))
        if debate.struck:
            parts += [caption("Struck out"), panel(*map(self._struck, debate.struck))]
        return parts

    def speaking(self) -> list[Part]:
        """It goes above the columns, so that no new reason moves it."""
        if not self._speaks:
            return []
        app, debate, form = self._app, self._debate, self._form
        keys = (
            Button(label, do(_say, app, debate.id, self._by, against))
            for label, against in (("For it", False), ("Against it", True))
        )
        return [text_field(form, TYPING, "Your reason"), grid(keys, 2), *self._taken_back()]

    def citing(self) -> list[Part]:
        """A secret fact is not offered, since one tap would tell it to the room."""
        war, debate = self._war, self._debate
        cited = {reason.fact for reason in (*debate.reasons, *debate.struck)}
        true = war.situation.true_in(war.move)
        facts = [fact for fact in true if fact.id not in cited and fact.known_to is None]
        if not (facts and self._speaks):
            return []
        offer = option(self._form, CITING, "Cite a fact")

        def cite(fact: Fact, against: bool) -> Action:
            reason = Reason(fact.text, self._by, against, fact.id)
            return do(self._send, AddReason(debate.id, reason))

        is_open = offer.look == "chip on"
        return [chips(offer), *(facts_to_cite(self._form, facts, cite) if is_open else [])]

    def ballot(self) -> list[Part]:
        debate = self._debate
        if debate.method != VOTE or not self._speaks:
            return []
        cast = debate.votes.get(self._by, 0)
        levels = [
            Button(
                label,
                do(self._send, CastVote(debate.id, self._by, level, cast)),
                "Your vote" if level == cast else odds_words(hurdle),
                "suggested" if level == cast else "key",
            )
            for level, (label, hurdle) in enumerate(LEVELS.items(), start=1)
        ]
        return [grid(levels[:3], 3), grid(levels[3:], 2)]

    def voters(self) -> Part:
        return note(voters_words(self._war, self._app.role.taken))

    def chooser(self, form: Form) -> Part:
        order = self._debate.id
        return method_chips(
            form,
            self._debate.method,
            lambda method, close: do(self._send, ChooseMethod(order, method), "", close),
        )

    def aside(self) -> Button:
        put_aside = do(self._app.sender.send, PutAside(self._debate.id), routes.ORDERS())
        return chip("Put it aside", False, put_aside)

    @property
    def keys(self) -> dict[str, Callable[[Bench], Keys]]:
        """For the methods whose count is the whole table's, and not one phone's."""
        return {PROS_AND_CONS: self._pros_and_cons, VOTE: self._vote}

    def _pros_and_cons(self, bench: Bench) -> Keys:
        debate = self._debate
        sides = (
            Button(
                label,
                repeatable(self._send, CountSpoken(debate.id, against)),
                f"{debate.strong(against=against)} {side}",
            )
            for label, side, against in (("Weaker", "against", True), ("Stronger", "for", False))
        )
        again = chip("Count again", False, do(self._send, CountSpoken(debate.id, None)))
        roll = bench.key("Roll", debate.finding or bench.finding(), "primary")
        return Keys([grid(sides, 2), row(roll)], (again if any(debate.spoken) else None,))

    def _vote(self, bench: Bench) -> Keys:
        debate, own = self._debate, option(bench.form, VOTING, "Vote too")
        action = bench.action(bench.finding()) if debate.votes else None
        roll = Button("Roll", action, standing_words(debate, bench.rules), "primary")
        ballot = self.ballot() if own.look == "chip on" else []
        return Keys([*ballot, self.voters(), row(roll)], (own,))

    def _line(self, reason: Reason, first: bool) -> Part:
        order, weighs = self._debate.id, self._debate.method == PROS_AND_CONS
        weigh = do(self._send, WeighReason(order, reason.key, not reason.strong))
        strike = do(self._send, StrikeReason(order, reason.key))
        is_own = not reason.against and reason.text in self._order.own_reasons
        out = icon_button(Symbol.CROSS, f"Strike out: {reason.text}", strike)
        return reason_line(
            self._war,
            reason,
            weighs and reason.strong,
            weigh if self._chairs and weighs else None,
            out if self._chairs and not is_own else None,
            first=first,
        )

    def _struck(self, reason: Reason) -> Part:
        back = do(self._send, StrikeReason(self._debate.id, reason.key, out=False))
        key = icon_button(Symbol.PLUS, f"Put back: {reason.text}", back) if self._chairs else None
        return reason_line(self._war, reason, False, None, key)

    def _taken_back(self) -> list[Part]:
        """What this phone sent, and someone has undone."""
        debate, form = self._debate, self._form
        standing = {reason.key for reason in (*debate.reasons, *debate.struck)}
        parts: list[Part] = []
        for sent in form.get(SENT, NONE_SENT):
            order, words, against = sent
            reason = Reason(words, self._by, against)
            if order == debate.id and reason.key not in standing:
                keys = [
                    Button("Send it again", do(self._send, AddReason(order, reason))),
                    Button("Discard it", do(form.toggle, SENT, sent)),
                ]
                parts.append(card(text(f"Taken back: {words}"), grid(keys, 2), marked=True))
        return parts


async def _say(app: App, order: str, by: str, against: bool) -> None:
    form = unsent(app)
    typed, words = form.text(TYPING), form.read(TYPING, lambda it: read_words(it, LONGEST_FACT))

    def sent() -> None:
        earlier = [each for each in form.shown(SENT, NONE_SENT) if each[0] == order]
        form.set(SENT, tuple(dict.fromkeys((*earlier, (order, words, against)))))
        if form.text(TYPING) == typed:  # or the next is being typed already
            form.forget(TYPING)

    await app.sender.send_quietly(AddReason(order, Reason(words, by, against)), "", do(sent))


def floor_key(app: App, give: Callable[[], GiveFloor], after: Action | None = None) -> Button:
    async def tapped() -> None:
        await app.sender.send_quietly(give(), routes.FLOOR(), after)

    return Button("Give it the floor", do(tapped))


def countdown_chips(app: App, *beside: Button) -> Part:
    if not (app.role.is_live and app.role.judges):
        return chips(*beside) if beside else None
    form = unsent(app)
    offer = option(form, TIMING, "Countdown")
    if offer.look != "chip on":
        return chips(offer, *beside)
    lengths = {seconds: time_words(seconds) for seconds in COUNTDOWNS}
    lengths |= {0: "Stop it"} if app.game.the_war.countdown else {}
    keys = (chip(label, False, do(_count_down, app, seconds)) for seconds, label in lengths.items())
    return chips(offer, *keys, *beside)


async def _count_down(app: App, seconds: int) -> None:
    await app.sender.send_quietly(SetCountdown(seconds), "", do(unsent(app).forget, TIMING))
