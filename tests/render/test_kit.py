from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.render import fonts, lettering
from bot.render.encoding import ALT_LIMIT, still
from bot.render.fonts import legible
from bot.render.lettering import fit, text_width, wrap, write
from bot.render.palette import LOOKS
from bot.render.scoresheet import Column, score_sheet
from bot.render.sprites import token
from bot.render.starfield import starfield


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë Ωμέγα Жук", "Zoë Ωμέγα Жук"),
        ("𝓐𝓭𝓪", "Ada"),
        ("A\u200bd\u202ea", "Ada"),
        ("🎉 Ada 🎉", "Ada"),
        ("שלום", "username"),
        ("Omar عمر", "Omar"),
        ("नाम", "nam"),
        ("🎉🎉", "username"),
        ("\u3164", "username"),
    ],
)
def test_a_name_is_shown_spelled_out_or_replaced(name, shown):
    assert legible(name, "username") == shown


def test_cjk_is_transliterated_on_a_machine_without_a_font_for_it(monkeypatch):
    monkeypatch.setattr(fonts, "_cjk", lambda: None)
    assert legible.__wrapped__("さくら", "username") == "sakura"


def test_text_shrinks_before_it_is_cut_short():
    width = text_width("Starwarden", 36)
    assert fit("Starwarden", width, 48, 30) == ("Starwarden", 36)
    text, size = fit("Starwarden", width // 2, 48, 30)
    assert (text[-1], size) == ("…", 30)


@pytest.mark.parametrize("name", ["W" * 32, "星" * 32, "Ẵ" * 32, "محمد" * 8])
def test_fitted_text_stays_inside_its_width(name):
    image = Image.new("RGB", (600, 120))
    write(image, (300, 60), name, 40, align="centre", width=200, smallest=32)
    left, _, right, _ = image.getbbox()
    assert 198 <= left < right <= 402


def test_wrapping_keeps_every_word():
    lines = wrap("the universe collapses at the third paradox", 300, 36)
    assert " ".join(lines) == "the universe collapses at the third paradox"
    assert max(text_width(line, 36) for line in lines) <= 300


@pytest.mark.parametrize("name", ["W" * 32, "星" * 32, "Щ" * 32])
def test_the_longest_winner_leaves_a_score_sheets_title_whole(monkeypatch, name):
    written = []
    monkeypatch.setattr(lettering, "fit", lambda *how: written.append(fit(*how)[0]) or fit(*how))
    score_sheet(f"{name} gewinnt!", "", [Column(0, "Ada", 1)], [], "Nn")
    assert "".join(written[:2]).replace(" ", "") == f"{name}gewinnt!"


def test_seats_differ_in_outline_alone():
    outlines = [token(seat, 30).getchannel("A") for seat in range(len(LOOKS))]
    for one, other in combinations(outlines, 2):
        assert sum(ImageChops.difference(one, other).histogram()[128:]) > 200


def test_drawing_on_the_sky_leaves_the_next_one_clean():
    first = starfield(320, 320)
    before = first.tobytes()
    write(first, (20, 100), "Ada")
    assert starfield(320, 320).tobytes() == before != first.tobytes()


def test_a_still_is_a_webp_with_alt_text_that_discord_takes():
    picture = still(starfield(320, 320), "board", "a" * 2000)
    assert Image.open(BytesIO(picture.data)).format == "WEBP"
    assert (picture.filename, len(picture.alt)) == ("board.webp", ALT_LIMIT)
