"""What a player with real dice is asked."""

from companion.games.loose.rolls import volley_dice
from companion.rules.amendments import Rules
from companion.rules.dice import Purpose, Question
from companion.words.effects import needs_words
from companion.words.grammar import counted, joined


def purpose_words(purpose: Purpose) -> str:
    roll, about, formula = purpose
    match roll:
        case "move":
            return f"{about}, {formula}"
        case "volley":
            return counted(int(about), "stand")
        case "saves" | "argument":
            return f"{about} {roll}"
        case "order" | "preparation":
            return f"{about} rolls for {roll}"
        case "verdict":
            return str(about)


def question_words(question: Question) -> str:
    if not question.die:
        shown = f"{question.needs} or more" if question.needs < 6 else question.needs
        return f"Roll {question.dice} dice. How many show {shown}?"
    if question.dice == 1:
        return "Roll a die. Tap its face."
    return f"Tap the face of die {question.die} of {question.dice}."


def fire_words(rules: Rules, stands: int, weapon: str, modifier: int) -> str:
    """Such as "Rifles, 20 dice on 5+"."""
    dice = counted(volley_dice(rules, stands, weapon), "die", "dice")
    return joined(", ", weapon, f"{dice} on {needs_words(rules.hit_needs(weapon, modifier))}")
