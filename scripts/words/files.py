"""Reads the curated lists, and writes the built ones."""

from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).parents[2]
CURATED = ROOT / "wordlists"
DATA = ROOT / "src/crowdwords/words/data"


def curated(code: str, name: str) -> set[str]:
    """The words of a curated list. A language leaves out the lists that it does not need."""
    path = CURATED / code / f"{name}.txt"
    return set(path.read_text("utf-8").split()) if path.exists() else set()


def write(path: Path, lines: Iterable[object]) -> None:
    text = "".join(f"{line}\n" for line in lines)
    path.write_text(text, "utf-8", newline="\n")
    print(f"{path.relative_to(ROOT)}: {len(text.splitlines()):,} lines")
