"""Games that nobody watches, which show that a pack can be played and drawn."""

from bot.games.presenter import AnyPresenter, AnyScene, Player, scene_of
from bot.games.registry import PRESENTERS
from bot.packs import default_pack
from bot.words import Words
from engine.selfplay import Match
from engine.setup import with_defaults


def warm_up() -> None:
    """Draws every game's first board, which loads the fonts, sprites and wording that later ones reuse."""
    for presenter in PRESENTERS.values():
        game = presenter.rules(default_pack(presenter.rules))
        seats = game.seat_range(with_defaults(game.settings, {}))[0]
        scene = _scene(presenter, Match(game, ["random"] * seats, "warm-up"))
        presenter.board(scene)
        presenter.draw(scene)


def _scene(presenter: AnyPresenter, match: Match) -> AnyScene:
    seats = range(len(match.opponents))
    players = [Player(str(seat + 1), str(seat + 1), presenter.markers[seat], True) for seat in seats]
    return scene_of(match.game, match.state, None, players, Words())
