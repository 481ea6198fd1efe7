"""CSV and Excel downloads, in which users' text stays text."""

import csv
import io
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from datetime import datetime

import numpy as np
from fastapi.responses import Response, StreamingResponse

from crowdwords.text import Text, worded

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_COLUMN_WIDTH = 20
Cell = str | int | datetime | None


class Workbook(Response):
    media_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

    def __init__(self, content: bytes, name: str, status_code: int = 200) -> None:
        """`name` must hold no user's text."""
        headers = {"Content-Disposition": f'attachment; filename="{name}.xlsx"'}
        super().__init__(content, status_code, headers)


def workbook_bytes(sheets: Mapping[Text, Iterable[Sequence[Cell]]]) -> bytes:
    """Call it in a thread. Each sheet's first row is its headings. Text from `t` is translated."""
    import xlsxwriter  # Few servers need it, and it would slow every start.

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        # Format 22 is the date and the time, as the reader's locale writes them.
        bold, time = book.add_format({"bold": True}), book.add_format({"num_format": 22})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(worded(name))
            sheet.freeze_panes(1, 1)
            sheet.set_row(0, None, bold)
            sheet.set_column(0, 2, _COLUMN_WIDTH)
            for y, row in enumerate(rows):
                for x, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(y, x, worded(cell) if isinstance(cell, Text) else cell)
                    elif isinstance(cell, datetime):
                        sheet.write_datetime(y, x, cell, time)
                    elif cell is not None:
                        sheet.write_number(y, x, cell)
    return file.getvalue()


def csv_lines(rows: Iterable[Sequence[object]]) -> bytes:
    """Call it in a thread. Numbers must be numbers, and users' text must have been `defused`."""
    text = io.StringIO()
    # Quoting all text keeps it in one cell where the spreadsheet splits on semicolons too.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()


def defused(text: str) -> str:
    """Keeps a spreadsheet from taking the text for a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def csv_times(unix_times: Sequence[float]) -> list[str]:
    """In UTC, and to the second."""
    seconds = np.rint(unix_times).astype("datetime64[s]")
    return [f"{each}+00:00" for each in np.datetime_as_string(seconds).tolist()]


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
