"""Setting up a game, and the order of the first picks."""

from collections.abc import Iterator
from functools import partial

from companion import Colour
from companion.draft.schedule import schedule_for
from companion.messages import listed
from ui.app.widgets.boxes import Box, Part, card, grid, masonry, row
from ui.app.widgets.buttons import Style, Tappable, button, entry, icon_button, toggle
from ui.app.widgets.paint import icon
from ui.app.widgets.pieces import king
from ui.app.widgets.text import Text, heading
from ui.screens.settings.preferences import edition_choice, variant_toggles
from ui.shared import theme
from ui.shared.wording import setup_steps
from ui.state import pages
from ui.state.actions import draft as drafting
from ui.state.actions import photos as errands
from ui.view.scaffolds import View, page


def setup(view: View, here: pages.Setup) -> Box:
    session, settings = view.session, view.session.autosave.settings
    rules, count = drafting.rules_for(settings, large=here.large), len(settings.players)
    change = partial(drafting.remember_rules, session)
    large = toggle(
        "Mighty Duel" if count == 2 else "7×7 kingdoms",
        "Twice the dominoes, for kingdoms of 7×7.",
        here.large,
        partial(view.navigator.choose, large=not here.large),
    )
    own = settings.rules
    players = card(
        heading("Who is playing?"),
        *(player_line(view, colour) for colour in own.colours),
        drafting.can_be_large(settings) and large,
        *variant_toggles(view, own, change),
        gap=4,
    )
    ready = count >= 2
    steps = setup_steps(schedule_for(count, rules), rules) if ready else ["It takes two to play."]
    guide = card(
        heading(f"Set up for {count} players" if ready else "Set up"),
        *(row(icon("check", 16, theme.GOOD), Text(step), gap=10) for step in steps),
        *edition_choice(own, change),
    )
    drawn = partial(view.navigator.push, pages.FirstOrder(rules))
    shuffled = partial(drafting.start_at_random, session, rules)
    return page(
        view,
        "Track a draft",
        masonry(2 if view.width > 700 else 1, [players, guide]),
        *_set_aside(view),
        footer=[
            button("We drew the kings", drawn if ready else None),
            button("Draw for us", shuffled if ready else None, "dice", Style.PRIMARY),
        ],
        widest=900,
    )


def player_line(view: View, colour: Colour) -> Box:
    session, settings = view.session, view.session.autosave.settings
    flip = partial(drafting.toggle_player, session, colour)
    line = toggle(settings.player(colour).name, "", colour in settings.playing, flip, king(colour))
    rename = icon_button(
        "pencil", f"Name {colour}", partial(errands.rename_colour, session, colour), ink=theme.MUTED
    )
    return row(line.named(f"{colour} plays"), rename, gap=0)


def _set_aside(view: View) -> Iterator[Part]:
    if earlier := view.session.tracker.set_aside:
        yield heading("Unfinished drafts")
    for stored in earlier:
        position = stored.draft.position
        where = f"Round {position.round} of {position.schedule.rounds}"
        resume = partial(drafting.resume, view.session, stored)
        yield entry(listed(stored.draft.names), where, resume, icon("clock", 28))


def first_order(view: View, here: pages.FirstOrder) -> Box:
    session, settings = view.session, view.session.autosave.settings
    schedule = schedule_for(len(settings.players), here.rules)

    def offer(colour: Colour) -> Tappable:
        left = here.drawn.count(colour) < schedule.kings_each
        draw = partial(drafting.draw_king, session, here, colour)
        return king_button(colour, settings.player(colour).name, draw if left else None)

    one_two_one = schedule.kings_each == 2 and len(here.drawn) == 1
    return page(
        view,
        "The first order",
        heading("Tap the kings in the order they were drawn"),
        order_so_far(list(here.drawn), schedule.kings),
        grid(2, map(offer, settings.players)),
        one_two_one
        and button(
            "Use the usual order: A, B, B, A",
            partial(drafting.start, session, here.drawn, here.rules),
            style=Style.PRIMARY,
        ),
        footer=[
            button("Start over", partial(view.navigator.choose, drawn=()) if here.drawn else None)
        ],
    )


def king_button(colour: Colour, name: str, action: pages.Action | None) -> Tappable:
    ink = theme.text_colour_on(colour)
    parts = icon("king", 36, ink), Text(name, size=19, bold=True, colour=ink, one_line=True)
    return Tappable(name, action, *parts, pad=10, least=64).filled(
        theme.PLAYER_COLOURS[colour], radius=16, lip=3
    )


def order_so_far(colours: list[Colour], count: int) -> Box:
    def place(at: int) -> Box:
        if at < len(colours):
            return king(colours[at], 44)
        number = Text(str(at + 1), size=18, bold=True, colour=theme.MUTED, centred=True)
        return Box(number).high(44).wide(44).filled(theme.TABLE, radius=22)

    return row(*map(place, range(count)), gap=8).wide(52 * count - 8)
