"""Can I place this? A kingdom, a domino's two faces, and yes or no."""

from dataclasses import replace
from functools import partial

from companion import Choices, Square
from companion.deck import Deck
from companion.messages import counted, without_flags
from companion.rules import SIZES
from companion.squares import MAX_CROWNS
from ui.app.widgets.boxes import Box, Part, column, grid, row, spacer
from ui.app.widgets.buttons import TOUCH, Style, Tappable, button, choice, entry, icon_button
from ui.app.widgets.grids import Marks, Tiles
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import BASE_TERRAINS, TOWN, domino_picture, face_picture, swatch
from ui.app.widgets.text import Text, heading, hint
from ui.shared import theme
from ui.shared.wording import face_name
from ui.state import pages
from ui.state.actions import photos as errands
from ui.state.table.placing import choices_for, with_move
from ui.state.table.table import Seat
from ui.view.scaffolds import View, page, staged

_TITLE = "Can I place this?"


def placing(view: View, here: pages.Placing) -> Box:
    table = here.editor.table
    seats = [seat for seat in table.seats if seat.board.faces]
    if not seats:
        return _get_kingdom(view, here)
    if len(seats) > 1:
        return _which_kingdom(view, here, seats)
    if choices := choices_for(table, seats[0].id, here.halves):
        return _answer(view, here, seats[0], choices)
    return _which_domino(view, here, seats[0])


def _get_kingdom(view: View, here: pages.Placing) -> Box:
    ways = errands.ways_in(view.session, here.editor)
    return page(
        view,
        _TITLE,
        heading("First, the kingdom so far"),
        Text(
            "A domino that fits anywhere must be placed. Only one that fits nowhere is discarded."
        ),
        *(entry(way.label, "", way.action, icon(way.icon or "next", 28)) for way in ways),
    )


def _which_kingdom(view: View, here: pages.Placing, seats: list[Seat]) -> Box:
    def offer(seat: Seat) -> Tappable:
        name = here.editor.table.title(seat)
        parts = (
            Tiles(seat.board, castle=seat.colour).high(140),
            Text(name, bold=True, centred=True, one_line=True),
        )
        choose = partial(errands.place_in, view.session, here.editor, seat.id)
        return Tappable(name, choose, *parts, vertical=True, pad=10).filled(
            theme.CARD, radius=16, lip=3
        )

    return page(
        view,
        _TITLE,
        heading("Whose turn is it?"),
        grid(3 if view.landscape else 2, map(offer, seats)),
    )


def _actions(view: View, here: pages.Placing, seat: Seat) -> list[Part]:
    edit = partial(view.navigator.push, pages.EditKingdom(here.editor, seat.id))
    again = partial(errands.place_afresh, view.session, here.editor)
    return [
        icon_button("pencil", "Edit the kingdom", edit, ink=theme.CREAM),
        icon_button("camera", "Another kingdom", again, ink=theme.CREAM),
    ]


def _which_domino(view: View, here: pages.Placing, seat: Seat) -> Box:
    def take(square: Square) -> None:
        view.navigator.choose(halves=(*here.halves, square))

    def offer(square: Square | None) -> Box:
        if square is None:
            return spacer()
        return swatch(face_name(square), partial(take, square), face_picture(square), chosen=False)

    return staged(
        view,
        "Does it fit?" if view.low else _TITLE,
        Tiles(seat.board.trimmed(), Marks(seat.board.unconfirmed), seat.colour),
        row(
            heading("Tap its other half" if here.halves else "Tap one half of the domino"),
            *(
                swatch(
                    "Start over",
                    partial(view.navigator.choose, halves=()),
                    face_picture(half),
                    chosen=True,
                ).wide(TOUCH)
                for half in here.halves
            ),
        ),
        grid(6, map(offer, _printed(here.editor.table.rules.deck)), gap=0).wide(6 * TOUCH),
        actions=_actions(view, here, seat),
    )


def _printed(deck: Deck) -> list[Square | None]:
    """By terrain and crowns, with a gap where the box has no such square."""
    halves = {half for domino in deck for half in (domino.first, domino.second)}
    squares = (Square(t, crowns) for crowns in range(MAX_CROWNS + 1) for t in BASE_TERRAINS)
    places = [square if square in halves else None for square in squares]
    if TOWN in halves:
        places[places.index(None)] = TOWN
    return places


def _answer(view: View, here: pages.Placing, seat: Seat, choices: Choices) -> Box:
    editor, choose = here.editor, view.navigator.choose
    board, marks = seat.board.trimmed(), Marks(seat.board.unconfirmed)
    browse: Part = None
    if here.move is not None and choices.moves:
        at = here.move % len(choices.moves)
        board, cells = with_move(seat.board, choices, at)
        marks = Marks(lit=cells)
        which = (
            f"{at + 1} of {len(choices.moves)}: {counted(choices.moves[at].score.total, 'point')}"
        )
        browse = row(
            icon_button("previous", "Previous place", partial(choose, move=at - 1)).filled(
                theme.TABLE, radius=12, lip=3
            ),
            Text(which, bold=True, centred=True),
            icon_button("next", "Next place", partial(choose, move=at + 1)).filled(
                theme.TABLE, radius=12, lip=3
            ),
        )
    rules = editor.table.rules
    sizes = {f"{size}×{size}": size for size in SIZES}
    return staged(
        view,
        "Does it fit?" if view.low else _TITLE,
        Tiles(board, marks, seat.colour),
        _verdict(here, choices),
        browse,
        *(hint(without_flags(note)) for note in choices.notes),
        choice(sizes, choices.rules.side, lambda size: editor.set_rules(replace(rules, size=size))),
        footer=[
            button("Another domino", partial(choose, halves=(), move=None)),
            bool(choices.moves)
            and not browse
            and button("Show where", partial(choose, move=0), style=Style.PRIMARY),
        ],
        actions=_actions(view, here, seat),
    )


def _verdict(here: pages.Placing, choices: Choices) -> Box:
    headline, rule, fill = (
        ("No, it fits nowhere", "Discard it. That costs no points.", theme.PLUM)
        if choices.must_discard
        else ("Yes, it fits", "So it must be placed.", theme.GOOD)
    )
    words = column(
        Text(headline, size=20, bold=True, colour=theme.CREAM),
        Text(rule, size=14, colour=theme.CREAM),
        gap=0,
    )
    domino = domino_picture(*here.halves).high(40).wide(80)
    return row(domino, words, gap=12, pad=10).filled(fill, radius=14)
