"""Reading a host's list."""

from functools import partial

from bench.harness import Contenders, Figures
from bench.routes.stopwatch import Stopwatch
from bench.servers import crowdwords
from crowdwords.words.language import language

_WORDS = 5000
_LINES = {
    "plain words": "{word}",
    "CSV with clues": '{word},"A clue, to it"',
    "Markdown": "{number}. **{word}** (n.) - a clue to it",
    "Spanish and English": "el {spanish};to {word}",
}


def lists() -> Contenders:
    """A preview of 5,000 words, whose language is left to be recognised"""
    return {name: partial(_preview, line) for name, line in _LINES.items()}


def _preview(line: str) -> Figures:
    english, spanish = (list(language(code).dictionary)[::4][:_WORDS] for code in ("en", "es"))
    text = "\n".join(
        line.format(number=at + 1, word=english[at], spanish=spanish[at]) for at in range(_WORDS)
    )
    figures = {}
    with crowdwords("--no-rate-limits") as server, Stopwatch(server) as watch:
        before = server.resident_kb()
        for turn in ("first", "second"):
            cpu = server.cpu_seconds()
            watch.call("POST /api/lists/preview", body={"game": "search", "words": text}, note=turn)
            figures[f"{turn} preview, CPU ms"] = (server.cpu_seconds() - cpu) * 1e3
        figures["memory gained, MB"] = (server.resident_kb() - before) / 1024
    return figures | watch.figures()
