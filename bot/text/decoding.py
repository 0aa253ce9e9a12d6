"""Decodes uploaded text files, whichever editor saved them."""

import codecs
import unicodedata


def decode(data: bytes) -> str:
    """Decodes the file and normalises its line ends and accents. Raises `UnicodeError` for a binary."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        # What Windows calls ANSI.
        text = data.decode("cp1252")
    if "\0" in text:
        raise UnicodeError("not text")
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", text)


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero half of its first letter.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(data.find(b"\0", 0, 2), "utf-8")
