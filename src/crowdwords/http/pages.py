"""The built front end, served from memory, already compressed."""

import base64
import gzip
import hashlib
import mimetypes
import re
from pathlib import Path
from typing import cast

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from crowdwords.errors import SetupError
from crowdwords.http.previews import preview_tags
from crowdwords.places import Game
from crowdwords.places.codes import read_code
from crowdwords.services import Services

BUILT = Path(__file__).parents[1] / "static"
_PAGES = {
    "/": "/home.html",
    "/about": "/about.html",
    "/daily/wordle": "/daily-wordle.html",
    "/daily/search": "/daily-search.html",
    "/practice": "/practice.html",
    "/new": "/new.html",
    "/admin": "/admin.html",
    "/api/docs": "/api.html",
}
_PLACE_PAGE = re.compile(r"/(wordle|search)/([^/]+)(/history|/host|/screen)?/?")
_ENCODINGS = {"br": ".br", "gzip": ".gz"}
# The system's table of types differs between machines; Python's own does not.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".woff2": "font/woff2",
    ".webp": "image/webp",
}
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'"
)
_USUAL_LIMITS = "frame-ancestors 'none'"
_LIMITS_BY_VIEW = {
    # A console previews the overlay, and talks to Streamer.bot on the host's own computer.
    "screen": "frame-ancestors 'self'",
    "host": f"{_USUAL_LIMITS}; connect-src 'self' ws://127.0.0.1:*",
}


def _policy(name: str, page: bytes) -> str:
    """Allows the inline scripts that the page was built with, and no others."""
    scripts = re.findall(rb"<script>(.*?)</script>", page, re.DOTALL)
    digests = (base64.b64encode(hashlib.sha256(each).digest()).decode() for each in scripts)
    limits = _LIMITS_BY_VIEW.get(name.rpartition("-")[2], _USUAL_LIMITS)
    return f"{_POLICY}; {limits}; script-src 'self'" + "".join(
        f" 'sha256-{each}'" for each in digests
    )


def _etag(body: bytes) -> str:
    return f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'


class _File:
    def __init__(self, path: Path, immutable: bool) -> None:
        self._plain = path.read_bytes()
        self._compressed = {
            encoding: twin.read_bytes()
            for encoding, suffix in _ENCODINGS.items()
            if (twin := path.with_name(path.name + suffix)).exists()
        }
        self._type = _TYPES.get(path.suffix, "application/octet-stream")
        self._headers = {
            "etag": _etag(self._plain),
            "cache-control": "public, max-age=31536000, immutable" if immutable else "no-cache",
            "vary": "accept-encoding",
            "content-security-policy": _policy(
                path.stem, self._plain if path.suffix == ".html" else b""
            ),
        }

    def reply(self, request: Headers, tags: str = "") -> Response:
        """`tags` are added to a page's head."""
        plain, compressed, headers = self._plain, self._compressed, self._headers
        if tags:
            plain = plain.replace(b"</head>", f"{tags}</head>".encode(errors="replace"), 1)
            compressed = {"gzip": gzip.compress(plain)}
            headers = {**headers, "etag": _etag(plain), "vary": "accept-encoding, accept-language"}
        if headers["etag"] in request.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        accepted = request.get("accept-encoding", "").replace(",", " ").split()
        for encoding, body in compressed.items():
            if encoding in accepted:
                headers = {**headers, "content-encoding": encoding}
                return Response(body, headers=headers, media_type=self._type)
        return Response(plain, headers=headers, media_type=self._type)


class Pages:
    """Answers for pages and their files, and passes all else on."""

    def __init__(self, app: ASGIApp, services: Services, folder: Path = BUILT) -> None:
        if not (folder / "home.html").exists():
            raise SetupError("The pages are not built. Run `make web` in the checkout.")
        self._app = app
        self._services = services
        self._files = {
            f"/{path.relative_to(folder).as_posix()}": _File(path, path.parent.name == "assets")
            for path in folder.rglob("*")
            if path.is_file() and path.suffix not in _ENCODINGS.values()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply = await self._reply(scope) if scope["method"] in ("GET", "HEAD") else None
        await (reply or self._app)(scope, receive, send)

    async def _reply(self, scope: Scope) -> Response | None:
        path: str = scope["path"]
        place = None
        if match := _PLACE_PAGE.fullmatch(path):
            game, typed_id, view = match.groups("")
            place_id = read_code(typed_id)
            # One address for each place, since browsers keep things by it.
            if place_id and path != (canonical := f"/{game}/{place_id}{view}"):
                query = scope["query_string"].decode("latin-1")
                return RedirectResponse(f"{canonical}?{query}" if query else canonical)
            path = f"/{game}{view.replace('/', '-')}.html"
            place = cast(Game, game), typed_id
        file = self._files.get(_PAGES.get(path, path))
        if file is not None:
            request, is_page = Request(scope), place or path in _PAGES
            tags = await preview_tags(self._services, request, place) if is_page else ""
            return file.reply(request.headers, tags)
        if path.endswith("/") and path[:-1] in _PAGES:
            return RedirectResponse(path[:-1])
        if path.rstrip("/") in ("/wordle", "/search"):
            return RedirectResponse(f"{path.rstrip('/')}/main")
        return None
