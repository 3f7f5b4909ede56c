"""The switches for the boxes and add-ons, which several pages share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from companion import Rules
from companion.boxes.catalogue import EXPANSIONS, modes_of
from companion.boxes.records import Box, Expansion
from companion.messages import msg
from companion.rules.changes import with_lapsed_back
from ui.session import View
from ui.view.controls import menu_item, mode_choice, toggle
from ui.view.parts import Part, icon


@dataclass(frozen=True)
class Switches:
    """What a page remembers of its switches."""

    unfolded: bool = False
    """Whether the expansions that are off are shown."""
    earlier: tuple[Rules, ...] = ()
    """The rules before each tap, so that tapping again brings back what a wrong one dropped."""


def remembering_on_page(view: View) -> Callable[[Switches], None]:
    return lambda switches: view.navigator.choose(switches=switches)


def expansion_toggles(
    rules: Rules,
    change: Callable[[Rules], object],
    switches: Switches,
    remember: Callable[[Switches], object],
) -> Iterator[Part]:
    def switch(expansion: Expansion) -> None:
        switched = rules.switched(chosen.get(expansion, expansion), on=expansion not in chosen)
        earlier = (*switches.earlier, rules)
        change(with_lapsed_back(switched, earlier))
        # Folded, one that is switched off would vanish under the finger.
        remember(Switches(unfolded=True, earlier=earlier))

    # A box with modes has one switch, and offers them once it is on.
    chosen = {_switch_for(each): each for each in rules.chosen}
    with_a_switch = (each for each in EXPANSIONS if _switch_for(each) is each)
    offered = [each for each in with_a_switch if each in chosen or each not in rules.in_force]
    for each in offered if switches.unfolded else chosen:
        summary = chosen.get(each, each).summary
        yield toggle(each.name, each.title, summary, partial(switch, each), on=each in chosen)
        if each is rules.box.game:
            yield mode_choice(modes_of(rules.box), rules.box, lambda box: change(rules.in_box(box)))
    if not switches.unfolded:
        title = msg("More expansions") if chosen else msg("Expansions")
        unfold = partial(remember, replace(switches, unfolded=True))
        yield menu_item("expansions", title, "", unfold, icon("plus", 24))


def _switch_for(expansion: Expansion) -> Expansion:
    return expansion.game if isinstance(expansion, Box) and expansion.mode else expansion
