"""Checks that all that is derived from the claims agrees with them, by plain recomputation."""

import json
from collections import Counter, defaultdict

import numpy as np
from sqlalchemy import select

from crowdwords.places.tables import lessons, places, points
from crowdwords.search import overview, tiles
from crowdwords.search.chunks import CELL_BITS, cell_at, cell_key
from crowdwords.search.paths import trace
from crowdwords.search.records import tables, worlds
from crowdwords.search.rules import FIRST_FINDER_BONUS, WordChecker
from crowdwords.search.tiles import SIDE, TOP_LEVEL, Tile
from crowdwords.settings import Settings
from crowdwords.storage.database import attach_database
from crowdwords.words.language import language


def audit_server(server):
    """Audits a test server's database, running or not. Returns the number of claims."""
    settings = Settings(data=server.data, database=server.options.get("database"))
    with attach_database(settings) as database:  # noqa: SIM117
        with database.engines.reading.begin() as connection:
            return audit(connection)


def audit(connection):
    """Audits every world that is not deleted. Returns the number of claims."""
    keys = select(tables.worlds.c.world).where(tables.worlds.c.world.in_(select(places.c.key)))
    return sum(_audit_world(connection, world) for world in connection.scalars(keys).all())


def _audit_world(connection, world):
    def rows(table):
        return connection.execute(select(table).where(table.c.world == world)).all()

    claims, row = rows(tables.claims), worlds.read(connection, world)
    spoken = language(
        *connection.execute(
            select(places.c.language, places.c.alphabet).where(places.c.key == world)
        ).one()
    )
    checker = WordChecker(worlds.read_grid(connection, world), spoken)
    is_endless = not rows(tables.matches)

    inks = {}
    for claim in claims:
        if is_endless:
            attempt = checker.check(*cell_at(claim.key), claim.shape, claim.player)
            assert (attempt.word, 0 if claim.hinted else attempt.worth) == (claim.word, claim.worth)
        for cell in trace(*cell_at(claim.key), claim.shape):
            assert cell not in inks, f"{cell} has two owners"
            inks[cell] = claim.ink or len(claim.word)
    stored_cells = {cell.key: cell.shown_ink for cell in rows(tables.cells)}
    assert stored_cells == {cell_key(*cell): ink for cell, ink in inks.items()}
    assert {c.key >> CELL_BITS for c in claims} <= {c.key for c in rows(tables.chunks) if c.version}

    assert {each.key for each in rows(tables.hidden)} <= {claim.key for claim in claims}

    serials = [claim.serial for claim in claims + rows(tables.removed)]
    assert len(set(serials)) == len(serials)
    assert max(serials, default=0) <= row.serial

    times = Counter(claim.word for claim in claims)
    words = rows(tables.words)
    assert {word.key: word.times for word in words if word.times} == times
    hinted = [claim for claim in claims if claim.hinted]
    assert {w.key: w.hinted for w in words if w.hinted} == Counter(c.word for c in hinted)
    stored_hinted = {s.key: s.hinted for s in rows(tables.scores) if s.hinted}
    assert stored_hinted == Counter(claim.player for claim in hinted)
    newest_first = sorted(claims, key=lambda c: c.serial, reverse=True)
    earliest = {c.word: c.serial for c in newest_first if not c.hinted}
    assert {word.key: word.first_serial for word in words if word.first_serial} == earliest
    assert {claim.serial for claim in claims if claim.first} == set(
        earliest.values() if is_endless else ()
    )

    scores = defaultdict(lambda: np.zeros(3, int))
    for claim in claims:
        scores[claim.player] += claim.worth + FIRST_FINDER_BONUS * claim.first, 1, claim.first
    stored_scores = {s.key: [s.score, s.words, s.firsts] for s in rows(tables.scores)}
    assert {player: totals for player, totals in stored_scores.items() if any(totals)} == {
        player: totals.tolist() for player, totals in scores.items()
    }
    in_all = select(points.c.participant, points.c.points).where(points.c.span == "all")
    standings = connection.execute(in_all.where(points.c.place == world, points.c.points != 0))
    assert dict(standings.all()) == {player: it[0] for player, it in scores.items() if it[0]}

    assert (row.words, row.letters, row.finders) == (len(claims), len(inks), len(scores))
    assert (row.distinct_words, row.ticked) == (len(times), len(checker.listed & earliest.keys()))
    assert row.reports == len(rows(tables.reports))
    kept = Counter(each.erasure for each in rows(tables.removed))
    numbers = connection.scalars(select(lessons.c.lesson).where(lessons.c.place == world)).all()
    has_every_lesson = len(numbers) == max(numbers, default=0)
    for erasure in rows(tables.erasures):
        missing = erasure.erased - erasure.restored - kept[erasure.key]
        # A deleted lesson takes its erased claims with it.
        assert missing == 0 if has_every_lesson else missing >= 0, json.loads(erasure.target)

    _audit_tiles(connection, world, inks, {tile.key: tile.pixels for tile in rows(tables.tiles)})
    return len(claims)


def _audit_tiles(connection, world, inks, stored):
    """What the next request would be served: the stored tiles, once the stale ones are redrawn."""
    stale = overview.stale_tiles(connection, world)
    drawing = overview.draw(connection, world, stale)
    assert len(drawing.marks) == len(stale)
    shown = defaultdict(dict)

    def show(tile, pixels):
        for y, x in np.argwhere(pixels).tolist():
            assert (tile.x * SIDE + x, tile.y * SIDE + y) not in shown[tile.level]
            shown[tile.level][tile.x * SIDE + x, tile.y * SIDE + y] = int(pixels[y, x])

    for key, data in (stored | drawing.pictures).items():
        if tiles.is_picture(data):
            show(Tile.at(key), tiles.decompress(data))
            continue
        cells = tiles.unpack_cells(data)
        for level in range(Tile.at(key).level + 1):
            for x, y in set(map(tuple, (cells[:2].T // (SIDE << level)).tolist())):
                tile = Tile(level, x, y)
                show(tile, tiles.paint_cells(tile, tile.select(cells)))
    assert shown[0] == {cell: tiles.FULL | ink for cell, ink in inks.items()}
    for level in range(1, TOP_LEVEL + 1):
        under = defaultdict(list)
        for (x, y), pixel in shown[level - 1].items():
            under[x >> 1, y >> 1].append(pixel)
        assert shown[level].keys() == under.keys(), f"level {level}"
        for place, pixel in shown[level].items():
            assert pixel & 15 in [each & 15 for each in under[place]]
            assert pixel >> 4 == -(-sum(each >> 4 for each in under[place]) // 4)
