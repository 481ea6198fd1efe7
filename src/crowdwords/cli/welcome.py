"""What a server prints and opens once it is ready."""

import io
import threading
import webbrowser

import segno
from rich.console import Console

from crowdwords.http.links import local_url, shared_url
from crowdwords.settings import Settings


def welcome(settings: Settings, open_browser: bool, *tips: str) -> None:
    console = Console(highlight=False, soft_wrap=True, markup=False)
    with console:  # One write, so that whoever waits for the first line has the rest too.
        console.print(f"Crowdwords is ready. Play at {local_url(settings)}", style="bold")
        if shared := shared_url(settings):
            console.print(f"On other devices, open {shared}")
            if console.encoding == "utf-8":
                picture = io.StringIO()
                segno.make_qr(shared).terminal(picture, compact=True, border=2)
                console.print(picture.getvalue(), style="bright_white on black", end="")
        else:
            console.print(
                "Only this computer can join. To let phones and other devices in, "
                "add --host 0.0.0.0 (with make: HOST=0.0.0.0)."
            )
        for tip in (*tips, "Press Ctrl+C to stop."):
            console.print(tip, style="dim")
    if open_browser:  # In a thread, since the call can last until the browser is closed.
        threading.Thread(target=webbrowser.open, args=[local_url(settings)], daemon=True).start()
