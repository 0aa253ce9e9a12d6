"""Picks a font for each letter, and transliterates the letters that no font can draw."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path

from anyascii import anyascii
from fontTools.ttLib import TTFont
from fontTools.unicodedata import script_extension, script_name
from PIL import ImageFont, features

from bot.text.sanitize import clean, is_right_to_left

_SYSTEM_CJK = (
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Bold.ttc",
    "/System/Library/Fonts/Hiragino Sans GB.ttc",
    "C:/Windows/Fonts/msyhbd.ttc",
)
_SYSTEM_NOTO = ("/usr/share/fonts/truetype/noto", "/usr/share/fonts/noto", "/usr/share/fonts/google-noto")
_PLAIN_SCRIPTS = frozenset({"Latn", "Grek", "Cyrl", "Hani", "Hira", "Kana", "Hang", "Bopo", "Zyyy", "Zinh"})
"""The scripts whose letters neither join nor swap places. The last two are shared by all scripts."""


@dataclass(frozen=True)
class _Face:
    path: str
    layout: ImageFont.Layout = ImageFont.Layout.BASIC
    """The basic layout is used wherever it is enough, since it is the same on every machine."""


_Stretch = tuple[str, _Face]
_SHAPED = ImageFont.Layout.RAQM
_BUNDLED = _Face(str(files("assets") / "fonts" / "NotoSans-Bold.ttf"))


@cache
def _cjk() -> _Face | None:
    return next((_Face(path) for path in _SYSTEM_CJK if Path(path).is_file()), None)


@cache
def _noto(script: str) -> _Face | None:
    """The machine's font for a script, or None if it has none or lacks FriBiDi to shape it."""
    if not features.check("raqm"):
        return None
    name = script_name(script).replace(" ", "").replace("Nko", "NKo")
    cuts = (
        f"Noto{style}{name}-{weight}.ttf" for weight in ("Bold", "Regular") for style in ("Sans", "Serif")
    )
    paths = (Path(folder, cut) for cut in cuts for folder in _SYSTEM_NOTO)
    return next((_Face(str(path), _SHAPED) for path in paths if path.is_file()), None)


@cache
def _letters(face: _Face) -> frozenset[int]:
    with TTFont(face.path, fontNumber=0, lazy=True) as font:
        return frozenset(font.getBestCmap())


def _has(face: _Face, letter: str) -> bool:
    return ord(letter) in _letters(face)


def _face(letter: str) -> _Face | None:
    if letter.isascii():
        return _BUNDLED
    scripts = script_extension(letter)
    faces = [_BUNDLED, _cjk()] if scripts & _PLAIN_SCRIPTS else map(_noto, sorted(scripts))
    return next((face for face in faces if face and _has(face, letter)), None)


@lru_cache(maxsize=128)
def _font(face: _Face, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.path, size, layout_engine=face.layout)


def _transliterated(text: str) -> str:
    # Noto Sans has no minus sign, but its dash looks the same.
    return "".join(c if _face(c) else anyascii(c) for c in text.replace("−", "–"))


def runs(text: str, size: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """The text from left to right in stretches of one font each. Letters that no font has are spelled out."""
    if text.isascii():
        return [(text, _font(_BUNDLED, size))]
    ordered: list[_Stretch] = []
    # Shaping turns the letters of a right-to-left word around, but not the words of a phrase.
    for _, group in groupby(_stretches(_transliterated(text)), _is_left_to_right):
        phrase = list(group)
        if words := [index for index, (part, _) in enumerate(phrase) if is_right_to_left(part)]:
            span = slice(words[0], words[-1] + 1)
            phrase[span] = reversed(phrase[span])
        ordered += phrase
    return [(part, _font(face, size)) for part, face in ordered]


def _stretches(text: str) -> list[_Stretch]:
    stretches: list[_Stretch] = []
    for letter in text:
        face = _face(letter) or _BUNDLED
        part, last = stretches[-1] if stretches else ("", _BUNDLED)
        # What several scripts share, such as Arabic's tatweel, stays in the font of its word.
        if part and (face == last or (face.layout == last.layout == _SHAPED and _has(last, letter))):
            stretches[-1] = part + letter, last
        else:
            stretches.append((letter, face))
    return stretches


def _is_left_to_right(stretch: _Stretch) -> bool:
    return any(map(str.isalpha, stretch[0])) and not is_right_to_left(stretch[0])


@lru_cache(maxsize=4096)
def legible(name: str, username: str) -> str:
    """A player's name as a picture can show it."""
    plain = clean(unicodedata.normalize("NFKC", name)).replace("\u200d", "")
    kept = (c for c in plain if _face(c) or _can_transliterate(c))
    spelled = " ".join(_transliterated("".join(kept)).split())
    return spelled if any(letter.isalnum() for letter in spelled) else username


def _can_transliterate(letter: str) -> bool:
    """Whether a letter can be transliterated. Emoji cannot, nor Arabic and Hebrew, which omit vowels."""
    return unicodedata.category(letter)[0] in "LMNP" and not is_right_to_left(letter)
