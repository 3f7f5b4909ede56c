"""Files that the user asks for: a picture of the scores, or an export."""

from collections.abc import Callable
from pathlib import Path

from companion.messages import sentence
from ui.state import pages
from ui.state.photo_data import Failure
from ui.state.session import Session
from ui.state.table.editor import TableEditor


def save_picture(session: Session, editor: TableEditor) -> None:
    if not (result := editor.table.result):
        return

    def draw(file: Path) -> None:
        from ui.shared.picture import Panel, draw_result

        ranked = sorted(result.standings, key=lambda standing: standing.place)
        draw_result(result, [Panel([standing]) for standing in ranked]).save(file, "PNG")

    save_file(session, "Pictures", "kingdomino", ".png", draw)


def save_file(
    session: Session, place: str, stem: str, suffix: str, write: Callable[[Path], None]
) -> None:
    def done(saved: str | Failure) -> None:
        if isinstance(saved, Failure):
            session.navigator.open_sheet(pages.Ask("Nothing was saved", sentence(saved.message)))
        else:
            session.navigator.toast(f"Saved as {saved}")

    session.navigator.toast("Saving …")
    session.worker.submit(lambda _: session.device.save(place, stem, suffix, write), done)
