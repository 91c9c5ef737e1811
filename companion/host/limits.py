"""How much a host takes. docs/live-table.md lists these."""

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

MOST_TABLES = 200  # that are open
MOST_PHONES = 60  # connected to one table
MOST_TABS = 5  # of one phone
MOST_CONNECTIONS = 1_000
MOST_UPLOAD = 20_000_000
MOST_MESSAGE = 2_000_000
MOST_UNSENT = 40_000_000  # bytes waiting for one slow phone, or for all that are away
MOST_ABSENT = 300  # pages whose place is kept while they are away
HOURS_ABSENT = 6  # and for how long
DAYS_IDLE = 120  # after which a table closes itself, and is kept for good
DAYS_KEPT = 90  # after somebody closes a table

WRONG_CODES = parse("10/minute")  # these two are for each address
NEW_TABLES = parse("60/hour")
CONNECTIONS = parse("120/minute")  # for each seat, for a table's watchers, and for its strangers
MESSAGES = parse("800/10 seconds")  # these two are for each phone
TAPS = parse("100/10 seconds")


def rates() -> MovingWindowRateLimiter:
    return MovingWindowRateLimiter(MemoryStorage())
