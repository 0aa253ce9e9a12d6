"""Telling the members who have asked for it of a new lobby, or of the end of a game that they follow."""

from collections.abc import Collection

from bot.core.identity import Person
from bot.core.service import Service
from bot.core.time import HOUR, after_quiet_hours
from bot.core.transaction import TableTransaction
from bot.store import quotas
from bot.store.database import Repositories
from bot.store.lobby_alerts import LobbyAlert
from bot.tables.lobby.matchmaking import goes_with, is_open
from bot.tables.permissions import require_under_way
from engine.moves import Refused

SPACING = HOUR
"""The fewest seconds between two alerts for one person."""


async def games_of(repos: Repositories, guild_id: int, user_id: int) -> list[str]:
    """The games of whose new lobbies on this server the person is told."""
    return [alert.game for alert in await repos.lobby_alerts.of_person(user_id) if alert.guild_id == guild_id]


async def choose(service: Service, guild_id: int, user_id: int, games: Collection[str]) -> None:
    """Has the person told of the new lobbies of these games on this server, and of no others."""
    async with service.write() as transaction:
        alerts = transaction.repos.lobby_alerts
        told_at = next((alert.told_at for alert in await alerts.of_person(user_id)), None)
        await transaction.repos.servers.enrol(guild_id)
        await alerts.clear(guild_id, user_id)
        for game in games:
            await alerts.add(LobbyAlert(guild_id, game, user_id, told_at))


async def send(tx: TableTransaction) -> None:
    """Alerts those who may be pinged now. Nobody is told later, when the seats may be gone."""
    table, alerts = tx.table, tx.repos.lobby_alerts
    table.alert_at, tx.needs_redraw = None, False
    if not is_open(table, await tx.game()):
        return
    told: list[int] = []
    for alert in await alerts.of_server(table.guild_id):
        if alert.game == table.game and len(told) < quotas.ALERTS_A_LOBBY and await _may_tell(tx, alert):
            await alerts.mark_told(alert.user_id, tx.now)
            told.append(alert.user_id)
    tx.tell("new-lobby", told)


async def _may_tell(tx: TableTransaction, alert: LobbyAlert) -> bool:
    if alert.user_id in tx.table.user_ids or (alert.told_at is not None and tx.now - alert.told_at < SPACING):
        return False
    if not await goes_with(tx.repos, tx.table, alert.user_id):
        return False
    preferences = await tx.repos.preferences.get(alert.user_id)
    return preferences.pings != "off" and after_quiet_hours(tx.now, preferences) == tx.now


async def follow(tx: TableTransaction, person: Person) -> None:
    """Has the person pinged once, with the result, when the game ends."""
    table, tx.needs_redraw = tx.table, False
    require_under_way(table)
    if table.seat_of(person.id) is not None:
        raise Refused("already-seated")
    if person.id not in table.followers:
        if len(table.followers) >= quotas.FOLLOWERS:
            raise Refused("too-many-followers", most=quotas.FOLLOWERS)
        table.followers.append(person.id)


async def unfollow(tx: TableTransaction, person: Person) -> None:
    tx.needs_redraw = False
    tx.table.followers = [user_id for user_id in tx.table.followers if user_id != person.id]
