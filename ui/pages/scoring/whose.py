"""Giving a kingdom to another player, or another colour."""

from collections.abc import Callable
from functools import partial

from companion import Colour, Game
from companion.game.seat import Seat
from companion.messages import msg
from companion.players import name_key, stand_in
from ui.pages.common.typing import naming
from ui.pages.kingdom.boards import where_it_lies
from ui.session import GameEditor, SeatSheet, Session, View
from ui.view.controls import button
from ui.view.nodes import Button, Group
from ui.view.parts import Part, grid, hint
from ui.view.pieces import player_chip
from ui.view.scaffolds import sheet

_CHIPS_ACROSS = 5


class Whose(SeatSheet):
    def show(self, view: View) -> Group:
        editor, game = self.editor, self.editor.game
        seat = game.seat(self.seat_id)

        def settle(after: Game) -> None:
            editor.change(after)
            view.navigator.close_sheet()

        def rename(name: str | None) -> None:
            editor.change(editor.game.given_to(seat.id, name))

        name = view.opening(naming(msg("Whose kingdom is this?"), game.name_of(seat.id), rename))
        return sheet(
            view,
            msg("Whose kingdom is this?"),
            where_it_lies(editor, seat).high(min(200, view.height * 0.3)),
            people_chips(game, seat, settle),
            button("someone-else", msg("Type a name"), name, "pencil"),
            hint(msg("The colour of its castle:")),
            _colours(game, seat, settle),
        )


def name_each(session: Session, editor: GameEditor, seat_id: int, *following: int) -> None:
    """Ask for the players of some kingdoms, one after another."""

    def accept(name: str | None) -> None:
        editor.change(editor.game.given_to(seat_id, name))
        if following:
            name_each(session, editor, *following)

    question = msg("Who built “{kingdom}”?", kingdom=editor.game.title(seat_id))
    session.navigator.open(naming(question, None, accept))


def people(game: Game) -> dict[str, Colour | None]:
    """The named people of a game, each with the colour of their kingdom if they have one."""
    expected = [(player.name, None) for player in game.players if player.is_named]
    seated = [(entry.name, entry.colour) for entry in game.entries.values() if entry.name]
    return dict({name_key(pair[0]): pair for pair in (*expected, *seated)}.values())


def people_chips(game: Game, seat: Seat, change: Callable[[Game], object]) -> Part:
    """One tap gives the kingdom to another player, who hands over theirs."""
    chips = [
        player_chip(
            f"player:{seat.id}:{at}",
            colour,
            name,
            partial(change, game.given_to(seat.id, name)),
            chosen=name == game.name_of(seat.id),
        )
        for at, (name, colour) in enumerate(people(game).items())
    ]
    return bool(chips) and _in_rows(chips)


def _colours(game: Game, seat: Seat, change: Callable[[Game], object]) -> Group:
    chips = [
        player_chip(
            f"colour:{colour}",
            colour,
            stand_in(colour),
            partial(change, game.coloured(seat.id, colour)),
            chosen=colour is seat.colour,
        )
        for colour in (
            [each.colour for each in game.draft.builders] if game.draft else game.rules.colours
        )
    ]
    return _in_rows(chips)


def _in_rows(chips: list[Button]) -> Group:
    return grid(len(chips) if len(chips) <= _CHIPS_ACROSS else 4, chips, gap=3)
