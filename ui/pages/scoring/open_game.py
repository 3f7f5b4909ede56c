"""The life of the game on the table: begun, filled with kingdoms, and put away."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from companion import Game
from companion.draft.log import Draft
from companion.entry import names_of
from companion.game.looks import final_looks
from companion.history.game import SavedGame
from companion.messages import all_of, msg
from ui.pages.photos.reading import WayIn
from ui.session import Ask, GameEditor, GamePage, Option, SeatPage, Session
from ui.session.photo_data import Snapshot
from ui.session.saved.tracker import overtaken


def begin_game(
    session: Session, then: WayIn, draft: Draft | None = None, *, may_add: bool = True
) -> None:
    """Start scoring. A game that is still open is neither added to nor dropped unasked."""
    editor, autosave = session.open_game, session.autosave

    def afresh() -> None:
        editor.reset(Game.drafted(draft) if draft else autosave.settings.new_game())
        then(session, editor)

    def add_to_it() -> None:
        editor.change(replace(editor.game, draft=draft or editor.game.draft))
        then(session, editor)

    def throw_away() -> None:
        # The players' own set-up still holds for another try.
        settings = autosave.settings.after(editor.game)
        is_set_up = bool(editor.game.players) and settings.are_those_of(editor.game)
        autosave.keep_settings(replace(settings, set_up=settings.set_up or is_set_up))
        afresh()

    if not (game := editor.game).entries:
        afresh()
        return
    save = partial(_save_once_checked, session, lambda _: afresh())
    options = [
        Option("save-first", msg("Save it and start a new game"), save, "save")
        if game.result.final
        else Option("show-it", msg("Back to the scores"), partial(_show, session), "crown"),
        Option(
            "throw-away",
            msg("Throw it away and start afresh"),
            throw_away,
            "trash",
            destructive=True,
        ),
    ]
    if may_add and (draft is None or (game.draft and game.draft.is_same_game(draft))):
        options.insert(1, Option("add-to-game", msg("Add to that game"), add_to_it, "plus"))
    is_hidden = session.hides_points(editor) or not game.result.final
    about = all_of(names_of(game.entries.values())) if is_hidden else game.result.announcement
    session.navigator.open(Ask(msg("A game is still open"), about, tuple(options), about=game))


def score_draft(session: Session, draft: Draft) -> None:
    """Score the kingdoms that a draft has seen finished."""

    def lay_out(session: Session, editor: GameEditor) -> None:
        editor.change(editor.game.with_photo(final_looks(draft)))
        _show(session)

    if session.open_game.game.draft == draft and session.open_game.game.entries:
        _show(session)
    else:
        begin_game(session, lay_out, draft)


def take_over_game(session: Session, game: Game, snapshots: Mapping[str, Snapshot]) -> None:
    """Go on with a game that was open on another device, or before saving failed."""

    def lay_out(session: Session, editor: GameEditor) -> None:
        editor.snapshots.update(snapshots)
        editor.change(game)
        session.navigator.go_home()
        _show(session)

    begin_game(session, lay_out, may_add=False)


def save_game(session: Session) -> None:
    """Save the game into the history, and show it there. If that fails, it stays open."""

    def show(saved: SavedGame) -> None:
        session.navigator.go_home()
        session.navigator.open(session.landmarks.saved_game(saved.id, True))

    _save_once_checked(session, show)


def _save_once_checked(session: Session, then: Callable[[SavedGame], object]) -> None:
    """Save at once, or after pointing out the questions that are still open."""
    game = session.open_game.game
    if not game.entries:
        raise overtaken()
    if not (questions := game.result.questions):
        then(_save(session))
        return

    def save_as_it_is() -> None:
        then(_save(session))

    options = [Option("mend", msg("Answer it"), partial(_show, session), "pencil")]
    if game.result.final:
        options.append(Option("save-anyway", msg("Save it as it is"), save_as_it_is, "check"))
    session.navigator.open(
        Ask(msg("Before you save"), questions[0].message, tuple(options), about=game)
    )


def _show(session: Session) -> None:
    """Show the scores from the top, where the winner or the question is."""
    session.return_to_overview(session.open_game)
    session.navigator.visits += 1


def _save(session: Session) -> SavedGame:
    game = session.open_game.game
    with session.autosave.writing() as store:  # As one, or a kill could save the game twice.
        saved, is_new = store.save(game, session.open_game.photo)
        settings = session.settings.after(game, saved)
        session.autosave.save_to(store, settings, settings.new_game())
    session.autosave.settings = settings
    for other in (each for each in session.shared.members if each is not session):
        _show_on_another_phone(other, saved)
    session.open_game.reset(settings.new_game())
    session.tracker.refresh()
    if not is_new:
        session.navigator.toast(msg("This game was saved already."))
    return saved


def _show_on_another_phone(other: Session, saved: SavedGame) -> None:
    """Take whoever was at the open game to its result, unless they are entering a new kingdom."""
    game, page = other.open_game.game, other.navigator.page
    if not isinstance(page, GamePage) or page.editor is not other.open_game:
        return
    if not isinstance(page, SeatPage) or game.seat(page.seat_id).faces:
        other.navigator.go_home()
        other.navigator.open(other.landmarks.saved_game(saved.id, False))
        other.navigator.toast(msg("Another player has saved this game."))
