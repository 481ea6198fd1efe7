"""Background tasks that are neither garbage-collected early nor fail in silence."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from types import MethodType
from typing import Any, TypeVar, cast
from weakref import ref

Method = TypeVar("Method", bound=Callable[..., Any])
log = logging.getLogger(__name__)
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = asyncio.get_running_loop().create_task(work)
    _running.add(task)
    task.add_done_callback(_finished)
    return task


def weakly(method: Method) -> Method:
    """Lets a part call its owner back without keeping it alive. Afterwards the call does nothing.

    A plain bound method would make a cycle, and a closed game would wait for the collector.
    """
    assert isinstance(method, MethodType)
    function, owner = method.__func__, ref(method.__self__)
    return cast(Method, lambda *values: None if (it := owner()) is None else function(it, *values))


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        log.error("A background task failed", exc_info=error)
