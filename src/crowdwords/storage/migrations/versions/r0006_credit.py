"""A word's bonus goes to its earliest claim on the board, and checklists record what changed."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_BONUS = 5


def upgrade() -> None:
    for table, name in [
        ("search_worlds", "bonuses_moved"),
        ("search_worlds", "reports_version"),
        ("search_words", "changed"),
    ]:
        op.add_column(table, sa.Column(name, sa.BigInteger, nullable=False, server_default="0"))
    op.create_index(
        "search_claims_by_word",
        "search_claims",
        ["world", sa.text("(serial >> 10)"), "word", "serial"],
    )
    has_changed = sa.text("changed > 0")
    op.create_index(
        "search_words_by_changed",
        "search_words",
        ["world", "changed"],
        sqlite_where=has_changed,
        postgresql_where=has_changed,
    )
    _settle_bonuses()
    _drop_reports_of_the_banned()


def _settle_bonuses() -> None:
    op.execute(
        """UPDATE search_words SET first_serial = c.serial
        FROM (SELECT world, word, min(serial) AS serial FROM search_claims GROUP BY world, word) c
        WHERE c.world = search_words.world AND c.word = search_words.key"""
    )
    wrong = """SELECT c.world, c.key, c.player, c.first FROM search_claims c JOIN search_words w
        ON w.world = c.world AND w.key = c.word WHERE c.first <> (c.serial = w.first_serial)"""
    connection = op.get_bind()
    moves = [
        {"world": world, "key": key, "player": player, "sign": -1 if first else 1}
        for world, key, player, first in connection.execute(sa.text(wrong))
    ]
    if moves:
        for statement in (
            'UPDATE search_claims SET "first" = NOT "first" WHERE world = :world AND key = :key',
            f"""UPDATE search_scores SET firsts = firsts + :sign, score = score + {_BONUS} * :sign
            WHERE world = :world AND key = :player""",
            """UPDATE search_worlds SET checklist_version = checklist_version + 1
            WHERE world = :world AND checklist_version > 0""",
        ):
            connection.execute(sa.text(statement), moves)
    # Nothing says when a listed word last changed, so they all count as changed now.
    op.execute(
        """UPDATE search_words SET changed = coalesce((SELECT checklist_version
        FROM search_worlds w WHERE w.world = search_words.world), 0)"""
    )


def _drop_reports_of_the_banned() -> None:
    op.execute(
        """DELETE FROM search_reports WHERE EXISTS (SELECT 1 FROM participants p
        WHERE p.place = search_reports.world AND p.id = search_reports.player AND p.removed)"""
    )
    op.execute(
        """UPDATE search_worlds SET reports =
        (SELECT count(*) FROM search_reports r WHERE r.world = search_worlds.world)"""
    )
