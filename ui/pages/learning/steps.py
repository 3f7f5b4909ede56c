"""The steps of the lesson. Each is a picture in which the learner makes one move."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from companion import Colour, Kingdom
from companion.boxes.flavour import Topic
from companion.boxes.records import TokenSet
from companion.legality.moves import placements, refusal
from companion.messages import Message, about, msg, sentence
from companion.pieces.deck import Deck, Halves, find_domino
from companion.pieces.kingdom import Cell, beside
from companion.pieces.squares import Token
from companion.pieces.tokens import objection
from companion.rules.rules import SMALL
from ui.pages.kingdom.boards import painter_of, tiles_of
from ui.pages.scoring.counting import exercise_view
from ui.pages.scoring.counting.exercise import Exercise, Task
from ui.pages.scoring.counting.exercise_view import TO_TAP
from ui.session import View
from ui.shared import theme
from ui.shared.how_to_play import Subject
from ui.view.controls import button, tappable
from ui.view.grids import Grid, Marks, Tile, Tiles
from ui.view.nodes import Group, Node, Text
from ui.view.parts import Part, column, icon, row
from ui.view.pieces import domino_picture, king

LEARNER = Colour.GREEN


@dataclass(frozen=True)
class Step(ABC):
    subject: Subject | Topic
    task: Message
    praise: Message
    """What the move has shown, once it is made."""

    @property
    def title(self) -> Message:
        return self.subject.title if isinstance(self.subject, Topic) else self.subject.value

    @property
    def name(self) -> str:
        """Its subject's, for the ids of controls."""
        return (self.title if isinstance(self.subject, Topic) else self.subject.name).lower()

    @property
    @abstractmethod
    def is_done(self) -> bool: ...

    @abstractmethod
    def picture(self, change: Callable[[Self], object]) -> Node: ...

    @property
    def refusal(self) -> Message | None:
        """Why the last try was not right."""
        return None

    @property
    def words(self) -> str:
        return self.praise if self.is_done else self.refusal or self.task

    def controls(self, view: View, change: Callable[[Self], object]) -> Iterator[Part]:
        symbol, tint = "pointer", theme.INK
        if self.is_done or self.refusal:
            symbol, tint = ("check", theme.GOOD) if self.is_done else ("close", theme.FAULT)
        yield row(icon(symbol, 28, tint), Text(self.words, bold=True), gap=10).announced()


@dataclass(frozen=True)
class FindCrowns(Step):
    kingdom: Kingdom
    found: frozenset[Cell] = frozenset()

    @property
    def _crowned(self) -> set[Cell]:
        return {cell for cell, square in self.kingdom.squares.items() if square.crowns}

    @property
    def is_done(self) -> bool:
        return self.found == self._crowned

    def picture(self, change: Callable[[Self], object]) -> Node:
        labels = dict.fromkeys(self._crowned - self.found, TO_TAP)
        marks = Marks(territories=[[cell] for cell in self.found], labels=labels)
        tiles = tiles_of(self.kingdom.filled, LEARNER, marks)

        def tap(cells: Sequence[Cell]) -> None:
            change(replace(self, found=self.found | self._crowned.intersection(cells)))

        return painter_of(tiles, tap, lambda _: tiles.faces)


@dataclass(frozen=True)
class SortLine(Step):
    deck: Deck
    numbers: tuple[int, ...]
    """On the backs of the dominoes, as they were drawn."""
    turned: int = 0
    is_refused: bool = False

    @property
    def is_done(self) -> bool:
        return self.turned == len(self.numbers)

    @property
    def refusal(self) -> Message | None:
        return msg("Another number is lower. The lowest comes first.") if self.is_refused else None

    def picture(self, change: Callable[[Self], object]) -> Node:
        in_order = sorted(self.numbers)

        def back(number: int) -> Node:
            if number in in_order[: self.turned]:
                return Node().stretched()
            is_next = number == in_order[self.turned]
            after = replace(self, turned=self.turned + is_next, is_refused=not is_next)
            point = is_next and self.is_refused and icon("pointer", 24, theme.CREAM)
            label = Text(str(number), size=24, bold=True, colour=theme.CREAM, snug=True)
            shown = tappable(f"back:{number}", partial(change, after), label, point)
            return shown.filled(theme.PLUM, radius=8, lip=3).stretched()

        def front(at: int) -> Node:
            if at >= self.turned:
                return row().filled(theme.PAGE, radius=8).stretched()
            return _slot(self.deck, in_order[at], None).stretched()

        drawn = column(*map(back, self.numbers), gap=6).stretched()
        line = column(*map(front, range(len(in_order))), gap=6).stretched()
        return row(drawn, icon("next"), line, pad=6)


@dataclass(frozen=True)
class TakeTurn(Step):
    """First the king whose turn it is, and then a domino of the new line for it."""

    deck: Deck
    old: tuple[tuple[int, Colour], ...]
    new: tuple[int, ...]
    then: Message
    has_king: bool = False
    picked: int | None = None
    is_refused: bool = False

    @property
    def is_done(self) -> bool:
        return self.picked is not None

    @property
    def refusal(self) -> Message | None:
        return (
            msg("That king has to wait. The king at the top goes first.")
            if self.is_refused
            else None
        )

    @property
    def words(self) -> str:
        return self.then if self.has_king and not self.is_done else super().words

    def picture(self, change: Callable[[Self], object]) -> Node:
        def old(at: int, number: int, colour: Colour) -> Node:
            if self.has_king and not at:
                return row(not self.is_done and king(colour, 28), pad=4).stretched()
            if self.has_king:
                return _slot(self.deck, number, colour).stretched()
            after = replace(self, has_king=not at, is_refused=bool(at))
            is_due = self.is_refused and not at
            return _slot(self.deck, number, colour, partial(change, after), points=is_due)

        def new(number: int) -> Node:
            if not self.has_king or self.is_done:
                colour = LEARNER if number == self.picked else None
                return _slot(self.deck, number, colour).stretched()
            pick = partial(change, replace(self, picked=number))
            return _slot(self.deck, number, None, pick, points=True)

        lines = (old(at, *each) for at, each in enumerate(self.old)), map(new, self.new)
        first, second = (column(*line, gap=6).stretched() for line in lines)
        return row(first, icon("next"), second, gap=4, pad=6)


@dataclass(frozen=True)
class Place(Step):
    """A tap puts down the first half, and a tap beside it the second."""

    kingdom: Kingdom
    domino: Halves
    frame: tuple[range, range]
    cells: tuple[Cell, ...] = ()
    is_discarded: bool = False
    tried_to_discard: bool = False
    may_discard: bool = False
    """Whether that is offered, rightly or not."""

    @property
    def _places(self) -> list[tuple[Cell, Cell]]:
        """First those that match a terrain, since they show the rule best."""
        found = placements(self.kingdom, self.domino, SMALL)
        by_castle = {cell for castle in self.kingdom.castles for cell in beside(castle)}
        places = sorted((first, second) for (first, _), (second, _) in found)
        return sorted(places, key=lambda place: not by_castle.isdisjoint(place))

    @property
    def refusal(self) -> Message | None:
        if self.tried_to_discard:
            return msg("This domino fits somewhere, so you must place it.")
        if len(self.cells) < 2:
            return None
        first, second = zip(self.cells, self.domino, strict=True)
        return refusal(self.kingdom, (first, second), SMALL)

    @property
    def is_done(self) -> bool:
        return self.is_discarded or (len(self.cells) == 2 and not self.refusal)

    def picture(self, change: Callable[[Self], object]) -> Node:
        laid = dict(zip(self.cells, self.domino, strict=False))
        marks = Marks(territories=[self.cells])
        if self.refusal:
            shown = (p for p in self._places if all(c in Grid(*self.frame) for c in p))
            example = dict(zip(next(shown, ()), "12", strict=False))
            marks = Marks(faults=self.cells, labels=example)
        elif len(self.cells) == 1:
            free = (cell for cell in beside(self.cells[0]) if cell not in self.kingdom.filled)
            marks = replace(marks, labels=dict.fromkeys(free, TO_TAP))
        tiles = Tiles(
            *self.frame, faces={**self.kingdom.filled, **laid}, castle=LEARNER, marks=marks
        )
        if self.is_done:
            return tiles
        return painter_of(tiles, lambda cells: change(self._tapped(cells)), lambda _: tiles.faces)

    def controls(self, view: View, change: Callable[[Self], object]) -> Iterator[Part]:
        if not self.is_done:
            fits = bool(self._places)
            after = replace(self, cells=(), is_discarded=not fits, tried_to_discard=fits)
            discard = button("discard", msg("It fits nowhere"), partial(change, after), "trash")
            halves = (_half(self.domino, at, is_due=at == len(self.cells) % 2) for at in (0, 1))
            yield row(row(*halves, gap=0).wide(104), self.may_discard and discard)
        yield from super().controls(view, change)

    def _tapped(self, cells: Sequence[Cell]) -> Self:
        laid = self.cells
        for cell in (cell for cell in cells[:2] if cell not in self.kingdom.filled):
            laid = (*laid, cell) if len(laid) == 1 and cell in beside(laid[0]) else (cell,)
        return replace(self, cells=laid, tried_to_discard=False)


@dataclass(frozen=True)
class PutToken(Step):
    kingdom: Kingdom
    token: Token
    tokens: TokenSet
    cell: Cell | None = None

    @property
    def refusal(self) -> Message | None:
        return self._refusal_at(self.cell) if self.cell else None

    @property
    def is_done(self) -> bool:
        return bool(self.cell) and not self.refusal

    def picture(self, change: Callable[[Self], object]) -> Node:
        if self.cell and self.is_done:
            marks = Marks(territories=[[self.cell]])
            return tiles_of(self._with_token(self.cell).filled, LEARNER, marks)
        free = (cell for cell in self.kingdom.squares if self.cell and not self._refusal_at(cell))
        marks = Marks(faults=[self.cell] if self.cell else (), labels=dict.fromkeys(free, TO_TAP))
        tiles = tiles_of(self.kingdom.filled, LEARNER, marks)
        return painter_of(tiles, lambda c: change(replace(self, cell=c[-1])), lambda _: tiles.faces)

    def _refusal_at(self, cell: Cell) -> Message | None:
        if cause := objection(self.token, self.kingdom[cell]):
            return sentence(cause)
        is_out_of_reach = any(self.tokens.faults(self._with_token(cell)))
        return about(self.token.title, self.token.explanation) if is_out_of_reach else None

    def _with_token(self, cell: Cell) -> Kingdom:
        square = self.kingdom.squares[cell].carrying([self.token])
        return Kingdom.from_cells({**self.kingdom.filled, cell: square})


@dataclass(frozen=True)
class Count(Step):
    exercise: Exercise

    @property
    def is_done(self) -> bool:
        return self.exercise.task is Task.DONE

    @property
    def words(self) -> str:
        if self.is_done:
            return self.praise
        return self.exercise.spoken if self.exercise.squares else self.task

    def picture(self, change: Callable[[Self], object]) -> Node:
        return exercise_view.picture(self.exercise, LEARNER, partial(self._change, change))

    def controls(self, view: View, change: Callable[[Self], object]) -> Iterator[Part]:
        *parts, prompt = exercise_view.controls(view, self.exercise, partial(self._change, change))
        yield from parts
        is_under_way = self.exercise.squares and not self.is_done
        yield from [prompt] if is_under_way else super().controls(view, change)

    def _change(self, change: Callable[[Self], object], exercise: Exercise) -> None:
        change(replace(self, exercise=exercise))


def both_lines(turn: TakeTurn) -> Group:
    """The picture of a turn, with nothing to tap."""
    lines = turn.old, [(number, None) for number in turn.new]
    slots = ([_slot(turn.deck, *slot).stretched() for slot in line] for line in lines)
    old, new = (column(*line, gap=4).stretched() for line in slots)
    return row(old, icon("next"), new, gap=4, pad=4).filled(theme.TABLE, radius=12)


def _slot(
    deck: Deck,
    number: int,
    colour: Colour | None,
    action: Callable[[], object] | None = None,
    *,
    points: bool = False,
) -> Group:
    """A domino of a line, with its king or its number."""
    label = Text(str(number), size=13, colour=theme.MUTED, centred=True).wide(28)
    front = icon("pointer", 28) if points and not colour else king(colour, 28) if colour else label
    parts = front, domino_picture(*find_domino(str(number), deck).halves)
    if not action:
        return row(*parts, gap=4, pad=4).filled(theme.CARD, radius=8)
    name = msg("Domino {number}", number=number)
    shown = tappable(f"domino:{number}", action, *parts, gap=4, pad=4, name=name).stretched()
    return shown.filled(theme.CARD, radius=8, rim=theme.INK if points else None, lip=3)


def _half(domino: Halves, at: int, *, is_due: bool) -> Group:
    shown = column(Tile(domino[at]).square(44), pad=4)
    return shown.filled(theme.GOLD, radius=8, rim=theme.INK) if is_due else shown
