"""How a game is set up for its number of players."""

from dataclasses import dataclass, replace

from companion.errors import InputError
from companion.expansions import giants
from companion.messages import msg
from companion.rules import LARGE, SMALL, Edition, Rules

FEWEST_PLAYERS = 2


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

    def left_to_draw(self, round_: int) -> int:
        """How many dominoes are in the stack once a round's line is laid out."""
        return (self.rounds - round_) * self.drawn

    def first_order(self, drawn: tuple[int, ...]) -> tuple[int, ...]:
        """The kings' order, from the players' as drawn. With two each, they pick one, two, one."""
        return drawn + drawn[::-1] if self.kings_each == 2 else drawn


def usual_side(players: int, rules: Rules) -> int:
    """The size of a kingdom. Queendomino always uses its whole deck, so two build larger ones."""
    return LARGE if rules.queendomino and players == 2 else SMALL


def can_choose_large(players: int, rules: Rules) -> bool:
    """Whether these players have the choice of building 7×7, and dominoes enough."""
    try:
        schedule_for(players, replace(rules, size=LARGE))
    except InputError:
        return False
    return usual_side(players, rules) != LARGE


def sized_for_draft(players: int, rules: Rules, *, large: bool) -> Rules:
    """The rules with a size: 7×7 if that is wished for and possible, else the usual one."""
    chosen = large and can_choose_large(players, rules)
    return replace(rules, size=LARGE if chosen else usual_side(players, rules))


def check_player_count(players: int, rules: Rules) -> None:
    most = len(rules.colours)
    if players == most + 1 and not rules.giants:
        message = msg(
            "{game} is for 2 to {most} players, not {count}; a fifth needs Age of Giants",
            game=rules.game,
            most=most,
            count=players,
        )
        raise InputError(message.about_rule("giants"))
    if not FEWEST_PLAYERS <= players <= most:
        raise InputError(
            msg(
                "{game} is for 2 to {most} players, not {count}",
                game=rules.game,
                most=most,
                count=players,
            )
        )


def schedule_for(players: int, rules: Rules) -> Schedule:
    check_player_count(players, rules)
    side = rules.size or usual_side(players, rules)
    if side < usual_side(players, rules):
        raise InputError(msg("in Queendomino, two players build kingdoms of 7×7"))
    kings_each = 2 if players == 2 else 1
    removed = giants.REMOVED[players] if rules.giants else ()
    if rules.giants:
        line = giants.DRAWN - len(removed)
    else:
        line = 3 if players == 3 and rules.edition == Edition.FIRST and not rules.queendomino else 4
    schedule = Schedule(players, kings_each, line, side**2 // 2 // kings_each, removed)
    if schedule.dominoes > len(rules.deck):
        raise InputError(
            msg(
                "Mighty Duel is for two players; {count} need a second box for 7×7", count=players
            ).about_rule("boxes", 2)
        )
    return schedule
