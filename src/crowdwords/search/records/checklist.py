"""A host's list of words: their clues, their first finders, and the summary once all are found."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

import msgspec
from sqlalchemy import Connection, select, update

from crowdwords.places.participants import public_names
from crowdwords.search import rules
from crowdwords.search.records import worlds
from crowdwords.search.records.bulk import CLAIMS, SCORES, WORDS
from crowdwords.search.records.finds import as_finds, oldest, word_records
from crowdwords.search.records.tables import HAS_CHANGED, ClaimRecord, WordRecord, setups, words
from crowdwords.search.views import Checklist, FinderTotal, ListedWord, Summary

_OPENING_CLAIMS = 1000  # Beyond these, only the first finds of listed words show when play went on.


def read_clues(connection: Connection, world: int) -> tuple[dict[str, str], set[str]]:
    """Returns every clue, and the words whose clues are revealed."""
    query = select(setups.c.clues, setups.c.revealed).where(setups.c.world == world)
    clues, revealed = connection.execute(query).first() or ("{}", "[]")
    return msgspec.json.decode(clues), set(msgspec.json.decode(revealed))


def reveal_clues(
    connection: Connection, world: int, wanted: Collection[str] | None, shown: bool
) -> None:
    """Reveals or hides the clues of the given words, or of all words if `wanted` is None."""
    with worlds.changing(connection, world) as row:
        clues, before = read_clues(connection, world)
        chosen = set(clues) if wanted is None else clues.keys() & wanted
        revealed = before | chosen if shown else before - chosen
        this = update(setups).where(setups.c.world == world)
        connection.execute(this.values(revealed=worlds.to_json(sorted(revealed))))
        row.checklist_version += 1
        changed = list(word_records(connection, world, before ^ revealed).values())
        for word in changed:
            word.changed = row.checklist_version
        WORDS.put(connection, world, changed)


def read(
    connection: Connection, world: int, listed: Sequence[str], since: int = 0, names: bool = False
) -> Checklist:
    """Returns the checklist. Unless `since` is 0, it holds only the words changed after that.

    `names` adds all the first finders, so that a reader who holds the words can rename them.
    """
    row = worlds.read(connection, world)
    since = since if since <= row.checklist_version else 0
    if since:
        query = WORDS.select(world).where(HAS_CHANGED, words.c.changed > since)
        records = {word.key: word for word in WORDS.read(connection, query)}
    else:
        records = word_records(connection, world, set(listed))
    firsts = _first_claims(connection, world, records.values())
    finds = {find.word: find for find in as_finds(connection, world, firsts)}
    clues, revealed = read_clues(connection, world)
    entries = [
        ListedWord(
            word=word,
            clue=clues[word] if word in revealed else None,
            has_clue=word in clues,
            revealed=word in revealed,
            times=records[word].times - records[word].hinted,
            find=finds.get(word),
        )
        for word in listed
        if word in records
    ]
    finished = row.ticked == len(listed)
    if since and (finished or names):
        firsts = _first_claims(connection, world, WORDS.fetch(connection, world, listed))
    finders = _finders(connection, world, firsts) if finished or names else []
    summary = _summarize(connection, world, firsts, finders) if finished else None
    progress = row.ticked, len(listed), row.checklist_version
    return Checklist(*progress, entries, summary, since, finders if names else None)


def _first_claims(
    connection: Connection, world: int, records: Iterable[WordRecord]
) -> list[ClaimRecord]:
    serials = [word.first_serial for word in records if word.first_serial]
    return CLAIMS.fetch(connection, world, serials, by="serial")


def _finders(connection: Connection, world: int, firsts: list[ClaimRecord]) -> list[FinderTotal]:
    """Those with equally many words come in the order of the leaderboard."""
    counts = Counter(claim.player for claim in firsts)
    names = public_names(connection, world, counts)
    scores = SCORES.fetch(connection, world, counts)
    scores.sort(key=lambda row: (counts[row.key], row.score, row.key), reverse=True)
    return [FinderTotal(row.key, names[row.key], counts[row.key]) for row in scores]


def _summarize(
    connection: Connection, world: int, firsts: list[ClaimRecord], finders: list[FinderTotal]
) -> Summary:
    finished_at = max(claim.at for claim in firsts)
    claims = firsts + oldest(connection, world, _OPENING_CLAIMS, after=0)
    seconds = rules.seconds_played((c.at, c.player) for c in claims if c.at <= finished_at)
    return Summary(finished_at - seconds, finished_at, finders)
