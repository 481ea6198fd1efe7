"""Draws the pictures of link previews: `python -m scripts.draw_previews`. It needs Chromium."""

import base64
import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[1] / "web"
FONT = "@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2"
INK, PAPER, PINK, MINT, SUN, SKY = "#2a1744", "#fff6e9", "#ff7eb0", "#62dfc0", "#ffd45e", "#8fa2ff"
CELL = 136
_SHAPES = {
    "c": f'<circle r="60" fill="#3d4bf0" stroke="{INK}"/>',
    "p": f'<rect x="-48" y="-48" width="96" height="96" rx="20" fill="#ff9447" stroke="{INK}"'
    ' transform="rotate(45)"/>',
    "a": '<rect x="-52" y="-52" width="104" height="104" rx="24" fill="#ecdcc6"/>',
    " ": "",
}


def tiles(*rows: tuple[str, str]) -> str:
    return "".join(
        f'<g transform="translate({x * CELL} {y * CELL})">{_SHAPES[mark]}'
        f'<text y="25" fill="{"white" if mark == "c" else INK}">{letter}</text></g>'
        for y, (word, marks) in enumerate(rows)
        for x, (letter, mark) in enumerate(zip(word, marks, strict=True))
    )


def ribbon(colour: str, *corners: tuple[int, int]) -> str:
    points = " ".join(f"{x * CELL},{y * CELL}" for x, y in corners)
    return f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="104"/>'


PICTURES = {
    "site": (PINK, tiles(("WORDS", "ppppa"), ("GROWN", "accca"), ("CROWD", "ccccc"))),
    "wordle": (SKY, tiles(("STOVE", "ppppp"), ("NOTES", "acccc"), ("VOTES", "ccccc"))),
    "daily": (SUN, tiles(("WORDS", "acapa"), ("TOAST", "ccpaa"), ("TODAY", "ccccc"))),
    "search": (
        MINT,
        ribbon(PINK, (0, 0), (2, 0), (2, 1))
        + ribbon(SUN, (0, 2), (3, 2), (3, 1))
        + ribbon(SKY, (3, 0), (4, 0), (4, 2))
        + tiles(("FINPL", "     "), ("EKDSA", "     "), ("WORDY", "     ")),
    ),
}


def page_of(background: str, drawing: str) -> str:
    font = base64.b64encode((WEB / "node_modules" / FONT).read_bytes()).decode()
    logo = (WEB / "public/favicon.svg").read_text(encoding="utf-8")
    return f"""<style>
      @font-face {{ font-family: Ours; font-weight: 200 800; src: url(data:;base64,{font}) }}
      body {{ margin: 0; background: {background}; font: 800 72px Ours }}
    </style>
    <svg width="1200" height="630" text-anchor="middle" stroke-width="5" stroke-linecap="round"
      stroke-linejoin="round" display="block">
      <svg x="50" y="175" width="280" height="280">{logo}</svg>
      <rect x="370" y="77" width="770" height="500" rx="56" fill="{INK}"/>
      <rect x="370" y="60" width="770" height="500" rx="56" fill="{PAPER}" stroke="{INK}"/>
      <g transform="translate(483 174)">{drawing}</g>
    </svg>"""


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        for name, picture in PICTURES.items():
            page.set_content(page_of(*picture))
            page.evaluate("document.fonts.ready")
            drawn = Image.open(io.BytesIO(page.screenshot())).convert("RGB").quantize(128)
            drawn.save(WEB / f"public/previews/{name}.png", optimize=True)


if __name__ == "__main__":
    main()
