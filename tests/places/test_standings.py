from datetime import datetime

import pytest

from crowdwords.errors import Refusal
from crowdwords.places import Participant, participants, standings
from crowdwords.places.match import Match
from crowdwords.places.standings import Period


def test_a_match_takes_its_phase_from_the_time():
    match = Match(in_lobby=True)
    assert match.phase(5) == "lobby"
    match = match.started(10, countdown=True).ending(100)
    assert [match.phase(now) for now in (12, 13, 100)] == ["countdown", "play", "podium"]
    for too_soon in match.started, match.rematch:
        with pytest.raises(Refusal):
            too_soon(50, countdown=False)
    assert match.rematch(200, countdown=False) == Match(2, starts_at=200)


async def test_points_count_for_their_day_week_and_match_and_not_for_the_removed(services):
    place, _ = await services.places.create("wordle", {}, lambda connection, place: None)
    saturday, sunday, monday = (datetime(2027, 1, day, 23, 59).timestamp() for day in (2, 3, 4))

    async def add(when, match, gains):
        periods = standings.periods_at(when, match)
        await services.database.write(standings.add, place.key, periods, gains)

    async def leaders(span, when, match=0):
        period = Period.at(span, when, match)
        found = await services.database.read(standings.leaders, place.key, period, 10)
        return [each[:3] for each in found]

    await add(saturday, 1, {2: 30, 4: 10})
    await add(sunday, 1, {4: 20, 6: 0})
    assert await leaders("today", sunday) == [(4, 20, 1), (6, 0, 2)]
    assert await leaders("week", sunday) == [(4, 30, 1), (2, 30, 1), (6, 0, 3)]
    assert await leaders("week", monday) == []
    await add(monday, 2, {6: 50})
    assert await leaders("match", monday, 2) == await leaders("week", monday) == [(6, 50, 1)]
    assert await leaders("match", monday, 1) == await leaders("today", sunday) == []
    await services.database.write(participants.ban, place, Participant(6), "")
    assert await leaders("all", monday) == [(4, 30, 1), (2, 30, 1)]
