"""Participants replace guests, rooms store spelled words, and votes are kept."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_GAMES_AT_ONCE = 2000


def upgrade() -> None:
    for name in "nicknames", "hide_code":
        op.add_column(
            "places", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.create_table(
        "participants",
        _place(),
        sa.Column("id", sa.BigInteger, primary_key=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("user", sa.Text, nullable=False),
        sa.Column("own_name", sa.Text),
        sa.Column("comparable_name", sa.Text),
        sa.Column("team", sa.Integer),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("banned_as", sa.Text),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.UniqueConstraint("place", "comparable_name", name="participants_by_name"),
    )
    op.create_index("participants_by_removal", "participants", ["place", "removed"])
    op.create_table(
        "votes",
        _place(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("game", sa.Integer, nullable=False),
        sa.Column("tag", sa.Integer, nullable=False),
        sa.Column("votes", sa.Text, nullable=False),
    )
    for guest in _run("SELECT * FROM guests").all():
        _add_participant(*guest)
    op.drop_table("guests")
    for table, player in ("search_scores", "key"), ("search_reports", "player"):
        _run(
            f"{_ADD} SELECT world, played.{player}, 'browser', '', NULL, NULL, false, NULL, "
            f"created_at FROM {table} played, places WHERE places.key = world "
            "ON CONFLICT DO NOTHING"
        )
    for place, saved in _run("SELECT place, saved FROM rooms").all():
        _spell_room(place, json.loads(saved))


_ADD = """INSERT INTO participants
    (place, id, source, "user", own_name, comparable_name, removed, banned_as, joined_at)"""


def _add_participant(
    place: int, player: int, name: str | None, folded: str | None = None, ban: str | None = None
) -> int:
    """Returns their id. A negative `player` is the negated id of a Twitch viewer."""
    source, user = ("twitch", str(-player)) if player < 0 else ("browser", "")
    _run(
        f"{_ADD} SELECT key, :id, :source, :user, :name, :folded, :removed, :ban, created_at "
        "FROM places WHERE key = :place ON CONFLICT DO NOTHING",
        place=place,
        id=player,
        source=source,
        user=user,
        name=name,
        folded=folded,
        removed=ban is not None,
        ban=ban,
    )
    return player


def _spell_room(place: int, room: dict[str, Any]) -> None:
    settings = {name: room["options"].pop(name) for name in ("nicknames", "hide_code")}
    change = "UPDATE places SET nicknames = :nicknames, hide_code = :hide_code WHERE key = :place"
    _run(change, place=place, **settings)
    listed = _run("SELECT clues FROM room_lists WHERE place = :place", place=place).scalar()
    clues = json.loads(listed or "{}")
    room |= {"game": _spell_game(place, room["game"], clues), "hard_mode_waits": False}
    _run("UPDATE rooms SET saved = :room WHERE place = :place", place=place, room=json.dumps(room))
    for games in _ended_games(place):
        spelled = [_spell_game(place, game, clues) for game in games]
        op.get_bind().execute(
            sa.text("UPDATE games SET game = :game WHERE place = :place AND number = :number"),
            [{"place": place, "number": g["number"], "game": json.dumps(g)} for g in spelled],
        )


def _ended_games(place: int) -> Iterator[list[dict[str, Any]]]:
    """Newest first, so that a viewer is stored under the name that they last had."""
    query = "SELECT game FROM games WHERE place = :place AND number < :before ORDER BY number DESC"
    before = 2**31 - 1
    while rows := _run(f"{query} LIMIT {_GAMES_AT_ONCE}", place=place, before=before).all():
        games = [json.loads(row.game) for row in rows]
        yield games
        before = games[-1]["number"]


def _spell_game(place: int, game: dict[str, Any], clues: dict[str, str]) -> dict[str, Any]:
    letters = range(game["length"])

    def spell(word: int) -> str:
        return "".join(chr(ord("a") + (word >> 5 * at & 31)) for at in letters)

    rows = [
        row
        | {
            "word": spell(row["word"]),
            "marks": "".join("apc"[row["marks"] >> 2 * at & 3] for at in letters),
            "runners_up": {spell(each["word"]): each["votes"] for each in recap["runners_up"]},
            "remaining": recap["remaining"],
        }
        for row, recap in zip(game["rows"], game["recaps"], strict=True)
    ]
    solvers = []
    if first := game["proposer"]:
        in_chat = first["id"] < 0
        solvers = [_add_participant(place, first["id"], first["name"]) if in_chat else first["id"]]
    answer = spell(game["answer"])
    kept = {name: game[name] for name in ("number", "crowd", "outcome", "ended_at")}
    clue = clues.get(answer, "") if game["clue_shown"] else None
    return kept | {"answer": answer, "boards": [rows], "solvers": solvers, "clue": clue}


def _place() -> sa.Column[int]:
    owner = sa.ForeignKey("places.key", ondelete="CASCADE")
    return sa.Column("place", sa.Integer, owner, primary_key=True)


def _run(statement: str, **values: object) -> sa.CursorResult[*tuple[Any, ...]]:
    return op.get_bind().execute(sa.text(statement), values)
