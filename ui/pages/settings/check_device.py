"""Check this device: what works on it and how quickly, as a text for a bug report."""

from typing import BinaryIO

from companion.messages import msg, sentence
from ui.pages.common.saving import Saved, saving, show_saved
from ui.pages.photos.live_reader import LiveReader
from ui.pages.settings.device_trials import DeviceTrials, Finding, Trial, Verdict
from ui.session import Page, Session, View
from ui.session.ports import Destination, Failure, Job
from ui.shared import theme
from ui.view.controls import Style, button
from ui.view.files import BrowserFacts, copy_button, file_button, probe_button
from ui.view.nodes import Button, Group, Text
from ui.view.parts import Part, card, column, hint, icon, row
from ui.view.scaffolds import page

_REPORT = "kingdomino-report"
_SYMBOLS = {Verdict.WORKS: ("check", theme.GOOD), Verdict.FAILS: ("warning", theme.FAULT)}
_WHAT_IT_DOES = msg(
    "This reads a sample, and tries the camera, saving, sharing and keeping the screen on. It"
    " sends nothing, and changes no game."
)


class CheckDevice(Page):
    def show(self, view: View) -> Group:
        trials, title = DeviceTrials.of(view.session), msg("Check this device")
        start = view.action(_start)
        if not trials.description:
            begin = button("check", msg("Start the check"), start, "check", Style.PRIMARY)
            return page(view, title, Text(_WHAT_IT_DOES), footer=[probe_button(begin)])
        copy = button("copy", msg("Copy the report"), view.action(_copy), style=Style.PRIMARY)
        return page(
            view,
            title,
            card(*(_finding(view, *each) for each in trials.findings.items()), gap=14).announced(),
            hint(trials.description),
            footer=[
                probe_button(button("check", msg("Check again"), start)),
                copy_button(copy, trials.report),
            ],
        )

    def uses_camera(self, session: Session) -> bool:
        return DeviceTrials.of(session).awaits_camera


def _finding(view: View, trial: Trial, found: Finding) -> Group:
    symbol, tint = _SYMBOLS.get(found.verdict, ("question", theme.MUTED))
    words = column(Text(trial.value, size=16, bold=True), Text(found.words, size=14), gap=1)
    way: Part = None
    if trial is Trial.CAMERA and found.verdict is Verdict.UNTRIED:
        way = button("try-camera", msg("Take a photo"), DeviceTrials.of(view.session).try_camera)
    elif trial is Trial.SHARING and found.verdict is not Verdict.MISSING:
        way = _sharing_button(view)
    return column(row(icon(symbol, 24, tint), words, gap=10), way, gap=6)


def _sharing_button(view: View) -> Button:
    trials = DeviceTrials.of(view.session)
    if view.session.platform.files:
        return button("try-sharing", msg("Save the report"), view.action(_save_report))

    def note(was_shared: bool = False) -> None:
        trials.note_sharing(was_shared)

    look = button("try-sharing", msg("Share the report"), note)
    return file_button(look, f"{_REPORT}.txt", trials.report.encode(), shares=True)


def _start(session: Session, browser: BrowserFacts | None = None) -> None:
    DeviceTrials.of(session).start(browser)
    if session.platform.webcam:
        LiveReader.of(session).settle()


def _save_report(session: Session) -> None:
    trials = DeviceTrials.of(session)
    report = trials.report.encode()

    async def write(file: BinaryIO, _job: Job) -> None:
        file.write(report)

    def done(saved: Saved | Failure) -> None:
        if isinstance(saved, Failure):
            trials.note_sharing(False, sentence(saved.message))
        else:
            trials.note_sharing(True)
            show_saved(session, saved)

    session.jobs.submit(saving(session, Destination.DOWNLOADS, _REPORT, ".txt", write), done)


def _copy(session: Session, was_copied: bool = False) -> None:
    if copy_text := session.platform.copy_text:
        copy_text(DeviceTrials.of(session).report)
    words = (
        msg("The report is copied.") if copy_text or was_copied else msg("It could not be copied.")
    )
    session.navigator.toast(words)
