"""Every slash command, and with them the handlers of their buttons."""

from collections.abc import Mapping

from bot.chat.commands import (
    campaign,
    catch_up,
    ending,
    game_list,
    help_and_rules,
    history,
    leaderboard,
    lobby,
    me,
    moves,
    packs,
    play,
    results,
    seats,
    server,
    server_check,
    standing_orders,
    table_control,
    tournament,
    turns,
)
from bot.chat.slash import Command
from bot.games.presenter import AnyPresenter


def all_commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    return [
        *play.COMMANDS,
        *lobby.commands(presenters),
        *moves.COMMANDS,
        *table_control.COMMANDS,
        *ending.COMMANDS,
        *seats.COMMANDS,
        *standing_orders.commands(presenters),
        *game_list.COMMANDS,
        *history.COMMANDS,
        *campaign.commands(presenters),
        *results.COMMANDS,
        *tournament.commands(presenters),
        *leaderboard.commands(presenters),
        *turns.COMMANDS,
        *catch_up.COMMANDS,
        *me.COMMANDS,
        *server.COMMANDS,
        *server_check.COMMANDS,
        *packs.commands(presenters),
        *help_and_rules.COMMANDS,
    ]
