"""Which two challenges of Age of Giants are in play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from companion import Challenge, Rules, Square
from companion.expansions.challenges import IN_PLAY, draw_challenges
from companion.messages import listed
from ui.app.widgets.boxes import Box, Part, card, masonry
from ui.app.widgets.buttons import Style, Tappable, button, entry, toggle
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import face_picture
from ui.app.widgets.text import hint
from ui.shared import theme
from ui.state import pages
from ui.state.table.editor import TableEditor
from ui.view.scaffolds import View, page


def challenges_entry(
    view: View, rules: Rules, change: Callable[[Rules], object], editor: TableEditor | None
) -> Tappable:
    chosen = [challenge.caption for challenge in rules.challenges]
    text = listed(chosen) if chosen else "Choose the two in play, or have them drawn."
    choose = partial(view.navigator.push, pages.Challenges(change, editor))
    return entry("Challenges", text, choose, icon("flag", 28))


def challenges(view: View, here: pages.Challenges) -> Box:
    session, editor = view.session, here.editor
    rules = editor.table.rules if editor else session.autosave.settings.rules

    def put(chosen: tuple[Challenge, ...]) -> None:
        here.change(replace(rules.with_giants(True), challenges=chosen))

    def offer(challenge: Challenge) -> Part:
        others = tuple(each for each in rules.challenges if each is not challenge)
        on = challenge in rules.challenges
        flip = partial(put, others if on else (*others, challenge)[-IN_PLAY:])
        terrain = challenge.terrain
        badge = face_picture(Square(terrain), 32) if terrain else icon("flag", 32, theme.MUTED)
        return toggle(challenge.caption, challenge.explanation, on, flip, badge)

    groups = {each.family if each.terrain else "": None for each in Challenge}
    cards = (
        card(*(offer(c) for c in Challenge if (c.family if c.terrain else "") == group), gap=4)
        for group in groups
    )
    chosen = [challenge.caption for challenge in rules.challenges]
    return page(
        view,
        "Challenges",
        hint(f"In play: {listed(chosen)}." if chosen else "Tick the two that lie on the table."),
        masonry(3 if view.width > 960 else 2 if view.width > 700 else 1, cards),
        footer=[
            button("Draw two", lambda: put(draw_challenges(Random())), "dice"),
            button("Done", view.navigator.back, "check", Style.PRIMARY),
        ],
        widest=1100,
    )
