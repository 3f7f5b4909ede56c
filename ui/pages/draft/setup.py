"""Setting up a game: afresh, or as a saved one was."""

from collections.abc import Iterator
from dataclasses import field, replace
from functools import partial
from random import Random

from companion import Colour, Player, Rules
from companion.coach.play.seat import coachs_seat
from companion.draft.guidance import setup_steps
from companion.draft.schedule import can_choose_large, can_play, schedule_for, sized_for_draft
from companion.draft.teams import builders_of
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame
from companion.history.rematch import Rematch, rematch_of
from companion.messages import all_of, msg, paragraph
from companion.players import Level
from companion.rules.rules import LARGE
from companion.storage.drafts import StoredDraft
from ui.pages.coach.playing.start import level_choice
from ui.pages.draft.starting import FirstOrder, as_seated, start_draft
from ui.pages.settings.expansions import Switches, expansion_toggles, remembering_on_page
from ui.pages.settings.line_up import line_up, set_next_rules, set_up
from ui.pages.settings.preferences import bonus_controls, edition_choice
from ui.session import NextGamePage, Session, View
from ui.shared import theme
from ui.shared.wording import dynasty_progress, stage_of
from ui.view.controls import Style, button, menu_item, toggle
from ui.view.nodes import Button, Group, Text
from ui.view.parts import Part, card, column, heading, icon, masonry, notice, row
from ui.view.pieces import king
from ui.view.scaffolds import MARGIN, page


class Setup(NextGamePage):
    passing = True
    large: bool = False
    dynasty: bool = False
    """Whether one is to begin with this game."""
    switches: Switches = field(default_factory=Switches)
    level: Level | None = None
    """The coach's, if it is to play along."""

    def show(self, view: View) -> Group:
        settings, change = view.session.settings, partial(set_next_rules, view.session)
        dynasty, set_aside = view.session.history.dynasty, view.session.tracker.set_aside
        seat = coachs_seat(settings.rules, settings.players)
        coach = Player.unnamed(seat, self.level) if seat and self.level else None
        chosen, count = settings.rules, len(settings.players) + bool(coach)
        rules = sized_for_draft(count, chosen, large=self.large)
        names = [each.name for each in builders_of(as_seated(settings, rules, coach))]
        running = dynasty if dynasty and not dynasty.finished else None
        goes_on = running and running.is_between(names)
        which = card(
            heading(msg("Which game?")),
            *expansion_toggles(chosen, change, self.switches, remembering_on_page(view)),
            *bonus_controls(view, chosen, change),
            can_choose_large(count, chosen) and _large_toggle(view, self, count, chosen),
            not goes_on and not coach and _dynasty_toggle(view, self, running),
            gap=4,
        )
        players = column(
            line_up(view),
            _coach_card(view, seat, self.level) if seat else None,
            notice("flag", dynasty_progress(running), colour=theme.GOOD)
            if running and goes_on
            else None,
            which,
            gap=MARGIN,
        )
        begins_dynasty = self.dynasty and not goes_on and not coach
        guide = card(*_guide(count, rules), *edition_choice(chosen, change))
        ready = can_play(count, rules)
        first_order = FirstOrder(rules, settings.players, begins_dynasty, coach)
        drawn = view.opening(first_order) if ready else None
        shuffled = (
            view.action(start_draft, (), rules, Random(), dynasty=begins_dynasty, coach=coach)
            if ready
            else None
        )
        return page(
            view,
            msg("Follow the turns"),
            masonry(view.card_columns, [players, guide]),
            bool(set_aside) and heading(msg("Games that were set aside")),
            *(_set_aside(view, stored) for stored in set_aside),
            footer=[
                button("we-drew", msg("We drew the kings"), drawn),
                button("draw-for-us", msg("Draw for us"), shuffled, "dice", Style.PRIMARY),
            ],
            widest=900,
        )


def set_up_again(session: Session, game: SavedGame) -> Rematch:
    """Show the set-up, with a game's players and rules."""
    settings = session.settings
    rematch, coach = rematch_of(game, settings.names), _coach_in(session, game)
    people = tuple(each for each in rematch.players if not coach or each.colour is not coach.colour)
    set_up(session, settings.ready_for(replace(rematch, players=people)))
    session.navigator.go_home()
    level = coach.level if coach else None
    session.navigator.open(Setup(large=rematch.rules.size == LARGE, level=level))
    return rematch


def _coach_in(session: Session, game: SavedGame) -> Player | None:
    draft = session.history.extras(game.id).draft
    return draft.players[draft.coaches[0]] if draft and draft.coaches else None


def play_again(session: Session, game: SavedGame) -> None:
    """Get ready for a game with the same players and rules. Track it if the last was tracked."""
    rematch = set_up_again(session, game)
    if not session.history.extras(game.id).draft:
        session.navigator.go_home()
        players = all_of(player.name for player in rematch.players)
        words = msg("Have fun, {players}! Score the table when you are done.", players=players)
        session.navigator.toast(words)
        return
    if not can_play(count := len(rematch.players), rematch.rules):
        return
    rules = sized_for_draft(count, rematch.drawn_rules(Random()), large=game.rules.size == LARGE)
    rules = replace(rules, edition=session.settings.rules.edition)
    start_draft(session, (), rules, Random(), coach=_coach_in(session, game))


def _coach_card(view: View, colour: Colour, level: Level | None) -> Group:
    flip = partial(view.navigator.choose, level=None if level else Level.CASUAL)
    text = msg("You move its king, and its kingdom grows on the screen.")
    joins = toggle("coach", msg("The coach plays too"), text, flip, king(colour), on=bool(level))
    return card(joins, level_choice(view, level) if level else None, gap=4)


def _large_toggle(view: View, here: Setup, players: int, rules: Rules) -> Button:
    if players in rules.box.teams_for:
        title = msg("Teams of two")
        text = msg("The first two in the list share a 7×7 kingdom, then the next two.")
    else:
        title = msg("Mighty Duel") if players == 2 else msg("7×7 kingdoms")
        text = msg("Twice the dominoes, for kingdoms of 7×7.")
    flip = partial(view.navigator.choose, large=not here.large)
    return toggle("large", title, text, flip, on=here.large)


def _dynasty_toggle(view: View, here: Setup, running: Dynasty | None) -> Button:
    ends = (
        msg("This ends the dynasty of {names}.", names=all_of(running.names)) if running else None
    )
    text = paragraph(msg("Three games, and the highest sum wins."), ends)
    flip = partial(view.navigator.choose, dynasty=not here.dynasty)
    return toggle("dynasty", msg("Dynasty"), text, flip, on=here.dynasty)


def _guide(players: int, rules: Rules) -> Iterator[Part]:
    if can_play(players, rules):
        yield heading(msg("Set up for {count} players", count=players))
        steps = list(setup_steps(schedule_for(players, rules), rules))
    else:
        yield heading(msg("Set up"))
        steps = [msg("It takes {count} to play.", count=rules.box.fewest_players)]
    yield from (row(icon("check", 16, theme.GOOD), Text(step), gap=10) for step in steps)


def _set_aside(view: View, stored: StoredDraft) -> Button:
    position = stored.draft.position
    return menu_item(
        f"resume:{stored.id}",
        all_of(stored.draft.names),
        stage_of(position),
        view.action(_resume, stored),
        icon("clock", 28),
    )


def _resume(session: Session, stored: StoredDraft) -> None:
    session.tracker.resume(stored)
    session.navigator.return_to(session.landmarks.tracker)
