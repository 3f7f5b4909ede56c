"""Renames. A game keeps the names that it was saved with, and is read through all later renames.

So a rename reaches the games of other devices, and can be taken back without touching one.
"""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from companion.history.versions.version import Version
from companion.players import StandIn, is_called, name_key, parse_name

Renaming: TypeAlias = tuple[str, str]
"""An old name and a new one."""


class Name(NamedTuple):
    """A name as it was stored."""

    text: str
    knew: Collection[str] = ()
    """The renames that were over by then. Whoever took the old name afterwards is someone else."""


@dataclass(frozen=True)
class Rename:
    id: str
    old: str
    new: str
    at: int
    knew: tuple[str, ...]
    merges: bool
    """Whether the new name was somebody's already."""

    @classmethod
    def of(cls, version: Version) -> "Rename":
        stored = json.loads(version.body)
        old, new, knew = str(stored["old"]), parse_name(stored["new"]), map(str, stored["knew"])
        return cls(version.subject, old, new, int(stored["at"]), (*knew,), bool(stored["merges"]))

    @property
    def body(self) -> str:
        return json.dumps({name: value for name, value in vars(self).items() if name != "id"})


class Renames:
    """Those in force, in the order in which they apply."""

    def __init__(self, current: Iterable[Version] = ()) -> None:
        """`current` has the version that counts for each rename."""
        self.steps: list[Rename] = []
        renames = (Rename.of(version) for version in current if version.has_contents)
        for rename in sorted(renames, key=lambda rename: (rename.at, rename.id)):
            # If two devices renamed one person, the later rename starts where the other ended.
            (old,), (new,) = (
                self.applied([Name(each, rename.knew)]) for each in (rename.old, rename.new)
            )
            self.steps.append(replace(rename, old=old, new=new))

    def applied(self, names: Sequence[Name]) -> list[str]:
        """Rename the players of one game. Two who played each other never become one."""
        texts = [name.text for name in names]
        for rename in self.steps:
            for at, name in enumerate(names):
                is_meant = is_called(texts[at], rename.old) and not isinstance(texts[at], StandIn)
                if is_meant and rename.id not in name.knew:
                    others = texts[:at] + texts[at + 1 :]
                    if not any(is_called(other, rename.new) for other in others):
                        texts[at] = rename.new
        return texts

    def stored(self, name: str) -> Name:
        """Make the form of a name that is given now, which none of these renames may change."""
        return Name(name, [rename.id for rename in self.steps if is_called(name, rename.old)])

    def between(self, players: Collection[str]) -> "Renames":
        """Keep those whose old name one of these players has now."""
        keys, kept = set(map(name_key, players)), Renames()
        kept.steps = [rename for rename in self.steps if name_key(rename.old) in keys]
        return kept

    def since(self, earlier: "Renames") -> list[Renaming]:
        """Say what to do to names that were right under the earlier renames.

        A merge that is taken back leaves them, since nothing tells which of the two was meant.
        """
        before, after = ({rename.id for rename in each.steps} for each in (earlier, self))
        undone = [each for each in reversed(earlier.steps) if each.id not in after]
        return [
            *((each.new, each.old) for each in undone if not each.merges),
            *((each.old, each.new) for each in self.steps if each.id not in before),
        ]
