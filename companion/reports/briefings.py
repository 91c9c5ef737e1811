"""A nation's briefing, for its screen or its page."""

from dataclasses import replace

from companion.games.state.game import Game
from companion.games.state.war import War
from companion.games.war.proposals import Proposed
from companion.games.war.secrecy import seen_by
from companion.reports.standing import marker_lines, track_lines
from companion.words.grammar import sentence


def before_the_debrief(game: Game) -> Game:
    """The debrief opens every secret to everyone, but a briefing is still for one reader."""
    return replace(game, war=replace(game.the_war, debrief=None))


def standing(war: War, *, secret: bool) -> list[str]:
    situation = war.situation
    facts = (f for f in situation.true_in(war.move) if (f.known_to is not None) == secret)
    now = replace(
        war.now,
        tracks=tuple(t for t in situation.tracks if (t.known_to is not None) == secret),
        markers=tuple(m for m in situation.markers if (m.known_to is not None) == secret),
    )
    return [*(sentence(f.text) for f in facts), *track_lines(now), *marker_lines(war, now)]


def briefing_parts(game: Game, nation_id: str) -> dict[str, str | list[str]]:
    """By heading, each a passage or a list. The game may be the umpire's: it is filtered here."""
    war = seen_by(nation_id, before_the_debrief(game)).the_war
    nation = war.nation(nation_id)
    parts: dict[str, str | list[str]] = {
        "Background": war.background,
        "Your briefing": nation.briefing,
        "Your aims": nation.aims,
        "What you secretly know": [*standing(war, secret=True), *_secret_proposals(war)],
    }
    return {heading: part for heading, part in parts.items() if part}


def has_more_than_aims(game: Game, nation_id: str) -> bool:
    return bool(briefing_parts(game, nation_id).keys() - {"Your aims"})


def _secret_proposals(war: War) -> list[str]:
    deeds = (deed for chapter in war.story for deed in chapter.deeds)
    return [
        f"{deed.before.nation(made.nation).name}, move {deed.before.move}: {sentence(made.summary)}"
        f" It {'succeeded' if made.assessment.succeeds else 'failed'}."
        for deed in deeds
        if isinstance(made := deed.event, Proposed) and made.known_to is not None
    ]
