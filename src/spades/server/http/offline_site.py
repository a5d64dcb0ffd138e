"""The static site that `--offline-site` names, under `/offline/`."""

import asyncio
import os
from html import escape
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from spades.server.http.middleware import CONTENT_POLICY

ADDRESS = "/offline"
_POLICY = f"{CONTENT_POLICY}; script-src 'self' 'wasm-unsafe-eval'"


def offline_site(folder: Path, name: str) -> ASGIApp:
    files = _SiteFiles(folder, name)
    compressed = GZipMiddleware(files, compresslevel=6)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        already = scope["path"].endswith(".bin")
        await (files if already else compressed)(scope, receive, send)

    return serve


class _SiteFiles(StaticFiles):
    def __init__(self, folder: Path, name: str) -> None:
        super().__init__(directory=folder)
        self._folder, self._name = folder, name

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        # A site that is published by pushing it has a `.git`.
        return ("", None) if path.startswith(".") else super().lookup_path(path)

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_page = path in (".", "index.html") and scope["method"] in ("GET", "HEAD")
        response = await (self._page() if is_page else super().get_response(path, scope))
        # The service worker keeps the files, and asks again only for a new release.
        response.headers.update({"cache-control": "no-cache", "content-security-policy": _POLICY})
        return response

    async def _page(self) -> Response:
        """It links back here, and leaves the worker that answers for us when we are unreachable."""
        page = await asyncio.to_thread((self._folder / "index.html").read_text, encoding="utf-8")
        metas = (
            '<meta name="server" content="/" /><meta name="fallback" content="/unreachable.js" />'
        )
        title = f"<title>{escape(self._name)}</title>"
        return HTMLResponse(page.replace("<title>Spades</title>", title + metas))
