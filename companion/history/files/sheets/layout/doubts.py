"""The questions and remarks that come up while a sheet is read."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from companion.history.files.ambiguity import Answers, answer_to
from companion.history.files.sheets.layout.blocks import Place
from companion.history.files.totals import other_titles_remark
from companion.messages import Message, all_of, joined, msg, plural, quoted

_LISTED = 4


@dataclass
class Listing:
    """The first few of some things, and how many there are."""

    first: list[str] = field(default_factory=list)
    count: int = 0

    def add(self, words: str) -> None:
        self.count += 1
        if len(self.first) < _LISTED:
            self.first.append(words)

    @property
    def words(self) -> str:
        others = self.count - len(self.first)
        return all_of([*self.first, msg("{count} more", count=others)] if others else self.first)


@dataclass
class Doubts:
    answers: Answers
    left_out: Listing = field(default_factory=Listing)
    """Rows, columns and worksheets that are neither games nor players."""
    absences: Listing = field(default_factory=Listing)
    """Cells that have words in place of points."""
    other_titles: int = 0
    has_places: bool = False
    """Whether a table was left out for having places where the points would be."""
    parted_days: int = 0
    """On how many days the games were told apart by their names alone."""

    def ask(self, question: Message, topic: str, choices: Mapping[str, str]) -> str:
        return answer_to(question, topic, choices, self.answers)

    def is_game(self, place: Place, cells: Iterable[str]) -> bool:
        question = msg(
            "Is this a game? In {place}, it says: {cells}.", place=place.words, cells=excerpt(cells)
        )
        choices = {"game": msg("Yes, it is a game"), "skip": msg("No, leave it out")}
        return self.ask(question, place.topic, choices) == "game"

    def is_player(self, place: Place, cells: Iterable[str]) -> bool:
        question = msg(
            "Are these a player's points? In {place}, it says: {cells}.",
            place=place.words,
            cells=excerpt(cells),
        )
        choices = {"player": msg("Yes, it is a player"), "skip": msg("No, leave it out")}
        return self.ask(question, place.topic, choices) == "player"

    def leave_out(self, place: Place, label: str = "") -> None:
        if label:
            self.left_out.add(msg("{place} ({label})", place=place.words, label=quoted(label)))
        else:
            self.left_out.add(place.words)

    def remarks(self) -> Iterator[Message]:
        if self.left_out.count:
            yield msg("Left out, as no game or player: {places}.", places=self.left_out.words)
        if self.absences.count:
            yield msg(
                "Taken to mean that someone did not play: {words}.", words=self.absences.words
            )
        if self.other_titles:
            yield other_titles_remark(self.other_titles)
        if self.parted_days:
            yield plural(
                "On {count} day, a new game is taken to begin where a name comes again.",
                "On {count} days, a new game is taken to begin where a name comes again.",
                self.parted_days,
            )


def undated_remark(count: int) -> Message:
    return plural(
        "{count} game has no date, and gets today's.",
        "{count} games have no date, and get today's.",
        count,
    )


def excerpt(cells: Iterable[str]) -> Message:
    """The first few cells that are filled."""
    shown = islice(filter(None, cells), _LISTED + 1)
    return joined(", ", (cell if cell.isdigit() else quoted(cell) for cell in shown))
