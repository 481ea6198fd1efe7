from collections import Counter
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from crowdwords.wordle.ballots import Reporter
from crowdwords.wordle.relay import Report
from crowdwords.wordle.tally import WITHDRAWN, Attendance, Tally

VOTES = st.lists(st.tuples(st.integers(1, 6), st.sampled_from("abcde")))


def tally_of(*votes):
    tally = Tally()
    for stamp, (voter, word) in enumerate(votes):
        tally.cast(voter, word, stamp)
    return tally


def ranking(tally):
    return [(each.word, each.votes) for each in tally.top()]


def test_of_tied_words_the_first_to_reach_that_count_leads():
    assert ranking(tally_of((1, "a"), (2, "b"))) == [("a", 1), ("b", 1)]
    assert ranking(tally_of((1, "a"), (2, "b"), (3, "b"), (4, "a")))[0] == ("b", 2)


def test_a_word_keeps_its_place_when_it_falls_back_to_a_count_but_not_below_it():
    assert ranking(tally_of((1, "a"), (2, "a"), (3, "b"), (2, "c")))[0] == ("a", 1)
    assert ranking(tally_of((1, "a"), (2, "b"), (3, "a"), (1, "c")))[0] == ("a", 1)
    assert ranking(tally_of((1, "a"), (2, "b"), (1, "c"), (1, "a")))[0] == ("b", 1)


def test_repeating_a_vote_changes_nothing():
    assert ranking(tally_of((1, "a"), (2, "b"), (1, "a"))) == [("a", 1), ("b", 1)]


def test_withdrawing_a_vote():
    tally = tally_of((1, "a"), (2, "a"), (4, "c"), (1, WITHDRAWN), (2, WITHDRAWN), (9, WITHDRAWN))
    assert (ranking(tally), tally.votes) == ([("c", 1)], {4: "c"})


@given(VOTES, VOTES)
def test_a_replayed_tally_breaks_every_later_tie_as_the_original_does(before, after):
    original, replayed = tally_of(*before), Tally()
    for vote in original.replay():
        replayed.cast(*vote[:3])
    for stamp, (voter, word) in enumerate(after, len(before)):
        assert replayed.top() == original.top()
        assert replayed.cast(voter, word, stamp) == original.cast(voter, word, stamp)
    assert replayed.votes == original.votes


@given(VOTES, st.randoms())
def test_the_latest_vote_stands_in_any_order_and_with_repeats(votes, random):
    stamped = [(voter, word, stamp) for stamp, (voter, word) in enumerate(votes)] * 2
    random.shuffle(stamped)
    tally = Tally()
    for vote in stamped:
        tally.cast(*vote)
    assert tally.votes == dict(votes)
    counts = Counter(dict(votes).values())
    assert [each.votes for each in tally.top()] == sorted(counts.values(), reverse=True)[:3]
    assert all(counts[each.word] == each.votes for each in tally.top())


def test_a_player_in_two_audiences_counts_once_until_both_are_left():
    attendance = Attendance()
    attendance.hear(Report("a", 0, 1, joined=[1, 2]), now=0)
    attendance.hear(Report("b", 0, 1, joined=[2]), now=5)
    assert set(attendance.players) == {1, 2}
    assert attendance.silent_since(3) == ["a"]
    attendance.forget("a")
    assert set(attendance.players) == {2}
    attendance.hear(Report("b", 1, 1, left=[2, 7]), now=6)
    assert not attendance.players


def test_after_a_gap_only_a_fresh_start_is_heard():
    attendance = Attendance()
    assert attendance.hear(Report("a", 0, 1, joined=[1]), now=0)
    assert not attendance.hear(Report("a", 2, 1, joined=[3], stopped=True), now=0)
    assert not attendance.all_stopped(1)
    assert attendance.hear(Report("a", 3, 1, joined=[2, 3], stopped=True, afresh=True), now=0)
    assert set(attendance.players) == {2, 3}
    assert attendance.all_stopped(1)
    assert not attendance.all_stopped(2)


async def test_losing_a_fresh_start_leaves_a_gap_too():
    attendance, sent = Attendance(), []
    relay = SimpleNamespace(to_referee=SimpleNamespace(publish=sent.append))
    ballots = SimpleNamespace(tag=1, votes={}, unsent=[], standing=list)
    reporter = Reporter(relay, ballots, present=[7])
    reporter.report()
    reporter.start_afresh()
    reporter.report()
    first, lost, last = sent
    assert attendance.hear(first, now=0)
    assert not attendance.is_repeat(last)
    assert not attendance.hear(last, now=0)
    assert attendance.hear(lost, now=0)
    assert attendance.is_repeat(lost)
    assert attendance.players == {7: 1}
