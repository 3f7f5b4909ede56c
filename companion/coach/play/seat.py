"""The coach in a seat at the real table. Its kings are wooden, and its kingdom is on the screen."""

from collections.abc import Collection

from companion.coach.bits import BitKingdom
from companion.coach.hint.from_draft import line_of
from companion.coach.scope import can_coach, left_out
from companion.coach.value.features import Outlook
from companion.coach.value.valuer import Valuer
from companion.draft.log import Draft, Seen
from companion.draft.watching import memory
from companion.draft.watching.growth import growth_entered
from companion.draft.watching.layouts import kingdom_of
from companion.game.game import Game
from companion.game.looks import Look
from companion.pieces.colours import Colour
from companion.rules.rules import Rules


def coachs_seat(rules: Rules, taken: Collection[Colour]) -> Colour | None:
    """A colour that is free, in a game of which the coach knows every rule."""
    free = (colour for colour in rules.colours if colour not in taken)
    return next(free, None) if taken and can_coach(rules) and not left_out(rules) else None


def is_coachs_turn(draft: Draft) -> bool:
    return draft.position.next in draft.coaches


def waits_for_line(draft: Draft) -> bool:
    return is_coachs_turn(draft) and not line_of(draft)


def caught_up(draft: Draft) -> Draft:
    """Place the coach's dominoes whose turn has passed, as when a camera saw its king move on."""
    for player in draft.coaches:
        taken, stages = memory.taken_by(draft, player), draft.stages[player]
        due = taken if draft.position.finished else memory.due_from(draft, player)
        for turn in range(stages[-1].turns if stages else 0, len(due)):
            draft = _with_turn(draft, player, turn, taken[turn])
    return draft


def _with_turn(draft: Draft, player: int, turn: int, taken: memory.Taken) -> Draft:
    """A domino that the app never saw counts as discarded."""
    rules, layout = draft.rules, memory.as_built(draft, player)
    if domino := taken.domino:
        valuer = Valuer(Outlook([each.halves for each in draft.position.unseen], rules))
        own = BitKingdom.of(kingdom_of(layout), rules.side)
        if spot := valuer.options(own, domino.halves, rules.dominoes_each - turn - 1)[0].spot:
            layout = own.grid.after(layout, domino.halves, spot)
    growth = growth_entered(draft, player, kingdom_of(layout), turn + 1)
    return draft.seeing(Seen(None, (growth,), tuple(draft.rulings)))


def with_coachs_kingdom(game: Game) -> Game:
    """Add it to the game of a draft in which it played, since no photo can show it."""
    if not game.draft or not game.draft.coaches:
        return game
    draft, seated = caught_up(game.draft), [seat.colour for seat in game.counted]
    looks = [
        Look(kingdom_of(memory.as_built(draft, player)).filled, colour)
        for player in draft.coaches
        if (colour := draft.players[player].colour) not in seated
    ]
    return game.with_photo(looks)
