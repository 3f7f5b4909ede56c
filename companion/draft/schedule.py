"""How a game is set up for its number of players."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from companion.boxes.records import LineLayout
from companion.errors import InputError
from companion.messages import Message, any_of, msg
from companion.rules.changes import one_expansion_more
from companion.rules.rules import LARGE, SMALL, Rules


@dataclass(frozen=True)
class Schedule:
    players: int
    kings_each: int
    line: int
    """How many dominoes there are to pick from in each round."""
    rounds: int
    removed: tuple[int, ...] = ()
    """The places, from 1, of dominoes that are drawn too, but removed before anyone picks."""
    in_teams: bool = False
    """Whether two players share each kingdom."""
    opens_in_pairs: bool = False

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
        """How many each player picks."""
        return self.kings_each * self.rounds

    @property
    def unclaimed(self) -> int:
        """How many dominoes of each line get no king, and are discarded."""
        return self.line - self.kings

    def left_to_draw(self, round_: int) -> int:
        """How many dominoes are in the stack once a round's line is laid out."""
        return (self.rounds - round_) * self.drawn

    def turns_before(self, round_: int) -> int:
        """How many dominoes each player has placed or discarded when a round begins."""
        return max(round_ - 2, 0) * self.kings_each

    def slot_paired_with(self, round_: int, taken: Collection[int]) -> int | None:
        """The slot, from 0, that the first player has to take with the one that they took."""
        if self.opens_in_pairs and self.kings_each == 2 and round_ == 1 and len(taken) == 1:
            return self.line - 1 - min(taken)
        return None

    def first_order(self, drawn: tuple[int, ...]) -> tuple[int, ...]:
        """The kings' order, from the players' as drawn. With two each, they pick one, two, one."""
        if self.opens_in_pairs:
            return tuple(player for player in drawn for _ in range(self.kings_each))
        return drawn + drawn[::-1] if self.kings_each == 2 else drawn


def usual_side(players: int, rules: Rules) -> int:
    """The size of a kingdom, unless the players choose a larger one."""
    return LARGE if players in rules.box.large_for else SMALL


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


def can_play(players: int, rules: Rules) -> bool:
    return rules.box.fewest_players <= players <= len(rules.colours)


def check_player_count(players: int, rules: Rules) -> None:
    if can_play(players, rules):
        return
    cause = msg(
        "{game} is for {fewest} to {most} players, not {count}",
        game=rules.game,
        fewest=rules.box.fewest_players,
        most=len(rules.colours),
        count=players,
    )
    roomy = [
        (len(r.colours), each) for each, r in one_expansion_more(rules) if can_play(players, r)
    ]
    if not roomy:
        raise InputError(cause)
    _, least = min(roomy, key=lambda pair: pair[0])
    advice = msg("{cause}; so many need {other}", cause=cause, other=least.title)
    raise InputError(advice.about_rule(least.name))


def schedule_for(players: int, rules: Rules) -> Schedule:
    check_player_count(players, rules)
    side = rules.size or usual_side(players, rules)
    if side < usual_side(players, rules):
        raise InputError(
            msg("in {game}, {count} players build kingdoms of 7×7", game=rules.game, count=players)
        )
    kings_each = 2 if players == 2 else 1
    in_teams = side == LARGE and players in rules.box.teams_for
    rounds = side**2 // 2 // (2 if in_teams else kings_each)
    layouts = [part.lines[players] for part in rules.parts if players in part.lines]
    line = layouts[-1] if layouts else LineLayout()
    schedule = Schedule(
        players, kings_each, line.length, rounds, line.removed, in_teams, rules.box.opens_in_pairs
    )
    if schedule.dominoes > len(rules.deck):
        raise InputError(_too_few_dominoes(players, rules))
    return schedule


def _too_few_dominoes(players: int, rules: Rules) -> Message:
    if teams := rules.box.teams_for:
        return msg(
            "{count} players build kingdoms of 5×5; teams of two need {even} players",
            count=players,
            even=any_of(map(str, teams)),
        )
    return msg(
        "Mighty Duel is for two players; {count} need a second box for 7×7", count=players
    ).about_rule("boxes", 2)
