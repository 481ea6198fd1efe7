"""CSV downloads, in which users' text stays text."""

import csv
import io
from collections.abc import AsyncIterator, Iterable, Sequence
from datetime import UTC, datetime

from fastapi.responses import StreamingResponse

from crowdwords.text import Text, worded

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def csv_lines(rows: Iterable[Sequence[object]]) -> bytes:
    """Call it in the thread that read the rows. Numbers must be numbers, not text."""
    text = io.StringIO()
    # Quoting all text keeps it in one cell where the spreadsheet splits on semicolons too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_defused(cell) for cell in row] for row in rows)
    return text.getvalue().encode()


def csv_time(unix_time: float) -> str:
    return datetime.fromtimestamp(round(unix_time), UTC).isoformat()


def csv_download(
    name: str, header: Sequence[str], pages: AsyncIterator[bytes]
) -> StreamingResponse:
    """`name` must hold no user's text. Headings from `t` are translated."""
    headings = [worded(each) if isinstance(each, Text) else each for each in header]

    async def body() -> AsyncIterator[bytes]:
        yield "\ufeff".encode() + csv_lines([headings])  # Excel needs the mark to read UTF-8.
        async for page in pages:
            yield page

    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return StreamingResponse(body(), media_type="text/csv", headers=headers)


def _defused(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
