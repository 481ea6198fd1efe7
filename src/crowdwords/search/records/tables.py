"""The word search's tables, each with the type of its rows.

Most are keyed by `world` (its place's key) and `key`. None has a foreign key: a deleted world's
rows can number millions, so they are purged a slice at a time instead of by a cascade.
"""

from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import astuple, fields
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    literal_column,
)

from crowdwords.search.paths import COUNT_MASK
from crowdwords.search.rules import points
from crowdwords.storage import metadata

Int32 = Annotated[int, "a 32-bit column"]
_COLUMN_TYPES: dict[object, Any] = {
    int: BigInteger,
    Int32: Integer,
    str: Text,
    bool: Boolean,
    bytes: LargeBinary,
}
_STORED_NAMES = {"retry_id": "ticket", "shown_ink": "length"}


class TableRecord(Struct, array_like=True, gc=False):
    """Its fields are its table's columns after `world`, in order."""


def _fields(record: type[TableRecord]) -> dict[str, Any]:
    return {field.name: field.type for field in fields(record)}


def _table(name: str, *primary: str, clustered: bool = True, **types: Any) -> Table:
    """Defines a table whose primary key is `world`, followed by the `primary` columns."""
    columns = (
        Column(
            _STORED_NAMES.get(key, key),
            _COLUMN_TYPES[kind],
            key=key,
            primary_key=key in ("world", *primary),
            nullable=False,
            autoincrement=False,
        )
        for key, kind in ({"world": Int32} | types).items()
    )
    return Table(f"search_{name}", metadata, *columns, sqlite_with_rowid=not clustered)


class WorldRecord(TableRecord):
    epoch: str
    frozen: bool = False
    revision: int = 0
    """It rises with every transaction that may change what a viewer sees."""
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
    """It rises whenever overview tiles are stored."""
    strict_words: bool = False
    bonuses_moved: int = 0
    """How often a first finder's bonus has passed from one claim to another."""
    reports_version: int = 0
    boards_version: int = 0
    """It rises with each change to the match or to one of its boards."""


worlds = _table("worlds", **_fields(WorldRecord))

# These JSON values are large and seldom change, so they are not in the row that claims rewrite.
setups = _table("setups", clustered=False, grid=str, clues=str, revealed=str)
setups.append_column(Column("spellings", Text, nullable=False, server_default="{}"))


class ClaimRecord(TableRecord):
    key: int
    """The key of its first cell."""
    shape: Int32
    word: str
    player: int
    retry_id: int
    """The id that its client gave it, so that a retry counts only once, or 0."""
    worth: Int32
    at: int = 0
    serial: int = 0
    first: bool = False
    ink: Int32 = 0
    """From 1 to 15, or 0 if its finder chose none."""
    hinted: bool = False
    """It is worth nothing, and counts as nobody's find."""

    @property
    def shown_ink(self) -> int:
        """Inks 3 to 12 are the colours of words of those lengths."""
        return self.ink or (self.shape & COUNT_MASK) + 1

    @property
    def points(self) -> int:
        return points(self.worth, self.first)


claims = _table("claims", "key", **_fields(ClaimRecord))
Index("search_claims_by_serial", claims.c.world, claims.c.serial)
Index("search_claims_by_player", claims.c.world, claims.c.player, claims.c.serial)
# Words are indexed within each run of serials. A new claim then writes to the last few pages of the
# index, where an index by word alone would have each claim rewrite a page of its own.
RUN_BITS = 10
RUN = claims.c.serial.bitwise_rshift(literal_column(str(RUN_BITS), Integer)).self_group()
Index("search_claims_by_word", claims.c.world, RUN, claims.c.word, claims.c.serial, claims.c.hinted)


class RemovedRecord(ClaimRecord):
    """A removed claim is kept so that the host can undo that, and a retry cannot revive it."""

    erasure: int = 0
    """The erasure that removed it, or 0 if its player took it back."""

    def claim(self) -> ClaimRecord:
        return ClaimRecord(*astuple(self)[:-1])


removed = _table("removed", "serial", **_fields(RemovedRecord))
Index(
    "search_removed_by_claim", removed.c.world, removed.c.key, removed.c.player, removed.c.retry_id
)
Index("search_removed_by_erasure", removed.c.world, removed.c.erasure, removed.c.serial)

# The claims that an erasure has hidden from viewers, and has yet to remove.
hidden = _table("hidden", "key", key=int, erasure=int)

# The primary key stops two claims from holding one cell.
cells = _table("cells", "key", key=int, shown_ink=Int32)

chunks = _table("chunks", "key", key=int, version=int)


class WordRecord(TableRecord):
    key: str
    times: int = 0
    first_serial: int = 0
    """The word's earliest unhinted claim that is on the board, or 0 if there is none."""
    changed: int = 0
    """For a listed word, the checklist's version when its entry last changed."""
    hinted: int = 0
    """How many of `times` were hinted."""

    @property
    def is_found(self) -> bool:
        return self.times > self.hinted


words = _table("words", "key", **_fields(WordRecord))
HAS_CHANGED = words.c.changed > literal_column("0")
Index(
    "search_words_by_changed",
    words.c.world,
    words.c.changed,
    sqlite_where=HAS_CHANGED,
    postgresql_where=HAS_CHANGED,
)


class ScoreRecord(TableRecord):
    key: int
    """The player."""
    score: int = 0
    words: int = 0
    firsts: int = 0
    planets: int = 0
    achievements: int = 0
    hinted: int = 0
    """How many of `words` were hinted."""


scores = _table("scores", "key", **_fields(ScoreRecord))
Index("search_scores_by_score", scores.c.world, scores.c.score, scores.c.key)


class ErasureRecord(TableRecord):
    key: int
    at: int
    target: str
    """The erased box or the erased player's id, as JSON."""
    erased: int = 0
    undone: bool = False
    restored: int = 0


erasures = _table("erasures", "key", **_fields(ErasureRecord))


class ReportRecord(TableRecord):
    key: int
    x: Int32
    y: Int32
    note: str
    player: int
    at: int


reports = _table("reports", "key", **_fields(ReportRecord))

# Only a world that plays matches has a row here. Its state is a WorldMatch, as JSON.
matches = _table("matches", clustered=False, state=str)


class BoardRecord(TableRecord):
    key: int
    """The board's number."""
    group: int
    letters: str
    done: bool = False
    """It was used up, so its group has gone on to another."""
    version: int = 0
    listed: str = ""
    """The host's words that can be traced on it, with spaces between."""
    puzzle: str = ""
    """In a puzzle, an Assignment as JSON, which has the letters."""


boards = _table("boards", "key", **_fields(BoardRecord))
Index("search_boards_by_group", boards.c.world, boards.c.group)

# The group of each player in the present match.
seats = _table("seats", "key", key=int, group=int)
Index("search_seats_by_group", seats.c.world, seats.c.group)

tiles = _table("tiles", "key", clustered=False, key=int, pixels=bytes)

# The finest overview tiles that are out of date, and the world's revision when each last changed.
stale = _table("stale", "key", key=int, revision=int)
