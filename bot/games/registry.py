"""The games that the bot offers. Nothing else outside their own folders names them."""

from collections.abc import Mapping

from bot.games.ascending.presenter import AscendingPresenter
from bot.games.neutronium.presenter import NeutroniumPresenter
from bot.games.presenter import AnyPresenter

_ALL: tuple[AnyPresenter, ...] = (NeutroniumPresenter(), AscendingPresenter())

PRESENTERS: Mapping[str, AnyPresenter] = {presenter.rules.key: presenter for presenter in _ALL}
