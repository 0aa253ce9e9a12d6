"""The rules pages are written from the same source as `/rules`: `python -m tests.test_rules_pages`."""

from pathlib import Path

import pytest

from bot.games import rules
from bot.games.registry import PRESENTERS
from bot.tables.position import stored_default
from bot.words import DEFAULT_LANGUAGE, Words

DOCS = Path(__file__).parents[1] / "docs"


def page(key):
    presenter, say = PRESENTERS[key], Words(DEFAULT_LANGUAGE, key)
    return rules.page(rules.topics(type(presenter), stored_default(presenter.rules), say), say)


@pytest.mark.parametrize("key", PRESENTERS)
def test_the_rules_page_says_what_the_bot_says(key):
    assert (DOCS / f"{key}-rules.md").read_text(encoding="utf-8") == page(key), __doc__


if __name__ == "__main__":
    for game in PRESENTERS:
        (DOCS / f"{game}-rules.md").write_text(page(game), encoding="utf-8")
