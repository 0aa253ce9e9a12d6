"""Names, made safe to show."""

import pytest

from bot.games.prose import Speaker
from bot.render import fonts
from bot.text.i18n import Translator
from bot.text.sanitize import clean, fold

SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct\x7f")


@pytest.mark.parametrize("name", ["Halley² ½™", "می\u200cخواهم", "👩\u200d🚀", "🏳\ufe0f\u200d🌈", SCOTLAND])
def test_a_name_stays_as_it_is_written(name):
    assert clean(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("R\u200ded", "Red"),
        ("\u200d\u200c \u200d", ""),
        ("é\u200d\u200d\u202eb", "é\u200db"),
        ("a\U000e0067", "a"),
    ],
)
def test_an_invisible_character_that_joins_nothing_is_dropped(name, shown):
    assert clean(name) == shown


def test_a_name_is_found_without_its_joiners():
    assert fold("می\u200cخواهم") == fold("میخواهم")


def test_a_packs_name_is_shown_in_full():
    assert Speaker(None, Translator()).from_pack("n" * 40, "key") == "n" * 40


@pytest.mark.parametrize("name", ["𝓑𝓸𝓫", "Ⓑⓞⓑ", "Ｂｏｂ", "👩\u200d🚀 Bob"])
def test_a_picture_shows_decorated_letters_plainly(name):
    assert fonts.legible(name, "username") == "Bob"
