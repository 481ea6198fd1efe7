"""`make cluster`: a throwaway cluster to try. Stop a node, and watch play go on."""

import signal
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from tests.backends import Nats, Postgres
from tests.servers import Server

with suppress(KeyboardInterrupt), ExitStack() as stack:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    database, nats = stack.enter_context(Postgres()).new_database(), stack.enter_context(Nats()).url
    Server.module = "crowdwords"  # People play here, so nothing is seeded.
    nodes = [Server(folder / str(n), database=database, nats=nats).launch() for n in range(3)]
    for node in nodes:
        stack.callback(node.stop)
    for node in nodes:
        print(f"A node is at {node.ready().url} (process {node.process.pid})")
    print(f"They share --database {database} --nats {nats}\nPress Ctrl+C to stop.", flush=True)
    signal.pause()
