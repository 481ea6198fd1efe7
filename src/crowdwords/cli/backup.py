import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from crowdwords.cli.options import with_settings
from crowdwords.serving.lifetime import on_stop
from crowdwords.settings import Settings


@with_settings("data", "database")
def backup(settings: Settings, file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Save everything in one file. The server can keep running."""
    from crowdwords.backups import back_up

    with _copying() as progress:
        back_up(settings, file, progress)
    print(f"Saved {file}. It holds the server's secrets, so keep it private.")


@with_settings("data", "database")
def restore(settings: Settings, file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup into a stopped server's data folder, or an empty PostgreSQL database."""
    from crowdwords import backups

    with _copying() as progress:
        former = backups.restore(settings, file, progress)
    print(f"Restored {file}." + (f" What it replaces is kept in {former}." if former else ""))


@with_settings("data", "database")
def copy(settings: Settings) -> None:
    """Copy a stopped server's data folder into an empty PostgreSQL database."""
    from crowdwords.backups import copy_to_postgresql

    with _copying() as progress:
        copy_to_postgresql(settings, progress)
    print("Copied. Start the server with the same --database. Players keep their identities.")


@contextmanager
def _copying() -> Iterator[Callable[[int, int], None]]:
    """Shows progress, and lets the work tidy up after itself however it is told to stop."""
    from rich.progress import MofNCompleteColumn, Progress

    on_stop(signal.default_int_handler)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
        task = bar.add_task("Copying rows", visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)
