"""Parses IRC lines with IRCv3 tags: `@key=value;... :nick!user@host COMMAND target :text`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ESCAPES = {":": ";", "s": " ", "r": "\r", "n": "\n"}


class Line(NamedTuple):
    raw_tags: str
    nick: str
    command: str
    params: list[str]
    text: str

    def tags(self) -> dict[str, str]:
        """The tags with their values still escaped, which only matters for free text."""
        return dict(tag.partition("=")[::2] for tag in self.raw_tags.split(";"))


def parse(frame: str) -> Iterator[Line]:
    """The lines of one WebSocket message. Anything without a command is left out."""
    # Not `splitlines`: a viewer could then forge a line by typing U+2028.
    for line in frame.split("\r\n"):
        tags = source = ""
        if line.startswith("@"):
            tags, _, line = line[1:].partition(" ")
        if line.startswith(":"):
            source, _, line = line[1:].partition(" ")
        head, _, text = line.partition(" :")
        if words := head.split():
            yield Line(tags, source.partition("!")[0], words[0], words[1:], text)


def unescape(value: str) -> str:
    return re.sub(r"\\(.?)", lambda escape: _ESCAPES.get(escape[1], escape[1]), value)
