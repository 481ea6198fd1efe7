"""The opening handshake (RFC 6455, section 4.2), on an upgrade that uvicorn has already parsed."""

import re
from typing import NamedTuple

from websockets.typing import Subprotocol
from websockets.utils import accept_key

SUBPROTOCOL = Subprotocol("crowdwords.v1")
TOKEN_PREFIX = "token."
_SIXTEEN_BYTES = re.compile(rb"[A-Za-z0-9+/]{22}==")
_ACCEPTED = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"


class Handshake(NamedTuple):
    response: bytes
    token: str | None
    forwarded_for: str


def read_handshake(headers: list[tuple[bytes, bytes]]) -> Handshake | None:
    """Returns None if the handshake is not valid. `headers` have lower-case names."""
    key = version = offers = b""
    forwarded: list[bytes] = []
    for name, value in headers:
        if name == b"sec-websocket-key":
            key += value
        elif name == b"sec-websocket-version":
            version += value
        elif name == b"sec-websocket-protocol":
            offers += b"," + value
        elif name == b"x-forwarded-for":
            forwarded.append(value)
    if version != b"13" or not _SIXTEEN_BYTES.fullmatch(key):
        return None

    response, token = f"{_ACCEPTED}Sec-WebSocket-Accept: {accept_key(key.decode())}\r\n", None
    for offer in dict.fromkeys(offers.decode("latin-1").replace(",", " ").split()):
        if offer == SUBPROTOCOL:
            response += f"Sec-WebSocket-Protocol: {SUBPROTOCOL}\r\n"
        elif offer.startswith(TOKEN_PREFIX):
            token = offer.removeprefix(TOKEN_PREFIX)
    return Handshake(f"{response}\r\n".encode(), token, b",".join(forwarded).decode("latin-1"))
