"""Has the draft follow a photo or a live view, and asks what that leaves in doubt."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import cast

from companion import Colour, Game, InputError
from companion.draft.log import Draft
from companion.draft.watching.follow import follow
from companion.draft.watching.news import corrections, is_another_turn, news
from companion.draft.watching.sighting import (
    SeenLine,
    Sighting,
    Unclear,
    WhichDominoes,
    WhichRound,
    WhoseKing,
    WhoseTurn,
)
from companion.messages import Message, msg, paragraph, sentence
from companion.players import stand_in
from ui.pages.draft.catching_up import round_stepper
from ui.session import Ask, DraftPage, GameEditor, Purpose, Service, Session, View
from ui.session.photo_data import PhotoResult
from ui.shared import theme
from ui.view.controls import Style, button
from ui.view.nodes import Action, Group, Node, Picture, Text
from ui.view.parts import Part, column, grid, heading, icon, row
from ui.view.pieces import domino_picture, king, king_button
from ui.view.scaffolds import staged


class Following(Service):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._navigator, self._tracker = session.navigator, session.tracker
        self._doubt: UnclearSighting | None = None
        self._news: tuple[Draft, Message] | None = None
        self._correction: tuple[Draft, Message] | None = None

    @property
    def doubt(self) -> UnclearSighting | None:
        """The open question. It lapses with the draft's next step."""
        return self._doubt if self._doubt and self._doubt.draft == self._tracker.draft else None

    @property
    def news(self) -> Message | None:
        """What the latest photo has added, until the draft's next step."""
        return self._news[1] if self._news and self._news[0] == self._tracker.draft else None

    @property
    def correction(self) -> Message | None:
        """What the camera has last put right, until it is undone or somebody picks."""
        if not self._correction or not (draft := self._tracker.draft):
            return None
        mended, words = self._correction
        is_undone = draft.events[: len(mended.events)] != mended.events
        return None if is_undone or is_another_turn(mended, draft) else words

    def undo_correction(self) -> None:
        """Go back to before the correction, also past what the camera has noted since."""
        if self._correction:
            before = self._correction[0].undo()
            self._tracker.step(lambda _: before)

    def editor_for(self, draft: Draft) -> GameEditor:
        """Make a game whose photos go to the tracker."""
        editor = GameEditor(Purpose.DRAFT, Game(draft.rules))
        editor.forward = self.follow_photos
        return editor

    def follow_photos(self, photos: Sequence[PhotoResult]) -> None:
        """Follow each in turn, as far as the first that leaves a question."""
        self._navigator.return_to(self.session.landmarks.tracker)
        for photo in photos:
            try:
                self._follow(photo.sighting, photo.photo.jpeg)
            except InputError as error:
                why = paragraph(sentence(error.message), *photo.advice[:1])
                self._navigator.open(Ask(msg("Nothing was changed"), why))
                return
            if self.doubt:
                self._navigator.open(Unsure(self))
                return

    def follow_live(self, sighting: Sighting) -> None:
        before = self._tracker.require()
        self._follow(sighting, None)
        if self.session.settings.chime and is_another_turn(before, self._tracker.require()):
            self.session.platform.chime()

    def answer(self, doubt: UnclearSighting, answered: Sighting) -> None:
        self._follow(answered, doubt.jpeg)

    def suggest(self, doubt: UnclearSighting, question: Unclear) -> None:
        """Change the answer on offer."""
        self._doubt = replace(doubt, question=question)

    def drop_doubt(self) -> None:
        self._doubt = None

    def toggle_rulings(self) -> None:
        self.session.autosave.remember(rulings=not self.session.settings.rulings)
        if not self.session.settings.rulings and not self._navigator.sheet:
            self._navigator.toast(
                msg("Mistakes are no longer pointed out. The menu at the top turns that on again.")
            )

    def toggle_chime(self) -> None:
        self.session.autosave.remember(chime=not self.session.settings.chime)
        if self.session.settings.chime:
            self.session.platform.chime()

    def _follow(self, sighting: Sighting, jpeg: bytes | None) -> None:
        before, self._doubt = self._tracker.require(), None
        after, question = follow(before, sighting, live=jpeg is None)
        if after != before:
            self._tracker.step(lambda _: after)
        if question:
            self._doubt = UnclearSighting(after, sighting, question, jpeg)
        if mended := list(corrections(before, after)):
            self._correction = after, paragraph(*mended)
        added = list(news(before, after)) if jpeg and not question else []
        self._news = (after, paragraph(*added)) if added else None


@dataclass(frozen=True, eq=False)
class UnclearSighting:
    draft: Draft
    sighting: Sighting
    question: Unclear
    jpeg: bytes | None = field(default=None, repr=False)
    """None for a live view."""


class Unsure(DraftPage):
    passing = True
    following: Following

    def show(self, view: View) -> Group:
        doubt = cast(UnclearSighting, self.following.doubt)
        question = doubt.question
        about = question.line if isinstance(question, WhichDominoes | WhoseKing) else None
        asked = question.index if isinstance(question, WhoseKing) else None
        lines = [about] if about else doubt.sighting.lines[:2]
        seen = row(
            Picture(doubt.jpeg).share(1.3) if doubt.jpeg else None,
            *(_line(line, asked, doubt.draft) for line in lines),
            pad=4,
        )
        return staged(
            view,
            msg("Not sure"),
            seen,
            Text(sentence(question.why)),
            *_answers(doubt, self.following),
            footer=[button("leave", msg("Change nothing"), self.following.drop_doubt)],
        )

    def is_stale(self, session: Session) -> bool:
        return self.following.doubt is None

    def subject(self, session: Session) -> object:
        return self.following.doubt


def _line(line: SeenLine, asked: int | None, draft: Draft) -> Group:
    names = {player.colour: player.name for player in draft.builders}

    def slot(at: int) -> Group:
        own, side = line.slots[at], 20
        front: Node = king(own.king, side) if own.king else icon("minus", side, theme.MUTED)
        if own.king:
            name = names.get(own.king, stand_in(own.king))
            front = column(front, Text(name, size=9, centred=True, one_line=True), gap=0).wide(30)
        shown = row(
            icon("question", side) if at == asked else front,
            domino_picture(own.domino.first, own.domino.second).high(48),
            gap=2,
            pad=3,
        )
        return shown.filled(theme.CARD, radius=8, rim=theme.DOUBT if at == asked else None)

    return column(*map(slot, range(len(line.slots))), gap=3)


def _answers(doubt: UnclearSighting, following: Following) -> Iterator[Part]:
    sighting, question = doubt.sighting, doubt.question

    def answer(answered: Sighting) -> Action:
        return partial(following.answer, doubt, answered)

    match question:
        case WhichDominoes(line=line, possible=possible):
            as_read = answer(sighting.with_line(line.confirmed()))
            yield heading(msg("Is this the line, lowest number first?"))
            yield possible and button("as-read", msg("Yes, it is"), as_read, "check", Style.PRIMARY)
            kings = answer(sighting.with_line(line.confirmed(kings_only=True)))
            yield button("kings-only", msg("Follow only the kings"), kings, "king")
        case WhoseKing(line=line, index=index):

            def stands(colour: Colour | None) -> Action:
                return answer(sighting.with_line(line.with_king(index, colour)))

            yield _kings(doubt.draft, [player.colour for player in doubt.draft.players], stands)
            yield button("nobody", msg("Nobody"), stands(None))
        case WhoseTurn(kings=waiting):
            yield heading(msg("Who is next?"))
            yield _kings(
                doubt.draft,
                list(waiting),
                lambda colour: answer(replace(sighting, waiting=(*sighting.waiting, colour))),
            )
        case WhichRound(likeliest=round_):
            schedule = doubt.draft.position.schedule
            if round_ > schedule.rounds:
                over = answer(replace(sighting, round=round_))
                yield button("overrule", msg("The game is over"), over, "check", Style.PRIMARY)
                return

            def offer(other: int) -> Action | None:
                suggest = partial(following.suggest, doubt, replace(question, likeliest=other))
                return suggest if 1 <= other <= schedule.rounds else None

            yield from round_stepper(schedule, round_, offer)
            overrule = answer(replace(sighting, round=round_))
            yield button("overrule", msg("Use this photo"), overrule, "check", Style.PRIMARY)


def _kings(draft: Draft, colours: list[Colour], action: Callable[[Colour], Action]) -> Group:
    players = (player for player in draft.players if player.colour in colours)
    return grid(2, (king_button(p.colour, p.name, action(p.colour)) for p in players))
