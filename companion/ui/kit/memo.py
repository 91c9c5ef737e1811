"""Parts of a screen that are drawn again only when their values change."""

import traceback
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, cast

import flet as ft

P = ParamSpec("P")


def memoised(draw: Callable[P, ft.Control]) -> Callable[P, ft.Control]:
    """A memoised component. Give it plain values and actions, never controls."""

    @wraps(draw)
    def guarded(*args: P.args, **kwargs: P.kwargs) -> ft.Control:
        try:
            return draw(*args, **kwargs)
        except Exception:
            # An error that reached Flet would stop every later redraw.
            traceback.print_exc()
            return ft.Text("Something went wrong in drawing this part.")

    return cast("Callable[P, ft.Control]", ft.memo(ft.component(guarded)))
