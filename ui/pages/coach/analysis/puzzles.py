"""A player's slips as puzzles, and how accurately they have played over time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import field
from functools import partial
from typing import TYPE_CHECKING

from companion.coach.progress import Report
from companion.messages import day, joined, msg, plural
from ui.pages.coach.analysis.trying import Trying
from ui.session import Ask, Option, Session, View
from ui.shared import coach_wording as words
from ui.shared import theme
from ui.shared.wording import percent
from ui.view.controls import Style, button, icon_button
from ui.view.nodes import Chart, Curve, Text
from ui.view.parts import Part, card, column, heading, hint, row

if TYPE_CHECKING:
    from companion.coach.review.verdict import Verdict


class Puzzling(Trying):
    """The answer stays hidden until it is found, or is asked for."""

    report: Report = field(kw_only=True)
    turn: int = field(kw_only=True)
    is_given_up: bool = False

    def title(self) -> str:
        return msg("Find a better move")

    def take(self, session: Session, verdict: Verdict) -> None:
        if not verdict.is_slip:
            solved = self.report.with_solved(self.turn)
            session.autosave.write(lambda store: store.reports.keep(solved))
        super().take(session, verdict)

    def answer(self, view: View, verdict: Verdict) -> Iterator[Part]:
        if not verdict.is_slip:
            yield heading(msg("Solved!"), centred=True)
        if self.is_given_up or not verdict.is_slip:
            yield from super().answer(view, verdict)
        else:
            yield column(Text(msg("There is a better move."), bold=True, centred=True)).announced()
            yield hint(words.where_to_look(verdict), centred=True)

    def ways_on(self, view: View, verdict: Verdict | None) -> list[Part]:
        is_open = bool(verdict and verdict.is_slip)
        again = super().ways_on(view, verdict) if is_open else []
        if verdict and is_open and not self.is_given_up:
            show = partial(
                view.navigator.choose, is_given_up=True, previewed=verdict.options[0].move
            )
            return [*again, button("give-up", msg("Show me"), show, "eye")]
        puzzles = open_puzzles(view.session, self.report.name)
        if not (later := [each for each in puzzles if each.order > self.order]):
            return [*again, button("done", msg("Done"), view.back, "check")]
        go_on = partial(view.navigator.replace_page, later[0])
        label = msg("Next puzzle ({count} left)", count=len(later))
        style = Style.PRIMARY if verdict else Style.PLAIN
        return [*again, button("next-puzzle", label, go_on, "next", style)]

    @property
    def order(self) -> tuple[float, int]:
        """The latest game comes first, from its first turn on."""
        return -self.report.played_at.timestamp(), self.turn


def open_puzzles(session: Session, name: str | None) -> list[Puzzling]:
    pages = (
        Puzzling(puzzle.situation, report.softening, report=report, turn=puzzle.turn)
        for report in _reports(session, name)
        for puzzle in report.open_puzzles
    )
    return sorted(pages, key=lambda page: page.order)


def progress_card(view: View, name: str | None) -> Part:
    """For a player, or for those without a name. It shows once a game of theirs is reviewed."""
    if not (reports := _reports(view.session, name)):
        return None
    puzzles = open_puzzles(view.session, name)
    label = plural("Solve {count} puzzle", "Solve {count} puzzles", len(puzzles))
    forget = view.action(_ask_to_forget, reports)
    return card(
        row(
            heading(msg("Good moves")),
            view.session.owns_history
            and icon_button("forget-reports", msg("Forget"), forget, "trash"),
        ),
        len(reports) > 1 and _chart(reports),
        Text(
            msg(
                "{share} of the moves were good in the game of {day}.",
                share=percent(reports[-1].accuracy),
                day=day(reports[-1].played_at),
            )
        ),
        button("puzzles", label, view.opening(puzzles[0]), "bulb")
        if puzzles
        else hint(msg("No puzzle is open. Each slip in a review becomes one.")),
    )


def _reports(session: Session, name: str | None) -> list[Report]:
    autosave = session.autosave
    return autosave.read(lambda: autosave.store.reports.of(name)) or []


def _chart(reports: Sequence[Report]) -> Part:
    points = tuple((at / (len(reports) - 1), 1 - each.accuracy) for at, each in enumerate(reports))
    figures = joined(", ", (percent(each.accuracy) for each in reports))
    return column(
        Chart((Curve(points, theme.GOOD, bold=True),), figures).high(90),
        hint(msg("From none to all, in each game that was reviewed.")),
        gap=2,
    )


def _ask_to_forget(session: Session, reports: Sequence[Report]) -> None:
    def forget() -> None:
        session.check_owns_history()
        with session.autosave.writing() as store:
            store.reports.forget(reports)

    option = Option("forget", msg("Forget them"), forget, "trash", destructive=True)
    effect = msg("Saved games stay as they are.")
    session.navigator.open(Ask(msg("Forget these puzzles and figures?"), effect, (option,)))
