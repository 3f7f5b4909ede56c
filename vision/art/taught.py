"""Art that is known from the pictures of taught boxes, alone or among the built-in art."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from companion.boxes.catalogue import modes_of
from companion.game.doubts import Obstacle
from companion.pieces.deck import Domino
from companion.pieces.squares import Face, Mark, Square
from companion.pieces.tokens import placings
from companion.taught import TaughtBox, game_of
from vision.art.built_in import BuiltInArt
from vision.art.covered import covering
from vision.art.matcher import Impressions, impressions_of
from vision.art.sheet import as_crops, squares_of
from vision.art.swatches import Comparison, compare, swatches_of
from vision.dominoes.halves import HalfGuess
from vision.geometry import Floats, RgbImage
from vision.networks import ANY_OBSTACLES, SIDES, Network, softmax
from vision.squares.classify import NOTHING, Guess, with_room_for_anything

_FACES = list(NOTHING.odds)
_CASTLE, _EMPTY = _FACES.index(Mark.CASTLE), _FACES.index(Mark.EMPTY)
_CLEAR = 0.97
_NO_MATCH = 0.05
"""Odds below which a crop is like no picture, and gets no second look."""
_PLAIN_MATCH, _PLAIN_TILE = 3, 2
"""As logits. Only crops above both show the photo's light: a cloth would vouch for itself."""
_MOST_LOSS = 3
"""Colours choose among the pictures. They hardly tell that none fits, since inks vary."""
_SELDOM_UNKNOWN = 0.12
_SAME_PATTERN = 4
_NOTHING_ON_IT = -6
"""The usual logit of an obstacle on a bare square."""
_FILLED_BY_COLOURS, _WORST_COLOURS, _FAIR_COLOURS = 3, -1.8, -0.3
"""The weight of the colours' logit in whether a cell is filled, its floor, and its zero."""
_COUNTED_TWICE = 2
"""As a logit. The look, the match and the colours of a plain table all err together."""
_LIKE_ITS_TWINS = 0.2
"""How often a square is like any picture of its face, in any turn, rather than like its own."""
_UNMATCHED_CASTLE = 0.6
"""How likely a tile that is like no picture is a start square, with its castle lying on it."""
_SURELY_EMPTY = 4
"""As a logit. No look alone counts for more, since some art is just like a cloth."""
_EVIDENCE = -3, 7
"""How far a match, or the lack of one, moves the logit that a cell is filled."""
_UNDETECTED, _EMPTY_LOOK = 0.2, 0.002
_NO_PLACE_FOR_A_TOKEN, _LIKE_NO_PICTURE = 5, -20
"""As logits: the cost of covering a square that no token goes on, and the worst match to try."""
_TRUST_IN_A_MATCH = 1.2
"""How far the matcher's logit for a picture speaks against a token, which a shadow can mimic."""
_BUILT_IN_ODDS = 30
"""How well a taught picture must match, to draw level with a square that the classifier knows."""


class _Picture(NamedTuple):
    face: Face
    domino: Domino | None = None
    half: int = 0
    takes_tokens: bool = False


@dataclass(frozen=True)
class _Matches:
    """A row for each crop."""

    shares: Floats
    """For each picture and each turn of it, how likely it is the one, if any is."""
    odds: Floats
    """That any is."""
    signs: Floats
    covered: Floats
    """How likely a token lies on it. That is only tried in a box that has flat ones."""

    @property
    def known(self) -> Floats:
        """How likely it is any, if it is a tile. In training, far more were not than at a table."""
        return self.odds / (_SELDOM_UNKNOWN + self.odds)


class TaughtArt:
    """An `Art` of taught boxes alone."""

    is_built_in = False

    def __init__(
        self, pictures: list[_Picture], crops: RgbImage, seen: Impressions, network: Network
    ) -> None:
        self._swatches = swatches_of(crops)
        self._pictures, self._seen, self._network = pictures, seen, network
        self._named = list(dict.fromkeys((*_FACES, *(each.face for each in pictures))))
        self._faces = np.array([[p.face == face for face in self._named] for p in pictures], float)
        self._takes_tokens = np.array([each.takes_tokens for each in pictures])
        self._is_square = np.array([not isinstance(face, Mark) for face in self._named])
        self.sets = self.sets_with_seams = frozenset(p.domino.set for p in pictures if p.domino)

    @classmethod
    async def of(cls, boxes: Sequence[TaughtBox], network: Network) -> "TaughtArt":
        pictures: list[_Picture] = []
        for box in boxes:
            pictures += (
                _Picture(face, domino, half, _takes_flat_tokens(face, box))
                for domino in box.dominoes
                for half, face in enumerate(domino.halves)
            )
            pictures += [_Picture(Mark.CASTLE)] * box.starts
        crops = as_crops(np.concatenate([await squares_of(box) for box in boxes]))
        return cls(pictures, crops, await impressions_of(crops, network, twice=True), network)

    async def guesses(self, crops: RgbImage, filled_odds: Floats) -> list[Guess]:
        return self.as_guesses(await self.matches(crops), filled_odds)

    async def halves(self, crops: RgbImage, dominoes: Sequence[Domino]) -> list[HalfGuess]:
        matches = await self.matches(crops)
        return self.as_halves(matches, matches.known, dominoes)

    async def matches(self, crops: RgbImage) -> _Matches:
        logits, signs = self._logits(await impressions_of(crops, self._network))
        first = _matches(logits, signs)
        best = (first.shares.sum(axis=2) @ self._faces).max(axis=1) * first.known
        may_match = (signs[:, 0] > -_SURELY_EMPTY) & (first.odds > _NO_MATCH)
        unclear = np.flatnonzero((best < _CLEAR) & may_match)
        if len(unclear):
            # A square is the same from all four sides; the network's mistakes are not.
            turned = np.rot90(crops[unclear], axes=(1, 2))
            more, more_signs = self._logits(await impressions_of(turned, self._network))
            logits[unclear] = (logits[unclear] + np.roll(more, -1, axis=2)) / 2
            signs[unclear] = (signs[unclear] + more_signs) / 2
        # A giant that is printed on a square looks like a figure in its picture too.
        printed = (self._seen.signs[:, 1:] - _NOTHING_ON_IT).clip(0)
        is_that_picture = _chance(np.log(first.odds) - _PLAIN_MATCH)
        signs[:, 1:] -= is_that_picture[:, None] * (first.shares.sum(axis=2) @ printed)
        return self._with_colours(crops, logits, signs)

    def as_guesses(self, matches: _Matches, filled_odds: Floats) -> list[Guess]:
        evidence = np.log(matches.odds).clip(*_EVIDENCE) - _COUNTED_TWICE
        standing, *obstacles = _chance(matches.signs[:, 1:]).T
        alone = matches.signs[:, 0].clip(-_SURELY_EMPTY, None)
        filled = _chance(alone + np.log(filled_odds) + evidence * (1 - standing))
        hidden = obstacles[ANY_OBSTACLES.index(Obstacle.HIDDEN)]
        known, unknown = matches.known * (1 - standing), (1 - matches.known) * (1 - standing)
        as_castle = unknown * (1 - np.max(obstacles, axis=0)) * _UNMATCHED_CASTLE
        odds = matches.shares.sum(axis=2) @ self._faces * known[:, None]
        odds += (unknown - as_castle)[:, None] * self._is_square / self._is_square.sum()
        odds[:, _CASTLE] += standing + as_castle
        odds = odds * filled[:, None] + 1e-9
        odds[:, _EMPTY] = 1 - filled
        present = dict(zip(ANY_OBSTACLES, obstacles, strict=True))
        present[Obstacle.UNFAMILIAR] = unknown * (1 - hidden) * filled * 0.95
        return [
            with_room_for_anything(
                Guess(
                    dict(zip(self._named, own, strict=True)),
                    {**NOTHING.obstacles, **{o: float(each[at]) for o, each in present.items()}},
                    float(matches.covered[at]),
                )
            )
            for at, own in enumerate(odds.tolist())
        ]

    def as_halves(
        self, matches: _Matches, weights: Floats, dominoes: Sequence[Domino]
    ) -> list[HalfGuess]:
        """`weights` say how likely each crop shows any of the pictures."""
        places = {(domino.set, domino.label): at for at, domino in enumerate(dominoes)}
        halves = np.zeros((len(weights), 2 * len(dominoes)))
        sides = np.repeat((1 - weights)[:, None] / len(SIDES), len(SIDES), axis=1)
        per_picture = matches.shares.sum(axis=2) @ self._faces / self._faces.sum(axis=0).clip(1)
        even = (per_picture @ self._faces.T)[..., None] / len(SIDES)
        all_shares = (1 - _LIKE_ITS_TWINS) * matches.shares + _LIKE_ITS_TWINS * even
        for (face, domino, half, _), shares in zip(
            self._pictures, (all_shares * weights[:, None, None]).swapaxes(0, 1), strict=True
        ):
            if domino and (at := places.get((domino.set, domino.label))) is not None:
                is_turned = dominoes[at].halves[half] != face
                halves[:, 2 * at + (half ^ is_turned)] += shares.sum(axis=1)
                sides += np.roll(shares, 2 * half, axis=1)
        return [
            HalfGuess(dict(zip(SIDES, own_sides, strict=True)), own)
            for own_sides, own in zip(sides.tolist(), halves, strict=True)
        ]

    def _with_colours(self, crops: RgbImage, logits: Floats, signs: Floats) -> _Matches:
        swatches, matches = swatches_of(crops), (alone := _matches(logits, signs))
        compared, matched = None, dict[int, tuple[int, int]]()
        for _ in range(2):
            is_plain = (np.log(matches.odds) > _PLAIN_MATCH) & (signs[:, 0] > _PLAIN_TILE)
            plain = np.flatnonzero(is_plain).tolist()
            best = matches.shares.reshape(len(crops), -1).argmax(axis=1)
            before, matched = matched, {at: divmod(int(best[at]), len(SIDES)) for at in plain}
            if matched == before or not (compared := compare(swatches, self._swatches, matched)):
                break
            is_bare = 1 - _chance(signs[:, 1:]).max(axis=1)
            matches = _matches(logits + compared.logits * is_bare[:, None, None], signs.copy())
            matches = replace(matches, odds=np.maximum(matches.odds, alone.odds / _MOST_LOSS))
            matches.signs[:, 0] = _filled_logits(alone, compared)
            # What is just like its picture has nothing on it, however much its art looks so.
            oddness = (matches.shares * compared.oddness).sum(axis=(1, 2))
            matches.signs[:, 1:] -= (matches.known * (2 - oddness).clip(0, 1) * _SAME_PATTERN)[
                :, None
            ]
        if compared and self._takes_tokens.any():
            return self._with_tokens(matches, swatches, compared.lit)
        return matches

    def _with_tokens(self, matches: _Matches, swatches: Floats, lit: Floats) -> _Matches:
        """A token misleads the matcher, so a square with one goes by what shows around it."""
        if not len(tiles := np.flatnonzero(matches.signs[:, 0] > -_SURELY_EMPTY)):
            return matches
        bare, covered = covering(swatches[tiles], lit)
        covered = covered - _NO_PLACE_FOR_A_TOKEN * ~self._takes_tokens[:, None]
        best_bare, best = bare.max(axis=(1, 2)), covered.max(axis=(1, 2))
        trust = _TRUST_IN_A_MATCH * np.log(matches.odds[tiles]).clip(0)
        is_covered = _chance(best - np.maximum(best_bare, _LIKE_NO_PICTURE) - trust)
        by_colours = softmax(covered.reshape(len(tiles), -1).astype(float)).reshape(covered.shape)
        shares, odds, signs = matches.shares.copy(), matches.odds.copy(), matches.signs.copy()
        shares[tiles] += (by_colours - shares[tiles]) * is_covered[:, None, None]
        odds[tiles] = np.maximum(odds[tiles], np.exp(_PLAIN_MATCH) * is_covered**2)
        signs[tiles, 0] += (_SURELY_EMPTY - signs[tiles, 0]).clip(0) * is_covered
        signs[tiles, 1:] += (_NOTHING_ON_IT - signs[tiles, 1:]).clip(None, 0) * is_covered[:, None]
        differs = np.zeros(len(odds))
        differs[tiles] = is_covered
        return _Matches(shares, odds, signs, differs)

    def _logits(self, seen: Impressions) -> tuple[Floats, Floats]:
        return seen.against(self._seen) - seen.to_beat[..., None], seen.signs


class MixedArt:
    """An `Art` of taught dominoes among those of a built-in printing."""

    is_built_in = True

    def __init__(self, built_in: BuiltInArt, taught: TaughtArt) -> None:
        self._built_in, self._taught = built_in, taught
        self.sets = built_in.sets | taught.sets
        self.sets_with_seams = built_in.sets_with_seams | taught.sets

    async def guesses(self, crops: RgbImage, filled_odds: Floats) -> list[Guess]:
        guesses = await self._built_in.guesses(crops, filled_odds)
        # A cell that neither the detectors nor the classifier take for a square is table.
        may_be_square = (filled_odds > _UNDETECTED) | [
            each.filled > _EMPTY_LOOK for each in guesses
        ]
        if places := np.flatnonzero(may_be_square).tolist():
            matches = await self._taught.matches(crops[places])
            taught = self._taught.as_guesses(matches, filled_odds[places])
            shares = _taught_shares(matches.odds, [guesses[at] for at in places])
            for at, guess, share in zip(places, taught, shares.tolist(), strict=True):
                guesses[at] = guesses[at].blended(guess, share)
        return guesses

    async def halves(self, crops: RgbImage, dominoes: Sequence[Domino]) -> list[HalfGuess]:
        matches = await self._taught.matches(crops)
        weights = np.zeros(len(crops))
        if len(alike := np.flatnonzero(matches.odds > _NO_MATCH)):
            guesses = await self._built_in.guesses(crops[alike], np.ones(len(alike)))
            weights[alike] = _taught_shares(matches.odds[alike], guesses)
        built_in = await self._built_in.halves(crops, dominoes)
        taught = self._taught.as_halves(matches, np.ones(len(crops)), dominoes)
        return [a.blended(b, w) for a, b, w in zip(built_in, taught, weights.tolist(), strict=True)]


def _takes_flat_tokens(face: Square, box: TaughtBox) -> bool:
    game = game_of(box.expansion)
    sets = (each.tokens for each in modes_of(game) or [game])
    return any(placings(t, face) for s in sets if s and s.hides_squares for t in s.kinds)


def _taught_shares(odds: Floats, built_in: Sequence[Guess]) -> Floats:
    """How far each crop is to be read by the taught pictures, given the odds of a match."""
    # The classifier takes art that it does not know for a castle, or for any obstacle.
    known = [
        max({**guess.odds, Mark.CASTLE: 0}.values()) * (1 - max(guess.obstacles.values()))
        for guess in built_in
    ]
    shares: Floats = odds / (odds + 1 + _BUILT_IN_ODDS * np.array(known) ** 4)
    return shares


def _filled_logits(alone: _Matches, compared: Comparison) -> Floats:
    """The matcher can take a plain square for cloth, or wood for wheat. Their colours tell."""
    by_match = (np.log(alone.odds) - _PLAIN_MATCH).clip(None, _PLAIN_MATCH)
    by_colours = compared.logits.max(axis=(1, 2)).clip(_WORST_COLOURS) - _FAIR_COLOURS
    logits: Floats = np.maximum(alone.signs[:, 0], by_match) + _FILLED_BY_COLOURS * by_colours
    return logits


def _matches(logits: Floats, signs: Floats) -> _Matches:
    flat = logits.reshape(len(logits), -1).astype(float)
    shares = softmax(flat).reshape(logits.shape)
    return _Matches(shares, np.exp(flat).sum(axis=1), signs, np.zeros(len(logits)))


def _chance(logits: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-logits.astype(float).clip(-12, 12)))
    return chances
