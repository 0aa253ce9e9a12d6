"""Every slash command, and with them the errands that their buttons run."""

from collections.abc import Mapping

from bot.chat.commands import learning, lobby, playing, running
from bot.chat.slash import Command
from bot.games.presenter import AnyPresenter


def all_commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    return [
        *lobby.commands(presenters),
        *playing.COMMANDS,
        *running.commands(presenters),
        *learning.COMMANDS,
    ]
