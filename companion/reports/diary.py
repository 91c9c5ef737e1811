"""The diary, which is the report of a game: one printable page that needs nothing else."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from companion.games.state.battle import Battle
from companion.games.state.forces import Nation
from companion.games.state.game import Game
from companion.games.state.war import Chapter, War
from companion.games.war.debrief import aims_of
from companion.games.war.secrecy import seen_by_all
from companion.reports.briefings import before_the_debrief
from companion.reports.cases import Case, long_shots, told_in
from companion.reports.figures import Figures, columns, track_figures
from companion.reports.fortunes import belligerents, fortunes, has_forces
from companion.reports.map_picture import ground_once, map_svg
from companion.reports.markup import Html, element
from companion.reports.rule_history import rule_history
from companion.reports.secrets import Kept, note_lines, secrets_kept
from companion.reports.standing import fact_words, facts_at, marker_lines, track_lines
from companion.reports.strengths import strengths
from companion.words.battle import (
    argument_words,
    battle_name,
    casualty_lines,
    outcome_words,
    reasoning_words,
    who_won,
)
from companion.words.effects import when
from companion.words.grammar import counted, headed, joined, listed, sentence, sentences
from companion.words.inks import DASHES, LIGHT_INKS
from companion.words.log.debrief import WHOLE_GAME
from companion.words.log.lines import report_lines, waived_words
from companion.words.log.story import idle_words
from companion.words.war import chapter_heading, chapter_name, player_word

STYLE = """
body { max-width: 42rem; margin: 2rem auto; padding: 0 1rem; background: #fcf8ee; color: #26211a;
  font: 1rem/1.5 Georgia, serif; overflow-wrap: anywhere; }
h1, h2 { border-bottom: 2px solid; } h2, h3 { break-after: avoid; } h3 { margin-bottom: 0; }
p { white-space: pre-line; } li { margin-bottom: .3rem; }
ul { margin-top: .3rem; } svg { height: auto; } svg, table { width: 100%; break-inside: avoid; }
table { border-collapse: collapse; font-size: .85rem; } footer { margin-top: 2rem; font-size: .8rem; }
td, th { padding: .2rem; text-align: right; border-bottom: 1px solid #d4c8ab;
  overflow-wrap: normal; }
article { margin: .8rem 0; padding-left: .8rem; border-left: 4px solid; break-inside: avoid; }
article p, article ul, h4 { margin: .2rem 0; } article li { margin: 0; } h5 { margin: 0; font-size: 1em; }
.sides { display: flex; flex-wrap: wrap; gap: 0 1rem; font-size: .9rem; } .sides > * { flex: 1 14rem; }
.sides ul { padding-left: 1.1rem; } .words th, .words td { text-align: left; vertical-align: top;
  overflow-wrap: break-word; white-space: pre-line; padding-right: .6rem; }
aside { font-size: .9em; } aside p { margin: .4em 0; } .words th { white-space: nowrap; }
table.words { table-layout: fixed; break-inside: auto; margin: .5rem 0; } tr { break-inside: avoid; }
.words th:first-child { width: 42%; }
@page { margin: 18mm; } @media screen { div { overflow-x: auto; } }
@media print { body { background: none; margin: 0 auto; font-size: 11pt; } svg { max-height: 110mm; } }
"""
CREDIT = (
    "Played with Matrix Companion, an unofficial aid to Politics by Other Means by Chris Engle"
    " and The Balkan League by Bob Cordery."
)


def _section(title: str, lines: Iterable[str]) -> Html:
    return Html(
        element("h3", title) + element("ul", *(element("li", sentence(line)) for line in lines))
    )


def public_diary(game: Game, picture: bytes | None = None) -> str:
    """It keeps the secrets even after a debrief, so that the scenario can be played again."""
    unopened = before_the_debrief(game)
    return diary(seen_by_all(unopened), picture, "This public version has only what all could see.")


def diary(game: Game, picture: bytes | None = None, version: str = "") -> str:
    battles = [_battle(battle, ended=battle is not game.battle) for battle in game.battles]
    rules = [_section(battle, lines) for battle, lines in rule_history(game).items()]
    table = strengths(game)
    if not rules and (battles or not game.war or has_forces(game.war)):
        rules = [element("p", "The rules stayed as printed.")]
    body = [
        element("h1", game.name),
        *(_war(game.war, picture, version) if game.war else []),
        *([element("h2", "Battles and arguments"), *battles] if battles else []),
        *([element("h2", "Rule changes"), *rules] if rules else []),
        *(
            [element("h2", f"Strength in {table.unit}"), _chart(table), _table(table.steps, table)]
            if table.series
            else []
        ),
        element("footer", CREDIT),
    ]
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{element('title', game.name)}<style>{STYLE}</style>\n{element('body', *body)}</html>\n"
    )


def _war(war: War, picture: bytes | None, version: str) -> list[Html]:
    start, *moves = war.story
    secrets = secrets_kept(war)
    page = [element("p", element("i", joined(" ", _who_played(war), version)))]
    if war.background:
        page += [element("h2", "Background"), element("p", war.background)]
    page.append(element("h2", "Move by move"))
    if war.places:
        hidden = "position: absolute; width: 0; height: 0"
        page.append(element("svg", ground_once(war, picture), style=hidden))
    facts = (fact.text for fact in facts_at(war, start))
    if opening := [*facts, *track_lines(start), *marker_lines(war, start)]:
        page.append(_section(chapter_heading(war, start), opening))
    drawn = None
    for chapter in moves:
        page += _move(war, chapter, secrets)
        was, drawn = drawn, (chapter.holders, chapter.forces, chapter.markers, chapter.contested)
        if war.places and drawn != was:
            page.append(map_svg(war, chapter))
    page += _situation(war)
    if secrets:
        rows = ((s.what, s.knew, s.came_out or "not yet") for s in secrets.values())
        page += [element("h2", "What was secret"), _words(("Secret", "Known to", "Came out"), rows)]
    if shots := long_shots(war):
        page.append(element("h2", "The longest shots that came off"))
        page.append(element("ol", *(element("li", shot) for shot in shots)))
    page.append(element("h2", f"The {player_word(war, many=True)}"))
    nations = belligerents(war)
    page += [part for nation in nations for part in _nation(war, nation)]
    if briefed := [nation for nation in nations if nation.briefing]:
        page.append(element("h2", "Appendix: the private briefings"))
        for nation in briefed:
            paragraphs = (element("p", each) for each in nation.briefing.split("\n\n"))
            page.append(element("aside", element("h3", nation.name), *paragraphs))
    return page


def _who_played(war: War) -> str:
    names = listed(nation.name for nation in belligerents(war))
    moves = counted(war.move, "move") + ("" if war.over else " so far")
    players = headed({player_word(war, many=True).capitalize(): names})
    return sentences(f"A matrix game of {moves}", players)


def _move(war: War, chapter: Chapter, secrets: dict[str, Kept]) -> list[Html]:
    told = [*told_in(chapter), *report_lines(chapter)] or [idle_words(war, chapter)]
    parts = [element("h3", chapter_heading(war, chapter))]
    for is_case, run in groupby(told, lambda each: isinstance(each, Case)):
        items = [
            _case(each, secrets.get(each.proposed.id))
            if isinstance(each, Case)
            else element("li", sentence(each))
            for each in run
        ]
        parts += items if is_case else [element("ul", *items)]
    if notes := note_lines(war, chapter):
        parts += [element("h4", "In private"), *(element("p", note) for note in notes)]
    return parts


def _case(case: Case, secret: Kept | None) -> Html:
    sides = [
        element("div", element("h5", side), element("ul", *(element("li", r) for r in reasons)))
        for side, against in (("For", False), ("Against", True))
        if (reasons := case.reasons(against=against))
    ]
    came_of_it = sentences(case.remarks, *case.consequences)
    colour = LIGHT_INKS[case.war.nation(case.proposed.nation).ink % len(LIGHT_INKS)]
    return element(
        "article",
        element("h4", f"{case.proposer}: {case.title}"),
        element("p", element("i", f"Secret. {secret.words}")) if secret else "",
        element("div", *sides, **{"class": "sides"}) if sides else "",
        element("p", case.judging),
        element("p", Html(element("strong", f"{case.outcome}.").strip()), f" {came_of_it}"),
        style=f"border-color: {colour}",
    )


def _nation(war: War, nation: Nation) -> list[Html]:
    """Once it has judged its aims, they are told with the verdicts."""
    verdicts = {aim: war.debrief and war.debrief.verdict(nation.id, aim) for aim in aims_of(nation)}
    has_spoken = any(verdicts.values())
    lines = fortunes(war, replace(nation, aims="") if has_spoken else nation)
    parts = [_section(nation.name, lines)]
    if has_spoken:
        rows = (
            (aim or WHOLE_GAME, *((v.met.capitalize(), v.why) if v else ("None given", "")))
            for aim, v in verdicts.items()
        )
        parts.append(_words(("Aim", "Own verdict", "Why"), rows))
    return parts


def _words(head: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> Html:
    top = element("thead", element("tr", *(element("th", name) for name in head)))
    body = (element("tr", *(element("td", cell) for cell in row)) for row in rows)
    return element("div", element("table", top, *body, **{"class": "words"}))


def _situation(war: War) -> list[Html]:
    parts = []
    if facts := facts_at(war, war.now):
        parts.append(_section("Established", (fact_words(war, fact) for fact in facts)))
    if tracks := track_figures(war):
        steps = tuple(map(chapter_name, war.story))
        parts += [element("h3", "Tracks"), *map(_chart, tracks), _table(steps, *tracks)]
    return [element("h2", "The situation"), *parts] if parts else []


def _battle(battle: Battle, *, ended: bool) -> Html:
    arguments = (
        sentences(
            argument_words(a),
            reasoning_words(replace(a.reasoning, action="")),  # which has just been told
            headed({"Effect": outcome_words(a.outcome)}),
        )
        for a in battle.arguments
    )
    waived = (f"{when(turn).capitalize()}. {waived_words(rule)}" for turn, rule in battle.waived)
    title = f"{battle_name(battle)}: {who_won(battle.winner) if ended else 'being fought'}"
    return _section(title, [*casualty_lines(battle), *arguments, *waived])


def _chart(table: Figures) -> Html:
    low, top = table.scale
    height = 70 if table.ends else 200
    foot, last = 10 + height, max(1, len(table.steps) - 1)
    parts = [
        element("path", d=f"M70 10V{foot}H630", fill="none", stroke="#84795f"),
        element("text", table.written(top), x=64, y=18, text_anchor="end"),
        element("text", table.written(low), x=64, y=foot, text_anchor="end"),
        element("text", table.steps[0], x=70, y=foot + 18),
        element("text", table.steps[-1], x=630, y=foot + 18, text_anchor="end"),
    ]
    for n, (name, values) in enumerate(table.series):
        points = " ".join(
            f"{70 + 560 * i / last:.0f} {foot - height * (v - low) / max(1, top - low):.0f}"
            for i, v in enumerate(values)
        )
        colour, dashes = LIGHT_INKS[table.inks[name] % len(LIGHT_INKS)], DASHES[n % len(DASHES)]
        y = foot + 40 + 20 * n
        dash = " ".join(map(str, dashes)) if dashes else "none"
        parts.append(
            element(
                "path",
                d=f"M{points}M70 {y - 5}h36",
                fill="none",
                stroke=colour,
                stroke_width=2.5,
                stroke_dasharray=dash,
            )
        )
        parts.append(element("text", name, x=114, y=y))
    box = f"0 0 640 {foot + (46 if table.ends else 30) + 20 * len(table.series)}"
    return element(
        "svg",
        *parts,
        viewBox=box,
        role="img",
        aria_label="The figures below, as a chart",
        font_size=14,
    )


def _table(steps: tuple[str, ...], *tables: Figures) -> Html:
    kept = [(table, name, values) for table in tables for name, values in columns(table)]
    head = element("tr", element("td"), *(element("th", name) for _, name, _ in kept))
    rows = (
        element(
            "tr",
            element("th", step),
            *(element("td", t.written(at[step]) if step in at else "") for t, _, at in kept),
        )
        for step in steps
    )
    return element("div", element("table", head, *rows))
