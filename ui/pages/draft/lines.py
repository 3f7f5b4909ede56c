"""The two lines of the tracker: the one being placed, and the one being picked from."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from companion.draft.line import Slot
from companion.draft.log import Draft
from companion.messages import msg
from ui.session import View
from ui.shared import theme
from ui.view.controls import tappable
from ui.view.nodes import Group, Node, Text
from ui.view.parts import column, icon, row
from ui.view.pieces import domino_picture, king

_MOST_ROWS = 5
"""A longer line is shown in two columns, and the one being placed as just its kings."""


def both_lines(
    view: View, draft: Draft, pick: Callable[[int], object], marked: int | None = None
) -> Group:
    """The slot that is `marked` stands out."""
    position = draft.position
    pad = 4 if view.landscape else view.margin(760) - 8, 2
    if position.schedule.line > _MOST_ROWS:
        slots = _placing(view, draft) if position.finished else _picking(view, draft, pick)
        in_order = bool(position.past) and not position.finished and _kings_in_turn(draft)
        return column(in_order, _in_two_columns(list(slots)), gap=4, pad=pad)
    return row(
        bool(position.past) and _line(msg("Place"), _placing(view, draft)),
        not position.finished and _line(msg("Pick"), _picking(view, draft, pick, marked)),
        gap=12,
        pad=pad,
    )


def rows_needed(draft: Draft) -> int:
    line = draft.position.schedule.line
    return max(4, line if line <= _MOST_ROWS else line // 2)


def _in_two_columns(slots: list[Group]) -> Group:
    halves = slots[: len(slots) // 2], slots[len(slots) // 2 :]
    columns = (column(*(slot.stretched() for slot in half), gap=4).stretched() for half in halves)
    return row(*columns, gap=12).stretched()


def _kings_in_turn(draft: Draft) -> Group:
    position = draft.position
    kings = [king(draft.players[each].colour, 28) for each in position.order]
    shown = (
        each if at in position.turns_left else each.faded(0.25) for at, each in enumerate(kings)
    )
    return row(*shown, gap=6).wide(34 * len(kings) - 6)


def _line(title: str, slots: Iterable[Group]) -> Group:
    label = Text(title, size=15, bold=True, colour=theme.MUTED, centred=True)
    return column(label, *(slot.stretched() for slot in slots), gap=4).stretched()


def _placing(view: View, draft: Draft) -> Iterator[Group]:
    position, turn = draft.position, 0
    for slot in position.placing:
        if slot.king is None:
            words = Text(msg("Discarded"), colour=theme.MUTED, bold=True, snug=True)
            shown = row(icon("trash", 22, theme.MUTED), words, pad=(10, 0))
            yield shown.filled(theme.PAGE, radius=12)
            continue
        now = not position.finished and turn == position.turns_left[0]
        rim, lip = (theme.INK, 0) if now else (None, 3)
        shown = row(*_contents(view, draft, slot, ""), gap=4, pad=6)
        shown = shown.filled(_fill(draft, slot), radius=12, rim=rim, lip=lip)
        yield shown if turn in position.turns_left else shown.faded(0.25)
        turn += 1


def _picking(
    view: View, draft: Draft, pick: Callable[[int], object], marked: int | None = None
) -> Iterator[Group]:
    for number, slot in enumerate(draft.position.line, start=1):
        shown = tappable(
            f"slot:{number}",
            partial(pick, number),
            *_contents(view, draft, slot, str(number)),
            gap=4,
            pad=6,
            name=_slot_name(draft, slot, number),
        )
        if number == marked:
            yield shown.filled(theme.GOLD, radius=12, rim=theme.INK)
        else:
            yield shown.filled(_fill(draft, slot), radius=12, lip=3)


def _slot_name(draft: Draft, slot: Slot, number: int) -> str:
    if slot.king is None:
        return msg("Slot {number}", number=number)
    return msg("Slot {number}, taken by {name}", number=number, name=draft.players[slot.king].name)


def _fill(draft: Draft, slot: Slot) -> str:
    if slot.king is None:
        return theme.CARD
    return theme.PLAYER_COLOURS[draft.players[slot.king].colour]


def _contents(view: View, draft: Draft, slot: Slot, number: str) -> list[Node]:
    """A slot's king or its number, then its faces or, without those, its owner's name."""
    player = None if slot.king is None else draft.players[slot.king]
    ink = theme.text_colour_on(player.colour) if player else theme.INK
    size = 26 if view.compact or (len(draft.players) > 4 and view.height < 900) else 40
    front = (
        icon("king", size * 1.5, ink)
        if player
        else Text(number, size=size, bold=True, centred=True).wide(size * 1.5)
    )
    if slot.domino and slot.domino.certain:
        picture = domino_picture(slot.domino.first, slot.domino.second)
        if not player:
            return [front, picture]
        name = Text(player.name, size=11, bold=True, colour=ink, centred=True, one_line=True)
        return [column(icon("king", size, ink), name, gap=0).wide(size * 1.5 + 8), picture]
    if player:
        return [front, Text(player.name, size=size * 0.8, bold=True, colour=ink, one_line=True)]
    return [front]
