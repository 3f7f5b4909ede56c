"""The tracker: whose turn it is, large enough to read across the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion import judge
from companion.draft.log import Draft
from companion.draft.reminders import reminders, task
from companion.messages import all_of, joined, msg
from companion.watching.follow import check_watchable, is_watchable
from companion.watching.memory import final_entries, running_scores
from ui.screens.context import View, storage_warning
from ui.screens.draft.lines import both_lines, rows_needed
from ui.screens.draft.watching import doubt_notice, live_picture, rulings, trouble_notice
from ui.shared import theme
from ui.shared.wording import describe_challenge, round_of
from ui.state import pages, sheets
from ui.state.actions.draft import DraftActions
from ui.state.actions.following import Following, editor_for
from ui.state.actions.numbering import NumberingActions, moves_on_first
from ui.state.actions.open_game import OpenGame
from ui.state.actions.photos import PhotoActions
from ui.state.actions.placing import PlacingActions
from ui.state.photos.hands_free import HandsFree
from ui.view.boxes import Part, column, row
from ui.view.controls import Style, button, switch_tool, toggle, tool
from ui.view.nodes import TOUCH, Box, Text
from ui.view.pieces import domino_picture, king
from ui.view.scaffolds import bar_button, sheet, staged, undo_button
from ui.view.text import hint, icon


@dataclass(frozen=True)
class Controls:
    """All that can be done from the tracker."""

    drafting: DraftActions
    numbering: NumberingActions
    following: Following
    hands_free: HandsFree | None
    placing: PlacingActions
    game: OpenGame
    photos: PhotoActions


def tracking(view: View, draft: Draft, controls: Controls) -> Box:
    position, following, hands_free = draft.position, controls.following, controls.hands_free
    watching = hands_free if hands_free and hands_free.is_on else None
    title = round_of(position.round, position.schedule.rounds)
    more = partial(view.navigator.open_sheet, sheets.TrackerMenu())
    return staged(
        view,
        msg("Last dominoes") if position.finished else title,
        both_lines(view, draft, controls.drafting.pick),
        storage_warning(view),
        trouble_notice(watching) if watching else None,
        doubt_notice(view, following),
        *rulings(draft, following),
        *_ending(draft, controls),
        *(Text(each, size=14 if view.compact else 20, centred=True) for each in reminders(draft)),
        column(hint(following.news, centred=True)).announced() if following.news else None,
        _scores(view, draft),
        live_picture(view, watching) if watching else None,
        *_game_notes(draft),
        header=_turn(view, draft),
        footer=list(_tools(view, draft, controls)),
        actions=[
            undo_button(controls.drafting.undo if draft.events else None),
            bar_button("more", msg("More"), more, "more"),
        ],
        least=rows_needed(draft) * (52 if view.compact else 76) + 36,
    )


def menu(view: View, draft: Draft, controls: Controls) -> Box:
    push, position, following = view.navigator.push, draft.position, controls.following
    has_dominoes = position.knows_faces and any(slot.domino for slot in position.slots)
    catch_up = partial(push, pages.CatchingUp(draft.players, len(position.past) + 1))
    score = partial(controls.game.begin, controls.photos.take_photo, draft)
    tools = row(
        has_dominoes and tool("taken", msg("Taken"), partial(push, pages.Dominoes()), "grid"),
        tool("catch-up", msg("Catch up"), catch_up, "skip"),
        tool("score-now", msg("Score now"), score, "crown"),
        gap=6,
        align="fill",
    )
    slips = msg("Point out the slips that the camera sees.")
    turns = msg("Hands free, sound at each change of turn.")
    settings, can_watch = following.settings, is_watchable(draft.rules)
    return sheet(
        view,
        msg("This draft"),
        tools,
        can_watch
        and toggle("rulings", msg("Rulings"), slips, following.toggle_rulings, on=settings.rulings),
        can_watch
        and bool(controls.hands_free)
        and toggle("chime", msg("Chime"), turns, following.toggle_chime, on=settings.chime),
        *(hint(describe_challenge(challenge)) for challenge in draft.rules.challenges),
        button(
            "end", msg("End this draft"), controls.drafting.ask_to_end, "trash", Style.DESTRUCTIVE
        ),
    )


def _turn(view: View, draft: Draft) -> Box:
    position, scale = draft.position, 1 if view.compact else 1.2 if view.landscape else 1.4
    name: str = msg("Everyone")
    fill, ink = theme.PLUM, theme.CREAM
    if position.next is not None:
        player = draft.players[position.next]
        name = player.name
        fill, ink = theme.PLAYER_COLOURS[player.colour], theme.text_colour_on(player.colour)
    doing = msg("Well played!") if final_entries(draft) else task(draft)
    size = (34 if len(name) < 9 else 24) * scale
    words = column(
        Text(name, size=size, bold=True, colour=ink, one_line=True),
        Text(doing, size=17 * scale, bold=True, colour=ink),
        gap=0,
    )
    figure = not view.landscape and icon("king", 48 * scale, ink)
    in_hand = None
    if (domino := position.in_hand) and domino.certain and not view.low:
        in_hand = domino_picture(domino.first, domino.second).high(36 * scale).wide(72 * scale)
    banner = row(figure, words, in_hand, gap=6, pad=(12, 4, 12, 10))
    return banner.filled(fill, radius=18, lip=4).announced()


def _ending(draft: Draft, controls: Controls) -> Iterator[Part]:
    if entries := final_entries(draft):
        if not draft.rules.tokens:  # No view shows where they stand.
            yield Text(judge(entries, draft.rules).announcement, size=17, bold=True, centred=True)
        show = partial(controls.game.begin_from, draft, entries)
        yield button("result", msg("See the scores"), show, "crown", Style.PRIMARY, large=True)
    elif draft.position.finished:
        score = partial(controls.game.begin, controls.photos.take_photo, draft)
        yield button("score", msg("Score the table"), score, "camera", Style.PRIMARY, large=True)


def _scores(view: View, draft: Draft) -> Part:
    scores, side = running_scores(draft), 24 if view.compact else 36

    def score(player: int, points: int | None) -> Box:
        shown = Text("?" if points is None else str(points), size=side * 0.7, bold=True, snug=True)
        name = Text(draft.names[player], size=side / 2, centred=True, one_line=True)
        return column(row(king(draft.players[player].colour, side), shown, gap=4), name, gap=0)

    return any(draft.stages) and row(*map(score, range(len(scores)), scores), gap=4)


def _game_notes(draft: Draft) -> Iterator[Part]:
    if not draft.position.past:
        order = joined(", ", (draft.names[player] for player in draft.first_order))
        yield Text(msg("The first order: {players}.", players=order), bold=True, centred=True)
    if challenges := [challenge.caption for challenge in draft.rules.challenges]:
        yield hint(msg("Challenges: {challenges}.", challenges=all_of(challenges)), centred=True)


def _tools(view: View, draft: Draft, controls: Controls) -> Iterator[Part]:
    position, hands_free = draft.position, controls.hands_free

    short = TOUCH if view.compact or view.landscape else 2 * TOUCH  # So that five tools fit.

    def photograph() -> None:
        check_watchable(draft.rules)
        controls.photos.take_photo(editor_for(draft))

    if not position.finished:
        yield tool("photo", msg("Photo"), photograph, "camera").wide(short)
    if hands_free and is_watchable(draft.rules):
        flip = hands_free.stop if hands_free.is_on else hands_free.start
        yield switch_tool("hands-free", msg("Hands free"), flip, "eye", on=hands_free.is_on)
    if not position.finished and any(domino.certain for domino in position.deck):
        label = msg("Next line") if moves_on_first(draft) else msg("Dominoes")
        yield tool("numbers", label, controls.numbering.begin, "hash")
    ask = partial(controls.placing.ask, in_turn=True)
    yield tool("placing", msg("Does it fit?"), ask, "domino")
    yield tool("hint", msg("Hint"), controls.placing.hint_from_tracker, "bulb").wide(short)
