"""One kingdom of a game: the looks at it, and what the players have decided about it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from companion.boxes.ledger import Holdings
from companion.boxes.records import Box, Expansion
from companion.entry import Entry
from companion.errors import InputError
from companion.game.aligning import Alignment, align, likeness
from companion.game.doubts import Concern, Obstacle
from companion.game.looks import Faces, Look, added_up, dominoes_of, undisputed
from companion.pieces.colours import Colour
from companion.pieces.kingdom import Cell, Kingdom, bounds
from companion.pieces.squares import Face, Mark, Square, Token, as_printed
from companion.pieces.tokens import as_laid, as_meant, without
from companion.rules.rules import Rules


@dataclass(frozen=True)
class Seat:
    """One kingdom of a game. Its cells are those of its last look, and decisions move with them."""

    id: int
    looks: tuple[Look, ...] = ()
    """The last is the one to go by. A kingdom that was typed in has none."""
    said: Faces = field(default_factory=dict)
    """The cells that the players have set or confirmed, with their tokens."""
    disputed: Mapping[Cell, tuple[Face, ...]] = field(default_factory=dict)
    """Those of them that are in question again, each with what else it may show."""
    removed: tuple[Faces, ...] = ()
    """Illegal dominoes that do not count. Each ruling holds while its squares are the same."""
    excused: tuple[Faces, ...] = ()
    """Illegal ones that count all the same."""
    vouched: bool = False
    """Whether the players have compared it with the table."""
    entered: frozenset[str] = frozenset()
    """The names of the expansions whose tokens or holdings the players have called complete."""
    holdings: Holdings | None = None
    name: str | None = None
    """Its player, or "" for none of those known. With None, the game works it out."""
    said_colour: Colour | None = None
    left_out: bool = False
    """Whether the players have said that it is no kingdom of theirs."""
    said_dominoes: tuple[Faces, ...] = ()
    """Those whose seams were typed in, or saved with the kingdom."""
    supplied: Token | None = None
    """It is on every square that can take it, unless the players have said otherwise."""

    @classmethod
    def of(cls, id: int, entry: Entry, supplied: Token | None = None) -> "Seat":
        kingdom = entry.kingdom
        seat = cls(
            id,
            (),
            kingdom.filled,
            holdings=entry.holdings,
            name=entry.name,
            said_colour=entry.colour,
            said_dominoes=dominoes_of(kingdom),
            supplied=supplied,
        )
        if entry.sure:
            return seat
        printed = {cell: as_printed(face) for cell, face in kingdom.filled.items()}
        look = Look(printed, concerns=(Concern.UNSURE,))
        said = {c: f for c, f in kingdom.filled.items() if f != as_laid(printed[c], supplied)}
        return replace(seat, looks=(look,), said=said)

    @classmethod
    def seen_in(cls, id: int, look: Look) -> "Seat":
        """A look has tokens only if it was remembered from what the players entered."""
        printed = {cell: as_printed(face) for cell, face in look.faces.items()}
        said = {cell: face for cell, face in look.faces.items() if face != printed[cell]}
        return cls(id, (replace(look, faces=printed) if said else look,), said)

    def under(self, rules: Rules) -> "Seat":
        """The same, with the tokens that its marks stand for and that come with its squares."""
        if self.supplied == rules.supplied and self.tokens <= set(rules.tokens):
            return self
        said = {cell: as_meant(face, rules.tokens) for cell, face in self.said.items()}
        if self.supplied != rules.supplied:
            bare = {cell: without(self.supplied, face) for cell, face in said.items()}
            said = {cell: as_laid(face, rules.supplied) for cell, face in bare.items()}
        is_same = said == self.said and self.supplied == rules.supplied
        return self if is_same else replace(self, said=said, supplied=rules.supplied)

    @cached_property
    def seen(self) -> Look:
        return added_up(self.looks)

    @property
    def colour(self) -> Colour | None:
        return self.said_colour or self.seen.colour

    @cached_property
    def faces(self) -> Faces:
        """All that lies there, removed dominoes too."""
        faces = {cell: as_laid(face, self.supplied) for cell, face in self.seen.faces.items()}
        faces |= self.said
        return {cell: faces[cell] for cell in sorted(faces) if faces[cell] is not Mark.EMPTY}

    @cached_property
    def lifted(self) -> frozenset[Cell]:
        """The cells that do not count."""
        return self._ruled(self.removed)

    @cached_property
    def counted(self) -> Faces:
        return {cell: face for cell, face in self.faces.items() if cell not in self.lifted}

    @cached_property
    def dominoes(self) -> tuple[Faces, ...]:
        """Those that count and whose seams are known. Each holds while its squares are the same."""
        return tuple(
            each
            for each in undisputed((*self.said_dominoes, *self.seen.dominoes))
            if self.squares_at(each) == each and self.lifted.isdisjoint(each)
        )

    @property
    def was_misread(self) -> bool:
        """Whether the players have changed a square of what the photos showed."""
        return bool(self.looks) and self.squares_at(self.faces) != self.seen.faces

    @property
    def contradicts_its_seams(self) -> bool:
        """Whether the players have changed what was known, so that its other seams may be wrong."""
        known = (*self.said_dominoes, *self.seen.dominoes)
        return bool(known) and (
            self.was_misread or any(self.squares_at(each) != each for each in known)
        )

    @cached_property
    def kingdom(self) -> Kingdom | None:
        """What counts, or None while that is nothing."""
        return Kingdom.from_cells(self.counted, self.dominoes) if self.counted else None

    @cached_property
    def doubts(self) -> Mapping[Cell, tuple[Face, ...]]:
        """The cells that nobody has confirmed, each with what else it may show."""
        unsaid = {
            cell: faces
            for cell, faces in self.seen.doubts.items()
            if cell not in self.said and not self._differs_by_its_supply(cell)
        }
        doubts = unsaid | dict(self.disputed)
        return {cell: doubts[cell] for cell in sorted(doubts) if cell not in self.lifted}

    @property
    def strays(self) -> list[Faces]:
        """Those that nobody has ruled on."""
        ruled = {*self.said, *self.lifted}
        return [stray for stray in self.seen.strays if ruled.isdisjoint(stray)]

    @property
    def concerns(self) -> list[Concern]:
        return [] if self.vouched else self.seen.open_concerns

    @cached_property
    def tokens(self) -> set[Token]:
        """The kinds that the players have put on it."""
        return {
            token
            for face in self.said.values()
            if isinstance(face, Square)
            for token in face.tokens
        }

    @property
    def sure(self) -> bool:
        hides_tokens = Concern.TOKENS in self.seen.concerns and not self.entered
        return not (self.doubts or self.strays or self.concerns or hides_tokens)

    @property
    def may_be_spare(self) -> bool:
        """Whether it has no castle, and nobody has said that it is a kingdom."""
        return Concern.NO_CASTLE in self.concerns and Mark.CASTLE not in self.faces.values()

    def __getitem__(self, cell: Cell) -> Face:
        return self.faces.get(cell, Mark.EMPTY)

    def locate(self, kingdom_cells: Iterable[Cell]) -> frozenset[Cell]:
        """Find cells of the kingdom, which counts from its own corner, among the seat's."""
        rows, columns = bounds(self.counted)
        return frozenset((rows.start + r, columns.start + c) for r, c in kingdom_cells)

    def in_kingdom(self, cell: Cell) -> Cell:
        """The other way round."""
        rows, columns = bounds(self.counted)
        return cell[0] - rows.start, cell[1] - columns.start

    def likeness_to(self, look: Look) -> float:
        """How far a look shows this kingdom, from 0 to 1. No doubtful square speaks against it."""
        colours = self.seen.colour or self.colour, look.colour
        doubtful = {*self.doubts, *self.seen.doubts}  # The players may have answered wrongly.
        ours = {cell: face for cell, face in self.faces.items() if cell not in doubtful}
        theirs = {cell: face for cell, face in look.faces.items() if cell not in look.doubts}
        return likeness(self.faces, look.faces, colours) or likeness(ours, theirs, colours)

    def with_look(self, look: Look) -> "Seat":
        """Add a look at this kingdom. Where it clearly contradicts the players, they are asked."""
        if not self.faces:
            return replace(self, looks=(look,))
        alignment, _ = align(self.faces, look.faces)
        if self.looks and not look.improves_on(self.seen):
            *others, main = self.looks
            return replace(self, looks=(*others, look.moved(alignment.back), main))
        moved = self._moved(alignment)
        clear = {cell: face for cell in moved.said if (face := look.clear_face(cell))}
        disputed = {cell: faces for cell, faces in moved.disputed.items() if cell not in clear}
        disputed |= {c: (face,) for c, face in clear.items() if face != as_printed(moved.said[c])}
        after = replace(moved, looks=(*moved.looks, look), disputed=disputed)
        return replace(after, vouched=self.vouched and after.faces == moved.faces)

    def with_faces(self, faces: Faces) -> "Seat":
        """Set some cells, which confirms them."""
        disputed = {cell: other for cell, other in self.disputed.items() if cell not in faces}
        return replace(self, said={**self.said, **faces}, disputed=disputed)

    def with_face(self, cell: Cell, face: Face) -> "Seat":
        """Set a cell. A castle that is put somewhere new leaves its old cell."""
        moves_castle = face is Mark.CASTLE and self[cell] is not Mark.CASTLE
        left = [old for old, shown in self.faces.items() if shown is Mark.CASTLE and moves_castle]
        seat = self.with_faces({**dict.fromkeys(left, Mark.EMPTY), cell: face})
        # The photo shows something where the castle was taken to be.
        unknown = {old: self.doubts.get(old, ()) for old in left if old in self.seen.faces}
        return replace(seat, disputed={**seat.disputed, **unknown})

    def with_tokens(self, cell: Cell, change: Callable[[Face], Face]) -> "Seat":
        """Change the tokens on a cell, which does not confirm the square beneath them.

        A doubtful square that refuses them is taken for the likeliest one that does not.
        """
        if cell not in self.doubts or self.only_differs(cell):
            return self.with_face(cell, change(self[cell]))
        faces = [self[cell], *self.doubts[cell]]
        for face in faces:
            with suppress(InputError):
                seat = self.with_face(cell, change(face))
                others = tuple(as_printed(other) for other in faces if other != face)
                return replace(seat, disputed={**seat.disputed, cell: others})
        return self.with_face(cell, change(self[cell]))

    def with_stray(self, stray: Faces, *, belongs: bool) -> "Seat":
        """Rule on a stray. If it belongs, a doubt about one of its faces is still to be asked."""
        if not belongs:
            return self.with_faces(dict.fromkeys(stray, Mark.EMPTY))
        doubts = {cell: faces for cell, faces in self.doubts.items() if cell in stray}
        laid = {cell: as_laid(face, self.supplied) for cell, face in stray.items()}
        seat = self.with_faces({cell: self.faces.get(cell, face) for cell, face in laid.items()})
        return replace(seat, disputed={**seat.disputed, **doubts})

    def confirmed(self) -> "Seat":
        """Vouch for all of it, as it is shown now."""
        shown = {cell: self[cell] for cell in set(self.doubts).union(*self.strays)}
        return replace(self.with_faces(shown), vouched=True)

    def with_entered(self, expansion: Expansion) -> "Seat":
        """Call its tokens complete."""
        return replace(self, entered=self.entered | {_tokens_of(expansion)})

    def awaits_tokens_of(self, expansion: Expansion) -> bool:
        tokens, is_complete = expansion.tokens, _tokens_of(expansion) in self.entered
        return bool(tokens and not is_complete and self.kingdom and tokens.may_be_on(self.kingdom))

    def only_differs(self, cell: Cell) -> bool:
        """Whether a square is known, and is in doubt only because something seems to be on it."""
        return self.seen.obstacles.get(cell) is Obstacle.DIFFERENT and cell not in self.disputed

    def has_confirmed_holdings(self, box: Box) -> bool:
        return box.name in self.entered

    def confirming_holdings(self, box: Box, *, confirmed: bool) -> "Seat":
        others = self.entered - {box.name}
        return replace(self, entered=others | {box.name} if confirmed else others)

    def is_excused(self, cells: Iterable[Cell]) -> bool:
        return self._ruled(self.excused).issuperset(cells)

    def squares_at(self, cells: Iterable[Cell]) -> Faces:
        """What a ruling on these cells is about."""
        return {cell: as_printed(self[cell]) for cell in cells}

    def _differs_by_its_supply(self, cell: Cell) -> bool:
        """Whether the rules now explain a square that was read under others, and differed."""
        return self.only_differs(cell) and self[cell] != as_printed(self[cell])

    def _ruled(self, rulings: Iterable[Faces]) -> frozenset[Cell]:
        return frozenset().union(*(each for each in rulings if self.squares_at(each) == each))

    def _moved(self, alignment: Alignment) -> "Seat":
        return replace(
            self,
            looks=tuple(look.moved(alignment) for look in self.looks),
            said=alignment.moved(self.said),
            disputed=alignment.moved(self.disputed),
            removed=tuple(map(alignment.moved, self.removed)),
            excused=tuple(map(alignment.moved, self.excused)),
            said_dominoes=tuple(map(alignment.moved, self.said_dominoes)),
        )


def _tokens_of(expansion: Expansion) -> str:
    """Their name in `Seat.entered`. A box's own name stands for its holdings."""
    return f"{expansion.name} tokens" if isinstance(expansion, Box) else expansion.name
