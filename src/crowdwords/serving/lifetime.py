"""What a long-running process arranges with Windows, macOS or Linux when it starts."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Coroutine
from types import FrameType
from typing import Any

if sys.platform == "win32":
    # asyncio's own loops there hold 512 sockets, or stop listening after one aborted connection.
    from winloop import new_event_loop
else:
    from uvloop import new_event_loop


def run_loop(work: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(work)


def raise_file_limit() -> int:
    """Allows as many open files and sockets as the system will, and returns that number."""
    if sys.platform == "win32":
        return 2**18  # Only memory limits sockets there.
    import resource

    most = hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    if sys.platform == "darwin":  # It reports no hard limit, yet its kernel has one.
        kernel = subprocess.check_output(["/usr/sbin/sysctl", "-n", "kern.maxfilesperproc"])
        most = int(kernel) if hard == resource.RLIM_INFINITY else min(hard, int(kernel))
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    return most


def on_stop(handler: Callable[[int, FrameType | None], object]) -> None:
    """Handles Ctrl+C, SIGTERM, and Ctrl+Break or a closed terminal, unless under nohup."""
    signal.signal(signal.SIGINT, handler)
    signal.signal(signal.SIGTERM, handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, handler)
    elif signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, handler)


def stop_with_parent() -> None:
    """Has a child process sent SIGTERM when its parent ends, even by being killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=wait, daemon=True).start()
