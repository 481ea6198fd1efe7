"""A word's first finder is whoever holds its earliest unhinted claim on the board."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from crowdwords.errors import Refusal
from crowdwords.search.records import checklist, finds, worlds
from crowdwords.search.records.claims import store_claims, take_back
from tests.search.audit import audit
from tests.search.finding import apart

LISTED = ["tea", "quiz"]


async def erase(world, player):
    erasure, _ = await world.hide(player)
    await world.remove_hidden()
    return erasure or 0


async def read_list(world, since=0):
    return await world.read(checklist.read, world.key, LISTED, since)


def listed_paths(world):
    """Returns a path of "quiz" and two of "tea"."""
    quiz = next(each for each in world.words if each["word"] == "quiz")
    return apart([quiz, *(each for each in world.words if each["word"] == "tea")])[:3]


async def test_the_bonus_passes_on_when_the_first_finder_takes_a_word_back(new_world):
    world = await new_world()
    quiz, tea, again = listed_paths(world)
    await world.claim([quiz, tea], player=2)
    [second], _ = await world.claim([again], player=3)
    await world.write(take_back, world.ref, 2, tea["x"], tea["y"])
    card = await world.read(finds.scorecard, world.key, 3, world.checker.language)
    assert (card.score, card.firsts) == (second.outcome.score + 5, 1)
    assert (await world.read(worlds.read, world.key)).bonuses_moved == 1
    shown = await read_list(world)
    assert [each.find.player for each in shown.words] == [3, 2]
    assert [(each.player, each.words) for each in shown.summary.finders] == [(2, 1), (3, 1)]


async def test_the_bonus_finds_a_claim_made_a_million_claims_later(new_world):
    world = await new_world()
    _, tea, again = listed_paths(world)

    def skip_serials(connection):
        with worlds.changing(connection, world.key) as row:
            row.serial += 10**6

    await world.claim([tea], player=2)
    await world.write(skip_serials)
    await world.claim([again], player=3)
    await erase(world, 2)
    assert (await read_list(world)).words[0].find.player == 3
    await world.read(audit)


async def test_undoing_two_erasures_returns_the_bonus_to_the_first_finder(new_world):
    world = await new_world()
    _, tea, again = listed_paths(world)
    await world.claim([tea], player=2)
    await world.claim([again], player=3)
    before = await world.read(finds.leaderboard, world.key, 10)
    for erasure in reversed([await erase(world, 2), await erase(world, 3)]):
        await world.undo(erasure)
    assert await world.read(finds.leaderboard, world.key, 10) == before


async def test_the_clock_does_not_start_at_a_trial_claim_of_the_day_before(new_world):
    world = await new_world()
    quiz, tea, again = listed_paths(world)
    for found, player, at in (tea, 2, 1000), (again, 3, 90_000), (quiz, 4, 90_200):
        await world.write(store_claims, world.ref, [world.attempt(found, player)], at)
    summary = (await read_list(world)).summary
    assert (summary.started_at, summary.finished_at) == (90_000, 90_200)


@pytest.mark.parametrize("seed", range(3))
async def test_credit_and_checklist_changes_agree_with_a_recomputation(new_world, seed):
    world, random, erasures = await new_world(), Random(seed), []
    common = {word for word, _ in Counter(each["word"] for each in world.words).most_common(3)}
    paths = [each for each in world.words if each["word"] in {*common, *LISTED}]
    held = await read_list(world)
    entries = {each.word: each for each in held.words}
    for _ in range(60):
        board = await world.read(finds.newest, world.key, 500)
        action = random.choice(["claim", "claim", "take back", "erase", "undo"])
        if action == "take back" and board:
            find = random.choice(board)
            await world.write(take_back, world.ref, find.player, find.x, find.y)
        elif action == "erase":
            erasures.append(await erase(world, random.randint(1, 4)))
        elif action == "undo" and erasures:
            with suppress(Refusal):
                await world.undo(erasures.pop(random.randrange(len(erasures))))
        else:
            attempts = [
                world.attempt(p, random.randint(1, 4), ink=random.randrange(16), hinted=n % 3 == 0)
                for n, p in enumerate(random.sample(paths, 6))
            ]
            await world.write(store_claims, world.ref, attempts, 0)

        await world.read(audit)
        board = await world.read(finds.newest, world.key, 500)
        earliest = {find.word: find for find in board if not find.hinted}
        whole, held = await read_list(world), await read_list(world, held.version)
        entries |= {each.word: each for each in held.words}
        assert (list(entries.values()), held.summary) == (whole.words, whole.summary)
        assert [each.find for each in whole.words] == [earliest.get(word) for word in LISTED]
        assert bool(whole.summary) == (earliest.keys() >= set(LISTED))
        if whole.summary:
            counts = Counter(earliest[word].player for word in LISTED)
            assert {each.player: each.words for each in whole.summary.finders} == counts
    assert (await world.read(worlds.read, world.key)).bonuses_moved
