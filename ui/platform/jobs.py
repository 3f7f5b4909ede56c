"""Slow work, one job at a time, away from the thread that draws."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event
from typing import TypeAlias, TypeVar

from companion import InputError
from ui.state.photo_data import Failure

Value = TypeVar("Value")

Post: TypeAlias = Callable[[Callable[[], object]], object]
"""Has the thread that owns the app's state make a call. Any thread may use it."""


class Job:
    def __init__(self, post: Post) -> None:
        self._post, self._cancelled = post, Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def check(self) -> None:
        """Called by the work between its stages, to end it if it was cancelled."""
        if self._cancelled.is_set():
            raise CancelledError

    def report(self, call: Callable[[], object]) -> None:
        self._post(lambda: self._cancelled.is_set() or call())


class Worker:
    def __init__(self, post: Post) -> None:
        self._post, self._thread = post, ThreadPoolExecutor(max_workers=1)

    def submit(
        self, work: Callable[[Job], Value], done: Callable[[Value | Failure], object]
    ) -> Job:
        """`done` gets the outcome on the app's thread, unless the job is cancelled first."""
        job = Job(self._post)

        def run() -> None:
            outcome: Value | Failure
            try:
                job.check()
                outcome = work(job)
            except CancelledError:
                return
            except InputError as error:
                outcome = Failure(str(error))
            except Exception as error:  # Or the app would wait for this job for ever.
                logging.getLogger(__name__).debug("A job failed", exc_info=True)
                outcome = Failure(f"something went wrong ({type(error).__name__})")
            job.report(lambda: done(outcome))

        self._thread.submit(run)
        return job

    def prepare(self, work: Callable[[], object]) -> None:
        """Work that nobody waits for, so the app's thread hears nothing of it."""
        self._thread.submit(work)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
