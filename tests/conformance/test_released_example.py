"""A game written from the first release's example still loads, plays and can be shown."""

from bot.games.presenter import Player, scene_of
from bot.games.screens import HAND, Open
from bot.text.i18n import Translator
from engine.selfplay import Match
from tests.samples import game_v1


def test_the_released_example_plays_to_its_end_and_is_shown_after_every_move():
    game, presenter = game_v1.Docking(game_v1.Pack()), game_v1.DockingPresenter()
    match = Match(game, ["normal"], "example")
    for _, action, events in match.play():
        scene = scene_of(game, match.state, 0, [Player("Red", "red", "🚀")], Translator(), events)
        assert presenter.board(scene).text
        assert presenter.draw(scene).alt == presenter.describe(scene)
        assert presenter.label(scene, action)
        assert presenter.narrate(scene, events)
        assert presenter.panel(scene, Open(HAND)).text
    assert game.outcome(match.state)
