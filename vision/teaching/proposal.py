"""Turns photos of a laid-out box into a taught one, or says what is wrong with the layout."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from companion.boxes.records import AddOn, Expansion
from companion.errors import InputError
from companion.game.doubts import Obstacle
from companion.messages import Message, msg, plural
from companion.pieces.deck import Deck, Halves, domino_name
from companion.pieces.squares import Square
from companion.pieces.terrains import Terrain
from companion.taught import MOST_STARTS, TaughtBox, game_of, may_differ
from vision.art.built_in import BuiltInArt
from vision.art.matcher import impressions_of
from vision.art.sheet import as_crops, sheet_of
from vision.geometry import Floats
from vision.networks import TERRAINS, Network
from vision.squares.classify import Guess
from vision.teaching.columns import orders
from vision.teaching.naming import Namer, Naming
from vision.teaching.pieces import LaidOut

_MISFIT, _MISFIT_AMONG_FEW = 1.5, 3.5
"""As logits. In an add-on, few faces have another to be compared with."""
_MOST_MISFITS = 1 / 4
_SAME_DOMINOES = 0.85
_BUILT_IN_SHARE = 0.75
_HINT_WEIGHT = 0.5


@dataclass(frozen=True)
class Proposal:
    box: TaughtBox
    """With the dominoes of our list."""
    misfits: Mapping[int, Halves]
    """The places of those that look like other dominoes, with what each seems to show."""


async def propose(
    photos: Sequence[LaidOut], expansion: Expansion, matcher: Network, built_in: BuiltInArt
) -> Proposal:
    listed = expansion.printed
    dominoes = [[piece for piece in photo if len(piece.squares) == 2] for photo in photos]
    pieces = [piece for photo in dominoes for piece in photo]
    if abs(len(pieces) - len(listed)) > 1:
        raise InputError(_miscount(len(pieces), expansion))

    crops = as_crops(np.concatenate([piece.squares for piece in pieces]))
    guesses = await built_in.guesses(crops, np.full(len(crops), 100.0))
    # An add-on keeps the colours of its game, and has too few dominoes to tell them by itself.
    hints = _terrain_hints(guesses) if isinstance(expansion, AddOn) else {}
    seen = await impressions_of(crops, matcher, twice=True)
    namer = Namer(seen, listed, hints, has_crowns="crown" not in game_of(expansion).flavour.words)
    order = _likeliest_order(dominoes, listed, namer)
    if len(order) != len(listed):
        raise InputError(_odd_one(order, listed, namer, expansion))

    naming = namer.name(order, [domino.halves for domino in listed])
    misfits = _misfits(naming, order, namer, expansion)
    starts = [p.squares for photo in photos for p in photo if len(p.squares) == 1][:MOST_STARTS]
    faces = [face for halves in naming.halves for face in halves]
    known = map(_is_read_as, (guesses[2 * at + half] for at in order for half in (0, 1)), faces)
    box = TaughtBox(
        str(expansion.title),
        tuple(
            replace(domino, first=first, second=second, certain=True)
            for domino, (first, second) in zip(listed, naming.halves, strict=True)
        ),
        len(starts),
        await sheet_of(np.concatenate([*(pieces[at].squares for at in order), *starts])),
        is_built_in=sum(known) > _BUILT_IN_SHARE * len(faces),
    )
    return Proposal(box, misfits)


def _likeliest_order(photos: Sequence[LaidOut], listed: Deck, namer: Namer) -> list[int]:
    """Try each photo from each side in turn, and the photos from the last to the first too."""
    firsts = np.cumsum([0, *map(len, photos)]).tolist()
    sides = [
        [[first + at for at in order] for order in orders(photo)]
        for first, photo in zip(firsts, photos, strict=False)
    ]

    def merit(parts: list[list[int]]) -> float:
        order = [at for part in parts for at in part][: len(listed)]
        return namer.name(order, [domino.halves for domino in listed[: len(order)]]).merit

    def best_sides(sides: list[list[list[int]]]) -> list[list[int]]:
        chosen = [each[0] for each in sides]
        for at, own in [*enumerate(sides)] * min(2, len(sides)):
            chosen = max(([*chosen[:at], order, *chosen[at + 1 :]] for order in own), key=merit)
        return chosen

    best = max(map(best_sides, [sides, sides[::-1]][: len(sides)]), key=merit)
    return [at for part in best for at in part]


def _misfits(
    naming: Naming, order: list[int], namer: Namer, expansion: Expansion
) -> dict[int, Halves]:
    """Mend the worst first, since one that is out of place makes its like seem wrong too."""
    misfits: dict[int, Halves] = {}
    mended = naming
    while len(misfits) < len(order):
        left = np.where(np.isin(range(len(order)), list(misfits)), 0, mended.misfits)
        if left.max() <= _misfit_limit(expansion):
            break
        misfits[int(left.argmax())] = mended.seen[int(left.argmax())]
        mended = namer.name(order, [misfits.get(at, own) for at, own in enumerate(naming.halves)])
    seen = {at: mended.seen[at] for at in sorted(misfits)}
    misfits = {at: own for at, own in seen.items() if set(own) != set(naming.halves[at])}
    shown = Counter(frozenset(misfits.get(at, own)) for at, own in enumerate(naming.halves))
    alike = (shown & Counter(map(frozenset, naming.halves))).total()
    is_renumbered = may_differ(expansion) and alike >= _SAME_DOMINOES * len(order)
    if len(misfits) > _MOST_MISFITS * len(order) + 1 and not is_renumbered:
        raise InputError(_wrong_box(expansion))
    return misfits


def _odd_one(order: list[int], listed: Deck, namer: Namer, expansion: Expansion) -> Message:
    """Say which domino is missing, or is there twice."""
    designs = [domino.halves for domino in listed]
    if is_missing := len(order) < len(listed):
        tried = [
            namer.name(order, [*designs[:at], *designs[at + 1 :]]) for at in range(len(listed))
        ]
    else:
        tried = [namer.name([*order[:at], *order[at + 1 :]], designs) for at in range(len(order))]
    at = int(np.argmax([each.merit for each in tried]))
    if (tried[at].misfits > _misfit_limit(expansion)).mean() > _MOST_MISFITS:
        return _miscount(len(order), expansion)
    if is_missing:
        return msg(
            "a domino is missing, and it seems to be number {label}: {domino}",
            label=listed[at].label,
            domino=domino_name(*designs[at]),
        )
    return msg(
        "there is one domino too many, and it seems to lie next to number {label}",
        label=listed[max(0, at - 1)].label,
    )


def _misfit_limit(expansion: Expansion) -> float:
    return _MISFIT_AMONG_FEW if isinstance(expansion, AddOn) else _MISFIT


def _miscount(count: int, expansion: Expansion) -> Message:
    if count > len(expansion.printed):
        return msg(
            "{count} dominoes were found, but {box} has only {all}, so show each of them once",
            count=count,
            box=expansion.title,
            all=len(expansion.printed),
        )
    return plural(
        "{count} domino was found, but {box} has {all}, so lay them all out, a finger apart,"
        " on a table whose colour none of them has",
        "{count} dominoes were found, but {box} has {all}, so lay them all out, a finger apart,"
        " on a table whose colour none of them has",
        count,
        box=expansion.title,
        all=len(expansion.printed),
    )


def _wrong_box(expansion: Expansion) -> Message:
    return msg(
        "these are not the dominoes of {box}, or they do not rise down each column",
        box=expansion.title,
    )


def _terrain_hints(guesses: Sequence[Guess]) -> dict[Terrain, Floats]:
    odds = np.full((len(guesses), len(TERRAINS)), 0.01)
    for own, guess in zip(odds, guesses, strict=True):
        for face, chance in guess.odds.items():
            if isinstance(face, Square):
                own[TERRAINS.index(face.terrain)] += chance
    return dict(zip(TERRAINS, _HINT_WEIGHT * np.log(odds).T, strict=True))


def _is_read_as(guess: Guess, face: Square) -> bool:
    return guess.odds.get(face, 0) > 0.5 > guess.obstacles[Obstacle.UNFAMILIAR]
