"""Each judged proposal in its parts, for the diary, the debrief and the CSV."""

from dataclasses import dataclass, replace
from fractions import Fraction

from companion.games.state.argued import Reason
from companion.games.state.war import Chapter, Deed, War
from companion.games.war.follow_ups import AccountGiven
from companion.games.war.proposals import Proposed
from companion.games.war.rivals import RivalHeld, RivalsSettled
from companion.rules.methods import PROS_AND_CONS
from companion.words.assessments import case_words, remarks, score_words
from companion.words.grammar import joined, percent, sentence, sentences
from companion.words.log.cases import STANDS, adds_nothing, aim_words, only_repeats
from companion.words.log.lines import deed_lines
from companion.words.log.story import grouped, passage
from companion.words.results import ruling_words
from companion.words.war import titles

MOST_LONG_SHOTS = 5


@dataclass(frozen=True)
class Case:
    move: int
    war: War  # as it found it
    proposed: Proposed
    since: tuple[Deed, ...]  # what came of it
    is_beaten: bool = False  # it succeeded, but a rival was carried out

    @property
    def proposer(self) -> str:
        return self.war.nation(self.proposed.nation).name

    @property
    def title(self) -> str:
        proposed, words = self.proposed, self.proposed.words
        aim = aim_words(words.action, words.result) if words.action else words.result
        summary = "" if aim and adds_nothing(proposed) else proposed.summary
        said = sentences(summary, aim) or "It was argued aloud."
        return joined(": ", titles(self.war, proposed.forces), said)

    def reasons(self, *, against: bool) -> list[str]:
        """Those in its own words come first, since a ruling names a faulty one by its number."""
        proposed = self.proposed
        given = [reason for reason in proposed.reasons if reason.against == against]
        own = () if against else proposed.words.reasons
        first = [next((r for r in given if r.text == text), Reason(text)) for text in own]
        return [self._reason(r) for r in (*first, *(r for r in given if r not in first))]

    def _reason(self, reason: Reason) -> str:
        is_anothers = reason.by and (reason.against or reason.by != self.proposed.nation)
        notes = joined(
            ", ",
            self.war.nation(reason.by).name if is_anothers else "",
            "an established fact" if reason.fact else "",
            "strong" if reason.strong else "",
        )
        return f"{reason.text.removesuffix('.')} ({notes})" if notes else reason.text

    @property
    def grading(self) -> str:
        found = self.proposed.assessment
        why = case_words(found)
        if why and found.method == PROS_AND_CONS:  # or it would seem to count those listed
            why = f"Strong reasons: {why}"
        return sentences(why, "By the umpire's word" if found.is_by_word else "")

    @property
    def judging(self) -> str:
        """The grading, the odds and the dice."""
        chance = self.proposed.assessment.chance
        odds = "" if chance is None else f"Chance: {percent(chance)}"
        return sentences(self.grading, odds, self.dice and f"Rolled {self.dice}")

    @property
    def dice(self) -> str:
        """Such as "4 and 3: total 7, needing 7"."""
        found = self.proposed.assessment
        if not (found.throw and found.throw.faces):
            return ""
        faces = " and ".join(map(str, found.throw.faces)) + " on real dice" * found.throw.real
        return joined(": " if found.hurdle else ", ", faces, score_words(found))

    @property
    def outcome(self) -> str:
        if self.is_beaten:
            return "Lost to a rival"
        return "Succeeded" if self.proposed.assessment.succeeds else "Failed"

    @property
    def remarks(self) -> str:
        pointed_out = (each.capitalize() for each in remarks(self.proposed.assessment))
        return sentences(*pointed_out, ruling_words(self.proposed.ruling))

    @property
    def consequences(self) -> list[str]:
        """The umpire's account, and then what changed."""
        since = sorted(self.since, key=lambda deed: not isinstance(deed.event, AccountGiven))
        lines = zip(since, deed_lines(since), strict=True)
        told = (STANDS if only_repeats(deed.event, self.proposed) else line for deed, line in lines)
        return [sentence(line) for line in told if line]


def told_in(chapter: Chapter) -> list[Case | str]:
    """An army's order that nobody debated is a passage of the story, as all else is."""
    told: list[Case | str] = []
    for first, *rest in grouped(chapter.deeds):
        proposed = first.event if isinstance(first.event, Proposed) else None
        if proposed and (proposed.reasons or proposed.known_to is not None or not proposed.forces):
            told.append(Case(chapter.move, first.before, proposed, tuple(rest)))
        elif words := passage([first, *rest]):
            chance = proposed.assessment.chance if proposed else None
            told.append(sentences(words, f"Its chance was {percent(chance)}" if chance else ""))
    return told


def cases(war: War) -> list[Case]:
    """A rival has what came of its roll-off, which the story tells apart."""
    found: list[Case] = []
    for chapter in war.story:
        waiting: list[int] = []
        for first, *rest in grouped(chapter.deeds):
            if isinstance(event := first.event, Proposed):
                if any(isinstance(deed.event, RivalHeld) for deed in rest):
                    waiting.append(len(found))
                found.append(Case(chapter.move, first.before, event, tuple(rest)))
            elif isinstance(event, RivalsSettled):
                for n in waiting:
                    won = bool(event.winner and event.winner.proposal == found[n].proposed.id)
                    since = (*found[n].since, first, *(rest if won else ()))
                    found[n] = replace(found[n], since=since, is_beaten=not won)
                waiting = []
    return found


def long_shots(war: War) -> list[str]:
    """Those that came off at less than even odds, the longest first."""
    won = ((c.proposed.assessment.chance, c) for c in cases(war) if c.outcome == "Succeeded")
    shots = [(chance, case) for chance, case in won if chance and chance < Fraction(1, 2)]
    return [
        f"{percent(chance).capitalize()}, by {case.proposer} in move {case.move}: {case.title}"
        for chance, case in sorted(shots, key=lambda shot: shot[0])[:MOST_LONG_SHOTS]
    ]
