"""Announcing a tournament, and entering and leaving it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

import msgspec

from bot.core.allowances import require_share
from bot.core.identity import Person, new_id
from bot.core.service import Service
from bot.core.time import DAY, HOUR, label, moment_named, zone_of
from bot.features.tournaments import scoring, store
from bot.features.tournaments.store import TOURNAMENT, Enrolment, Tournament, Tournaments
from bot.store.database import Repositories
from bot.store.jobs import Job
from bot.tables.lobby import matchmaking, seating
from bot.tables.lobby.opening import free_name, server_game
from bot.tables.lobby.table_settings import checked_settings
from bot.tables.seats import seat_handover
from bot.text.sanitize import clean, fold
from engine.moves import Refused
from engine.setup import Choices

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 128
MOST_ROUNDS = 10
FURTHEST_START = 366 * DAY
REMIND = "remind-of-tournament"


@dataclass(frozen=True)
class Terms:
    """What the organiser chooses."""

    game: str
    name: str
    rounds: int = 3
    table_size: int = 4
    final_table: bool = False
    settings: Choices = field(default_factory=dict)
    starts: str | None = None
    """When it begins by itself, as the organiser typed it."""


async def announce(
    service: Service, guild_id: int, channel_id: int, organiser: Person, terms: Terms
) -> Tournament:
    """Opens a tournament for entries."""
    async with service.write() as transaction:
        repos = transaction.repos
        running = [other for other in await repos[Tournaments].of_server(guild_id) if other.live]
        own = sum(other.organiser_id == organiser.id for other in running)
        require_share("tournaments", store.OPEN_TOURNAMENTS, len(running), own, organiser)
        game = await server_game(repos, service.games[terms.game], guild_id)
        settings = checked_settings(game, {"clock": "1d", **terms.settings, "hints": "off"})
        if settings["clock"] == "off":
            raise Refused("tournament-needs-a-clock")
        sizes = game.seat_range(game.configured({}, settings))
        if sizes[-1] < 2:
            raise Refused("tournament-not-solo")
        if terms.table_size not in sizes:
            raise Refused("tournament-table-size", fewest=sizes[0], most=sizes[-1])
        if seating.is_whole_game(game, game.configured({}, settings)):
            raise Refused("tournament-without-moves")
        tournament = Tournament(
            id=new_id(),
            guild_id=guild_id,
            game=terms.game,
            name=free_name(terms.name, [other.name for other in running]),
            organiser_id=organiser.id,
            channel_id=channel_id,
            settings=msgspec.json.encode(settings).decode(),
            rounds=terms.rounds,
            table_size=terms.table_size,
            final_table=terms.final_table,
        )
        transaction.allowances.require_opening(organiser)
        await repos.servers.enrol(guild_id)
        if terms.starts is not None:
            zone = (await repos.preferences.get(organiser.id)).timezone
            tournament.planned_at = planned_at = _start_time(terms.starts, transaction.now, zone)
            await transaction.schedule(Job(guild_id, scoring.RUN, tournament.id, planned_at))
            # A reminder is of use to whoever plays live shortly before, and to the others a day ahead.
            notice = HOUR if is_played_live(tournament) or planned_at - transaction.now <= 2 * DAY else DAY
            if planned_at - notice > transaction.now:
                await transaction.schedule(Job(guild_id, REMIND, tournament.id, planned_at - notice))
        await repos[Tournaments].save(tournament)
    return tournament


def _start_time(text: str, now: float, zone: str) -> float:
    if (moment := moment_named(text, now, zone_of(zone))) is None:
        raise Refused("start-time", text=clean(text))
    if not now < moment <= now + FURTHEST_START:
        raise Refused("start-time-range", text=clean(text), zone=label(zone))
    return moment


async def remind(service: Service, job: Job) -> None:
    """The job that calls a tournament's entrants before its start time."""
    async with service.write() as transaction:
        tournaments = transaction.repos[Tournaments]
        tournament = await tournaments.get(job.subject)
        if tournament and tournament.status == "open" and (tournament.planned_at or 0) > transaction.now:
            entrants = [entry.user_id for entry in await tournaments.entries(tournament.id)]
            await scoring.announce(
                transaction, tournament, scoring.Bulletin(tournament.id, "soon"), soon=entrants
            )


async def find(repos: Repositories, guild_id: int, text: str | None) -> Tournament:
    """The tournament with this id or name. Without either, the only one still on, or else the latest."""
    found = await repos[Tournaments].of_server(guild_id)
    if text:
        found = [t for t in found if text == t.id or fold(clean(text, len(text))) == fold(t.name)]
    if not found:
        raise Refused("no-such-tournament" if text else "no-tournament")
    if sum(tournament.live for tournament in found) > 1:
        raise Refused("which-tournament")
    return found[0]


def require_live(tournament: Tournament) -> None:
    if not tournament.live:
        raise Refused("tournament-over", name=tournament.name)


def is_played_live(tournament: Tournament) -> bool:
    """Whether its clock is one of minutes."""
    return matchmaking.pace_of_clock(tournament.table_settings["clock"]) == "now"


def not_ready(tournament: Tournament, entries: Sequence[Enrolment], now: float) -> list[int]:
    """The entrants who would be put on a clock of minutes without being there, if it began now."""
    return [entry.user_id for entry in entries if is_played_live(tournament) and now - entry.seen_at > HOUR]


def is_organiser(tournament: Tournament, person: Person) -> bool:
    return person.manager or person.id == tournament.organiser_id


def require_organiser(tournament: Tournament, person: Person) -> None:
    require_live(tournament)
    if not is_organiser(tournament, person):
        raise Refused("organiser-only")


async def entry_of(repos: Repositories, tournament: Tournament, user_id: int) -> Enrolment | None:
    return next(
        (e for e in await repos[Tournaments].entries_of(user_id) if e.tournament_id == tournament.id), None
    )


async def join(service: Service, guild_id: int, text: str | None, person: Person) -> tuple[Tournament, int]:
    """Enters a person, takes back one who had dropped out, or notes that an entrant is ready to begin.

    It also returns how many are now in.
    """
    async with service.write() as transaction:
        repos = transaction.repos
        require_live(tournament := await find(repos, guild_id, text))
        entries, entry = (
            await repos[Tournaments].entries(tournament.id),
            await entry_of(repos, tournament, person.id),
        )
        if entry and entry.active and not (tournament.status == "open" and tournament.starts_at):
            raise Refused("already-entered", name=tournament.name)
        if entry is None and tournament.status != "open":
            raise Refused("tournament-started", name=tournament.name)
        if entry is None and len(entries) >= MOST_ENTRANTS:
            raise Refused("tournament-full", most=MOST_ENTRANTS)
        lot = entry.lot if entry else secrets.randbits(52)
        await repos[Tournaments].save_entry(
            Enrolment(
                tournament.id, guild_id, person.id, person.name, person.username, lot, seen_at=transaction.now
            )
        )
        if tournament.status == "open" and tournament.starts_at:
            await scoring.wake(transaction, guild_id, tournament.id)
    return tournament, 1 + sum(other.active and other.user_id != person.id for other in entries)


async def leave(service: Service, guild_id: int, text: str | None, person: Person) -> Tournament:
    """Withdraws a person. If they are playing at one of its tables, they resign there."""
    async with service.write() as transaction:
        repos = transaction.repos
        require_live(tournament := await find(repos, guild_id, text))
        if (entry := await entry_of(repos, tournament, person.id)) is None or not entry.active:
            raise Refused("not-entered", name=tournament.name)
        entry.active = False
        await (
            repos[Tournaments].drop_entry if tournament.status == "open" else repos[Tournaments].save_entry
        )(entry)
        for table in await repos.tables.with_seated_user(person.id, guild_id):
            if table.series_id(TOURNAMENT) == tournament.id:
                await seat_handover.resign(transaction.edit(table), person)
    return tournament
