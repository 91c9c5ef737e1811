"""A proposal's own words, and what the umpire says of them."""

from companion.games.war.proposals import Ruling
from companion.rules.reading import read_words
from companion.rules.verdicts import Verdict, verdict_for
from companion.ui.app.app import App
from companion.ui.app.attempts import REASONS, this_move
from companion.ui.kit.choices import weighing
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part
from companion.ui.parts import changes, reasons, secrets

TYPED = (
    "note",
    "in words",
    "action",
    "result",
    *REASONS,
    "remark",
    *secrets.TYPED,
    *reasons.TYPED,
    *changes.TYPED,
)


def order_form(app: App) -> Form:
    """An unsent order does not linger into a later move, though words that the umpire cut short do."""
    move = this_move(app.game)
    return app.form().during(move, but=TYPED) if app.role.is_live else app.form(attempt=move)


def soundness(form: Form, key: str, label: str) -> Part:
    return weighing(form, key, label, {-1: "Faulty", 0: "Sound"})


def ruling_in(form: Form) -> Ruling:
    faulty = tuple(n for n, key in enumerate(REASONS, start=1) if form.shown(f"{key} mark", 0))
    return Ruling(faulty, form.read("remark", read_words))


def suggested_by(form: Form) -> Verdict | None:
    faulty = sum(bool(form.shown(f"{key} mark", 0)) for key in REASONS)
    return verdict_for(faulty) if faulty else None


def word_fields(form: Form, *, judged: bool, marked: bool) -> list[Part]:
    """What was typed as the whole proposal starts its action. `marked` reasons can be faulty."""
    parts: list[Part] = [
        text_field(form, "action", "Action", " ".join(form.text("note").split())),
        text_field(form, "result", "Result"),
    ]
    for key in REASONS:
        parts += [text_field(form, key, key), soundness(form, key, "") if marked else None]
    return [*parts, text_field(form, "remark", "The umpire's remark") if judged else None]


def writes_for_the_umpire(app: App) -> bool:
    """Or else this phone gives the verdicts."""
    if app.role.is_live:
        return not (app.role.judges or app.role.by_dice)
    return app.form("orders by message").get("on", False)
