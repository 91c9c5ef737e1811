"""The two ways for a game to say no, as facts. `words/refusals.py` has their sentences."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from companion.rules.changes import Change
from companion.rules.errors import NonsenseError

Fact = str | int | tuple[str, ...] | tuple[Change, ...]


class Why(StrEnum):
    """One that is allowed anyway is stored by its name, with the names of its facts."""

    # Commands that arrive late
    BATTLE_IS_OVER = auto()
    TURN_HAS_CHANGED = auto()
    GO_HAS_PASSED = auto()
    ALREADY_GRADED = auto()
    VOLLEY_HAS_CHANGED = auto()
    MOVE_HAS_ENDED = auto()
    ALREADY_ADDED = auto()
    AS_WRITTEN = auto()

    # Any game
    ONLY_WATCHING = auto()
    NOT_YOUR_SEAT = auto()
    UMPIRE_ALLOWS = auto()
    NOT_YOUR_UNDO = auto()
    PLAY_WENT_ON = auto()
    TABLE_CLOSED = auto()
    SEAT_TAKEN = auto()
    LINK_SPENT = auto()
    AT_A_TABLE = auto()
    SECRETS_STAY = auto()
    WAR_NEEDS_UMPIRE = auto()
    NO_UMPIRE = auto()
    ANOTHER_ALLOWS = auto()
    STILL_ORDERING = auto()
    SEAT_HAS_A_PLAYER = auto()
    JUDGE_THEM_FIRST = auto()
    APPEAL_LAPSED = auto()
    TOO_MANY_REASONS = auto()
    NOT_IN_GAME = auto()
    NOT_A_WAR = auto()
    NO_BATTLE = auto()
    NAME_TAKEN = auto()
    WAR_WITHOUT_NATIONS = auto()
    QUICK_PLAY_NAME = auto()
    TOO_FEW_HITS = auto()

    # Battles
    EMPTY_ROSTER = auto()
    UNIT_HAS_MOVED = auto()
    UNIT_HAS_FOUGHT = auto()
    SOME_HAVE_FOUGHT = auto()
    ALL_HAVE_MOVED = auto()
    NO_MORALE_TEST = auto()
    LOSES_TOO_MANY = auto()
    ACTIVE_HAS_LEFT = auto()
    UNITS_SHARE_ID = auto()
    SETTLE_FIRST = auto()
    NOT_UNCLAIMED = auto()
    PLAYER_HAS_LEFT = auto()
    NO_ARGUMENT_LEFT = auto()
    NO_ARGUMENT_WAITING = auto()
    HAS_NOT_ARGUED = auto()
    NO_SUCH_STANDS = auto()
    PICK_A_UNIT = auto()
    NO_STANDS_LEFT = auto()
    NOT_BEGUN = auto()
    ANOTHERS_GO = auto()
    TICKED_OFF = auto()
    ATTACKS_ITSELF = auto()
    TOO_FEW_STANDS = auto()
    SAME_SIDE = auto()
    MORE_SAVES_THAN_HITS = auto()
    STILL_FOUGHT = auto()
    BATTLE_NEEDS_GAME = auto()
    NEEDS_TWO_SIDES = auto()
    NOT_LINKED = auto()
    BATTLES_OUT_OF_ORDER = auto()
    NO_SUCH_SIDE = auto()
    UNSETTLED_AT_END = auto()
    UNCLAIMED_AT_END = auto()
    TOO_MANY_PLAYERS = auto()
    NEEDS_TWO_PLAYERS = auto()
    TOO_MANY_UNITS = auto()
    MUST_KEEP_A_STAND = auto()
    LOSSES_OFF_RECORD = auto()
    ORDER_INCOMPLETE = auto()

    # Wars
    TOO_MANY_PLACES = auto()
    TOO_MANY_FORCES = auto()
    TOO_MANY_NATIONS = auto()
    TOO_MANY_CARDS = auto()
    TOO_MANY_ORDERS = auto()
    MAP_IS_DRAWN = auto()
    WHOSE_ARMY = auto()
    NO_SUCH_PLACE = auto()
    ORDER_JUDGED = auto()
    ONLY_SECRETS_ARE_HELD = auto()
    ORDERS_UNJUDGED = auto()
    OTHERS_UNPLAYED = auto()
    NEEDS_TWO_CAMPS = auto()
    ALREADY_ROLLED = auto()
    FORCES_SHARE_ID = auto()
    WRONG_ELEMENT = auto()
    PICK_HAS_PASSED = auto()
    PICKS_EARLIER = auto()
    STILL_PICKING = auto()
    END_BATTLE_FIRST = auto()
    HAND_IS_FULL = auto()
    NONE_IN_POOL = auto()
    NOT_IN_HAND = auto()
    MORE_IN_HANDS = auto()
    CLASH_SETTLED = auto()
    NEEDS_TWO_NATIONS = auto()
    NOT_ENEMIES = auto()
    FIGHT_APART = auto()
    ALREADY_AT_TABLE = auto()
    STILL_AT_TABLE = auto()
    LOSSES_OF_OTHERS = auto()
    SEA_UNHELD = auto()
    ALREADY_THERE = auto()
    NEUTRAL_PLACE = auto()
    NO_WAY = auto()
    STRAIT_CLOSED = auto()
    TOO_FAR = auto()
    THROUGH_NEUTRAL = auto()
    NO_COAST = auto()
    NO_NAVY = auto()
    RETREAT_TOO_FAR = auto()
    HALTED = auto()
    HALTED_ATTACKS = auto()
    MARCHES_LATER = auto()
    HAS_MARCHED = auto()
    ADD_A_MOVE = auto()
    CLASH_UNSETTLED = auto()
    CAPTURE_UNDECIDED = auto()
    TOO_MANY_MOVES = auto()
    ORDER_FIXED = auto()
    ABOVE_EVERY_CLASS = auto()
    TOO_MANY_STANDS_AT_SCALE = auto()
    SPLIT_NEEDS_TWO = auto()
    ALREADY_IN_MOVE = auto()
    SETTLE_CLASH_FIRST = auto()
    IN_A_BATTLE = auto()
    WAR_IS_OVER = auto()
    LACKS_NEEDED_CARD = auto()
    HAND_TOO_SMALL = auto()
    POOL_TOO_SMALL = auto()
    NEEDS_ACTION_AND_RESULT = auto()
    WRONG_CARD = auto()
    MISSING_REASONS = auto()
    HAS_FORCES = auto()
    IN_THE_STORY = auto()
    LAND_STAYS_LAND = auto()
    ON_THE_MAP = auto()
    OCCUPIED = auto()
    TOO_FEW_MEN = auto()
    RECRUITS_UNEVEN = auto()
    REST_AFTER_LOSS = auto()
    ONE_REST = auto()
    NO_ARMY = auto()
    ONE_NATION = auto()
    AMALGAMATE_APART = auto()
    SPLIT_NEEDS_FULL_ARMY = auto()
    MEN_UNEVEN = auto()

    # The situation
    TOO_MANY_OF = auto()
    FACT_NEEDS_WORDS = auto()
    IN_THE_SITUATION = auto()
    TOO_MANY_ON_A_SIDE = auto()
    TOO_MANY_CONSEQUENCES = auto()
    ONE_PROPOSAL = auto()
    NO_RIVALS = auto()
    RIVALS_UNSETTLED = auto()

    # The floor
    FLOOR_HAS_PASSED = auto()
    REASON_NEEDS_WORDS = auto()
    REASON_GIVEN = auto()
    REASON_STRUCK = auto()
    TOO_MANY_STRUCK = auto()
    NO_VOTE = auto()
    TEAM_HAS_VOTED = auto()

    # Effects
    UNITS_DO_NOT_ARGUE = auto()
    OTHER_WEAPON = auto()
    OTHER_TROOP = auto()
    OUTSIDE_A_BATTLE = auto()
    TOO_MANY_EFFECTS = auto()
    LEFT_THE_TABLE = auto()
    STRANDED = auto()
    OUT_OF_THE_RULES = auto()
    ONE_BATTLE_RULES = auto()


@dataclass(frozen=True)
class Refusal:
    why: Why
    facts: dict[str, Fact]


def refusal(why: Why, **facts: Fact) -> Refusal:
    return Refusal(why, facts)


class ImpossibleError(NonsenseError):
    """What nobody can allow."""

    def __init__(self, why: Why, **facts: Fact) -> None:
        super().__init__(why, facts)
        self.refusal = Refusal(why, facts)


class IllegalError(Exception):
    """A move that breaks these rules. The players may allow it anyway."""

    def __init__(self, objections: Iterable[Refusal]) -> None:
        self.objections = tuple(objections)
        super().__init__(*self.objections)
