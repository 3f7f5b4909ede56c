"""One saved game: what it meant for the records, all that is known of it, and the next one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import cast

from companion import Result, Standing
from companion.boxes.records import Box
from companion.draft.log import Draft
from companion.history.files.bgstats import link
from companion.history.game import SavedGame, parse_note
from companion.history.tables.extras import Extras
from companion.messages import day, joined, msg, n_points
from companion.scoring.bound import share_of_bound
from ui.pages.coach.analysis.page import replay, review_button
from ui.pages.common.backups import backup_reminder
from ui.pages.common.saving import save_picture
from ui.pages.common.storage_warning import storage_warning
from ui.pages.common.typing import Typed, Typing
from ui.pages.draft.setup import play_again, set_up_again
from ui.pages.history.bin import ask_to_delete
from ui.pages.history.dating import Dating
from ui.pages.history.dynasty import about_dynasty, play_label
from ui.pages.history.sending import SendToBgStats, offer_to_send
from ui.pages.history.totals import EditTotals
from ui.pages.history.versions import about_changes
from ui.pages.kingdom.boards import kingdom_tiles
from ui.pages.scoring.scores import Scores
from ui.pages.scoring.standings import banner, dynasty_table, points_table, winner
from ui.pages.scoring.whose import name_each
from ui.session import HistoryPage, Page, Session, View
from ui.session.saved.history import SavedGameEditor
from ui.shared import theme
from ui.shared.coach_wording import short_share
from ui.shared.wording import describe_game, totals_verdict
from ui.view.controls import Style, button, tool
from ui.view.nodes import Group, Picture, Text
from ui.view.parts import Part, card, column, grid, hint, masonry, notice
from ui.view.scaffolds import MARGIN, bar_button, page


class SavedGamePage(HistoryPage):
    game_id: int
    just_saved: bool = False

    def is_same_place(self, other: Page) -> bool:
        return isinstance(other, SavedGamePage) and other.game_id == self.game_id

    def show(self, view: View) -> Group:
        game = cast(SavedGame, view.session.history.game(self.game_id))
        cache, result = view.session.history, game.result if game.entries else None
        dynasty = cache.dynasty_counting(game)
        extras = cache.extras(game.id)
        outcome = column(
            winner(result) if result else banner(*totals_verdict(game), game.finishes),
            *(
                notice("star", best.announcement, colour=theme.GOOD)
                for best in cache.new_bests(game)
            ),
            about_changes(view, game.id),
            dynasty_table(dynasty) if dynasty else None,
            self.just_saved and backup_reminder(view),
            self.just_saved and _about_stand_ins(view, game),
            points_table(result) if result else None,
            review_button(view, result, extras.draft, game.played_at) if result else None,
            about_dynasty(view, game, just_saved=self.just_saved),
            gap=MARGIN,
        )
        may_change = view.session.owns_history or self.just_saved
        details = column(
            _details(view, game, extras.draft, may_change=may_change),
            _kingdoms(view, result, extras) if result else None,
            gap=MARGIN,
        )
        picture = view.action(save_picture, result) if result else None
        delete, play = (
            view.action(
                ask_to_delete,
                game.id,
                msg("Delete this game?"),
                msg("It waits in the bin, from where you can bring it back."),
            ),
            view.action(play_again, game),
        )
        warning = storage_warning(view)
        return page(
            view,
            msg("Game saved") if self.just_saved and not warning else day(game.played_at),
            warning,
            masonry(view.card_columns, [outcome, details]),
            footer=[
                button("set-up", msg("Change set-up"), view.action(set_up_again, game)),
                button("play-again", play_label(dynasty), play, "dice", Style.PRIMARY),
            ],
            actions=[
                picture is not None
                and bar_button("picture", msg("Save as a picture"), picture, "picture"),
                view.session.owns_history
                and bar_button("delete", msg("Delete this game"), delete, "trash"),
            ],
            widest=960,
        )

    def game_box(self, session: Session) -> Box:
        return cast(SavedGame, session.history.game(self.game_id)).rules.box

    def is_stale(self, session: Session) -> bool:
        return session.history.game(self.game_id) is None


def _about_stand_ins(view: View, game: SavedGame) -> Part:
    words = hint(msg("With the players' names, the app keeps everyone's best scores."))
    add = button("add-names", msg("Add the names"), view.action(_add_names, game), "pencil")
    return not all(finish.is_named for finish in game.finishes) and column(words, add, gap=4)


def _details(view: View, game: SavedGame, draft: Draft | None, *, may_change: bool) -> Group:
    def tools() -> Iterator[Part]:
        if may_change:
            yield tool("correct", msg("Correct"), view.action(_correct, game), "pencil")
            yield tool("date", msg("Date"), view.action(_ask_date, game), "clock")
            yield tool("note", msg("Note"), view.action(_ask_note, game), "book")
        if draft:
            yield tool("draft", msg("Replay"), view.action(replay, game, draft), "king")
        if view.session.owns_history:
            yield tool("send", msg("Send"), view.action(offer_to_send, game.id), "people")
        yield tool(
            "bgstats",
            msg("BG Stats"),
            lambda: view.navigator.open(SendToBgStats(link(game))),
            "send",
        )

    return card(
        Text(day(game.played_at), size=16, bold=True, level=2),
        hint(describe_game(game)),
        bool(game.note) and Text(game.note),
        grid(3, tools(), gap=4),
    )


def _kingdoms(view: View, result: Result, extras: Extras) -> Group:
    def kingdom(standing: Standing) -> Group:
        caption = joined(" · ", [n_points(standing.score.total), standing.name])
        share = share_of_bound(standing.kingdom)
        return column(
            kingdom_tiles(standing.kingdom, standing.colour).high(150 if view.compact else 200),
            Text(caption, size=13, centred=True, one_line=True),
            share is not None and hint(short_share(share), centred=True),
            gap=2,
        )

    ranked = result.ranking
    photo = Picture(extras.photo).high(min(260, view.height * 0.6)) if extras.photo else None
    return card(photo, grid(min(2, len(ranked)), map(kingdom, ranked)))


def _change(session: Session, game_id: int, change: Callable[[SavedGame], SavedGame]) -> None:
    with session.autosave.writing() as store:
        store.games.change(game_id, change)


def _correct(session: Session, game: SavedGame) -> None:
    if game.entries:
        session.navigator.open(Scores(SavedGameEditor(session.autosave, game.id)))
    else:
        session.navigator.open(EditTotals.of(game))


def _add_names(session: Session, game: SavedGame) -> None:
    if not game.entries:
        _correct(session, game)
        return
    editor = SavedGameEditor(session.autosave, game.id)
    name_each(session, editor, *(seat for seat, e in editor.game.entries.items() if not e.name))


def _ask_date(session: Session, game: SavedGame) -> None:
    session.navigator.open(
        Dating(
            game.played_at.date(), lambda day: _change(session, game.id, lambda now: now.on(day))
        )
    )


def _ask_note(session: Session, game: SavedGame) -> None:
    def accept(text: str) -> None:
        if (note := parse_note(text)) != game.note:
            _change(session, game.id, partial(replace, note=note))

    title = msg("A note on this game")
    typing = Typing(title, game.note, accept, Typed.NOTE, edited=True)
    session.navigator.open(typing)
