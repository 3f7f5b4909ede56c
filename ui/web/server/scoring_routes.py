"""The routes for other programs: the rules in force, reading a photo, and judging a game."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from companion import judge
from companion.messages import msg
from ui.state.file_input import FileInput
from ui.state.ports import Host, Images
from ui.web.assets import MAX_PHOTO_BYTES
from ui.web.server import scoring_forms
from ui.web.server.bodies import Uploads, json_body
from vision.coroutines import at_once


def scoring_routes(
    host: Host, uploads: Uploads, images: Callable[[], Images], reader: Executor
) -> list[Route]:
    async def setup(_request: Request) -> Response:
        return JSONResponse(scoring_forms.setup(host.table().rules, MAX_PHOTO_BYTES))

    async def photo(request: Request) -> Response:
        async with uploads.file(request) as data:
            upload, rules = FileInput.of(msg("The photo"), lambda: data), host.table().rules
            reading = reader.submit(lambda: at_once(images().read(upload, rules)))
            found = await asyncio.wrap_future(reading)
        host.on_photo(found)
        return JSONResponse(scoring_forms.photo_result(found))

    async def result(request: Request) -> Response:
        body, table = await json_body(request, msg("this is not a game")), host.table()
        sent = scoring_forms.sent_kingdoms(body, table.rules, table.names)
        judged = await asyncio.to_thread(judge, [each.entry for each in sent], table.rules)
        host.on_answers({each.photo_id: each.answers for each in sent})
        return JSONResponse(scoring_forms.result(judged))

    return [
        Route("/setup", setup),
        Route("/photo", photo, methods=["POST"]),
        Route("/result", result, methods=["POST"]),
    ]
