"""Every slash command, and with them the handlers of their buttons."""

from collections.abc import Mapping

from bot.chat.commands import (
    campaign,
    catch_up,
    daily,
    ending,
    game_list,
    help_and_rules,
    leaderboard,
    lobby,
    me,
    moves,
    packs,
    play,
    record_and_void,
    replace_player,
    replay_and_export,
    server,
    server_check,
    standing_orders,
    tournament,
    turns,
    undo_and_pause,
)
from bot.chat.slash import Command
from bot.games.presenter import AnyPresenter


def all_commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    return [
        *play.COMMANDS,
        *daily.COMMANDS,
        *lobby.commands(presenters),
        *moves.COMMANDS,
        *undo_and_pause.COMMANDS,
        *ending.COMMANDS,
        *replace_player.COMMANDS,
        *standing_orders.commands(presenters),
        *game_list.COMMANDS,
        *replay_and_export.COMMANDS,
        *campaign.commands(presenters),
        *record_and_void.COMMANDS,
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
