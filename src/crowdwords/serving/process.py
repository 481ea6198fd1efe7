"""One server process, from its listening socket to a graceful stop."""

import logging
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import uvicorn
from prometheus_client import start_http_server

from crowdwords.app import App, open_app
from crowdwords.errors import SetupError
from crowdwords.realtime import Socket
from crowdwords.realtime.connections import HttpConnection
from crowdwords.serving.collector import Collector
from crowdwords.serving.lifetime import on_stop, raise_file_limit, run_loop
from crowdwords.serving.listeners import BACKLOG
from crowdwords.settings import Settings

_FILES_FOR_OURSELVES = 96  # The database, the bus, logs and the event loop.


def run_process(
    settings: Settings, listener: socket.socket, on_ready: Callable[[], None], worker: int = 0
) -> None:
    """Serves until it is told to stop. `on_ready` is called inside the event loop."""
    configure_logs()
    # A busy thread keeps the event loop waiting this long, each time the loop wants to run.
    sys.setswitchinterval(0.0005)
    run_loop(_serve(settings, listener, on_ready, worker))


def configure_logs() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("crowdwords").setLevel(logging.INFO)


async def _serve(
    settings: Settings, listener: socket.socket, on_ready: Callable[[], None], worker: int
) -> None:
    async with open_app(settings, raise_file_limit() - _FILES_FOR_OURSELVES) as app:
        if settings.metrics_port:
            _serve_metrics(settings.metrics_host, settings.metrics_port + worker)
        await HttpServer(app, on_ready).serve([listener])


class HttpServer(uvicorn.Server):
    def __init__(self, app: App, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app.http,
            http=partial(HttpConnection, app.connections),  # type: ignore[arg-type]
            ws=Socket,  # Any class turns upgrades on. HttpConnection makes the sockets itself.
            lifespan="off",
            interface="asgi3",
            backlog=BACKLOG,
            log_config=None,
            log_level="error",  # Its warnings are about clients' mistakes.
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self._connections = app.connections
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._collector = Collector()
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:
            self._connections.cut_off_slow_requests()
        self._collector.tick()
        return await super().on_tick(counter)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own raises the signal again on its way out, before the app has closed."""
        on_stop(self.handle_exit)
        yield


def _serve_metrics(host: str, port: int) -> None:
    try:
        start_http_server(port, host)
    except OSError as error:
        raise SetupError(f"Cannot serve metrics on port {port}: {error.strerror}.") from None
