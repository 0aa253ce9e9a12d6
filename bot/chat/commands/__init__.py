"""Every slash command, and with them the errands that their buttons run."""

from collections.abc import Mapping

from bot.chat.commands import (
    campaign,
    honours,
    learning,
    lobby,
    orders,
    packs,
    personal,
    playing,
    record,
    running,
    server,
    succession,
)
from bot.chat.slash import Command
from bot.games.presenter import AnyPresenter


def all_commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    return [
        *lobby.commands(presenters),
        *playing.COMMANDS,
        *running.COMMANDS,
        *succession.COMMANDS,
        *orders.commands(presenters),
        *record.COMMANDS,
        *campaign.commands(presenters),
        *honours.commands(presenters),
        *personal.COMMANDS,
        *server.COMMANDS,
        *packs.commands(presenters),
        *learning.COMMANDS,
    ]
