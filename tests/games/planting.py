"""Random games in which every secret word carries a mark, and who may read each mark."""

import gc
import re
from collections import defaultdict
from dataclasses import is_dataclass, replace
from random import Random
from types import FunctionType, ModuleType

from companion.games.core.flow import play
from companion.games.core.opening import begin
from companion.games.state.argued import Reason, Reasoning
from companion.games.war.debrief import BeginDebrief
from companion.games.war.floor.reasons import AddReason
from companion.games.war.follow_ups import FollowUp
from companion.games.war.notes import SendNote
from companion.games.war.orders import QueueOrders
from companion.games.war.proposals import Propose, Ruling
from companion.games.war.revealing import Revealed
from companion.games.war.rivals import JudgeRival
from companion.games.war.setup import SetNation
from companion.games.war.situation.facts import SetFact
from companion.games.war.situation.markers import SetMarker
from companion.games.war.situation.tracks import SetTrack
from tests.games import chaos
from tests.games.playing import aimed

MARK = re.compile(r"Hush\d+x")


def marks_in(thing, walked=None):
    """In all that can be reached from it, by any field or cache. What was `walked` is passed over."""
    walked, found, left = {} if walked is None else walked, set(), [thing]
    while left:
        each = left.pop()
        if isinstance(each, str):
            found.update(MARK.findall(each) if "Hush" in each else ())
        elif id(each) not in walked and not isinstance(each, type | ModuleType | FunctionType):
            walked[id(each)] = each
            left += [*each, *each.values()] if isinstance(each, dict) else gc.get_referents(each)
    return found


def unmarked(value):
    """A random command may quote a secret, which is then its sender's doing."""
    if isinstance(value, str):
        return MARK.sub("Heard", value)
    if isinstance(value, tuple):
        return tuple(map(unmarked, value))
    if is_dataclass(value) and marks_in(value):
        return replace(value, **{name: unmarked(part) for name, part in vars(value).items()})
    return value


class Planter:
    def __init__(self, opening, seed):
        self.rng, self.game = Random(seed), begin(opening)[-1].game
        self.knowers = {}  # by mark, for as long as it is secret
        self._marks_of = defaultdict(set)  # by the id of what holds them
        self._planted = 0

    def outcomes(self, steps):
        for _ in range(steps):
            war, rng = self.game.war, self.rng
            try:
                makers = rng.choice([chaos.in_war, chaos.in_war, chaos.in_the_situation])(rng, war)
                command = self._marked(unmarked(aimed(rng.choice(makers)(), self.game)))
                if isinstance(command, BeginDebrief):
                    continue
                outcome = play(self.game, command, chaos.hearing(rng))
            except (IndexError, *chaos.REFUSALS):
                continue
            self.game = outcome.game
            for event in outcome.events:
                self._note(event)
            if outcome.events:
                yield outcome

    def kept_from(self, seat, marks):
        return {mark for mark in marks if seat not in self.knowers.get(mark, (seat,))}

    def _mark(self, knowers):
        self._planted += 1
        self.knowers[mark := f"Hush{self._planted}x"] = knowers
        return mark

    def _note(self, event):
        if isinstance(event, Revealed):
            for secret in event.secrets:
                for mark in self._marks_of[secret.id]:
                    self.knowers.pop(mark, None)
            return
        things = (getattr(event, name, None) for name in ("fact", "track", "marker"))
        thing = next(filter(is_dataclass, things), event)
        self._marks_of[getattr(thing, "id", "") or getattr(thing, "proposal", "")] |= marks_in(
            thing
        )

    def _marked(self, command):
        rng, war = self.rng, self.game.war
        some = tuple(n.id for n in war.nations if rng.random() < 0.3)
        match command:
            case JudgeRival(judging):
                return JudgeRival(self._marked(judging))
            case FollowUp(proposal=judged):
                (knew,) = (d.event.known_to for d in war.deeds if vars(d.event).get("id") == judged)
                if knew is not None:
                    return replace(self._with_marked_ends(command, knew), account=self._mark(knew))
            case AddReason(reason=reason) if war.floor and war.floor.known_to is not None:
                return replace(command, reason=replace(reason, text=self._mark(war.floor.known_to)))
            case SendNote(nation=nation):
                return replace(command, words=self._mark((nation,)))
            case SetNation(id=nation) if nation:
                return replace(command, aims=self._mark((nation,)), briefing=self._mark((nation,)))
            case _ if rng.random() < 0.4:
                pass
            case SetFact() if rng.random() < 0.2:
                return replace(command, text=self._mark(()), from_move=900, known_to=None)
            case SetFact():
                return replace(command, text=self._mark(some), known_to=some)
            case SetTrack() | SetMarker():
                return replace(command, name=self._mark(some), known_to=some)
            case QueueOrders(orders=orders):
                return replace(command, orders=tuple(self._case(each, some) for each in orders))
            case Propose(nation=nation):
                summary, remark = self._mark((*some, nation)), self._mark((*some, nation))
                return replace(
                    self._case(command, some), summary=summary, ruling=Ruling((), remark)
                )
        return command

    def _case(self, case, some):
        knew = (*some, case.nation)
        return replace(
            self._with_marked_ends(case, knew),
            words=Reasoning(self._mark(knew), self._mark(knew), (self._mark(knew),)),
            reasons=(Reason(self._mark(knew), case.nation),),
            known_to=some,
        )

    def _with_marked_ends(self, case, knew):
        """A side's name is public, as armies and holders are."""
        ends = (
            c if c.kind == "side" else replace(c, words=self._mark(knew)) for c in case.consequences
        )
        return replace(case, consequences=tuple(ends))
