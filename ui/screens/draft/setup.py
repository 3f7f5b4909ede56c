"""Setting up a game, and the order of the first picks."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion import Colour, Rules
from companion.draft.schedule import can_choose_large, can_play, schedule_for, sized_for_draft
from companion.draft.setup import setup_steps
from companion.draft.teams import builders_of, teamed
from companion.history.dynasty import Dynasty
from companion.messages import all_of, msg, paragraph
from companion.players import Player
from companion.storage.drafts import StoredDraft
from ui.screens.context import View
from ui.screens.settings.expansions import expansion_toggles
from ui.screens.settings.line_up import line_up
from ui.screens.settings.preferences import bonus_controls, edition_choice
from ui.shared import theme
from ui.shared.wording import dynasty_progress, round_of
from ui.state import pages
from ui.state.actions.draft import DraftActions
from ui.state.actions.settings import SettingsActions
from ui.state.saved.settings import Settings
from ui.view.boxes import Part, card, column, grid, masonry, notice, row
from ui.view.controls import Style, button, menu_item, toggle
from ui.view.nodes import Box, Button, Text
from ui.view.pieces import king_button, kings_in_order
from ui.view.scaffolds import MARGIN, page
from ui.view.text import heading, icon


def setup(
    view: View,
    here: pages.Setup,
    settings: SettingsActions,
    drafting: DraftActions,
    set_aside: Sequence[StoredDraft],
    dynasty: Dynasty | None,
) -> Box:
    chosen, count = settings.current.rules, len(settings.current.players)
    rules = sized_for_draft(count, chosen, large=here.large)
    names = [each.name for each in builders_of(_as_seated(settings.current, rules))]
    unfold = partial(view.navigator.choose, unfolded=True)
    running = dynasty if dynasty and not dynasty.finished else None
    goes_on = running and running.is_between(names)
    which = card(
        heading(msg("Which game?")),
        *expansion_toggles(chosen, settings.set_next_rules, unfold, unfolded=here.unfolded),
        *bonus_controls(view, chosen, settings.set_next_rules),
        can_choose_large(count, chosen) and _large_toggle(view, here, count, chosen),
        not goes_on and _dynasty_toggle(view, here, running),
        gap=4,
    )
    players = column(
        line_up(settings),
        notice("flag", dynasty_progress(running), colour=theme.GOOD)
        if running and goes_on
        else None,
        which,
        gap=MARGIN,
    )
    begins_dynasty = here.dynasty and not goes_on
    guide = card(*_guide(count, rules), *edition_choice(chosen, settings.set_next_rules))
    ready = can_play(count, rules)
    first_order = pages.FirstOrder(rules, settings.current.players, begins_dynasty)
    drawn = partial(view.navigator.push, first_order) if ready else None
    shuffled = partial(drafting.start_at_random, rules, dynasty=begins_dynasty) if ready else None
    return page(
        view,
        msg("Track a draft"),
        masonry(view.card_columns, [players, guide]),
        bool(set_aside) and heading(msg("Unfinished drafts")),
        *(_unfinished(stored, drafting) for stored in set_aside),
        footer=[
            button("we-drew", msg("We drew the kings"), drawn),
            button("draw-for-us", msg("Draw for us"), shuffled, "dice", Style.PRIMARY),
        ],
        widest=900,
    )


def _large_toggle(view: View, here: pages.Setup, players: int, rules: Rules) -> Button:
    if players in rules.box.teams_for:
        title = msg("Teams of two")
        text = msg("The first two in the list share a 7×7 kingdom, then the next two.")
    else:
        title = msg("Mighty Duel") if players == 2 else msg("7×7 kingdoms")
        text = msg("Twice the dominoes, for kingdoms of 7×7.")
    flip = partial(view.navigator.choose, large=not here.large)
    return toggle("large", title, text, flip, on=here.large)


def _as_seated(settings: Settings, rules: Rules) -> list[Player]:
    """The players, each in the colour that they will play: their own, or their team's."""
    players = list(map(settings.player, settings.players))
    in_teams = can_play(len(players), rules) and schedule_for(len(players), rules).in_teams
    return teamed(players, rules) if in_teams else players


def _dynasty_toggle(view: View, here: pages.Setup, running: Dynasty | None) -> Button:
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


def _unfinished(stored: StoredDraft, drafting: DraftActions) -> Button:
    position = stored.draft.position
    return menu_item(
        f"resume:{stored.id}",
        all_of(stored.draft.names),
        round_of(position.round, position.schedule.rounds),
        partial(drafting.resume, stored),
        icon("clock", 28),
    )


def first_order(
    view: View, here: pages.FirstOrder, settings: Settings, drafting: DraftActions
) -> Box:
    schedule = schedule_for(len(settings.players), here.rules)
    seated = dict(zip(settings.players, _as_seated(settings, here.rules), strict=True))

    def offer(colour: Colour) -> Button:
        has_a_king_left = here.drawn.count(colour) < schedule.kings_each
        draw = partial(drafting.draw_king, here, colour) if has_a_king_left else None
        return king_button(seated[colour].colour, seated[colour].name, draw, colour)

    start = partial(drafting.start, here.drawn, here.rules, dynasty=here.dynasty)
    usual = button(
        "usual-order", msg("Use the usual order: A, B, B, A"), start, style=Style.PRIMARY
    )
    start_over = partial(view.navigator.choose, drawn=()) if here.drawn else None
    return page(
        view,
        msg("The first order"),
        heading(msg("Tap the kings in the order they were drawn")),
        kings_in_order([seated[colour].colour for colour in here.drawn], schedule.kings),
        grid(2, map(offer, settings.players)),
        schedule.kings_each == 2 and len(here.drawn) == 1 and usual,
        footer=[button("start-over", msg("Start over"), start_over)],
    )
