"""Starting a draft, and the order of its first picks."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from companion import Colour, Edition, Rules
from companion.draft.guidance import WHICH_EDITION, depends_on_edition
from companion.draft.log import Draft
from companion.draft.schedule import can_play, schedule_for
from companion.draft.teams import teamed
from companion.history.dynasty import Dynasty
from companion.messages import all_of, msg
from companion.players import Player
from ui.session import Ask, NextGamePage, Option, Session, View
from ui.session.saved.settings import Settings
from ui.view.controls import Style, button
from ui.view.nodes import Button, Group
from ui.view.parts import grid, heading
from ui.view.pieces import king_button, kings_in_order
from ui.view.scaffolds import page


class FirstOrder(NextGamePage):
    passing = True
    rules: Rules
    players: tuple[Colour, ...]
    dynasty: bool
    coach: Player | None = None
    drawn: tuple[Colour, ...] = ()

    def show(self, view: View) -> Group:
        settings, schedule = view.session.settings, schedule_for(len(self._colours), self.rules)
        seated = dict(zip(self._colours, as_seated(settings, self.rules, self.coach), strict=True))

        def offer(colour: Colour) -> Button:
            has_a_king_left = self.drawn.count(colour) < schedule.kings_each
            draw = view.action(self._draw, colour) if has_a_king_left else None
            return king_button(seated[colour].colour, seated[colour].name, draw, colour)

        start = view.action(
            start_draft, self.drawn, self.rules, dynasty=self.dynasty, coach=self.coach
        )
        usual = button(
            "usual-order", msg("Use the usual order: A, B, B, A"), start, style=Style.PRIMARY
        )
        start_over = partial(view.navigator.choose, drawn=()) if self.drawn else None
        return page(
            view,
            msg("Who goes first?"),
            heading(msg("Tap the kings in the order they were drawn")),
            kings_in_order([seated[colour] for colour in self.drawn], schedule.kings),
            grid(2, map(offer, self._colours)),
            schedule.kings_each == 2 and len(self.drawn) == 1 and usual,
            footer=[button("start-over", msg("Start over"), start_over)],
        )

    def is_stale(self, session: Session) -> bool:
        return self.players != session.settings.players

    @property
    def _colours(self) -> tuple[Colour, ...]:
        return (*self.players, self.coach.colour) if self.coach else self.players

    def _draw(self, session: Session, colour: Colour) -> None:
        """Note the next king out of the hand. The last one needs no tap."""
        playing, drawn = self._colours, (*self.drawn, colour)
        schedule = schedule_for(len(playing), self.rules)
        kings = Counter(playing * (1 if schedule.opens_in_pairs else schedule.kings_each))
        if (left := kings - Counter(drawn)).total() > 1:
            session.navigator.choose(drawn=drawn)
        else:
            start_draft(
                session, (*drawn, *left), self.rules, dynasty=self.dynasty, coach=self.coach
            )


def as_seated(settings: Settings, rules: Rules, coach: Player | None = None) -> list[Player]:
    """The players, each in the colour that they will play: their own, or their team's."""
    players = _at_the_table(settings, coach)
    in_teams = can_play(len(players), rules) and schedule_for(len(players), rules).in_teams
    return teamed(players, rules) if in_teams else players


def _at_the_table(settings: Settings, coach: Player | None) -> list[Player]:
    return [*map(settings.player, settings.players), *filter(None, [coach])]


def start_draft(
    session: Session,
    drawn: Sequence[Colour],
    rules: Rules,
    shuffle: Random | None = None,
    *,
    dynasty: bool = False,
    coach: Player | None = None,
) -> None:
    """Start a draft. Players who are not among those drawn come after them."""
    settings, earlier = session.settings, session.tracker.draft
    players = {each.colour: each for each in _at_the_table(settings, coach)}
    colours = [*drawn, *(colour for colour in players if colour not in drawn)]
    draft = Draft.start([players[colour] for colour in colours], rules, shuffle=shuffle)
    if not rules.edition and depends_on_edition(draft.position.schedule, rules):
        start = partial(start_draft, session, drawn, shuffle=shuffle, dynasty=dynasty, coach=coach)
        _ask_edition(session, start, rules)
        return
    session.autosave.remember(set_up=True)
    if dynasty:
        with session.autosave.writing() as store:
            by_colour = {each.colour: each.name for each in draft.builders}
            names = [by_colour[colour] for colour in settings.players if colour in by_colour]
            store.dynasties.start(Dynasty.of(names))
    session.tracker.start(draft)
    session.navigator.return_to(session.landmarks.tracker)
    if earlier and any(stored.draft == earlier for stored in session.tracker.set_aside):
        session.navigator.toast(
            msg(
                "The game of {players} is set aside, under “Follow the turns”.",
                players=all_of(earlier.names),
            )
        )


def _ask_edition(session: Session, start: Callable[[Rules], object], rules: Rules) -> None:
    def choose(edition: Edition) -> None:
        session.autosave.remember(rules=replace(session.settings.rules, edition=edition))
        start(replace(rules, edition=edition))

    options = tuple(
        Option(f"edition:{each}", each.title, partial(choose, each), chosen=False)
        for each in Edition
    )
    session.navigator.open(Ask(msg("Which edition is your box?"), WHICH_EDITION, options))
