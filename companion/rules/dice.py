"""Where die faces come from: the system's randomness, a script, or the player's real dice."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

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


class Purpose(NamedTuple):
    """What some dice are for, which a player with real ones needs to know."""

    roll: Literal["move", "volley", "saves", "argument", "verdict", "order", "preparation"]
    about: str | int  # who moves or rolls, how many stands fire, or the grade or verdict
    formula: str = ""


class Dice(Protocol):
    real: bool

    def roll(self, count: int, purpose: Purpose) -> tuple[int, ...]:
        """The faces of `count` dice."""

    def throw(self, count: int, needs: int, purpose: Purpose) -> Throw:
        """`count` dice that each need `needs` or more."""


class SecretDice:
    """The dice of play. `secrets` stays fresh in a restored snapshot, where `random` repeats."""

    real = False

    def roll(self, count: int, purpose: Purpose) -> tuple[int, ...]:
        return tuple(secrets.randbelow(6) + 1 for _ in range(count))

    def throw(self, count: int, needs: int, purpose: Purpose) -> Throw:
        faces = self.roll(count, purpose)
        return Throw(count, needs, sum(face >= needs for face in faces), faces, self.real)


class ScriptedDice(SecretDice):
    """Faces fixed in advance, for tests and the example games."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def roll(self, count: int, purpose: Purpose) -> tuple[int, ...]:
        return tuple(next(self._faces) for _ in range(count))


@dataclass(frozen=True)
class Question:
    """What the player must read off the real dice next."""

    purpose: Purpose
    dice: int
    die: int = 0  # the one whose face is wanted or, with none,
    needs: int = 0  # what each must show to be counted

    @property
    def answers(self) -> range:
        return FACES if self.die else range(self.dice + 1)


class DiceNeededError(Exception):
    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.question = question


class RealDice(SecretDice):
    """The player's answers so far. The command is run again after each, until none is missing."""

    real = True

    def __init__(self, answers: Iterable[int] = ()) -> None:
        self._answers = iter(answers)

    def roll(self, count: int, purpose: Purpose) -> tuple[int, ...]:
        faces = tuple(self._ask(Question(purpose, count, die)) for die in range(1, count + 1))
        check_faces(faces)
        return faces

    def throw(self, count: int, needs: int, purpose: Purpose) -> Throw:
        if needs not in FACES[1:]:
            return Throw(count, needs, count if needs <= 1 else 0, real=True)
        if count == 1:
            return super().throw(count, needs, purpose)
        successes = self._ask(Question(purpose, count, needs=needs))
        return Throw(count, needs, successes, real=True)

    def _ask(self, question: Question) -> int:
        answer = next(self._answers, None)
        if answer is None:
            raise DiceNeededError(question)
        return answer
