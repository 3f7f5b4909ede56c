"""Reads requests, within their limits. A photo is held in memory, and never written to a disk."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request

from companion import InputError
from companion.messages import msg
from ui.web.assets import MAX_PHOTO_BYTES

_MAX_JSON_BYTES = 100_000
_MAX_UPLOADS = 8
_UPLOAD_SECONDS = 120


class Uploads:
    """Admits a few files at once."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(_MAX_UPLOADS)

    @asynccontextmanager
    async def file(self, request: Request, limit: int = MAX_PHOTO_BYTES) -> AsyncIterator[bytes]:
        if self._places.locked():
            raise HTTPException(503, msg("Other photos are being read. Try again in a moment."))
        async with self._places:
            yield await _body(request, limit)


async def json_body(request: Request, refusal: str) -> Any:
    try:
        return json.loads(await _body(request, _MAX_JSON_BYTES))
    except (ValueError, RecursionError):
        raise InputError(refusal) from None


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
