"""The word search's tables, each with the type of its rows.

Most are keyed by `world` (its place's key) and `key`. None has a foreign key: a deleted world's
rows can number millions, so they are purged a slice at a time instead of by a cascade.
"""

from typing import Any, Self

from msgspec import Struct
from msgspec.structs import asdict, astuple
from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, Table, Text

from crowdwords.search.rules import points
from crowdwords.storage import metadata

_STORED_NAMES = {"retry_id": "ticket"}


class Record(Struct, array_like=True, gc=False):
    """Its fields are its table's columns after `world`, in order."""


def _table(name: str, *primary: str, clustered: bool = True, **types: Any) -> Table:
    columns = (
        Column(
            _STORED_NAMES.get(key, key),
            kind,
            key=key,
            primary_key=key in primary,
            nullable=False,
            autoincrement=False,
        )
        for key, kind in ({"world": Integer} | types).items()
    )
    return Table(f"search_{name}", metadata, *columns, sqlite_with_rowid=not clustered)


def _numbers(names: tuple[str, ...]) -> dict[str, Any]:
    return dict.fromkeys(names, BigInteger)


class WorldRecord(Record):
    epoch: str
    frozen: bool = False
    revision: int = 0
    """Rises with every transaction that may change what a viewer sees."""
    serial: int = 0
    """The last number given to a claim, an erasure or a report."""
    words: int = 0
    letters: int = 0
    distinct_words: int = 0
    finders: int = 0
    ticked: int = 0
    """How many of the host's words are found."""
    checklist_version: int = 0
    moderated: int = 0
    reports: int = 0
    drawn: int = 0
    """Rises whenever overview tiles are stored."""


worlds = _table(
    "worlds",
    "world",
    epoch=Text,
    frozen=Boolean,
    **_numbers(WorldRecord.__struct_fields__[2:]),
)

# Large and seldom changed, so kept out of the row that every claim rewrites. All three are JSON.
setups = _table("setups", "world", clustered=False, grid=Text, clues=Text, revealed=Text)


class ClaimRecord(Record):
    key: int
    """The key of its first cell."""
    shape: int
    word: str
    player: int
    retry_id: int
    """The id that its client gave it, or 0."""
    worth: int
    at: int = 0
    serial: int = 0
    first: bool = False

    @property
    def points(self) -> int:
        return points(self.worth, self.first)


_CLAIM_COLUMNS: dict[str, Any] = {
    "key": BigInteger,
    "shape": Integer,
    "word": Text,
    "player": BigInteger,
    "retry_id": BigInteger,
    "worth": Integer,
    "at": BigInteger,
    "serial": BigInteger,
    "first": Boolean,
}
claims = _table("claims", "world", "key", **_CLAIM_COLUMNS)
Index("search_claims_by_serial", claims.c.world, claims.c.serial)
Index("search_claims_by_player", claims.c.world, claims.c.player, claims.c.serial)


class RemovedRecord(ClaimRecord):
    """Kept for undoing, and so that a retry of the claim cannot revive it."""

    erasure: int = 0
    """0 if its player took it back."""

    @classmethod
    def of(cls, claim: ClaimRecord, erasure: int) -> Self:
        return cls(**asdict(claim), erasure=erasure)

    def claim(self) -> ClaimRecord:
        return ClaimRecord(*astuple(self)[:-1])


removed = _table("removed", "world", "serial", **_CLAIM_COLUMNS, erasure=BigInteger)
Index(
    "search_removed_by_claim", removed.c.world, removed.c.key, removed.c.player, removed.c.retry_id
)
Index("search_removed_by_erasure", removed.c.world, removed.c.erasure, removed.c.serial)

# Its primary key has the last word on who holds a cell. `length` is that of the word there.
cells = _table("cells", "world", "key", key=BigInteger, length=Integer)

chunks = _table("chunks", "world", "key", key=BigInteger, version=BigInteger)


class WordRecord(Record):
    key: str
    times: int = 0
    first_serial: int = 0
    """The claim that holds the first finder's credit, or 0."""


words = _table("words", "world", "key", key=Text, times=BigInteger, first_serial=BigInteger)


class ScoreRecord(Record):
    key: int
    """The player."""
    score: int = 0
    words: int = 0
    firsts: int = 0
    planets: int = 0
    achievements: int = 0


scores = _table("scores", "world", "key", **_numbers(ScoreRecord.__struct_fields__))
Index("search_scores_by_score", scores.c.world, scores.c.score, scores.c.key)


class ErasureRecord(Record):
    key: int
    at: int
    target: str
    """JSON: a box, or a player."""
    erased: int = 0
    undone: bool = False
    restored: int = 0


erasures = _table(
    "erasures",
    "world",
    "key",
    key=BigInteger,
    at=BigInteger,
    target=Text,
    erased=BigInteger,
    undone=Boolean,
    restored=BigInteger,
)


class ReportRecord(Record):
    key: int
    x: int
    y: int
    note: str
    player: int
    at: int


reports = _table(
    "reports",
    "world",
    "key",
    key=BigInteger,
    x=Integer,
    y=Integer,
    note=Text,
    player=BigInteger,
    at=BigInteger,
)

tiles = _table("tiles", "world", "key", clustered=False, key=BigInteger, pixels=LargeBinary)

# The finest overview tiles that are out of date, and the world's revision when each last changed.
stale = _table("stale", "world", "key", key=BigInteger, revision=BigInteger)
