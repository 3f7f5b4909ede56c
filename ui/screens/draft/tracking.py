"""The tracker: whose turn it is, large enough to read across the table."""

from collections.abc import Iterator
from functools import partial

from companion.draft.log import Draft
from companion.draft.position import Slot
from ui.app.widgets.boxes import Box, Part, column, row
from ui.app.widgets.buttons import Style, Tappable, button, icon_button, tool
from ui.app.widgets.layout import Laid
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import domino_picture
from ui.app.widgets.text import Text
from ui.screens.home import storage_warning
from ui.shared import theme
from ui.shared.wording import forced_remark, reminders, task
from ui.state import pages
from ui.state.actions import draft as drafting
from ui.state.actions import photos as errands
from ui.view.scaffolds import View, staged


def tracking(view: View, _here: pages.Tracking) -> Box:
    session, draft = view.session, view.session.tracker.require()
    position = draft.position
    title = (
        "Last dominoes"
        if position.finished
        else f"Round {position.round} of {position.schedule.rounds}"
    )
    undo = partial(session.tracker.step, Draft.undo) if draft.events else None
    score = partial(drafting.score, session)
    lines = (
        bool(position.past) and _line("Place", list(_placing(view, draft))),
        not position.finished and _line("Pick", list(_picking(view, draft))),
    )
    return staged(
        view,
        title,
        row(*lines, gap=12, pad=(4 if view.low else view.margin(760) - 8, 4)),
        storage_warning(view),
        _turn(view, draft),
        position.finished and button("Score the table", score, "camera", Style.PRIMARY, large=True),
        footer=list(_tools(view, draft)),
        actions=[
            icon_button("undo", "Undo", undo, ink=theme.CREAM),
            icon_button("close", "End this draft", partial(drafting.end, session), ink=theme.CREAM),
        ],
        least=max(4, position.schedule.line) * 52 + 44,
    )


def _turn(view: View, draft: Draft) -> Box:
    position, scale = draft.position, 1 if view.compact else 1.4
    remark = forced_remark(draft)
    if position.next is None:
        fill, ink, name = theme.PLUM, theme.CREAM, "Everyone"
    else:
        player = draft.players[position.next]
        fill, ink, name = (
            theme.PLAYER_COLOURS[player.colour],
            theme.text_colour_on(player.colour),
            player.name,
        )
    size = (40 if len(name) < 9 else 26) * scale
    words = column(
        Text(name, size=size, bold=True, colour=ink, one_line=True),
        Text(task(draft), size=19 * scale, bold=True, colour=ink),
        gap=0,
    )
    count = column(
        Text("Round", size=13 * scale, bold=True, colour=ink, centred=True),
        Text(str(position.round), size=34 * scale, bold=True, colour=ink, centred=True),
        gap=0,
    ).wide(54 * scale)
    figure = not view.low and icon("king", 48 * scale, ink)
    banner = row(figure, words, not position.finished and count, gap=6, pad=(12, 10, 8, 14))
    return column(
        bool(remark) and Text(remark, size=15 * scale, bold=True, centred=True),
        banner.filled(fill, radius=18, lip=4),
        *(Text(reminder, size=14 * scale, centred=True) for reminder in reminders(draft)),
    )


def _line(title: str, slots: list[Box]) -> Box:
    label = Text(title, size=18, bold=True, colour=theme.MUTED, centred=True)
    return column(label, *(slot.stretched() for slot in slots), gap=4).stretched()


def _placing(view: View, draft: Draft) -> Iterator[Box]:
    position, turn = draft.position, 0
    for slot in position.placing:
        if slot.king is None:
            parts = (
                icon("trash", 22, theme.MUTED),
                Text("Discarded", colour=theme.MUTED, bold=True).snug(),
            )
            yield Box(*parts, pad=(10, 0)).filled(theme.PAGE, radius=12)
            continue
        box = Box(*_contents(view, draft, slot, ""), gap=4, pad=6)
        now = turn == position.moved and not position.finished
        box.filled(
            _fill(draft, slot), radius=12, rim=theme.INK if now else None, lip=0 if now else 3
        )
        box.opacity = 0.25 if turn < position.moved else 1
        turn += 1
        yield box


def _picking(view: View, draft: Draft) -> Iterator[Box]:
    for number, slot in enumerate(draft.position.line, start=1):
        pick = partial(view.session.tracker.pick, number)
        parts = _contents(view, draft, slot, str(number))
        yield Tappable(f"Slot {number}", pick, *parts, gap=4, pad=6).filled(
            _fill(draft, slot), radius=12, lip=3
        )


def _fill(draft: Draft, slot: Slot) -> str:
    return (
        theme.CARD if slot.king is None else theme.PLAYER_COLOURS[draft.players[slot.king].colour]
    )


def _contents(view: View, draft: Draft, slot: Slot, number: str) -> list[Part]:
    """Its king or its slot's number, then its faces or, without those, its owner's name."""
    player = None if slot.king is None else draft.players[slot.king]
    ink = theme.text_colour_on(player.colour) if player else theme.INK
    large = 26 if view.compact or (len(draft.players) > 4 and view.height < 900) else 40
    front: Laid = (
        icon("king", large * 1.5, ink)
        if player
        else Text(number, size=large, bold=True, centred=True).wide(large * 1.5)
    )
    if slot.domino and slot.domino.certain:
        return [front, domino_picture(slot.domino.first, slot.domino.second)]
    if player:
        name = Text(player.name, size=large * 0.8, bold=True, colour=ink, one_line=True)
        return [front, name]
    return [front]


def _tools(view: View, draft: Draft) -> Iterator[Part]:
    session, go, position = view.session, view.navigator.push, draft.position
    numbered = position.knows_faces and any(slot.domino for slot in position.slots)
    if not position.finished and (position.knows_faces or draft.rules.giants):
        yield tool("Numbers", partial(go, pages.Numbering()), "hash").share(1.2)
    if numbered:
        yield tool("Taken", partial(go, pages.Dominoes()), "grid")
    yield tool("Catch up", partial(go, pages.CatchingUp(len(position.past) + 1)), "skip")
    yield tool("Does it fit?", partial(errands.ask_placing, session, draft), "domino").named(
        "Can I place this?"
    )
    if not position.finished:
        yield tool("Score now", partial(drafting.score, session), "camera")
