"""A result says what decided it wherever its scores would give another order."""

import pytest

from bot.games.registry import PRESENTERS
from bot.games.shared_screens.game_over import placings
from bot.text.i18n import LANGUAGES, Translator
from engine.setup import Outcome, Result


async def told(bot, game, length, *results, language="en"):
    table = await bot.table(await bot.start(game=game, length=length))
    table.outcome = Outcome("points" if game == "neutronium" else "pool", list(results))
    return table, placings(table, PRESENTERS[game], Translator(language, game))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_level_that_its_goal_decided_names_who_met_it(bot, language):
    results = Result(1, 135, goal_met=True), Result(2, 357)
    table, lines = await told(bot, "neutronium", "level-3", *results, language=language)
    assert lines[-1].startswith("-# 🎯")
    assert [occupant.name in lines[-1] for occupant in table.occupants] == [True, False]


@pytest.mark.parametrize(
    ("game", "length", "scores", "why"),
    [
        ("neutronium", "level-3", (135, 357), "Nn gained in this level"),
        ("neutronium", "intro", (40, 90), "goals met in all levels"),
        ("neutronium", "full", (40, 90), "furthest Mega-Structure"),
        ("neutronium", "level-5", (90, 90), "furthest Mega-Structure"),
        ("ascending", "short", (12, 12), "VP markers"),
    ],
)
async def test_a_win_without_the_higher_score_is_explained(bot, game, length, scores, why):
    _, lines = await told(bot, game, length, Result(1, scores[0]), Result(2, scores[1]))
    assert why in lines[-1]


@pytest.mark.parametrize("results", [(Result(2, 20), Result(1, 30)), (Result(1, 20), Result(1, 20))])
async def test_scores_that_speak_for_themselves_get_no_note(bot, results):
    _, lines = await told(bot, "neutronium", "level-3", *results)
    assert len(lines) == 3
