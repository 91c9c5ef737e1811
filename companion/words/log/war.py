"""The lines of a war's events."""

from collections.abc import Iterable

from companion.games.core.event import Event
from companion.games.state.forces import Army, Navy
from companion.games.state.game import Game
from companion.games.state.ids import find, look_up
from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.games.war.cards import CardPicked, CardReturned, PickingEnded
from companion.games.war.clashes import ClashBegan, ClashSent, ClashSettled, find_clash
from companion.games.war.consequences import Credited
from companion.games.war.follow_ups import AccountGiven
from companion.games.war.held import ProposalHeld
from companion.games.war.marching import FORCED, LANDING, Marched, Retreated
from companion.games.war.moves import MoveAdded, MoveEnded, PickingOrderSet
from companion.games.war.orders import OrdersQueued, OrderTaken
from companion.games.war.proposals import Proposed
from companion.games.war.quick_battles import ClashRolled, StoodFast
from companion.games.war.strength import MenLost, Recruited, Reorganised, Rested
from companion.rules.methods import Assessment
from companion.words.assessments import case_words, reason_dice_words, remarks, score_words
from companion.words.battle import reasoning_words, who_won
from companion.words.distances import Measure
from companion.words.grammar import counted, joined, listed, men_counted, sentences
from companion.words.log.cases import reasons_words
from companion.words.log.debrief import debrief_line
from companion.words.log.edits import roll_off_words
from companion.words.log.floor import floor_line
from companion.words.log.rivals import rivals_line
from companion.words.log.short_handed import short_handed_line
from companion.words.log.situation import situation_line
from companion.words.log.war_edits import edit_line
from companion.words.progress import war_word
from companion.words.results import own_words, proposal_words, ruling_words
from companion.words.war import (
    army_strength,
    clash_name,
    doing,
    form_for,
    picking_words,
    quick_verdict,
    readiness,
    status,
    summary_of,
    titles,
    volley_words,
)


def war_line(event: Event, game: Game, _measure: Measure) -> str | None:
    if not isinstance(event, WarEvent):
        return None
    war = game.the_war
    lines = (
        teller(event, war)
        for teller in (
            _order_line,
            _move_line,
            situation_line,
            rivals_line,
            floor_line,
            debrief_line,
            short_handed_line,
            edit_line,
        )
    )
    return next((line for line in lines if line is not None), None)


def move_report(ended: MoveEnded, war: War) -> list[str]:
    free = (a.id for a in war.armies if a.marches_from == war.move + 1 and not a.halted)
    lines = {
        "Acted": listed(n.name for n in war.nations if n.id in war.acted) or "nobody",
        "Rested": titles(war, (army.id for army in war.armies if army.rested_in == war.move)),
        "Free again": "" if ended.last else titles(war, free),
        "Rests lapsed": titles(war, ended.rests_lapsed),
    }
    return [f"{heading}: {names}." for heading, names in lines.items() if names]


def _order_line(event: WarEvent, war: War) -> str | None:
    match event:
        case Proposed(assessment=found):
            outcome = (
                f"Proposal {'succeeds' if found.succeeds else 'fails'} ({verdict_words(found)})"
            )
            if ruling := ruling_words(event.ruling):
                outcome = f"{outcome}. {ruling}"
            return joined(
                " ",
                proposal_words(war, event),
                own_words(event),
                reasons_words(war, event),
                reasoning_words(event.cards),
                outcome,
            )
        case AccountGiven(account):
            return f"What happened: {account}"
        case Credited():
            return ""
        case Marched(force_id, to, pace):
            force = war.force(force_id)
            verbs = {FORCED: ("force-marches", "force-march"), LANDING: ("ships", "ship")}
            one, many = verbs.get(pace, ("marches", "march"))
            if isinstance(force, Navy):
                one, many = "sails", "sail"
            way = f"from {war.place(force.place).name} to {war.place(to).name}"
            way += ", which is contested" if event.change(war).is_contested(to) else ""
            return f"{doing(war, force, one, many)} {way}"
        case Retreated(army, to):
            return f"{doing(war, war.army(army), 'retreats', 'retreat')} to {war.place(to).name}"
        case Rested(army):
            rested = event.change(war).army(army)
            return f"{doing(war, rested, 'rests', 'rest')}. {readiness(war, rested)}".rstrip()
        case MenLost(army, men, deserted):
            lost = f"{doing(war, war.army(army), 'loses', 'lose')} {men_counted(men)}"
            lost += " to desertion" if deserted else ""
            left = look_up(event.change(war).armies, army)
            end = form_for(war.army(army).name, "is", "are")
            return f"{lost}: {status(war, left)}" if left else f"{lost} and {end} no more"
        case Recruited(men, (first, *more)):
            gains = f"{doing(war, first, 'gains', 'gain')} {counted(men, 'recruit')}"
            gains += f": {army_strength(war, first)}"
            return f"{gains}. The rest split off as {_named(more)}" if more else gains
        case Reorganised(old, new):
            verb = "amalgamate" if old[1:] else form_for(war.army(old[0]).name, "splits", "split")
            return f"{titles(war, old)} {verb} into {_named(new)}"
        case ClashBegan(clash):
            return f"{clash_name(war, clash)}: {titles(war, clash.armies)}"
        case ClashSent(clash_id):
            return f"The {clash_name(war, find_clash(war, clash_id))} goes to the table"
        case ClashRolled(clash_id, battle):
            rolled = f"The {clash_name(war, find_clash(war, clash_id))} is settled by dice"
            return sentences(
                rolled,
                *(": ".join(volley_words(war, battle, v)) for v in battle.volleys),
                quick_verdict(war, battle),
            )
        case StoodFast(army):
            return f"{doing(war, war.army(army), 'does', 'do')} not retreat"
        case ClashSettled(clash_id, winner):
            return f"The {clash_name(war, find_clash(war, clash_id))} is {who_won(winner)}"
    return None


def _move_line(event: WarEvent, war: War) -> str | None:
    match event:
        case CardPicked(nation, card):
            return f"{war.nation(nation).name} picked {card}"
        case PickingEnded(nation):
            return f"{war.nation(nation).name} finished picking"
        case CardReturned(nation, card):
            return f"{war.nation(nation).name} put back {card}"
        case PickingOrderSet(_, throws, real_throws):
            order = f"Picking order: {picking_words(event.change(war))}"
            return sentences(roll_off_words(throws, real_throws), order)
        case MoveEnded(last=last):
            ending = f"Move {war.move} ends" + (
                f", and with it the {war_word(war)}" if last else ""
            )
            return sentences(ending, *move_report(event, war))
        case OrdersQueued(orders):
            nations = listed(
                dict.fromkeys(war.nation(queued.order.nation).name for queued in orders)
            )
            return f"{counted(len(orders), 'written order')} from {nations} queued for the umpire"
        case OrderTaken(order, judged):
            sender = war.nation(find(war.orders, order, "order").order.nation)
            return "" if judged else f"An order from {sender.name} is withdrawn"
        case ProposalHeld(queued):
            it = queued.order
            said = it.words.action.rstrip(".") or summary_of(war, it)
            held = f"A secret proposal by {war.nation(it.nation).name} is held: {said}"
            return sentences(held, it.trigger and f"Its trigger: {it.trigger}")
        case MoveAdded():
            return "The umpire adds a move"
    return None


def verdict_words(found: Assessment) -> str:
    """All of it on one line, for the log and the story."""
    why, throw = joined(": ", reason_dice_words(found), case_words(found).lower()), found.throw
    if throw is None:
        return joined(", ", why, "by the umpire's word" if found.is_by_word else "")
    rolled, score = joined(" and ", *map(str, throw.faces)), score_words(found)
    steps = [rolled and f"rolled {rolled}", score]
    real = "real dice" if throw.real else ""
    told = joined(", ", why, *(steps if found.hurdle else steps[::-1]), real)
    return joined("; ", told, *remarks(found))


def _named(armies: Iterable[Army]) -> str:
    return listed(f"{army.name} ({army.men:,})" for army in armies)
