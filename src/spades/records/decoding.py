"""From a file's bytes to plain text, undoing what editors and mail programs do to it."""

import email
import html
import re

from spades.records.record import MAX_BYTES, BadRecord

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_PLAIN = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033\uff02", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\t\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\r\x85\u2028\u2029", "\n")
    | dict.fromkeys("\x00\x1a\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)
_SAVED_MESSAGE = re.compile(r"^content-(type|transfer-encoding): *\w", re.I | re.M)
_MARKUP = re.compile(r'^[^"\n]*\[deal &quot;|(?<!\\)"\] ?<(?:br|/p|/div)', re.I | re.M)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # Copied from a terminal.
_LINE_BREAKS = re.compile(r"<br ?/?>|</(?:p|div)>", re.I)


def plain_text(source: bytes | str) -> str:
    """With straight quotes, plain spaces and hyphens, and every line ended by `\\n`."""
    if isinstance(source, str):
        source = source[: MAX_BYTES + 1].encode(errors="replace")
    if len(source) > MAX_BYTES:
        raise BadRecord("That is too large for a record: the limit is 1 MB.")
    text = _decoded(source)
    if headers := _SAVED_MESSAGE.search(text):
        text = _part_with_a_deal(text[headers.start() :]) or text
    if _MARKUP.search(text):
        text = html.unescape(re.sub(r"<[^<>]*>", "", _LINE_BREAKS.sub("\n", _bounded(text))))
    return _COLOUR.sub("", re.sub(r"\r{1,2}\n", "\n", text).translate(_PLAIN))


def _bounded(markup: str) -> str:
    """Python refuses to read a number of thousands of digits."""
    return re.sub(r"&#[0-9]{9,}", "", markup)


def _decoded(source: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to load, and most games read no file.

    # A record is mostly punctuation, which the usual threshold would take for noise.
    match = from_bytes(source, cp_isolation=_ENCODINGS, threshold=10).best()
    return str(match or "")


def _part_with_a_deal(message: str) -> str | None:
    try:
        parts = email.message_from_bytes(message.encode()).walk()
        bodies = [part.get_payload(decode=True) for part in parts]
    except (RecursionError, ValueError):
        return None
    texts = (_decoded(body) for body in bodies if isinstance(body, bytes))
    return next((text for text in texts if "[deal" in text.lower()), None)
