import pytest

from bot.text.sanitize import shorten

PARTS = [
    "**Red Baron**",
    "*an old story*",
    "`/game verify`",
    r"a\*b",
    "<t:17:R>",
    "\u2068שלום לך\u2069",
    "ends.",
]


@pytest.mark.parametrize("separator", [" ", "\n"])
def test_text_is_cut_at_the_last_place_outside_all_markup(separator):
    text = separator.join(PARTS)
    beginnings = [separator.join(PARTS[:count]) + "…" for count in range(len(PARTS))]
    for limit in range(1, len(text)):
        assert shorten(text, limit) == max((cut for cut in beginnings if len(cut) <= limit), key=len)
    assert shorten(text, len(text)) == text
