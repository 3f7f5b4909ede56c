"""Warns of damage to the saved data."""

from collections.abc import Sequence

from companion.history.files.exporting import left_out
from companion.history.store import Store
from companion.messages import msg, paragraph
from ui.cli.status import RESCUE, complain


def report_damage(store: Store, unreadable: Sequence[int] = ()) -> None:
    """Warn of a damaged file, and of damaged games: those known to be so, and any others given."""
    if games := left_out(sorted({*store.games.damaged(), *unreadable})):
        complain(paragraph(games, msg("Importing a backup mends that.")))
    if store.database.is_damaged:
        complain(
            msg(
                "The saved data in {path} is damaged, so games may be missing; {advice}",
                path=store.database.path,
                advice=RESCUE,
            )
        )
