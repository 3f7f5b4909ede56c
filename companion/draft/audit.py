"""Compares a finished kingdom with the dominoes that its player drafted."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from companion.draft.line import kings_on
from companion.draft.log import Draft
from companion.draft.position import Position
from companion.messages import Message, msg
from companion.pieces.colours import Colour
from companion.pieces.deck import Domino
from companion.pieces.kingdom import Cell, Kingdom, Pair
from companion.players import name_key
from companion.search.cuts import Cuts, SearchTooLongError
from companion.search.stock import Stock, Tally, stock_of

_MOST_LISTED = 4
"""With more strange dominoes than that, it is likely to be another player's kingdom."""


@dataclass(frozen=True)
class Comparison:
    never_taken: tuple[tuple[Pair, Domino], ...]
    """Dominoes in the kingdom that its player cannot have picked, and where they lie."""
    discarded: tuple[Domino, ...]
    untracked: int
    """How many of the player's picks have no known number."""

    @property
    def cells(self) -> list[Cell]:
        """Where the kingdom differs from the picks."""
        return [cell for pair, _ in self.never_taken for cell in pair]

    @property
    def remarks(self) -> list[tuple[Domino | None, Message]]:
        """One short line for each difference, with its domino."""
        if len(self.never_taken) > _MOST_LISTED:
            count = len(self.never_taken)
            return [(None, msg("{count} dominoes were never taken. Whose is it?", count=count))]
        differences: list[tuple[Domino | None, Message]] = [
            *((domino, msg("Placed, but never taken")) for _, domino in self.never_taken),
            *((domino, msg("Taken, but not placed")) for domino in self.discarded),
        ]
        if self.untracked:
            return differences or [
                (None, msg("It has every domino that the app saw its player take."))
            ]
        return differences or [(None, msg("It has every domino that its player took."))]


def drafted_player(draft: Draft, name: str | None, colour: Colour | None = None) -> int | None:
    """Which of a draft's players built a kingdom: told by its name or else by its colour."""
    by_colour = {player.colour: at for at, player in enumerate(draft.players)}
    by_name = {name_key(p.name): by_colour[p.colour] for p in (*draft.players, *draft.builders)}
    return by_name.get(name_key(name or ""), by_colour.get(colour) if colour else None)


def compare(kingdom: Kingdom, draft: Draft, player: int) -> Comparison | None:
    """Compare by the cut that agrees best. None without numbers to rely on, or without a cut."""
    position, stock = draft.position, stock_of(draft.rules.deck)
    taken = position.taken_by(player)
    if not taken or not position.finished or not position.knows_faces:
        return None
    try:
        cuts = Cuts(kingdom, stock, limited=True)
    except SearchTooLongError:
        return None
    if not cuts.every:
        return None
    untracked = position.schedule.dominoes_each - len(taken)
    own = _designs(taken, stock)
    possible = own + _designs(_without_known_owner(position) if untracked else (), stock)

    def designs_in(used: Tally) -> Counter[Tally]:
        return Counter(dict(zip(stock.copies, stock.counts(used), strict=True)))

    def disagreement(used: Tally) -> tuple[int, int]:
        return (designs_in(used) - possible).total(), (designs_in(used) - own).total()

    best = min(cuts.by_dominoes, key=disagreement, default=None)
    cut = next(cuts.among(cuts.every if best is None else cuts.by_dominoes[best]))
    never_taken = []
    for pair in cut:
        possible[design := cuts.designs[pair]] -= 1
        if possible[design] < 0:
            never_taken.append((pair, stock.copies[design][0]))
    placed, discarded = designs_in(cuts.dominoes(cut)), []
    for domino in taken:  # Of two alike, the later one is the likelier not to have fitted.
        placed[design := stock.design(domino.first, domino.second)] -= 1
        if placed[design] < 0:
            discarded.append(domino)
    return Comparison(tuple(never_taken), tuple(discarded), untracked)


def _without_known_owner(position: Position) -> list[Domino]:
    missed = (line for line in position.past if len(kings_on(line)) < position.schedule.kings)
    free = (slot for line in missed for slot in line if slot.king is None)
    return [*position.unseen, *(slot.domino for slot in free if slot.domino)]


def _designs(dominoes: Iterable[Domino], stock: Stock) -> Counter[Tally]:
    return Counter(stock.design(domino.first, domino.second) for domino in dominoes)
