"""How a game is set up for its number of players."""

from dataclasses import dataclass

from companion.errors import InputError
from companion.expansions import giants
from companion.rules import LARGE, SMALL, Edition, Rules


@dataclass(frozen=True)
class Schedule:
    players: int
    kings_each: int
    line: int
    """How many dominoes there are to pick from in each round."""
    rounds: int
    removed: tuple[int, ...] = ()
    """The places, from 1, of dominoes that are drawn too, but removed before anyone picks."""

    @property
    def kings(self) -> int:
        return self.players * self.kings_each

    @property
    def drawn(self) -> int:
        return self.line + len(self.removed)

    @property
    def dominoes(self) -> int:
        """How many are in play. The rest stay in the box, unseen."""
        return self.drawn * self.rounds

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


def usual_side(players: int, rules: Rules) -> int:
    """Queendomino always uses its whole deck, so two players build larger kingdoms."""
    return LARGE if rules.queendomino and players == 2 else SMALL


def check_player_count(players: int, rules: Rules) -> None:
    if not 2 <= players <= len(rules.colours):
        fifth = "; a fifth needs Age of Giants (--giants)" * (players == 5)
        raise InputError(
            f"{rules.game} is for 2 to {len(rules.colours)} players, not {players}{fifth}"
        )


def schedule_for(players: int, rules: Rules) -> Schedule:
    check_player_count(players, rules)
    side = rules.size or usual_side(players, rules)
    if side < usual_side(players, rules):
        raise InputError("in Queendomino, two players build kingdoms of 7×7")
    kings_each = 2 if players == 2 else 1
    removed = giants.REMOVED[players] if rules.giants else ()
    if rules.giants:
        line = giants.DRAWN - len(removed)
    else:
        line = 3 if players == 3 and rules.edition == Edition.FIRST and not rules.queendomino else 4
    schedule = Schedule(players, kings_each, line, side**2 // 2 // kings_each, removed)
    if schedule.dominoes > len(rules.deck):
        raise InputError(
            f"Mighty Duel is for two players; {players} need a second box for 7×7 (--boxes 2)"
        )
    return schedule
