"""Turns an uploaded file into text."""

import io
import json
import math
import re
import subprocess
import sys
from pathlib import Path
from threading import Semaphore
from zipfile import BadZipFile, ZipFile

from charset_normalizer import from_bytes

from crowdwords.errors import Refusal, TooMuch
from crowdwords.text import t

UNPACKED_MEGABYTES = 20
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SHEET_SECONDS = 10
_SHEET_PROCESSES = Semaphore(2)

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A zip file lists its members' names as they are, and an old Office file lists them in UTF-16.
_DOCUMENTS = {
    "PDF": rb"\s*%PDF-",
    "Word": rb"PK\x03\x04.*word/document|\xd0\xcf\x11\xe0.*W\0o\0r\0d\0D\0o\0c",
    "RTF (Word)": rb"\{\\rtf",
    "OpenDocument": rb"PK\x03\x04.{26}mimetypeapplication/vnd.oasis.opendocument.(?:text|pres)",
    "PowerPoint": rb"PK\x03\x04.*ppt/presentation",
    "Pages / Numbers": rb"PK\x03\x04.*Index/Document\.iwa",
    "Anki (.apkg)": rb"PK\x03\x04.*collection\.anki2",
}


def text_of(data: bytes) -> tuple[str, str]:
    """A file's text, and its sheet's name if it has several. Raises Refusal, and blocks."""
    for kind, start in _DOCUMENTS.items():
        if re.match(start, data, re.DOTALL):
            told = t("{kind} files cannot be read. Copy the words and paste them here.", kind=kind)
            raise Refusal(422, "unreadable_file", told)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        return _sheet(data)
    # The library's scores are made for prose, and reject a list that is thick with accents.
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    if not found:
        raise _unreadable()
    return str(min(found, key=lambda each: each.encoding == "cp1252")), ""


def _sheet(data: bytes) -> tuple[str, str]:
    try:
        members = ZipFile(io.BytesIO(data)).infolist() if data.startswith(_ZIP) else []
    except (BadZipFile, NotImplementedError, ValueError):
        raise _unreadable() from None
    if sum(member.file_size for member in members) > UNPACKED_MEGABYTES << 20:
        raise _too_large()
    if not _SHEET_PROCESSES.acquire(timeout=1):
        raise TooMuch(t("The server is busy reading other files. Try again in a moment."), 2)
    command = [sys.executable, "-P", str(Path(__file__).with_name("sheets.py"))]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=_SHEET_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise _too_large() from None
    finally:
        _SHEET_PROCESSES.release()
    if not done.stdout:
        raise _unreadable()
    text, sheet = json.loads(done.stdout)
    return text, sheet


def _unreadable() -> Refusal:
    message = t(
        "This file is not text or a spreadsheet, or it is damaged or has a password. "
        "Copy the words and paste them here."
    )
    return Refusal(422, "unreadable_file", message)


def _too_large() -> Refusal:
    message = t(
        "This spreadsheet is too large: it may unpack to {megabytes} MB, and span 500,000 cells. "
        "Copy the words and paste them here.",
        megabytes=UNPACKED_MEGABYTES,
    )
    return Refusal(413, "too_large", message)
