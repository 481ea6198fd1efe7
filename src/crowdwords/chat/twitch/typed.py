"""Makes sense of what people type: a host's channel, and a viewer's guess."""

import re
from urllib.parse import parse_qs, urlsplit

from crowdwords.words.folding import fold, is_plain

_LOGIN = re.compile("[a-z0-9_]{1,25}")
# Parts of a path that come before the channel, as in /popout/moderator/{channel}/chat.
_PATH_PREFIXES = frozenset({"", "popout", "embed", "moderator", "u"})
_NOT_CHANNELS = frozenset({"videos", "directory", "search", "settings", "team", "collections"})
_CHANNEL_HOSTS = re.compile(r"(?:(?:www|m|go|player|dashboard)\.)?twitch\.tv")


def channel_name(text: str) -> str:
    """The channel's login, from a name, @name, #name or a pasted link. Else a ValueError."""
    text = text.strip().lower()
    name = _channel_in_link(text) if "/" in text else text.lstrip("@#")
    if not _LOGIN.fullmatch(name):
        raise ValueError(
            "That is not a Twitch channel. Type its name (letters, digits and underscores), "
            "or paste a link such as https://www.twitch.tv/name."
        )
    return name


def _channel_in_link(link: str) -> str:
    try:
        url = urlsplit(link if "://" in link else f"//{link}")
    except ValueError:
        return ""
    if not _CHANNEL_HOSTS.fullmatch(url.hostname or ""):
        return ""
    candidates = [part for part in url.path.split("/") if part not in _PATH_PREFIXES]
    name = next(iter(candidates or parse_qs(url.query).get("channel", [])), "")
    return "" if name in _NOT_CHANNELS else name


def guess_in(text: str, command_only: bool) -> str | None:
    """The word, in lower-case a-z, of a message that is one word or `!guess word`."""
    # Chat clients append U+E0000 or U+034F, which `fold` drops, to get a repeat past Twitch.
    match fold(text.replace("\U000e0000", "")).split():
        case ["!guess", word] if is_plain(word):
            return word
        case [word] if is_plain(word) and not command_only:
            return word
    return None
