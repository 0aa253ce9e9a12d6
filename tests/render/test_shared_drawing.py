from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from bot.render import fonts
from bot.render.encoding import ALT_LIMIT, still
from bot.render.fonts import legible, runs
from bot.render.lettering import READABLE, fit, paragraph, text_width, write
from bot.render.palette import LOOKS, WHITE
from bot.render.sprite_tools import token
from bot.render.starfield import starfield
from tests.render.proofs import faults, proofs

with_noto = pytest.mark.skipif(not fonts._noto("Arab"), reason="needs the Noto fonts and FriBiDi")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë Ωμέγα Жук", "Zoë Ωμέγα Жук"),
        ("𝓐𝓭𝓪", "Ada"),
        ("A\u200bd\u202ea", "Ada"),
        ("🎉 Ada 🎉", "Ada"),
        ("さくら", "sakura"),
        ("שלום", "username"),
        ("Omar عمر", "Omar"),
        ("नाम", "nam"),
        ("🎉🎉", "username"),
        ("\u3164", "username"),
    ],
)
def test_without_system_fonts_a_name_is_shown_spelled_out_or_replaced(monkeypatch, name, shown):
    monkeypatch.setattr(fonts, "_cjk", lambda: None)
    monkeypatch.setattr(fonts, "_noto", lambda script: None)
    assert legible.__wrapped__(name, "username") == shown


@with_noto
@pytest.mark.parametrize("name", ["שלום", "Omar عمر", "नाम", "สมศักดิ์", "ალექსანდრე"])
def test_with_them_it_keeps_its_script(name):
    assert legible(name, "username") == name


@with_noto
def test_words_run_from_right_to_left_within_their_phrase():
    assert [part for part, _ in runs("Ada עד פה wins", 36)] == ["Ada ", "פה", " ", "עד", " wins"]


@with_noto
def test_arabic_letters_join():
    assert text_width("سسس", 72) < 0.9 * 3 * text_width("س", 72)


@pytest.mark.parametrize("text", ["Wäge 1.234 Nn · jfy", "Жук Ωμέγα", "Nguyễn"])
def test_a_line_of_cached_letters_looks_as_if_written_at_once(text):
    ours, whole = Image.new("RGB", (400, 80)), Image.new("RGB", (400, 80))
    write(ours, (20, 40), text, 28)
    ((_, font),) = runs(text, 28)
    ImageDraw.Draw(whole).text((20, 50), text, WHITE, font, anchor="ls")
    assert ImageChops.difference(ours, whole).convert("L").getextrema()[1] < 8


def test_a_line_shrinks_to_fit():
    assert fit("Starwarden", text_width("Starwarden", 36), 48) == 36


@pytest.mark.parametrize("name", ["W" * 32, "星" * 32, "Ẵ" * 32, "محمد" * 8])
def test_fitted_text_stays_inside_its_width(name):
    image = Image.new("RGB", (600, 120))
    write(image, (300, 60), name, 40, align="centre", width=200)
    left, _, right, _ = image.getbbox()
    assert 198 <= left < right <= 402


@pytest.mark.parametrize(("text", "joint"), [("the universe collapses at the third", " "), ("W" * 32, "")])
def test_a_paragraph_keeps_every_letter_and_stays_readable(text, joint):
    block = paragraph(text, 200, 32)
    assert (joint.join(block.lines), block.size) == (text, READABLE)
    assert max(text_width(line, READABLE) for line in block.lines) <= 200


def test_proofreading_finds_what_is_small_covered_or_run_together():
    image = Image.new("RGB", (400, 400))
    with proofs() as lines:
        write(image, (10, 30), "small", 14)
        write(image, (370, 100), "beyond")
        write(image, (10, 200), "one")
        write(image, (14, 204), "two")
        write(image, (10, 300), "clear")
    assert faults(lines, 20) == [
        "small has size 14",
        "beyond is covered or off the picture",
        "one touches two",
    ]


def test_seats_differ_in_outline_alone():
    outlines = [token(seat, 30).getchannel("A") for seat in range(len(LOOKS))]
    for one, other in combinations(outlines, 2):
        assert sum(ImageChops.difference(one, other).histogram()[128:]) > 200


def test_drawing_on_the_sky_leaves_the_next_one_clean():
    first = starfield(320, 320)
    before = first.tobytes()
    write(first, (20, 100), "Ada")
    assert starfield(320, 320).tobytes() == before != first.tobytes()


def test_a_tall_picture_has_sky_down_to_its_foot():
    assert min(low for low, _ in starfield(320, 1000).getextrema()) > 0


def test_a_still_is_a_webp_with_alt_text_that_discord_takes():
    picture = still(starfield(320, 320), "board", "a" * 2000)
    assert Image.open(BytesIO(picture.data)).format == "WEBP"
    assert (picture.filename, len(picture.alt)) == ("board.webp", ALT_LIMIT)
