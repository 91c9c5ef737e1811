"""The proposals as a spreadsheet, one to a row."""

from companion.games.state.game import Game
from companion.reading.tables import as_text
from companion.reports.cases import cases
from companion.reports.plain import as_csv
from companion.reports.secrets import secrets_kept
from companion.rules.methods import METHODS


def proposals_csv(game: Game, separator: str = ",") -> str:
    """The chance is a whole number, since a decimal point is not one in every locale."""
    war = game.the_war
    secrets = secrets_kept(war)
    rows: list[list[str | int]] = [
        [
            *("Move", war.options.player_word.capitalize(), "Proposal", "For", "Against"),
            *("Method", "Judged", "Chance (%)", "Dice", "Outcome", "Remarks", "Consequences"),
            *("Known to", "Came out"),
        ]
    ]
    for case in cases(war):
        found, secret = case.proposed.assessment, secrets.get(case.proposed.id)
        row: list[str | int] = [
            case.move,
            case.proposer,
            case.title,
            "\n".join(case.reasons(against=False)),
            "\n".join(case.reasons(against=True)),
            METHODS[found.method].title,
            case.grading,
            "" if found.chance is None else round(100 * found.chance),
            case.dice,
            case.outcome,
            case.remarks,
            "\n".join(case.consequences),
            secret.knew if secret else "everyone",
            (secret.came_out or "not yet") if secret else "",
        ]
        rows.append([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return as_csv(rows, separator)
