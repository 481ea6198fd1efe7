"""A crowd of bots as a process: what it prints, and how it stops."""

import asyncio
import logging
import time
from contextlib import suppress

from crowdwords.bots.crowd import fill_matches, run_crowd
from crowdwords.bots.target import Target
from crowdwords.client import ClientError
from crowdwords.errors import SetupError
from crowdwords.serving.lifetime import raise_file_limit, run_loop

_SPARE_FILES = 32
_REPEAT_SECONDS = 60


def run_bots(target: Target, size: int, operator_key: str | None = None) -> None:
    """Plays until Ctrl+C. With the operator's key, more bots join each new match."""

    async def play() -> None:
        filling = [fill_matches(target.server, operator_key)] if operator_key else []
        await asyncio.gather(run_crowd(target, size), *filling)

    most = (raise_file_limit() - _SPARE_FILES) // 2
    if size > most:
        raise SetupError(f"This computer's limit on open files leaves room for {most} bots.")
    handler = logging.StreamHandler()
    handler.addFilter(_Once())
    logging.basicConfig(format="%(message)s", handlers=[handler])
    logging.getLogger("crowdwords").setLevel(logging.INFO)
    try:
        with suppress(KeyboardInterrupt):
            run_loop(play())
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
