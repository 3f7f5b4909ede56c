"""A line's dominoes by hand: by their faces, or on a number pad."""

from functools import partial
from itertools import groupby

from companion.deck import Domino, domino_name, find_domino, one_of
from companion.draft.log import Draft
from companion.messages import msg, plural
from ui.screens.context import View
from ui.shared import theme
from ui.state import pages
from ui.state.actions.numbering import NumberingActions, numbers_left
from ui.view.boxes import grid, row
from ui.view.controls import Style, button, choice, tappable
from ui.view.nodes import TOUCH, Box, Button, Node, Text
from ui.view.pieces import domino_picture
from ui.view.scaffolds import page
from ui.view.text import hint


def numbering(view: View, here: pages.Numbering, draft: Draft, actions: NumberingActions) -> Box:
    position = draft.position
    left = position.schedule.drawn - len(here.labels)
    if here.labels:
        title = plural("{count} more domino", "{count} more dominoes", left)
    else:
        title = msg("The line, in any order")
    ways = {False: msg("By faces"), True: msg("By number")}
    enter = partial(actions.enter, here.labels)
    return page(
        view,
        title,
        row(*(_given(view, here, draft, at) for at in range(position.schedule.drawn)), gap=4),
        _keypad(view, here, draft, actions) if here.keypad else _faces(view, here, draft, actions),
        footer=[
            position.line_has_faces and choice("keypad", ways, here.keypad, actions.use_keypad),
            len(here.labels) == len(position.line)
            and button("rest-removed", msg("The rest were removed"), enter).share(0.6),
        ],
        widest=520 if here.keypad else 860,
    )


def _given(view: View, here: pages.Numbering, draft: Draft, at: int) -> Box:
    """One place in the line. A tap takes its domino back."""
    if at >= len(here.labels):
        typed = here.digits if at == len(here.labels) else ""
        shown = row(Text(typed, size=22, bold=True, centred=True)).high(TOUCH)
        return shown.filled(theme.TABLE, radius=10)
    domino = find_domino(here.labels[at], draft.position.deck)
    others = partial(view.navigator.choose, labels=(*here.labels[:at], *here.labels[at + 1 :]))
    name = msg("Take back domino {label}", label=domino.label)
    given = tappable(f"given:{at}", others, _picture(view, domino), pad=4, name=name)
    return given.filled(theme.CARD, radius=10, rim=theme.PLUM)


def _picture(view: View, domino: Domino) -> Node:
    if domino.certain:
        return domino_picture(domino.first, domino.second).high(40 if view.compact else 64)
    return Text(domino.label, size=22, bold=True, centred=True)


def _faces(view: View, here: pages.Numbering, draft: Draft, actions: NumberingActions) -> Box:
    """Each pair of faces keeps its place, and is greyed out once the last such domino is gone."""
    left = numbers_left(draft, here.labels)

    def offer(domino: Domino) -> Button:
        add = partial(actions.add, here, domino.label) if left & set(domino.numbers) else None
        name = domino_name(domino.first, domino.second)
        # Its faces do not tell a domino of Age of Giants from one of the base game.
        label = len(sets) > 1 and hint(domino.short_label, centred=True)
        parts = _picture(view, domino), label
        key = tappable(
            f"faces:{domino.numbers[0]}", add, *parts, vertical=True, gap=0, pad=(5, 2), name=name
        )
        return key.filled(theme.CARD, radius=10, lip=2).repeating()

    deck = draft.position.deck
    sets = {domino.set for domino in deck}
    alike = (one_of(list(same)) for _, same in groupby(deck, lambda each: (each.set, each.design)))
    return grid(min(7, int((view.width - 24) // 84)), map(offer, dict.fromkeys(alike)), gap=3)


def _keypad(view: View, here: pages.Numbering, draft: Draft, actions: NumberingActions) -> Box:
    def key(sign: str) -> Button:
        is_possible = not here.digits or sign.isdigit()
        press = (
            partial(actions.press, here, sign)
            if is_possible and here.digits + sign != "0"
            else None
        )
        return button(f"key:{sign}", sign, press, large=not view.low).repeating()

    is_whole = here.digits in numbers_left(draft, here.labels)
    done = partial(actions.add, here, here.digits) if is_whole else None
    clear = partial(view.navigator.choose, digits="") if here.digits else None
    letters = dict.fromkeys(each.label for each in draft.position.deck if each.label.isalpha())
    keys = [
        *map(key, "123456789"),
        button("clear", msg("Clear"), clear),
        key("0"),
        button("ok", msg("OK"), done, style=Style.PRIMARY),
        *map(key, letters),
    ]
    return grid(6 if view.low else 3, keys, gap=6)
