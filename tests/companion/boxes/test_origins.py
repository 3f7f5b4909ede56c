"""Kingdomino Origins: every figure here is worked out from its rules."""

import re
from collections import Counter

import pytest

from companion import InputError, Rules, box_named, judge, parse_entries, parse_kingdom
from companion.draft.guidance import reminders
from tests.helpers import ROOT, asked, draft_of, kinds, rotations, standing, wording

DISCOVERY, TOTEM, TRIBE = map(box_named, ("origins", "totem", "tribe"))


def table(text, box, **rules):
    return judge(parse_entries(text), Rules(box=box, size=5, **rules))


def rows_of(standing):
    return {row.name: row.points for row in standing.score.offered if row.points}


def cavemen(rows):
    (earned,) = {
        tuple(rows_of(standing(k, box=TRIBE)).items()) for k in rotations(parse_kingdom(rows))
    }
    return dict(earned)


def token_faults(rows):
    problems = standing(rows, box=DISCOVERY).problems
    return [sorted(each.squares) for each in problems if each.kind == "token"]


def test_the_deck_has_a_square_for_each_resource_and_a_volcano_for_each_token():
    halves = Counter(str(half) for domino in Rules(box=DISCOVERY).deck for half in domino.halves)
    assert halves.total() == 96
    assert [halves[face] for face in ("G0", "L0", "J0", "Q0")] == [16, 13, 11, 9]
    assert [halves[face] for face in ("V1", "V2", "V3")] == [5, 4, 1]


@pytest.mark.parametrize(
    ("rows", "total"),
    [
        ("C J1 J0 J0 / . L2 L0 G0", 3 * 1 + 2 * 2),
        ("C V1 V2 V3", 0),
        ("C V1 D0 D0 D0+1", 3 * 1),
        ("C V2 J1 J0+2", 2 * 3),
        ("C V3 Q0+3 Q2 Q0", 3 * 5),
        ("J1 V1 J0+1 J0", 1 + 2),
    ],
)
def test_a_territory_counts_printed_fires_and_tokens_but_no_craters(rows, total):
    assert standing(rows, box=DISCOVERY).score.total == total


def test_both_bonuses():
    full = "D0 D0 D0 D0 D0 / D0 D0 D0 D0 D0 / D0 D0 C D0 D0 / D0 D0 D0 D0 D0 / D0 D0 D0 D0 V1"
    rules = {"box": DISCOVERY, "middle_kingdom": True, "harmony": True, "size": 5}
    assert standing(full, **rules).score.total == 10 + 5
    assert standing(full.replace("V1", "."), **rules).score.total == 10


@pytest.mark.parametrize(
    ("text", "winners"),
    [
        ("A: C J1 J0 / . D0 D0 / . D0 .\n\nB: C L1 L0 / . V1 V1 / . V1 V2", ["A"]),
        ("A: C J1 J0 / . D0 D0\n\nB: C L1 G1 / . D0 D0", ["B"]),
        ("A: C J1 J0 / . D0 D0\n\nB: C L1 G0+1 / V1 D0 D0", ["B"]),
        ("A: C J1 J0 / . V3 .\n\nB: C L1 L0", ["A", "B"]),
    ],
    ids=["volcanoes are no territory", "most fires", "tokens count", "craters do not"],
)
def test_ties(text, winners):
    assert [each.name for each in table(text, DISCOVERY).winners] == winners


@pytest.mark.parametrize(("craters", "reach"), [(1, 3), (2, 2), (3, 1)])
def test_a_volcano_throws_its_own_token_so_far(craters, reach):
    def thrown(steps, fires=craters):
        gap = ["."] * (steps - 1)
        rows = [[f"V{craters}"], *([each] for each in gap), [".", *gap, f"D0+{fires}"]]
        return " / ".join(" ".join(row + ["."] * (steps + 1 - len(row))) for row in rows)

    assert token_faults(thrown(reach)) == []
    assert token_faults(thrown(reach + 1)) == [[(reach + 1, reach + 1)]]
    assert token_faults(thrown(1, fires=craters % 3 + 1)) == [[(1, 1)]]


def test_each_token_needs_a_volcano_of_its_own():
    assert token_faults("D0+2 V2 D0+2 D0 V2") == []
    assert token_faults("V2 D0 D0+2 V2 D0+2") == []
    assert token_faults("D0+2 D0+2 V2 D0 D0 V2") == [[(0, 0), (0, 1)]]


@pytest.mark.parametrize("rows", ["C V1 J1+1", "C V1+1 D0", "C V1 V1 D0+1+1"])
def test_a_token_needs_a_square_with_no_fire_that_is_no_volcano(rows):
    assert "token" in kinds(standing(rows, box=DISCOVERY))


def test_the_deck_and_the_connections_are_checked():
    assert standing("C Q0 V3 / . Q0+3 . / . D0 .", box=DISCOVERY).legal
    assert not standing("C V3 J0", box=DISCOVERY).legal
    assert not standing("C D0 D0 L0 L0", box=DISCOVERY).legal
    assert standing("C D0 V1 V1 G0", box=DISCOVERY).legal
    assert not standing("C W0 W0", box=DISCOVERY).legal
    assert not standing("C D0 D0").legal


@pytest.mark.parametrize(
    ("totem", "letter", "points"),
    [("mammoth", "G", 3), ("fish", "L", 4), ("mushroom", "J", 5), ("flint", "Q", 6)],
)
def test_a_totem_goes_to_the_most_of_its_resource(totem, letter, points):
    result = table(f"A: C {letter}0* {letter}0*\n\nB: C {letter}0* {letter}0", TOTEM)
    assert [rows_of(each) for each in result.standings] == [
        {"resources": 2, f"{totem}-totem": points},
        {"resources": 1},
    ]
    assert "holder" not in asked(result)


def test_a_tie_for_a_totem_is_asked_about():
    text = "A: C G0* G0*\n\nB: C G0* G0*\n\nD: C D0 G0*"
    result = table(text, TOTEM)
    assert asked(result) == ["holder"]
    assert [answer.label for answer in result.questions[0].answers] == ["A", "B"]
    settled = table(text.replace("\n\nD", "\ntotems: mammoth\n\nD"), TOTEM)
    assert (settled.questions, settled.announcement) == ((), "B wins with 5 points.")


def test_a_claim_does_not_beat_a_majority_and_two_claims_are_refused():
    result = table("A: C G0* G0*\n\nB: C D0 G0*\ntotems: mammoth", TOTEM)
    assert [each.score.total for each in result.standings] == [2 + 3, 1]
    assert "B does not get it" in wording(result)
    with pytest.raises(InputError, match="only one kingdom can have it"):
        table("A: C G0*\ntotems: mammoth\n\nB: C G0*\ntotems: mammoth", TOTEM)


def test_resources_score_in_totem_mode_alone():
    assert standing("C G0* G0*", box=TRIBE).score.total == 0
    assert "token" in kinds(standing("C G0* G0*", box=DISCOVERY))
    assert "token" in kinds(standing("C D0* D0", box=TOTEM))
    assert "token" in kinds(standing("C G0[hunter] G0", box=TOTEM))


@pytest.mark.parametrize(
    ("caveman", "letter", "each"),
    [("hunter", "G", 3), ("fishing-child", "L", 3), ("gatherer", "J", 4), ("sculptor", "Q", 5)],
)
def test_a_collector_counts_one_resource_on_the_eight_cells_around(caveman, letter, each):
    home, own = f"D0[{caveman}]", f"{letter}0*"
    assert cavemen(f"G0* L0* C / J0* {home} Q0*") == {caveman: each}
    assert cavemen(f"{own} {own} {own} / {own} {home} {own} / {own} {own} C") == {caveman: 7 * each}
    assert cavemen(f"{home} {letter}0 {own} / C D0 {own}") == {}


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        ("G0* L0* C / J0* D0[painter] Q0* / G0 D0 D0", {"painter": 4 * 2}),
        ("J2 V3 Q0+3 / L1 D0[fire-lady] C / . . Q0", {"fire-lady": 2 + 3 + 1}),
        ("D0[shaman] D0[shaman] / D0[painter] C", {"shaman": 2 * (2 * 2)}),
        ("D0[shaman] C / . D0[warrior-1]", {"shaman": 2, "warriors": 1}),
        ("D0[hunter] G0* D0[hunter] C", {"hunter": 3 + 3}),
        ("C V1[hunter] G0*", {"hunter": 3}),
        ("C D0[warrior-3]", {"warriors": 3}),
        ("D0[warrior-1] D0[warrior-2] / D0[warrior-3] C", {"warriors": 3 * 6}),
        ("D0[warrior-2] C / D0 D0[warrior-2]", {"warriors": 2 + 2}),
        ("D0[warrior-1] D0[warrior-1] C D0[warrior-2]", {"warriors": 2 * 2 + 2}),
    ],
)
def test_the_other_cavemen(rows, points):
    assert cavemen(rows) == points


@pytest.mark.parametrize(
    "rows",
    [
        "C D1[hunter] G0",
        "C G0*[hunter] G0",
        "C D0[hunter][shaman] D0",
        "C V1 D0+1[hunter]",
        "C D0[warrior-3] D0[warrior-3]",
        "C D0[hunter] D0[hunter] D0[hunter] D0",
    ],
)
def test_a_caveman_needs_an_empty_square_and_must_be_in_the_box(rows):
    assert "token" in kinds(standing(rows, box=TRIBE))


def test_the_notation_comes_back_as_it_was_written():
    written = "C V2 J0+2 G0* Q0[sculptor] D0[warrior-2]"
    assert [str(face) for face in parse_kingdom(written).rows[0]] == written.split()


@pytest.mark.parametrize(
    ("names", "side", "rounds"), [("AB", 7, 12), ("ABC", 5, 12), ("ABCD", 5, 12)]
)
def test_lines_of_four_and_a_large_grid_for_two(names, side, rounds):
    draft = draft_of(names, box=DISCOVERY)
    schedule = draft.position.schedule
    assert (draft.rules.side, schedule.rounds, schedule.line) == (side, rounds, 4)


def test_the_reminders_follow_the_mode():
    def said(box):
        draft = draft_of(box=box)
        for slot in (1, 2, 3, 4):
            draft = draft.pick(slot)
        return " ".join(reminders(draft))

    assert "throw its fire token" in said(DISCOVERY)
    assert "resource" not in said(DISCOVERY)
    assert ("totem" in said(TOTEM), "caveman" in said(TOTEM)) == (True, False)
    assert ("totem" in said(TRIBE), "caveman" in said(TRIBE)) == (False, True)


def test_no_other_source_names_it():
    own = ("boxes/origins/", "boxes/catalogue.py", "drawing/draw_origins.py")
    own += ("tools/tour/", "tools/screenshots.py")  # These try and picture the screens.
    folders = ("companion", "models", "tools", "ui", "vision")
    sources = (
        f for folder in folders for f in (ROOT / folder).rglob("*") if f.suffix in (".py", ".js")
    )
    named = re.compile(r"Origins|\"origins\"|(?i:volcano|totem|cavem[ae]n|mammoth)")
    assert [
        str(file.relative_to(ROOT))
        for file in sources
        if not any(part in file.as_posix() for part in own)
        and named.search(file.read_text("utf-8"))
    ] == []


def test_a_totem_may_outlast_its_burnt_resources():
    text = "A: C J1 J0+2 / . V2 J0+1 / . V1 D0\n\nB: C D0 D0"
    (question,) = table(text, TOTEM).questions
    assert "does anyone still hold it?" in question.message
    assert [answer.label for answer in question.answers] == ["Nobody here", "A", "B"]
    assert rows_of(table(text + "\ntotems: mushroom", TOTEM).standings[1]) == {"mushroom-totem": 5}
