"""Keeps the app listening when Flutter answers a call on a control that has since gone.

Flet raises an error for that in the loop that receives every tap, and the loop ends. Leaving the
map while it is being pointed at an army is enough.
"""

from typing import Any

from flet.messaging.session import Session

_hear_answer = Session.handle_invoke_method_results


def _hear_any_answer(self: Session, control_id: int, *answer: Any, **named: Any) -> None:
    """The call is found by its own id. The control's is only checked, and the page is always there."""
    _hear_answer(self, self.page._i, *answer, **named)


def install() -> None:
    Session.handle_invoke_method_results = _hear_any_answer  # type: ignore[method-assign]
