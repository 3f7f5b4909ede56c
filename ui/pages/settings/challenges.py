"""Which two challenges are in play."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from companion import Challenge, Rules, Square
from companion.boxes.challenges import IN_PLAY, draw_challenges
from companion.messages import all_of, msg
from ui.session import GameEditor, Page, View
from ui.shared import theme
from ui.view.controls import Style, button, menu_item, toggle
from ui.view.grids import Tile
from ui.view.nodes import Button, Group
from ui.view.parts import card, hint, icon, masonry
from ui.view.scaffolds import page


class Challenges(Page):
    change: Callable[[Rules], object]
    editor: GameEditor | None
    """With none, it shows the rules of the games to come."""

    def show(self, view: View) -> Group:
        rules = self.editor.game.rules if self.editor else view.session.settings.rules

        def put(chosen: tuple[Challenge, ...]) -> None:
            self.change(replace(rules, challenges=chosen))

        def offer(challenge: Challenge) -> Button:
            others = tuple(each for each in rules.challenges if each is not challenge)
            on, terrain = challenge in rules.challenges, challenge.terrain
            return toggle(
                f"challenge:{challenge}",
                challenge.caption,
                challenge.explanation,
                partial(put, others if on else (*others, challenge)[-IN_PLAY:]),
                Tile(Square(terrain)).square(32) if terrain else icon("flag", 32, theme.MUTED),
                on=on,
            )

        groups = defaultdict(list)
        for challenge in Challenge:
            groups[challenge.family if challenge.terrain else None].append(offer(challenge))
        cards = (card(*group, gap=4) for group in groups.values())
        if in_play := _in_play(rules):
            status = msg("In play: {challenges}.", challenges=in_play)
        else:
            status = msg("Tick the two that lie on the table.")
        return page(
            view,
            msg("Challenges"),
            hint(status),
            masonry(3 if view.width > 960 else view.card_columns, cards),
            footer=[
                button("draw", msg("Draw two"), lambda: put(draw_challenges(Random())), "dice"),
                button("done", msg("Done"), view.back, "check", Style.PRIMARY),
            ],
            widest=1100,
        )


def challenges_item(view: View, rules: Rules, target: Challenges) -> Button:
    """The menu item that leads to this page."""
    text = _in_play(rules) or msg("Choose the two in play, or have them drawn.")
    choose = view.opening(target)
    return menu_item("challenges", msg("Challenges"), text, choose, icon("flag", 28))


def _in_play(rules: Rules) -> str | None:
    return all_of(each.caption for each in rules.challenges) if rules.challenges else None
