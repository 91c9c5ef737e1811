"""What a tap does, as a value, so that a part of the screen can tell that it has not changed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ParamSpec

P = ParamSpec("P")


@dataclass(frozen=True)
class Action:
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    repeats: bool = False

    def __call__(self) -> Any:
        return self.function(*self.args, **self.kwargs)


def do(function: Callable[P, Any], *args: P.args, **kwargs: P.kwargs) -> Action:
    """The second half of a double tap is ignored."""
    return Action(function, args, kwargs)


def repeatable(function: Callable[P, Any], *args: P.args, **kwargs: P.kwargs) -> Action:
    """For what players tap fast on purpose, such as a counter or a movement roll."""
    return Action(function, args, kwargs, repeats=True)
