"""Beside the tracker: a line's numbers, catching up, and who has which dominoes."""

from collections.abc import Sequence
from functools import partial

from companion import Square
from companion.deck import Domino
from companion.messages import counted
from ui.app.widgets.boxes import Box, card, column, grid, row
from ui.app.widgets.buttons import Style, Tappable, button, stepper
from ui.app.widgets.pieces import BASE_TERRAINS, domino_picture, face_picture, king
from ui.app.widgets.text import Text, heading, hint
from ui.screens.draft.setup import king_button, order_so_far
from ui.shared import theme
from ui.state import pages
from ui.state.actions import draft as drafting
from ui.view.scaffolds import View, page


def numbering(view: View, here: pages.Numbering) -> Box:
    position = view.session.tracker.require().position
    used = set(position.deck) - {*position.unseen, *(slot.domino for slot in position.line)}

    def offer(domino: Domino) -> Tappable:
        tap = partial(drafting.toggle_number, view.session, here, domino.label)
        chosen = domino.label in here.labels
        fill, ink = (theme.PLUM, theme.CREAM) if chosen else (theme.CARD, theme.INK)
        parts = (
            Text(domino.label, size=16, bold=True, colour=ink, centred=True),
            domino.certain
            and domino_picture(domino.first, domino.second).high(19 if view.compact else 40),
        )
        key = Tappable(domino.label, tap, *parts, vertical=True, gap=1, pad=(0, 3, 0, 6))
        key.opacity = 0.3 if domino in used else 1
        return key.filled(fill, radius=10, lip=2)

    left = position.schedule.drawn - len(here.labels)
    without_removed = partial(drafting.give_remaining_numbers, view.session, here)
    return page(
        view,
        f"Tap {counted(left, 'more number' if here.labels else 'number')}",
        hint("Optional: the dominoes on the line being picked from, in any order."),
        grid(
            12 if view.low else 6 if view.compact else 8,
            map(offer, dict.fromkeys(position.deck)),
            gap=3,
        ),
        footer=[
            len(here.labels) == len(position.line)
            and button("The rest were removed", without_removed)
        ],
        widest=860,
    )


def catching_up(view: View, here: pages.CatchingUp) -> Box:
    draft, choose = view.session.tracker.require(), view.navigator.choose
    schedule = draft.position.schedule

    def step(by: int) -> pages.Action | None:
        return (
            partial(choose, round=here.round + by)
            if 0 < here.round + by <= schedule.rounds + 1
            else None
        )

    def offer(index: int) -> Tappable:
        left = here.order.count(index) < schedule.kings_each
        player = draft.players[index]
        return king_button(
            player.colour,
            player.name,
            partial(choose, order=(*here.order, index)) if left else None,
        )

    if here.round > schedule.rounds:
        clue = "No new line is left: everyone places their last domino."
    else:
        stack = (schedule.rounds - here.round) * schedule.drawn
        clue = f"With this round's line laid out, {stack} dominoes are left to draw."
    shown = "End" if here.round > schedule.rounds else str(here.round)
    done = partial(drafting.catch_up, view.session, here)
    return page(
        view,
        "Catch up",
        card(stepper("Round", shown, step(-1), step(1)), hint(clue)),
        card(
            heading("Tap the kings in turn order"),
            hint(
                "Start at the old line's lowest number. Kings that have already moved on come"
                " first: tap their picks afterwards."
            ),
            order_so_far([draft.players[index].colour for index in here.order], schedule.kings),
            grid(2, map(offer, range(schedule.players))),
        ),
        footer=[
            button("Start over", partial(choose, order=()) if here.order else None),
            button(
                "Carry on",
                done if len(here.order) == schedule.kings else None,
                "check",
                Style.PRIMARY,
            ),
        ],
    )


def dominoes(view: View, _here: pages.Dominoes) -> Box:
    draft = view.session.tracker.require()
    position, columns = draft.position, int(min(view.width - 48, 800) // 76)
    taken = (
        card(
            row(king(player.colour), heading(player.name)),
            _laid_out(position.taken_by(index), columns),
        )
        for index, player in enumerate(draft.players)
    )
    crowns = (
        column(
            face_picture(Square(terrain), 36),
            Text(str(position.unseen_crowns[terrain]), size=18, bold=True, centred=True),
            gap=2,
        )
        for terrain in BASE_TERRAINS
    )
    boxed = len(position.deck) - position.schedule.dominoes
    return page(
        view,
        "Taken and unseen",
        *taken,
        card(heading(f"{counted(position.unseen_crowns.total(), 'crown')} unseen"), row(*crowns)),
        card(
            heading(f"{counted(len(position.unseen), 'domino', 'dominoes')} unseen"),
            bool(boxed) and hint(f"{boxed} of them stayed in the box, and will not come up."),
            _laid_out(position.unseen, columns),
        ),
        widest=824,
    )


def _laid_out(shown: Sequence[Domino], columns: int) -> Box:
    def labelled(domino: Domino) -> Box:
        return column(
            domino_picture(domino.first, domino.second).high(34),
            hint(domino.label, centred=True),
            gap=0,
        )

    return grid(columns, map(labelled, shown), gap=4) if shown else hint("None so far.")
