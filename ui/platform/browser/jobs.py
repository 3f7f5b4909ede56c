"""Slow work without threads. Taps get their turn whenever it awaits a decoder or a network."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from pyodide.ffi import JsException

from companion.errors import DeviceError
from companion.messages import msg
from ui.platform.jobs import QueuedJob
from ui.session.ports import Failure, Job, Post, Work

Value = TypeVar("Value")

_PAUSE_SECONDS = 0.001
"""Above 0, so that the worker takes its messages meanwhile."""
_NOT_FETCHED = msg("a part of the app could not be fetched, so check the connection")
_BROWSER_FAILED = msg("the browser failed at this, perhaps for lack of memory or of a connection")


class _TaskJob(QueuedJob):
    task: asyncio.Task[None]

    def cancel(self) -> None:
        super().cancel()
        self.task.cancel()

    async def pause(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)


class TaskJobs:
    """Does jobs one after another, each as a task of the worker's event loop."""

    def __init__(
        self, post: Post, ready: Callable[[], Awaitable[object]], tidy: Callable[[], object]
    ) -> None:
        """`ready` fetches what the work will import, and `tidy` frees what it has left."""
        self._post, self._ready, self._tidy = post, ready, tidy
        self._turn, self._tasks = asyncio.Lock(), set[asyncio.Task[None]]()

    def submit(self, work: Work[Value], done: Callable[[Value | Failure], object]) -> Job:
        async def in_turn(job: Job) -> Value:
            async with self._turn:
                with suppress(Exception):  # A backup needs none of it.
                    await self._ready()
                try:
                    return await work(job)
                except ImportError:
                    raise DeviceError(_NOT_FETCHED) from None
                except JsException:
                    raise DeviceError(_BROWSER_FAILED) from None
                finally:
                    self._tidy()

        job = _TaskJob(self._post)
        job.task = self._start(job.run(in_turn, done))
        return job

    def prepare(self, work: Callable[[], object]) -> None:
        async def in_turn() -> None:
            with suppress(Exception):  # The job that needs it tries again, and says what failed.
                async with self._turn:
                    await self._ready()
                    work()

        self._start(in_turn())

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _start(self, coroutine: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.ensure_future(coroutine))
        task.add_done_callback(self._tasks.discard)
        return task
