"""The lines of a score sheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field

from companion.messages import Message, msg
from companion.pieces.kingdom import Cell
from companion.pieces.squares import Token
from companion.pieces.terrains import Terrain

MIDDLE_KINGDOM_POINTS = 10
HARMONY_POINTS = 5
MIDDLE_KINGDOM, HARMONY = msg("Middle Kingdom"), msg("Harmony")
MIDDLE_KINGDOM_RULE = msg(
    "{points} points if the castle is in the centre.", points=MIDDLE_KINGDOM_POINTS
)
HARMONY_RULE = msg(
    "{points} points for a full grid, with nothing discarded.", points=HARMONY_POINTS
)

_FOR_THE_WHOLE_KINGDOM = {"harmony"}
"""No square earns these, so none is to show their points."""


@dataclass(frozen=True)
class ScoreRow:
    name: str
    points: int
    awards: tuple[tuple[Cell, ...], ...] = ()
    """The squares that earned it, once for each time that it pays."""
    _: KW_ONLY
    worths: tuple[int, ...] = ()
    """What each award pays, unless they all pay alike."""
    caption: Message = field(compare=False, repr=False)
    explanation: Message | None = field(default=None, compare=False, repr=False)
    """A row that has one is shown even without points, and can light up its squares."""
    token: Token | None = None
    """The token whose points these are."""
    terrain: Terrain | None = None
    """The terrain whose territories it adds up."""

    @classmethod
    def of_terrain(cls, terrain: Terrain, points: int) -> "ScoreRow":
        return cls(str(terrain), points, caption=terrain.caption, terrain=terrain)

    @classmethod
    def of_token(cls, token: Token, earned: Sequence[tuple[Cell, int]]) -> "ScoreRow":
        """The row of a token, from what each square earns for it."""
        worths = tuple(points for _, points in earned)
        return cls(
            token.name,
            sum(worths),
            tuple((cell,) for cell, _ in earned),
            worths=worths,
            caption=token.title,
            explanation=token.explanation,
            token=token,
        )

    @property
    def cells(self) -> frozenset[Cell]:
        """The squares that earn it."""
        return frozenset(cell for award in self.awards for cell in award)

    @property
    def points_by_cell(self) -> Counter[Cell]:
        """Where to show the points on the grid: on the middle square of each award."""
        points: Counter[Cell] = Counter()
        awards = () if self.name in _FOR_THE_WHOLE_KINGDOM else self.awards
        for at, cells in enumerate(awards):
            worth = self.worths[at] if self.worths else self.points // len(awards)
            points[cells[len(cells) // 2]] += worth
        return +points
