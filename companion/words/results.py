"""A roll as the table sees it: a headline, the dice, and why."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.games.battle.combat import Attacked, HitsSaved
from companion.games.battle.lifecycle import PreparationRolled
from companion.games.battle.movement import ForceMoved
from companion.games.core.event import Event
from companion.games.effects.morale import MoraleRolled
from companion.games.loose.judging import ArgumentJudged, ProposalAssessed
from companion.games.loose.rolls import Move, SavesRolled, TroopsMoved, VolleyFired
from companion.games.state.argued import Reasoning
from companion.games.state.game import Game
from companion.games.state.war import War
from companion.games.war.proposals import Proposed, Ruling
from companion.rules.dice import Throw
from companion.rules.methods import Assessment
from companion.words.assessments import case_words, needing, remarks, score_words, with_modifier
from companion.words.battle import reasoning_words
from companion.words.distances import Measure, lengths, measured
from companion.words.effects import amendment_lines
from companion.words.grammar import agreeing, counted, headed, joined, listed, sentence
from companion.words.log.cases import adds_nothing, aim_words
from companion.words.war import titles


class DiceRow(NamedTuple):
    faces: tuple[int, ...]
    needs: int | None = None
    label: str = ""


class RollWords(NamedTuple):
    headline: str
    detail: str = ""
    rows: tuple[DiceRow, ...] = ()
    notes: tuple[str, ...] = ()
    real: bool = False

    @property
    def line(self) -> str:
        labels = joined(", ", *(row.label for row in self.rows))
        faces = " ".join(str(face) for row in self.rows for face in row.faces)
        real = "real dice" if self.real else ""
        about = joined("; ", labels, self.detail, faces and f"rolled {faces}", real)
        return f"{self.headline} ({about})" if about else self.headline

    def signed(self, name: str) -> str:
        has_dice = self.real or any(row.faces for row in self.rows)
        return f"{'Rolled' if has_dice else 'Decided'} by {name}"


def roll_words(roll: Event, game: Game, measure: Measure = "in") -> RollWords:
    """`game` is as the roll found it."""
    match roll:
        case TroopsMoved():
            return _moves(roll, game, measure)
        case VolleyFired():
            return _volley(roll, game, measure)
        case SavesRolled():
            return _saves(roll, game)
        case MoraleRolled():
            detail = joined(
                ", ",
                f"Morale, {roll.grade}",
                needing(roll.throw, roll.modifier),
                roll.judge and f"judged by {roll.judge}",
            )
            notes = amendment_lines(game.rules(roll.by).bearing_on("saves", roll.grade))
            headline = f"{roll.by.name} {'held' if roll.throw.successes else 'wavered'}"
            return _thrown(headline, detail, roll.throw, notes)
        case ArgumentJudged():
            return _argument(roll, game)
        case ProposalAssessed():
            return _assessment(roll.assessment)
        case Proposed():
            what = proposal_words(game.the_war, roll)
            return _assessment(
                roll.assessment,
                what,
                own_words(roll),
                reasoning_words(roll.cards),
                ruling_words(roll.ruling),
            )
        case PreparationRolled():
            rows = tuple(
                DiceRow((face,), label=f"{p.name}: {counted(roll.arguments[p.id], 'argument')}")
                for p in game.the_battle.players
                if (face := roll.faces.get(p.id))
            )
            return RollWords("Preparation rolls", with_modifier(roll.modifier), rows, (), roll.real)
    raise TypeError(f"{roll.tag} is no roll.")


def proposal_words(war: War, proposed: Proposed, title: str = "") -> str:
    own = bool(proposed.forces) and war.force(proposed.forces[0]).nation == proposed.nation
    by = "" if own else f"by {war.nation(proposed.nation).name}"
    forces = titles(war, proposed.forces)
    whose = joined(" ", "Proposal", by, forces and f"for {forces}")
    # Where its own words follow, a title that says no more than that is left out.
    return sentence(
        joined(": ", whose, title or ("" if adds_nothing(proposed) else proposed.summary))
    )


def own_words(proposed: Proposed) -> str:
    said = proposed.words
    words = reasoning_words(said)
    if said.action:  # one sentence, as the story has it
        reasons = reasoning_words(Reasoning(reasons=said.reasons))
        words = joined(" ", sentence(aim_words(said.action, said.result)), reasons)
    return words and f"“{words}”"


def ruling_words(ruling: Ruling) -> str:
    faulty = listed(f"reason {n}" for n in ruling.faulty)
    return headed({"Faulty": faulty, "The umpire": ruling.remark and f"“{ruling.remark}”"})


def _thrown(headline: str, detail: str, throw: Throw | None, notes: Iterable[str]) -> RollWords:
    rows = (DiceRow(throw.faces, throw.needs),) if throw and throw.faces else ()
    return RollWords(headline, detail, rows, tuple(filter(None, notes)), bool(throw and throw.real))


def mover_words(move: Move) -> str:
    is_a_type = move.troop in ("", move.mover, move.mover.rstrip("0123456789 "))
    return agreeing(move.mover, "move") if is_a_type else f"{move.mover} may move"


def _moves(roll: TroopsMoved, game: Game, measure: Measure) -> RollWords:
    rules, unit = game.rules(roll.by), roll.is_a_units_go and game.the_battle.unit(roll.by.unit)
    troops = [unit.troop] if unit else [move.troop or move.mover for move in roll.moves]
    notes = tuple(amendment_lines(rules.bearing_on("movement", *troops)))
    if isinstance(roll, ForceMoved) and roll.stranded:
        left = listed(map(game.the_battle.unit_name, roll.stranded))
        notes += (f"No move for {left}: a troop type or weapon is no longer in the rules.",)
    if isinstance(roll, ForceMoved) and roll.by.unit:
        each = f"In order: {lengths((move.inches for move in roll.moves), measure)}"
        dice = DiceRow(tuple(face for move in roll.moves for face in move.faces))
        detail = joined(" ", f"{roll.moves[0].formula} a stand", with_modifier(roll.modifier))
        headline = f"{roll.by.name} may move stand by stand"
        return RollWords(headline, joined(". ", detail, each), (dice,), notes, roll.real)
    rows = tuple(
        DiceRow(m.faces, label=f"{mover_words(m)} {measured(m.inches, measure)}")
        for m in roll.moves
    )
    if len(rows) != 1:
        return RollWords(
            joined(
                " for ", f"{len(rows)} moves", roll.by.name if isinstance(roll, ForceMoved) else ""
            ),
            with_modifier(roll.modifier),
            rows,
            notes,
            roll.real,
        )
    detail = joined(" ", roll.moves[0].formula, with_modifier(roll.modifier))
    return RollWords(rows[0].label, detail, (DiceRow(rows[0].faces),), notes, roll.real)


def _volley(roll: VolleyFired, game: Game, measure: Measure) -> RollWords:
    throw = roll.throw
    hits = counted(throw.successes, "hit") if throw.successes else "No hits"
    dice = joined(
        ", ", roll.weapon, counted(throw.dice, "die", "dice"), needing(throw, roll.modifier)
    )
    notes = amendment_lines(game.rules(roll.by).bearing_on("hits", roll.weapon), measure)
    if isinstance(roll, Attacked):
        return _thrown(f"{hits} on {roll.defender.name}", f"{roll.by.name}, {dice}", throw, notes)
    return _thrown(f"{hits} from {counted(roll.stands, 'stand')}", dice, throw, notes)


def _saves(roll: SavesRolled, game: Game) -> RollWords:
    throw, notes = roll.throw, []
    detail = f"{counted(throw.dice, 'hit')} left unargued"
    if roll.grade:
        detail = f"{throw.successes} of {throw.dice} saved as {roll.grade}"
        detail += f", {needing(throw, roll.modifier)}"
        notes = amendment_lines(game.rules(roll.by).bearing_on("saves", roll.grade))
    if not isinstance(roll, HitsSaved):
        if game.volley.lost and throw.dice <= game.volley.hits:
            detail += f"; {game.volley.lost + roll.lost} lost to this volley in all"
        lost = counted(roll.lost, "stand") if roll.lost else "No stands"
        return _thrown(f"{lost} lost", detail, throw, notes)
    if roll.judge and roll.grade:
        detail += f", judged by {roll.judge}"
    if roll.by.unit:
        detail += f"; {game.the_battle.unit(roll.by.unit).living - roll.destroyed} left"
    lost = counted(roll.destroyed, "stand") if roll.destroyed else "nothing"
    return _thrown(f"{roll.by.name} lost {lost}", detail, throw, notes)


def _argument(roll: ArgumentJudged, game: Game) -> RollWords:
    verdict = f"Argument {'succeeds' if roll.throw.successes else 'fails'}"
    headline = joined(" for ", verdict, game.player_name(roll.by))
    notes = amendment_lines(game.rules(roll.by).bearing_on("arguments", roll.grade))
    detail = f"{roll.grade}, {needing(roll.throw, roll.modifier)}"
    return _thrown(headline, detail, roll.throw, [reasoning_words(roll.reasoning), *notes])


def _assessment(found: Assessment, *notes: str) -> RollWords:
    why, throw = case_words(found), found.throw
    if found.is_by_word:
        ruled = f"umpire {'allowed' if found.succeeds else 'refused'} it without a roll"
        detail = f"{why}: the {ruled}" if why else f"The {ruled}"
    elif found.verdict:
        here = f"here {score_words(found)}" if throw and found.modifier else ""
        detail = joined("; ", found.verdict.rule.rstrip("."), here)
    else:
        detail = joined("; ", why, score_words(found))
    headline = f"Proposal {'succeeds' if found.succeeds else 'fails'}"
    words = _thrown(headline, detail, throw, notes)
    if found.reason_dice:
        reasons = DiceRow(found.reason_dice, found.faulty_on + 1, "A die for each reason")
        return words._replace(rows=(reasons, *words.rows), real=found.real)
    if not (throw and found.hurdle):
        return words
    # No die succeeds by itself, so those that won it are lit, and on a failure none is.
    lit = max(throw.faces) if found.succeeds and found.hurdle.keep == "higher" else None
    rows = (DiceRow(throw.faces, lit if found.succeeds else 7),)
    return words._replace(headline=joined("; ", headline, *remarks(found)), rows=rows)
