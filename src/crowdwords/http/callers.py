"""Who is calling, and whether they may."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from crowdwords.errors import Refusal
from crowdwords.players.limits import Rate, caller
from crowdwords.services import Services


def secret_of(request: Request) -> str | None:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


class _BearerSecret(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return secret_of(request)


Token = Annotated[str | None, Depends(_BearerSecret(scheme_name="Player token"))]
HostKey = Annotated[str | None, Depends(_BearerSecret(scheme_name="Host key"))]


def player_of(services: Services, token: str | None) -> int:
    player = services.tokens.player_of(token) if token else None
    if player is None:
        raise Refusal(401, "bad_token", "This needs a player's token, from POST /api/auth.")
    return player


def address_of(services: Services, request: Request) -> str | None:
    peer = request.client.host if request.client else ""
    return services.addresses.of(peer, ",".join(request.headers.getlist("x-forwarded-for")))


def spend(rate: Rate, what: str, tokens: float = 1) -> None:
    """Counts the call against its address."""
    rate.spend(caller.get(), f"Too many {what} from your network. Try again later.", tokens)
