"""How a game is set up for its number of players."""

from dataclasses import dataclass

from companion.errors import InputError
from companion.rules import Edition, Rules

PLAYER_COUNTS = 2, 3, 4


@dataclass(frozen=True)
class Schedule:
    players: int
    kings_each: int
    line: int
    """How many dominoes each round lays out."""
    rounds: int

    @property
    def kings(self) -> int:
        return self.players * self.kings_each

    @property
    def dominoes(self) -> int:
        """How many are in play. The rest stay in the box, unseen."""
        return self.line * self.rounds

    @property
    def dominoes_each(self) -> int:
        return self.kings_each * self.rounds

    @property
    def unclaimed(self) -> int:
        """How many dominoes of each line get no king, and are discarded."""
        return self.line - self.kings

    def first_order(self, drawn: tuple[int, ...]) -> tuple[int, ...]:
        """From players in the order drawn. With two kings each, they pick one, two, one."""
        return drawn + drawn[::-1] if self.kings_each == 2 else drawn


def schedule_for(players: int, rules: Rules) -> Schedule:
    if players not in PLAYER_COUNTS:
        raise InputError(f"Kingdomino is for 2 to 4 players, not {players}")
    kings_each = 2 if players == 2 else 1
    line = 3 if players == 3 and rules.edition == Edition.FIRST else 4
    schedule = Schedule(players, kings_each, line, rounds=rules.side**2 // 2 // kings_each)
    if schedule.dominoes > len(rules.deck):
        raise InputError(
            f"Mighty Duel is for two players; {players} need a second box for 7×7 (--boxes 2)"
        )
    return schedule
