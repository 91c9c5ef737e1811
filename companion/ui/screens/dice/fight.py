"""A volley, and the saves that follow from it."""

from companion.games.loose.rolls import FireVolley, volley_dice, volley_to_repeat
from companion.rules.amendments import Rules, Target
from companion.rules.odds import chance_of_any, expected_successes
from companion.rules.rulebook import MOST_STANDS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_volley
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import one_of
from companion.ui.kit.fields import count_field, level_with_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, Screen, beside, caption, halves, note, notes
from companion.ui.parts.results import around_tray, height_of
from companion.ui.parts.rolling import modes, modifier, roll_form, roll_options, rolling_for
from companion.ui.screens.dice.modes import DICE_MODES
from companion.ui.screens.dice.save import save_keys
from companion.words.dice import fire_words
from companion.words.effects import amendment_lines, needs_words
from companion.words.grammar import counted, joined, percent

QUICK_STANDS = (*range(1, 21), 40)


def fight(app: App) -> Screen:
    form, game = roll_form(app, "fight", this_volley(app.game)), app.game
    by, choice = rolling_for(app)
    rules, plus = game.rules(by), modifier(form)
    weapon, weapons = weapon_choice(form, rules)
    firing = app.form("firing")
    field, stands = count_field(firing, "stands", "Stands", 6, MOST_STANDS)
    roll = do(_fire, app, stands, weapon, by) if stands else None
    extras = [choice, weapons, notes(amendment_lines(rules.bearing_on("hits", weapon)))]
    last = volley_to_repeat(game)
    again = [_again(app, form, last)] if last else []
    if game.volley.hits and not form.get("next volley", False):
        hit, who_was_hit = rolling_for(app, saves=True)
        extras = [who_was_hit]
        weigh = link("Weigh or split", do(app.nav.go, routes.SAVE()))
        dock: list[Part] = [
            beside(caption(f"Grade the saves for {counted(game.volley.hits, 'hit')}"), weigh),
            save_keys(app, form, hit, game.volley.hits),
            roll_options(app, form),
            row(Button("Another volley", do(form.set, "next volley", True), share=2), *again),
        ]
    else:
        quick = (
            Button(str(n), do(_fire, app, n, weapon, by), name=counted(n, "stand"))
            for n in QUICK_STANDS
        )
        if last and (last.weapon or last.modifier):  # or else its number would do
            extras.append(row(*again))
        dock = [
            roll_options(app, form),
            grid(quick, 7),
            halves(field, level_with_field(Button("Roll", roll, look="primary")), shares=(5, 2)),
            note(volley_odds(rules, stands, weapon, plus) if stands else ""),
        ]
    screen = Screen(extras, dock, top=[modes(app.nav.go, "Fight", DICE_MODES)], dock_has_field=True)
    invitation = "Who fires?", "Tap how many stands are in range and can see the target."
    return around_tray(
        app, screen, game.latest("fight", "save"), invitation, 372 + height_of(*extras)
    )


def _again(app: App, form: Form, last: FireVolley) -> Button:
    fire = fire_words(app.game.rules(last.by), last.stands, last.weapon, last.modifier)
    fires = joined(": ", last.by.name if last.by.player else "", fire)
    repeat = do(app.sender.send, last, after=do(form.clear))
    return Button(f"{counted(last.stands, 'stand')} again", repeat, fires, share=3)


async def _fire(app: App, stands: int, weapon: str, by: Target) -> None:
    form = app.form("fight")
    app.form("firing").set("stands", str(stands))  # offered repeatable, for the next volley
    await app.sender.send(FireVolley(stands, weapon, modifier(form), by), after=do(form.clear))


def volley_odds(rules: Rules, stands: int, weapon: str, plus: int) -> str:
    dice, needs = volley_dice(rules, stands, weapon), rules.hit_needs(weapon, plus)
    expected = counted(expected_successes(dice, needs), "hit")
    return f"On {needs_words(needs)}: expect {expected}, {percent(chance_of_any(dice, needs))} for at least one."


def weapon_choice(form: Form, rules: Rules) -> tuple[str, Part]:
    """All weapons roll alike until an argument changes one, so only those are offered."""
    odd = [w.name for w in rules.book.weapons if (w.hits_on, w.dice_per_stand) != (6, 1)]
    weapon = form.pick("weapon", odd, "")
    labels = {"": "Other weapons", **{name: name for name in odd}}
    return weapon, one_of(form, "weapon", labels, weapon) if odd else None
