"""The one thing that a look at the table has left in doubt."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from companion import Colour
from companion.draft.log import Draft
from companion.messages import msg, sentence
from companion.watching.sighting import (
    SeenLine,
    Sighting,
    WhichDominoes,
    WhichRound,
    WhoseKing,
    WhoseTurn,
)
from ui.screens.context import View
from ui.shared import theme
from ui.shared.wording import stack_clue
from ui.state.actions.following import Doubt, Following
from ui.view.boxes import Part, column, grid, row
from ui.view.controls import Style, button, stepper
from ui.view.nodes import Action, Box, Picture, Text
from ui.view.pieces import domino_picture, king, king_button
from ui.view.scaffolds import staged
from ui.view.text import heading, hint, icon


def unsure(view: View, doubt: Doubt, following: Following) -> Box:
    question = doubt.question
    about = question.line if isinstance(question, WhichDominoes | WhoseKing) else None
    asked = question.index if isinstance(question, WhoseKing) else None
    lines = [about] if about else doubt.sighting.lines[:2]
    seen = row(
        Picture(doubt.jpeg).share(1.3) if doubt.jpeg else None,
        *(_line(line, asked) for line in lines),
        pad=4,
    )
    return staged(
        view,
        msg("Not sure"),
        seen,
        Text(sentence(question.why)),
        *_answers(doubt, following),
        footer=[button("leave", msg("Leave the draft as it is"), following.drop_doubt)],
    )


def _line(line: SeenLine, asked: int | None) -> Box:
    def slot(at: int) -> Box:
        own, side = line.slots[at], 20
        front = king(own.king, side) if own.king else icon("minus", side, theme.MUTED)
        shown = row(
            icon("question", side) if at == asked else front,
            domino_picture(own.domino.first, own.domino.second).high(48),
            gap=2,
            pad=3,
        )
        return shown.filled(theme.CARD, radius=8, rim=theme.DOUBT if at == asked else None)

    return column(*map(slot, range(len(line.slots))), gap=3)


def _answers(doubt: Doubt, following: Following) -> Iterator[Part]:
    sighting, question = doubt.sighting, doubt.question

    def answer(answered: Sighting) -> Action:
        return partial(following.answer, doubt, answered)

    match question:
        case WhichDominoes(line=line, possible=possible):
            as_read = answer(sighting.with_line(line.confirmed()))
            yield heading(msg("Is this the line, lowest number first?"))
            yield possible and button("as-read", msg("Yes, it is"), as_read, "check", Style.PRIMARY)
            kings = answer(sighting.with_line(line.confirmed(kings_only=True)))
            yield button("kings-only", msg("Follow only its kings"), kings, "king")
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

            def offer(other: int) -> Action | None:
                suggest = partial(following.suggest, doubt, replace(question, likeliest=other))
                return suggest if 1 <= other <= schedule.rounds else None

            yield stepper("round", msg("Round"), str(round_), offer(round_ - 1), offer(round_ + 1))
            yield hint(stack_clue(schedule, round_))
            overrule = answer(replace(sighting, round=round_))
            yield button("overrule", msg("Go by the table"), overrule, "check", Style.PRIMARY)


def _kings(draft: Draft, colours: list[Colour], action: Callable[[Colour], Action]) -> Box:
    players = (player for player in draft.players if player.colour in colours)
    return grid(2, (king_button(p.colour, p.name, action(p.colour)) for p in players))
