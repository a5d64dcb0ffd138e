"""From a file's bytes to plain text, undoing what editors and mail programs do to it."""

import codecs
import email
import html
import quopri
import re

from spades.records.record import MAX_BYTES, BadRecord

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PLAIN = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033\uff02", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\t\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " ")
    | dict.fromkeys("\r\x85\u2028\u2029", "\n")
    | dict.fromkeys("\x00\x1a\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff", "")
)
_MIME = re.compile(rb"^content-transfer-encoding: *(quoted-printable|base64)", re.I | re.M)
_SOFT_BREAKS = re.compile(rb"=\r?\n")
_MARKUP = re.compile(r'^[^"\n]*\[deal &quot;|(?<!\\)"\] ?<(?:br|/p|/div)', re.I | re.M)
_LINE_BREAKS = re.compile(r"<br ?/?>|</(?:p|div)>", re.I)


def plain_text(source: bytes | str) -> str:
    """With straight quotes, plain spaces and hyphens, and every line ended by `\\n`."""
    if isinstance(source, str):
        source = source[: MAX_BYTES + 1].encode(errors="replace")
    if len(source) > MAX_BYTES:
        raise BadRecord("That is too large for a record: the limit is 1 MB.")
    text = _mail_text(source) if _MIME.search(source) else _decoded(source)
    if _MARKUP.search(text):
        text = html.unescape(re.sub(r"<[^<>]*>", "", _LINE_BREAKS.sub("\n", _bounded(text))))
    return re.sub(r"\r{1,2}\n", "\n", text).translate(_PLAIN)


def _bounded(markup: str) -> str:
    """Python refuses to read a number of thousands of digits."""
    return re.sub(r"&#[0-9]{9,}", "", markup)


def _decoded(source: bytes) -> str:
    for mark, encoding in _MARKS:
        if source.startswith(mark):
            return source.decode(encoding, "replace")
    if source.count(0) > len(source) // 4:
        high_byte_first = source[::2].count(0) > source[1::2].count(0)
        return source.decode("utf-16-be" if high_byte_first else "utf-16-le", "replace")
    # Line by line, as a reply may quote text that is in the other encoding.
    return "".join(map(_decoded_line, source.splitlines(keepends=True)))


def _decoded_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _mail_text(source: bytes) -> str:
    """The first part of a saved email that holds a deal."""
    try:
        parts = [part.get_payload(decode=True) for part in email.message_from_bytes(source).walk()]
    except (RecursionError, ValueError):
        parts = []
    texts = [_decoded(part) for part in parts if isinstance(part, bytes) and part != source]
    # Pasted below other text, the headers are no longer headers.
    texts.append(_decoded(quopri.decodestring(source) if _SOFT_BREAKS.search(source) else source))
    return next((text for text in texts if "[deal" in text.lower()), texts[-1])
