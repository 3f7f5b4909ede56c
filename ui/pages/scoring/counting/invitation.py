"""Stands in for the scores until the players have counted them, or skipped that."""

from dataclasses import replace

from companion import Standing
from companion.messages import msg
from ui.pages.common.narrator import reading_aloud
from ui.pages.kingdom.boards import game_undo, kingdom_tiles
from ui.pages.kingdom.editing import EditKingdom
from ui.pages.scoring.counting.pages import begin_counting, skip_button
from ui.pages.scoring.whose import Whose
from ui.session import GameEditor, View
from ui.shared import theme
from ui.view.controls import Style, button, icon_button, tappable, toggle
from ui.view.nodes import Group
from ui.view.parts import Part, card, heading, hint, row
from ui.view.pieces import king
from ui.view.scaffolds import page


def invitation(view: View, editor: GameEditor, question: Part, *more: Part) -> Group:
    result, resting = editor.game.result, editor.counted.resting
    standings = result.standings

    def player(own: Standing) -> Group:
        def flip() -> None:
            editor.counted = replace(editor.counted, resting=resting ^ {own.seat})

        counts = own.seat not in resting
        edit = tappable(
            f"edit:{own.seat}",
            view.opening(EditKingdom(editor, own.seat)),
            kingdom_tiles(own.kingdom, own.colour).square(56),
            name=msg("Edit the kingdom of {name}", name=own.name),
        )
        tick = toggle(f"counts:{own.seat}", own.name, "", flip, king(own.colour), on=counts)
        rename = icon_button(
            f"whose:{own.seat}",
            msg("Not {name}? Say whose it is", name=own.name),
            view.opening(Whose(editor, own.seat)),
            "pencil",
            ink=theme.MUTED,
        )
        return row(tick, rename, edit.wide(56), gap=0)

    seats = [each.seat for each in standings if each.seat not in resting]
    # Nobody should count a kingdom that the open question may still change.
    is_ready = not any(map(result.may_change, standings))
    begin = view.action(begin_counting, editor, seats) if is_ready else None
    return page(
        view,
        msg("Count together"),
        question,
        card(
            heading(msg("Who counts their own points?")),
            *map(player, standings),
            hint(msg("The winner stays a secret until the end.")),
            gap=4,
        ),
        *more,
        reading_aloud(view),
        footer=[
            skip_button(view, editor),
            button("count", msg("Start"), begin, "next", Style.PRIMARY),
        ],
        actions=[game_undo(editor)],
    )
