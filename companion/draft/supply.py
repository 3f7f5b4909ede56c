"""The dominoes that can still be drawn, and what their faces and order tell of their numbers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from companion.errors import InputError
from companion.messages import msg
from companion.pieces.deck import Deck, Domino, domino_name, find_domino, one_of
from companion.pieces.squares import Square


@dataclass(frozen=True)
class Supply:
    deck: Deck
    used: tuple[tuple[int, Domino], ...] = ()
    """The dominoes that were drawn, each with its round; 0 for one that is just being drawn."""

    @cached_property
    def left(self) -> list[Domino]:
        """The rest. Where one that was drawn is open, so are those that it may have been."""
        designs = dict.fromkeys(domino.design for domino in self._not_named)
        left = (domino for design in designs for domino in self._left_of(design))
        return sorted(left, key=self._rank)

    def without(self, dominoes: Sequence[Domino]) -> "Supply":
        """Draw some dominoes for one line, or say which of them cannot be there."""
        supply = self
        for domino in dominoes:
            supply._check(domino)
            supply = replace(supply, used=(*supply.used, (0, domino)))
        return supply

    def holds(self, dominoes: Sequence[Domino]) -> bool:
        try:
            self.without(dominoes)
        except InputError:
            return False
        return True

    def sorted_line(self, labels: Sequence[str]) -> list[Domino]:
        """Draw a line that is given in any order."""
        dominoes = sorted((find_domino(label, self.deck) for label in labels), key=self._rank)
        for domino, following in pairwise(dominoes):
            is_past = self._ranks[domino.numbers[-1]] > self._rank(following)
            if is_past and domino.design != following.design:
                raise InputError(
                    msg(
                        "domino {label} needs its number, since its place depends on that",
                        label=domino.label,
                    )
                )
        return self.laid_out(dominoes)

    def laid_out(self, line: Sequence[Domino]) -> list[Domino]:
        """Draw a line. An open domino keeps the numbers that are left, and that let it rise."""
        self.without(line)
        if not any(domino.is_open for domino in line):
            return list(line)
        free = [[d for d in self._not_named if d.label in each.numbers] for each in line]
        rising = self._rising(self._rising(free, 1)[::-1], -1)[::-1]
        return list(map(one_of, rising if all(rising) else free))

    def _left_of(self, design: frozenset[Square]) -> list[Domino]:
        left = [each for each in self._not_named if each.first in design and each.design == design]
        for domino in (each for _, each in self.used if each.is_open and each.design == design):
            if alike := [each for each in left if set(each.numbers).intersection(domino.numbers)]:
                left = [one_of(alike) if each in alike else each for each in left]
                left.remove(one_of(alike))
        return left

    def _rank(self, domino: Domino) -> int:
        return self._ranks[domino.numbers[0]]

    def _rising(self, choices: list[list[Domino]], direction: int) -> list[list[Domino]]:
        """For each place, the dominoes that can follow one of those in the place before."""
        kept, least_step = choices[:1], int(len(self._ranks) == len(self.deck))
        for own in choices[1:]:
            before = [self._ranks[each.label] * direction + least_step for each in kept[-1]]
            kept.append(
                [d for d in own if any(self._ranks[d.label] * direction >= b for b in before)]
            )
        return kept

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {label: at for at, label in enumerate(dict.fromkeys(d.label for d in self.deck))}

    @cached_property
    def _not_named(self) -> list[Domino]:
        """The deck without those that are known by their number to be gone."""
        gone, left = Counter(domino.label for _, domino in self.used), []
        for domino in self.deck:
            gone[domino.label] -= 1
            if gone[domino.label] < 0:
                left.append(domino)
        return left

    def _check(self, domino: Domino) -> None:
        same = [at for at, other in self.used if other.label == domino.label]
        if not domino.is_open and len(same) >= (copies := self._copies(domino)):
            if all(same[:copies]):
                raise InputError(
                    msg(
                        "domino {label} was already used in round {round}",
                        label=domino.label,
                        round=max(same),
                    )
                )
            raise InputError(msg("domino {label} is given more than once", label=domino.label))
        if not any(
            set(domino.numbers).intersection(each.numbers) for each in self._left_of(domino.design)
        ):
            raise InputError(
                msg(
                    "every domino of {domino} has been drawn already",
                    domino=domino_name(domino.first, domino.second),
                )
            )

    def _copies(self, domino: Domino) -> int:
        return sum(each.label == domino.label for each in self.deck)
