"""Every slash command, and with them the errands that their buttons run."""

from collections.abc import Mapping

from bot.chat.commands import (
    campaign,
    honours,
    learning,
    lobby,
    packs,
    personal,
    playing,
    record,
    running,
    server,
)
from bot.chat.slash import Command
from bot.games.presenter import AnyPresenter


def all_commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    return [
        *lobby.commands(presenters),
        *playing.COMMANDS,
        *running.commands(presenters),
        *record.COMMANDS,
        *campaign.commands(presenters),
        *honours.commands(presenters),
        *personal.COMMANDS,
        *server.COMMANDS,
        *packs.commands(presenters),
        *learning.COMMANDS,
    ]
