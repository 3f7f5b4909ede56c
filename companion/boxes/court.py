"""The Court: resources, and the buildings and characters that they buy."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from companion.boxes.records import AddOn, Scored, TokenSet, Turn
from companion.messages import Message, msg, n_points, plural
from companion.pieces.kingdom import Cell, around
from companion.pieces.squares import Square, Token
from companion.pieces.terrains import Terrain
from companion.score_row import ScoreRow

WHEAT, FOREST, LAKE = Terrain.WHEAT, Terrain.FOREST, Terrain.LAKE
GRASSLAND, SWAMP = Terrain.GRASSLAND, Terrain.SWAMP

RESOURCE = Token(
    "resource",
    mark="*",
    title=msg("Resource"),
    noun=plural("a resource", "{count} resources", 1),
    explanation=msg("Wheat, wood, fish or a sheep, as its square has it."),
    terrains=(WHEAT, FOREST, LAKE, GRASSLAND),
)


def _building(crowns: int, title: Message, noun: Message, copies: dict[Terrain, int]) -> Token:
    return Token(
        f"building-{crowns}",
        mark=f"+{crowns}",
        title=title,
        noun=noun,
        explanation=plural(
            "It adds {count} crown to its square.", "It adds {count} crowns to its square.", crowns
        ),
        crowns=crowns,
        terrains=tuple(copies),
        copies=copies,
    )


_BUILDINGS = (
    _building(
        1,
        msg("Building with 1 crown"),
        plural("a 1-crown building", "{count} 1-crown buildings", 1),
        {WHEAT: 3, FOREST: 3, LAKE: 3, GRASSLAND: 1, SWAMP: 1},
    ),
    _building(
        2,
        msg("Building with 2 crowns"),
        plural("a 2-crown building", "{count} 2-crown buildings", 1),
        {GRASSLAND: 1, SWAMP: 1},
    ),
)


@dataclass(frozen=True)
class _Character:
    name: str
    title: Message
    noun: Message
    points: int
    each: int = 0
    """The points for each thing that it likes among the 8 cells around it."""
    likes: Callable[[Square], int] = lambda _: 0
    """How many such things a square has."""
    liking: Message | None = None
    is_soldier: bool = False
    copies: int = 1

    @property
    def explanation(self) -> Message:
        if not self.liking:
            return msg("A soldier, worth {points}.", points=n_points(self.points))
        if not self.points:
            return msg(
                "{each} for each {thing} around.", each=n_points(self.each), thing=self.liking
            )
        return msg(
            "{points}, and {each} more for each {thing} around.",
            points=n_points(self.points),
            each=self.each,
            thing=self.liking,
        )

    @property
    def token(self) -> Token:
        return Token(
            self.name,
            mark=f"[{self.name}]",
            title=self.title,
            noun=self.noun,
            explanation=self.explanation,
            copies=self.copies,
        )


def _resources_of(terrain: Terrain) -> Callable[[Square], int]:
    return lambda square: square.tokens.count(RESOURCE) if square.terrain is terrain else 0


def _characters_on(square: Square) -> list[_Character]:
    return [_BY_TOKEN[token] for token in square.tokens if token in _BY_TOKEN]


_FARMER = _Character(
    "farmer",
    msg("Farmer"),
    plural("the farmer", "{count} farmers", 1),
    points=3,
    each=3,
    likes=_resources_of(WHEAT),
    liking=msg("sheaf of wheat"),
)
_CHARACTERS = (
    _FARMER,
    replace(
        _FARMER,
        name="lumberjack",
        title=msg("Lumberjack"),
        noun=plural("the lumberjack", "{count} lumberjacks", 1),
        likes=_resources_of(FOREST),
        liking=msg("pile of wood"),
    ),
    replace(
        _FARMER,
        name="fisherman",
        title=msg("Fisherman"),
        noun=plural("the fisherman", "{count} fishermen", 1),
        likes=_resources_of(LAKE),
        liking=msg("fish"),
    ),
    replace(
        _FARMER,
        name="shepherdess",
        title=msg("Shepherdess"),
        noun=plural("the shepherdess", "{count} shepherdesses", 1),
        likes=_resources_of(GRASSLAND),
        liking=msg("sheep"),
    ),
    _Character(
        "merchant",
        msg("Merchant"),
        plural("the merchant", "{count} merchants", 1),
        points=2,
        each=2,
        likes=lambda square: square.tokens.count(RESOURCE),
        liking=msg("resource"),
    ),
    _Character(
        "queen",
        msg("Queen"),
        plural("the queen", "{count} queens", 1),
        points=2,
        each=2,
        likes=lambda square: len(_characters_on(square)),
        liking=msg("character"),
    ),
    _Character(
        "king",
        msg("King"),
        plural("the king", "{count} kings", 1),
        points=0,
        each=1,
        likes=lambda square: square.free_crowns,
        liking=msg("crown"),
    ),
    _Character(
        "captain",
        msg("Captain"),
        plural("the captain", "{count} captains", 1),
        points=1,
        each=3,
        likes=lambda square: sum(each.is_soldier for each in _characters_on(square)),
        liking=msg("soldier"),
        is_soldier=True,
    ),
    _Character(
        "swordsman",
        msg("Swordsman"),
        plural("the swordsman", "{count} swordsmen", 1),
        points=3,
        is_soldier=True,
    ),
    _Character(
        "axeman", msg("Axeman"), plural("the axeman", "{count} axemen", 1), 3, is_soldier=True
    ),
    _Character(
        "archer",
        msg("Archer"),
        plural("an archer", "{count} archers", 1),
        points=4,
        is_soldier=True,
        copies=2,
    ),
)
_BY_TOKEN = {character.token: character for character in _CHARACTERS}

_TOKENS = TokenSet(
    kinds=(RESOURCE, *_BUILDINGS, *_BY_TOKEN),
    title=msg("Resources and tiles"),
    noun=msg("resources and tiles"),
    icon="people",
    how=msg("Choose one, then tap its squares. Another tap takes it off."),
    hides_squares=True,
)


def _score_rows(scored: Scored) -> Iterator[ScoreRow]:
    """A row for each character in the kingdom. The two archers share one."""
    squares = scored.kingdom.squares
    for token, character in _BY_TOKEN.items():
        earned: list[tuple[Cell, int]] = []
        for home, square in scored.kingdom.with_tokens.items():
            liked = ((c, character.likes(squares[c])) for c in sorted(around(home)) if c in squares)
            for _ in range(square.tokens.count(token)):
                earned.append((home, character.points))
                earned += [(cell, character.each * count) for cell, count in liked if count]
        if earned:
            yield ScoreRow.of_token(token, earned)


def _reminders(turn: Turn) -> Iterator[Message]:
    if turn.lays_out_a_line:
        yield msg("Put a resource on each crownless wheat, forest, lake and grassland square.")
    if turn.to_place:
        yield msg("Last, you may pay 2 different resources for a tile on show, or 4 for any.")


COURT = AddOn(
    name="court",
    title=msg("The Court"),
    tag=msg("Court"),
    summary=msg("Resources, and the buildings and characters that they buy."),
    known_as="the court|^court|la cour|la corte|der hof|het hof",
    tokens=_TOKENS,
    setup=(msg("Shuffle the 25 tiles of The Court, and put 3 on show. Lay out the resources."),),
    how_to_write=msg(
        "The Court is not read: write G0* for a resource, W0+1 for a building and W0[king] for a"
        " character."
    ),
    score_rows=_score_rows,
    reminders=_reminders,
)
