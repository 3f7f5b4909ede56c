import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import InputError, Kingdom, Mark, Square, Terrain, parse_entries, parse_kingdom
from companion.boxes.catalogue import all_terrains
from companion.boxes.giants import GIANT
from companion.boxes.queendomino.treasury import TOWN
from companion.notation.faces import as_written
from companion.notation.writer import name_line
from companion.players import tidy_name
from tests.helpers import HARD

CLEAN = "W1 W0 .\nF0 C  L1\n.  M2 G0"


def read(text):
    return [(entry.name, str(entry.kingdom)) for entry in parse_entries(text)]


@pytest.mark.parametrize(
    "typed",
    [
        "w1 w0 .\nf0 c l1\n. m2 g0\n",
        "W1 W .\nF C L1\n. M2 G",
        "W1\tW0\t\nF0\tC\tL1\n\tM2\tG0",
        "W1,W0,\nF0,C,L1\n,M2,G0",
        "W1; W0;\nF0; C; L1\n; M2; G0",
        "W1,W0,.,\nF0,C,L1\n.,M2,G0,,",
        ";;;;\n;W1;W0;;\n;F0;C;L1;\n;;M2;G0;\n;;;;",
        '"W1","W0",""\n"F0","C","L1"\n"","M2","G0"',
        "```text\nW1 W0 .\nF0 C L1\n. M2 G0\n```",
        "\x1b[1;33mW1\x1b[0m W0 .\nF0 C L1\n. M2 G0",
        "sep=;\nW1;W0;\nF0;C;L1\n;M2;G0",
        "W1 W0 .,,\nF0 C L1,,\n. M2 G0,,",
        "\tW1 W0 .\n\tF0 C L1\t\n  . M2 G0  ",
        "W1\u00a0W0\u00a0.\nF0\u202fC L1\n. M2\u200b G0",
        "W1 W0 . / F0 C L1 / . M2 G0",
        "W1 W0 ./F0 C L1/. M2 G0/",
        "W1 W0 . / F0 C L1\n. M2 G0",
        "W1 W0 .\r\nF0 C L1\r\n. M2 G0\r\n",
        "W1 W0 .\rF0 C L1\r. M2 G0",
        "W1 W0 .\r\r\nF0 C L1\r\r\n. M2 G0",
        "# a game\nW1 W0 . # top\n# middle\nF0 C L1#2\n. M2 G0",
        "W1 W0 .\n\nF0 C L1\n\n. M2 G0",
        "W1 W0 .\nF0 C L1\n\n. M2 G0",
        ". . . . .\n. W1 W0 . .\n. F0 C L1 .\n. . M2 G0 .",
    ],
)
def test_reads_a_kingdom_as_people_type_it(typed):
    assert read(typed) == [(None, CLEAN)]


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"],
)
def test_reads_every_common_encoding(encoding):
    assert read(f"Jürgen:\n{CLEAN}".encode(encoding)) == [("Jürgen", CLEAN)]


def test_a_short_file_in_windows_1252_is_not_taken_for_utf_16():
    (entry,) = parse_entries((HARD / "short-windows-1252.txt").read_bytes())
    assert entry.name == "Jürgen"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Ann:", "Ann"),
        ("Ann", "Ann"),
        ("Ann:\n", "Ann"),
        ("Jürgen;;;;", "Jürgen"),
        ('"Smith, Ann:",,', "Smith, Ann"),
        ("Game night, 2026\n\nAnn:", "Ann"),
        ("Game night:\nAnn:", "Ann"),
        ("Anna M", "Anna M"),
        ("Team C:", "Team C"),
        ("C:", "C"),
        ("P1", "P1"),
        ("Mo", "Mo"),
        ("Player #2:", "Player #2"),
        ('"Ann\nSmith",,', "Ann Smith"),
        ("Player #2", "Player #2"),
        ("Ann #the winner", "Ann"),
        ("Ann: #1 player", "Ann"),
        ("Ann/Bob:", "Ann/Bob"),
        ("[b]Ann\x1b[31m\x1b:", "[b]Ann"),
    ],
)
def test_reads_a_name_line(line, name):
    assert read(f"{line}\n{CLEAN}") == [(name, CLEAN)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"{CLEAN}\n\n{CLEAN}", [None, None]),
        (f"Ann\n---\n{CLEAN}\n=====\n{CLEAN}", ["Ann", None]),
        (f"Ann:\n{CLEAN}\nBob:\n{CLEAN}", ["Ann", "Bob"]),
        (f"Ann\n{CLEAN}\nBob\n{CLEAN}", ["Ann", "Bob"]),
        (f"Ann:\n{CLEAN}\n,,\n{CLEAN}", ["Ann", None]),
        (f"\ufeffAnn:\n{CLEAN}\n\ufeffBob:\n{CLEAN}", ["Ann", "Bob"]),
        (f"{CLEAN}\n\n{CLEAN}".replace("\n", "\n\n"), [None, None]),
        ("W1 W0 . / F0 C L1 / . M2 G0\n" * 2, [None, None]),
        ("Ann: W1 W0 . / F0 C L1 / . M2 G0\nBob: W1 W0 . / F0 C L1 / . M2 G0", ["Ann", "Bob"]),
    ],
)
def test_tells_kingdoms_apart(text, names):
    assert read(text) == [(name, CLEAN) for name in names]


@pytest.mark.parametrize("between", ["\t", ",", ";"])
def test_a_name_may_have_a_column_of_its_own(between):
    text = "Ann:|W1|W0|\n|F0|C|L1\n||M2|G0".replace("|", between)
    assert read(text) == [("Ann", CLEAN)]


@pytest.mark.parametrize("heads", ["A B C", "a,b,c", "A\tB\tC"])
def test_column_heads_are_not_a_name(heads):
    assert read(f"{heads}\n{CLEAN}") == [(None, CLEAN)]


@given(
    st.text(st.sampled_from("#\"',;:/ -=.`CW1é王") | st.characters(), max_size=40)
    .map(tidy_name)
    .filter(bool)
)
@settings(max_examples=300)
def test_any_name_that_is_written_reads_back(name):
    assert read(f"{name_line(name)}\n{CLEAN}") == [(name, CLEAN)]


def test_single_rows_with_a_castle_each_are_separate_kingdoms():
    assert len(parse_entries("C W0 W1\n\nC F0 F1")) == 2


def test_a_whole_kingdom_without_a_castle_stays_apart_from_its_neighbour():
    block = "\n".join(["W0 W0 F0 F0 L0"] * 5)
    entries = parse_entries(f"{block.replace('W0', 'C', 1)}\n\n{block}")
    assert [len(entry.kingdom.castles) for entry in entries] == [1, 0]


def test_reads_giants_and_towns():
    squares = list(parse_kingdom("m2G C T0").squares.values())
    assert squares == [Square(Terrain.MINE, 2, (GIANT,)), Square(TOWN)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no kingdom"),
        ("# nothing\n\n", "no kingdom"),
        ("hello there", "line 1: 'hello there' is not a row"),
        (". .\n. .", "line 1: this kingdom is empty"),
        ("C W0 W0\nF0 F0\nL0 L0 L0", "line 2: this row has 2 squares where another has 3"),
        ("C,W0,W0\nF0,F0,F0,F0\nL0,L0,L0", "line 2: this row has 4 squares"),
        ("W0 X1 W0\nC F0 F0", "line 1: 'X1' is not a square"),
        ("WO FO LO\nC F0 F0", "line 1: 'WO' is not a square"),
        ("wheat wheat lake\nC F0 F0", "line 1: 'wheat' is not a square"),
        ("W0 ??\nC F0", "line 1: '??' is not a square"),
        ("W0W0F1\nC F0 F0", "line 1: 'W0W0F1' is not a square"),
        ("C F0 F0\nxx yy zz\nW0 W0 W0", "line 2: 'xx yy zz' is not a row"),
        ("Ann:\nxx yy zz\nC W0 W0", "line 2: 'xx yy zz' is not a row"),
        ("- - - F1 W0\n. . C F0 F0", "line 1: '- - - F1 W0' is not a row"),
        ("Ann\n0,0,0,F1,W0\n,,C,F0,", "line 2: '0,0,0,F1,W0' is not a row"),
        ("F1? W0? L0\nF0 C F0", "line 1: 'F1?' is not a square"),
        ("Ann;;;Bob;\nC;W1;;C;F1\n;W0;;;W0", "line 1: these kingdoms are side by side"),
        ("C W1 F0; . W0 W0", "line 1: this may be one row or several"),
        ("C W4 W0", "0 to 3 crowns"),
        ("   W1 W0\nF0 C  L1\nF0 M2 G0", "line 1"),
        ("   W1 W0\nF0 C\nF0 M2", "line 1"),
        (f"{'x' * 41}:\nC W0 W0", "over the limit of 40"),
        ("C W1gg W0", "each giant needs a crown"),
        ("C W0 W0\nscore: 11", "line 2: 'score: 11' cannot be read"),
        ("Ann:\nC W0 W0\nBob:", "line 3: no kingdom follows 'Bob'"),
        ("C W0 W0\n\nC F0 F0\n\nL0 L0 L0", "line 5: it is unclear"),
        ("C" + " W0" * 15, "1×16 is over the limit of 15×15"),
        ("C\n" + "W0\n" * 15, "16×1 is over the limit of 15×15"),
        ("C W0 W0\n\n" * 9, "limit of 8"),
        pytest.param("W0\n" * 300_000, "line 1001: this is far too much", id="many lines"),
        pytest.param(("W0 " * 500 + "\n") * 500, "line 21: this is far too much", id="many cells"),
        pytest.param("W0 " * 300_000, "line 1: this is far too long", id="long line"),
        pytest.param("#" * 1_000_001, "limit of 1 MB", id="large"),
        (b"C W0\x00\x01 W0 and more", "not plain text"),
        (codecs.BOM_UTF16_LE + b"C\x00 ", "cut off"),
    ],
)
def test_refuses_with_the_line_and_the_cause(text, cause):
    with pytest.raises(InputError) as refusal:
        parse_entries(text)
    assert cause in str(refusal.value)


def test_accepts_input_right_at_the_limits():
    grid = "\n".join([" ".join(["W0"] * 15)] * 15)
    assert len(parse_entries("\n\n".join([grid] * 8))) == 8


faces = st.sampled_from(list(Mark)) | st.builds(
    Square, st.sampled_from(all_terrains()), st.integers(0, 3)
).map(as_written)
kingdoms = st.dictionaries(st.tuples(st.integers(0, 6), st.integers(0, 6)), faces).map(
    lambda cells: Kingdom.from_cells(cells | {(3, 3): Mark.CASTLE})
)


@given(
    kingdoms, st.sampled_from([" ", "\t", ",", ";", ", "]), st.sampled_from(["\n", "\r\n", " / "])
)
def test_any_kingdom_reads_back(kingdom, between_squares, between_rows):
    text = between_rows.join(between_squares.join(map(str, row)) for row in kingdom.rows)
    assert parse_kingdom(text.lower()) == kingdom == parse_kingdom(str(kingdom))


@given(kingdoms)
def test_a_kingdoms_repr_rebuilds_it(kingdom):
    assert eval(repr(kingdom)) == kingdom


PIECES = [*"CWwF.g019 \t,;/:#\"'\r\n\x00\x1b\u00a0\ufeffß\u2028", "W0 ", "Ann", "\n\n", "coins"]


@settings(max_examples=600)
@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_bytes_are_read_or_refused_in_one_line(data):
    try:
        outcome = [str(entry.kingdom) for entry in parse_entries(data)]
    except InputError as refusal:
        outcome = str(refusal).splitlines()
        assert len(outcome) == 1
    assert outcome
    assert all(outcome)
