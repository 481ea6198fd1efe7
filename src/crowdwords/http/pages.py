"""The built front end, served from memory, already compressed."""

import base64
import hashlib
import mimetypes
import re
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from crowdwords.errors import SetupError
from crowdwords.places.codes import read_code

BUILT = Path(__file__).parents[1] / "static"
_PAGES = {
    "/": "/home.html",
    "/about": "/about.html",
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
    "form-action 'self'; frame-ancestors 'none'"
)


def _policy(page: bytes) -> str:
    """Allows the inline scripts that the page was built with, and no others."""
    scripts = re.findall(rb"<script>(.*?)</script>", page, re.DOTALL)
    digests = (base64.b64encode(hashlib.sha256(each).digest()).decode() for each in scripts)
    return f"{_POLICY}; script-src 'self'" + "".join(f" 'sha256-{each}'" for each in digests)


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
            "etag": f'W/"{hashlib.sha256(self._plain).hexdigest()[:20]}"',
            "cache-control": "public, max-age=31536000, immutable" if immutable else "no-cache",
            "vary": "accept-encoding",
            "content-security-policy": _policy(self._plain if path.suffix == ".html" else b""),
        }

    def reply(self, request: Headers) -> Response:
        if self._headers["etag"] in request.get("if-none-match", ""):
            return Response(status_code=304, headers=self._headers)
        accepted = request.get("accept-encoding", "").replace(",", " ").split()
        for encoding, body in self._compressed.items():
            if encoding in accepted:
                headers = {**self._headers, "content-encoding": encoding}
                return Response(body, headers=headers, media_type=self._type)
        return Response(self._plain, headers=self._headers, media_type=self._type)


class Pages:
    """Answers for pages and their files, and passes all else on."""

    def __init__(self, app: ASGIApp, folder: Path = BUILT) -> None:
        if not (folder / "home.html").exists():
            raise SetupError("The pages are not built. Run `make web` in the checkout.")
        self._app = app
        self._files = {
            f"/{path.relative_to(folder).as_posix()}": _File(path, path.parent.name == "assets")
            for path in folder.rglob("*")
            if path.is_file() and path.suffix not in _ENCODINGS.values()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reply = self._reply(scope) if scope["method"] in ("GET", "HEAD") else None
        await (reply or self._app)(scope, receive, send)

    def _reply(self, scope: Scope) -> Response | None:
        path: str = scope["path"]
        if match := _PLACE_PAGE.fullmatch(path):
            game, typed_id, view = match.groups("")
            place_id = read_code(typed_id)
            # One address for each place, since browsers keep things by it.
            if place_id and path != (canonical := f"/{game}/{place_id}{view}"):
                query = scope["query_string"].decode("latin-1")
                return RedirectResponse(f"{canonical}?{query}" if query else canonical)
            path = f"/{game}{view.replace('/', '-')}.html"
        file = self._files.get(_PAGES.get(path, path))
        if file is not None:
            return file.reply(Headers(scope=scope))
        if path.rstrip("/") in ("/wordle", "/search"):
            return RedirectResponse(f"{path.rstrip('/')}/main")
        return None
