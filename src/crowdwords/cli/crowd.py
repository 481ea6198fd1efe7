"""A crowd of bots as a process: what it prints, and how it stops."""

import logging
import time
from contextlib import suppress

from crowdwords.bots.crowd import run_crowd
from crowdwords.bots.target import Target
from crowdwords.client import ClientError
from crowdwords.errors import SetupError
from crowdwords.serving.lifetime import raise_file_limit, run_loop

_SPARE_FILES = 32
_REPEAT_SECONDS = 60


def run_bots(target: Target, size: int) -> None:
    """Plays until Ctrl+C."""
    most = (raise_file_limit() - _SPARE_FILES) // 2
    if size > most:
        raise SetupError(f"This computer's limit on open files leaves room for {most} bots.")
    handler = logging.StreamHandler()
    handler.addFilter(_Once())
    logging.basicConfig(format="%(message)s", handlers=[handler])
    logging.getLogger("crowdwords").setLevel(logging.INFO)
    try:
        with suppress(KeyboardInterrupt):
            run_loop(run_crowd(target, size))
    except ClientError as error:
        raise SetupError(str(error)) from None


class _Once(logging.Filter):
    """Lets a line through once a minute, however many bots have it to say."""

    def __init__(self) -> None:
        super().__init__()
        self._said: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        line, now = record.getMessage(), time.monotonic()
        if line in self._said and now < self._said[line] + _REPEAT_SECONDS:
            return False
        self._said[line] = now
        return True
