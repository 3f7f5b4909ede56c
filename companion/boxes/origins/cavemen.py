"""The cavemen of Tribe mode: seven who score by what is around them, and the warriors."""

from collections.abc import Callable, Iterator

from companion.boxes.origins.land import GRASSLAND, JUNGLE, LAKE, QUARRY, TERRAINS
from companion.boxes.origins.resources import RESOURCE
from companion.boxes.records import Scored
from companion.messages import Message, msg, n_points, plural
from companion.pieces.kingdom import Cell, Kingdom, around, clusters
from companion.pieces.squares import Square, Token
from companion.pieces.terrains import Terrain
from companion.score_row import ScoreRow

_WARRIORS_RULE = msg("Those side by side score their number × their total strength.")


def _caveman(name: str, title: Message, noun: Message, rule: Message, copies: int = 2) -> Token:
    return Token(
        name,
        mark=f"[{name}]",
        title=title,
        noun=noun,
        explanation=rule,
        terrains=TERRAINS,
        copies=copies,
    )


def _collector(
    name: str,
    title: Message,
    noun: Message,
    each: int,
    thing: Message,
    count: Callable[[Square], int],
) -> tuple[Token, Callable[[Square], int]]:
    """A caveman, and what one square around him pays."""
    rule = msg("{each} for each {thing} around.", each=n_points(each), thing=thing)
    return _caveman(name, title, noun, rule), lambda square: each * count(square)


def _resources_on(*terrains: Terrain) -> Callable[[Square], int]:
    return lambda square: square.terrain in terrains and RESOURCE in square.tokens


def _cavemen_on(square: Square) -> int:
    return sum(token in CAVEMEN for token in square.tokens)


_PAYS = dict(
    (
        _collector(
            "hunter",
            msg("Hunter"),
            plural("a hunter", "{count} hunters", 1),
            3,
            msg("mammoth"),
            _resources_on(GRASSLAND),
        ),
        _collector(
            "fishing-child",
            msg("Fishing child"),
            plural("a fishing child", "{count} fishing children", 1),
            3,
            msg("fish"),
            _resources_on(LAKE),
        ),
        _collector(
            "gatherer",
            msg("Gatherer"),
            plural("a gatherer", "{count} gatherers", 1),
            4,
            msg("mushroom"),
            _resources_on(JUNGLE),
        ),
        _collector(
            "sculptor",
            msg("Sculptor"),
            plural("a sculptor", "{count} sculptors", 1),
            5,
            msg("flint"),
            _resources_on(QUARRY),
        ),
        _collector(
            "painter",
            msg("Painter"),
            plural("a painter", "{count} painters", 1),
            2,
            msg("resource"),
            _resources_on(*RESOURCE.terrains),
        ),
        _collector(
            "fire-lady",
            msg("Fire lady"),
            plural("a fire lady", "{count} fire ladies", 1),
            1,
            msg("fire"),
            lambda square: square.free_crowns,
        ),
        _collector(
            "shaman",
            msg("Shaman"),
            plural("a shaman", "{count} shamans", 1),
            2,
            msg("caveman"),
            _cavemen_on,
        ),
    )
)
_STRENGTHS = {
    _caveman(
        f"warrior-{strength}",
        msg("Warrior of strength {strength}", strength=strength),
        plural(
            "a warrior of strength {strength}",
            "{count} warriors of strength {strength}",
            1,
            strength=strength,
        ),
        _WARRIORS_RULE,
        copies,
    ): strength
    for strength, copies in {1: 4, 2: 3, 3: 1}.items()
}
CAVEMEN = *_PAYS, *_STRENGTHS


def score_rows(scored: Scored) -> Iterator[ScoreRow]:
    """A row for each kind of caveman in the kingdom. The warriors share one."""
    kingdom = scored.kingdom
    for token, pays in _PAYS.items():
        earned: list[tuple[Cell, int]] = []
        for home in (cell for cell, each in kingdom.with_tokens.items() if token in each.tokens):
            near = (cell for cell in sorted(around(home)) if cell in kingdom.squares)
            paid = ((cell, pays(kingdom.squares[cell])) for cell in near)
            earned += [(home, 0), *((cell, points) for cell, points in paid if points)]
        if earned:
            yield ScoreRow.of_token(token, earned)
    if warriors := _warriors(kingdom):
        yield warriors


def _warriors(kingdom: Kingdom) -> ScoreRow | None:
    strengths = {
        cell: _STRENGTHS[token]
        for cell, square in kingdom.with_tokens.items()
        for token in square.tokens
        if token in _STRENGTHS
    }
    if not (groups := [tuple(sorted(group)) for group in clusters(strengths)]):
        return None
    worths = tuple(len(group) * sum(map(strengths.__getitem__, group)) for group in groups)
    return ScoreRow(
        "warriors",
        sum(worths),
        tuple(groups),
        worths=worths,
        caption=msg("Warriors"),
        explanation=_WARRIORS_RULE,
        token=next(iter(_STRENGTHS)),
    )
