"""The rules pages are written from the same source as `/rules`: `python -m tests.test_rules_pages`."""

from pathlib import Path

import pytest

from bot.core.snapshot import stored_default
from bot.games.registry import PRESENTERS
from bot.games.shared_screens import rules
from bot.text.i18n import DEFAULT_LANGUAGE, Translator

DOCS = Path(__file__).parents[1] / "docs"


def page(key):
    presenter, say = PRESENTERS[key], Translator(DEFAULT_LANGUAGE, key)
    return rules.page(rules.topics(type(presenter), stored_default(presenter.rules), say), say)


@pytest.mark.parametrize("key", PRESENTERS)
def test_the_rules_page_says_what_the_bot_says(key):
    assert (DOCS / f"{key}-rules.md").read_text(encoding="utf-8") == page(key), __doc__


if __name__ == "__main__":
    for game in PRESENTERS:
        (DOCS / f"{game}-rules.md").write_text(page(game), encoding="utf-8")
