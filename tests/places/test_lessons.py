"""The rules of lessons, with an injected clock, on each kind of database."""

import pytest

from crowdwords.errors import Refusal
from crowdwords.places import Participant, lesson_report, lessons, participants
from crowdwords.places.lessons import Had, Round
from crowdwords.words.reader import WordList

ANA, BEN, CY, DEE = 1, 2, 3, 4
EIGHT = "ant bee cat dog elk fox gnu hen"


class Class:
    """Each call is one transaction, a minute after the last."""

    def __init__(self, services, place):
        self.database, self.place, self.now = services.database, place, 4_000_000_000

    async def do(self, work, *arguments, **keywords):
        self.now += 60
        return await self.database.write(work, self.place.key, *arguments, self.now, **keywords)

    async def set_list(self, words, clues=None, **keywords):
        return await self.do(lessons.set_list, WordList(words.split(), clues or {}, []), **keywords)

    async def find(self, pupil, words):
        await self.do(lessons.record, [Had(pupil, word) for word in words.split()])

    async def ask(self, word, votes, silent=(), ends=True):
        self.now += 60
        closed = Round(word, 1, self.now, silent, votes)
        await self.database.write(lessons.record_round, self.place.key, closed)
        if ends:
            await self.database.write(lessons.close_word, self.place.key, word, self.now)

    async def report(self, lesson=None, present=()):
        return await self.database.read(lesson_report.read, self.place, lesson, present)

    async def solved(self, lesson=None):
        return {w.word: w.solved_by for w in (await self.report(lesson)).words if w.solved_by}

    async def numbers(self):
        return [
            each.lesson
            for each in await self.database.read(lesson_report.summaries, self.place.key)
        ]

    async def own(self, pupil, over=False):
        words = await self.database.read(lesson_report.own_words, self.place, pupil, over)
        return {each.word: each.had for each in words.words}


async def start(services, game, words):
    place, _ = await services.places.create(game, {}, lambda connection, place: None)
    taught = Class(services, place)
    assert await taught.set_list(words)
    return taught


async def test_a_small_edit_keeps_the_lesson_and_every_result(services):
    taught = await start(services, "search", EIGHT)
    await taught.find(ANA, "ant cat")
    assert not await taught.set_list("cat dog elk fox gnu hen ibex jay", {"cat": "It purrs"})
    words = {each.word: each for each in (await taught.report()).words}
    assert ("bee" in words, words["cat"].clue, words["jay"].away) == (False, "It purrs", [ANA])
    assert (await taught.solved(), await taught.numbers()) == ({"ant": [ANA], "cat": [ANA]}, [1])

    assert await taught.set_list("cat dog elk fox gnu")
    await taught.find(BEN, "cat jay")  # The second is from a board that was dealt earlier.
    assert await taught.solved() == {"cat": [BEN]}
    assert await taught.solved(1) == {"ant": [ANA], "cat": [ANA], "jay": [BEN]}


async def test_a_lesson_that_nobody_answered_is_reused_and_a_repeat_changes_nothing(services):
    taught = await start(services, "search", "ant")
    await taught.do(lessons.attend, [ANA])
    await taught.do(lessons.start_again)
    assert await taught.set_list("bee")
    for _ in range(2):
        await taught.find(ANA, "bee unlisted")
    assert [each.at for each in (await taught.report()).words[0].solves] == [taught.now - 60]
    for _ in range(2):
        assert await taught.set_list("bee", afresh=True)
    assert (await taught.numbers(), await taught.solved()) == ([2, 1], {})


async def test_only_those_who_were_there_and_answered_can_miss_a_word(services):
    taught = await start(services, "wordle", "ant bee cat dog")
    await taught.ask("ant", {ANA: "ant", BEN: "and"}, silent=[DEE])
    await taught.ask("bee", {ANA: "bet", CY: "bet"}, silent=[BEN, DEE])
    await taught.ask("cat", {ANA: "cat", CY: "cat"})
    report = await taught.report(present=[ANA, CY])
    assert [(each.word, each.missed, each.away, each.played) for each in report.words] == [
        ("bee", 3, [], True),
        ("ant", 1, [CY], True),
        ("cat", 0, [BEN], True),
        ("dog", 0, [], False),
    ]
    assert {p.id: (p.answered, p.present, p.had, p.missed) for p in report.players} == {
        ANA: (True, True, 2, 1),
        BEN: (True, False, 0, 2),
        CY: (True, True, 1, 1),
        DEE: (False, False, 0, 0),
    }
    await services.database.write(participants.ban, taught.place, Participant(BEN), "Pest")
    report = await taught.report()
    assert [each.missed for each in report.words] == [2, 0, 0, 0]
    assert [each.name for each in report.players if each.removed] == ["Pest"]


async def test_a_game_in_play_finishes_in_its_own_lesson_and_keeps_its_word_secret(services):
    taught = await start(services, "wordle", "ant bee")
    await taught.ask("ant", {ANA: "ant", BEN: "and"}, ends=False)
    assert await taught.own(ANA) == {}
    await taught.set_list("ant", afresh=True)
    await taught.ask("ant", {BEN: "ant"})
    assert (await taught.solved(1), await taught.solved(2)) == ({"ant": [ANA, BEN]}, {})
    assert (await taught.own(ANA), await taught.own(ANA, over=True)) == ({}, {"ant": True})


async def test_a_pupil_is_not_told_words_that_are_still_to_be_found(services):
    taught = await start(services, "search", "ant bee")
    await taught.find(ANA, "ant")
    assert (await taught.own(ANA), await taught.own(BEN, over=True)) == ({"ant": True}, {})
    for words in "ant bee cat", "dog elk":
        await taught.set_list(words)
        assert await taught.own(ANA, over=True) == {"bee": False, "ant": True}


async def test_deleting_the_current_lesson_twice_leaves_its_successor(services):
    taught = await start(services, "search", "ant bee")
    await taught.find(ANA, "ant")
    await taught.do(lessons.remove, 1)
    await taught.find(BEN, "bee")
    with pytest.raises(Refusal):
        await taught.do(lessons.remove, 1)
    assert (await taught.numbers(), await taught.solved()) == ([2], {"bee": [BEN]})
