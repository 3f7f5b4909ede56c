"""Compares a finished kingdom with the dominoes that its player drafted."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from companion.deck import Domino, domino_name
from companion.draft.log import Draft
from companion.draft.position import Position, kings_on
from companion.kingdom import Kingdom, pair_place
from companion.messages import listed
from companion.search.cuts import Cuts, Pair, SearchTooLongError
from companion.search.stock import Stock, Tally, stock_of


@dataclass(frozen=True)
class Comparison:
    never_taken: tuple[tuple[Pair, Domino], ...]
    """Dominoes in the kingdom that its player cannot have picked, and where they lie."""
    discarded: tuple[Domino, ...]
    untracked: int
    """How many of the player's picks have no known number."""

    @property
    def remarks(self) -> Iterator[str]:
        for pair, domino in self.never_taken:
            name = domino_name(domino.first, domino.second)
            yield f"By the tracked picks, the {name} at {pair_place(*pair)} was never taken."
        if self.discarded:
            names = (f"no. {d.label} ({domino_name(d.first, d.second)})" for d in self.discarded)
            yield f"Discarded: {listed(names)}."
        elif not self.never_taken:
            yield f"It holds every domino that was {'tracked' if self.untracked else 'drafted'}."


def compare(kingdom: Kingdom, draft: Draft, player: int) -> Comparison | None:
    """Goes by the cut that agrees best. None without numbers to rely on, or without a cut."""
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
    skipped = (slot for line in position.past if not kings_on(line) for slot in line)
    return [*position.unseen, *(slot.domino for slot in skipped if slot.domino)]


def _designs(dominoes: Iterable[Domino], stock: Stock) -> Counter[Tally]:
    return Counter(stock.design(domino.first, domino.second) for domino in dominoes)
