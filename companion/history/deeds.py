"""What one change did to the history, for those who may want to take it back."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from companion.history.game import SavedGame
from companion.history.versions.renames import Rename
from companion.messages import Message, msg


class DeedKind(StrEnum):
    """These names are stored."""

    SAVE = auto()
    CORRECT = auto()
    DELETE = auto()
    RESTORE = auto()
    RENAME = auto()
    SEPARATE = auto()
    DYNASTY = auto()
    IMPORT = auto()


@dataclass(frozen=True)
class Deed:
    id: int
    kind: DeedKind
    time: datetime
    game: SavedGame | None = None
    rename: Rename | None = None

    @property
    def description(self) -> Message:
        if self.rename:
            old, new = self.rename.old, self.rename.new
            if self.kind is DeedKind.SEPARATE:
                return msg("{old} was parted from {new}.", old=old, new=new)
            if self.rename.merges:
                return msg("{old} was merged into {new}.", old=old, new=new)
            return msg("{old} was renamed to {new}.", old=old, new=new)
        if self.game:
            if self.kind is DeedKind.SAVE:
                return msg("This game was saved: {game}.", game=self.game.summary)
            if self.kind is DeedKind.DELETE:
                return msg("This game was deleted: {game}.", game=self.game.summary)
            if self.kind is DeedKind.RESTORE:
                return msg("This game was brought back: {game}.", game=self.game.summary)
            return msg("This game was changed: {game}.", game=self.game.summary)
        if self.kind is DeedKind.IMPORT:
            return msg("A file was imported.")
        if self.kind is DeedKind.DYNASTY:
            return msg("A dynasty was started, changed or ended.")
        return msg("A game was changed that can no longer be read.")
