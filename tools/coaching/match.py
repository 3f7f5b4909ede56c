"""Plays a whole game: between the coach's hints, its levels and greedy players."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from companion import Entry, Kingdom, Mark, Rules
from companion.coach.bits import BitKingdom
from companion.coach.hint.from_table import TurnClues, situation_of
from companion.coach.hint.hint import hint
from companion.coach.play.levels import choose
from companion.coach.search.situation import Situation, Waiting
from companion.coach.thinking import conclude
from companion.coach.value.space import space_of
from companion.draft.schedule import schedule_for
from companion.draft.watching.layouts import kingdom_of, layout_of
from companion.pieces.deck import Domino
from companion.players import Level
from companion.scoring.score import score_kingdom

Agent: TypeAlias = Callable[[Sequence[Kingdom], TurnClues], tuple[Kingdom, int | None]]
"""It returns its kingdom after placing, and the slot that it picks."""


def play_match(agents: Sequence[Agent], rules: Rules, random: Random) -> list[int]:
    """Each player's total."""
    schedule = schedule_for(len(agents), rules)
    stack = random.sample(rules.deck, schedule.dominoes)
    drawn = tuple(random.sample(range(len(agents)), len(agents)))
    kings = [Waiting(player) for player in schedule.first_order(drawn)]
    kingdoms, gone = [Kingdom(((Mark.CASTLE,),))] * len(agents), list[Domino]()
    while kings:
        line, stack = sorted(stack[: schedule.line], key=rules.deck.index), stack[schedule.line :]
        owners: dict[int, int] = {}
        for at, (player, domino) in enumerate(kings):
            turn = TurnClues(player, domino, line, dict(owners), kings[at + 1 :], tuple(gone))
            kingdoms[player], slot = agents[player](kingdoms, turn)
            gone += [domino] if domino else []
            owners |= {} if slot is None else {slot: player}
        gone += [domino for slot, domino in enumerate(line) if slot not in owners]
        kings = [Waiting(owners[slot], line[slot]) for slot in sorted(owners)]
    return [score_kingdom(kingdom, rules).total for kingdom in kingdoms]


def coach(
    rules: Rules, seconds: float, note: Callable[[Situation], object] = lambda _: None
) -> Agent:
    def move(kingdoms: Sequence[Kingdom], turn: TurnClues) -> tuple[Kingdom, int | None]:
        note(situation := situation_of(list(map(Entry, kingdoms)), rules, turn))
        found = conclude(hint(situation, seconds))
        return found.kingdom or kingdoms[turn.player], found.slot

    return move


def at_level(level: Level, rules: Rules, seconds: float) -> Agent:
    def move(kingdoms: Sequence[Kingdom], turn: TurnClues) -> tuple[Kingdom, int | None]:
        situation = situation_of(list(map(Entry, kingdoms)), rules, turn)
        chosen = conclude(choose(situation, level, seconds))
        return situation.kingdom_after(chosen) or kingdoms[turn.player], chosen.slot

    return move


def greedy(rules: Rules, random: Random) -> Agent:
    """The best tidy kingdom after placing the domino in hand and then the one picked."""

    def appeal(kingdom: BitKingdom) -> tuple[bool, int, float]:
        is_central = kingdom.aims_for_middle(rules) or not rules.middle_kingdom
        return is_central and not space_of(kingdom, rules).holes, kingdom.base, random.random()

    def move(kingdoms: Sequence[Kingdom], turn: TurnClues) -> tuple[Kingdom, int | None]:
        own, halves = (
            BitKingdom.of(kingdoms[turn.player], rules.side),
            turn.domino and turn.domino.halves,
        )
        placements = [
            (own.placed(halves, spot), own.grid.laid(halves, spot))
            for spot in (own.spots(halves) if halves else ())
            if halves
        ]
        free: Sequence[int | None] = [at for at in range(len(turn.line)) if at not in turn.owners]
        choices = (
            (appeal(after), laid, slot)
            for placed, laid in placements or [(own, {})]
            for slot in free or [None]
            for after in ([placed] if slot is None else placed.outcomes(turn.line[slot].halves))
        )
        _, laid, slot = max(choices, key=lambda choice: choice[0])
        return kingdom_of({**layout_of(kingdoms[turn.player]), **laid}), slot

    return move
