"""The two lines of the tracker: the one being placed, and the one being picked from."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from companion.draft.log import Draft
from companion.draft.position import Slot
from companion.messages import msg
from ui.screens.context import View
from ui.shared import theme
from ui.view.boxes import column, row
from ui.view.controls import tappable
from ui.view.nodes import Box, Node, Text
from ui.view.pieces import domino_picture
from ui.view.text import icon


def both_lines(view: View, draft: Draft, pick: Callable[[int], object]) -> Box:
    position = draft.position
    return row(
        bool(position.past) and _line(msg("Place"), _placing(view, draft)),
        not position.finished and _line(msg("Pick"), _picking(view, draft, pick)),
        gap=12,
        pad=(4 if view.landscape else view.margin(760) - 8, 2),
    )


def _line(title: str, slots: Iterable[Box]) -> Box:
    label = Text(title, size=15, bold=True, colour=theme.MUTED, centred=True)
    return column(label, *(slot.stretched() for slot in slots), gap=4).stretched()


def _placing(view: View, draft: Draft) -> Iterator[Box]:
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


def _picking(view: View, draft: Draft, pick: Callable[[int], object]) -> Iterator[Box]:
    for number, slot in enumerate(draft.position.line, start=1):
        yield tappable(
            f"slot:{number}",
            partial(pick, number),
            *_contents(view, draft, slot, str(number)),
            gap=4,
            pad=6,
            name=_slot_name(draft, slot, number),
        ).filled(_fill(draft, slot), radius=12, lip=3)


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
        return [front, domino_picture(slot.domino.first, slot.domino.second)]
    if player:
        return [front, Text(player.name, size=size * 0.8, bold=True, colour=ink, one_line=True)]
    return [front]
