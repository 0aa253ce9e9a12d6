"""Gathering a table and starting its game."""

from collections.abc import Sequence

from bot.campaigns import journal, membership
from bot.campaigns.standings import stages_won
from bot.store import quotas
from bot.store.database import Repositories
from bot.store.records import Occupant, Table
from bot.tables import ending, waits
from bot.tables.common_settings import COMMON_SETTINGS
from bot.tables.service import Person, TableService, TableTransaction, new_id, new_seed
from bot.tables.snapshot import stored_default
from engine.dice import Dice
from engine.game import AnyGame, Skill
from engine.moves import Refused, Seat
from engine.setup import Choices, Entrant, Setting, chosen, with_defaults

COMPUTER_NAMES = ("Vega", "Rigel", "Altair", "Deneb", "Sirius", "Mira")

NO_CAMPAIGN = "none"


async def require_room(repos: Repositories, guild_id: int, channel_id: int | None) -> None:
    if channel_id is not None and await repos.tables.live_in(channel_id):
        raise Refused("channel-taken")
    if await repos.tables.count_live(guild_id) >= quotas.LIVE_GAMES:
        raise Refused("too-many-games", most=quotas.LIVE_GAMES)


async def draw_up(
    service: TableService,
    repos: Repositories,
    guild_id: int,
    game_key: str,
    host: Person,
    given: Choices,
    campaign: str | None = None,
) -> TableTransaction:
    """A new lobby, as yet unsaved and in no channel. Without a word on the campaign, one is preselected."""
    rules = service.games[game_key]
    pack = await repos.packs.of_server(guild_id, game_key) or stored_default(rules)
    await repos.servers.enrol(guild_id)
    await repos.packs.keep(pack)
    table = Table(
        id=new_id(),
        guild_id=guild_id,
        channel_id=None,
        game=game_key,
        pack=pack.digest,
        status="lobby",
        host=host.id,
        occupants=[await occupant_for(repos, game_key, host)],
        settings=with_defaults(rules.settings, {}),
        common_settings=with_defaults(COMMON_SETTINGS, {}),
    )
    tx = TableTransaction(service, repos, table)
    await configure(tx, host, given)
    game = await tx.game()
    stage_given = _names_a_stage(game, given)
    if campaign is not None:
        await set_campaign(tx, host, campaign, keep_stage=stage_given)
    elif likely := await membership.preselected(repos, guild_id, game_key, host):
        await _preselect(tx, host, likely.id, stage_given)
    if not stage_given:
        await _preselect_scenario(tx, game, host)
    return tx


async def place(tx: TableTransaction, channel_id: int) -> None:
    await require_room(tx.repos, tx.table.guild_id, channel_id)
    tx.table.channel_id = channel_id
    await tx.save()


async def _preselect(tx: TableTransaction, host: Person, campaign_id: str, keep_stage: bool) -> None:
    """A campaign that does not suit the lobby is quietly left out."""
    settings = dict(tx.table.settings)
    try:
        await set_campaign(tx, host, campaign_id, keep_stage=keep_stage)
    except Refused:
        tx.table.campaign_id, tx.table.settings = None, settings


def _names_a_stage(game: AnyGame, given: Choices) -> bool:
    first, second = game.stage_settings(1), game.stage_settings(2)
    return any(first.get(key) != second.get(key) for key in given)


async def _preselect_scenario(tx: TableTransaction, game: AnyGame, host: Person) -> None:
    """A solo table opens on the first scenario that its player has not won."""
    table = tx.table
    if game.stage(table.settings) is not None and game.seat_range(table.settings)[-1] == 1:
        won = stages_won(await tx.repos.results.of_person(host.id, table.guild_id), table.game)
        table.settings |= game.stage_settings(min(set(range(1, game.stages + 1)) - won, default=game.stages))


async def occupant_for(repos: Repositories, game_key: str, person: Person) -> Occupant:
    orders = (await repos.preferences.get(person.id)).orders.get(game_key, {})
    return Occupant(person.name, person.username, person.id, orders=orders)


def computer_for(table: Table, skill: Skill) -> Occupant:
    # At a full table every name can be in use, if a person shares one.
    name = min(COMPUTER_NAMES, key=[occupant.name for occupant in table.occupants].count)
    return Occupant(name, name, skill=skill)


def _require_lobby(table: Table, host: Person | None = None) -> None:
    if table.status != "lobby":
        raise Refused("already-started" if table.live else "game-over")
    if host and host.id != table.host:
        raise Refused("host-only")


async def _seat(tx: TableTransaction, occupant: Occupant) -> None:
    game = await tx.game()
    most = game.seat_range(tx.table.settings)[-1]
    if len(tx.table.occupants) >= most:
        raise Refused("table-full", most=most)
    tx.table.occupants.append(occupant)
    try:
        await _check(tx, game)
    except Refused:
        tx.table.occupants.pop()
        raise


async def join(tx: TableTransaction, person: Person) -> None:
    _require_lobby(tx.table)
    if tx.table.seat_of(person.id) is not None:
        raise Refused("already-seated")
    await _seat(tx, await occupant_for(tx.repos, tx.table.game, person))


async def add_computer(tx: TableTransaction, host: Person, skill: Skill) -> None:
    _require_lobby(tx.table, host)
    if len(tx.table.occupants) >= len(COMPUTER_NAMES):
        raise Refused("table-full", most=len(tx.table.occupants))
    await _seat(tx, computer_for(tx.table, skill))


async def leave(tx: TableTransaction, person: Person) -> None:
    if tx.table.status in ("running", "paused"):
        raise Refused("leave-running")
    _require_lobby(tx.table)
    await vacate(tx, tx.seated(person)[0])


async def remove(tx: TableTransaction, host: Person, seat: Seat, revision: int) -> None:
    _require_lobby(tx.table, host)
    # Seats shift when somebody leaves, so an older menu might name somebody else.
    if revision != tx.table.revision or seat not in range(len(tx.table.occupants)):
        raise Refused("lobby-changed")
    await vacate(tx, seat)


async def vacate(tx: TableTransaction, seat: Seat) -> None:
    del tx.table.occupants[seat]
    find_host(tx.table)
    if tx.table.host is None:
        await ending.abandon(tx)


def find_host(table: Table) -> None:
    """A host who no longer plays is followed by the first person who does."""
    if table.host is None or table.seat_of(table.host) is None:
        table.host = table.people[0].user_id if table.people else None


async def configure(tx: TableTransaction, person: Person, given: Choices) -> None:
    """The host sets the table's settings, and everyone their own seat's. Customs can change during play."""
    table, game = tx.table, await tx.game()
    before = consents(game, table.settings)
    for key, text in given.items():
        if setting := _named(game.seat_settings, key):
            _require_lobby(table)
            tx.seated(person)[1].picks[key] = setting.read(text)
        elif _named(game.settings, key):
            _require_lobby(table, person)
        elif setting := _named(COMMON_SETTINGS, key):
            await _set_custom(tx, person, key, setting.read(text))
        else:
            raise Refused("not-a-setting", setting=key)
    table.settings = game.configured(table.settings, given)
    if consents(game, table.settings) != before:
        for occupant in table.occupants:
            occupant.agreed = occupant.user_id == table.host
    if table.status == "lobby":
        await _check(tx, game)


async def _set_custom(tx: TableTransaction, person: Person, key: str, value: str) -> None:
    table = tx.table
    if not table.live:
        raise Refused("game-over")
    if person.id != table.host and not person.manager:
        raise Refused("host-only")
    changed, table.common_settings[key] = table.common_settings[key] != value, value
    if changed and table.begun:
        await tx.note(f"changed-{key}")
        if key == "clock":
            waits.restart(tx)


def _named(settings: Sequence[Setting], key: str) -> Setting | None:
    return next((setting for setting in settings if setting.key == key), None)


def consents(game: AnyGame, settings: Choices) -> list[tuple[Setting, str]]:
    """The chosen values to which everybody must agree."""
    return [(s, value) for s in game.settings for value in chosen(settings[s.key]) if value in s.unanimous]


def agree(tx: TableTransaction, person: Person) -> None:
    _require_lobby(tx.table)
    tx.seated(person)[1].agreed = True


async def set_campaign(tx: TableTransaction, host: Person, text: str, *, keep_stage: bool = False) -> None:
    table, game = tx.table, await tx.game()
    _require_lobby(table, host)
    table.campaign_id = None
    if text == NO_CAMPAIGN:
        return
    campaign = await membership.find(tx.repos, table.guild_id, text, host)
    membership.require_open(campaign)
    if campaign.game != table.game:
        raise Refused("campaign-of-other-game", name=campaign.name)
    table.campaign_id = campaign.id
    if not keep_stage and (journals := await journal.journals_at(tx.repos, table, game)):
        table.settings |= game.stage_settings(min(journal.next_stage(journals, host.id), game.stages))
    await _check(tx, game)


async def _check(tx: TableTransaction, game: AnyGame) -> None:
    table = tx.table
    most = game.seat_range(table.settings)[-1]
    if len(table.occupants) > most:
        raise Refused("too-many-seated", most=most)
    game.check_table(table.settings, [Entrant(occupant.picks) for occupant in table.occupants])
    await journal.require_unreserved(tx.repos, table, game)


async def start(tx: TableTransaction, host: Person) -> None:
    table, game = tx.table, await tx.game()
    _require_lobby(table, host)
    await _check(tx, game)
    fewest = game.seat_range(table.settings)[0]
    if len(table.occupants) < fewest:
        raise Refused("too-few-seated", fewest=fewest)
    if consents(game, table.settings) and (holdouts := [s.name for s in table.people if not s.agreed]):
        raise Refused("not-agreed", name=holdouts[0])
    table.entrants = await _entrants(tx, game)
    table.status, table.seed = "running", new_seed()
    dice = Dice(table.seed)
    state, events = game.start(table.settings, table.entrants, dice)
    await tx.log(game, state, events, dice, kind="start")
    waits.follow(tx, game, state)
    for occupant in table.people:
        await enlist(tx, occupant)


async def enlist(tx: TableTransaction, occupant: Occupant) -> None:
    """Playing at a campaign's table makes one a member."""
    campaign = await tx.repos.campaigns.get(tx.table.campaign_id)
    if campaign and campaign.closed_at is None and occupant.user_id is not None:
        await membership.join(tx.repos, campaign, Person(occupant.user_id, occupant.name, occupant.username))


async def _entrants(tx: TableTransaction, game: AnyGame) -> list[Entrant]:
    table = tx.table
    journals, stage = await journal.journals_at(tx.repos, table, game), game.stage(table.settings)
    if journals is None or stage is None:
        return [Entrant(dict(occupant.picks)) for occupant in table.occupants]
    tickets = journal.tickets(journals, table, stage)
    if stage > 1 and all(ticket.role != "regular" for ticket in tickets):
        raise Refused("nobody-at-this-stage")
    for occupant, ticket in zip(table.occupants, tickets, strict=True):
        occupant.guest = ticket.role == "guest"
    return [
        Entrant(dict(occupant.picks), ticket.carried, occupant.guest)
        for occupant, ticket in zip(table.occupants, tickets, strict=True)
    ]
