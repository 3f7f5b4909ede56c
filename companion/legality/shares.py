"""Where the lines come from several decks in turn, each player gets equally many from each."""

import itertools
from collections.abc import Sequence

from companion.legality.problems import Problem, ProblemKind
from companion.messages import msg
from companion.pieces.deck import Deck
from companion.pieces.kingdom import Cell
from companion.search.cuts import Cut, Cuts, SearchTooLongError
from companion.search.sharing import Options, Shares
from companion.search.stock import Stock, Tally

_MOST_STEPS = 20_000
TOO_MANY_FROM_ONE_BOX = msg(
    "Together the kingdoms have more dominoes from one of the two boxes than their players got"
    " from it. Any of them could be to blame."
)


class DeckShares:
    """Tells whether a kingdom's dominoes need more than its share of one deck."""

    def __init__(self, decks: Sequence[Deck], dominoes_each: int, stock: Stock) -> None:
        self._stock, self._share = stock, dominoes_each // len(decks)
        own = (sum(stock.design(*domino.halves) for domino in deck) for deck in decks)
        self._elsewhere = [stock.full - each for each in own] if decks[1:] else []
        """For each deck, what the others hold."""

    def excess(self, used: Tally, kingdoms: int = 1) -> int:
        """How many dominoes too many must have come from one deck, for so many kingdoms."""
        needed = (self._stock.beyond(used, others) for others in self._elsewhere)
        return max(0, max(needed, default=0) - self._share * kingdoms)

    def deal(self, options: Options) -> Shares | None:
        """Choose a set for each kingdom so that every group of them keeps within its shares.

        That is all that it takes for each domino to be traced to one deck.
        """

        def choose(waiting: list[int], groups: list[tuple[Tally, int]]) -> Shares | None:
            if not waiting:
                return {}
            for used in options[waiting[0]]:
                if next(steps) > _MOST_STEPS:
                    raise SearchTooLongError
                grown = [(tally + used, size + 1) for tally, size in groups]
                fits = self._stock.holds(grown[-1][0]) and not any(
                    self.excess(*each) for each in grown
                )
                if fits and (rest := choose(waiting[1:], groups + grown)) is not None:
                    return rest | {waiting[0]: used}
            return None

        steps = itertools.count()
        return choose(sorted(options, key=lambda kingdom: len(options[kingdom])), [(0, 0)])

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
