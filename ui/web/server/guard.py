"""Stands before every route: the token, the rate, and the headers that keep the page to itself."""

import time
from collections import defaultdict, deque
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from companion.messages import msg
from ui.shared.language import Language, language_for
from ui.web.assets import CONTENT_POLICY, notice_page

PHOTOS_A_MINUTE = 30
REQUESTS_A_MINUTE = 600

_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_STRANGER = msg(
    "This address is not valid, or no longer. Scan the code on the computer again: the game is"
    " kept there."
)


def refusal(request: Request, status: int, sentence: str) -> Response:
    """Refuse a page in its browser's language."""
    return JSONResponse({"error": _language_of(request).words(sentence)}, status)


def _language_of(request: Request) -> Language:
    return language_for(*request.headers.get("Accept-Language", "").split(","))


class RateLimit:
    """Counts each address's requests over the last minute."""

    def __init__(self, allowed: int) -> None:
        self._allowed = allowed
        self._times: dict[str, deque[float]] = defaultdict(deque)

    def admits(self, client: str) -> bool:
        times, now = self._times[client], time.monotonic()
        while times and times[0] < now - 60:
            times.popleft()
        if admitted := len(times) < self._allowed:
            times.append(now)
        return admitted


class Guard:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token
        self._photos, self._requests = RateLimit(PHOTOS_A_MINUTE), RateLimit(REQUESTS_A_MINUTE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await (self._objection(scope) or self._app)(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> Response | None:
        """The refusal of a request, if any, decided before any of its body is read."""
        given, _, route = scope["path"].removeprefix("/").partition("/")
        if not compare_digest(given.encode(errors="replace"), self._token.encode()):
            if "text/html" not in (request := Request(scope)).headers.get("Accept", ""):
                return refusal(request, 403, _STRANGER)
            return HTMLResponse(notice_page(_language_of(request), _STRANGER), 403)
        limit = self._photos if route.startswith(("photos", "history")) else self._requests
        if not limit.admits(scope["client"][0]):
            words = msg("That is too much at once. Wait a minute, and try again.")
            return refusal(Request(scope), 429, words)
        return None
