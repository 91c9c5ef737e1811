"""A campaign's usual method on one page. Its odds are worked out by the rules that roll the dice."""

from companion.games.state.game import Game
from companion.reports.markup import Html, element
from companion.rules.amendments import Rules
from companion.rules.methods import (
    FAULTY_REASONS,
    LEVELS,
    MOST_ADVANTAGE,
    PROS_AND_CONS,
    Finding,
    hurdle_for,
    method_called,
)
from companion.rules.verdicts import Verdict
from companion.words.assessments import odds_words
from companion.words.grammar import counted, joined
from companion.words.war import move_length, player_word

_ALSO = {
    FAULTY_REASONS: "A missing reason counts as faulty.",
    PROS_AND_CONS: f"Pros less cons counts for at most {MOST_ADVANTAGE} either way.",
    "vote": "With an even number of votes, take the lower of the middle two.",
}


def _findings(method: str, rules: Rules) -> dict[str, Finding]:
    """All that the judge can give, best first."""

    def given(*numbers: int) -> Finding:
        return Finding(method=method, given=numbers)

    def lead(by: int) -> str:
        return f"{abs(by)} more {'for' if by > 0 else 'against'}" if by else "Level"

    leads = range(MOST_ADVANTAGE, -MOST_ADVANTAGE - 1, -1)
    return {
        FAULTY_REASONS: {verdict.value: Finding(verdict) for verdict in Verdict},
        "strength": {g.name: Finding(method=method, grade=g.name) for g in rules.book.grades},
        PROS_AND_CONS: {lead(by): given(max(by, 0), max(-by, 0)) for by in leads},
        "leverage": {"Strong leverage": given(1), "Weak leverage": given(0)},
        "vote": {name: given(n) for n, name in reversed(list(enumerate(LEVELS, start=1)))},
    }[method]


def method_sheet(game: Game) -> list[Html]:
    war, rules = game.the_war, game.rules()
    name, word = war.options.method, player_word(war)
    method = method_called(name)
    hurdles = {label: hurdle_for(found, rules) for label, found in _findings(name, rules).items()}
    steps = [
        f"Each {word} proposes an action, its result, and reasons why it would work.",
        "The others may give reasons against it.",
        "The case is judged as below. If it succeeds, its result is true from then on.",
        "The umpire says what happened, and may allow or refuse any proposal with no roll.",
    ]
    terms = joined(
        " ",
        f"The game lasts {counted(war.moves, 'move')}." if war.moves else "",
        f"A move is {move_length(war.options)}.",
        f"Each {word} makes one proposal a move." if war.options.one_proposal else "",
    )
    extremes = ""
    if not isinstance(first := next(iter(hurdles.values())), bool) and first.great:
        score = "total" if first.keep == "all" else "kept die"
        more, less = (" or more", " or less") if first.keep == "all" else ("", "")
        extremes = joined(
            " ",
            f"A {score} of {first.great}{more} is a great success, and {first.bad}{less} a bad failure.",
            "A double invites an outside event." if first.doubles else "",
        )
    rows = (
        element("tr", element("td", label), element("td", odds_words(hurdle)))
        for label, hurdle in hurdles.items()
    )
    head = element("tr", element("th", "The case"), element("th", "The roll and its chance"))
    return [
        element("h2", "A move"),
        element("p", terms),
        element("ol", *(element("li", step) for step in steps)),
        element("h2", f"{method.title}, after {method.after}"),
        element("p", joined(" ", method.rule, _ALSO.get(name), extremes)),
        element("table", head, *rows, **{"class": "odds"}),
    ]
