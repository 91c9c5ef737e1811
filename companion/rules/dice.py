"""Where die faces come from: the system's randomness, a script, or the player's real dice."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from companion.rules.errors import NonsenseError, check_whole

FACES = range(1, 7)
MOST_MODIFIER = 20


def check_modifier(modifier: int) -> int:
    return check_whole("A modifier", modifier, -MOST_MODIFIER, MOST_MODIFIER)


@dataclass(frozen=True)
class Throw:
    """Dice that each succeed on `needs` or more. A handful of real dice is known only by count."""

    dice: int
    needs: int
    successes: int
    faces: tuple[int, ...] = ()
    real: bool = False

    def __post_init__(self) -> None:
        check_whole("The number of successes", self.successes, 0, self.dice)
        check_faces(self.faces)
        if self.faces and len(self.faces) != self.dice:
            raise NonsenseError(f"{self.dice} dice cannot show {len(self.faces)} faces.")


def check_faces(faces: Iterable[int]) -> None:
    for face in faces:
        check_whole("A die's face", face, 1, 6)


class Dice(Protocol):
    real: bool

    def roll(self, count: int, purpose: str) -> tuple[int, ...]:
        """The faces of `count` dice."""

    def throw(self, count: int, needs: int, purpose: str) -> Throw:
        """`count` dice that each need `needs` or more."""


class SecretDice:
    """The dice of play. `secrets` stays fresh in a restored snapshot, where `random` repeats."""

    real = False

    def roll(self, count: int, purpose: str) -> tuple[int, ...]:
        return tuple(secrets.randbelow(6) + 1 for _ in range(count))

    def throw(self, count: int, needs: int, purpose: str) -> Throw:
        faces = self.roll(count, purpose)
        return Throw(count, needs, sum(face >= needs for face in faces), faces, self.real)


class ScriptedDice(SecretDice):
    """Faces fixed in advance, for tests and the example games."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def roll(self, count: int, purpose: str) -> tuple[int, ...]:
        return tuple(next(self._faces) for _ in range(count))


@dataclass(frozen=True)
class Question:
    """What the player must read off the real dice next."""

    purpose: str
    asks: str
    answers: range
    is_face: bool


class DiceNeededError(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question.asks)
        self.question = question


class RealDice(SecretDice):
    """The player's answers so far. The command is run again after each, until none is missing."""

    real = True

    def __init__(self, answers: Iterable[int] = ()) -> None:
        self._answers = iter(answers)

    def roll(self, count: int, purpose: str) -> tuple[int, ...]:
        faces = tuple(
            self._ask(Question(purpose, _which_die(die, count), FACES, is_face=True))
            for die in range(1, count + 1)
        )
        check_faces(faces)
        return faces

    def throw(self, count: int, needs: int, purpose: str) -> Throw:
        if needs not in FACES[1:]:
            return Throw(count, needs, count if needs <= 1 else 0, real=True)
        if count == 1:
            return super().throw(count, needs, purpose)
        asks = f"Roll {count} dice. How many show {needs}{' or more' if needs < 6 else ''}?"
        successes = self._ask(Question(purpose, asks, range(count + 1), is_face=False))
        return Throw(count, needs, successes, real=True)

    def _ask(self, question: Question) -> int:
        answer = next(self._answers, None)
        if answer is None:
            raise DiceNeededError(question)
        return answer


def _which_die(die: int, count: int) -> str:
    return "Roll a die. Tap its face." if count == 1 else f"Tap the face of die {die} of {count}."
