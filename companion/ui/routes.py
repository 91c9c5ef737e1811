"""Which screen each route shows. A screen's module is imported when it is first needed."""

from collections.abc import Callable
from importlib import import_module

from companion.ui.app import App
from companion.ui.widgets import Screen

# A "*" is passed to the screen.
ROUTES = {
    "dice": "dice.move:move",
    "dice/fight": "dice.fight:fight",
    "dice/save": "dice.save:save",
    "real-dice": "dice.real:real_dice",
    "range": "ranges:ranges",
    "judge": "judge:argument",
    "judge/umpire": "judge:umpire",
    "battle": "battle.play:play",
    "battle/new": "battle.start:new_battle",
    "battle/unit/*": "battle.unit:unit",
    "battle/attack": "battle.unit:attack",
    "battle/manage": "battle.manage:manage",
    "battle/player/*": "battle.manage:player",
    "battle/edit/*": "battle.edit_unit:edit_unit",
    "battle/recruit/*": "battle.edit_unit:new_unit",
    "battle/detach/*": "battle.edit_unit:detach",
    "battle/end": "battle.ending:end_battle",
    "battle/effect/*": "effects.choose:choose",
    "battle/effect/*/*": "effects.form:effect_form",
    "rules": "rulebook:rulebook",
    "rules/effects": "effects.in_force:in_force",
    "rules/history": "effects.in_force:history",
    "rules/topic/*": "rulebook:topic",
    "campaign": "campaign:campaign",
    "campaign/new": "campaign:new_campaign",
    "campaign/force/*": "war.force:force",
    "campaign/losses/*": "war.force:losses",
    "campaign/recruits/*": "war.force:recruits",
    "campaign/correct/*": "war.muster:correct",
    "campaign/raise/*": "war.muster:raise_force",
    "campaign/rest/*": "war.orders:rest",
    "campaign/march/*": "war.orders:march",
    "campaign/land/*": "war.orders:land",
    "campaign/fight/*": "war.orders:fight",
    "campaign/levy/*": "war.orders:levy",
    "campaign/other/*": "war.orders:other",
    "campaign/retreat/*": "war.force:retreat",
    "campaign/clash/*": "war.clash:settle",
    "campaign/cards": "war.cards:cards",
    "campaign/pool": "war.cards:copies",
    "campaign/order": "war.cards:picking_order",
    "campaign/provinces": "war.provinces:provinces",
    "campaign/province/*": "war.provinces:province",
    "campaign/story": "war.story:story",
    "campaign/terms": "war.terms:terms",
    "campaign/split/*": "war.reorganise:split",
    "campaign/amalgamate/*": "war.reorganise:amalgamate",
    "campaign/setup": "war.setup:setup",
    "campaign/nation/*": "war.setup:nation",
    "campaign/place/*": "war.setup:place",
    "games": "menu.games:games",
    "games/rename": "menu.games:rename",
    "games/rename/*": "menu.games:rename",
    "backup": "menu.backup:backup",
    "import": "menu.importing:importing",
    "fairness": "menu.fairness:fairness",
    "rules/share": "effects.share:share",
    "log": "menu.log:log",
    "menu": "menu.menu:menu",
    "about": "menu.about:about",
}


def screen_function(target: str) -> Callable[..., Screen]:
    module, _, name = target.partition(":")
    function: Callable[..., Screen] = getattr(import_module(f"companion.ui.screens.{module}"), name)
    return function


def screen_at(app: App) -> Screen | None:
    parts = app.trail.parts
    for pattern, target in ROUTES.items():
        wanted = pattern.split("/")
        if len(wanted) == len(parts) and all(
            w in ("*", p) for w, p in zip(wanted, parts, strict=True)
        ):
            return screen_function(target)(
                app, *(p for w, p in zip(wanted, parts, strict=True) if w == "*")
            )
    return None
