"""The kingdoms of one game as the app holds them. The result always follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from companion import Colour, Entry, Holdings, InputError, Problem, Result, Rules, Standing, judge
from companion.draft.audit import Comparison, compare, drafted_player
from companion.draft.log import Draft
from companion.entry import check_kingdom_count
from companion.history.game import SavedGame
from companion.history.owners import Owner, owners
from companion.kingdom import Cell
from companion.messages import msg
from companion.players import Player
from ui.state.table.board import Board, SavedConcern, StrayFaces


@dataclass(frozen=True)
class Seat:
    """One player's kingdom."""

    id: int
    board: Board
    colour: Colour | None = None
    name: str | None = None
    """As the players gave it, or "" for nobody. With None, the table works it out."""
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
    """Who usually has each colour."""
    seats: tuple[Seat, ...] = ()
    draft: Draft | None = None
    """The draft that led to these kingdoms, if it was tracked."""
    players: tuple[Player, ...] = ()
    """Who is expected to have a kingdom."""

    @classmethod
    def of(cls, game: SavedGame, names: Mapping[Colour, str]) -> "Table":
        seats: list[Seat] = []
        for number, (entry, finish) in enumerate(zip(game.entries, game.finishes, strict=True), 1):
            concerns = () if entry.sure else (SavedConcern.UNSURE,)
            board = replace(Board.of(entry.kingdom), concerns=concerns)
            name = finish.name if entry.name else ""
            seats.append(Seat(number, board, entry.colour, name, holdings=entry.holdings))
        return cls(game.rules, names, tuple(seats))

    @cached_property
    def owners(self) -> Mapping[int, Owner]:
        """Whose each seat is, as far as that was said or follows."""
        # Where every colour that was ticked has come, one without a name can be the one left.
        players = self.players if len(self.players) == len(self.seats) else self.expected
        given = [Owner(seat.name, seat.colour) for seat in self.seats]
        found = owners(given, players, self.names)
        return {seat.id: owner for seat, owner in zip(self.seats, found, strict=True)}

    @property
    def expected(self) -> list[Player]:
        """The players who would be missed. Without a draft, a ticked colour alone is nobody."""
        return [player for player in self.players if player.is_named or self.draft]

    @property
    def photo(self) -> bytes | None:
        """The one that shows the most kingdoms, or else the winner's."""
        photos = [seat.board.spot.jpeg for seat, _ in self.ranking if seat.board.spot]
        return max(photos, key=photos.count, default=None)

    @cached_property
    def entries(self) -> Mapping[int, Entry]:
        """The entries to judge, by seat. A seat with no square yet has none."""
        return {
            seat.id: Entry(
                kingdom,
                self.given_name(seat),
                seat.counted.sure,
                self.owners[seat.id].colour,
                seat.holdings if self.rules.box.has_holdings else None,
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
            [player.colour for player in self.draft.builders]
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
        player = drafted_player(self.draft, self.given_name(seat), self.owners[seat_id].colour)
        return None if player is None else compare(seat.board.kingdom, self.draft, player)

    def never_taken(self, seat_id: int) -> frozenset[Cell]:
        comparison = self.comparison(seat_id)
        return self.seat(seat_id).board.locate(comparison.cells) if comparison else frozenset()

    def given_name(self, seat: Seat) -> str | None:
        return self.owners[seat.id].name or None

    def title(self, seat: Seat) -> str:
        standing = self.standing(seat.id)
        return standing.name if standing else self.given_name(seat) or msg("New kingdom")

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
