"""What a player has entered on one screen and not yet sent."""

from collections.abc import Callable
from typing import Any, TypeVar

from companion.rules.errors import NonsenseError

Value = TypeVar("Value")


class FieldError(NonsenseError):
    """A fault that belongs beside one field."""

    def __init__(self, form: "Form", key: str, message: str) -> None:
        super().__init__(message)
        self.form, self.key = form, key


class Form:
    def __init__(self) -> None:
        self.errors: dict[str, str] = {}
        self.typed: set[str] = set()  # the fields whose text last came from the keyboard
        self._values: dict[str, Any] = {}
        self._defaults: dict[str, Any] = {}
        self._edits = False

    def editing(self) -> "Form":
        """The defaults are the game's own values. An entry lapses once the game changes its value."""
        self._edits = True
        return self

    def get(self, key: str, default: Value) -> Value:
        """What was entered, or else the default, which `text` and `read` then see too."""
        if self._edits and self._defaults.get(key, default) != default:
            self.forget(key)
        self._defaults[key] = default
        value: Value = self._values.get(key, default)
        return value

    def pick(self, key: str, options: "list[Value] | tuple[Value, ...]", default: Value) -> Value:
        """As `get`, but a choice that is no longer on offer, say after an undo, is dropped."""
        value = self.get(key, default)
        return value if value in options else default

    def shown(self, key: str, otherwise: Value) -> Value:
        """For actions. Unlike `get`, it does not name the default, so no entry lapses."""
        value: Value = self._values.get(key, self._defaults.get(key, otherwise))
        return value

    def text(self, key: str) -> str:
        return str(self.shown(key, ""))

    def read(self, key: str, reader: Callable[[str], Value]) -> Value:
        try:
            return reader(self.text(key))
        except NonsenseError as error:
            raise FieldError(self, key, str(error)) from None

    def set(self, key: str, value: object) -> None:
        self.forget(key)
        self._values[key] = value

    def fill(self, **values: object) -> None:
        for key, value in values.items():
            self.set(key, value)

    def type(self, key: str, text: str) -> None:
        self.set(key, text)
        self.typed.add(key)

    def toggle(self, key: str, item: object) -> None:
        items: tuple[object, ...] = self.shown(key, ())
        self.set(key, tuple(i for i in items if i != item) if item in items else (*items, item))

    def forget(self, *keys: str) -> None:
        for key in keys:
            self._values.pop(key, None)
            self.errors.pop(key, None)
            self.typed.discard(key)

    def clear(self, *, keep: tuple[str, ...] = ()) -> None:
        self.forget(*({*self._values, *self.errors} - set(keep)))
