"""Opening a lobby, in a channel or in a new thread."""

from collections.abc import Sequence

from bot.core.allowances import require_share
from bot.core.common_settings import fill_defaults
from bot.core.identity import Person, new_id
from bot.core.service import Service
from bot.core.snapshot import game_with, stored_default
from bot.core.transaction import TableRequest, TableTransaction, Transaction
from bot.store import quotas
from bot.store.database import Repositories
from bot.store.table_data import Table
from bot.tables.delivery.publisher import Publisher
from bot.tables.lobby import seating, table_settings
from bot.tables.occupants import occupant_for
from bot.text.sanitize import clean, fold
from engine.game import AnyGame
from engine.moves import Refused

ALERT_AFTER = 60
"""Seconds that a host has to set a lobby up, or to start it with computers, before others are told of it."""


async def open_table(service: Service, request: TableRequest, channel_id: int) -> Table:
    await require_room(service.read, request.guild_id, channel_id, request.host)
    if request.host:
        service.allowances.require_opening(request.host)
    return await _store(service, request, channel_id)


async def _store(service: Service, request: TableRequest, channel_id: int) -> Table:
    async with service.write() as transaction:
        tx = await build_lobby(transaction, request)
        await save_in_channel(tx, channel_id, request.host)
    return tx.table


async def open_in_thread(
    service: Service,
    publisher: Publisher,
    request: TableRequest,
    parent_id: int,
    title: str,
    plain_title: str = "",
) -> Table:
    """Opens a thread in the parent channel, adds the table's people to it, and opens the lobby there."""
    # A trial first, so that a refused lobby leaves no empty thread behind.
    async with service.write() as transaction:
        await require_room(transaction.repos, request.guild_id, None, request.host)
        trial = (await build_lobby(transaction, request)).table
    if request.host:
        service.allowances.require_opening(request.host)
    thread_id = await publisher.open_thread(parent_id, title, trial.user_ids, plain_title=plain_title)
    return await _store(service, request, thread_id)


async def require_room(
    repos: Repositories, guild_id: int, channel_id: int | None, host: Person | None = None
) -> None:
    if channel_id is not None and await repos.tables.live_in(channel_id):
        raise Refused("channel-taken")
    own = await repos.tables.count_seats(host.id, guild_id) if host else 0
    require_share("games", quotas.LIVE_GAMES, await repos.tables.count_live(guild_id), own, host)


async def build_lobby(transaction: Transaction, request: TableRequest) -> TableTransaction:
    """A new lobby, which is stored only if it is passed to `save_in_channel`."""
    repos, host = transaction.repos, request.host
    pack = await repos.packs.of_server(request.guild_id, request.game)
    pack = pack or stored_default(transaction.games[request.game])
    await repos.servers.enrol(request.guild_id)
    await repos.packs.keep(pack)
    table = Table(
        id=new_id(),
        guild_id=request.guild_id,
        channel_id=None,
        game=request.game,
        pack=pack.digest,
        status="lobby",
        host=host.id if host else None,
        occupants=[],
        settings={},
        common_settings={},
        tutorial=request.tutorial,
        time_lost=await repos.uptime.time_lost(request.guild_id),
    )
    fill_defaults(transaction.games, table)
    tx = TableTransaction(transaction, table)
    if host:
        table.occupants.append(await occupant_for(tx, host))
    if request.alerts and await repos.lobby_alerts.of_server(request.guild_id):
        table.alert_at = tx.now + ALERT_AFTER
    await table_settings.configure(tx, host, {**request.defaults, **request.settings})
    for hook in tx.hooks:
        await hook.opened(tx, request)
    for person in request.people:
        await seating.join(tx, person)
    table.news = []
    for skill in request.computers:
        await seating.add_computer(tx, None, skill)
    while request.tutorial and len(table.occupants) < (await tx.game()).seat_range(table.settings)[0]:
        await seating.add_computer(tx, None, "easy")
    return tx


async def save_in_channel(tx: TableTransaction, channel_id: int, host: Person | None = None) -> None:
    await require_room(tx.repos, tx.table.guild_id, channel_id, host)
    tx.table.channel_id = channel_id
    await tx.insert()


def free_name(text: str, taken: Sequence[str]) -> str:
    """The name for a series, unless it is empty, too long or taken."""
    name = clean(text, quotas.SERIES_NAME + 1)
    if not 0 < len(name) <= quotas.SERIES_NAME:
        raise Refused("series-name", most=quotas.SERIES_NAME)
    if fold(name) in map(fold, taken):
        raise Refused("series-name-taken", name=name)
    return name


async def server_game(repos: Repositories, rules: type[AnyGame], guild_id: int) -> AnyGame:
    """The game with the pack that the server's new tables use."""
    return game_with(rules, await repos.packs.of_server(guild_id, rules.key) or stored_default(rules))
