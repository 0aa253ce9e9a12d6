"""Gathering a table and starting its game."""

from collections.abc import Sequence

from bot import limits
from bot.store.database import Shelves
from bot.store.records import Sitter, Table
from bot.tables import campaigns, ending, journal, waits
from bot.tables.customs import CUSTOMS
from bot.tables.hall import Change, Hall, Person, new_id, new_seed
from bot.tables.position import stored_default
from bot.tables.standings import stages_won
from engine.dice import Dice
from engine.game import AnyGame, Skill
from engine.moves import Refused, Seat
from engine.setup import Choices, Entrant, Setting, chosen, with_defaults

COMPUTER_NAMES = ("Vega", "Rigel", "Altair", "Deneb", "Sirius", "Mira")

NO_CAMPAIGN = "none"


async def require_room(shelves: Shelves, guild_id: int, channel_id: int | None) -> None:
    if channel_id is not None and await shelves.games.live_in(channel_id):
        raise Refused("channel-taken")
    if await shelves.games.count_live(guild_id) >= limits.LIVE_GAMES:
        raise Refused("too-many-games", most=limits.LIVE_GAMES)


async def draw_up(
    hall: Hall,
    shelves: Shelves,
    guild_id: int,
    game_key: str,
    host: Person,
    given: Choices,
    campaign: str | None = None,
) -> Change:
    """A new lobby, as yet unsaved and in no channel. Without a word on the campaign, one is preselected."""
    rules = hall.games[game_key]
    pack = await shelves.packs.of_server(guild_id, game_key) or stored_default(rules)
    await shelves.servers.enrol(guild_id)
    await shelves.packs.keep(pack)
    table = Table(
        id=new_id(),
        guild_id=guild_id,
        channel_id=None,
        game=game_key,
        pack=pack.digest,
        status="lobby",
        host=host.id,
        sitters=[await sitter_for(shelves, game_key, host)],
        settings=with_defaults(rules.settings, {}),
        customs=with_defaults(CUSTOMS, {}),
    )
    change = Change(hall, shelves, table)
    await configure(change, host, given)
    game = await change.game()
    stage_given = _names_a_stage(game, given)
    if campaign is not None:
        await set_campaign(change, host, campaign, keep_stage=stage_given)
    elif likely := await campaigns.preselected(shelves, guild_id, game_key, host):
        await _preselect(change, host, likely.id, stage_given)
    if not stage_given:
        await _preselect_scenario(change, game, host)
    return change


async def place(change: Change, channel_id: int) -> None:
    await require_room(change.shelves, change.table.guild_id, channel_id)
    change.table.channel_id = channel_id
    await change.save()


async def _preselect(change: Change, host: Person, campaign_id: str, keep_stage: bool) -> None:
    """A campaign that does not suit the lobby is quietly left out."""
    settings = dict(change.table.settings)
    try:
        await set_campaign(change, host, campaign_id, keep_stage=keep_stage)
    except Refused:
        change.table.campaign_id, change.table.settings = None, settings


def _names_a_stage(game: AnyGame, given: Choices) -> bool:
    first, second = game.stage_settings(1), game.stage_settings(2)
    return any(first.get(key) != second.get(key) for key in given)


async def _preselect_scenario(change: Change, game: AnyGame, host: Person) -> None:
    """A solo table opens on the first scenario that its player has not won."""
    table = change.table
    if game.stage(table.settings) is not None and game.seat_range(table.settings)[-1] == 1:
        won = stages_won(await change.shelves.results.of_person(host.id, table.guild_id), table.game)
        table.settings |= game.stage_settings(min(set(range(1, game.stages + 1)) - won, default=game.stages))


async def sitter_for(shelves: Shelves, game_key: str, person: Person) -> Sitter:
    orders = (await shelves.people.get(person.id)).orders.get(game_key, {})
    return Sitter(person.name, person.username, person.id, orders=orders)


def computer_for(table: Table, skill: Skill) -> Sitter:
    # At a full table every name can be in use, if a person shares one.
    name = min(COMPUTER_NAMES, key=[sitter.name for sitter in table.sitters].count)
    return Sitter(name, name, skill=skill)


def _require_lobby(table: Table, host: Person | None = None) -> None:
    if table.status != "lobby":
        raise Refused("already-started" if table.live else "game-over")
    if host and host.id != table.host:
        raise Refused("host-only")


async def _seat(change: Change, sitter: Sitter) -> None:
    game = await change.game()
    most = game.seat_range(change.table.settings)[-1]
    if len(change.table.sitters) >= most:
        raise Refused("table-full", most=most)
    change.table.sitters.append(sitter)
    try:
        await _check(change, game)
    except Refused:
        change.table.sitters.pop()
        raise


async def join(change: Change, person: Person) -> None:
    _require_lobby(change.table)
    if change.table.seat_of(person.id) is not None:
        raise Refused("already-seated")
    await _seat(change, await sitter_for(change.shelves, change.table.game, person))


async def add_computer(change: Change, host: Person, skill: Skill) -> None:
    _require_lobby(change.table, host)
    if len(change.table.sitters) >= len(COMPUTER_NAMES):
        raise Refused("table-full", most=len(change.table.sitters))
    await _seat(change, computer_for(change.table, skill))


async def leave(change: Change, person: Person) -> None:
    if change.table.status in ("running", "paused"):
        raise Refused("leave-running")
    _require_lobby(change.table)
    await vacate(change, change.seated(person)[0])


async def remove(change: Change, host: Person, seat: Seat, revision: int) -> None:
    _require_lobby(change.table, host)
    # Seats shift when somebody leaves, so an older menu might name somebody else.
    if revision != change.table.revision or seat not in range(len(change.table.sitters)):
        raise Refused("lobby-changed")
    await vacate(change, seat)


async def vacate(change: Change, seat: Seat) -> None:
    del change.table.sitters[seat]
    find_host(change.table)
    if change.table.host is None:
        await ending.abandon(change)


def find_host(table: Table) -> None:
    """A host who no longer plays is followed by the first person who does."""
    if table.host is None or table.seat_of(table.host) is None:
        table.host = table.people[0].user_id if table.people else None


async def configure(change: Change, person: Person, given: Choices) -> None:
    """The host sets the table's settings, and everyone their own seat's. Customs can change during play."""
    table, game = change.table, await change.game()
    before = consents(game, table.settings)
    for key, text in given.items():
        if setting := _named(game.seat_settings, key):
            _require_lobby(table)
            change.seated(person)[1].picks[key] = setting.read(text)
        elif _named(game.settings, key):
            _require_lobby(table, person)
        elif setting := _named(CUSTOMS, key):
            await _set_custom(change, person, key, setting.read(text))
        else:
            raise Refused("not-a-setting", setting=key)
    table.settings = game.configured(table.settings, given)
    if consents(game, table.settings) != before:
        for sitter in table.sitters:
            sitter.agreed = sitter.user_id == table.host
    if table.status == "lobby":
        await _check(change, game)


async def _set_custom(change: Change, person: Person, key: str, value: str) -> None:
    table = change.table
    if not table.live:
        raise Refused("game-over")
    if person.id != table.host and not person.manager:
        raise Refused("host-only")
    changed, table.customs[key] = table.customs[key] != value, value
    if changed and table.begun:
        await change.note(f"changed-{key}")
        if key == "clock":
            waits.restart(change)


def _named(settings: Sequence[Setting], key: str) -> Setting | None:
    return next((setting for setting in settings if setting.key == key), None)


def consents(game: AnyGame, settings: Choices) -> list[tuple[Setting, str]]:
    """The chosen values to which everybody must agree."""
    return [(s, value) for s in game.settings for value in chosen(settings[s.key]) if value in s.unanimous]


def agree(change: Change, person: Person) -> None:
    _require_lobby(change.table)
    change.seated(person)[1].agreed = True


async def set_campaign(change: Change, host: Person, text: str, *, keep_stage: bool = False) -> None:
    table, game = change.table, await change.game()
    _require_lobby(table, host)
    table.campaign_id = None
    if text == NO_CAMPAIGN:
        return
    campaign = await campaigns.find(change.shelves, table.guild_id, text, host)
    campaigns.require_open(campaign)
    if campaign.game != table.game:
        raise Refused("campaign-of-other-game", name=campaign.name)
    table.campaign_id = campaign.id
    if not keep_stage and (journals := await journal.journals_at(change.shelves, table, game)):
        table.settings |= game.stage_settings(min(journal.next_stage(journals, host.id), game.stages))
    await _check(change, game)


async def _check(change: Change, game: AnyGame) -> None:
    table = change.table
    most = game.seat_range(table.settings)[-1]
    if len(table.sitters) > most:
        raise Refused("too-many-seated", most=most)
    game.check_table(table.settings, [Entrant(sitter.picks) for sitter in table.sitters])
    await journal.require_unreserved(change.shelves, table, game)


async def start(change: Change, host: Person) -> None:
    table, game = change.table, await change.game()
    _require_lobby(table, host)
    await _check(change, game)
    fewest = game.seat_range(table.settings)[0]
    if len(table.sitters) < fewest:
        raise Refused("too-few-seated", fewest=fewest)
    if consents(game, table.settings) and (holdouts := [s.name for s in table.people if not s.agreed]):
        raise Refused("not-agreed", name=holdouts[0])
    table.entrants = await _entrants(change, game)
    table.status, table.seed = "running", new_seed()
    dice = Dice(table.seed)
    state, events = game.start(table.settings, table.entrants, dice)
    await change.log(game, state, events, dice, kind="start")
    waits.follow(change, game, state)
    for sitter in table.people:
        await enlist(change, sitter)


async def enlist(change: Change, sitter: Sitter) -> None:
    """Playing at a campaign's table makes one a member."""
    campaign = await change.shelves.campaigns.get(change.table.campaign_id)
    if campaign and campaign.closed_at is None and sitter.user_id is not None:
        await campaigns.join(change.shelves, campaign, Person(sitter.user_id, sitter.name, sitter.username))


async def _entrants(change: Change, game: AnyGame) -> list[Entrant]:
    table = change.table
    journals, stage = await journal.journals_at(change.shelves, table, game), game.stage(table.settings)
    if journals is None or stage is None:
        return [Entrant(dict(sitter.picks)) for sitter in table.sitters]
    tickets = journal.tickets(journals, table, stage)
    if stage > 1 and all(ticket.role != "regular" for ticket in tickets):
        raise Refused("nobody-at-this-stage")
    for sitter, ticket in zip(table.sitters, tickets, strict=True):
        sitter.guest = ticket.role == "guest"
    return [
        Entrant(dict(sitter.picks), ticket.carried, sitter.guest)
        for sitter, ticket in zip(table.sitters, tickets, strict=True)
    ]
