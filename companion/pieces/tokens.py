"""Where a token may stand, and how tapping puts one on a square or takes it off."""

from collections.abc import Iterable, Sequence

from companion.errors import InputError
from companion.messages import Message, any_of, msg
from companion.pieces.kingdom import Kingdom
from companion.pieces.squares import Face, Mark, Square, Token


def objection(token: Token, under: Face) -> Message | None:
    """Say why a token cannot be added to a cell, if it cannot."""
    if not isinstance(under, Square):
        if under is Mark.CASTLE:
            return msg("{token} cannot be on the castle", token=token.noun)
        return msg("{token} needs a square to be on", token=token.noun)
    if token.covers_a_crown:
        none = msg("{token} covers a crown, and that square has none", token=token.noun)
        return None if under.free_crowns else none
    if token.terrains and under.terrain not in token.terrains:
        terrains = any_of(token.terrains)
        return msg("{token} can only be on {terrains}", token=token.noun, terrains=terrains)
    if under.tokens:
        other = under.tokens[0].noun
        return msg("{token} cannot share a square with {other}", token=token.noun, other=other)
    if under.free_crowns:
        return msg("{token} cannot be on a square with a crown", token=token.noun)
    return None


def misplacement(square: Square) -> Message | None:
    """Say why a square's tokens cannot all be on it, if they cannot."""
    tokens = square.tokens
    objections = (objection(each, square.carrying(tokens[:at])) for at, each in enumerate(tokens))
    return next(filter(None, objections), None)


def placings(token: Token, face: Face) -> list[Square]:
    """A square with one more of a token on it, then with two, and so on while there is room."""
    if not isinstance(face, Square) or objection(token, face):
        return []
    one_more = face.carrying((*face.tokens, token))
    return [one_more, *placings(token, one_more)]


def all_placings(tokens: Iterable[Token], face: Face) -> list[Square]:
    """A square with each choice of these tokens on it."""
    faces = [face]
    for token in sorted(tokens, key=lambda token: token.covers_a_crown):
        faces += [square for each in faces for square in placings(token, each)]
    return [each for each in faces[1:] if isinstance(each, Square)]


def tapped(token: Token, face: Face) -> Square:
    """A square with one more of a token; failing that, with none, or with it instead of another."""
    if more := placings(token, face):
        return more[0]
    if isinstance(face, Square):
        if token in face.tokens:
            others = [each for each in face.tokens if each != token]
            return face.carrying(others) if token.covers_a_crown else face.as_printed
        if instead := placings(token, face := face.as_printed):
            return instead[0]
    raise InputError(objection(token, face))


def as_laid(face: Face, supplied: Token | None) -> Face:
    """A face with the token that the rules put on every square that can take it."""
    return next(iter(placings(supplied, face)), face) if supplied else face


def without(token: Token | None, face: Face) -> Face:
    if isinstance(face, Square) and token in face.tokens:
        return face.carrying(each for each in face.tokens if each != token)
    return face


def as_meant(face: Face, tokens: Iterable[Token]) -> Face:
    """Take a face's marks for these tokens. Boxes share marks, so a text alone cannot tell."""
    if not isinstance(face, Square) or not face.tokens:
        return face
    by_mark = {token.mark: token for token in tokens}
    return face.carrying(by_mark.get(token.mark, token) for token in face.tokens)


def with_tokens_meant(kingdom: Kingdom, tokens: Sequence[Token]) -> Kingdom:
    meant = {cell: as_meant(square, tokens) for cell, square in kingdom.with_tokens.items()}
    if meant == kingdom.with_tokens:
        return kingdom
    return Kingdom.from_cells({**kingdom.filled, **meant}, kingdom.dominoes)


def with_supplied(kingdom: Kingdom, supplied: Token | None) -> Kingdom:
    faces = {cell: as_laid(face, supplied) for cell, face in kingdom.filled.items()}
    return Kingdom.from_cells(faces, kingdom.dominoes) if supplied else kingdom
