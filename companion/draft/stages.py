"""The kingdoms of a draft, as they were seen to grow."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.kingdom import Kingdom


@dataclass(frozen=True)
class Stage:
    kingdom: Kingdom
    """Turned as it was when it was first seen."""
    round: int
    """In which it was seen. After the last pick, one more than the game has."""

    @property
    def dominoes(self) -> int:
        return len(self.kingdom.squares) // 2


@dataclass(frozen=True)
class Growth:
    player: int
    stage: Stage
    replaces: bool = False
    """Whether the player has taken back what the stage before had added."""


def stages_after(growth: Iterable[Growth]) -> list[Stage]:
    stages: list[Stage] = []
    for each in growth:
        stages = stages[:-1] if each.replaces else stages
        if not stages or stages[-1].kingdom != each.stage.kingdom:
            stages.append(each.stage)
    return stages
