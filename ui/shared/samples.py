"""The drawn tables that a new user can try the app on."""

from dataclasses import dataclass
from pathlib import Path

from companion.messages import Message, msg

_FOLDER = Path(__file__).parents[1] / "samples"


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
