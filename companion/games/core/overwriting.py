"""Whether an edit would write over a change that its sender never saw."""

from dataclasses import fields, is_dataclass
from typing import Any


def overwrites(seen: object, now: object, after: object) -> bool:
    """Some one value has changed from `seen` to `now`, and `after` changes it again."""
    if now is seen or now is after:
        return False
    was, has, gets = _parts(seen), _parts(now), _parts(after)
    if was is not None and has is not None and gets is not None:
        return any(overwrites(was.get(key), has.get(key), gets.get(key)) for key in {*has, *gets})
    return seen != now != after and not (_adds_to(seen, now) and _adds_to(now, after))


def _adds_to(old: object, new: object) -> bool:
    """A story that both have added to has lost nothing."""
    return isinstance(old, tuple) and isinstance(new, tuple) and new[: len(old)] == old


def _parts(value: Any) -> dict[Any, object] | None:
    if is_dataclass(value):
        return {part.name: getattr(value, part.name) for part in fields(value) if part.compare}
    if isinstance(value, tuple) and value and all(hasattr(item, "id") for item in value):
        return {item.id: item for item in value}
    return value if isinstance(value, dict) else None
