"""Where the lines come from several decks in turn, each player gets equally many from each."""

from collections.abc import Sequence

from companion.deck import Deck
from companion.kingdom import Cell
from companion.legality.problems import Problem, ProblemKind
from companion.messages import msg
from companion.search.cuts import Cut, Cuts
from companion.search.stock import Stock, Tally


class DeckShares:
    """Tells whether a kingdom's dominoes need more than its share of one deck."""

    def __init__(self, decks: Sequence[Deck], dominoes_each: int, stock: Stock) -> None:
        self._stock, self._share = stock, dominoes_each // len(decks)
        own = (sum(stock.design(*domino.halves) for domino in deck) for deck in decks)
        self._elsewhere = [stock.full - each for each in own] if decks[1:] else []
        """For each deck, what the others hold."""

    def excess(self, used: Tally) -> int:
        """How many dominoes too many must have come from one deck."""
        needed = (self._stock.beyond(used, others) for others in self._elsewhere)
        return max(0, max(needed, default=0) - self._share)

    def problem(self, cuts: Cuts, cut: Cut) -> Problem:
        """Explain the excess of a cut, and blame the dominoes that the other decks lack."""
        stock, used = self._stock, cuts.dominoes(cut)
        others = max(self._elsewhere, key=lambda others: stock.beyond(used, others))
        cells: list[Cell] = []
        for design, count, held in zip(
            stock.copies, stock.counts(used), stock.counts(others), strict=True
        ):
            cells += cuts.cells_of(design, cut) if count > held else []
        message = msg(
            "At least {count} of these dominoes are from the same box, but a kingdom gets only"
            " {share} from each.",
            count=stock.beyond(used, others),
            share=self._share,
        )
        return Problem.at(ProblemKind.DECK, cells, message)
