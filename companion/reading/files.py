"""A list that comes as a file."""

import json

from companion.reading.lines import MOST_CHARACTERS
from companion.rules.errors import NonsenseError

MOST_BYTES = 4 * MOST_CHARACTERS + 4


def text_of_file(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise NonsenseError(
            f"That file is too big: a list may have {MOST_CHARACTERS:,} characters."
        )
    not_text = NonsenseError("That file is not UTF-8 or UTF-16 text. Save it as CSV UTF-8.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return text
