"""One saved game: what it meant for the records, all that is known of it, and the next one."""

from collections.abc import Iterator
from functools import partial

from companion import Result, Standing
from companion.draft.log import Draft
from companion.history.dynasty import Dynasty
from companion.history.game import SavedGame
from companion.messages import joined, msg, n_points
from companion.scoring.bound import share_of_bound
from companion.storage.games import Extras
from ui.screens.boards import tiles_of
from ui.screens.coach.review import review_button
from ui.screens.context import View, storage_warning
from ui.screens.dynasty_table import dynasty_table
from ui.screens.history.dynasty import play_label
from ui.screens.history.transfer import backup_reminder
from ui.screens.results.standings import banner, points_table, winner
from ui.shared import theme
from ui.shared.coach_wording import short_share
from ui.shared.wording import day, describe_game, totals_verdict
from ui.state import pages
from ui.state.actions.coach import CoachActions
from ui.state.actions.draft import DraftActions
from ui.state.actions.export import ExportActions
from ui.state.actions.history import HistoryActions
from ui.state.table.board import Board
from ui.view.boxes import Part, card, column, grid, masonry, notice
from ui.view.controls import Style, button, tool
from ui.view.nodes import Box, Picture, Text
from ui.view.scaffolds import MARGIN, bar_button, page
from ui.view.text import hint


def saved_game(
    view: View,
    here: pages.Game,
    game: SavedGame,
    history: HistoryActions,
    drafting: DraftActions,
    exports: ExportActions,
    coach: CoachActions,
) -> Box:
    cache, result = history.cache, game.result if game.entries else None
    dynasty = cache.dynasty if cache.dynasty and cache.dynasty.counts(game.id) else None
    extras = cache.extras(game.id)
    outcome = column(
        winner(result) if result else banner(*totals_verdict(game), game.finishes),
        *(notice("star", best.announcement, colour=theme.GOOD) for best in cache.new_bests(game)),
        dynasty_table(dynasty) if dynasty else None,
        here.just_saved and backup_reminder(exports),
        points_table(result) if result else None,
        review_button(coach, result, extras.draft) if result else None,
        here.just_saved and not dynasty and _about_dynasty(game, cache.dynasty, history),
        gap=MARGIN,
    )
    details = column(
        _details(view, game, extras.draft, history),
        _kingdoms(view, result, extras) if result else None,
        gap=MARGIN,
    )
    save_picture = partial(exports.save_picture, result) if result else None
    delete, play = partial(history.ask_to_delete, game.id), partial(drafting.play_again, game)
    return page(
        view,
        msg("Game saved") if here.just_saved and not view.storage_problem else day(game.played_at),
        storage_warning(view),
        masonry(view.card_columns, [outcome, details]),
        footer=[
            button("set-up", msg("Change set-up"), partial(drafting.set_up_again, game)),
            button("play-again", play_label(dynasty), play, "dice", Style.PRIMARY),
        ],
        actions=[
            save_picture is not None
            and bar_button("picture", msg("Save as a picture"), save_picture, "picture"),
            bar_button("delete", msg("Delete this game"), delete, "trash"),
        ],
        widest=960,
    )


def _about_dynasty(game: SavedGame, current: Dynasty | None, history: HistoryActions) -> Part:
    if current and not current.finished:
        return hint(current.exclusion)
    if len(game.finishes) < 2 or any(finish.anonymous for finish in game.finishes):
        return None
    begin = partial(history.begin_dynasty_with, game)
    return button("begin-dynasty", msg("Make it game 1 of a dynasty"), begin, "flag")


def _details(view: View, game: SavedGame, draft: Draft | None, history: HistoryActions) -> Box:
    def tools() -> Iterator[Part]:
        yield tool("correct", msg("Correct"), partial(history.correct, game), "pencil")
        yield tool("date", msg("Date"), partial(history.ask_date, game), "clock")
        yield tool("note", msg("Note"), partial(history.ask_note, game), "book")
        if draft:
            show = partial(view.navigator.push, pages.GameDraft(game.id))
            yield tool("draft", msg("Draft"), show, "king")
        yield tool("bgstats", msg("BG Stats"), partial(history.send_to_bgstats, game), "send")

    return card(
        Text(day(game.played_at), size=16, bold=True, level=2),
        hint(describe_game(game)),
        bool(game.note) and Text(game.note),
        grid(3 if draft else 4, tools(), gap=4),
    )


def _kingdoms(view: View, result: Result, extras: Extras) -> Box:
    def kingdom(standing: Standing) -> Box:
        caption = joined(" · ", [n_points(standing.score.total), standing.name])
        share = share_of_bound(standing.kingdom)
        return column(
            tiles_of(Board.of(standing.kingdom), standing.colour).high(
                150 if view.compact else 200
            ),
            Text(caption, size=13, centred=True, one_line=True),
            share is not None and hint(short_share(share), centred=True),
            gap=2,
        )

    ranked = sorted(result.standings, key=lambda standing: standing.place)
    photo = Picture(extras.photo).high(min(260, view.height * 0.6)) if extras.photo else None
    return card(photo, grid(min(2, len(ranked)), map(kingdom, ranked)))
