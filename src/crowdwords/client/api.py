"""A server's JSON calls."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import httpx

# Loading the certificates is slow, so every connection shares them.
tls_context = cache(httpx.create_ssl_context)


class ClientError(Exception):
    """A refusal or a failure that waiting will not mend. Its text is one line for a person.

    `code` is the server's error code, or `unreachable`, `bad_url` or `not_crowdwords`.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass
class Player:
    """An identity for both games. Keep the token to be the same player next time."""

    token: str = field(repr=False)
    name: str = ""


class Api:
    def __init__(self, url: str) -> None:
        try:
            self.url = httpx.URL(url)
        except httpx.InvalidURL:
            self.url = httpx.URL()
        valid_port = 0 < (self.url.port or 1) < 2**16
        if self.url.scheme not in ("http", "https") or not self.url.host or not valid_port:
            raise ClientError("bad_url", f"{url} is not an address like http://127.0.0.1:8000.")
        self._http = httpx.AsyncClient(base_url=self.url, verify=tls_context(), timeout=10)

    async def call(
        self, method: str, path: str, body: Any = None, *, secret: str | None = None
    ) -> Any:
        """Makes any call, and returns its JSON, CSV or file. `secret` is a token or a host key."""
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        try:
            response = await self._http.request(method, path, json=body, headers=headers)
        except httpx.HTTPError as error:
            raise self.unreachable(error) from None
        if response.status_code == httpx.codes.NO_CONTENT:
            return None
        if response.headers.get("content-type", "").startswith("text/csv"):
            return response.content.decode("utf-8-sig")
        if "attachment" in response.headers.get("content-disposition", ""):
            return response.content
        try:
            reply = response.json()
            if response.is_success:
                return reply
            raise ClientError(reply["error"], reply["message"])
        except (ValueError, KeyError, TypeError):
            if response.is_server_error:  # From a proxy whose server is down.
                raise self.unreachable(f"HTTP {response.status_code}") from None
            if response.has_redirect_location:
                problem = f"redirects to {response.headers['location']}"
            else:
                problem = "does not answer like a Crowdwords server"
            raise ClientError("not_crowdwords", f"{self.url} {problem}.") from None

    async def new_player(self) -> Player:
        """A new player, named as a bot."""
        reply = await self.call("POST", "/api/auth", {"bot": True})
        return Player(reply["token"], reply["name"])

    async def close(self) -> None:
        await self._http.aclose()

    def unreachable(self, cause: object) -> ClientError:
        detail = str(cause).rstrip(".") or "no answer"
        return ClientError("unreachable", f"Cannot reach {self.url} ({detail}). Is it running?")
