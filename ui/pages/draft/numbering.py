"""A line's dominoes by hand: by their faces, or on a number pad."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from companion.draft.log import Draft
from companion.messages import msg, plural
from companion.pieces.deck import Domino, domino_name, find_domino, one_of
from ui.session import DraftPage, Service, Session, View
from ui.shared import theme
from ui.view.controls import Style, button, choice, tappable
from ui.view.nodes import TOUCH, Action, Button, Group, Node, Text
from ui.view.parts import grid, hint, row
from ui.view.pieces import domino_picture
from ui.view.scaffolds import page


class KeypadHabit(Service):
    """Whether the number pad was preferred the last time."""

    uses_keypad = False


class Numbering(DraftPage):
    labels: tuple[str, ...] = ()
    keypad: bool = False
    digits: str = ""
    after_last_pick: bool = False
    """Whether it is the next round's line, so that this round's last pick goes with it."""

    def draft(self, session: Session) -> Draft:
        """The draft whose line is being given."""
        draft = session.tracker.require()
        return _moved_on(draft) if self.after_last_pick and moves_on_first(draft) else draft

    def on_digit(self, session: Session, digit: int) -> Action | None:
        is_possible = self.keypad and (digit or self.digits)
        return partial(self.press, session, str(digit)) if is_possible else None

    def show(self, view: View) -> Group:
        draft = self.draft(view.session)
        position = draft.position
        left = position.schedule.drawn - len(self.labels)
        if self.labels:
            title = plural("{count} more domino", "{count} more dominoes", left)
        else:
            title = msg("Enter the new line")
        ways = {False: msg("By picture"), True: msg("By number")}
        enter = view.action(self.enter, self.labels)
        return page(
            view,
            title,
            row(*(_given(view, self, draft, at) for at in range(position.schedule.drawn)), gap=4),
            hint(
                msg("Type the number on the back of each domino, in any order.")
                if self.keypad
                else msg("Tap each domino of the line, in any order."),
                centred=True,
            ),
            _keypad(view, self, draft) if self.keypad else _faces(view, self, draft),
            footer=[
                position.line_has_faces
                and choice("keypad", ways, self.keypad, partial(_use_keypad, view.session)),
                len(self.labels) == len(position.line)
                and button("rest-removed", msg("The rest were removed"), enter).share(0.6),
            ],
            widest=520 if self.keypad else 860,
        )

    def press(self, session: Session, key: str) -> None:
        """Add a digit. A number is complete once no longer one in the box begins with it.

        One that is gone counts too: it may be on the table all the same, and must not be cut short.
        """
        typed, deck = self.digits + key, self.draft(session).position.deck
        if any(domino.label.startswith(typed) and domino.label != typed for domino in deck):
            session.navigator.choose(digits=typed)
        else:
            self.add(session, typed)

    def add(self, session: Session, label: str) -> None:
        """Add a domino to the line. The last one enters them all."""
        position, labels = self.draft(session).position, (*self.labels, label)
        session.navigator.choose(digits="")
        position.supply.without([find_domino(each, position.deck) for each in labels])
        if len(labels) < position.schedule.drawn:
            session.navigator.choose(labels=labels)
        else:
            self.enter(session, labels)

    def enter(self, session: Session, labels: Sequence[str]) -> None:
        numbered = self.draft(session).number(labels)
        session.tracker.step(lambda draft: draft.in_one_step(numbered))
        session.navigator.back()


def begin_numbering(session: Session) -> None:
    draft = session.tracker.require()
    moves_on = moves_on_first(draft)
    position = _moved_on(draft).position if moves_on else draft.position
    if moves_on and position.line[0].domino:  # The last line is known from all the others.
        session.tracker.step(_moved_on)
        return
    keypad = KeypadHabit.of(session).uses_keypad or not position.line_has_faces
    session.navigator.open(Numbering(keypad=keypad, after_last_pick=moves_on))


def _moved_on(draft: Draft) -> Draft:
    return draft.pick(draft.position.free_slots[0])


def _use_keypad(session: Session, keypad: bool) -> None:
    KeypadHabit.of(session).uses_keypad = keypad
    session.navigator.choose(keypad=keypad, digits="")


def moves_on_first(draft: Draft) -> bool:
    """Whether it is the next line that is wanted: this one is known, and has no choice left."""
    position = draft.position
    is_known = bool(position.forced_slot and position.line[0].domino)
    return is_known and position.round < position.schedule.rounds


def numbers_left(draft: Draft, labels: Sequence[str]) -> set[str]:
    position = draft.position
    supply = position.supply.without([find_domino(label, position.deck) for label in labels])
    return {number for domino in supply.left for number in domino.numbers}


def _given(view: View, here: Numbering, draft: Draft, at: int) -> Group:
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


def _faces(view: View, here: Numbering, draft: Draft) -> Group:
    """Each pair of faces keeps its place, and is greyed out once the last such domino is gone."""
    left = numbers_left(draft, here.labels)

    def offer(domino: Domino) -> Button:
        add = view.action(here.add, domino.label) if left & set(domino.numbers) else None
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


def _keypad(view: View, here: Numbering, draft: Draft) -> Group:
    def key(sign: str) -> Button:
        is_possible = not here.digits or sign.isdigit()
        press = view.action(here.press, sign) if is_possible and here.digits + sign != "0" else None
        return button(f"key:{sign}", sign, press, large=not view.low).repeating()

    done = view.action(here.add, here.digits) if here.digits else None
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
