"""A list or a scenario that comes as a file."""

import json

from companion.reading.lines import MOST_CHARACTERS
from companion.rules.errors import NonsenseError


def bytes_for(characters: int) -> int:
    """In any encoding, with the mark that names it."""
    return 4 * characters + 4


MOST_BYTES = bytes_for(MOST_CHARACTERS)


def text_of_file(data: bytes | None, what: str = "list", most: int = MOST_CHARACTERS) -> str:
    """There is no data if the file was too big to fetch. Its reader counts the characters."""
    if data is None or len(data) > bytes_for(most):
        raise NonsenseError(f"That file is too big: a {what} may have {most:,} characters.")
    not_text = NonsenseError("That file is not UTF-8 or UTF-16 text. Save it as CSV UTF-8.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return text
