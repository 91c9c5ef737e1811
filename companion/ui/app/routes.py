"""Every route, and the screen that it shows. All of them are public: add, and never take away."""

import re
from dataclasses import dataclass

ROUTES: list["Route"] = []


@dataclass(frozen=True)
class Route:
    """Call it for a path, with an id for each "*". The screen is given the same ids."""

    pattern: str
    screen: str  # "module:function" under `ui/screens`, imported when it is first needed

    def __post_init__(self) -> None:
        ROUTES.append(self)

    def __call__(self, *ids: object) -> str:
        return "/" + self.pattern.replace("*", "%s") % ids

    def ids_in(self, path: str) -> tuple[str, ...] | None:
        found = re.fullmatch(self.pattern.replace("*", "([^/]*)"), path.strip("/"))
        return found.groups() if found else None


DICE = Route("dice", "dice.move:move")
FIGHT = Route("dice/fight", "dice.fight:fight")
SAVE = Route("dice/save", "dice.save:save")
REAL_DICE = Route("real-dice", "dice.real:real_dice")
RANGE = Route("range", "ranges:ranges")
JUDGE = Route("judge", "judge:argument")
UMPIRE = Route("judge/umpire", "judge:umpire")
MORE_METHODS = Route("judge/more", "judge:more_methods")
BATTLE = Route("battle", "battle_tab:battle_tab")
NEW_BATTLE = Route("battle/new", "battle.start:new_battle")
UNIT = Route("battle/unit/*", "battle.unit:unit")
ATTACK = Route("battle/attack", "battle.unit:attack")
PLAYERS = Route("battle/manage", "battle.manage:manage")
PLAYER = Route("battle/player/*", "battle.manage:player")
EDIT_UNIT = Route("battle/edit/*", "battle.edit_unit:edit_unit")
NEW_UNIT = Route("battle/recruit/*", "battle.edit_unit:new_unit")
DETACH = Route("battle/detach/*", "battle.edit_unit:detach")
MEND = Route("battle/losses/*", "battle.edit_unit:mend")
END_BATTLE = Route("battle/end", "battle.ending:end_battle")
CHOOSE_EFFECT = Route("battle/effect/*", "effects.choose:choose")
EFFECT = Route("battle/effect/*/*", "effects.form:effect_form")
RULEBOOK = Route("rules", "rulebook:rulebook")
IN_FORCE = Route("rules/effects", "effects.in_force:in_force")
RULE_HISTORY = Route("rules/history", "effects.in_force:history")
TOPIC = Route("rules/topic/*", "rulebook:topic")
WAR = Route("campaign", "campaign:campaign")
NEW_CAMPAIGN = Route("campaign/new", "campaign:new_campaign")
FORCE = Route("campaign/force/*", "war.force:force")
LOSSES = Route("campaign/losses/*", "war.force:losses")
RECRUITS = Route("campaign/recruits/*", "war.force:recruits")
CORRECT = Route("campaign/correct/*", "war.muster:correct")
RAISE_FORCE = Route("campaign/raise/*", "war.muster:raise_force")
REST = Route("campaign/rest/*", "war.orders:rest")
MARCH = Route("campaign/march/*", "war.orders:march")
LAND = Route("campaign/land/*", "war.orders:land")
GIVE_BATTLE = Route("campaign/fight/*", "war.orders:fight")
LEVY = Route("campaign/levy/*", "war.orders:levy")
PROPOSE = Route("campaign/other/*", "war.orders:other")
VERDICT = Route("campaign/verdict", "war.verdict:verdict")
OTHERS = Route("campaign/others", "war.others:others")
FLOOR = Route("campaign/floor", "war.floor:floor")
RETREAT = Route("campaign/retreat/*", "war.force:retreat")
CLASH = Route("campaign/clash/*", "war.clash:settle")
SECRETS = Route("campaign/secrets", "war.secrets:secrets")
ORDERS = Route("campaign/orders", "war.queue:queue")
JUDGE_ORDER = Route("campaign/orders/*", "war.queue:judge_order")
BULLETIN = Route("campaign/bulletin", "war.bulletins:bulletins")
BRIEFINGS = Route("campaign/briefings", "war.briefings:briefings")
BRIEFING = Route("campaign/briefing/*", "war.briefings:briefing")
NOTES = Route("campaign/notes/*", "war.briefings:notes")
EDIT_MAP = Route("campaign/map", "war.map_editor:edit_map")
CARD_KINDS = Route("campaign/card-kinds", "war.cards:card_kinds")
DEAL_OUT = Route("battle/deal/*", "battle.edit_unit:deal_out")
CARDS = Route("campaign/cards", "war.cards:cards")
POOL = Route("campaign/pool", "war.cards:copies")
PICKING_ORDER = Route("campaign/order", "war.cards:picking_order")
PROVINCES = Route("campaign/provinces", "war.provinces:provinces")
PROVINCE = Route("campaign/province/*", "war.provinces:province")
STORY = Route("campaign/story", "war.story:story")
AIM = Route("campaign/aim/*/*", "war.debrief:aim")
TERMS = Route("campaign/terms", "war.terms:terms")
SPLIT = Route("campaign/split/*", "war.reorganise:split")
AMALGAMATE = Route("campaign/amalgamate/*", "war.reorganise:amalgamate")
SET_UP = Route("campaign/setup", "war.setup:setup")
NATION = Route("campaign/nation/*", "war.setup:nation")
PLACE = Route("campaign/place/*", "war.setup:place")
TRACK = Route("campaign/track/*", "war.situation_forms:track")
FACT = Route("campaign/fact/*", "war.situation_forms:fact")
MARKER = Route("campaign/marker/*", "war.situation_forms:marker")
GAMES = Route("games", "menu.games:games")
RENAME_CURRENT = Route("games/rename", "menu.games:rename")
RENAME = Route("games/rename/*", "menu.games:rename")
BACKUP = Route("backup", "menu.backup:backup")
IMPORT = Route("import", "menu.importing:importing")
FAIRNESS = Route("fairness", "menu.fairness:fairness")
SHARE_RULES = Route("rules/share", "bring.house_rules:share")
LOG = Route("log", "menu.log:log")
MENU = Route("menu", "menu.menu:menu")
HOW_TO_PLAY = Route("how-to-play", "menu.how_to_play:how_to_play")
BIG_SCREEN = Route("big-screen", "big_screen:big_screen")
LIVE_TABLE = Route("live-table", "live.table:live_table")
SEAT_LINK = Route("seat/*", "live.joining:by_link")
ABOUT = Route("about", "menu.about:about")
# These screens have the readers of players' lists, which no launch loads.
PASTE_LIST = Route("battle/new/list", "bring.army_list:paste_a_list")
MY_ARMIES = Route("armies", "bring.my_armies:my_armies")
MY_ARMY = Route("armies/*", "bring.my_armies:my_army")
PASTE_PLACES = Route("campaign/paste-places", "bring.war_lists:paste_places")
PASTE_ARMIES = Route("campaign/paste-armies", "bring.war_lists:paste_armies")
PASTE_ORDERS = Route("campaign/paste-orders", "bring.orders:paste_orders")
MY_ORDERS = Route("campaign/my-orders", "bring.orders:my_orders")

NEW = "new"  # in place of an id, for a form that adds one
HOUSE = "house"  # in place of a won argument's id


# These are about one device's own games, so a live table has none of them.
OWN_GAMES = (GAMES, RENAME, RENAME_CURRENT, BACKUP, IMPORT, NEW_CAMPAIGN, HOW_TO_PLAY)
