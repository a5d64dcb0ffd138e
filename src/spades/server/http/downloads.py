"""Answers that the browser saves as a file."""

from fastapi import Response

from spades.protocol.exports import file_name


def download(content: str | bytes, media_type: str, extension: str, at: int) -> Response:
    headers = {"content-disposition": f'attachment; filename="{file_name(at, extension)}"'}
    return Response(content, headers=headers, media_type=media_type)
