"""The page of the debrief that the umpire has turned to."""

from math import ceil

import flet as ft

from companion.games.state.debrief import AIMS, Debrief
from companion.games.state.war import Chapter, War
from companion.games.war.debrief import aims_of
from companion.games.war.proposals import Proposed
from companion.games.war.revealing import revelations
from companion.reports.standing import facts_at
from companion.ui.kit.placards import Pile, Placard, piles
from companion.ui.kit.theme import FADED
from companion.ui.screens.projector.board import Scene, ink_of
from companion.ui.screens.projector.proposal import what_was_proposed
from companion.ui.screens.projector.situation import GAP, on_map, tracks
from companion.words.floor import speaker
from companion.words.grammar import joined, percent, sentences
from companion.words.log.story import idle_words, passages
from companion.words.war import chapter_heading


def debrief_scene(war: War, debrief: Debrief, picture: bytes | None) -> Scene:
    if debrief.showing == AIMS:
        return _aims(war, debrief)
    chapter = next((c for c in war.story if c.move == debrief.showing), war.story[-1])
    pile = _told(war, chapter)

    def body(width: float, height: float) -> ft.Control:
        if not (chapter.tracks or war.places):
            return piles([pile], width, height)
        side = width * 0.42
        # The tracks tell more of a move than the map does, and there is room for one.
        beside = (
            tracks(war, chapter, side, height)
            if chapter.tracks
            else on_map(war, chapter, picture, side, height)
        )
        return ft.Row([piles([pile], width - side - GAP, height), beside], spacing=GAP)

    return Scene("Debrief", chapter_heading(war, chapter), body)


def _told(war: War, chapter: Chapter) -> Pile:
    if not chapter.move:
        facts = [Placard("", fact.text, FADED) for fact in facts_at(war, chapter)]
        background = [Placard("", war.background.partition("\n\n")[0], FADED)]
        return Pile("How it began", background * bool(war.background) + facts)
    proposals = [d.event for d in chapter.deeds if isinstance(d.event, Proposed)]
    came_out = {event.proposal.id for _, event in revelations(war) if event.proposal}
    theirs = {proposed.id for proposed in proposals} - {""}
    others = [d for d in chapter.deeds if d.of not in theirs and not isinstance(d.event, Proposed)]
    placards = [_proposal(war, proposed, came_out) for proposed in proposals]
    placards += [Placard("", passage, FADED) for passage in passages(others, brief=True)]
    return Pile("What happened" if placards else idle_words(war, chapter), placards)


def _proposal(war: War, proposed: Proposed, came_out: set[str]) -> Placard:
    """The verdict leads, since the end may be cut off."""
    found = proposed.assessment
    was_secret = proposed.known_to is not None or proposed.id in came_out
    lead = joined(
        " · ",
        speaker(war, proposed.nation),
        "in secret" if was_secret else "",
        joined(
            " at ",
            "won" if found.succeeds else "lost",
            percent(found.chance) if found.chance else "",
        ),
    )
    return Placard(lead, what_was_proposed(proposed), ink_of(war, proposed.nation), was_secret)


def _aims(war: War, debrief: Debrief) -> Scene:
    placards = []
    for nation in war.at_war:
        for aim in aims_of(nation):
            verdict = debrief.verdict(nation.id, aim)
            lead = joined(" · ", nation.name, verdict.met if verdict else "")
            words = sentences(aim, " ".join(verdict.why.split()) if verdict else "")
            placards.append(Placard(lead, words, ink_of(war, nation.id), bool(verdict)))
    half = ceil(len(placards) / 2)
    halves = [Pile("Aims", placards[:half]), Pile("Aims", placards[half:])]
    return Scene("Debrief", "Who met their aims?", lambda *size: piles(halves, *size))
