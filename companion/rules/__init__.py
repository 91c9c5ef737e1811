"""The rules of both games, with no screen and no storage. These names are public."""

from companion.rules.armies import describe_army, reorganise
from companion.rules.errors import NonsenseError
from companion.rules.grades import suggest_grade
from companion.rules.methods import chance_of_leverage, chance_of_pros_and_cons, chance_of_votes
from companion.rules.odds import chance_of_any, chance_to_roll, chance_to_total, expected_successes
from companion.rules.reading import read_distance, read_men
from companion.rules.rulebook import PRINTED, Grade, Rulebook, Troop, Weapon
from companion.rules.verdicts import Verdict, verdict_for

__all__ = [
    "PRINTED",
    "Grade",
    "NonsenseError",
    "Rulebook",
    "Troop",
    "Verdict",
    "Weapon",
    "chance_of_any",
    "chance_of_leverage",
    "chance_of_pros_and_cons",
    "chance_of_votes",
    "chance_to_roll",
    "chance_to_total",
    "describe_army",
    "expected_successes",
    "read_distance",
    "read_men",
    "reorganise",
    "suggest_grade",
    "verdict_for",
]
