"""The slash commands of a table and a server, and with them the handlers of their buttons."""

from collections.abc import Mapping, Sequence

from bot.chat.commands import (
    ending,
    game_list,
    help_and_rules,
    lobby,
    looking_back,
    moves,
    packs,
    play,
    replace_player,
    server,
    server_check,
    standing_orders,
    undo_and_pause,
)
from bot.chat.slash import Command, Option
from bot.games.presenter import AnyPresenter


def table_commands(presenters: Mapping[str, AnyPresenter], series_options: Sequence[Option]) -> list[Command]:
    return [
        *play.COMMANDS,
        *lobby.commands(presenters, series_options),
        *moves.COMMANDS,
        *undo_and_pause.COMMANDS,
        *ending.COMMANDS,
        *replace_player.COMMANDS,
        *standing_orders.commands(presenters),
        *game_list.COMMANDS,
        *looking_back.COMMANDS,
        *server.COMMANDS,
        *server_check.COMMANDS,
        *packs.commands(presenters),
        *help_and_rules.COMMANDS,
    ]
