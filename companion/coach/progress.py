"""What a player keeps from a review: how well they played, and a puzzle for each slip."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import TYPE_CHECKING

from companion.coach.search.situation import Situation
from companion.players import StandIn

if TYPE_CHECKING:
    from companion.coach.review.review import KingdomReview


@dataclass(frozen=True)
class Puzzle:
    turn: int
    """Its index among the turns of its game."""
    situation: Situation
    is_solved: bool = False


@dataclass(frozen=True)
class Report:
    """One player's, on one game."""

    identity: str
    """The same whenever their kingdom is reviewed."""
    name: str | None
    played_at: datetime
    accuracy: float
    puzzles: tuple[Puzzle, ...]
    softening: float
    """The review's, so that a puzzle values each move as that did."""

    @classmethod
    def on(cls, reviewed: KingdomReview, played_at: datetime) -> Report | None:
        if reviewed.accuracy is None or reviewed.is_coach:
            return None
        name = reviewed.standing.name
        return cls(
            sha256(str(reviewed.kingdom).encode()).hexdigest()[:16],
            None if isinstance(name, StandIn) else name,
            played_at,
            reviewed.accuracy,
            tuple(Puzzle(at, reviewed.verdicts[at].situation) for at in reviewed.slips),
            reviewed.softening,
        )

    @property
    def open_puzzles(self) -> list[Puzzle]:
        return [puzzle for puzzle in self.puzzles if not puzzle.is_solved]

    def with_solved(self, *turns: int) -> Report:
        puzzles = (replace(p, is_solved=p.is_solved or p.turn in turns) for p in self.puzzles)
        return replace(self, puzzles=tuple(puzzles))
