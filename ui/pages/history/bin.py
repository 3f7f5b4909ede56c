"""The bin, where deleted games wait."""

from companion.history.bin import empty_bin
from companion.history.game import SavedGame
from companion.messages import msg, paragraph, plural
from ui.pages.history.game_item import DAMAGED_ITEM, game_item
from ui.session import Ask, HistoryPage, Option, Session, View
from ui.session.saved.tracker import overtaken
from ui.view.controls import Style, button
from ui.view.nodes import Group, ListItem, LongList
from ui.view.parts import column, hint
from ui.view.scaffolds import bar


class Bin(HistoryPage):
    def show(self, view: View) -> Group:
        session, ids = view.session, view.session.history.in_the_bin

        def item(at: int) -> ListItem:
            game = _as_it_was(session, ids[at])
            return game_item(game, begins_a_day=True) if game else DAMAGED_ITEM

        listed = LongList(
            id="bin",
            action=lambda at: _offer_to_restore(session, ids[at]),
            count=len(ids),
            item=item,
            margin=view.margin(),
            topic="bin",
        )
        empty = button(
            "empty", msg("Empty the bin"), view.action(_ask_to_empty), "trash", Style.DESTRUCTIVE
        )
        return column(
            bar(view, msg("Bin")),
            column(
                hint(msg("Tap a game to bring it back.")), pad=(view.margin(), 8, view.margin(), 0)
            ),
            listed,
            column(empty, pad=(view.margin(), 8)),
            gap=0,
        )

    def is_stale(self, session: Session) -> bool:
        return not session.history.in_the_bin or not session.owns_history


def ask_to_delete(session: Session, game_id: int, title: str, text: str) -> None:
    def delete() -> None:
        session.check_owns_history()
        with session.autosave.writing() as store:
            store.games.delete(game_id)

    option = Option("delete-it", msg("Delete it"), delete, "trash", destructive=True)
    session.navigator.open(Ask(title, text, (option,) if session.owns_history else ()))


def _as_it_was(session: Session, game_id: int) -> SavedGame | None:
    return next((each.game for each in session.history.past(game_id) if each.game), None)


def _offer_to_restore(session: Session, game_id: int) -> None:
    def restore() -> None:
        session.check_owns_history()
        with session.autosave.writing() as store:
            store.games.restore(game_id)
        session.navigator.toast(msg("The game is back in the history."))

    game = _as_it_was(session, game_id)
    option = Option("restore", msg("Bring it back"), restore, "undo")
    session.navigator.open(
        Ask(msg("Bring this game back?"), game.summary if game else "", (option,))
    )


def _ask_to_empty(session: Session) -> None:
    ids = session.history.in_the_bin

    def empty() -> None:
        session.check_owns_history()
        if session.history.in_the_bin != ids:
            raise overtaken()
        empty_bin(session.autosave.store)

    text = paragraph(
        plural(
            "Its game is then gone for good, also on any device that imports your next backup.",
            "Its {count} games are then gone for good, also on any device that imports your next"
            " backup.",
            len(ids),
        ),
        msg("Neither this nor any earlier change can then be undone."),
    )
    option = Option("empty-for-good", msg("Empty the bin"), empty, "trash", destructive=True)
    session.navigator.open(Ask(msg("Empty the bin?"), text, (option,)))
