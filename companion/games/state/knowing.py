"""Who knows what. Whatever can be secret is `Secretive`, and `games/war/secrecy.py` finds it."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cache
from operator import is_
from typing import Any, TypeVar

KnownTo = tuple[str, ...] | None  # nations, beside the umpire; None is everyone

# No player or nation can have these ids. Whoever is only watching is the public.
UMPIRE_SEAT, WATCHING = ":umpire", ":watch"
FOLDED = ":folded"  # the umpire, while others may be looking on
DEBRIEFED = ":debrief"  # any seat, as it will read the log once the debrief has begun

Whole = TypeVar("Whole")


@dataclass(frozen=True)
class Sight:
    """One seat, looking at one move."""

    seat: str
    move: int
    is_debrief: bool = False

    def knows(self, known_to: KnownTo) -> bool:
        return known_to is None or self.is_debrief or self.seat in known_to

    def runs_on(self, known_to: KnownTo) -> bool:
        """As `knows`, for the umpire's everyday papers, which are never folded away."""
        return self.seat == FOLDED or self.knows(known_to)


class Secretive:
    """A dataclass that is, or holds, something that not every seat may know.

    One with a `known_to` is hidden from the rest. Its fields that are `Secretive`, or tuples of
    such, are filtered in their turn. To tell the rest something instead, override `seen`.
    """

    def seen(self, sight: Sight) -> Any:
        """Itself, what this seat is told in its place, or None."""
        if not sight.knows(getattr(self, "known_to", None)):
            return None
        return with_parts(self, lambda part: part.seen(sight))


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    return tuple(part.name for part in fields(kind))


def with_parts(whole: Whole, change: Callable[[Any], Any], **given: Any) -> Whole:
    """With each `Secretive` part changed, but for those given. If none differs it is no copy."""
    kind: Any = type(whole)
    changed = {}
    for name in _field_names(kind):
        was = now = getattr(whole, name)
        if name in given:
            now = given[name]
        elif isinstance(was, Secretive):
            now = change(was)
        elif isinstance(was, tuple) and was and isinstance(was[0], Secretive):
            now = with_each(was, change)
        if now is not was:
            changed[name] = now
    return replace(whole, **changed) if changed else whole  # type: ignore[type-var]


def with_each(parts: tuple[Whole, ...], change: Callable[[Whole], Any]) -> tuple[Whole, ...]:
    """Less those that change to None."""
    now = [change(part) for part in parts]
    return parts if all(map(is_, now, parts)) else tuple(p for p in now if p is not None)
