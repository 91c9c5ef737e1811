"""Why a command was refused, in words."""

from collections.abc import Callable
from string import Formatter
from typing import Any

from companion.games.refusals import IllegalError, ImpossibleError, Refusal, Why
from companion.words.effects import change_words, when
from companion.words.grammar import counted, listed, men_counted, owned, the

SENTENCES = {
    # Commands that arrive late
    Why.BATTLE_IS_OVER: "That was meant for battle {number}, which is no longer being fought.",
    Why.TURN_HAS_CHANGED: "That was meant for another turn. It is now {turn:when}.",
    Why.GO_HAS_PASSED: "Play has moved on to {player}.",
    Why.ALREADY_GRADED: "That has been graded since, or is no longer waiting.",
    Why.VOLLEY_HAS_CHANGED: "The hits have changed since those saves were graded. Look again.",
    Why.MOVE_HAS_ENDED: "That was meant for move {meant}, and the campaign is in move {move}.",
    Why.ALREADY_ADDED: "That has been added already.",
    Why.AS_WRITTEN: "{sentence}",
    # Any game
    Why.ONLY_WATCHING: "You are watching. Take a seat to play.",
    Why.NOT_YOUR_SEAT: "That is for {seats:or} to do.",
    Why.UMPIRE_ALLOWS: "Only the umpire can allow that anyway.",
    Why.NOT_YOUR_UNDO: "You can undo only your own action, and only until someone else acts.",
    Why.PLAY_WENT_ON: "Someone else has acted since. Look again.",
    Why.TABLE_CLOSED: "This table is closed. Keep a copy to play on.",
    Why.SEAT_TAKEN: "That seat is not free.",
    Why.LINK_SPENT: "That link has been used, or has lapsed. Ask for a new one.",
    Why.AT_A_TABLE: "A live table has one game. Your own are in the app.",
    Why.SECRETS_STAY: "The game holds other players' secrets. Anyone can keep a copy once the umpire closes the table.",
    Why.WAR_NEEDS_UMPIRE: "A war needs its umpire. Hand the seat over instead.",
    Why.APPEAL_LAPSED: "That request has lapsed.",
    Why.TOO_MANY_REASONS: "An argument has three reasons at most.",
    Why.NOT_IN_GAME: "That {what} is not in this game.",
    Why.NOT_A_WAR: "This game is not a war.",
    Why.NO_BATTLE: "No battle is being fought.",
    Why.NAME_TAKEN: "There is already {what} called {name}.",
    Why.WAR_WITHOUT_NATIONS: "A war, and only a war, opens with its nations.",
    Why.QUICK_PLAY_NAME: "Quick play keeps its name.",
    Why.TOO_FEW_HITS: "The volley has only {hits:#hit} left to save.",
    # Battles
    Why.EMPTY_ROSTER: "There are no units for {name}.",
    Why.UNIT_HAS_MOVED: "A move has already been rolled for {unit} this turn.",
    Why.UNIT_HAS_FOUGHT: "Every stand of {unit} has already fought this turn.",
    Why.SOME_HAVE_FOUGHT: "{unit} can fight with only {stands:#more stand} this turn.",
    Why.ALL_HAVE_MOVED: "This turn there is no unit left to move for {player}.",
    Why.NO_MORALE_TEST: "No morale test is waiting for that.",
    Why.LOSES_TOO_MANY: "{unit} cannot lose more than {stands:#stand}.",
    Why.ACTIVE_HAS_LEFT: "The active player has left.",
    Why.UNITS_SHARE_ID: "Two units share one id.",
    Why.SETTLE_FIRST: "Settle the {what} of {name} first.",
    Why.NOT_UNCLAIMED: "That argument is not waiting for an effect.",
    Why.PLAYER_HAS_LEFT: "{player} left the game.",
    Why.NO_ARGUMENT_LEFT: "There is no argument left for {player}.",
    Why.NO_ARGUMENT_WAITING: "No argument is waiting for its grade.",
    Why.HAS_NOT_ARGUED: "{player} made no argument this turn.",
    Why.NO_SUCH_STANDS: "There are no {kind} stands in {unit}.",
    Why.PICK_A_UNIT: "Pick one of the units of {player}: the stands are in those.",
    Why.NO_STANDS_LEFT: "There are no stands left for {name}.",
    Why.NOT_BEGUN: "The battle has not begun.",
    Why.ANOTHERS_GO: "Play is with {player}.",
    Why.TICKED_OFF: "Already ticked off for this turn: {unit}.",
    Why.ATTACKS_ITSELF: "{name} cannot be both attacker and target.",
    Why.TOO_FEW_STANDS: "{unit} can fight with only {stands:#stand}.",
    Why.SAME_SIDE: "That is an attack on {name}, on the same side.",
    Why.MORE_SAVES_THAN_HITS: "There are more saves than hits.",
    Why.STILL_FOUGHT: "Battle {number}{place:at} is still being fought. End it first.",
    Why.BATTLE_NEEDS_GAME: "A battle needs a game of its own.",
    Why.NEEDS_TWO_SIDES: "A battle needs two sides.",
    Why.NOT_LINKED: "Only a run of linked battles has a next battle.",
    Why.BATTLES_OUT_OF_ORDER: "The battles are out of order.",
    Why.NO_SUCH_SIDE: "There is no side called {side}.",
    Why.UNSETTLED_AT_END: "Saves or an argument are still to be settled, and would be dropped.",
    Why.UNCLAIMED_AT_END: "No effect is chosen for the argument won by {players:and}, so it would lapse.",
    Why.TOO_MANY_PLAYERS: "A battle has {most} players at most.",
    Why.NEEDS_TWO_PLAYERS: "A battle needs two players. Add one first, or end the battle.",
    Why.TOO_MANY_UNITS: "A battle has {most} units at most.",
    Why.MUST_KEEP_A_STAND: "{unit} must keep at least one stand, out of {stands}.",
    Why.LOSSES_OFF_RECORD: "Removing {unit} also takes that unit's losses off the record.",
    Why.ORDER_INCOMPLETE: "The order must name every player once.",
    # Wars
    Why.TOO_MANY_PLACES: "A map has {most} places at most.",
    Why.TOO_MANY_FORCES: "A war has {most} armies and navies at most.",
    Why.TOO_MANY_NATIONS: "A campaign has {most} {word}s at most.",
    Why.TOO_MANY_CARDS: "The pool has {most} kinds of card at most.",
    Why.TOO_MANY_ORDERS: "A move has {most} written orders at most.",
    Why.MAP_IS_DRAWN: "This campaign's map is drawn, so its places stay where they are.",
    Why.WHOSE_ARMY: "Say whose army is in {place}: nobody holds that place.",
    Why.NO_SUCH_PLACE: "There is no place called {place}.",
    Why.ONLY_SECRETS_ARE_HELD: "Only a secret proposal can be held.",
    Why.ORDER_JUDGED: "That order has been judged or withdrawn.",
    Why.ORDERS_UNJUDGED: "{orders:#written order} would lapse unjudged.",
    Why.OTHERS_UNPLAYED: "The app has yet to play this move for {nations:and}.",
    Why.NEEDS_TWO_CAMPS: "To be settled quickly, a battle needs just two sides.",
    Why.ALREADY_ROLLED: "The dice for that battle have been rolled. Apply its losses, or undo the roll.",
    Why.FORCES_SHARE_ID: "Two armies or navies share one id.",
    Why.WRONG_ELEMENT: "An army stands on land, and a navy at sea.",
    Why.PICK_HAS_PASSED: "The turn to pick has passed: {nation} must pick before {later}.",
    Why.STILL_PICKING: "{earlier} must pick before {nation}, and then tap Done picking.",
    Why.END_BATTLE_FIRST: "A live table has one battle at a time. End this one first.",
    Why.PICKS_EARLIER: "{earlier} must pick before {nation}.",
    Why.HAND_IS_FULL: "{nation} may pick {most:#card} this move.",
    Why.NONE_IN_POOL: "No {card} card is left in the pool.",
    Why.NOT_IN_HAND: "There is no {cards:or} card in hand for {nation}.",
    Why.MORE_IN_HANDS: "More {card} cards than that are in hands.",
    Why.CLASH_SETTLED: "That battle has been settled.",
    Why.NEEDS_TWO_NATIONS: "A battle needs armies of two {word}s.",
    Why.NOT_ENEMIES: "Those armies are not enemies.",
    Why.FIGHT_APART: "Armies must be in one place to fight.",
    Why.ALREADY_AT_TABLE: "That battle has already gone to the table.",
    Why.STILL_AT_TABLE: "It is still being fought on the table. End that battle first.",
    Why.LOSSES_OF_OTHERS: "Only the armies in a battle take its losses.",
    Why.SEA_UNHELD: "Nobody holds a sea.",
    Why.ALREADY_THERE: "{force:title} cannot go to {place}, being there already.",
    Why.NEUTRAL_PLACE: "The land of {place} is neutral.",
    Why.NO_WAY: "There is no way to {to} from {start}.",
    Why.STRAIT_CLOSED: "{force:title} cannot pass {straits:the}.",
    Why.TOO_FAR: "It is {steps} provinces to {place}, and a {pace} goes {reach}.",
    Why.THROUGH_NEUTRAL: "The way to {place} is through neutral land.",
    Why.NO_COAST: "There is no coast in {places:or}.",
    Why.NO_NAVY: "No friendly navy is in a sea that touches both {start} and {to}.",
    Why.RETREAT_TOO_FAR: "A retreat is to a neighbouring province, so not to {place}.",
    Why.HALTED: "{force:title} may not march while halted. Two rests, a split or an amalgamation will end that.",
    Why.HALTED_ATTACKS: "{force:title} may only defend while halted.",
    Why.MARCHES_LATER: "{force:title} may not march before move {move}.",
    Why.HAS_MARCHED: "{force:title} already marched: one march a move.",
    Why.ADD_A_MOVE: "The campaign is over. Add a move to play on.",
    Why.CLASH_UNSETTLED: "The {kind} in {place} is not settled.",
    Why.CAPTURE_UNDECIDED: "The capture of {place} is undecided, and would lapse.",
    Why.TOO_MANY_MOVES: "A campaign has {most} moves at most.",
    Why.ORDER_FIXED: "The picking order is fixed in move 1.",
    Why.ABOVE_EVERY_CLASS: "No class holds more than {men:men}. Split {force:title} first.",
    Why.TOO_MANY_STANDS_AT_SCALE: "{force:title} would have over {most} stands. Raise Men per stand in Options.",
    Why.SPLIT_NEEDS_TWO: "A split makes two armies or more.",
    Why.ALREADY_IN_MOVE: "The campaign is already in move {move}.",
    Why.SETTLE_CLASH_FIRST: "{force:title} must finish a battle first. Settle that.",
    Why.IN_A_BATTLE: "{force:title} must finish a battle first.",
    Why.WAR_IS_OVER: "The campaign is over.",
    Why.LACKS_NEEDED_CARD: "There is no {cards:or} in hand for {nation}.",
    Why.HAND_TOO_SMALL: "{nation} cannot lay an action and a result: there are too few cards in hand.",
    Why.POOL_TOO_SMALL: "The pool does not hold that many of {cards:and}.",
    Why.NEEDS_ACTION_AND_RESULT: "A proposal needs an action card and a result card.",
    Why.WRONG_CARD: "The action or result must be {cards:or}.",
    Why.MISSING_REASONS: "A missing reason is faulty, and this lacks {missing:#reason}.",
    Why.HAS_FORCES: "The forces of {nation} must be disbanded first.",
    Why.IN_THE_STORY: "This war's story names {nation}. Make that {word} neutral instead.",
    Why.LAND_STAYS_LAND: "Land cannot become sea, nor sea land.",
    Why.ON_THE_MAP: "{place} must stay, being drawn on the map.",
    Why.OCCUPIED: "There are forces in {place}. Move them first.",
    Why.TOO_FEW_MEN: "{force:title} can lose only {men:men}.",
    Why.RECRUITS_UNEVEN: "The recruits do not add up.",
    Why.REST_AFTER_LOSS: "An army cannot rest in the move of its loss.",
    Why.ONE_REST: "An army takes one rest a move.",
    Why.NO_ARMY: "There is no army to reorganise.",
    Why.ONE_NATION: "Only one {word}'s armies can amalgamate.",
    Why.AMALGAMATE_APART: "Armies must be in one place to amalgamate.",
    Why.SPLIT_NEEDS_FULL_ARMY: "A split must give two armies or more, one of them at full strength.",
    Why.MEN_UNEVEN: "Reorganising cannot gain or lose men.",
    # The situation
    Why.TOO_MANY_OF: "A campaign has {most:number} {what}s at most.",
    Why.FACT_NEEDS_WORDS: "Write what is true.",
    Why.IN_THE_SITUATION: "A track, a fact or a marker names {name}. Change that first.",
    Why.TOO_MANY_ON_A_SIDE: "A proposal has {most} reasons for it at most, and as many against.",
    Why.TOO_MANY_CONSEQUENCES: "A proposal has {most} consequences at most. Add more after the verdict.",
    Why.NO_RIVALS: "No rival proposals are waiting to be settled.",
    Why.RIVALS_UNSETTLED: "Rival proposals are still to be settled, and would lapse.",
    Why.ONE_PROPOSAL: "That would be a second proposal for {nation} this move.",
    # The floor
    Why.FLOOR_HAS_PASSED: "That came too late: the proposal no longer has the floor.",
    Why.REASON_NEEDS_WORDS: "Type the reason first.",
    Why.REASON_GIVEN: "That reason has been given already.",
    Why.REASON_STRUCK: "The umpire has struck that reason out.",
    Why.TOO_MANY_STRUCK: "A debate has {most} reasons struck out at most.",
    Why.NO_VOTE: "The proposal is not being put to a vote.",
    Why.TEAM_HAS_VOTED: "Another phone in your seat has just voted {level}. To change the seat's one vote, tap again.",
    # Effects
    Why.UNITS_DO_NOT_ARGUE: "This does nothing for {unit}: it is the player who argues.",
    Why.OTHER_WEAPON: "This does nothing for {unit}: the weapon is {weapon}.",
    Why.OTHER_TROOP: "This does nothing for {unit}: the troop type is {troop}.",
    Why.OUTSIDE_A_BATTLE: "Outside a battle, a rule is for everyone and for good.",
    Why.TOO_MANY_EFFECTS: "A game has {most} effects in force at most. Repeal one.",
    Why.LEFT_THE_TABLE: "{unit} left the table.",
    Why.STRANDED: "{unit} would need a new troop type or weapon before acting.",
    Why.OUT_OF_THE_RULES: "{unit} cannot act: the rules no longer have {gone:or}. Edit the unit.",
    Why.ONE_BATTLE_RULES: (
        "No battle is being fought here, so what is for one battle is"
        " left out: {changes:changes}. Start the battle first to adopt it all."
    ),
}
# What may follow a fact's name and a colon. So may "#stand", for a number of stands.
_FORMS: dict[str, Callable[[Any], str]] = {
    "": str,
    "title": lambda names: owned(*names),
    "the": lambda names: listed(map(the, names)),
    "and": listed,
    "or": lambda words: listed(words, "or"),
    "men": men_counted,
    "number": "{:,}".format,
    "when": when,
    "at": lambda place: place and f" at {place}",
    "changes": lambda changes: listed(f"“{change_words(change)}”" for change in changes),
}


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("#"):
            return counted(value, format_spec[1:])
        return _FORMS[format_spec](value)


def refusal_words(*refusals: Refusal) -> str:
    usual = {"word": "nation"}  # an objection is stored, and an old one has no word for a player
    return " ".join(_Filler().format(SENTENCES[r.why], **{**usual, **r.facts}) for r in refusals)


def explained(error: Exception) -> str:
    """For a player. The readers in `rules/` word their own errors, which are public."""
    if isinstance(error, IllegalError):
        return refusal_words(*error.objections)
    return refusal_words(error.refusal) if isinstance(error, ImpossibleError) else str(error)
