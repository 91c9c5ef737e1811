"""What mail and chat do to a text."""

import re
import textwrap


def each_line(change):
    return lambda text: "\n".join(map(change, text.split("\n")))


def wrapped(width, *, cut_words=False):
    return each_line(
        lambda line: textwrap.fill(line, width, break_long_words=cut_words, break_on_hyphens=False)
    )


def cut(width):
    return each_line(
        lambda line: "\n".join(line[n : n + width] for n in range(0, len(line), width))
    )


# In an order in which they could all befall one text.
TRIPS = {
    "typographic minus": lambda text: text.replace("-", "\u2212"),
    "en dash": lambda text: re.sub(r"-(?=\d)", "\u2013", text),
    "capitals": each_line(lambda line: line[:1].upper() + line[1:]),
    "fence": lambda text: f"```text\n{text}\n```",
    "tight fence": lambda text: f"```{text.strip()}```",
    "chat": lambda text: f"[20:14] Anna: {text}",
    "greeting": lambda text: f"Dear {{all}},\n\nHere it is, Üsküb too:\n{text}",
    "signature": lambda text: f'{text}\n\n-- \nAnna "the Bold" [umpire] {{',
    "chat on each line": each_line(lambda line: f"[26/12/2026, 8:14\u202fpm] Bob: {line}"),
    "quoted": each_line(lambda line: f"> {line}"),
    "quoted again": each_line(lambda line: f">{line}"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
}


def after(trips, text):
    for name, trip in TRIPS.items():
        if name in trips:
            text = trip(text)
    return text
