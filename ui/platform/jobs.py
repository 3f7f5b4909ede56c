"""Slow work, one job at a time, away from the thread that draws."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event
from typing import TypeVar

from companion import InputError
from companion.messages import msg
from ui.state.ports import Failure, Job, Post

Value = TypeVar("Value")


class _Job:
    def __init__(self, post: Post) -> None:
        self._post, self._cancelled = post, Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def check(self) -> None:
        if self._cancelled.is_set():
            raise CancelledError

    def report(self, call: Callable[[], object]) -> None:
        self._post(lambda: self._cancelled.is_set() or call())


class ThreadJobs:
    """Does jobs on a thread of its own."""

    def __init__(self, post: Post) -> None:
        self._post, self._thread = post, ThreadPoolExecutor(max_workers=1)

    def submit(
        self, work: Callable[[Job], Value], done: Callable[[Value | Failure], object]
    ) -> Job:
        job = _Job(self._post)

        def run() -> None:
            outcome: Value | Failure
            try:
                job.check()
                outcome = work(job)
            except CancelledError:
                return
            except InputError as error:
                outcome = Failure(error.message)
            except Exception as error:  # Or the app would wait for this job for ever.
                logging.getLogger(__name__).debug("A job failed", exc_info=True)
                outcome = Failure(msg("something went wrong ({error})", error=type(error).__name__))
            job.report(lambda: done(outcome))

        self._thread.submit(run)
        return job

    def prepare(self, work: Callable[[], object]) -> None:
        self._thread.submit(work)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
