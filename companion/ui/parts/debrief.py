"""The page of the debrief that every screen shows."""

from typing import NamedTuple

import flet as ft

from companion.games.state.debrief import AIMS
from companion.games.state.forces import Nation
from companion.games.state.war import War
from companion.games.war.debrief import shown_chapter
from companion.reports.cases import Case, told_in
from companion.reports.fortunes import belligerents
from companion.reports.secrets import Kept, note_lines, secrets_kept
from companion.reports.standing import facts_at, track_lines
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import FADED, SIGNAL, SLAB
from companion.ui.kit.widgets import Part, card
from companion.words.grammar import headed, joined, sentence, sentences
from companion.words.inks import ink
from companion.words.log.debrief import said
from companion.words.log.story import idle_words
from companion.words.war import chapter_heading


class Entry(NamedTuple):
    title: str
    words: str
    detail: str = ""
    secret: str = ""
    ink: int | None = None


def debrief_title(war: War) -> str:
    is_aims = war.debrief and war.debrief.showing == AIMS
    return f"Debrief: {'The aims' if is_aims else chapter_heading(war, shown_chapter(war))}"


def debrief_parts(war: War, dark: bool) -> list[Part]:
    return [_card(entry, dark) for entry in _entries(war)]


def _entries(war: War) -> list[Entry]:
    chapter = shown_chapter(war)
    tracks = [Entry("The tracks", "\n".join(track_lines(chapter)))] if chapter.tracks else []
    if not chapter.move:
        facts = [fact for fact in facts_at(war, chapter) if fact.known_to is not None]
        hidden = "\n".join(sentence(fact.text) for fact in facts)
        briefed = (n for n in belligerents(war) if n.aims or n.briefing)
        entries = [
            *(Entry(n.name, headed({"Aims": n.aims}), n.briefing, ink=n.ink) for n in briefed),
            *([Entry("Secret from the start", hidden)] if hidden else []),
        ]
        return [*entries, *tracks] or [Entry("", war.background or "Nobody had a briefing.")]
    told, secrets = told_in(chapter), secrets_kept(war)
    entries = [_case(e, secrets.get(e.proposed.id)) for e in told if isinstance(e, Case)]
    rest = "\n".join(each for each in told if isinstance(each, str))
    if rest or not entries:
        entries.append(Entry("Also" if entries else "", rest or idle_words(war, chapter)))
    if notes := note_lines(war, chapter):
        entries.append(Entry("In private", "\n".join(notes)))
    return [*entries, *tracks]


def _case(case: Case, secret: Kept | None) -> Entry:
    detail = joined(
        "\n",
        headed({"For": "; ".join(case.reasons(against=False))}),
        headed({"Against": "; ".join(case.reasons(against=True))}),
        sentences(case.judging, case.remarks),
    )
    return Entry(
        f"{case.proposer} · {case.outcome}",
        joined("\n", case.title, " ".join(case.consequences)),
        detail,
        f"Secret. {secret.words}" if secret else "",
        case.war.nation(case.proposed.nation).ink,
    )


def verdict_on(war: War, nation: Nation, aim: str) -> str:
    verdict = war.debrief and war.debrief.verdict(nation.id, aim)
    return said(verdict) if verdict else "No verdict yet."


@memoised
def _card(entry: Entry, dark: bool) -> ft.Control:
    colour = None if entry.ink is None else ink(entry.ink, dark=dark)
    lines = [
        ft.Text(entry.title, size=17, font_family=SLAB, color=colour),
        ft.Text(entry.secret, size=13, color=SIGNAL),
        ft.Text(entry.words, size=15),
        ft.Text(entry.detail, size=13, color=FADED),
    ]
    return card(*(line for line in lines if line.value), marked=bool(entry.secret))
