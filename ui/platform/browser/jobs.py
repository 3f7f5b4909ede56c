"""Slow work without threads. Taps get their turn whenever it awaits a decoder or a network."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from ui.platform.jobs import QueuedJob
from ui.state.ports import Failure, Job, Post, Work

Value = TypeVar("Value")

_PAUSE_SECONDS = 0.001
"""Above 0, so that the worker takes its messages meanwhile."""


class _TaskJob(QueuedJob):
    task: asyncio.Task[None]

    def cancel(self) -> None:
        super().cancel()
        self.task.cancel()

    async def pause(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)


class TaskJobs:
    """Does jobs one after another, each as a task of the worker's event loop."""

    def __init__(self, post: Post, ready: Callable[[], Awaitable[object]]) -> None:
        """`ready` fetches what the work will import."""
        self._post, self._ready = post, ready
        self._turn, self._tasks = asyncio.Lock(), set[asyncio.Task[None]]()

    def submit(self, work: Work[Value], done: Callable[[Value | Failure], object]) -> Job:
        async def in_turn(job: Job) -> Value:
            async with self._turn:
                await self._ready()
                return await work(job)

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
