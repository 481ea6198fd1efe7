"""What the operator's list says of a room."""

from sqlalchemy import JSON, Text, cast, func, literal, select, type_coerce

from crowdwords.places.tables import places
from crowdwords.places.usage import Usage
from crowdwords.wordle.store import games, room_lists

_SAMPLED_GAMES = 20  # The size is judged from the latest, since a room may have millions.


def room_usage() -> Usage:
    all_games, own = games.alias(), games.c.place == places.c.key
    numbers = select(func.max(all_games.c.number)).where(all_games.c.place == places.c.key)
    last = numbers.correlate(places).scalar_subquery()
    played = select(func.avg(func.length(games.c.game)) * func.max(games.c.number)).where(
        own, games.c.number > last - _SAMPLED_GAMES
    )
    texts = room_lists.c.words + room_lists.c.clues + room_lists.c.spellings
    listed = select(func.sum(func.length(texts))).where(room_lists.c.place == places.c.key)
    size = func.coalesce(played.scalar_subquery(), 0) + func.coalesce(listed.scalar_subquery(), 0)
    # SQLite reads JSON from text, and would cast it to a number.
    game = type_coerce(cast(games.c.game, Text().with_variant(JSON(), "postgresql")), JSON)
    ended_at = select(game["ended_at"].as_float()).where(own, games.c.number == last)
    return Usage(size, ended_at.scalar_subquery(), literal(0))
