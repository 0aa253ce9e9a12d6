"""Text files as editors save them."""

import unicodedata
from typing import NamedTuple

# Of the older code pages, only Western Windows' is read, since short texts in the others look alike.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


class Decoded(NamedTuple):
    text: str
    is_unicode: bool
    """False if the file was read as Windows-1252, which is a guess that its reader should be told of."""


def decode(data: bytes) -> Decoded:
    """The file's text. Raises `UnicodeError` for a binary file, or one in an encoding that is not known."""
    # Imported here, since most processes never read a file.
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise UnicodeError("not text")
    return Decoded(data.decode(encoding), encoding.lower().startswith(("utf", "ascii")))


def tidy(text: str) -> str:
    """Typed text with one kind of line end, space and accent, whichever an editor has used."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", text)
