"""Stores claims and removes them. No other file writes a claim.

`store_claims` decides who gets the cells that they ask for. `ClaimWriter` writes claims together
with everything that follows from them: cells, scores, word counts, totals and chunk versions.

A word's first finder is whoever holds its earliest unhinted claim on the board. Only
`ClaimWriter._settle` applies that rule, whether claims are made, taken back, erased or restored.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from sqlalchemy import Connection

from crowdwords.days import day_at, start_of
from crowdwords.errors import Refusal
from crowdwords.places import Participant, lessons, participants, standings, streams
from crowdwords.search import rules
from crowdwords.search.chunks import CELL_BITS, CELL_MASK, chunk_at, path_keys
from crowdwords.search.messages import Changes, Outcome, Result, inked
from crowdwords.search.records import worlds
from crowdwords.search.records.bulk import (
    CELLS,
    CHUNKS,
    CLAIMS,
    HIDDEN,
    REMOVED,
    SCORES,
    STALE,
    WORDS,
    copy_to_removed,
    earliest_serials,
)
from crowdwords.search.records.finds import chunk_versions, claim_covering, word_records
from crowdwords.search.records.matches import MatchWriter
from crowdwords.search.records.puzzles import PuzzleWriter
from crowdwords.search.records.tables import (
    ClaimRecord,
    ScoreRecord,
    WordRecord,
    WorldRecord,
)
from crowdwords.search.records.worlds import WorldRef, frozen_refusal
from crowdwords.search.rules import Attempt
from crowdwords.search.tiles import Tile
from crowdwords.text import t


class ClaimAnswer(Struct, gc=False):
    outcome: Outcome
    earned: int = 0
    """The achievements that are new to the player."""
    word: str = ""


def store_claims(
    connection: Connection, world: WorldRef, attempts: Sequence[Attempt], now: int
) -> tuple[list[ClaimAnswer], list[Changes]]:
    """Stores the attempts whose cells are free. Where two want one cell, the earlier gets it.

    Returns an answer for each attempt, and the changes that viewers must be sent.
    """
    with writing_claims(connection, world) as writer:
        judged = writer.match.judge(attempts) if writer.match else [(a, None) for a in attempts]
        attempts = [attempt for attempt, _ in judged]
        paths = [path_keys(attempt.key, attempt.shape) for attempt in attempts]
        taken = writer.taken([key for path in paths for key in path])
        contested = {attempt.key for attempt in attempts} & taken
        holders = {row.key: row for row in CLAIMS.fetch(connection, world.key, contested)}
        retried = [(each.key, each.player, each.retry_id) for each in attempts if each.retry_id]
        gone = REMOVED.existing(connection, world.key, ("key", "player", "retry_id"), retried)

        results, won, won_paths = [], [], []
        for (each, objection), path in zip(judged, paths, strict=True):
            holder = holders.get(each.key)
            if holder and (holder.player, holder.shape) == (each.player, each.shape):
                results.append(Result.HELD)
            elif gone and (each.key, each.player, each.retry_id) in gone:
                results.append(Result.GONE)
            elif writer.world.frozen:
                results.append(Result.FROZEN)
            elif objection is not None:
                results.append(objection)
            elif not taken.isdisjoint(path):
                results.append(Result.TAKEN)
            else:
                results.append(Result.CLAIMED)
                taken.update(path)
                holders[each.key] = _new_claim(writer, each, now)
                won.append(holders[each.key])
                won_paths.append(path)

        scores = writer.scores({attempt.player for attempt in attempts})
        if newcomers := {claim.player for claim in won if not scores[claim.player].words}:
            participants.add(connection, [(world.key, Participant(player)) for player in newcomers])
        writer.credit(won)
        earned = [
            _award(scores[each.player], each)
            if result is Result.CLAIMED and not holders[each.key].hinted
            else 0
            for each, result in zip(attempts, results, strict=True)
        ]
        writer.add(won, won_paths)
        if writer.listed:
            finds = [claim for claim in won if not claim.hinted]
            sees_list = not world.plays_puzzles
            # Any other word shows that its finder is in this lesson, except on an old list's board.
            if sees_list and not (writer.match and writer.match.state.earlier_words):
                finders = (claim.player for claim in finds if claim.word not in writer.listed)
                lessons.attend(connection, world.key, finders, now, answered=True)
            hinted = {each.key for each in attempts if each.hinted}
            had = [lessons.Had(claim.player, claim.word, claim.key in hinted) for claim in finds]
            lessons.record(connection, world.key, had, now, sees_list)

    unchanged = {key >> CELL_BITS for key in contested} - writer.versions.keys()
    versions = writer.versions | chunk_versions(connection, world.key, unchanged)
    answers = []
    for each, result, new in zip(attempts, results, earned, strict=True):
        if result > Result.HELD:
            answers.append(ClaimAnswer(Outcome(each.retry_id, result)))
            continue
        claim, score = holders[each.key], scores[each.player]
        totals = score.score, score.words, versions[each.key >> CELL_BITS]
        outcome = Outcome(each.retry_id, result, claim.first, claim.points, *totals)
        answers.append(ClaimAnswer(outcome, new, claim.word))
    return answers, writer.changes


def take_back(
    connection: Connection, world: WorldRef, player: int, x: int, y: int
) -> tuple[ScoreRecord, list[Changes]]:
    with writing_claims(connection, world) as writer:
        if writer.match:  # A later refusal would tell where a puzzle's words lie.
            raise Refusal(409, "not_now", t("A word cannot be taken back in a match."))
        claim = claim_covering(connection, world.key, x, y)
        if claim.player != player:
            raise Refusal(403, "not_yours", t("Only its finder can take a word back."))
        if writer.world.frozen:
            raise frozen_refusal()
        writer.remove([claim], erasure=0)
    return writer.scores({player})[player], writer.changes


def _new_claim(writer: "ClaimWriter", each: Attempt, now: int) -> ClaimRecord:
    writer.world.serial += 1
    serial = writer.world.serial
    claim = ClaimRecord(
        each.key, each.shape, each.word, each.player, each.retry_id, each.worth, now, serial
    )
    if not writer.match:  # On a board, a word's colour says who found it.
        claim.ink = each.ink
    if each.hinted and not isinstance(writer.match, PuzzleWriter):  # Its hints have their own cost.
        claim.hinted, claim.worth = True, 0
    return claim


def _award(score: ScoreRecord, attempt: Attempt) -> int:
    score.planets |= attempt.planet
    found = score.words - score.hinted
    due = attempt.achievements | rules.earned_by_totals(found, score.firsts, score.planets)
    new = due & ~score.achievements
    score.achievements |= new
    return new


@contextmanager
def writing_claims(connection: Connection, world: WorldRef) -> Iterator["ClaimWriter"]:
    with worlds.changing(connection, world.key) as row:
        yield ClaimWriter(connection, world, row)


class ClaimWriter:
    """Writes one locked world's claims. After the commit, viewers must be sent `changes`."""

    def __init__(self, connection: Connection, world: WorldRef, row: WorldRecord) -> None:
        self._connection = connection
        self._key = world.key
        self._scores: dict[int, ScoreRecord] = {}
        self._gains: list[tuple[ClaimRecord, int]] = []
        self.world = row
        kind = PuzzleWriter if world.plays_puzzles else MatchWriter
        self.match = kind(connection, world, row) if world.plays_matches else None
        self.listed = (self.match or world).listed
        self._match_after = self.match.state.after_serial if self.match else 0
        self._boards_follow = True
        self.changes: list[Changes] = []
        self.versions: dict[int, int] = {}

    def taken(self, cells: Collection[int]) -> set[int]:
        return {key for key, _ in CELLS.fetch(self._connection, self._key, cells)}

    def scores(self, players: set[int]) -> dict[int, ScoreRecord]:
        """Returns scores by player. The next `add` or `remove` of a player's claim saves theirs."""
        missing = players - self._scores.keys()
        self._scores |= {player: ScoreRecord(player) for player in missing}
        self._scores |= {row.key: row for row in SCORES.fetch(self._connection, self._key, missing)}
        return self._scores

    def credit(self, claims: Sequence[ClaimRecord]) -> None:
        """Counts the claims, and marks those that are first finds. `add` must follow."""
        words = self._words(claims)
        scores = self.scores({claim.player for claim in claims})
        earliest: dict[str, ClaimRecord] = {}
        for claim in sorted(claims, key=attrgetter("serial")):
            claim.first = False
            word = words[claim.word]
            self._count(claim, word, scores[claim.player], 1)
            if not claim.hinted and not 0 < word.first_serial < claim.serial:
                earliest.setdefault(claim.word, claim)
        self._settle(words, earliest.values())

    def add(self, claims: list[ClaimRecord], paths: Sequence[Sequence[int]]) -> None:
        """Stores the claims. `paths` holds each claim's cells, which must be free."""
        # Sorting by key lets the database write the rows of one page together.
        in_order = sorted(zip(paths, claims, strict=True), key=lambda pair: min(pair[0]))
        inks = [(path, claim.shown_ink) for path, claim in in_order]
        cells = {key: ink for path, ink in inks for key in path}
        assert len(cells) == sum(map(len, paths)), "two of the claims overlap"
        CLAIMS.add(self._connection, self._key, sorted(claims, key=attrgetter("key")))
        CELLS.add(self._connection, self._key, cells)
        added = defaultdict(list)
        for claim in claims:
            path = claim.key & CELL_MASK, inked(claim.shape, claim.ink)
            added[claim.key >> CELL_BITS].append(path)
        self._save(claims, {key >> CELL_BITS for key in cells})
        self._raise_versions(added)
        self.changes += [self._change(chunk, [], new) for chunk, new in added.items()]

    def hide(self, keys: Collection[int], erasure: int) -> None:
        """Takes claims off viewers' screens, far sooner than the `remove` that follows could."""
        HIDDEN.add(self._connection, self._key, dict.fromkeys(sorted(keys), erasure))
        self._tell_gone(keys)

    def unhidden(self, keys: Collection[int]) -> set[int]:
        return set(keys).difference(dict(HIDDEN.fetch(self._connection, self._key, keys)))

    def remove(self, claims: Sequence[ClaimRecord], erasure: int) -> None:
        """Removes the claims, which must have been read in this transaction."""
        words = self._words(claims)
        scores = self.scores({claim.player for claim in claims})
        for claim in claims:
            if claim.serial == words[claim.word].first_serial:
                words[claim.word].first_serial = 0
            self._count(claim, words[claim.word], scores[claim.player], -1)
        keys = {claim.key for claim in claims}
        shown = self.unhidden(keys)
        cells = [key for claim in claims for key in path_keys(claim.key, claim.shape)]
        kept = [claim.key for claim in claims if erasure or claim.retry_id]
        copy_to_removed(self._connection, self._key, kept, erasure)
        CLAIMS.drop(self._connection, self._key, keys)
        HIDDEN.drop(self._connection, self._key, keys - shown)
        CELLS.drop(self._connection, self._key, cells)
        vacant = {word.key for word in words.values() if word.is_found and not word.first_serial}
        span = (
            min((claim.serial for claim in claims if claim.word in vacant), default=0),
            self.world.serial,
        )
        heirs = self._by_serial(earliest_serials(self._connection, self._key, vacant, *span))
        self._settle(words, heirs)
        self._store_moved(heirs)
        self._save(claims, {key >> CELL_BITS for key in cells})
        self._tell_gone(shown)

    def forget(self, claims: Sequence[ClaimRecord]) -> None:
        """Removes claims for good. A puzzle's boards must no longer hold any of them."""
        self._boards_follow = not isinstance(self.match, PuzzleWriter)
        self.remove(claims, erasure=0)

    def _settle(self, words: dict[str, WordRecord], earliest: Collection[ClaimRecord]) -> None:
        """Gives each word's bonus to its new earliest claim, and stores the words."""
        held = [serial for claim in earliest if (serial := words[claim.word].first_serial)]
        overtaken = self._by_serial(held)
        scores = self.scores({claim.player for claim in (*earliest, *overtaken)})
        for sign, claims in (-1, overtaken), (1, earliest):
            for claim in () if self.match else claims:  # A match's points have no bonus.
                claim.first = sign > 0
                scores[claim.player].firsts += sign
                self._earn(claim, sign * rules.FIRST_FINDER_BONUS)
        for claim in earliest:
            words[claim.word].first_serial = claim.serial
        WORDS.put(self._connection, self._key, list(words.values()))
        self._store_moved(overtaken)

    def _store_moved(self, claims: list[ClaimRecord]) -> None:
        """Stores claims that have gained or lost a bonus, and their players' scores."""
        if claims:
            CLAIMS.put(self._connection, self._key, claims)
            self._store_scores(claims)
            self.world.bonuses_moved += len(claims)

    def _store_scores(self, claims: Sequence[ClaimRecord]) -> None:
        players = {claim.player for claim in claims}
        SCORES.put(self._connection, self._key, [self._scores[player] for player in players])

    def _by_serial(self, serials: Collection[int]) -> list[ClaimRecord]:
        return CLAIMS.fetch(self._connection, self._key, serials, by="serial")

    def _words(self, claims: Sequence[ClaimRecord]) -> dict[str, WordRecord]:
        return word_records(self._connection, self._key, {claim.word for claim in claims})

    def _count(self, claim: ClaimRecord, word: WordRecord, score: ScoreRecord, sign: int) -> None:
        world = self.world
        was_found = word.is_found
        world.finders += (score.words + sign > 0) - (score.words > 0)
        world.distinct_words += (word.times + sign > 0) - (word.times > 0)
        world.words += sign
        world.letters += sign * len(claim.word)
        word.times += sign
        score.words += sign
        if claim.hinted:
            word.hinted += sign
            score.hinted += sign
            return
        if claim.word in self.listed:
            world.ticked += word.is_found - was_found
            world.checklist_version += 1
            word.changed = world.checklist_version
        self._earn(claim, sign * claim.points)
        score.firsts += sign * claim.first

    def _earn(self, claim: ClaimRecord, points: int) -> None:
        self._scores[claim.player].score += points
        self._gains.append((claim, points))

    def _store_standings(self) -> None:
        """Points count for the day, the week and the match in which their word was claimed."""
        number = self.match.state.match.number if self.match else None
        current = set(standings.periods_at(time.time(), number))
        grouped: dict[frozenset[standings.Period], Counter[int]] = defaultdict(Counter)
        has_chat = self.match and self.match.state.chat.is_on and self._gains
        stream = streams.scoring(self._connection, self._key, time.time()) if has_chat else None
        alike: dict[tuple[int, bool, bool], dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for claim, points in self._gains:
            in_stream = stream is not None and (points > 0 or claim.at >= stream.number)
            in_match = claim.serial > self._match_after
            alike[day_at(claim.at), in_match, in_stream][claim.player] += points
        for (day, in_match, in_stream), gains in alike.items():
            then = standings.periods_at(start_of(day), number if in_match else None)
            periods = current.intersection(then)
            if stream and in_stream:
                periods.add(stream)
            grouped[frozenset(periods)].update(gains)
        for periods_of_some, gains in grouped.items():
            standings.add(self._connection, self._key, sorted(periods_of_some), gains)
        self._gains.clear()

    def _save(self, claims: Sequence[ClaimRecord], covered_chunks: set[int]) -> None:
        """Stores scores and standings, and marks tiles stale."""
        connection, world = self._connection, self._key
        self._store_scores(claims)
        self._store_standings()
        if self.match and self._boards_follow:
            self.match.follow_claims(claims)
        tiles = {_tile_over(chunk) for chunk in covered_chunks}
        STALE.put(connection, world, dict.fromkeys(tiles, self.world.revision))

    def _tell_gone(self, keys: Iterable[int]) -> None:
        gone = defaultdict(list)
        for key in keys:
            gone[key >> CELL_BITS].append(key & CELL_MASK)
        self._raise_versions(gone)
        self.changes += [self._change(chunk, old, []) for chunk, old in gone.items()]

    def _raise_versions(self, chunks: Collection[int]) -> None:
        before = chunk_versions(self._connection, self._key, chunks)
        raised = {chunk: before.get(chunk, 0) + 1 for chunk in chunks}
        CHUNKS.put(self._connection, self._key, raised)
        self.versions |= raised

    def _change(self, chunk: int, removed: list[int], added: list[tuple[int, int]]) -> Changes:
        return Changes(*chunk_at(chunk), self.versions[chunk], removed, added)


@lru_cache(maxsize=4096)
def _tile_over(chunk: int) -> int:
    return Tile.of_chunk(*chunk_at(chunk)).key
