"""Sheets composed in every layout, language and saved form give the games that went into them."""

import csv
import io
from datetime import date, timedelta
from random import Random

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.companion.history.files.imports import imported, workbook

HEADS = "date game player points sum average winner note place"
WORDS = {
    "en": "Date Game Player Score Total Average Winner Notes Location",
    "de": "Datum Spiel Spieler Punkte Summe Durchschnitt Sieger Bemerkung Ort",
    "es": "Fecha Partida Jugador Puntos Total Promedio Ganador Notas Lugar",
    "fr": "Date Partie Joueur Points Total Moyenne Gagnant Remarques Lieu",
    "nl": "Datum Potje Speler Punten Totaal Gemiddelde Winnaar Opmerkingen Locatie",
}
NAMES = "Ann", "Jürgen", "Zoë", "Jan", "O'Neil", "Mary Lou", "Papa"


class Sheet:
    """Random games, and the habits of the family that writes them down."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.language = random.choice(list(WORDS))
        case = random.choice([str, str.upper, str.lower])
        self.words = dict(zip(HEADS.split(), case(WORDS[self.language]).split(), strict=True))
        self.names = random.sample(NAMES, random.randint(2, 5))
        self.is_workbook, self.dates_once, self.is_numbered = (
            self.maybe(),
            self.maybe(),
            self.maybe(),
        )
        self.date_form = random.choice(
            ["yyyy-MM-dd", "d.M.yy", "dd/MM/y", "M/d/y", "full", "medium"]
        )
        self.games, day = [], date(2025, 3, 14)
        for _ in range(random.randint(3, 7)):
            playing = self.names[:2] + [name for name in self.names[2:] if self.maybe()]
            totals = dict(zip(playing, random.sample(range(20, 90), len(playing)), strict=True))
            winner = max(totals, key=totals.get)
            if random.random() < 0.2:
                totals[random.choice(playing)] = totals[winner]
            self.games.append((day, totals, winner, random.choice(["", "Rain, again", "Close"])))
            day += timedelta(days=random.choice([0, 1, 20]))

    def maybe(self):
        return self.random.random() < 0.5

    def written(self, day, before):
        if self.dates_once and day == before:
            return None
        return day if self.is_workbook else format_date(day, self.date_form, self.language)

    def game_rows(self):
        words, absent = self.words, self.random.choice([None, "-", "x"])
        sum_head = self.random.choice([words["sum"], None])
        heads = [words["game"], words["date"], *self.names, sum_head]
        rows, before = [[*heads, words["winner"], words["place"], words["note"]]], None
        for number, (day, totals, winner, note) in enumerate(self.games, start=1):
            points = [totals.get(name, absent) for name in self.names]
            when, before = self.written(day, before), day
            rows.append([number, when, *points, sum(totals.values()), winner, "Home", note])
        played = [[game[1][name] for game in self.games if name in game[1]] for name in self.names]
        if self.maybe():
            rows.append([None, self.random.choice([words["sum"], None]), *map(sum, played)])
        if self.maybe():
            means = [round(sum(each) / len(each), 1) if each else None for each in played]
            rows.append([None, words["average"], *means])
        return [row[0 if self.is_numbered else 1 :] for row in rows]

    def game_columns(self):
        rows = self.game_rows()
        return [[row[at] if row[at:] else None for row in rows] for at in range(len(rows[0]))]

    def score_rows(self):
        heads = "game", "date", "player", "points", "winner", "note"
        rows, before = [[self.words[head] for head in heads]], None
        for number, (day, totals, winner, note) in enumerate(self.games, start=1):
            for name, points in totals.items():
                mark = self.random.choice(["x", "ja", winner]) if name == winner else None
                rows.append([number, self.written(day, before), name, points, mark, note])
                before = day
        if self.maybe():
            total = sum(row[3] for row in rows[1:])
            rows.append([None, self.random.choice([self.words["sum"], None]), None, total])
        return [row[0 if self.is_numbered else 1 :] for row in rows]

    def saved(self, rows):
        if self.maybe():
            rows = [["Kingdomino 2025"], *[[]] * self.maybe(), *rows]
        if self.maybe():
            rows = [[None, *row] for row in rows]
        if self.is_workbook:
            return workbook(Scores=rows)
        separator, end = self.random.choice(",;\t"), self.random.choice(["\n", "\r\n", "\r"])
        if separator == ";":
            rows = [[str(c).replace(".", ",") if type(c) is float else c for c in r] for r in rows]
        csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=end).writerows(rows)
        return text.getvalue().encode(
            self.random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
        )


@pytest.mark.parametrize("layout", [Sheet.game_rows, Sheet.game_columns, Sheet.score_rows])
@settings(max_examples=40, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**6))
def test_a_composed_sheet_gives_its_games(layout, seed):
    sheet = Sheet(seed)
    found = imported(sheet.saved(layout(sheet)))
    assert [
        (game.played_at.date(), dict(game.totals), *(w.name for w in game.winners), game.note)
        for game in found.games
    ] == sheet.games
