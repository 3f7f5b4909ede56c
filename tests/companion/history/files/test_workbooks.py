"""What is particular to .xlsx files: worksheets, formulas and limits."""

import io
from datetime import date, datetime
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_STORED, ZipFile

import pytest

from companion.history.files.ambiguity import AmbiguousError
from companion.history.files.sheets.refusal import SheetError
from tests.companion.history.files.imports import imported, refusal, workbook

HEADS, GAME = ["Date", "Ann", "Bob"], [date(2025, 3, 14), 45, 52]
SHEET = "xl/worksheets/sheet1.xml"
LIMITS = "companion.history.files.sheets.sources.workbook_limits"


def changed(data, part, old, new, compression=ZIP_DEFLATED):
    with ZipFile(io.BytesIO(data)) as before, ZipFile(file := io.BytesIO(), "w", compression) as to:
        assert old in before.read(part)
        for name in before.namelist():
            to.writestr(name, before.read(name).replace(old, new if name == part else old))
    return file.getvalue()


def test_every_worksheet_with_games_is_taken():
    later = [["Date", datetime(2025, 4, 3, 19, 30)], ["Ann", 61], ["Cy", 40]]
    standings = [["Player", "Points"], ["Ann", 106], ["Bob", 52], ["Cy", 40]]
    found = imported(workbook(Rules=[["Be kind"]], A=[HEADS, GAME], B=later, Table=standings))
    assert found.scores == ["Ann 45, Bob 52*", "Ann 61*, Cy 40"]
    assert [game.played_at.hour for game in found.games] == [12, 19]
    assert ("'Rules'" in found.remarks, "'Table'" in found.remarks) == (True, True)


def test_a_worksheet_may_be_of_another_game():
    data = workbook(Queendomino=[HEADS, GAME], Azul=[HEADS, GAME])
    assert refusal(data, AmbiguousError).topic == "sheet-2"
    (game,) = imported(data, {"sheet-2": "skip"}).games
    assert game.variant.code == "5x5-queendomino"


def test_a_formula_counts_with_its_result():
    data = workbook(A=[HEADS, [GAME[0], "=40+5", 52]])
    assert "cell B2 has a formula without its result" in refusal(data, SheetError).message
    assert imported(changed(data, SHEET, b"<v />", b"<v>45</v>")).scores == ["Ann 45, Bob 52*"]


@pytest.mark.parametrize("label", ["Total", None])
def test_sums_need_no_result(label):
    rows = [[*HEADS, label], [*GAME, "=B2+C2"], [label, "=SUM(B2:B2)", "=SUM(C2:C2)"]]
    assert imported(workbook(A=rows)).scores == ["Ann 45, Bob 52*"]


@pytest.mark.parametrize("claimed", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_worksheet_claims_does_not_matter(claimed):
    data = changed(workbook(A=[HEADS, GAME]), SHEET, b"A1:C2", claimed)
    assert imported(data).scores == ["Ann 45, Bob 52*"]


@pytest.mark.parametrize(
    ("old", "new", "compression", "cause"),
    [
        (b"</row>", lambda: b"</row>" + b" " * 26 * 10**6, ZIP_DEFLATED, "limit of 50 MB"),
        (b"</row>", lambda: b"</row>", ZIP_BZIP2, "packed in an unusual way"),
        (b"</row>", lambda: b"<c/>" * 10**5 + b"</row>", ZIP_STORED, "too many styles"),
        (b"</sheetData>", lambda: b"</sheetData>" + b"<a/>" * 10**6, ZIP_DEFLATED, "too many"),
        (
            b"</sheetData>",
            lambda: b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>',
            *(ZIP_DEFLATED, "over the limit of 10000000 cells"),
        ),
        (
            b"<worksheet ",
            lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet ',
            *(ZIP_DEFLATED, "too many styles"),
        ),
        (b"</sheetData>", lambda: b"</sheet", ZIP_DEFLATED, "damaged or cut off"),
    ],
)
def test_a_workbook_past_a_limit_is_refused(old, new, compression, cause):
    data = changed(workbook(A=[HEADS, GAME]), SHEET, old, new(), compression)
    assert cause in refusal(data).message


@pytest.mark.parametrize(
    ("limit", "cause"), [("MAX_CELLS", "2 cells"), ("MAX_TEXTS", "2 different")]
)
def test_cells_and_texts_are_counted(monkeypatch, limit, cause):
    monkeypatch.setattr(f"{LIMITS}.{limit}", 2)
    with ZipFile(file := io.BytesIO(workbook(A=[HEADS, GAME])), "a") as archive:
        archive.writestr("xl/moreStrings.xml", f"<sst>{'<si><t>a</t></si>' * 3}</sst>")
    assert cause in refusal(file.getvalue()).message


def test_a_cut_or_old_workbook_is_refused():
    assert "damaged or cut off" in refusal(workbook(A=[HEADS, GAME])[:-100]).message
    assert "save it as CSV" in refusal(b"\xd0\xcf\x11\xe0" + bytes(100)).message
