"""How soon each page can be used, on a first visit."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import httpx

from bench.canvas.stage import Stage, open_stage
from bench.harness import Contenders, Figures

_KEYS = ".keyboard button"
_SHARP = ".map[data-sharp=true]"
_LETTERS = "[role=gridcell]"
_NAME_FIELD = "form input"
_READY_WHEN = {
    "/": "a[href='/wordle/main']",
    "/wordle/main": _KEYS,
    "/wordle/main/history": "h1",
    "/search/main": _SHARP,
    "/new": "form",
    "/wordle/main/screen": ".screen",
    "/search/main/screen": _SHARP,
    "/daily/wordle": _KEYS,
    "/daily/search": ".invitation button",
    "/practice": _KEYS,
}
_LOBBY = {"lobby": True, "nicknames": True}
_LIST = "apple banana cherry lemon mango melon orange peach"
_HOSTED: dict[str, tuple[str, dict[str, Any], str]] = {
    "a Wordle match's lobby": ("wordle", {"match_games": 5, **_LOBBY}, _NAME_FIELD),
    "a Wordle match in play": ("wordle", {"match_games": 5}, _KEYS),
    "a search match's lobby": ("search", {"mode": "match", **_LOBBY}, _NAME_FIELD),
    "a search match in play": ("search", {"mode": "match"}, _LETTERS),
    "a class puzzle": ("search", {"mode": "puzzle", "words": _LIST}, _LETTERS),
}
_NOTE_WHEN_READY = """{
  const look = () =>
    document.querySelector(%r) ? (window.readyAt = performance.now()) : requestAnimationFrame(look);
  look();
}"""
_SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 9e4}


def pages() -> Contenders:
    """First visits to a server with a million claims"""
    return {
        "desktop": partial(_visit_all, False, "en"),
        "slow phone": partial(_visit_all, True, "en"),
        "slow phone, in German": partial(_visit_all, True, "de"),
    }


def _visit_all(slow_phone: bool, language: str) -> Figures:
    with open_stage() as stage:
        return {
            f"{name}, ms": _visit(stage, url, selector, slow_phone, language)
            for name, url, selector in _visits(f"http://127.0.0.1:{stage.port}", language)
        }


def _visits(origin: str, language: str) -> Iterator[tuple[str, str, str]]:
    """Each page's name, its address, and what shows once it can be used."""
    for path, selector in _READY_WHEN.items():
        yield path, origin + path, selector
    for name, (game, settings, selector) in _HOSTED.items():
        body = {**settings, "language": language}
        made = httpx.post(f"{origin}/api/{game}", json=body, trust_env=False).raise_for_status()
        yield name, f"{origin}/{game}/{made.json()['id']}", selector


def _visit(stage: Stage, url: str, selector: str, slow_phone: bool, language: str) -> float:
    width, height = (390, 664) if slow_phone else (1440, 900)
    with stage.browser.new_context(
        viewport={"width": width, "height": height}, locale=language
    ) as context:
        context.add_init_script(_NOTE_WHEN_READY % selector)
        page = context.new_page()
        if slow_phone:
            devtools = context.new_cdp_session(page)
            devtools.send("Network.enable")
            devtools.send("Network.emulateNetworkConditions", _SLOW_4G)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(url)
        return float(page.wait_for_function("() => window.readyAt").json_value())
