"""A paste's lines, less the quoting and the chat prefixes, which are kept as facts."""

import re
from dataclasses import dataclass

_TIME = r"[\d/., -]{0,14}\d:\d\d[\d:/., APMapm]{0,20}"
_MARGIN = re.compile(rf" *+(?:>|```(?:\w+$)?|(?:\[{_TIME}\]|{_TIME}-) ([^:]{{1,40}}):(?: |$))")
_UNSEEN = dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"))


@dataclass(frozen=True)
class Line:
    text: str
    depth: int = 0  # of quoting
    sender: str = ""  # if it has a chat prefix
    indent: int = 0
    width: int = 0  # as it was pasted, which tells whether it was wrapped


def pasted_lines(text: str) -> list[Line]:
    return [_line(re.sub(r"\s", " ", raw).rstrip()) for raw in text.translate(_UNSEEN).splitlines()]


def _line(raw: str) -> Line:
    at, depth, sender = 0, 0, ""
    while margin := _MARGIN.match(raw, at):
        at, depth = margin.end(), depth + margin[0].endswith(">")
        sender = margin[1] or sender
    body = raw[at:].removesuffix("```")
    return Line(" ".join(body.split()), depth, sender, len(body) - len(body.lstrip()), len(raw))
