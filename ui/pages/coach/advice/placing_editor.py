"""The game of "Can I place this?". The rest of its photo helps to tell the size, and a hint."""

from collections.abc import Sequence
from dataclasses import replace

from companion import Choices, Entry, Game, InputError, Question, QuestionKind, Square
from companion.coach.hint.from_photo import in_play, next_player, turn_seen
from companion.coach.hint.from_table import TurnClues, situation_of
from companion.coach.scope import unmarked
from companion.coach.search.situation import Situation
from companion.draft.watching.sighting import SeenLine
from companion.game.placing import choices_in
from companion.game.seat import Seat
from companion.messages import Message, msg
from companion.pieces.deck import Domino, domino_name, with_faces
from ui.session import GameEditor, Purpose
from ui.session.photo_data import PhotoResult


class PlacingEditor(GameEditor):
    def __init__(self, game: Game, earlier: Game | None = None) -> None:
        """`earlier` is the game of the question before, which may be this one's too."""
        super().__init__(Purpose.PLACING, in_play(game, ()))
        self._earlier_game = earlier
        self.lines: Sequence[SeenLine] = ()
        self.chosen: int | None = None
        """Which of several seats the domino is for."""
        self.is_remembered = False
        """Whether the kingdom comes from a draft's memory, and nobody has called it whole."""
        self.latest: PhotoResult | None = None
        """The latest photo, until it has been offered to the tracker."""

    @property
    def seat(self) -> Seat | None:
        """The kingdom that the domino is for, once that is known."""
        seats = self.game.counted
        return next((seat for seat in seats if seat.id == self.chosen or not seats[1:]), None)

    @property
    def seat_in_turn(self) -> int | None:
        """The one whose king is next on the photo's lines."""
        player = next_player([seat.colour for seat in self.game.counted], self.lines)
        return None if player is None else self.game.counted[player].id

    @property
    def turn(self) -> TurnClues:
        """What the photo shows of the turn of the kingdom that was chosen."""
        return turn_seen([entry.colour for entry in self._entries], self.lines, player=0)

    def add_photo(self, photo: PhotoResult) -> None:
        whole = [look for look in photo.looks if not look.is_partial]
        self.snapshots.update(photo.snapshots)
        game = self.game.with_photo(whole or photo.looks)
        if (earlier := self._earlier_game) and not game.rules.size and earlier.has_any_of(whole):
            game = game.with_rules(size=earlier.rules.size)
        self.change(in_play(game, photo.sighting.lines))
        self.lines, self.chosen = photo.sighting.lines, None
        self.latest, self.is_remembered = photo, False

    def begin_afresh(self) -> None:
        self.reset(replace(self.game, seats=()))
        self.lines, self.chosen, self.is_remembered = (), None, False

    def choices(self, halves: Sequence[Square]) -> Choices | None:
        """Where a domino fits, or None until the kingdom and both halves are known."""
        if not self.seat or len(halves) < 2:
            return None
        return choices_in(self.game, self.seat.id, (halves[0], halves[1]))

    def situation(self, halves: Sequence[Square]) -> Situation:
        choices, turn = self.choices(halves), self.turn
        notes = *turn.notes, *map(self._as_a_note, choices.questions if choices else ())
        rivals = (seat for seat in self.game.counted if seat is not self.seat)
        notes += unmarked(self.game.rules, ((self.game.title(s.id), s.kingdom) for s in rivals))
        turn = replace(turn, domino=self.domino(halves), notes=notes)
        return situation_of(self._entries, replace(self.game.rules, size=self.game.sizes[0]), turn)

    def domino(self, halves: Sequence[Square]) -> Domino | None:
        if len(halves) < 2:
            return None
        if domino := with_faces(halves[0], halves[1], self.game.rules.deck):
            return domino
        raise InputError(msg("the box holds no domino of {domino}", domino=domino_name(*halves)))

    def _as_a_note(self, question: Question[Game]) -> Message:
        if question.kind is not QuestionKind.SIZE:
            return question.message
        return msg(
            "This hint is for {size}×{size}. Go back to choose the other size.",
            size=self.game.sizes[0],
        )

    @property
    def _entries(self) -> list[Entry]:
        """The chosen kingdom, and then the others."""
        seats = sorted(self.game.counted, key=lambda seat: seat is not self.seat)
        return [self.game.entries[seat.id] for seat in seats]
