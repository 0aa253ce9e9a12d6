"""`/rules` finds a game's own topics by the words that people use for them."""

import pytest

from bot.core.snapshot import stored_default
from bot.games.registry import PRESENTERS
from bot.games.shared_screens import rules
from bot.text.i18n import LANGUAGES, Translator

FOUND_BY = {
    ("neutronium", "combat"): [
        "attack",
        "fight",
        "Angriff",
        "kämpfen",
        " KAMPF ",
        "atack",
        "how do I attack",
    ],
    ("neutronium", "overview"): ["money", "Geld", "win", "gewinnen"],
    ("ascending", "attack"): ["attack", "fight", "Angriff", "kämpfen", "Kampf", "wie geht ein Angriff"],
    ("ascending", "energy"): ["money", "Geld"],
    ("ascending", "goal"): ["win", "gewinnen"],
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "key"), FOUND_BY)
def test_everyday_words_of_either_language_lead_to_the_channels_game(game, key, language):
    library = {
        name: rules.searchable(type(presenter), stored_default(presenter.rules), Translator(language, name))
        for name, presenter in PRESENTERS.items()
    }
    firsts = {typed: rules.search(library, typed, game)[0] for typed in FOUND_BY[game, key]}
    assert {typed: (found, topic.key) for typed, (found, topic) in firsts.items()} == dict.fromkeys(
        firsts, (game, key)
    )
