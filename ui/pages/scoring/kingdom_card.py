"""One player's card on the scores: their kingdom, their sums, and any rulings."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import starmap
from typing import TypeAlias

from companion import Game, Kingdom, Result, Score, Standing
from companion.draft.audit import Comparison
from companion.game.removals import effect, undecided, without_rulings
from companion.game.seat import Seat
from companion.messages import Message, about, joined, msg, n_crowns, n_squares, paragraph
from companion.pieces.deck import Domino
from companion.pieces.kingdom import Cell, bounds
from companion.score_row import ScoreRow
from companion.scoring.score import not_switched_on
from ui.pages.kingdom.boards import in_question, seat_tiles
from ui.pages.kingdom.editing import EditKingdom
from ui.pages.kingdom.tokens import open_tokens
from ui.pages.scoring.holdings import EditHoldings
from ui.pages.scoring.illegal_placement import IllegalPlacement
from ui.pages.scoring.reporting import report_button
from ui.pages.scoring.whose import Whose
from ui.session import GameEditor, View
from ui.session.navigator import Navigator
from ui.shared import theme
from ui.shared.score_sheet import place_for_sum, score_sheet
from ui.shared.wording import total_of
from ui.view.controls import button, tappable, tool
from ui.view.grids import Marks
from ui.view.nodes import Button, Group, Text
from ui.view.parts import Part, card, column, hint, icon, notice, row
from ui.view.pieces import domino_picture, king, token_picture

LitLines: TypeAlias = Mapping[int, ScoreRow | None]
"""By seat, the bonus whose squares are shown."""

_LARGEST_GRID = 256
"""At this size, the scores of four players are three screens long on a phone."""


class Sums:
    """One seat's score sheet: its territories on the grid, and its bonuses below."""

    def __init__(self, navigator: Navigator, all_lit: LitLines, seat: Seat, score: Score) -> None:
        self._navigator, self._all_lit, self._seat, self._score = navigator, all_lit, seat, score
        self._sheet = sheet = score_sheet(score)
        # A line that was lit goes dark once an edit has changed it.
        lit = all_lit.get(seat.id)
        self._lit = lit if lit in sheet.explained else None
        self._scoring = [territory for territory in score.territories if territory.points]

    def marks(self, kingdom: Kingdom) -> Marks:
        """Each territory that scores with its sum, or else the squares of the lit line."""
        locate, paying = self._seat.locate, (self._lit or self._score).points_by_cell
        points = {at: worth for cell, worth in paying.items() for at in locate([cell])}
        if self._lit:
            return Marks(lit=locate(self._lit.cells), points=points)
        labels = {
            cell: territory.sum.replace(" ", "")
            for territory in self._scoring
            for cell in locate([place_for_sum(territory, kingdom, taken=paying)])
        }
        territories = [locate(territory.cells) for territory in self._scoring]
        return Marks(points=points, territories=territories, labels=labels)

    def in_words(self) -> Message:
        """What the grid shows, for a screen reader."""
        return joined(", ", (about(each.terrain.caption, each.sum) for each in self._scoring))

    def lines(self) -> Iterator[Part]:
        for territory in self._scoring:
            if territory.guest:
                words = joined(" ", [territory.sum, territory.guest.phrase])
                yield Text(about(territory.terrain.caption, words))
        if pad := self._sheet.pad:
            yield column(*(_plain_line(line, str(line.points)) for line in pad), gap=2)
        if bonuses := self._sheet.bonuses:
            yield Text(joined(" · ", (joined(" ", [b.caption, f"+{b.points}"]) for b in bonuses)))
        yield from map(self._bonus, self._sheet.explained)

    def _bonus(self, line: ScoreRow) -> Button:
        is_lit = line == self._lit
        lit = {**self._all_lit, self._seat.id: None if is_lit else line}
        return tappable(
            f"bonus:{self._seat.id}:{line.name}",
            partial(self._navigator.choose, lit=lit),
            token_picture(line.token).square(36) if line.token else icon("flag", 22),
            column(Text(line.caption, bold=True), Text(line.explanation or "", size=13.5), gap=0),
            Text(f"+{line.points}", bold=True, centred=True).wide(52),
            gap=4,
            pad=(4, 2, 0, 2),
            chosen=is_lit,
        ).filled(theme.GOLD if is_lit else theme.PAGE, radius=10)


def _plain_line(line: ScoreRow, points: str) -> Group:
    ink = theme.INK if line.points else theme.MUTED
    figure = Text(points, bold=line.points > 0, colour=ink, centred=True).wide(56)
    return row(Text(line.caption, colour=ink), figure)


def kingdom_card(
    view: View,
    editor: GameEditor,
    lit: LitLines,
    standing: Standing,
    *,
    hides_points: bool,
    is_harmless: bool,
) -> Group:
    """`is_harmless` tells whether the kingdom has a slip that changes no place."""
    game, seat = editor.game, editor.game.seat(standing.seat)
    sums = Sums(view.navigator, lit, seat, standing.score)
    marks = replace(
        Marks() if hides_points else sums.marks(standing.kingdom),
        doubts=in_question(game, seat.id),
        faults=_blamed(game, seat, standing, is_harmless=is_harmless) if game.result.final else (),
        lifted=seat.lifted,
    )
    tiles, name = (
        seat_tiles(game, seat, marks),
        msg("Edit the kingdom of {name}", name=standing.name),
    )
    room = (
        min(_LARGEST_GRID, view.height * 0.7)
        * len(tiles.rows)
        / max(len(tiles.rows), len(tiles.columns), 5)
    )
    picture = tappable(
        f"edit:{seat.id}",
        view.opening(EditKingdom(editor, seat.id)),
        tiles.high(room),
        name=name if hides_points else joined(". ", [name, sums.in_words()]),
    )
    tools = list(_expansion_tools(view, editor, seat))
    return card(
        _name_and_total(view, editor, seat, standing, hides_points=hides_points),
        picture,
        *(() if hides_points else sums.lines()),
        bool(tools) and row(*tools, gap=6, align="fill"),
        _tokens_left_out(game, seat, standing),
        not hides_points and _tiebreaks(game.result, standing),
        *_rulings(view, editor, seat, standing),
        report_button(view, editor, seat),
        gap=4,
    )


def _tokens_left_out(game: Game, seat: Seat, standing: Standing) -> Part:
    """Say what seems to be missing, once the players have called the tokens complete."""
    box = game.rules.box
    advice = box.tokens and not seat.awaits_tokens_of(box) and box.tokens.advice(standing.kingdom)
    return hint(advice) if advice else None


def _tiebreaks(result: Result, standing: Standing) -> Part:
    score = standing.score
    if [each.score.total for each in result.standings].count(score.total) < 2:
        return None
    words = msg(
        "Largest territory: {squares}. {crowns} in all.",
        squares=n_squares(score.largest_territory),
        crowns=n_crowns(score.crowns),
    )
    return hint(words)


def _name_and_total(
    view: View, editor: GameEditor, seat: Seat, standing: Standing, *, hides_points: bool
) -> Group:
    result = editor.game.result
    total = total_of(standing.score.total, unsure=result.may_change(standing))
    name = tappable(
        f"whose:{seat.id}",
        view.opening(Whose(editor, seat.id)),
        king(standing.colour, 28),
        Text(standing.name, size=20, bold=True, one_line=True),
        icon("pencil", 16, theme.MUTED),
        name=msg("Not {name}? Say whose it is", name=standing.name),
    )
    if hides_points:
        return name
    return row(
        standing in result.winners
        and len(result.standings) > 1
        and icon("crown", 26, theme.DARK_GOLD),
        name,
        Text(total, size=28, bold=True, centred=True).wide(56 if total.isdecimal() else 72),
    )


def _blamed(game: Game, seat: Seat, standing: Standing, *, is_harmless: bool) -> set[Cell]:
    """The squares that break a rule, or that were never drafted."""
    (rows, columns), comparison = bounds(seat.faces), game.comparison(seat.id)
    strange = (
        (rows.start + r, columns.start + c) for r, c in (comparison.cells if comparison else ())
    )
    problems = () if is_harmless else standing.problems
    return {*seat.locate(cell for each in problems for cell in each.squares), *strange}


def _expansion_tools(view: View, editor: GameEditor, seat: Seat) -> Iterator[Part]:
    rules = editor.game.rules
    ledger = rules.box.ledger
    if ledger and (ledger.ask or any(ledger.owns(each.holdings) for each in editor.game.seats)):
        enter = view.opening(EditHoldings(editor, seat.id, ledger))
        yield tool(f"holdings:{seat.id}", ledger.title, enter, ledger.icon)
    for part in (*rules.parts, *not_switched_on(filter(None, [seat.kingdom]), rules)):
        tokens = part.tokens
        if tokens and (tokens.supplied or (seat.kingdom and tokens.may_be_on(seat.kingdom))):
            place = open_tokens(view, editor, seat.id, part)
            yield tool(f"{part.name}:{seat.id}", tokens.title, place, tokens.icon)


def _rulings(view: View, editor: GameEditor, seat: Seat, standing: Standing) -> Iterator[Part]:
    game = editor.game
    restored = without_rulings(game, seat.id)
    if seat.lifted:
        words = paragraph(
            msg("The crossed squares are not counted."), effect(restored, game, seat.id)
        )
        undo = button(f"put-back:{seat.id}", msg("Put them back"), partial(editor.change, restored))
        yield notice("close", words, undo, colour=theme.TABLE)
    if len(undecided(game, seat.id)) < len(standing.problems):

        def look_again() -> None:
            editor.edit(replace(seat, excused=()))
            view.navigator.open(IllegalPlacement(editor, seat.id, read_right=True))

        words = msg("It breaks a rule, and you chose to count it.")
        again = button(f"look-again:{seat.id}", msg("Look again"), look_again)
        yield notice("warning", words, again, colour=theme.TABLE)
    if game.result.final and (comparison := game.comparison(seat.id)):
        yield _differences(comparison)


def _differences(comparison: Comparison) -> Group:
    def line(domino: Domino | None, remark: str) -> Group:
        picture = domino and domino_picture(domino.first, domino.second).high(26).wide(52)
        return row(picture or icon("domino"), Text(remark, size=14), gap=10)

    title = Text(msg("Compared with the dominoes that were picked"), size=14, bold=True)
    lines = column(title, *starmap(line, comparison.remarks), gap=4, pad=10)
    return lines.filled(theme.CARD, radius=14, rim=theme.FAULT if comparison.cells else theme.TABLE)
