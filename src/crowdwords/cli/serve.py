import gc
import sys

from crowdwords.cli.options import OpenBrowser, with_settings
from crowdwords.errors import SetupError
from crowdwords.settings import Settings


@with_settings()
def serve(settings: Settings, open_browser: OpenBrowser = False) -> None:
    """Serve both games. Each option is also a variable: --port is CROWDWORDS_PORT."""
    gc.disable()  # Until the server is ready: it would take a fifth of the time to start.
    # Imported here so that `--help` and the other commands start quickly.
    from crowdwords.cli.welcome import welcome
    from crowdwords.serving.listeners import listen
    from crowdwords.serving.process import run_process
    from crowdwords.serving.workers import run_workers

    if settings.workers > 1 and sys.platform == "win32":
        raise SetupError("--workers needs Linux or macOS. On Windows, leave it out.")
    if settings.workers > 1 and not (settings.database and settings.nats):
        raise SetupError(
            "--workers needs --database and --nats: processes share their data through "
            "PostgreSQL and talk through NATS."
        )
    if settings.nats and not settings.database:
        raise SetupError("--nats needs --database: a data folder serves one process only.")
    listeners = listen(settings.host, settings.port, settings.workers)
    settings = settings.model_copy(update={"port": listeners[0].getsockname()[1]})

    def on_ready() -> None:
        where = "PostgreSQL" if settings.database else settings.data
        welcome(
            settings,
            open_browser,
            "On your own? `crowdwords demo` (or `make demo`) serves a crowd of bots to play with.",
            f"Games are stored in {where}",
        )

    if settings.workers == 1:
        run_process(settings, listeners[0], on_ready)
    else:
        gc.enable()
        run_workers(settings, listeners, on_ready)
