"""Whatever the campaign, the app keeps every rule and says nothing false."""

import re
from collections import Counter
from functools import cache

import pytest

from companion.games.state.forces import Army
from companion.games.war.clashes import ClashBegan
from companion.games.war.marching import FORCED, LANDING, NORMAL, Marched, Retreated
from companion.games.war.proposals import Proposed, full_proposals
from companion.games.war.strength import Reorganised, Rested
from companion.opponent.wants import wanted_by
from tests.opponent.campaigns import BUILT_IN, own_campaign, played


@cache
def wars():
    starts = [*BUILT_IN * 2, *map(own_campaign, range(40))]
    return [(war, played(war, n, cards=n % 2)) for n, war in enumerate(starts)]


def deeds_of(war):
    return [deed for chapter in war.story for deed in chapter.deeds]


def proposals():
    for start, war in wars():
        yield from ((start, d) for d in deeds_of(war) if isinstance(d.event, Proposed))


@pytest.mark.parametrize("cards", [False, True])
def test_an_umpire_never_has_to_allow_an_order_anyway(cards):
    starts = [*BUILT_IN, *map(own_campaign, range(100, 125))]
    ends = [played(war, n, cards=cards, umpire=True) for n, war in enumerate(starts)]
    assert all(war.over for war in ends)
    assert sum(isinstance(d.event, ClashBegan) for war in ends for d in deeds_of(war)) > 10


def test_it_uses_every_kind_of_order():
    def kind(deed):
        match deed.event:
            case Marched(force, _, pace):
                return pace if isinstance(deed.before.force(force), Army) else "sailing"
            case Reorganised(old):
                return "amalgamation" if old[1:] else "split"
            case ClashBegan(clash):
                return clash.kind
        return type(deed.event)

    seen = {kind(deed) for _, war in wars() for deed in deeds_of(war)}
    journeys, battles = {NORMAL, FORCED, LANDING, Retreated}, {"Open Battle", "Ambush"}
    assert journeys | battles | {"Skirmish", "split", "amalgamation", Rested} <= seen


def test_it_keeps_within_its_cards_and_the_terms():
    laid = 0
    for _, war in wars():
        for chapter in war.story:
            made, spent = Counter(), Counter()
            for deed in (deed for deed in chapter.deeds if isinstance(deed.event, Proposed)):
                nation, before = deed.event.nation, deed.before
                made[nation] += 1
                assert made[nation] == 1 or not war.options.one_proposal
                assert not war.cards or made[nation] <= full_proposals(before, nation)
                if any(before.hands.values()):
                    laid += 1
                    spent.update((nation, card) for card in deed.event.cards.parts)
                    assert len(deed.event.cards.parts) == 5
                    assert all(before.hands[n].count(c) >= k for (n, c), k in spent.items())
    assert laid > 100


class Facts:
    """The position, worked out afresh from the war that a proposal found."""

    def __init__(self, start, deed):
        self.war, self.nation, self.proposed = deed.before, deed.event.nation, deed.event
        self.start, self.force = start, self.war.force(deed.event.forces[0])
        self.there = self.place(re.split(" to | in ", deed.event.summary)[-1]) or self.force.place

    def place(self, name):
        return next((place.id for place in self.war.places if place.name == name), None)

    def is_ours(self, nation):
        side = nation and self.war.nation(nation).side
        return bool(side) and not self.war.are_enemies(self.nation, nation)

    def foes(self, place=None):
        armies = self.war.armies_in(place) if place else self.war.armies
        return [army for army in armies if self.war.are_enemies(self.nation, army.nation)]

    def ours(self, place=None):
        armies = self.war.armies_in(place) if place else self.war.armies
        return [army for army in armies if self.is_ours(army.nation)]

    def touch(self, one, other):
        is_charted = any(place.borders for place in self.war.places if not place.is_sea)
        return other in self.war.place(one).borders if is_charted else one != other

    def threat(self, place):
        return men(a for a in self.foes() if not a.halted and self.touch(a.place, place))

    def seas(self, place):
        return set(self.war.place(place).seas)

    def is_wanted(self, place):
        if self.start.nation(self.nation).wants:
            return place in self.start.nation(self.nation).wants
        was_ours = self.start.holders.get(place) == self.nation
        return was_ours or place in wanted_by(self.war, self.nation)


def men(armies):
    return sum(army.men for army in armies)


# N is a number, P a place, and * any words. Each is handed to the check.
CLAIMS = {
    "No enemy army stands in P": lambda f, p: not f.foes(p),
    "We hold P, and mean to keep it": lambda f, p: f.war.holders[p] == f.nation,
    "Our war aims include P": lambda f, p: p in f.start.nation(f.nation).wants,
    "We mean to take P": lambda f, p: f.is_wanted(p) and f.war.holders.get(p) != f.nation,
    "The enemy has N m.n ready to march on P": lambda f, n, p: f.threat(p) == n,
    "The enemy has N m.n in P": lambda f, n, p: men(f.foes(p)) == n,
    "Our side brings N m.n against N": lambda f, a, b: (
        0 < b <= men(f.foes(f.there)) and b < a <= men({f.force, *f.ours(f.there)})
    ),
    "The enemy in P is halted by its losses": lambda f, p: {a.halted for a in f.foes(p)} == {True},
    "A friendly navy lies off both P and P": lambda f, p, q: any(
        f.is_ours(navy.nation) and navy.place in f.seas(p) & f.seas(q) for navy in f.war.navies
    ),
    "We have N m.n on our side in P already": lambda f, n, p: men(f.ours(p)) == n,
    "It is only one march from P": lambda f, p: p == f.force.place and f.touch(p, f.there),
    "We (?:set out from|are on) friendly ground in P": lambda f, p: (
        p == f.force.place and f.is_ours(f.war.holders[p])
    ),
    "No enemy threatens P behind us": lambda f, p: not f.foes(p) and not f.threat(p),
    "The enemy is on strange ground in P": lambda f, p: (
        f.foes(p) and f.war.holders.get(p) not in [army.nation for army in f.foes(p)]
    ),
    "We have * beside us": lambda f, names: (
        set(re.split(", | and ", names))
        <= {f.war.nation(army.nation).name for army in f.ours(f.there)}
    ),
    "The army is halted by its losses": lambda f: f.force.halted and f.force.hurt_in,
    "The army has had N moves? of rest already": lambda f, n: f.force.rests == n,
    "There are men enough for (?:armies|an army) of *": lambda f, shares: (
        sum(map(int, re.findall(r"\d+", shares.replace(",", ""))))
        == men(map(f.war.army, f.proposed.forces))
    ),
    "No enemy navy lies in the P": lambda f, p: (
        not any(
            navy.place == p and f.war.are_enemies(f.nation, navy.nation) for navy in f.war.navies
        )
    ),
    "We have an army on that coast, in P": lambda f, p: (
        f.there in f.seas(p) and f.nation in [army.nation for army in f.ours(p)]
    ),
    "The army is at its full strength of N": lambda f, n: (
        n == f.force.men >= f.force.full
        and (n in (25_000, 50_000, 100_000) or not f.war.options.army_classes)
    ),
    "The army still has N m.n": lambda f, n: f.force.men == n,
    "The navy has not sailed this move": lambda f: f.force.marched_in < f.war.move,
    "Only N moves remain, counting this one": lambda f, n: f.war.move + n - 1 == f.war.moves,
    "This is the last move": lambda f: f.war.move == f.war.moves,
    "Our side has N m.n in the field": lambda f, n: men(f.ours()) == n,
    "We have N provinces? to draw on": lambda f, n: (
        list(f.war.holders.values()).count(f.nation) == n
    ),
    "We have no land to lose": lambda f: f.nation not in f.war.holders.values(),
}


def is_true(facts, reason):
    for claim, check in CLAIMS.items():
        slots = re.findall(r"\b[NP]\b|\*", claim)
        pattern = re.sub(r"\bP\b|\*", "(.+)", re.sub(r"\bN\b", "([0-9,]+)", claim))
        if found := re.fullmatch(pattern, reason):
            read = {"N": lambda n: int(n.replace(",", "")), "P": facts.place, "*": str}
            values = [read[slot](words) for slot, words in zip(slots, found.groups(), strict=True)]
            return None not in values and bool(check(facts, *values))
    return False


def test_every_proposal_has_an_action_a_result_and_three_true_reasons():
    checked = 0
    for start, deed in proposals():
        words, facts = deed.event.words, Facts(start, deed)
        assert words.action and words.result and len(set(words.reasons)) == 3
        assert [reason for reason in words.reasons if not is_true(facts, reason)] == []
        checked += 1
    assert checked > 500
