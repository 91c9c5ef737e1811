"""Saying no to what cannot be."""


class NonsenseError(ValueError):
    """Something that cannot be, such as a die showing 7. Nobody can allow it."""


def check_whole(what: str, value: int, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise NonsenseError(f"{what} must be a whole number from {least:,} to {most:,}.")
    return value
