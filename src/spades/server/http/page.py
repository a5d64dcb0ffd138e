"""The page's own files."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

STATIC = Path(__file__).resolve().parent.parent / "static"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def page_files() -> ASGIApp:
    for extension, media_type in _TYPES.items():
        mimetypes.add_type(media_type, extension)
    return GZipMiddleware(_PageFiles(), compresslevel=6)


class _PageFiles(StaticFiles):
    """A file if the address names one. Any other address is the page's own to make sense of."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC, check_dir=False)
        self.config_checked = True  # A page that has not been built gets an answer of our own.

    async def get_response(self, path: str, scope: Scope) -> Response:
        address = scope["path"]
        if address.startswith(("/api/", "/assets/")) or "." in address.removesuffix("index.html"):
            response = await self._file(path, scope, 404, "There is nothing at this address.")
            lasting = address.startswith("/assets/")  # Their names change with their contents.
            age = "max-age=31536000, immutable" if lasting else "max-age=3600"
            response.headers["cache-control"] = age
            return response
        return await self._file(
            "index.html", scope, 503, "The page has not been built: run scripts/play."
        )

    async def _file(self, path: str, scope: Scope, status: int, if_missing: str) -> Response:
        try:
            return await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code != 404:
                raise
            raise HTTPException(status, if_missing) from None
