"""The kingdoms of one game as the app holds them. The result always follows from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from companion import Colour, Entry, Holdings, InputError, Problem, Result, Rules, Standing, judge
from companion.draft.audit import Comparison, compare, drafted_player
from companion.draft.log import Draft
from companion.entry import check_kingdom_count
from companion.kingdom import Cell
from companion.messages import msg
from ui.state.table.board import Board, SavedConcern, StrayFaces


@dataclass(frozen=True)
class Seat:
    """One player's kingdom."""

    id: int
    board: Board
    colour: Colour | None = None
    name: str | None = None
    """For a kingdom without a colour. The table knows who plays each colour."""
    lifted: frozenset[Cell] = frozenset()
    """Misplaced dominoes that the players chose not to count."""
    forgiven: bool = False
    """Whether they chose to count it although it breaks a rule."""
    holdings: Holdings | None = None

    @cached_property
    def counted(self) -> Board:
        return self.board.without(self.lifted)

    def with_board(self, board: Board) -> "Seat":
        """Replace the board. Rulings lapse when the dominoes that they were made on change."""
        if board.as_printed == self.board.as_printed:
            return replace(self, board=board)
        return Seat(self.id, board, self.colour, self.name, holdings=self.holdings)


@dataclass(frozen=True)
class Table:
    rules: Rules = field(default_factory=Rules)
    names: Mapping[Colour, str] = field(default_factory=dict)
    seats: tuple[Seat, ...] = ()
    draft: Draft | None = None
    """The draft that led to these kingdoms, if it was tracked."""

    @classmethod
    def of(cls, entries: Iterable[Entry], rules: Rules) -> "Table":
        table = cls(rules)
        for entry in entries:
            concerns = () if entry.sure else (SavedConcern.UNSURE,)
            table = table.added(replace(Board.of(entry.kingdom), concerns=concerns))
            taken = any(seat.colour is entry.colour for seat in table.seats[:-1])
            colour = None if taken else entry.colour
            table = table.with_seat(
                replace(table.seats[-1], colour=colour, holdings=entry.holdings)
            )
            if entry.name:
                table = table.renamed(table.seats[-1].id, entry.name)
        return table

    @cached_property
    def entries(self) -> Mapping[int, Entry]:
        """The entries to judge, by seat. A seat with no square yet has none."""
        return {
            seat.id: Entry(
                kingdom,
                self.given_name(seat),
                seat.counted.sure,
                seat.colour,
                seat.holdings if self.rules.queendomino else None,
            )
            for seat in self.seats
            if (kingdom := seat.counted.kingdom)
        }

    @cached_property
    def result(self) -> Result | None:
        return judge(list(self.entries.values()), self.rules) if self.entries else None

    @property
    def side(self) -> int:
        """The size of a kingdom in this game, as set or as told from those on the table."""
        return (self.result.rules if self.result else self.rules).side

    @property
    def ranking(self) -> list[tuple[Seat, Standing]]:
        standings = self.result.standings if self.result else ()
        pairs = zip(map(self.seat, self.entries), standings, strict=True)
        return sorted(pairs, key=lambda pair: pair[1].place)

    @property
    def doubts(self) -> list[tuple[Seat, Cell]]:
        return [(seat, cell) for seat in self.seats for cell in sorted(seat.counted.doubts)]

    @property
    def strays(self) -> list[tuple[Seat, StrayFaces]]:
        return [(seat, stray) for seat in self.seats for stray in seat.counted.strays]

    @property
    def questions(self) -> int:
        return sum(seat.counted.questions for seat in self.seats)

    @property
    def colours(self) -> list[Colour]:
        """The colours that a kingdom can be given."""
        return (
            [player.colour for player in self.draft.players]
            if self.draft
            else list(self.rules.colours)
        )

    def seat(self, seat_id: int) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise InputError(msg("that kingdom has just been taken off the table"))

    def has(self, seat_id: int) -> bool:
        return any(seat.id == seat_id for seat in self.seats)

    def standing(self, seat_id: int) -> Standing | None:
        return next((standing for seat, standing in self.ranking if seat.id == seat_id), None)

    def problems(self, seat_id: int) -> tuple[Problem, ...]:
        standing = self.standing(seat_id)
        return standing.problems if standing else ()

    def blamed(self, seat_id: int) -> frozenset[Cell]:
        cells = [cell for problem in self.problems(seat_id) for cell in problem.squares]
        return self.seat(seat_id).counted.locate(cells) if cells else frozenset()

    def comparison(self, seat_id: int) -> Comparison | None:
        """How a kingdom differs from its player's tracked picks, if that can be told."""
        seat = self.seat(seat_id)
        if not self.draft or not seat.board.kingdom:
            return None
        player = drafted_player(self.draft, seat.name, seat.colour)
        return None if player is None else compare(seat.board.kingdom, self.draft, player)

    def given_name(self, seat: Seat) -> str | None:
        return self.names.get(seat.colour) if seat.colour else seat.name

    def title(self, seat: Seat) -> str:
        standing = self.standing(seat.id)
        return standing.name if standing else self.given_name(seat) or msg("New kingdom")

    def player(self, colour: Colour) -> str:
        return self.names.get(colour) or colour.title()

    def added(self, board: Board, colour: Colour | None = None) -> "Table":
        """Add a kingdom. A colour that is taken, or not in this game, is left off."""
        check_kingdom_count(len(self.seats) + 1)
        free = colour in self.colours and all(seat.colour != colour for seat in self.seats)
        seat_id = max((seat.id for seat in self.seats), default=0) + 1
        return replace(self, seats=(*self.seats, Seat(seat_id, board, colour if free else None)))

    def removed(self, seat_id: int) -> "Table":
        return replace(self, seats=tuple(seat for seat in self.seats if seat.id != seat_id))

    def without_blanks(self) -> "Table":
        return replace(self, seats=tuple(seat for seat in self.seats if seat.board.faces))

    def with_seat(self, new: Seat) -> "Table":
        return replace(self, seats=tuple(new if s.id == new.id else s for s in self.seats))

    def with_board(self, seat_id: int, board: Board) -> "Table":
        return self.with_seat(self.seat(seat_id).with_board(board))

    def coloured(self, seat_id: int, colour: Colour) -> "Table":
        """Give a kingdom a colour, by a swap with whoever has it. Its own colour takes it off."""
        seat = self.seat(seat_id)
        if seat.colour is colour:
            return self.with_seat(replace(seat, colour=None))
        table = self.with_seat(replace(seat, colour=colour, name=None))
        for rival in (other for other in self.seats if other.colour is colour):
            table = table.with_seat(replace(rival, colour=seat.colour))
        return (
            table.renamed(seat_id, seat.name) if seat.name and colour not in self.names else table
        )

    def renamed(self, seat_id: int, name: str | None) -> "Table":
        seat = self.seat(seat_id)
        if seat.colour is None:
            return self.with_seat(replace(seat, name=name))
        return replace(self, names=with_name(self.names, seat.colour, name))


def with_name(names: Mapping[Colour, str], colour: Colour, name: str | None) -> dict[Colour, str]:
    others = {other: own for other, own in names.items() if other is not colour}
    return others | {colour: name} if name else others
