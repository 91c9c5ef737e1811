import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from companion.cli import app
from companion.games.core.names import folded
from companion.games.state.rosters import ListedUnit, Roster
from companion.reading.armies.lists import read_armies
from companion.reading.armies.shared import write_army
from companion.reading.files import text_of_file
from companion.reading.pasted import UNSEEN
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_words
from companion.rules.rulebook import PRINTED, Rulebook, Troop

FRENCH = """French
  6 x Line Infantry (muskets) @ 4SP = 24SP
  * A battery of rifled artillery, 2 stands
  9ème Hussards (240 men)
  4. Grenadiers (7)
  Total: 31SP"""
SOFIA = ["Red/1st Sofia/Infantry/Rifles/12"]


def units(text, **options):
    return [
        f"{roster.name}/{u.name}/{u.troop}/{u.weapon}/{u.stands}"
        for roster in read_armies(text, **options).rosters
        for u in roster.units
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Bulgaria - 1 x command, 8 x infantry, 2 x cavalry and 1 x machine gun",
            [
                "Bulgaria/Command/Infantry/Rifles/1",
                "Bulgaria/Infantry/Infantry/Rifles/8",
                "Bulgaria/Cavalry/Cavalry/Hand to hand/2",
                "Bulgaria/Machine gun/Infantry/Machine guns/1",
            ],
        ),
        (
            FRENCH,
            [
                "French/Line Infantry/Infantry/Muskets/6",
                "French/Battery of rifled artillery/Artillery/Rifled artillery/2",
                "French/9ème Hussards/Cavalry/Hand to hand/3",
                "French/Grenadiers/Infantry/Rifles/7",
            ],
        ),
        (
            "++ Roster [500pts] ++\n+ Core +\nLine Infantry [45pts]: Musket\n. 4x Stand\n"
            ". Drummer\nHussars [60pts]\n++ Total: [105pts] ++\nCreated with BattleScribe",
            ["Roster/Line Infantry/Infantry/Muskets/4", "Roster/Hussars/Cavalry/Hand to hand/1"],
        ),
        ("Side;Unit;Type;Weapon;Stands\nRed;1st Sofia;Infantry;Rifles;12", SOFIA),
        ('sep=,\nInfantry list,,\n,,\nMEN,name,ARMY\n"1,150",1st Sofia,Red\n1150,Total,', SOFIA),
        ("| Side | Unit | Bases | Pts |\n|---|---|---|---|\n| Red | 1st Sofia | 12 | 90 |", SOFIA),
        ("Side\tUnit\tStands\nRed\t\t\n\t1st Sofia\t12", SOFIA),
        ("Red:\n1st Sofia, Infantry, Rifles, 12", SOFIA),
        ("Hi Bob,\nBattle of Sofia 1912\n\nRed\n1st Brigade\n- 1st Sofia x12\nCheers\nAnna", SOFIA),
        ("Red (500 pts)\n  1st Sofia: 1,200 men", SOFIA),
        ("Red\n  1st Sofia - 12 x infantry", SOFIA),
        (
            "Red: 2 x hussars\nBlue: Lancers x3, hussars x1",
            [
                "Red/Hussars/Cavalry/Hand to hand/2",
                "Blue/Lancers/Cavalry/Hand to hand/3",
                "Blue/Hussars/Cavalry/Hand to hand/1",
            ],
        ),
        (
            "2 x Guard (4 stands each)",
            ["/Guard/Infantry/Rifles/4", "/Guard 2/Infantry/Rifles/4"],
        ),
    ],
)
def test_lists_are_read_as_players_post_them(text, expected):
    assert units(text) == expected


@pytest.mark.parametrize(
    "line",
    [
        "201 x infantry",
        "0 x infantry",
        "Hussars, 2.5 stands",
        "Hussars 3-4 stands",
        "Hussars -3 stands",
        "Hussars 3 stands 4 stands",
        "I will bring 3 hussars",
        "Red;1st Sofia;Infantry;Rifles;12",
    ],
)
def test_an_unclear_line_is_unread_with_its_reason(line):
    (read,) = read_armies(line).lines
    assert (read.outcome, bool(read.why)) == ("unread", True)


def sizes(text):
    return [f"{r.name}/{u.name}/{u.stands}" for r in read_armies(text).rosters for u in r.units]


def doubts(text):
    lines = read_armies(text).lines
    unread = [line.why for line in lines if line.outcome == "unread"]
    return " ".join([*unread, *(guess for line in lines for guess in line.guesses)])


@pytest.mark.parametrize(
    ("line", "name", "count", "stands"),
    [
        ("2 battalions of line infantry (4 stands each)", "Battalions of line infantry", 2, 4),
        ("3 squadrons of hussars (120 men each)", "Squadrons of hussars", 3, 2),
        ("3 regiments of infantry of 4 stands each", "Regiments of infantry", 3, 4),
        ("2 Infantry Battalions (6 stands each)", "Infantry Battalions", 2, 6),
        ("Two batteries, 3 stands apiece", "Batteries", 2, 3),
        ("2 battalions, each of 4 stands", "Battalions", 2, 4),
        ("2 Zouaves @ 4 stands per battalion", "Zouaves", 2, 4),
        ("2 battalions (8 stands)", "Battalions", 2, 8),
        ("2 battalions (600 each)", "Battalions", 2, 6),
        ("two 600-man battalions", "Battalions", 2, 6),
        ("2 x Guard (4 each)", "Guard", 2, 4),
        ("Hussars, 2 squadrons of 3 stands", "Hussars", 2, 3),
        ("Hussars: 2 squadrons of 3 stands", "Hussars", 2, 3),
        ("Hussars 2x3 stands", "Hussars", 2, 3),
    ],
)
def test_a_count_beside_a_size_gives_that_many_units(line, name, count, stands):
    names = [name, *(f"{name} {n}" for n in range(2, count + 1))]
    assert sizes(line) == [f"/{each}/{stands}" for each in names]
    assert f"{count} units of {stands} stands each" in doubts(line)


@pytest.mark.parametrize(
    ("line", "unit", "guess"),
    [
        ("2 x Guard (8 stands in total)", "/Guard/8", "in all"),
        ("Hussars (120 men each)", "/Hussars/2", "does not say how many"),
        ("2 Para (4 stands)", "/2 Para/4", "part of its name"),
        ("Red: 6 Zouaves 4 Turcos", "Red/Zouaves 4 Turcos/6", "part of its name"),
        ("1/95th Rifles (4 stands)", "/1/95th Rifles/4", ""),
        ("2 x artillery 12 pdr", "/Artillery 12 pdr/2", ""),
        ("1 battery of 6 guns", "/Battery of 6 guns/1", ""),
        ("Hussars / Lancers x3", "/Hussars / Lancers/3", ""),
    ],
)
def test_other_numbers_leave_it_one_unit(line, unit, guess):
    assert sizes(line) == [unit]
    assert guess in doubts(line)


@pytest.mark.parametrize(
    "listed",
    [
        "6 infantry / 4 cavalry / 2 artillery",
        "6x infantry 4x cavalry 2x artillery",
        "6 infantry 4 cavalry 2 artillery",
        "6x infantry 4 cavalry 2x artillery",
        "six infantry four cavalry two artillery",
        "6 infantry/4 cavalry+2 artillery",
        "6 infantry - 4 cavalry. 2 artillery",
        "infantry 6 • cavalry 4 • artillery 2",
    ],
)
def test_units_need_no_commas_between_them(listed):
    assert sizes(f"Red: {listed}") == ["Red/Infantry/6", "Red/Cavalry/4", "Red/Artillery/2"]


@pytest.mark.parametrize(
    "line",
    [
        "Red: infantry 6 cavalry 4",
        "Red: infantry x6 cavalry x4",
        "Red 6x infantry 4x cavalry",
        "Red (6 infantry, 4 cavalry)",
    ],
)
def test_counts_that_cannot_be_parted_are_unread(line):
    assert sizes(line) == []
    assert "count" in doubts(line)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("General Bazaine", "General Bazaine"),
        ("Commander: Bazaine", "Commander Bazaine"),
        ("Lt. Col. Smith", "Lt. Col. Smith"),
        ("Bazaine (C-in-C)", "Bazaine (C-in-C)"),
        ("Osman Pasha", "Osman Pasha"),
        ("Led by Murat", "Led by Murat"),
        ("Commanders:\n- Marshal Ney", "Marshal Ney"),
    ],
)
def test_a_commander_is_a_unit_of_his_side(line, name):
    text = f"French\n{line}\n  6 x Line"
    assert sizes(text) == [f"French/{name}/1", "French/Line/6"]
    assert "a command unit" in doubts(text)
    later = f"French\n2 x Guard\n{line}\n6 x Line"
    assert sizes(later) == ["French/Guard/2", f"French/{name}/1", "French/Line/6"]


@pytest.mark.parametrize(
    ("text", "sides", "doubt"),
    [
        ("French\n2 x Guard\nNapoleon\n6 x Line", ["French"], "may be a side, or a unit"),
        ("French\nNapoleon\n6 x Line", ["French"], "may be a side, or a unit"),
        ("French\nMarshal Ney: 2 x Guard, 6 x Line", ["French"], "a command unit"),
        ("French\n2 x Guard\n\nNapoleon\n6 x Line", ["French", "Napoleon"], "a new side"),
        ("Gondor\n2 x Guard\nMordor\n6 x Line", ["Gondor", "Mordor"], "a new side"),
        ("Gen Lee\n 2 x Guard\nGen Grant\n 6 x Line", ["Gen Lee", "Gen Grant"], "a side, not"),
        ("French\n2 x Guard\nNapoleon:\n6 x Line", ["French", "Napoleon"], ""),
        ("French\n2 x Guard\nPrussians\n6 x Line", ["French", "Prussians"], ""),
        ("Red\n2 x Guard\nKing John's army\n6 x Line", ["Red", "King John's army"], ""),
    ],
)
def test_a_bare_name_never_starts_a_side_in_silence(text, sides, doubt):
    assert [roster.name for roster in read_armies(text).rosters] == sides
    assert doubt in doubts(text) if doubt else "side" not in doubts(text)


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("Three units of archers (12 figures) @ 3x4 = 12 points", ["12 figures"]),
        ("Pratt's Battery, 6 x 3\" R", ['6 x 3" R']),
        ("Hussars (3 figures, elite), 3 stands", ["3 figures", "elite"]),
        ("Hussars, 3 stands, 900 men", ["900"]),
        ("Line = 4", ["4"]),
        ("Hussars (2 squadrons of 3 stands each)", ["2"]),
        ("Prussia 1806:\n  2 x Guard", ["1806"]),
        ("French (Napoleon)\n  2 x Guard", ["Napoleon"]),
        ("French\n1st Brigade: 2 x Guard, 3 x Line", ["1st Brigade"]),
        ("French\n2 Brigades, each of:\n  2 x Guard", ["2"]),
        ("Unit,Stands,Men\nGuard,4,400\nLine,4,900", ["900"]),
        ("2 x " + "Guard " * 10 + "Zouaves", ["Zouaves"]),
        (FRENCH, []),
        ("Hussars, 3 stands (300 men)", []),
        ("2 Zouaves @ 4 stands per battalion", []),
        ("Two batteries of guns (smooth bore), 3 stands apiece", []),
    ],
)
def test_what_a_reading_does_not_use_is_left_over(line, left):
    lines = read_armies(line).lines
    assert [words for read in lines for words in read.left_over] == left
    assert any(read.is_doubtful for read in lines) == bool(left)


SCRAPS = st.sampled_from(
    ["{n} x", "x{n}", "{n}", "{n} stands", "({n})", "{n} figures", "@ {n}", "= {n}", "{n} pdr",
     "{name}", "({name})", "({n} {name})", "[{name}]", "with {name}", "{n} x {name}", "Hussars",
     "Battery", "infantry", "muskets", "each", "General", "{n} squadrons of", "in all"]
)  # fmt: skip
JOINTS = st.sampled_from([" ", " ", ", ", ": ", " - ", " and ", " / ", "; "])


@settings(max_examples=400, derandomize=True)
@given(st.lists(st.tuples(JOINTS, SCRAPS), min_size=1, max_size=6), st.sampled_from(["", "Red:\n"]))
def test_every_number_and_name_is_used_or_left_over(scraps, above):
    names = ["Pratt", "Kempt", "Zoë", "Niš", "Turcos", "Foy"]
    parts = [j + s.format(n=11 + n, name=names[n]) for n, (j, s) in enumerate(scraps)]
    line = "".join(parts).removeprefix(scraps[0][0])
    assume(not line.startswith("(11) "))  # that is numbering
    *_, read, _ = read_armies(f"{above}{line}\n2 x Guard", brackets="stands").lines
    if read.outcome in ("units", "side"):
        shown = [read.side, *read.left_over, *(f"{u.name} {u.stands}" for u in read.units)]
        counts = re.findall(r"(\d+) units of", " ".join(read.guesses))
        terms = re.compile("|".join([r"\d+", *names]))
        lost = set(terms.findall(line)) - set(terms.findall(" ".join(shown + counts)))
        # "2 x Guard (8 stands in all)" has used its 2, and says so.
        assert len(lost) <= sum("in all" in guess for guess in read.guesses)


def test_a_column_that_is_not_read_is_named():
    assert "column “Morale” left out" in doubts("Unit,Stands,Morale\nGuard,4,A")


def test_guesses_are_marked_and_brackets_chosen_once():
    read = read_armies(FRENCH)
    assert "9ème Hussards: Cavalry" in read.lines[3].guesses
    assert (read.brackets, read.lines[-1].outcome) == ("stands", "skipped")
    assert read_armies(FRENCH, brackets="points").lines[4].guesses[0] == "Grenadiers: 1 stand"
    assert units("Guard (650)") == ["/Guard/Infantry/Rifles/7"]
    assert read_armies("2 x Guard", brackets="men").brackets is None


def test_the_rulebooks_own_names_come_first():
    book = Rulebook((*PRINTED.troops, Troop("Camels", 2)), PRINTED.weapons, PRINTED.grades)
    assert units("3 x Camel Corps (bows)", book=book) == ["/Camel Corps/Camels/Bows/3"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x" * 200_001, "200,000"),
        ("2 x infantry\n" * 501, "500"),
        ("".join(f"Red{n}: 2 x hussars\n" for n in range(13)), "12"),
    ],
    ids=["characters", "units", "sides"],
)
def test_limits(text, cause):
    with pytest.raises(NonsenseError, match=cause):
        read_armies(text)


PIECES = st.sampled_from(
    [
        *'\n\n\t ,;|:"“”()[]=-+.>x',
        "Total",
        " x ",
        "12",
        "Unit",
        "Stands",
        " men",
        "pts",
        "Hussars",
        "/",
        " each",
        "2 battalions",
        "General",
        "French",
    ]
)
TEXTS = st.lists(PIECES | st.text(max_size=3), max_size=30).map("".join)
NAMES = TEXTS.map(lambda text: read_words(text)[:60].strip()).filter(
    lambda name: any(c.isprintable() and c != " " for c in name) and not set(name) & set(UNSEEN)
)
UNITS = st.builds(
    ListedUnit,
    NAMES,
    st.sampled_from([troop.name for troop in PRINTED.troops]),
    st.sampled_from([weapon.name for weapon in PRINTED.weapons]),
    st.integers(1, 200),
)


@settings(max_examples=60)
@given(
    NAMES | st.just(""),
    st.lists(UNITS, max_size=4, unique_by=lambda unit: folded(unit.name)),
    st.sampled_from(["", "> ", "> > ", "[20:14] Anna: "]),
)
def test_a_shared_army_reads_back_the_same(name, listed, margin):
    roster = Roster(name, tuple(listed))
    quoted = "\n".join(margin + line for line in write_army(roster).splitlines())
    read = read_armies(f"Hi Bob,\nThe hussars\n{quoted}\n-- \nAnna\n3rd Hussars Society")
    assert read.rosters == (roster,)
    assert not any(line.guesses for line in read.lines)


@settings(max_examples=200)
@given(TEXTS)
def test_every_line_is_accounted_for(text):
    try:
        read = read_armies(text)
    except NonsenseError:
        return
    assert [line.text for line in read.lines] == [t.strip() for t in text.splitlines() if t.strip()]
    assert all(line.units or line.outcome == "side" or line.why for line in read.lines)


def test_files_are_utf_8_or_16():
    assert text_of_file("9ème".encode("utf-16")) == text_of_file("9ème".encode("utf-8-sig"))
    with pytest.raises(NonsenseError, match="CSV UTF-8"):
        text_of_file("9ème".encode("cp1252"))


def test_the_command_prints_csv_that_reads_back(tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("Unit;Stands\n=1+1\x1b[0m\x07;3\nGuard;many")
    result = CliRunner().invoke(app, ["army", str(file), "--brackets", "men"])
    assert result.stdout == "side,unit,troop,weapon,stands\n,'=1+1,Infantry,Rifles,3\n"
    assert "Not read: Guard;many" in result.stderr
    assert units(result.stdout) == ["/=1+1/Infantry/Rifles/3"]
    file.write_text("2 x Guard\nHussars x3 (12 figures)")
    notes = CliRunner().invoke(app, ["army", str(file)]).stderr.splitlines()
    checks = [note for note in notes if note.startswith("Check: ")]
    assert checks == ["Check: Hussars x3 (12 figures) (Left over: 12 figures)"]
    file.write_text("Hello")
    assert CliRunner().invoke(app, ["army", str(file)]).exit_code == 1
