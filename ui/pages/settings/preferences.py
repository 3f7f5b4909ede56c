"""Players and rules: for the games to come, or for the one in view."""

from collections.abc import Callable, Iterator
from dataclasses import field, replace
from functools import partial

from companion import Challenge, Edition, Rules
from companion.draft.guidance import WHICH_EDITION
from companion.messages import msg
from companion.rules.rules import SIZES
from ui.pages.boxes.my_boxes import MY_BOXES, MyBoxes
from ui.pages.common.narrator import reading_aloud
from ui.pages.settings.challenges import Challenges, challenges_item
from ui.pages.settings.check_device import CheckDevice
from ui.pages.settings.expansions import Switches, expansion_toggles, remembering_on_page
from ui.pages.settings.line_up import line_up, set_next_rules
from ui.session import Ask, GameEditor, NextGamePage, Option, Session, Sheet, View
from ui.shared.language import codes, own_name
from ui.view.controls import choice, menu_item, toggle
from ui.view.nodes import Button, Group
from ui.view.parts import Part, card, column, heading, hint, icon, masonry
from ui.view.scaffolds import MARGIN, page, sheet

BONUSES = Challenge.MIDDLE_KINGDOM, Challenge.HARMONY
_AUTOMATIC = msg("The same as this device")
_EDITIONS: dict[Edition | None, str] = {edition: edition.title for edition in Edition}
_SIZES: dict[int | None, str] = {
    None: msg("Automatic"),
    **{size: f"{size}×{size}" for size in SIZES},
}


class Preferences(NextGamePage):
    switches: Switches = field(default_factory=Switches)

    def show(self, view: View) -> Group:
        rules, change = view.session.settings.rules, partial(set_next_rules, view.session)
        controls = (
            *expansion_toggles(rules, change, self.switches, remembering_on_page(view)),
            *bonus_controls(view, rules, change),
            *_box_controls(rules, change),
        )
        check = menu_item(
            "check-device",
            msg("Check this device"),
            msg("If something does not work"),
            view.opening(CheckDevice()),
            icon("phone", 28),
        )
        about = msg("Teach the app new pictures")
        my_boxes = menu_item(
            "my-boxes", MY_BOXES, about, view.opening(MyBoxes()), icon("domino", 28)
        )
        cards = (
            column(_language_item(view), reading_aloud(view), line_up(view), gap=MARGIN),
            card(heading(msg("Rules for the next game")), *controls),
            column(my_boxes, check, gap=MARGIN),
        )
        return page(view, msg("Players and rules"), masonry(view.card_columns, cards), widest=900)


class RulesInForce(Sheet):
    editor: GameEditor
    switches: Switches = field(default_factory=Switches)

    def show(self, view: View) -> Group:
        editor = self.editor
        rules, change = editor.game.rules, editor.set_rules

        def remember(switches: Switches) -> None:
            view.navigator.open(replace(self, switches=switches))

        return sheet(
            view,
            msg("Rules of this game"),
            *expansion_toggles(rules, change, self.switches, remember),
            *bonus_controls(view, rules, change, editor),
            choice("size", _SIZES, rules.size, lambda size: change(replace(rules, size=size))),
            hint(msg("7×7 is Mighty Duel. The size holds for this game only.")),
            *_box_controls(rules, change),
        )


def bonus_controls(
    view: View, rules: Rules, change: Callable[[Rules], object], editor: GameEditor | None = None
) -> Iterator[Part]:
    """The two bonuses, or the challenges that take their place."""
    if rules.challenges_drawn:
        yield challenges_item(view, rules, Challenges(change, editor))
        return
    for bonus in BONUSES:
        flip = partial(change, rules.with_flipped(bonus))
        yield toggle(bonus, bonus.caption, bonus.explanation, flip, on=bonus in rules.bonuses)


def edition_choice(rules: Rules, change: Callable[[Rules], object]) -> Iterator[Part]:
    def set_edition(edition: Edition | None) -> None:
        change(replace(rules, edition=edition))

    if rules.has_editions:
        yield choice("edition", _EDITIONS, rules.edition, set_edition)
        yield hint(WHICH_EDITION)


def _box_controls(rules: Rules, change: Callable[[Rules], object]) -> Iterator[Part]:
    two_boxes = rules.boxes == 2
    if len(rules.decks) == 1:
        yield toggle(
            "two-boxes",
            msg("Two boxes"),
            msg("The dominoes of two games are mixed."),
            partial(change, replace(rules, boxes=1 if two_boxes else 2)),
            on=two_boxes,
        )
    yield from edition_choice(rules, change)


def _language_item(view: View) -> Button:
    chosen = view.session.settings.language

    def ask() -> None:
        options = (
            Option(f"language:{code}", name, view.action(_choose, code), chosen=code == chosen)
            for code, name in [(None, _AUTOMATIC), *((each, own_name(each)) for each in codes())]
        )
        view.navigator.open(Ask(msg("Language"), options=tuple(options)))

    text = own_name(chosen) if chosen and chosen in codes() else _AUTOMATIC
    return menu_item("language", msg("Language"), text, ask, icon("globe", 28))


def _choose(session: Session, code: str | None) -> None:
    """Choose a language for all devices or, with None, leave each to its own."""
    session.forced_language = None
    session.autosave.remember(language=code)
