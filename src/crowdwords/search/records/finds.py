"""Reads what has been found: single words, and players' scores."""

from collections.abc import Collection, Iterator, Sequence
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, bindparam, func, select

from crowdwords.errors import Refusal
from crowdwords.places.participants import public_names
from crowdwords.places.standings import is_ranked
from crowdwords.search import rules
from crowdwords.search.chunks import CELL_MASK, SIDE, SIDE_BITS, cell_at, chunk_span, spans
from crowdwords.search.messages import ENTRY_SHIFT, SHAPE_BITS
from crowdwords.search.paths import Box, unpack_steps
from crowdwords.search.records import worlds
from crowdwords.search.records.bulk import (
    CHUNKS,
    CLAIMS,
    SCORES,
    WORDS,
    WORLD,
    numbers_in_span,
    read_numbers,
)
from crowdwords.search.records.tables import (
    ClaimRecord,
    ScoreRecord,
    WordRecord,
    WorldRecord,
    claims,
    hidden,
    scores,
)
from crowdwords.search.views import (
    Badge,
    Drawn,
    Find,
    FindInDetail,
    Leader,
    Leaderboard,
    Scorecard,
    Totals,
)
from crowdwords.text import t
from crowdwords.words.language import Language

_ENTRIES = numbers_in_span(
    claims,
    claims.c.key.bitwise_and(CELL_MASK) * (1 << ENTRY_SHIFT)
    + claims.c.ink * (1 << SHAPE_BITS)
    + claims.c.shape,
).where(
    claims.c.key.not_in(
        select(hidden.c.key).where(
            hidden.c.world == WORLD, hidden.c.key.between(bindparam("first"), bindparam("last"))
        )
    )
)


def as_finds(connection: Connection, world: int, found: Sequence[ClaimRecord]) -> list[Find]:
    """Adds to each claim its finder's present name."""
    names = public_names(connection, world, {claim.player for claim in found})

    def as_find(claim: ClaimRecord) -> Find:
        path = *cell_at(claim.key), unpack_steps(claim.shape)
        who = claim.player, names[claim.player]
        drawn = *path, claim.word, claim.ink or None, claim.serial
        return Find(*drawn, *who, claim.at, claim.points, claim.first, claim.hinted)

    return [as_find(claim) for claim in found]


def word_records(connection: Connection, world: int, words: set[str]) -> dict[str, WordRecord]:
    """Has every word, whether or not it has ever been claimed."""
    stored = {row.key: row for row in WORDS.fetch(connection, world, words)}
    return stored | {word: WordRecord(word) for word in words - stored.keys()}


def chunk_versions(connection: Connection, world: int, chunks: Collection[int]) -> dict[int, int]:
    """Returns each chunk's version, leaving out the chunks that have never held a claim."""
    return dict(CHUNKS.fetch(connection, world, chunks))


def chunk_entries(connection: Connection, world: int, chunk: int) -> NDArray[np.int64]:
    """Returns what viewers see in a chunk, which leaves out the claims that are being erased."""
    return np.sort(read_numbers(connection, _ENTRIES, world, chunk_span(chunk)))


def claimed_in(
    connection: Connection, world: int, box: Box, only: int | None = None
) -> list[Drawn]:
    found = claims_touching(connection, world, box, only)
    return [
        Drawn(x, y, unpack_steps(claim.shape), claim.word, claim.ink or None, claim.serial)
        for x, y, claim in found
    ]


def claim_covering(
    connection: Connection, world: int, x: int, y: int, only: int | None = None
) -> ClaimRecord:
    for _, _, claim in claims_touching(connection, world, Box(x, y, 1, 1), only):
        return claim
    raise Refusal(404, "no_claim", t("No word covers that letter."))


def detail(
    connection: Connection, world: int, x: int, y: int, only: int | None = None
) -> FindInDetail:
    claim = claim_covering(connection, world, x, y, only)
    [word] = WORDS.fetch(connection, world, [claim.word])
    [find] = as_finds(connection, world, [claim])
    return FindInDetail(**vars(find), times=word.times)


def newest(
    connection: Connection,
    world: int,
    limit: int,
    player: int | None = None,
    before: int | None = None,
) -> list[Find]:
    query = CLAIMS.select(world).order_by(claims.c.serial.desc()).limit(limit)
    if player is not None:
        query = query.where(claims.c.player == player)
    if before is not None:
        query = query.where(claims.c.serial < before)
    rows = sorted(CLAIMS.read(connection, query), key=attrgetter("serial"), reverse=True)
    return as_finds(connection, world, rows)


def oldest(connection: Connection, world: int, limit: int, after: int) -> list[ClaimRecord]:
    query = CLAIMS.select(world).where(claims.c.serial > after)
    rows = CLAIMS.read(connection, query.order_by(claims.c.serial).limit(limit))
    return sorted(rows, key=attrgetter("serial"))


_IN_COLUMNS = CLAIMS.select(WORLD).where(
    claims.c.key.between(bindparam("first"), bindparam("last")),
    claims.c.key.bitwise_and(SIDE - 1).between(bindparam("left"), bindparam("right")),
)


def claims_touching(
    connection: Connection, world: int, box: Box, only: int | None = None
) -> Iterator[tuple[int, int, ClaimRecord]]:
    """Yields the claims that touch a box, or `only` one player's. Its time grows with the area."""
    reach = box.within_reach()
    for cx, (first, last) in enumerate(spans(reach), reach.x >> SIDE_BITS):
        left, right = reach.x - cx * SIDE, reach.right - cx * SIDE
        for claim in CLAIMS.read(
            connection, _IN_COLUMNS, of_world=world, first=first, last=last, left=left, right=right
        ):
            x, y = cell_at(claim.key)
            if box.touches(x, y, claim.shape) and only in (None, claim.player):
                yield x, y, claim


_LAST_RANK = 1000  # Lower ranks are not shown, since finding one counts every player ahead.


def totals_of(world: WorldRecord) -> Totals:
    return Totals(world.words, world.letters, world.distinct_words, world.finders)


def leaderboard(connection: Connection, world: int, limit: int) -> Leaderboard:
    """Returns the players with the highest scores, less the banned. Equal scores share a rank."""
    query = SCORES.select(world).where(scores.c.score > 0, is_ranked(world, scores.c.key))
    query = query.order_by(scores.c.score.desc(), scores.c.key.desc()).limit(limit)
    rows = sorted(SCORES.read(connection, query), key=lambda row: (-row.score, -row.key))
    ranks: dict[int, int] = {}
    names = public_names(connection, world, [row.key for row in rows])
    leaders = [
        _standing(row, ranks.setdefault(row.score, n), names) for n, row in enumerate(rows, 1)
    ]
    return Leaderboard(leaders, totals_of(worlds.read(connection, world)))


def scorecard(connection: Connection, world: int, player: int, language: Language) -> Scorecard:
    [row] = SCORES.fetch(connection, world, [player]) or [ScoreRecord(player)]
    ahead = select(scores.c.key).where(scores.c.world == world, scores.c.score > row.score)
    ahead = ahead.where(is_ranked(world, scores.c.key))
    counting = select(func.count()).select_from(ahead.limit(_LAST_RANK).subquery())
    rank = 1 + connection.execute(counting).scalar_one()
    names = public_names(connection, world, [player])
    standing = _standing(row, rank if row.score and rank <= _LAST_RANK else None, names)
    earned = rules.achievements_in(row.achievements)
    badges = []
    for each in rules.achievements_of(language):
        is_hidden = each.id in rules.HIDDEN_ACHIEVEMENTS
        if rules.is_secret(each, row.achievements, row.planets):
            badges.append(Badge(each.id, None, None, is_hidden, earned=False))
        else:
            badges.append(Badge(each.id, each.title, each.description, is_hidden, each in earned))
    planets = rules.planets_in(row.planets, language)
    return Scorecard(**vars(standing), planets=planets, achievements=badges)


def _standing(row: ScoreRecord, rank: int | None, names: dict[int, str]) -> Leader:
    return Leader(rank, row.key, names[row.key], row.score, row.words, row.firsts)
