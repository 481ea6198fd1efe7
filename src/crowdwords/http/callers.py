"""Who is calling, and whether they may."""

from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from crowdwords.errors import Refusal
from crowdwords.places import Access, Registry
from crowdwords.players.limits import Rate, caller
from crowdwords.services import Services
from crowdwords.text import t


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
        raise Refusal(401, "bad_token", t("This needs a player's token, from POST /api/auth."))
    return player


async def admitted(
    services: Services, game: Registry[Any], place: str, token: str | None
) -> tuple[int, Access]:
    """Returns the player, once their access is checked and the call is counted like a vote."""
    player, access = player_of(services, token), await game.access(place)
    access.check(player)
    services.limits.votes.spend(player, t("Too many tries. Wait a moment."))
    return player, access


def address_of(services: Services, request: Request) -> str | None:
    peer = request.client.host if request.client else ""
    return services.addresses.of(peer, ",".join(request.headers.getlist("x-forwarded-for")))


_TOO_MANY = {
    "new games": t("Too many new games from your network. Try again later."),
    "new players": t("Too many new players from your network. Try again later."),
    "lists": t("Too many lists from your network. Try again later."),
    "large views": t("Too many large views from your network. Try again later."),
}
_TOO_MANY_CALLS = t("Too many requests from your network. Try again later.")


def spend(rate: Rate, what: str, tokens: float = 1) -> None:
    """Counts the call against its address."""
    rate.spend(caller.get(), _TOO_MANY.get(what, _TOO_MANY_CALLS), tokens)
