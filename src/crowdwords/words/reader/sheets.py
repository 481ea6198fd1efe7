"""A program that reads a workbook's bytes, and prints the sheet with its list as JSON.

It runs as a process of its own, because calamine stores every cell up to the farthest one, so a
tiny file can ask for gigabytes, and a failed allocation ends the process.
"""

import csv
import io
import json
import sys

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

MOST_CELLS = 500_000
MOST_CHARACTERS = 1_000_000
_MEMORY_BYTES = 256 << 20


def read(data: bytes) -> tuple[str, str]:
    """The first visible sheet that is no mere cover, as text with tabs between its cells."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    if not (sheets := [sheet for sheet in sheets if sheet.height]):
        return "", ""
    if (most := max(each.height * each.width for each in sheets)) > MOST_CELLS:
        raise MemoryError
    sheet = next(each for each in sheets if each.height * each.width * 2 > most)
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(sheet.iter_rows())
    if text.tell() > MOST_CHARACTERS:
        raise MemoryError
    return text.getvalue(), sheet.name[:40] if len(sheets) > 1 else ""


if __name__ == "__main__":
    if sys.platform == "linux":  # Elsewhere, only the caller's time limit holds.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        json.dump(read(sys.stdin.buffer.read()), sys.stdout)
    except CalamineError as error:  # A damaged file prints nothing, and one too large fails.
        sys.exit("limit exceeded" in str(error))
