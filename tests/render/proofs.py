"""Records what text was written where on a picture, and checks that all of it can be read."""

from contextlib import contextmanager
from dataclasses import dataclass
from itertools import combinations
from unittest.mock import patch

from PIL import Image, ImageChops

from bot.render import lettering
from bot.render.fonts import legible

SMALLEST = 20
"""The smallest font size allowed on a picture 1,080 px wide."""

NAMES = {
    "widest": ["W" * 32, "星" * 32, "Щ" * 32, "M" * 32, "뷁" * 32, "Ẵ" * 32],
    "spoken": [
        "Maximiliane von Hohenzollern III",
        "xX_Galactic_Overlord_of_Doom_Xx9",
        "Александра Константиновна Петров",
        "Ωκεανός Παπαδημητρακόπουλος ΙΙΙΙ",
        "銀河系で一番強い宇宙船の船長、さくら・やまもと・たなか・すずき。",
        "Nguyễn Thị Phương Thảo Hồng Nhật",
    ],
    "shaped": [
        "عبد الرحمن بن محمد الهاشمي الثاني"[:32],
        "אברהם בן־ציון רוזנבלום מירושלים",
        "श्रीमती लक्ष्मीप्रिया चट्टोपाध्याय"[:32],
        "สมศักดิ์ศรีสวัสดิ์ผู้พิชิตจักรวาล"[:32],
        "ஸ்ரீனிவாசன் கிருஷ்ணமூர்த்தி ஐயர்",
        "ალექსანდრე ჭავჭავაძე თბილისიდან",
    ],
}


@dataclass(frozen=True)
class Line:
    image: Image.Image
    text: str
    size: int
    mask: Image.Image
    box: tuple[int, int, int, int]
    paint: tuple[int, int, int]


@contextmanager
def proofs():
    """Collects the lines that are written meanwhile, without their halos."""
    lines, masked, make_mask, paste = [], [], lettering._text_mask, lettering._paste_text

    def record(image, mask, corner, paint):
        text, size, halo = masked[-1]
        if text.strip() and not halo:
            x, y = corner
            lines.append(Line(image, text, size, mask, (x, y, x + mask.width, y + mask.height), paint))
        paste(image, mask, corner, paint)

    with (
        patch.object(lettering, "_text_mask", lambda *how: masked.append(how) or make_mask(*how)),
        patch.object(lettering, "_paste_text", record),
    ):
        yield lines


def faults(lines, smallest):
    """Lists the tiny, covered and touching lines on finished pictures. Text on sprites is skipped."""
    lines = {
        (id(line.image), line.text, line.box): line for line in lines if line.image.mode == "RGB"
    }.values()
    found = [f"{line.text} has size {line.size}" for line in lines if line.size < smallest]
    found += [f"{line.text} is covered or off the picture" for line in lines if _hidden(line) > 0.02]
    found += [f"{a.text} touches {b.text}" for a, b in combinations(lines, 2) if _touch(a, b)]
    return found


def spelled_out(lines, name):
    """Whether the whole name stands there, on however many lines."""
    return legible(name, "").replace(" ", "") in "".join(line.text for line in lines).replace(" ", "")


def _hidden(line):
    solid = line.mask.point(lambda value: 255 * (value == 255))
    plain = Image.new("RGB", line.mask.size, line.paint)
    wrong = ImageChops.difference(line.image.crop(line.box), plain).convert("L")
    counts = wrong.histogram(solid)
    return sum(counts[12:]) / max(1, sum(counts))


def _touch(a, b):
    (left, top, right, bottom), other = a.box, b.box
    if a.image is not b.image or right < other[0] or other[2] < left or bottom < other[1] or other[3] < top:
        return False
    shifted = b.mask.crop((left - other[0], top - other[1], right - other[0], bottom - other[1]))
    return ImageChops.multiply(a.mask, shifted).getextrema()[1] > 64
