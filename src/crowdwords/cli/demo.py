import multiprocessing
import os
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from crowdwords.cli.bots import Players
from crowdwords.cli.options import OpenBrowser, with_settings
from crowdwords.errors import SetupError
from crowdwords.settings import Settings


@with_settings("host", "port", "public_url", "vote_seconds", "cooldown_seconds")
def demo(settings: Settings, players: Players = 50, open_browser: OpenBrowser = False) -> None:
    """Serve both games with a crowd of bots, and keep nothing afterwards."""
    from crowdwords.cli.welcome import welcome
    from crowdwords.serving.listeners import listen
    from crowdwords.serving.process import run_process

    listener = listen(settings.host, settings.port, 1)[0]
    with TemporaryDirectory(prefix="crowdwords-demo-") as folder:
        # Whatever the environment says, a demo never touches a real installation's data.
        throwaway = {"data": Path(folder), "database": None, "nats": None, "workers": 1}
        port = {"port": listener.getsockname()[1]}
        settings = settings.model_copy(update=throwaway | port)
        # In a process of their own, so that their thinking never holds up the server.
        crowd = multiprocessing.get_context("spawn").Process(
            target=_run_bots, args=(settings, players), daemon=True
        )

        def on_ready() -> None:
            # The child inherits this, so Ctrl+C reaches only the server, which then stops the bots.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            crowd.start()
            signal.signal(signal.SIGINT, handler)
            welcome(
                settings,
                open_browser,
                "This is a demo: bots are joining both games, and nothing is kept afterwards.",
                "Zoom out in the word search to see them paint. Host a match, and four will join.",
            )

        try:
            run_process(settings, listener, on_ready)
        finally:
            if crowd.is_alive():
                crowd.kill()
                crowd.join()


def _run_bots(settings: Settings, players: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass it down.
    os.environ["no_proxy"] = "*"
    import asyncio

    from crowdwords.bots.target import read_target
    from crowdwords.cli.crowd import run_bots
    from crowdwords.cli.demo_pictures import paint_first_pictures
    from crowdwords.http.links import local_url
    from crowdwords.serving.lifetime import stop_with_parent
    from crowdwords.storage.database import attach_database
    from crowdwords.storage.secrets import read_secret

    stop_with_parent()
    try:
        with attach_database(settings) as database:
            with database.engines.reading.begin() as connection:
                operator_key = read_secret(connection, "operator")
            asyncio.run(paint_first_pictures(local_url(settings), database))
        run_bots(read_target(local_url(settings)), players, operator_key)
    except SetupError as error:
        sys.exit(str(error))
