"""What the buttons of the history do."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.history.dynasty import Dynasty
from companion.rules import LARGE
from companion.storage import Store
from ui.shared import export
from ui.state import pages
from ui.state.actions.export import save_file
from ui.state.saved.history import SavedGameEditor
from ui.state.session import Session
from ui.state.table.table import Table


def offer_export(session: Session) -> None:
    def export_as(suffix: str) -> None:
        def write(file: Path) -> None:
            games = Store(session.autosave.store.database.path.parent).games.all()
            # Excel takes a file without a byte order mark for another encoding.
            text = f"\ufeff{export.as_csv(games)}" if suffix == ".csv" else export.as_json(games)
            file.write_bytes(text.encode())

        save_file(session, "Downloads", "kingdomino-history", suffix, write)

    options = (
        pages.Option("CSV, for a spreadsheet", partial(export_as, ".csv"), "grid"),
        pages.Option("JSON, with every detail", partial(export_as, ".json"), "save"),
    )
    session.navigator.open_sheet(pages.Ask("Export the history", options=options))


def reopen(session: Session, game_id: int) -> None:
    session.navigator.push(pages.Results(session.saved_games.open(game_id)))


def delete_game(session: Session, editor: SavedGameEditor) -> None:
    def delete() -> None:
        session.saved_games.delete(editor.game.id)
        session.navigator.back()

    option = pages.Option("Delete for good", delete, "trash", destructive=True)
    session.navigator.open_sheet(
        pages.Ask("Delete this game?", "This cannot be undone.", (option,))
    )


def rematch(session: Session, table: Table) -> None:
    """The same players and rules, ready to be set up."""
    spare = (
        colour for colour in table.rules.colours if all(s.colour is not colour for s in table.seats)
    )
    players = {
        colour: table.given_name(seat)
        for seat in table.seats
        if (colour := seat.colour or next(spare, None))
    }
    others = {c: name for c, name in session.autosave.settings.names.items() if c not in players}
    session.autosave.remember(
        names=others | {colour: name for colour, name in players.items() if name},
        playing=(
            *players,
            *(c for c in session.autosave.settings.playing if c not in table.rules.colours),
        ),
        rules=replace(table.rules, size=None, challenges=()),
    )
    session.navigator.return_to(pages.Home())
    session.navigator.push(pages.Setup(large=table.side == LARGE))


def start_dynasty(session: Session) -> None:
    settings = session.autosave.settings
    session.saved_games.start_dynasty(
        Dynasty.of([settings.player(c).name for c in settings.players])
    )
    session.navigator.back()
