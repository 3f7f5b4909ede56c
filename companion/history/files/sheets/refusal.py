"""The refusal of a sheet, and a layout to show with it."""

from companion.errors import InputError
from companion.messages import msg

WORKING_LAYOUT: tuple[tuple[str, ...], ...] = (
    (msg("Date"), "Ann", "Bob", "Cy", msg("Note")),
    ("2026-01-31", "45", "52", "38", ""),
    ("2026-02-07", "61", "40", "", ""),
)


class SheetError(InputError):
    """A sheet that cannot be read as scores. Show `WORKING_LAYOUT` under its sentence."""
