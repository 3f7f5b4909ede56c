"""Slow work, one job at a time, away from the thread that draws."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import TypeVar

from companion import InputError
from companion.coroutines import at_once
from companion.errors import OUT_OF_MEMORY, DeviceError
from companion.messages import msg
from ui.session.ports import Failure, Job, Post, Work

Value = TypeVar("Value")


class QueuedJob:
    """A `Job`, for any kind of queue."""

    def __init__(self, post: Post) -> None:
        self._post, self._cancelled = post, False

    def cancel(self) -> None:
        self._cancelled = True

    def check(self) -> None:
        if self._cancelled:
            raise CancelledError

    async def pause(self) -> None:
        self.check()

    def report(self, call: Callable[[], object]) -> None:
        self._post(lambda: self._cancelled or call())

    async def run(self, work: Work[Value], done: Callable[[Value | Failure], object]) -> None:
        outcome: Value | Failure
        try:
            self.check()
            outcome = await work(self)
        except CancelledError:
            return
        except InputError as error:
            outcome = Failure(error.message, may_pass=isinstance(error, DeviceError))
        except MemoryError:
            outcome = Failure(OUT_OF_MEMORY, may_pass=True)
        except Exception as error:  # Or the app would wait for this job for ever.
            logging.getLogger(__name__).debug("A job failed", exc_info=True)
            cause = msg("something went wrong ({error})", error=type(error).__name__)
            outcome = Failure(cause, may_pass=True)
        self.report(lambda: done(outcome))


class ThreadJobs:
    """Does jobs on a thread of its own."""

    def __init__(self, post: Post) -> None:
        self._post, self._thread = post, ThreadPoolExecutor(max_workers=1)

    def submit(self, work: Work[Value], done: Callable[[Value | Failure], object]) -> Job:
        job = QueuedJob(self._post)
        self._thread.submit(lambda: at_once(job.run(work, done)))
        return job

    def prepare(self, work: Callable[[], object]) -> None:
        self._thread.submit(work)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
