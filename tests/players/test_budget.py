import pytest

from crowdwords.errors import TooMuch
from crowdwords.players.limits import Budget, Cost
from crowdwords.settings import Settings
from crowdwords.storage.disk import Disk
from tests.players.test_limits import Clock

SCHOOL, OTHER, MB = "203.0.113.1", "203.0.113.2", 1_000_000


def new_budget(clock=None, **settings):
    return Budget(Settings(**settings), Disk(), clock or Clock())


def times_allowed(action, most=100_000):
    for done in range(most):
        try:
            action()
        except TooMuch:
            return done
    return most


def test_what_is_stored_comes_back_over_a_day_and_the_refusal_says_when():
    budget = new_budget(clock := Clock())
    assert times_allowed(lambda: budget.store(SCHOOL, 3 * MB)) == 67
    budget.store(OTHER, MB)
    with pytest.raises(TooMuch) as refused:
        budget.store(SCHOOL, 1)
    clock.now += refused.value.seconds - 1
    assert times_allowed(lambda: budget.check_storing(SCHOOL)) == 0
    clock.now += 1.01
    budget.check_storing(SCHOOL)
    clock.now += 86_400 / 2
    assert times_allowed(lambda: budget.store(SCHOOL, 3 * MB)) == 34


def test_hosts_can_act_after_their_players_have_spent_everything_but_not_for_ever():
    budget = new_budget()
    times_allowed(lambda: budget.store(SCHOOL, MB))

    def host_call():
        budget.check_storing(SCHOOL, host=True)
        budget.count_stored(SCHOOL, Cost.HOSTS_CALL)

    assert 48_000 < times_allowed(host_call) < 51_000


def test_a_school_of_1000_stores_a_busy_day_at_once():
    budget = new_budget()
    solo = 30 * (Cost.GAME + 4 * (Cost.ROW + Cost.SOLVER)) + Cost.HOSTS_CALL
    search = 400 * Cost.CLAIM + 5 * Cost.FIRST_IN_CHUNK
    in_class = 20 * (Cost.PARTICIPANT + Cost.PLAYERS_CALL + Cost.HOSTS_CALL) + 300 * Cost.SOLVER
    assert times_allowed(lambda: budget.store(SCHOOL, solo + search + in_class)) > 1000


def test_on_a_small_disk_an_address_leaves_room_for_others():
    budget = new_budget()
    budget.disk.room = 80 * MB

    def store():
        budget.store(SCHOOL, 10_000)
        budget.disk.room -= 10_000

    times_allowed(store)
    assert 25 * MB < budget.disk.room < 35 * MB


def test_memory_is_counted_until_it_is_released():
    budget, releases = new_budget(), []
    assert times_allowed(lambda: releases.append(budget.hold(SCHOOL, MB))) == 150
    budget.hold(OTHER, MB)
    releases.pop()()
    assert times_allowed(lambda: budget.hold(SCHOOL, MB)) == 1


def test_one_player_gets_a_quarter_of_an_addresss_chunks():
    budget = new_budget()
    held = [times_allowed(lambda p=p: budget.hold_chunk(SCHOOL, p)) for p in (None, 1, 2, 3, 4)]
    assert held == [2500, 2500, 2500, 2500, 0]


def test_wrong_guesses_run_out_for_a_player_and_then_for_the_address_in_that_game():
    budget = new_budget()
    assert times_allowed(lambda: budget.guess(SCHOOL, 0, 7, listed=True), 9000) == 9000
    wrong = [times_allowed(lambda p=p: budget.guess(SCHOOL, p, 7, False)) for p in range(30)]
    assert wrong == [200] * 25 + [0] * 5
    assert times_allowed(lambda: budget.guess(SCHOOL, 99, 7, listed=True)) == 0
    budget.guess(SCHOOL, 0, 8, listed=False)
    budget.guess(OTHER, 99, 7, listed=False)


@pytest.mark.parametrize(("address", "lifted"), [(None, False), (SCHOOL, True)])
def test_loopback_and_benchmarks_have_no_budget(address, lifted):
    budget = new_budget(no_rate_limits=lifted)

    def everything():
        budget.store(address, MB)
        budget.hold(address, MB)
        budget.hold_chunk(address, 1)
        budget.guess(address, 1, 1, listed=False)

    assert times_allowed(everything, 6000) == 6000
