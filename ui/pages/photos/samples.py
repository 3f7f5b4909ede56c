"""The drawn tables that a new user can try the app on."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from companion import Game
from companion.messages import Message, msg
from ui.pages.photos.reading import PhotoImport
from ui.session import GameEditor, GamePage, Purpose, Session, View
from ui.session.photo_data import FileInput
from ui.shared import theme
from ui.view.controls import tappable
from ui.view.nodes import Button, Group, Picture
from ui.view.parts import grid, heading, hint, spacer
from ui.view.scaffolds import page

_FOLDER = Path(__file__).parents[2] / "samples"


@dataclass(frozen=True)
class Sample:
    id: str
    title: Message
    text: Message

    def photo(self) -> bytes:
        return (_FOLDER / f"{self.id}.jpg").read_bytes()

    def preview(self) -> bytes:
        return (_FOLDER / f"{self.id}.small.jpg").read_bytes()


SAMPLES = (
    Sample(
        "four-players",
        msg("Four players"),
        msg("A tie for first place, and a domino that breaks a rule."),
    ),
    Sample("mighty-duel", msg("Mighty Duel"), msg("Two players, with kingdoms of 7×7.")),
)


class Samples(GamePage):
    passing = True

    def show(self, view: View) -> Group:
        def offer(sample: Sample) -> Button:
            return tappable(
                f"sample:{sample.id}",
                partial(
                    PhotoImport.of(view.session).read,
                    self.editor,
                    FileInput.of(sample.title, sample.photo),
                ),
                Picture(sample.preview()).high(140 if view.compact else 260),
                heading(sample.title, centred=True),
                hint(sample.text, centred=True),
                spacer(),
                vertical=True,
                gap=4,
                pad=12,
            ).filled(theme.CARD, radius=16, lip=3)

        remark = msg("These tables are drawn, and are read just as your own photo would be.")
        return page(
            view,
            msg("Try a sample"),
            grid(2 if view.width > 600 else 1, map(offer, SAMPLES), gap=12),
            hint(remark, centred=True),
            widest=900,
        )


def offer_samples(session: Session, editor: GameEditor) -> None:
    """List the samples. One gets a game of its own, so it never mixes with a real game."""
    if editor.purpose is not Purpose.PLACING:
        editor = GameEditor(Purpose.SAMPLE, Game())
    session.navigator.open(Samples(editor))
