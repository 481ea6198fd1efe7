"""Runs a module in a process forked from one that has imported Crowdwords already.

Importing is most of what it costs to start a server, and the tests start hundreds.
"""

import gc
import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import wait

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.preloaded"])
# A process's status can be read only once, and starting one process reads all the others'.
_lock = threading.Lock()


class Forked:
    """Like a `subprocess.Popen` of `python -m module`. It appends its output to two paths."""

    def __init__(self, module, arguments, env, stdout, stderr):
        self.args = [module, *map(str, arguments)]
        self._process = _context.Process(target=_run, args=(self.args, env, stdout, stderr))
        with _lock:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _lock:
            return self._process.exitcode

    def wait(self, timeout):
        if not wait([self._process.sentinel], timeout):
            self.kill()  # Python would wait for it before exiting.
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, env, stdout, stderr):
    gc.freeze()
    for stream, path in ((sys.stdout, stdout), (sys.stderr, stderr)):
        with path.open("a") as file:
            os.dup2(file.fileno(), stream.fileno())
    os.environ.clear()
    os.environ.update(env)
    sys.argv = arguments
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
