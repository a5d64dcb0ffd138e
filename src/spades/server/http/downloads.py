"""Answers that the browser saves as a file."""

from datetime import UTC, datetime

from fastapi import Response


def download(content: str | bytes, media_type: str, extension: str, at: int) -> Response:
    name = f"spades-{datetime.fromtimestamp(at / 1000, UTC):%Y-%m-%d-%H%M}.{extension}"
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)
