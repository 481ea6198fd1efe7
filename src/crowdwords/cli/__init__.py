"""The `crowdwords` command."""

import io
import sys

import typer

from crowdwords.cli.admin_link import admin_link
from crowdwords.cli.backup import backup, copy, restore
from crowdwords.cli.bots import bots
from crowdwords.cli.demo import demo
from crowdwords.cli.serve import serve
from crowdwords.errors import SetupError

commands = typer.Typer(
    help="Two word games that a crowd plays together.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,  # They can show variables, and so secrets.
)
for command in (serve, demo, bots, admin_link, backup, restore, copy):
    commands.command()(command)


def main() -> None:
    # On Windows, output to a file or a pipe is in a code page, which a path may not fit.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        commands(prog_name="crowdwords")
    except SetupError as error:
        sys.exit(str(error))
