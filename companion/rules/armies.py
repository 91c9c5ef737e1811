"""Army arithmetic in The Balkan League."""

from collections.abc import Sequence

from companion.rules.errors import NonsenseError, check_whole

LARGE, MEDIUM, SMALL = 100_000, 50_000, 25_000
CLASSES = {LARGE: "Large", MEDIUM: "Medium", SMALL: "Small"}
MOST_MEN = 1_000_000  # the most that can be shared out at once
_ROUND_FIGURES = (1, 2, 5, *(n * 10**k for k in range(5) for n in (10, 20, 25, 50)))


def army_class(men: int) -> str:
    """The smallest class that holds the men."""
    check_whole("An army's men", men, 1, LARGE)
    return CLASSES[min(size for size in CLASSES if size >= men)]


def is_weakened(men: int) -> bool:
    return men not in CLASSES


def describe_army(men: int) -> str:
    """For example "Weakened Large Army". Raises ValueError outside 1 to 100,000."""
    name = f"{army_class(men)} Army"
    return f"Weakened {name}" if is_weakened(men) else name


def reorganise(*men: int) -> list[int]:
    """Pool the men and form the largest armies first, leaving at most one remnant."""
    if not men:
        raise NonsenseError("There is no army to reorganise.")
    left = sum(check_whole("An army's men", n, 1, MOST_MEN) for n in men)
    armies: list[int] = []
    for size in CLASSES:
        count, left = divmod(left, size)
        armies += [size] * count
    return [*armies, left] if left else armies


def usual_split(men: int) -> list[int]:
    """As `reorganise`, but a full Large or Medium Army falls into halves."""
    return [men // 2] * 2 if men in (LARGE, MEDIUM) else reorganise(men)


def suggested_scale(armies: Sequence[int]) -> int:
    """Men a stand. As with Cordery's, a middling army has up to 20 stands and the largest up to 40."""
    least = max(sorted(armies)[(len(armies) - 1) // 2] / 20, max(armies) / 40)
    return next(figure for figure in _ROUND_FIGURES if figure >= least)


def check_sharing(pool: int, armies: tuple[int, ...], *, classes: bool = True) -> None:
    """The men must add up. With classes, they form full armies and one remnant."""
    for men in armies:
        check_whole("An army's men", men, 1, LARGE if classes else MOST_MEN)
    if sum(armies) != pool:
        raise NonsenseError(f"Those armies hold {sum(armies):,} men, but there are {pool:,}.")
    if classes and sum(map(is_weakened, armies)) > 1:
        raise NonsenseError("Reorganising leaves at most one weakened remnant.")


def in_proportion(total: int, weights: Sequence[int]) -> list[int]:
    """Whole shares that add up. What is left over goes to the largest remainders."""
    exact = [divmod(total * weight, sum(weights)) for weight in weights]
    lucky = sorted(range(len(exact)), key=lambda n: -exact[n][1])
    extra = set(lucky[: total - sum(share for share, _ in exact)])
    return [share + (n in extra) for n, (share, _) in enumerate(exact)]
