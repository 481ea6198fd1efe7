"""The calendar, streaks, and the daily word's rules."""

from datetime import date, datetime
from random import Random

import pytest

from crowdwords import days
from crowdwords.daily import word
from crowdwords.daily.store import YEAR, Day, Play, Streak
from crowdwords.places.standings import Period
from crowdwords.settings import Settings
from crowdwords.wordle.marks import mark
from crowdwords.words.language import ENGLISH, language, language_codes
from tests.vectors import load_vectors


@pytest.fixture
def zone():
    yield days.use_time_zone
    days.use_time_zone(None)


def at(moment):
    return datetime.fromisoformat(moment).timestamp()


@pytest.mark.parametrize(
    ("name", "day", "hours"),
    [
        ("Europe/Berlin", "2027-03-28", 23),
        ("Europe/Berlin", "2027-10-31", 25),
        ("America/Havana", "2027-03-14", 23),  # Its midnight is skipped.
        ("America/Havana", "2027-11-07", 25),  # Its midnight comes twice.
        ("Pacific/Kiritimati", "2027-01-01", 24),
    ],
)
def test_a_day_runs_from_midnight_to_midnight_in_the_zone(zone, name, day, hours):
    zone(name)
    number = date.fromisoformat(day).toordinal()
    start, end = days.start_of(number), days.start_of(number + 1)
    assert end - start == hours * 3600
    seen = [days.day_at(moment) - number for moment in (start - 1, start, end - 1, end)]
    assert seen == [-1, 0, 0, 1]


def test_the_standings_day_and_week_follow_the_zone(zone):
    sunday_noon = at("2027-01-03 12:00Z")
    zone("UTC")
    before = [Period.at(span, sunday_noon).number for span in ("today", "week")]
    zone("Pacific/Auckland")
    after = [Period.at(span, sunday_noon).number for span in ("today", "week")]
    assert after == [number + 1 for number in before]


@pytest.mark.parametrize("name", ["Mars/Olympus", "Europe", "../UTC", "/UTC", "+02:00"])
def test_an_unknown_zone_is_refused(name):
    with pytest.raises(ValueError, match="America/New_York"):
        Settings(time_zone=name)


def test_a_streak_counts_days_won_in_a_row():
    streak = Streak().after(10, won=True).after(11, won=True)
    assert [streak.on(day) for day in (11, 12, 13)] == [2, 2, 0]
    assert streak.after(11, won=True) == streak.after(10, won=False) == streak
    assert streak.after(12, won=False).on(12) == 0
    assert streak.after(13, won=True).on(13) == 1


@pytest.mark.parametrize("code", language_codes())
def test_no_word_repeats_within_any_year(code):
    drawn = []
    for number in range(YEAR + 200):
        near = dict(enumerate(drawn[-YEAR:]))
        drawn.append(word.draw(Day("wordle", code, number), Random(0), near))
        assert drawn[-1] not in near.values()
    assert set(map(language(code).fold, drawn)) <= set(language(code).answers)
    assert code == "en" or not all(map(str.isascii, drawn))


@pytest.mark.parametrize("case", load_vectors("marks"), ids=lambda case: case["guess"])
def test_marks_are_those_that_practice_works_out_in_the_browser(case):
    assert mark(case["guess"], case["answer"]) == case["marks"]


def crowd_of(*games, answer="plant", spoken=ENGLISH):
    """Tallies the games as the database does."""
    tallies = [{} for _ in range(word.ROWS + 1)]
    for game in games:
        play = Play()
        for guess in game.split():
            play = word.guess(play, guess, answer)
        for tally, name in word.counted(play):
            tallies[tally][name] = tallies[tally].get(name, 0) + 1
    ranked = [sorted(each.items(), key=lambda pair: -pair[1]) for each in tallies]
    return word.crowd_of(ranked, answer, spoken)


def test_the_majority_never_plays_a_word_twice_and_stops_at_the_answer():
    crowd = crowd_of("crane slate plant", "crane plank plant", "house crane slate mouse plant")
    assert [each.word for each in crowd.board] == ["crane", "slate", "plant"]
    assert [row.players for row in crowd.rows] == [3, 3, 3, 1, 1]
    assert [word.verdict(rows, crowd) for rows in (2, 3, 4, 0)] == ["beat", "tied", *["behind"] * 2]

    crowd = crowd_of(
        "crane house plant", "crane mouse plant", "slate crane plant", "audio crane plant"
    )
    assert [each.word for each in crowd.board] == ["crane", "house", "plant"]


def test_a_majority_can_lose():
    lost = "crane house mouse slate audio brick"
    crowd = crowd_of(lost, lost, "plant")
    assert (crowd.board_solved, crowd.lost, crowd.solved_in) == (False, 2, [1, 0, 0, 0, 0, 0])
    assert [word.verdict(rows, crowd) for rows in (6, 0)] == ["beat", "tied"]


def test_rude_words_and_one_players_rare_words_show_only_their_marks():
    crowd = crowd_of("idiot jimmy adieu plant", "idiot harry adieu plant")
    assert [each.word for each in crowd.board] == [None, None, "adieu", "plant"]
    assert crowd.board[0].marks == "aaaac"
    assert not {"idiot", "jimmy", "harry"} & set(crowd.model_dump_json().split('"'))
    french = crowd_of("kafir plant", "kafir plant", spoken=language("fr"))
    assert french.board[0].word is None
