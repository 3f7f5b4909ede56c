"""The tracker: whose turn it is, large enough to read across the table."""

from collections.abc import Iterable, Iterator
from functools import partial

from companion.draft.log import Draft
from companion.draft.position import Slot
from companion.draft.reminders import forced_turn, reminders, task
from companion.messages import msg
from ui.screens.context import View, storage_warning
from ui.shared import theme
from ui.shared.wording import round_of
from ui.state import pages
from ui.state.actions.draft import DraftActions
from ui.state.actions.open_game import OpenGame
from ui.state.actions.photos import PhotoActions
from ui.state.actions.placing import ask_placing
from ui.view.boxes import Part, column, row
from ui.view.controls import Style, button, tappable, tool
from ui.view.nodes import Action, Box, Node, Text
from ui.view.pieces import domino_picture
from ui.view.scaffolds import bar_button, staged, undo_button
from ui.view.text import icon


def tracking(
    view: View, draft: Draft, drafting: DraftActions, game: OpenGame, photos: PhotoActions
) -> Box:
    position = draft.position
    score = partial(game.begin, photos.take_photo, draft)
    ask = partial(ask_placing, view.navigator, game.fresh_table(draft))
    lines = (
        bool(position.past) and _line(msg("Place"), _placing(view, draft)),
        not position.finished and _line(msg("Pick"), _picking(view, draft, drafting)),
    )
    title = round_of(position.round, position.schedule.rounds)
    return staged(
        view,
        msg("Last dominoes") if position.finished else title,
        row(*lines, gap=12, pad=(4 if view.low else view.margin(760) - 8, 4)),
        storage_warning(view),
        _turn(view, draft),
        position.finished
        and button("score", msg("Score the table"), score, "camera", Style.PRIMARY, large=True),
        footer=list(_tools(view, draft, ask, score)),
        actions=[
            undo_button(drafting.undo if draft.events else None),
            bar_button("end", msg("End this draft"), drafting.ask_to_end, "close"),
        ],
        least=max(4, position.schedule.line) * 52 + 44,
    )


def _turn(view: View, draft: Draft) -> Box:
    position, scale = draft.position, 1 if view.compact else 1.4
    name: str = msg("Everyone")
    fill, ink = theme.PLUM, theme.CREAM
    if position.next is not None:
        player = draft.players[position.next]
        name = player.name
        fill, ink = theme.PLAYER_COLOURS[player.colour], theme.text_colour_on(player.colour)
    size = (40 if len(name) < 9 else 26) * scale
    words = column(
        Text(name, size=size, bold=True, colour=ink, one_line=True),
        Text(task(draft), size=19 * scale, bold=True, colour=ink),
        gap=0,
    )
    count = column(
        Text(msg("Round"), size=13 * scale, bold=True, colour=ink, centred=True),
        Text(str(position.round), size=34 * scale, bold=True, colour=ink, centred=True),
        gap=0,
    ).wide(54 * scale)
    figure = not view.low and icon("king", 48 * scale, ink)
    banner = row(figure, words, not position.finished and count, gap=6, pad=(12, 10, 8, 14))
    first = forced_turn(draft)
    return column(
        Text(first, size=15 * scale, bold=True, centred=True) if first else None,
        banner.filled(fill, radius=18, lip=4).announced(),
        *(Text(reminder, size=14 * scale, centred=True) for reminder in reminders(draft)),
    )


def _line(title: str, slots: Iterable[Box]) -> Box:
    label = Text(title, size=18, bold=True, colour=theme.MUTED, centred=True)
    return column(label, *(slot.stretched() for slot in slots), gap=4).stretched()


def _placing(view: View, draft: Draft) -> Iterator[Box]:
    position, turn = draft.position, 0
    for slot in position.placing:
        if slot.king is None:
            words = Text(msg("Discarded"), colour=theme.MUTED, bold=True, snug=True)
            shown = row(icon("trash", 22, theme.MUTED), words, pad=(10, 0))
            yield shown.filled(theme.PAGE, radius=12)
            continue
        now = turn == position.moved and not position.finished
        rim, lip = (theme.INK, 0) if now else (None, 3)
        shown = row(*_contents(view, draft, slot, ""), gap=4, pad=6)
        shown = shown.filled(_fill(draft, slot), radius=12, rim=rim, lip=lip)
        yield shown.faded(0.25) if turn < position.moved else shown
        turn += 1


def _picking(view: View, draft: Draft, drafting: DraftActions) -> Iterator[Box]:
    for number, slot in enumerate(draft.position.line, start=1):
        yield tappable(
            f"slot:{number}",
            partial(drafting.pick, number),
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


def _tools(view: View, draft: Draft, ask_placing: Action, score: Action) -> Iterator[Part]:
    push, position = view.navigator.push, draft.position
    if not position.finished and (position.knows_faces or draft.rules.giants):
        yield tool("numbers", msg("Numbers"), partial(push, pages.Numbering()), "hash").share(1.2)
    if position.knows_faces and any(slot.domino for slot in position.slots):
        yield tool("taken", msg("Taken"), partial(push, pages.Dominoes()), "grid")
    catch_up = partial(push, pages.CatchingUp(draft.players, len(position.past) + 1))
    yield tool("catch-up", msg("Catch up"), catch_up, "skip")
    yield tool("placing", msg("Does it fit?"), ask_placing, "domino")
    if not position.finished:
        yield tool("score", msg("Score now"), score, "camera")
