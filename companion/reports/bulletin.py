"""A move in a few lines, for a group chat."""

from collections import Counter

from companion.games.state.forces import Army, Force, Nation
from companion.games.state.game import Game
from companion.games.state.ids import look_up
from companion.games.state.knowing import WATCHING
from companion.games.state.war import Chapter, War
from companion.games.war.marching import FORCED, NORMAL, reach
from companion.games.war.notes import notes_of
from companion.games.war.secrecy import seen_by, sight_of
from companion.games.war.strength import MenLost
from companion.reports.standing import facts_at, marker_lines, told_facts, track_lines
from companion.words.briefings import note_words
from companion.words.grammar import counted, headed, joined, listed, sentence, sentences
from companion.words.log.story import idle_words, passages
from companion.words.war import chapter_heading, move_words, status

MOST_RECALLED = 8  # facts of earlier moves, so that it stays a message


def last_move(war: War) -> Chapter:
    """The last that has ended, or before that the one being played."""
    return war.chapters[-1] if len(war.chapters) > 1 else war.now


def bulletin(game: Game, chapter: Chapter, seat: str = WATCHING) -> str:
    war = seen_by(seat, game).the_war
    chapter = chapter.seen(sight_of(seat, war))
    news = [f"• {each}" for each in passages(chapter.deeds, brief=True)]
    lost: Counter[str] = Counter()
    for deed in chapter.deeds:
        if isinstance(deed.event, MenLost):
            lost[deed.before.nation(deed.before.army(deed.event.army).nation).name] += (
                deed.event.men
            )
    losses = ", ".join(f"{name} {men:,}" for name, men in lost.items()) or "none"
    stand = [
        f"{nation.name}: {where}"
        for nation in war.nations
        if (where := _positions(war, chapter, nation))
    ]
    parts = [
        [f"{game.name}. {chapter_heading(war, chapter)}"],
        [war.background] if war.background and len(war.chapters) < 2 else [],
        news or [idle_words(war, chapter)],
        [f"Losses: {losses}."] if lost or chapter.armies else [],
        stand,
        [*track_lines(chapter), *marker_lines(war, chapter)],
        _still_true(war, chapter),
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _still_true(war: War, chapter: Chapter) -> list[str]:
    told = told_facts(chapter)
    facts = [f"• {sentence(fact.text)}" for fact in facts_at(war, chapter) if fact.id not in told]
    if (older := len(facts) - MOST_RECALLED) > 0:
        facts = [*facts[older:], f"And {counted(older, 'earlier fact')}."]
    return ["Still true:", *facts] if facts else []


def _positions(war: War, chapter: Chapter, nation: Nation) -> str:
    def position(force: Force) -> str:
        place = look_up(war.places, force.place)
        men = (
            f" {force.men:,}{' (halted)' if force.halted else ''}"
            if isinstance(force, Army)
            else ""
        )
        return f"{force.name}{men} in {place.name if place else 'a former place'}"

    return "; ".join(position(force) for force in chapter.forces if force.nation == nation.id)


def briefing(game: Game, chapter: Chapter, nation: Nation) -> str:
    """For one nation's eyes: the bulletin, its briefing and aims, and what its forces may do now."""
    war = game.the_war
    lines = [
        f"For {nation.name} alone, {move_words(war).lower()}",
        headed({"Aims": nation.aims}),
        nation.briefing,
        *(note_words(war, n) for n in notes_of(war, nation.id) if n.move >= chapter.move),
    ]
    for force in war.forces_of(nation.id):
        paces = reach(war, force) if not war.over else {}
        ways = {
            pace: listed((war.place(p).name for p in paces if paces[p] == pace), "or")
            for pace in (NORMAL, FORCED)
        }
        lines.append(f"• {force.name}: " + sentences(status(war, force), headed(ways)))
    return joined("\n\n", bulletin(game, chapter, nation.id), joined("\n", *lines))
