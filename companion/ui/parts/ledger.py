"""Strength between battles: a war's armies in men, and linked battles' units in stands."""

from companion.games.state.forces import Army, Force, Nation
from companion.games.state.game import Game
from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.establishment import full_strength, has_class
from companion.reports.army_changes import ArmyChanges, army_changes
from companion.rules.armies import LARGE
from companion.ui.kit.actions import Action
from companion.ui.kit.buttons import Button
from companion.ui.kit.lists import Bar, Blocks, LedgerLine, band, ledger_line, panel
from companion.ui.kit.symbols import Symbol, troop_symbol
from companion.ui.kit.view import current_view
from companion.ui.kit.widgets import Part
from companion.words.grammar import counted, headed, joined, sentences
from companion.words.inks import ink, player_inks
from companion.words.war import readiness, status, title


def _change(now: int, before: int) -> str:
    return f"{now - before:+,}".replace("-", "\N{MINUS SIGN}") if now != before else ""


def force_line(
    war: War,
    force: Force,
    action: Action | None,
    *beside: Button,
    titled: bool = False,
    changes: ArmyChanges | None = None,
    zoom: float = 1,
) -> Part:
    name = title(war, force) if titled else force.name
    colour, ready = (
        ink(war.nation(force.nation).ink, dark=current_view().dark),
        readiness(war, force),
    )
    where = war.place(force.place).name + (", contested" if war.is_contested(force.place) else "")
    tags = (ready,) if ready and not ready.startswith("Free") else ()
    spoken = f"{title(war, force)}, {where}. {status(war, force)}"
    spoken = f"All orders for {spoken}" if titled else spoken
    if not isinstance(force, Army):
        return ledger_line(
            LedgerLine(name, None, "", colour, Symbol.ANCHOR, where, tags),
            spoken,
            action,
            *beside,
            zoom=zoom,
        )
    change = (changes or army_changes(war)).of(force.id)
    widest = (
        max(full_strength(war, army) for army in (force, *war.armies))
        if not has_class(war, force)
        else LARGE
    )
    bar = Bar(force.men / widest, full_strength(war, force) / widest)
    entry = LedgerLine(name, bar, f"{force.men:,}", colour, "", where, tags, "\n".join(change))
    spoken = joined(" ", spoken, headed({"Change": ", ".join(change)}))
    return ledger_line(entry, spoken, action, *beside, zoom=zoom)


def gone_lines(war: War, nation: Nation, changes: ArmyChanges) -> list[Part]:
    """An army keeps a line for as long as its last change would be shown."""

    def line(army: Army, fate: str) -> Part:
        change = changes.of(army.id)
        entry = LedgerLine(
            army.name, None, "0", "", where=fate, under="\n".join(change), spent=True
        )
        spoken = sentences(title(war, army), fate, headed({"Change": ", ".join(change)}))
        return ledger_line(entry, spoken, None)

    return [line(army, fate) for army, fate in changes.gone if army.nation == nation.id]


def nation_band(war: War, nation: Nation, zoom: float = 1) -> Part:
    men = sum(army.men for army in war.armies if army.nation == nation.id)
    acting = "acted" if nation.id in war.acted else "yet to act"
    about = joined(
        " · ",
        f"{men:,}" if war.armies else "",
        "" if war.over else acting if nation.side else "neutral",
    )
    return band(nation.name, about, ink(nation.ink, dark=current_view().dark), zoom)


def nations_in_ledger(war: War) -> list[Nation]:
    return [nation for nation in war.nations if nation.side or war.forces_of(nation.id)]


def stands_ledger(game: Game) -> list[Part]:
    """The latest battle's units, with the stands that each had at first and after each battle."""
    last, dark = game.battles[-1], current_view().dark
    inks, panels = player_inks(game, last), list[Part]()
    for player in last.players:
        colour, lines = ink(inks[player.id], dark=dark), []
        for unit in last.units_of(player.id):
            then = [(b.number, u) for b in game.battles if (u := look_up(b.units, unit.id))]
            left, first = unit.stands - unit.lost, max(then[0][1].stands, unit.stands)
            course = " · ".join(
                f"Battle {n}: {u.stands} to {u.stands - u.lost}" for n, u in then[-3:]
            )
            entry = LedgerLine(
                unit.name,
                Blocks(left, first),
                str(left),
                colour,
                troop_symbol(unit.troop),
                course,
                under=_change(left, unit.stands),
            )
            lines.append(
                ledger_line(
                    entry, f"{last.unit_name(unit.id)}, {counted(left, 'stand')}. {course}", None
                )
            )
        if lines:
            left = sum(unit.stands - unit.lost for unit in last.units_of(player.id))
            panels.append(panel(band(player.name, counted(left, "stand"), colour), *lines))
    return panels
