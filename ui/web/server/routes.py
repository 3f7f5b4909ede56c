"""Puts all routes behind the guard, and words their refusals."""

from concurrent.futures import Executor

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.types import ASGIApp

from companion import InputError
from companion.messages import msg, sentence
from ui.state.ports import Host, Platform
from ui.web.server.bodies import Uploads
from ui.web.server.guard import Guard, refusal
from ui.web.server.guests import Guests
from ui.web.server.page_routes import page_routes
from ui.web.server.scoring_routes import scoring_routes


def make_app(token: str, host: Host, phone: Platform, guests: Guests, reader: Executor) -> ASGIApp:
    uploads = Uploads()
    routes = [
        *scoring_routes(host, uploads, phone.images, reader),
        *page_routes(guests, uploads, host.post),
    ]
    handlers = dict.fromkeys((InputError, HTTPException, ClientDisconnect, TimeoutError), _refused)
    return Guard(
        Starlette(routes=[Mount(f"/{token}", routes=routes)], exception_handlers=handlers), token
    )


def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(request, error.status_code, sentence(error.detail))
    if isinstance(error, InputError):
        return refusal(request, 400, sentence(error.message))
    return refusal(request, 408, msg("The upload did not finish."))
