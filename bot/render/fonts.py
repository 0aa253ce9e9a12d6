"""Which font draws which letter, and what becomes of letters that none can draw."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path

from anyascii import anyascii
from fontTools.ttLib import TTFont
from PIL import ImageFont

from bot.text import clean

_OWN = str(files("assets") / "fonts" / "NotoSans-Bold.ttf")
_SYSTEM_CJK = (
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Bold.ttc",
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
    "C:/Windows/Fonts/msyhbd.ttc",
)
# Noto Sans also holds Devanagari, whose letters join and swap places: the basic layout cannot do that.
_NEEDS_SHAPING = (range(0x0590, 0x1D00), range(0xA8E0, 0xA900))


@cache
def _cjk() -> str | None:
    return next((path for path in _SYSTEM_CJK if Path(path).is_file()), None)


@cache
def _letters(path: str) -> frozenset[int]:
    with TTFont(path, fontNumber=0, lazy=True) as face:
        return frozenset(face.getBestCmap())


def _face(letter: str) -> str | None:
    if letter.isascii():
        return _OWN
    code = ord(letter)
    if any(code in block for block in _NEEDS_SHAPING):
        return None
    if code in _letters(_OWN):
        return _OWN
    cjk = _cjk()
    return cjk if cjk and code in _letters(cjk) else None


@lru_cache(maxsize=64)
def _font(path: str, size: int) -> ImageFont.FreeTypeFont:
    # Any other layout would make text differ from machine to machine.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def _spelled(text: str) -> str:
    # Noto Sans has no minus sign, but its dash looks the same.
    return "".join(c if _face(c) else anyascii(c) for c in text.replace("−", "–"))


def runs(text: str, size: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """The text in stretches of one font each, with letters that no font has transliterated."""
    stretches = groupby(_spelled(text), lambda letter: _face(letter) or _OWN)
    return [("".join(letters), _font(path, size)) for path, letters in stretches]


@lru_cache(maxsize=1024)
def legible(name: str, username: str) -> str:
    """A player's name as a picture can show it. Emoji are dropped rather than spelled out."""
    kept = [c for c in clean(name) if _face(c) or unicodedata.category(c)[0] in "LMNP"]
    # Arabic and Hebrew leave their vowels unwritten, so that nobody would know the name in Latin letters.
    kept = [c for c in kept if unicodedata.bidirectional(c) not in ("R", "AL")]
    spelled = " ".join(_spelled("".join(kept)).split())
    return spelled if any(letter.isalnum() for letter in spelled) else username
