"""A war's options, length and date, and which sides are friends."""

from itertools import combinations

from companion.games.core.flow import Command
from companion.games.state.war import MOST_MOVES, WarOptions
from companion.games.war.holdings import SetFriends
from companion.games.war.moves import EndMove, SetTerms
from companion.rules.armies import LARGE
from companion.rules.reading import read_count, read_date, read_men
from companion.rules.rulebook import MOST_STANDS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.fields import count_field, text_field
from companion.ui.kit.widgets import Screen, heading, note


def terms(app: App) -> Screen:
    war, form = app.game.the_war, app.form().editing()
    consecutive = form.get("consecutive", war.options.consecutive_rests)
    remnant = form.get("remnant", war.options.remnant_rests)

    def make() -> Command:
        scale = form.read("scale", lambda typed: read_men(typed, LARGE, LARGE // MOST_STANDS))
        moves = form.read("moves", lambda typed: read_count(typed, "Moves", MOST_MOVES, 0))
        return SetTerms(
            WarOptions(consecutive, remnant, scale), moves, form.read("starts", read_date)
        )

    pairs = list(combinations(sorted({nation.side for nation in war.at_war}), 2))
    friends = (
        chip(
            f"{a} and {b} are friends",
            (a, b) in war.friendly_sides,
            do(app.sender.send, SetFriends((a, b), (a, b) not in war.friendly_sides)),
        )
        for a, b in pairs
    )
    return Screen(
        [
            chips(
                chip(
                    "Rests must be consecutive",
                    consecutive,
                    do(form.set, "consecutive", not consecutive),
                )
            ),
            chips(chip("A remnant must rest", remnant, do(form.set, "remnant", not remnant))),
            text_field(
                form, "scale", "Men per stand", f"{war.options.men_per_stand:,}", keyboard="measure"
            ),
            count_field(form, "moves", "Moves", war.moves, MOST_MOVES, 0)[0],
            note("With 0 moves the war has no set end."),
            text_field(
                form, "starts", "Start date", war.starts, hint="1912-10-08", keyboard="measure"
            ),
            heading("The umpire's word"),
            chips(*friends),
            None
            if war.over
            else row(
                Button(
                    "End this move and the war now",
                    do(app.sender.send, EndMove(war.move, last=True), routes.WAR()),
                )
            ),
        ],
        [row(Button("Save", do(app.sender.submit, make), look="primary"))],
        title="Options",
    )
