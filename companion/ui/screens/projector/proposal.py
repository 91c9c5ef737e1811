"""A proposal while it has the floor, and once it has been judged."""

from collections.abc import Collection

import flet as ft

from companion.games.state.argued import Reason, Reasoning
from companion.games.state.floor import Debate
from companion.games.state.ids import find
from companion.games.state.war import Deed, War
from companion.games.war.follow_ups import AccountGiven
from companion.games.war.proposals import Proposed
from companion.games.war.situation.facts import FactSet
from companion.rules.amendments import Rules
from companion.rules.methods import PROS_AND_CONS, hurdle_for
from companion.ui.app.goings_on import verdict_lines
from companion.ui.kit.buttons import stack
from companion.ui.kit.placards import Pile, Placard, lettering, piles
from companion.ui.kit.symbols import die
from companion.ui.kit.theme import CHALK, SLAB, SYMBOLS, TRAY
from companion.ui.kit.tray import Landed
from companion.ui.screens.projector.board import Scene, ink_of
from companion.words.floor import speaker, standing_words, voters_words
from companion.words.grammar import agreeing, joined, percent, sentence
from companion.words.log.cases import aim_words
from companion.words.log.lines import deed_lines
from companion.words.orders import order_words
from companion.words.results import ruling_words

MOST_A_SIDE = 10


def _aim(words: Reasoning) -> str:
    return aim_words(words.action, words.result) if words.action else ""


def what_was_proposed(proposed: Proposed) -> str:
    return _aim(proposed.words) or proposed.summary


def debate_scene(war: War, debate: Debate, rules: Rules, seated: Collection[str]) -> Scene:
    order = find(war.orders, debate.id, "order").order

    def placard(reason: Reason) -> Placard:
        weight = ("\N{MINUS SIGN}1" if reason.against else "+1") if reason.strong else ""
        who = speaker(war, reason.by) if reason.by else "Umpire"
        return Placard(joined(" ", weight, who), reason.text, ink_of(war, reason.by), reason.strong)

    def side(title: str, *, against: bool) -> Pile:
        newest_first = (r for r in reversed(debate.reasons) if r.against == against)
        return Pile(title, [placard(reason) for reason in newest_first])

    sides = [side("For", against=False), side("Against", against=True)]
    finding = debate.finding if debate.method == PROS_AND_CONS else None
    hurdle = hurdle_for(finding, rules) if finding else False
    return Scene(
        agreeing(war.nation(order.nation).name, "propose"),
        (order.kind == "other" and _aim(order.words)) or order_words(war, order),
        lambda width, height: piles(sides, width, height, MOST_A_SIDE),
        joined(". ", standing_words(debate, rules), voters_words(war, seated)),
        "" if isinstance(hurdle, bool) else percent(hurdle.chance),
        ink_of(war, order.nation),
    )


def verdict_scene(war: War, proposed: Proposed, landed: Landed, foot: str) -> Scene:
    ink, chance = ink_of(war, proposed.nation), proposed.assessment.chance
    came_of_it = [each for each in war.deeds if each.of == proposed.id]
    changes = changes_in(came_of_it, ink)
    odds = "" if chance is None else f"The chance was {percent(chance)}"
    faces = " ".join(die(face) for handful in landed.handfuls for face in handful.faces)
    rolled = ", ".join(str(face) for handful in landed.handfuls for face in handful.faces)

    def body(width: float, height: float) -> ft.Control:
        dice = lettering(faces, 110, 1, CHALK, SYMBOLS)
        said = [
            lettering(landed.headline, 30, 3, CHALK, SLAB),
            ft.Semantics(content=dice, label=f"Rolled {rolled}", exclude_semantics=True)
            if faces
            else None,
            lettering(joined("\n", landed.caption, odds), 18, 6, CHALK),
            lettering(remark, 18, 3, CHALK) if (remark := ruling_words(proposed.ruling)) else None,
        ]
        tray = ft.Container(
            stack(said, 10, alignment=ft.MainAxisAlignment.CENTER),
            width=width * 0.42,
            height=height,
            padding=ft.Padding(20, 8, 20, 8),
            bgcolor=TRAY,
            border_radius=10,
        )
        changed = Pile("What changed" if changes else "Nothing has changed", changes)
        return ft.Row([tray, piles([changed], width * 0.58 - 12, height)], spacing=12)

    label = f"{war.nation(proposed.nation).name} proposed"
    return Scene(label, what_was_proposed(proposed), body, foot, ink=ink)


def changes_in(deeds: list[Deed], ink: str) -> list[Placard]:
    def placard(deed: Deed) -> Placard:
        match deed.event:
            case FactSet(fact, None) if not fact.ended_in:
                return Placard("Now true", sentence(fact.text), ink)
            case AccountGiven(account):
                return Placard("", sentence(account), ink, stands_out=True)
        return Placard("", " ".join(verdict_lines([deed])), ink)

    return [placard(deed) for deed in deeds if any(deed_lines([deed]))]
