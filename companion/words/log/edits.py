"""What the lines of battles and wars share: what an edit changed, and a roll-off."""

from collections.abc import Mapping

from companion.rules.order import Throws


def differences(before: Mapping[str, object], after: Mapping[str, object]) -> str:
    """Such as "name from Red to Crimson; stands from 6 to 8"."""
    return "; ".join(
        f"{what} from {_value(before[what])} to {_value(now)}"
        for what, now in after.items()
        if now != before[what]
    )


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else str(value) or "none"


def roll_off_words(throws: Throws, real_throws: Throws) -> str:
    thrown = (*throws, *real_throws)
    said, first = [f"{name} {face}" for name, face in thrown], len(dict(thrown))
    rolls = "; on the ties, ".join(", ".join(part) for part in (said[:first], said[first:]) if part)
    return rolls and f"Roll-off{', real dice' if real_throws else ''}: {rolls}"
