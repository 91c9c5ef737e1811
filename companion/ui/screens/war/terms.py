"""The terms of a campaign: its moves, its judging, its armies, its briefings and who are friends."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations

from companion.games.core.flow import Command
from companion.games.state.war import MOST_MOVES, War, WarOptions
from companion.games.war.holdings import SetFriends
from companion.games.war.moves import EndMove
from companion.games.war.terms import LONGEST_MOVE, MOST_RESTS, SetTerms
from companion.rules.armies import LARGE, suggested_scale
from companion.rules.methods import METHODS
from companion.rules.reading import read_count, read_date, read_men, read_paragraphs
from companion.scenarios.files import usual_cards
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.choices import chip, chips, one_of, option
from companion.ui.kit.fields import count_field, counted_to, counter, text_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, Screen, caption, heading, note
from companion.words.war import player_word

UNITS = {unit: f"{unit.capitalize()}s" for unit in ("day", "week", "month", "year")}
PLAYERS = {word: word.capitalize() for word in ("nation", "faction", "actor")}


def terms(app: App) -> Screen:
    war, form = app.game.the_war, app.form().editing()
    old = war.options
    unit, word = form.get("unit", old.move_unit), form.get("word", old.player_word)
    method = form.pick("method", list(METHODS), old.method)
    has_cards = form.get("cards", bool(war.cards))
    armies, with_armies = _armies(war, form)

    def make() -> Command:
        options = replace(
            with_armies(),
            move_length=form.read(
                "length", partial(read_count, what="Length of a move", most=LONGEST_MOVE)
            ),
            move_unit=unit,
            player_word=word,
            method=method,
            one_proposal=form.shown("one proposal", old.one_proposal),
        )
        cards = tuple(usual_cards().items()) if has_cards else ()
        return SetTerms(
            options,
            form.read("moves", partial(read_count, what="Moves", most=MOST_MOVES, least=0)),
            form.read("starts", read_date),
            form.read("background", read_paragraphs),
            tuple((n.id, form.read(f"briefing {n.id}", read_paragraphs)) for n in war.nations),
            None if has_cards == bool(war.cards) else cards,
        )

    briefings = (
        text_field(form, f"briefing {n.id}", f"Briefing for {n.name}", n.briefing, keyboard="lines")
        for n in war.nations
    )
    return Screen(
        [
            count_field(form, "moves", "Moves", war.moves, MOST_MOVES, 0)[0],
            note("With 0 moves there is no set end."),
            count_field(form, "length", "Length of a move", old.move_length, LONGEST_MOVE)[0],
            one_of(form, "unit", UNITS, unit),
            text_field(
                form, "starts", "Start date", war.starts, hint="1912-10-08", keyboard="measure"
            ),
            heading("Proposals"),
            caption("Usually judged by"),
            one_of(form, "method", {key: each.title for key, each in METHODS.items()}, method),
            caption("Made by each"),
            one_of(form, "word", PLAYERS, word),
            chips(
                option(form, "one proposal", "One proposal a move", old.one_proposal),
                option(form, "cards", "Play with cards", bool(war.cards)),
            ),
            *armies,
            heading("Briefings"),
            note(
                f"The background is for all. A briefing is for one {player_word(war)} and the umpire."
            ),
            text_field(form, "background", "Background", war.background, keyboard="lines"),
            *briefings,
            *_by_word(app, war),
        ],
        [row(Button("Save", do(app.sender.submit, make), look="primary"))],
        title="Options",
    )


def _armies(war: War, form: Form) -> tuple[list[Part], Callable[[], WarOptions]]:
    """Its parts, and what reads the options as they set them. With no map there are no armies."""
    old = war.options
    if not war.places:
        return [], lambda: old
    chosen = replace(
        old,
        army_classes=form.get("classes", old.army_classes),
        halting=form.get("halting", old.halting),
        rests_needed=counted_to(form, "rests", old.rests_needed, 1, MOST_RESTS),
        consecutive_rests=form.get("consecutive", old.consecutive_rests),
        remnant_rests=form.get("remnant", old.remnant_rests),
    )
    resting = chips(
        counter(form, "rests", "Rests needed", old.rests_needed, 1, MOST_RESTS),
        option(form, "consecutive", "Rests must be consecutive", old.consecutive_rests),
        option(form, "remnant", "A remnant must rest", old.remnant_rests)
        if chosen.army_classes
        else None,
    )
    men = [army.men for army in war.armies]
    suits = f" For these armies that is about {suggested_scale(men):,}." if men else ""
    scale = f"{old.men_per_stand:,}" if old.men_per_stand else ""
    parts = [
        heading("Armies"),
        chips(
            option(form, "classes", "Cordery's three classes", old.army_classes),
            option(form, "halting", "Losses halt an army", old.halting),
        ),
        resting if chosen.halting else None,
        text_field(form, "scale", "Men per stand", scale, keyboard="measure"),
        note(f"Left empty, it suits the armies in each battle.{suits}"),
    ]
    return parts, lambda: replace(chosen, men_per_stand=form.read("scale", _scale))


def _scale(typed: str) -> int:
    return read_men(typed, LARGE) if typed.strip() else 0


def _by_word(app: App, war: War) -> list[Part]:
    """Friendship between sides matters only to armies."""
    sides = sorted({nation.side for nation in war.at_war}) if war.places else []
    friends = (
        chip(
            f"{a} and {b} are friends",
            (a, b) in war.friendly_sides,
            do(app.sender.send, SetFriends((a, b), (a, b) not in war.friendly_sides)),
        )
        for a, b in combinations(sides, 2)
    )
    end = do(app.sender.send, EndMove(war.move, last=True), routes.WAR())
    label = f"End this move and the {'war' if war.places else 'game'} now"
    return [
        heading("The umpire's word"),
        chips(*friends),
        None if war.over else row(Button(label, end)),
    ]
