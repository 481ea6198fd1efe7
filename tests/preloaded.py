"""What forked.py imports once, for all the processes that it starts."""

import os
import time
from importlib import import_module

from crowdwords.wordle import election

for name in (
    "alembic.command",
    "crowdwords.backups",
    "crowdwords.bus.nats",
    "crowdwords.cli",
    "crowdwords.cli.welcome",
    "crowdwords.serving.process",
    "crowdwords.serving.workers",
    "psycopg",
    "pydantic.v1",
    "sqlalchemy.dialects.postgresql.psycopg",
):
    import_module(name)

os.register_at_fork(after_in_child=lambda: setattr(election, "_PROCESS_STARTED", time.time()))
