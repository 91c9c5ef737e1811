"""Saying what an edit changed."""

from collections.abc import Mapping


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
