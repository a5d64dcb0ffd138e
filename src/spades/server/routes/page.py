"""The page's own files."""

import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

STATIC = Path(__file__).resolve().parent.parent / "static"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

router = APIRouter()


@router.api_route("/{path:path}", methods=["GET", "HEAD"])
def page_file(path: str, request: Request) -> Response:
    """A file if there is one. Any other address is the page's own to make sense of."""
    file, headers = _built_file(path), {"vary": "accept-encoding"}
    if file and file.name != "index.html":
        lasting = path.startswith("assets/")  # Their names change with their contents.
        headers["cache-control"] = "max-age=31536000, immutable" if lasting else "max-age=3600"
    elif path.startswith(("api/", "assets/")) or (file is None and "." in path):
        raise HTTPException(404, "There is nothing at this address.")
    elif (file := _built_file("index.html")) is None:
        raise HTTPException(503, "The page has not been built: run scripts/play.")
    zipped = file.suffix in _TYPES and "gzip" in request.headers.get("accept-encoding", "")
    if zipped:
        headers["content-encoding"] = "gzip"
    media_type = _TYPES.get(file.suffix) or mimetypes.guess_type(file.name)[0]
    body = _contents(file, file.stat().st_mtime_ns, zipped)
    return Response(body, headers=headers, media_type=media_type)


def _built_file(path: str) -> Path | None:
    try:
        file = (STATIC / path).resolve()
        return file if file.is_relative_to(STATIC) and file.is_file() else None
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=256)
def _contents(file: Path, _modified: int, zipped: bool) -> bytes:
    return gzip.compress(file.read_bytes(), mtime=0) if zipped else file.read_bytes()
