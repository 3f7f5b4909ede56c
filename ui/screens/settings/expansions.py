"""The switches for the boxes and add-ons. Those that are off stay folded away until asked for."""

from collections.abc import Callable, Iterator
from functools import partial

from companion import Rules
from companion.expansions.catalogue import EXPANSIONS
from companion.expansions.records import Expansion
from companion.messages import msg
from ui.view.controls import menu_item, toggle
from ui.view.nodes import Action, Button
from ui.view.text import icon


def expansion_toggles(
    rules: Rules, change: Callable[[Rules], object], unfold: Action, *, unfolded: bool
) -> Iterator[Button]:
    def switch(expansion: Expansion) -> None:
        change(rules.switched(expansion, on=expansion not in chosen))
        if not unfolded:
            unfold()  # Or one that is switched off would vanish under the finger.

    chosen = rules.chosen
    offered = [each for each in EXPANSIONS if each in chosen or each not in rules.in_force]
    for each in offered if unfolded else chosen:
        yield toggle(each.name, each.title, each.summary, partial(switch, each), on=each in chosen)
    if not unfolded:
        title = msg("More expansions") if chosen else msg("Expansions")
        yield menu_item("expansions", title, "", unfold, icon("plus", 24))
