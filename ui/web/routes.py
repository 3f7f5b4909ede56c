"""The page, and the two things that it asks for: to read a photo, and to judge a game."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from companion import InputError, judge
from companion.messages import msg, sentence
from ui.shared import theme
from ui.state.photo_data import PhotoInput
from ui.state.ports import Host, Images
from ui.web import protocol
from ui.web.guard import Guard, refusal
from vision.coroutines import at_once

MAX_PHOTO_BYTES = 50_000_000
_MAX_GAME_BYTES = 100_000
_MAX_UPLOADS = 8
"""At once. Each is held in memory, and never written to a disk."""
_UPLOAD_SECONDS = 120


def make_app(token: str, host: Host, images: Callable[[], Images], reader: Executor) -> ASGIApp:
    uploads = asyncio.Semaphore(_MAX_UPLOADS)

    async def setup(_request: Request) -> Response:
        return JSONResponse(protocol.setup(host.rules, MAX_PHOTO_BYTES))

    async def photo(request: Request) -> Response:
        if uploads.locked():
            return refusal(503, msg("Other photos are being read. Try again in a moment."))
        async with uploads:
            data, rules = await _body(request, MAX_PHOTO_BYTES), host.rules
            upload = PhotoInput.of(msg("The phone's photo"), lambda: data)
            found = await asyncio.wrap_future(
                reader.submit(lambda: at_once(images().read(upload, rules)))
            )
        host.on_photo(found)
        return JSONResponse(protocol.photo_result(found))

    async def result(request: Request) -> Response:
        try:
            body = json.loads(await _body(request, _MAX_GAME_BYTES))
        except (ValueError, RecursionError):
            raise InputError(msg("this is not a game")) from None
        sent = protocol.sent_kingdoms(body, host.rules, host.names)
        judged = await asyncio.to_thread(judge, [each.entry for each in sent], host.rules)
        host.on_answers({each.photo_id: each.answers for each in sent})
        return JSONResponse(protocol.result(judged))

    routes = [
        Route("/setup", setup),
        Route("/photo", photo, methods=["POST"]),
        Route("/result", result, methods=["POST"]),
        Mount("/art", _Art(directory=theme.ART)),
        Mount("/", StaticFiles(directory=Path(__file__).parent / "page", html=True)),
    ]
    handlers = dict.fromkeys((InputError, HTTPException, ClientDisconnect, TimeoutError), _refused)
    return Guard(
        Starlette(routes=[Mount(f"/{token}", routes=routes)], exception_handlers=handlers), token
    )


class _Art(StaticFiles):
    """The tiles. Unlike all else, the browser may keep them: they are drawn again and again."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "private, max-age=86400"
        return response


async def _body(request: Request, limit: int) -> bytes:
    too_large = HTTPException(
        413, msg("this is over the limit of {megabytes:g} MB", megabytes=limit / 10**6)
    )
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async with asyncio.timeout(_UPLOAD_SECONDS):
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    return bytes(body)


def _refused(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, sentence(error.detail))
    if isinstance(error, InputError):
        return refusal(400, sentence(error.message))
    return refusal(408, msg("The upload did not finish."))
