"""What holds for every request: a bounded JSON body, its address's budget, and security headers."""

import re
from contextlib import ExitStack

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crowdwords.errors import Refusal, TooMuch
from crowdwords.http.callers import address_of, secret_of
from crowdwords.http.errors import error_reply
from crowdwords.players.limits import Cost, caller
from crowdwords.services import Services
from crowdwords.storage.disk import disk_full
from crowdwords.text import accepted_languages, t

_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),  # A room's address is its secret.
]
_SMALL_BODY_BYTES = 8192
# Relayed chat is charged for the viewers and claims that it stores.
# Any other call is taken to store something, so that a new route is bounded from the start.
_STORES_NOTHING = re.compile(
    r"(GET|HEAD|OPTIONS) .*|POST /api/(auth|lists/\w+|\w+/[^/]+/chat)"
    r"|DELETE /api/\w+/[^/]+(/(claims|reports|lessons)/.*)?"
)


class Guards:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._body_bytes = services.settings.body_bytes
        self._too_large = t("A request may hold at most {most} kB.", most=self._body_bytes // 1024)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        budget, received, cost = self._services.budget, 0, 0

        async def receive_bounded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > self._body_bytes:
                # FastAPI turns any other exception from here into a 400.
                raise HTTPException(413, self._too_large)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
                if cost and message["status"] < 300:
                    # A list's words are stored a second time, beside their clues.
                    budget.count_stored(address, cost + 2 * received)
            await send(message)

        headers = MutableHeaders(scope=scope)
        # JSON is all that we take, and tools such as `curl -d` label it as a form. There are no
        # cookies, so another site's form could do nothing with this that it could not do anyway.
        headers["content-type"] = "application/json"
        request = Request(scope)
        caller.set(address := address_of(self._services, request))
        accepted_languages.set(headers.get("accept-language", ""))
        chunked = "transfer-encoding" in headers
        declared = self._body_bytes if chunked else int(headers.get("content-length", 0))
        with ExitStack() as held:
            try:
                if declared > self._body_bytes:
                    raise Refusal(413, "too_large", self._too_large)
                if declared > _SMALL_BODY_BYTES:
                    held.callback(budget.hold(address, 3 * declared))  # Bytes, and then text.
                cost = await self._cost_of(request, address)
            except Refusal as refusal:
                await error_reply(refusal)(scope, receive, send_with_headers)
            else:
                await self._app(scope, receive_bounded, send_with_headers)

    async def _cost_of(self, request: Request, address: str | None) -> int:
        """Returns what the call will store besides its body. Raises Refusal if it may not."""
        services = self._services
        if _STORES_NOTHING.fullmatch(f"{request.method} {request.scope['path']}"):
            return 0
        if request.method == "POST" and services.budget.disk.full:
            raise disk_full()
        secret = secret_of(request)
        host = not secret or services.tokens.player_of(secret) is None
        try:
            services.budget.check_storing(address, host)
        except TooMuch:
            if not host or not await services.places.is_operator(secret):
                raise
        return Cost.HOSTS_CALL if host else Cost.PLAYERS_CALL
