"""The pages beside the tracker: catching up, and who has which dominoes."""

from collections.abc import Sequence
from functools import partial

from companion import Square
from companion.deck import Domino
from companion.draft.log import Draft
from companion.messages import msg, plural
from ui.screens.context import View
from ui.shared.faces import BASE_TERRAINS
from ui.shared.wording import stack_clue
from ui.state import pages
from ui.state.actions.draft import DraftActions
from ui.view.boxes import card, column, grid, row
from ui.view.controls import Style, button, stepper
from ui.view.grids import Tile
from ui.view.nodes import Action, Box, Button, Node, Text
from ui.view.pieces import domino_picture, king, king_button, kings_in_order
from ui.view.scaffolds import page
from ui.view.text import heading, hint


def catching_up(view: View, here: pages.CatchingUp, draft: Draft, drafting: DraftActions) -> Box:
    choose, schedule = view.navigator.choose, draft.position.schedule

    def go_to(round_: int) -> Action | None:
        return partial(choose, round=round_) if 1 <= round_ <= schedule.rounds + 1 else None

    def offer(index: int) -> Button:
        player, take = draft.players[index], partial(choose, order=(*here.order, index))
        has_a_king_left = here.order.count(index) < schedule.kings_each
        id = f"{player.colour}-{index}" if schedule.in_teams else ""
        return king_button(player.colour, player.name, take if has_a_king_left else None, id)

    shown: str = msg("End")
    clue = msg("No new line is left: everyone places their last domino.")
    if here.round <= schedule.rounds:
        shown = str(here.round)
        clue = stack_clue(schedule, here.round)
    rounds = stepper("round", msg("Round"), shown, go_to(here.round - 1), go_to(here.round + 1))
    how = msg(
        "Start at the old line's lowest number. Kings that have already moved on come first: tap"
        " their picks afterwards."
    )
    start_over = partial(choose, order=()) if here.order else None
    done = partial(drafting.catch_up, here) if len(here.order) == schedule.kings else None
    return page(
        view,
        msg("Catch up"),
        card(rounds, hint(clue)),
        card(
            heading(msg("Tap the kings in turn order")),
            hint(how),
            kings_in_order([draft.players[index].colour for index in here.order], schedule.kings),
            grid(2, map(offer, range(schedule.players))),
        ),
        footer=[
            button("start-over", msg("Start over"), start_over),
            button("carry-on", msg("Carry on"), done, "check", Style.PRIMARY),
        ],
    )


def dominoes(view: View, draft: Draft) -> Box:
    position, columns = draft.position, int(min(view.width - 48, 800) // 76)
    taken = (
        card(
            row(king(player.colour), heading(player.name)),
            _laid_out(position.taken_by(index), columns),
        )
        for index, player in enumerate(draft.players)
    )
    by_terrain = (
        column(
            Tile(Square(terrain)).square(36),
            Text(str(position.unseen_crowns[terrain]), size=18, bold=True, centred=True),
            gap=2,
        )
        for terrain in BASE_TERRAINS
    )
    crowns = plural("{count} crown unseen", "{count} crowns unseen", position.unseen_crowns.total())
    unseen = plural("{count} domino unseen", "{count} dominoes unseen", len(position.unseen))
    boxed = msg(
        "{count} of them stayed in the box, and will not come up.", count=position.left_in_box
    )
    return page(
        view,
        msg("Taken and unseen"),
        *taken,
        card(heading(crowns), row(*by_terrain)),
        card(
            heading(unseen),
            position.left_in_box > 0 and hint(boxed),
            _laid_out(position.unseen, columns),
        ),
        widest=824,
    )


def _laid_out(shown: Sequence[Domino], columns: int) -> Node:
    def labelled(domino: Domino) -> Box:
        faces = domino_picture(domino.first, domino.second).high(34)
        return column(faces, hint(domino.short_label, centred=True), gap=0)

    return grid(columns, map(labelled, shown), gap=4) if shown else hint(msg("None so far."))
