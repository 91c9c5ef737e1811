"""What a player has entered on one screen and not yet sent."""

from collections.abc import Callable, Container
from typing import Any, TypeVar

from companion.rules.errors import NonsenseError

Value = TypeVar("Value")

LONGEST_KEPT = 200_000  # characters in a field that outlasts a reload


class FieldError(NonsenseError):
    """A fault that belongs beside one field."""

    def __init__(self, form: "Form", key: str, fault: NonsenseError) -> None:
        super().__init__(fault)
        self.form, self.key, self.fault = form, key, fault


class Form:
    def __init__(self, changed: Callable[[], None] = lambda: None, shared: bool = False) -> None:
        self.is_editing = False
        self._shared = shared  # other people change the game too
        self.errors: dict[str, str] = {}
        self.typed: set[str] = set()  # the fields whose text last came from the keyboard
        self.attempt = ""  # the one roll or order that the entries are for
        self.moment = ""  # when its choices were made, if they do not keep
        self.lent = False  # its words came back with an undo, and have not been touched
        self._changed = changed
        self._values: dict[str, Any] = {}
        self._defaults: dict[str, Any] = {}
        self._lapses: Callable[[str], bool] = lambda _key: False

    def editing(self, *, but: str = "") -> "Form":
        """The defaults are the game's own values. An entry lapses once the game changes its value.

        Where others play too, a typed one stays, and the new value is told beside it.
        """
        self.is_editing = True
        self._lapses = lambda key: key != but
        return self

    def during(self, moment: str, *, but: Container[str] = ()) -> "Form":
        """Choices made at another moment of the game are let go.

        What is typed stays where it may be someone else who ends the moment.
        """
        if self.moment not in ("", moment):
            typed = self.typed if self._shared else ()
            self.forget(*(key for key in self._values if key not in but and key not in typed))
        self.moment = moment
        return self

    def draft(self) -> dict[str, Any] | None:
        """What is worth keeping, as JSON values."""
        values = {key: value for key, value in self._values.items() if _is_plain(value)}
        defaults = {k: v for k, v in self._defaults.items() if k in values and _is_plain(v)}
        draft = {"attempt": self.attempt, "lent": self.lent, "values": values, "defaults": defaults}
        return {**draft, "moment": self.moment} if values else None

    def resume(self, draft: Any) -> None:
        """A draft that is not as we wrote it is let go."""
        match draft:
            case {"attempt": str(), "lent": bool(), "values": dict(), "defaults": dict()}:
                self.attempt, self.lent = draft["attempt"], draft["lent"]
                self.moment = str(draft.get("moment", ""))
                self._values = {key: _tupled(v) for key, v in draft["values"].items()}
                self._defaults = {key: _tupled(v) for key, v in draft["defaults"].items()}

    def get(self, key: str, default: Value) -> Value:
        """What was entered, or else the default, which `text` and `read` then see too."""
        if self._lapses(key) and self._defaults.get(key, default) != default:
            if self._shared and key in self.typed and self._values[key] != default:
                self.errors[key] = f"Since you typed here, this was changed to “{default!s:.200}”."
            else:
                self.forget(key)
        self._defaults[key] = default
        value: Value = self._values.get(key, default)
        return value

    def has(self, key: str) -> bool:
        return key in self._values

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
            raise FieldError(self, key, error) from None

    def set(self, key: str, value: object) -> None:
        self.forget(key)
        self._values[key] = value
        self.lent = False
        self._changed()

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
            if key in self._values:
                del self._values[key]
                self._changed()
            self.errors.pop(key, None)
            self.typed.discard(key)

    def clear(self) -> None:
        self.forget(*self._values, *self.errors)


def _is_plain(value: object) -> bool:
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return isinstance(value, int) or (isinstance(value, str) and len(value) <= LONGEST_KEPT)


def _tupled(value: Any) -> Any:
    return tuple(map(_tupled, value)) if isinstance(value, list) else value
