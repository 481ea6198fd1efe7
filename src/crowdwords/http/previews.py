"""The Open Graph tags from which a chat or a messenger draws a link's preview."""

import asyncio
from contextlib import suppress
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from starlette.requests import Request

from crowdwords.errors import Refusal
from crowdwords.http.links import join_origin
from crowdwords.places import MAIN, Game
from crowdwords.services import Services
from crowdwords.text import Text, accepted_languages, t, worded
from crowdwords.words.language import language_codes

_PATIENCE_SECONDS = 1


class Preview(NamedTuple):
    title: str
    description: str
    picture: str
    """A file of `web/public/previews`, which `scripts/draw_previews.py` makes."""


_PUBLIC = {
    "wordle": Preview(
        "Crowd Wordle", t("One secret word. Everybody votes on each guess."), "wordle"
    ),
    "search": Preview(
        t("Infinite Word Search"),
        t("Trace words on an endless map that everyone shares."),
        "search",
    ),
}
_PAGES = {
    "/daily/wordle": Preview(
        t("Daily word"), t("Find today's word in six guesses, then meet the crowd."), "daily"
    ),
    "/daily/search": Preview(
        t("Daily puzzle"), t("One small word search a day. The theme is your only clue."), "search"
    ),
    "/practice": Preview(t("Practice"), t("As many words as you like, on your own."), "wordle"),
}
_SITE = t("Word games for a crowd. No account, no app.")
_UNTITLED = t("Join the game")
_INVITATION = t("You are invited to a word game. No account, no app.")


async def preview_tags(services: Services, request: Request, place: tuple[Game, str] | None) -> str:
    """The tags for the head of the page that is asked for. `place` is its game and its code."""
    settings, path = services.settings, request.scope["path"]
    # A link to one language's daily is previewed in that language.
    if (code := request.query_params.get("language")) in language_codes():
        accepted_languages.set(code)
    if place:
        preview = await _of_place(services, *place)
    else:
        preview = _PAGES.get(path) or Preview(settings.site_name, settings.welcome or _SITE, "site")
    # A host's or an operator's own words stay as they are, even if a catalogue has them.
    title, description = (worded(it) if isinstance(it, Text) else it for it in preview[:2])
    origin, _ = join_origin(settings, request)
    query = f"?language={code}" if code in language_codes() else ""
    properties = {
        "type": "website",
        "site_name": settings.site_name,
        "title": title,
        "description": description,
        "url": f"{origin}{quote(path)}{query}",
        "image": f"{origin}/previews/{preview.picture}.png",
        "image:width": "1200",
        "image:height": "630",
    }
    tags = (f'<meta property="og:{key}" content="{escape(it)}">' for key, it in properties.items())
    return "".join(tags) + '<meta name="twitter:card" content="summary_large_image">'


async def _of_place(services: Services, game: Game, code: str) -> Preview:
    """A hosted game shows its title, and otherwise looks the same as one that does not exist."""
    if code == MAIN:
        return _PUBLIC[game]
    title = ""
    with suppress(Refusal, TimeoutError):  # The page itself must load all the same.
        async with asyncio.timeout(_PATIENCE_SECONDS):
            title = (await services.places.find(game, code)).title
    return Preview(title or _UNTITLED, _INVITATION, game)
