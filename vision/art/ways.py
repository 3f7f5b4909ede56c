"""Chooses the art and the detectors with which a game's photos are read."""

from collections.abc import AsyncIterator, Sequence
from functools import cached_property
from typing import NamedTuple

from companion.boxes.catalogue import BASE_GAME
from companion.rules.rules import Rules
from companion.taught import TaughtBox
from vision.art.built_in import BuiltInArt
from vision.art.taught import MixedArt, TaughtArt
from vision.networks import Network
from vision.squares.inspector import Art

_KEPT_ARTS = 4


class Way(NamedTuple):
    art: Art
    detectors: tuple[Network, ...]


class Ways:
    """The networks for any art are loaded only once a box is taught."""

    def __init__(self) -> None:
        self.built_in, self._detector = BuiltInArt(), Network("detector")
        self._arts: dict[tuple[str, ...], TaughtArt] = {}

    @cached_property
    def any_detector(self) -> Network:
        return Network("any-detector")

    @cached_property
    def matcher(self) -> Network:
        return Network("matcher")

    async def for_game(self, rules: Rules, boxes: Sequence[TaughtBox]) -> AsyncIterator[Way]:
        """The likeliest way comes first. A family may own more than one printing."""
        sets = {domino.set for domino in rules.deck}
        boxes = [box for box in boxes if box.set in sets]
        games = rules.box, *rules.box.includes
        reprints = [box for box in boxes if box.expansion in games and not box.is_built_in]
        if reprints:
            yield Way(await self._taught(boxes), (self.any_detector,))
        if not rules.box.has_base_terrains:
            return
        # The built-in networks know all that the pictures of the base game's own art could tell.
        if among := [b for b in boxes if b not in reprints and b.expansion is not BASE_GAME]:
            mixed = MixedArt(self.built_in, await self._taught(among))
            yield Way(mixed, (self._detector, self.any_detector))
        else:
            yield Way(self.built_in, (self._detector,))

    async def _taught(self, boxes: Sequence[TaughtBox]) -> TaughtArt:
        if not (art := self._arts.get(key := tuple(box.identity for box in boxes))):
            art = await TaughtArt.of(boxes, self.matcher)
            self._arts = dict([*self._arts.items(), (key, art)][-_KEPT_ARTS:])
        return art
