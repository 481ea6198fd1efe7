"""Brings a database up to this version's schema."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from crowdwords.errors import SetupError

_MIGRATIONS = Path(__file__).with_name("migrations")
# From the files' names, as in r0001_shared.py: importing Alembic would slow every start.
REVISIONS = sorted(path.name[1:5] for path in _MIGRATIONS.glob("versions/r*.py"))
_MIGRATION_LOCK = 0x63726F7764


def revision_of(connection: Connection) -> str | None:
    """Returns the schema's revision, or None if Crowdwords has never used this database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def is_current(connection: Connection) -> bool:
    return revision_of(connection) == REVISIONS[-1]


def migrate(connection: Connection) -> bool:
    """Applies new migrations, and returns whether the database is new.

    If processes start together, one migrates while the others wait.
    """
    if connection.dialect.name == "postgresql":
        # The lock lasts for the transaction, not the session, so it works behind PgBouncer.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    current = revision_of(connection)
    if current is not None and current not in REVISIONS:
        raise SetupError(
            f"The database is from a newer Crowdwords (schema {current}). "
            "Upgrade Crowdwords, or restore a backup made with this version."
        )
    if current != REVISIONS[-1]:
        from alembic import command, config

        setup = config.Config(attributes={"connection": connection})
        setup.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        command.upgrade(setup, "head")
    return current is None
