"""Reading a finished game's export, of any version, and storing it as a table in no channel."""

import asyncio
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

import msgspec

from bot.core.allowances import require_share
from bot.core.common_settings import COMMON_SETTINGS
from bot.core.identity import Person, new_id
from bot.core.service import Service
from bot.core.snapshot import game_with, stored
from bot.core.transaction import TableTransaction
from bot.features.archive import export_file
from bot.features.archive.exports import CANONICAL, FORMAT, VERSION, Ended
from bot.features.archive.store import UNFINISHED, Imports
from bot.store import quotas
from bot.store.database import Repositories
from bot.store.errors import WriteFailed
from bot.store.log_encoding import LogRows, compress_log
from bot.store.migrations import tables_of_version_1, tables_of_version_2
from bot.store.table_data import Entry, Mention, Occupant, StoredPack, Table
from bot.text.i18n import Translator
from bot.text.sanitize import clean
from engine import codec
from engine.game import AnyGame
from engine.moves import Refused
from engine.setup import with_defaults

BLOCK_ENTRIES = 200
"""The log entries that one transaction stores, so that other tables' moves get their turn in between."""

_BLOCK = msgspec.json.Decoder(list[tuple[Entry, msgspec.Raw]])
_DAMAGE = (ValueError, LookupError, TypeError, AssertionError, zlib.error, Refused)


@dataclass(frozen=True)
class Imported:
    table: Table
    pack: StoredPack
    blocks: list[bytes]
    """The log, for `rows`. Each block is compressed as one, so that little has to pass between processes."""


class _Label(msgspec.Struct):
    """The fields that tell whether a JSON document is an export that can be imported."""

    format: Any = None
    version: Any = None
    status: Any = None


def read(
    data: bytes, games: Mapping[str, type[AnyGame]], guild_id: int, importer: int | None = None
) -> Imported:
    """Reads and checks a finished game's export, or raises a refusal that names the cause."""
    ended = _parse(export_file.unwrap(data))
    if len(ended.log) > export_file.IMPORT_ENTRIES:
        raise Refused("game-too-long", most=export_file.IMPORT_ENTRIES)
    if (rules := games.get(ended.game)) is None:
        raise Refused("import-unknown-game", game=clean(ended.game))
    if max(ended.pack_version, *(entry.version for entry in ended.log)) > rules.version:
        raise Refused("import-newer")
    if ended.checksum != ended.sum():
        raise Refused("import-altered")
    try:
        content = codec.encode(ended.pack) if ended.version == 1 else ended.pack
        pack = stored(rules, codec.decode(rules, "pack", content, ended.pack_version))
        game, settings = game_with(rules, pack), with_defaults(rules.settings, ended.settings)
        _check_table(ended, game, settings)
        checked, blocks = _checked_log(ended, game), []
        while block := list(islice(checked, BLOCK_ENTRIES)):
            blocks.append(zlib.compress(msgspec.json.encode(block)))
        occupants = _occupants(ended)
    except _DAMAGE as error:
        raise Refused("import-damaged", cause=clean(str(error), 200)) from error
    table = Table(
        id=new_id(),
        guild_id=guild_id,
        channel_id=None,
        game=ended.game,
        pack=pack.digest,
        status="finished",
        host=importer,
        imported=True,
        occupants=occupants,
        mentions={n: Mention(clean(name)) for n, name in ended.history.mentions.items()}
        if ended.history
        else {},
        settings=settings,
        common_settings=with_defaults(COMMON_SETTINGS, {}),
        entrants=ended.entrants,
        seed=ended.seed,
        later_seeds=ended.later_seeds or {},
        last_entry=len(ended.log) - 1,
        outcome=ended.outcome,
    )
    return Imported(table, pack, blocks)


def rows(table: Table, block: bytes) -> LogRows:
    """A block's entries with their states, compressed as they are stored."""
    return compress_log(table.id, ((e, bytes(state)) for e, state in _BLOCK.decode(zlib.decompress(block))))


async def store(service: Service, imported: Imported, by: Person | None = None) -> None:
    """Stores a game, which stays out of all lists until it is whole. A server's imports must not overlap."""
    table = imported.table
    try:
        for number, block in enumerate(imported.blocks, 1):
            log = await asyncio.to_thread(rows, table, block)
            async with service.write() as transaction:
                if number == 1:
                    await _reserve(transaction.repos, imported, by)
                elif not await transaction.repos.tables.server_of(table.id):
                    raise Refused("no-such-game")  # The server's data has been erased meanwhile.
                await transaction.repos.log.append_packed(table, log)
                if number == len(imported.blocks):
                    await TableTransaction(transaction, table).insert()
    except WriteFailed:
        with suppress(WriteFailed):
            async with service.write() as transaction:
                await transaction.repos[Imports].drop_unfinished(table.guild_id)
        raise


async def remove(service: Service, guild_id: int, by: Person, table_id: str | None = None) -> None:
    """Deletes one or all of a person's imported games. Manage Server reaches everybody's."""
    async with service.write() as transaction:
        await transaction.repos[Imports].drop(guild_id, None if by.manager else by.id, table_id)


async def _reserve(repos: Repositories, imported: Imported, by: Person | None) -> None:
    """Stores an empty table for the log to refer to, and drops any that a crash has left behind."""
    table = imported.table
    await repos[Imports].drop_unfinished(table.guild_id)
    games, entries = await repos[Imports].count(table.guild_id)
    own_games, own_entries = await repos[Imports].count(table.guild_id, table.host or 0)
    require_share("imports", export_file.IMPORTED_GAMES, games, own_games, by)
    steps = table.last_entry
    require_share("imported-steps", export_file.IMPORTED_ENTRIES, entries + steps, own_entries + steps, by)
    await repos.servers.enrol(table.guild_id)
    await repos.packs.keep(imported.pack)
    empty = Table(table.id, table.guild_id, None, table.game, table.pack, "abandoned", None, [], {}, {})
    empty.revision = UNFINISHED
    await repos.tables.save(empty)
    await repos.tables.set_due(table.id, None)


def _parse(document: bytes) -> Ended:
    try:
        label = msgspec.json.decode(document, type=_Label) if document.startswith(b"{") else _Label()
        if label.format != FORMAT:
            raise Refused("import-foreign")
        if isinstance(label.version, int | float) and label.version > VERSION:
            raise Refused("import-newer")
        if label.status != "finished":
            raise Refused("import-unfinished")
        if isinstance(label.version, float):  # A tool has given every number a decimal point.
            document = msgspec.json.encode(CANONICAL.decode(document))
        return msgspec.json.decode(document, type=Ended)
    except msgspec.DecodeError as error:
        raise Refused("import-damaged", cause=clean(str(error), 200)) from error


def _check_table(ended: Ended, game: AnyGame, settings: dict[str, str]) -> None:
    seats = len(ended.players)
    if ended.outcome is None or {len(ended.entrants), len(ended.outcome.results)} != {seats}:
        raise ValueError("its players do not match its result")
    if seats not in game.seat_range(settings):
        raise ValueError(f"the game is not for {seats} players")
    if not Translator(scope=game.key).has(f"ending-{ended.outcome.ending}"):
        raise ValueError("its ending is unknown")
    if not all(1 <= result.place <= max(seats, 2) for result in ended.outcome.results):
        raise ValueError("its result has an impossible place")


def _checked_log(ended: Ended, game: AnyGame) -> Iterator[tuple[Entry, msgspec.Raw]]:
    """Yields each entry with its state, once it is clear that both can be read and stored."""
    rules, seats = type(game), len(ended.players)
    unpacked_left = export_file.UNPACKED_STATES_BYTES
    stored_left = quotas.FILE_BYTES + export_file.STORED_STATE_BYTES * len(ended.log)
    for number, (entry, saved) in enumerate(zip(ended.log, ended.unpacked_states(), strict=True)):
        if entry.number != number or len(entry.scores) != seats or entry.seat not in (None, *range(seats)):
            raise ValueError(f"entry {number} does not fit the game")
        if entry.kind != "move" and not _is_worded(entry):
            raise ValueError(f"entry {number} has an unknown note")
        unpacked_left, stored_left = unpacked_left - len(saved), stored_left - len(zlib.compress(saved, 1))
        if min(unpacked_left, stored_left) < 0:
            raise ValueError("its states are too large")
        if entry.kind == "move":
            codec.decode_action(rules, bytes(entry.action), entry.version)
        codec.decode_events(rules, bytes(entry.events), entry.version)
        if len(game.scores(codec.decode(rules, "state", saved, entry.version))) != seats:
            raise ValueError(f"state {number} does not fit the game")
        yield entry, msgspec.Raw(saved)


def _is_worded(entry: Entry) -> bool:
    """Whether the catalogue has the words for an entry that is no move."""
    if entry.value:
        known = entry.note.startswith(("changed-", "proposed-"))
        return known and Translator().has(f"setting-{entry.note.partition('-')[2]}-{entry.value}")
    return entry.note not in ("changed", "proposed") and Translator().has(f"note-{entry.note or entry.kind}")


def _occupants(ended: Ended) -> list[Occupant]:
    """The seats with their histories, which for version 1 are read from the log as far as it tells."""
    entries = [] if ended.history else msgspec.json.decode(msgspec.json.encode(ended.log))
    occupants = []
    for seat, player in enumerate(ended.players):
        fields: dict[str, Any] = {"name": player.name, "skill": player.skill, "resigned": player.resigned}
        if ended.history is msgspec.UNSET:
            fields |= tables_of_version_1.seat_history(entries, seat, [], {})
        else:
            *earlier, last = msgspec.to_builtins(ended.history.seats[seat])
            fields = last | fields | {"predecessors": earlier}
        tables_of_version_2.upgrade_seat(fields, ended=True)
        occupants.append(occupant := msgspec.convert(fields, Occupant))
        for entry in ended.log if ended.version == 2 and occupant.history[0].since == 0 else ():
            if (entry.seat, entry.kind) == (seat, "move") and entry.actor in ("person", "order"):
                occupant.holder_at(entry.number).moved = True
        if occupant.history[0].since != 0:
            raise ValueError(f"seat {seat + 1} was empty at the start")
        for holder in occupant.history:
            holder.name = clean(holder.name)
    return occupants
