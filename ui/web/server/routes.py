"""The routes for the page, behind the guard: its files, its events, and its screens."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath
from typing import TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from companion import InputError
from companion.history.files.importing import MAX_HISTORY_BYTES
from companion.messages import msg, sentence
from ui.session.photo_data import FileInput
from ui.session.ports import Post
from ui.shared.files import MEDIA_TYPES
from ui.web import assets
from ui.web.server.guard import Guard, refusal
from ui.web.server.guests import Guest, Guests


def make_app(token: str, guests: Guests, post: Post) -> ASGIApp:
    routes = [Mount(f"/{token}", routes=_routes(guests, post))]
    handlers = dict.fromkeys((InputError, HTTPException, ClientDisconnect, TimeoutError), _refused)
    return Guard(Starlette(routes=routes, exception_handlers=handlers), token)


def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(request, error.status_code, sentence(error.detail))
    if isinstance(error, InputError):
        return refusal(request, 400, sentence(error.message))
    return refusal(request, 408, msg("The upload did not finish."))


Value = TypeVar("Value")

_MAX_EVENT_BYTES = 100_000
_MAX_UPLOADS = 8
_UPLOAD_SECONDS = 120
_HEARTBEAT_SECONDS = 3
"""An empty line this often lets the page tell a quiet table from a connection that hangs."""
_MAY_BE_KEPT = {"Cache-Control": "private, max-age=86400"}
"""Safe, since a new version of the app comes with a new token, and so with new addresses."""


def _routes(guests: Guests, post: Post) -> list[Route]:
    files, html = assets.page_files(), assets.index("page/served.js")
    uploads = asyncio.Semaphore(_MAX_UPLOADS)

    async def with_guest(request: Request, call: Callable[[Guest], Value]) -> Value:
        """Make a call for the tab that asks, on the thread that owns the app's state."""
        outcome: Future[Value] = Future()

        def run() -> None:
            if outcome.set_running_or_notify_cancel():
                try:
                    outcome.set_result(call(guests.get(request.query_params.get("tab", ""))))
                except Exception as error:  # It is raised again in the request.
                    outcome.set_exception(error)

        post(run)
        return await asyncio.wrap_future(outcome)

    async def screens(request: Request) -> Response:
        await with_guest(request, lambda _: None)  # A refusal must come before the stream starts.
        return StreamingResponse(stream(request), media_type="application/x-ndjson")

    async def stream(request: Request) -> AsyncIterator[str]:
        loop, latest, arrived = asyncio.get_running_loop(), [""], asyncio.Event()

        def listener(screen: str) -> None:
            latest[0] = screen
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(arrived.set)

        try:
            await with_guest(request, lambda guest: guest.listen(listener))
            while True:
                try:
                    await asyncio.wait_for(arrived.wait(), _HEARTBEAT_SECONDS)
                except TimeoutError:
                    yield "\n"
                else:
                    arrived.clear()
                    yield f"{latest[0]}\n"
        finally:
            post(lambda: guests.forget(listener))

    async def events(request: Request) -> Response:
        try:
            event = json.loads(await _body(request))
        except (ValueError, RecursionError):
            raise InputError(msg("this is not an event")) from None
        return JSONResponse(await with_guest(request, lambda guest: guest.tab.handle(event)))

    async def upload(purpose: str, name: str, request: Request) -> Response:
        """Take a file. It is held in memory, and never written to a disk."""
        if uploads.locked():
            raise HTTPException(503, msg("Other photos are being read. Try again in a moment."))
        async with uploads:
            data = await _body(request)
            file = FileInput.of(name, lambda: data)
            await with_guest(request, lambda guest: guest.tab.receive(file, purpose))
        return JSONResponse(None)

    async def screen_file(request: Request) -> Response:
        data = await with_guest(request, lambda guest: guest.tab.file(request.path_params["id"]))
        if data is None:
            raise HTTPException(404)
        return Response(data, media_type="application/octet-stream")

    async def index(_request: Request) -> Response:
        return HTMLResponse(html)

    async def page_file(request: Request) -> Response:
        if (name := request.path_params["name"]) not in files:
            raise HTTPException(404)
        media_type = MEDIA_TYPES[PurePosixPath(name).suffix]
        return Response(files[name], media_type=media_type, headers=_MAY_BE_KEPT)

    photos = partial(upload, "photos", msg("The photo"))
    history = partial(upload, "history", msg("The file"))
    return [
        Route("/", index),
        Route("/screens", screens),
        Route("/events", events, methods=["POST"], max_body_size=_MAX_EVENT_BYTES),
        Route("/photos", photos, methods=["POST"], max_body_size=assets.MAX_PHOTO_BYTES),
        Route("/history", history, methods=["POST"], max_body_size=MAX_HISTORY_BYTES),
        Route("/files/{id}", screen_file),
        Route("/{name:path}", page_file),
    ]


async def _body(request: Request) -> bytes:
    async with asyncio.timeout(_UPLOAD_SECONDS):
        return await request.body()
