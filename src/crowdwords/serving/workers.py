"""Several server processes behind one port."""

import logging
import multiprocessing
import signal
import socket
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from crowdwords.errors import SetupError
from crowdwords.serving.lifetime import on_stop, stop_with_parent
from crowdwords.serving.process import configure_logs, run_process
from crowdwords.settings import Settings

log = logging.getLogger(__name__)


def run_workers(
    settings: Settings, listeners: list[socket.socket], on_ready: Callable[[], None]
) -> None:
    """Serves until it is told to stop, and replaces any worker that dies."""
    configure_logs()
    on_stop(signal.default_int_handler)
    workers = [_Worker(settings, listener, number) for number, listener in enumerate(listeners)]
    try:
        for worker in workers:
            if problem := worker.problem():
                raise SetupError(problem)
        on_ready()
        while True:
            # Polled, since a signal that lands on another thread would not end a longer wait.
            time.sleep(1)
            for number, worker in enumerate(workers):
                if (status := worker.process.exitcode) is not None:
                    log.warning("Worker %d stopped with status %d; replacing it", number, status)
                    workers[number] = _Worker(settings, listeners[number], number)
                    if problem := workers[number].problem():
                        log.warning("%s", problem)
    except KeyboardInterrupt:
        pass
    finally:
        for worker in workers:
            worker.process.terminate()
        for worker in workers:
            worker.process.join()


class _Worker:
    def __init__(self, settings: Settings, listener: socket.socket, number: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._news, theirs = context.Pipe(duplex=False)
        self.process: BaseProcess = context.Process(
            target=_work, args=(settings, listener, number, theirs)
        )
        self.process.start()
        theirs.close()

    def problem(self) -> str:
        """Waits until the worker is serving, and returns nothing, or has failed."""
        try:
            return str(self._news.recv())
        except EOFError:
            return "A worker stopped while it was starting."


def _work(settings: Settings, listener: socket.socket, number: int, news: Connection) -> None:
    stop_with_parent()
    try:
        run_process(settings, listener, lambda: news.send(""), number)
    except SetupError as error:
        news.send(str(error))
    except KeyboardInterrupt:
        pass
