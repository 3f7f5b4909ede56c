"""The routes for the page: its files, its events, and the stream of its screens."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import PurePosixPath
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from companion.messages import msg
from ui.shared.files import MAX_HISTORY_BYTES, MEDIA_TYPES
from ui.state.file_input import FileInput
from ui.state.ports import Post
from ui.web import assets
from ui.web.server.bodies import Uploads, json_body
from ui.web.server.guests import Guest, Guests

Value = TypeVar("Value")

_HEARTBEAT_SECONDS = 3
"""An empty line this often lets the page tell a quiet table from a connection that hangs."""
_MAY_BE_KEPT = {"Cache-Control": "private, max-age=86400"}
"""Safe, since a new version of the app comes with a new token, and so with new addresses."""


def page_routes(guests: Guests, uploads: Uploads, post: Post) -> list[Route]:
    files, html = assets.page_files(), assets.index("page/served.js")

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
        event = await json_body(request, msg("this is not an event"))
        return JSONResponse(await with_guest(request, lambda guest: guest.tab.handle(event)))

    async def photos(request: Request) -> Response:
        async with uploads.file(request) as data:
            photo = FileInput.of(msg("The photo"), lambda: data)
            return JSONResponse(await with_guest(request, lambda guest: guest.tab.receive(photo)))

    async def history(request: Request) -> Response:
        async with uploads.file(request, MAX_HISTORY_BYTES) as data:
            file = FileInput.of(msg("The file"), lambda: data)
            await with_guest(request, lambda guest: guest.tab.session.receive_history(file))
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

    return [
        Route("/", index),
        Route("/screens", screens),
        Route("/events", events, methods=["POST"]),
        Route("/photos", photos, methods=["POST"]),
        Route("/history", history, methods=["POST"]),
        Route("/files/{id}", screen_file),
        Route("/{name:path}", page_file),
    ]
