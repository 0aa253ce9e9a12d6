"""A game as a versioned JSON file."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec

from bot.store import quotas, version_1
from bot.store.records import Entry, Leaving, Mention, Occupant, Status, StoredPack, Table
from bot.tables.common_settings import COMMON_SETTINGS
from bot.tables.ids import new_id
from bot.tables.service import TableService
from bot.tables.snapshot import game_with, stored
from bot.tables.transaction import TableTransaction
from bot.text.sanitize import clean
from engine import codec
from engine.dice import fingerprint
from engine.game import AnyGame, Skill
from engine.moves import Refused
from engine.setup import Entrant, Outcome, with_defaults

FORMAT = "starwarden-game"
VERSION = 2

Log = Sequence[tuple[Entry, bytes]]
"""Entries with their compressed states."""


class ExportedPlayer(msgspec.Struct):
    name: str
    skill: Skill | None = None
    """The skill of a computer, and None for a person."""

    resigned: int = 0


class Tenure(msgspec.Struct, omit_defaults=True):
    """One occupant's time in a seat."""

    name: str
    skill: Skill | None = None
    since: int = 0
    left: int = 0
    left_because: Leaving | None = None
    forfeited: int = 0


class History(msgspec.Struct):
    """Who held each seat when, and the names that log entries mention."""

    seats: list[Annotated[list[Tenure], msgspec.Meta(min_length=1)]]
    mentions: dict[int, str]


class Header(msgspec.Struct):
    """What every export begins with. It names no Discord account."""

    format: str
    version: int
    game: str
    status: Status
    settings: dict[str, str]
    players: list[ExportedPlayer]
    fingerprint: str


class PublicEntry(msgspec.Struct):
    number: int
    turn: int
    events: list[Any]


class Unfinished(Header):
    """A game that is still being played, with only what a spectator knows."""

    log: list[PublicEntry]
    view: Any
    history: History


class Ended(Header):
    """The whole game. It carries its pack and every state, so that a change of the rules cannot strand it."""

    seed: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]
    entrants: list[Entrant]
    outcome: Outcome | None
    pack_version: int
    pack: Any
    log: Annotated[list[Entry], msgspec.Meta(min_length=1, max_length=quotas.IMPORT_ENTRIES)]
    states: list[str]
    """After each entry: JSON, compressed with zlib, in Base64."""

    history: History | msgspec.UnsetType = msgspec.UNSET
    """It is missing in version 1."""

    checksum: str = ""

    def sum(self) -> str:
        """The checksum of the content and not of the bytes, so that an editor may reformat the file."""
        content = msgspec.json.decode(msgspec.json.encode(msgspec.structs.replace(self, checksum="")))
        return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()


def write(table: Table, rules: type[AnyGame], pack: StoredPack, log: Log) -> bytes:
    players = [ExportedPlayer(s.name, None if s.resigned else s.skill, s.resigned) for s in table.occupants]
    header = (FORMAT, VERSION, table.game, table.status, table.settings, players, fingerprint(table.seed))
    if table.live:
        return msgspec.json.encode(Unfinished(*header, *_public_part(rules, pack, log), _history(table)))
    states = [base64.b64encode(state).decode() for _, state in log]
    content = msgspec.json.decode(pack.content)
    entries = [entry for entry, _ in log]
    ended = Ended(*header, table.seed, table.entrants, table.outcome, pack.version, content, entries, states)
    ended.history = _history(table)
    ended.checksum = ended.sum()
    return msgspec.json.encode(ended)


def _history(table: Table) -> History:
    seats = [
        [
            Tenure(o.name, None if o.resigned else o.skill, o.since, o.left, o.left_because, o.forfeited)
            for o in last.history
        ]
        for last in table.occupants
    ]
    return History(seats, {number: mention.name for number, mention in table.mentions.items()})


def _occupants(ended: Ended) -> list[Occupant]:
    """The seats with their histories, which for version 1 are read from the log as far as it tells."""
    entries = [msgspec.json.decode(msgspec.json.encode(entry)) for entry in ended.log]
    occupants = []
    for seat, player in enumerate(ended.players):
        fields = {"name": player.name, "skill": player.skill, "resigned": player.resigned}
        if ended.history is msgspec.UNSET:
            fields |= version_1.seat_history(entries, seat, [], {})
        else:
            *earlier, last = msgspec.to_builtins(ended.history.seats[seat])
            fields = last | fields | {"predecessors": earlier}
        occupants.append(occupant := msgspec.convert(fields, Occupant))
        if occupant.history[0].since != 0:
            raise ValueError(f"seat {seat + 1} was empty at the start")
        for holder in occupant.history:
            holder.name = clean(holder.name)
    return occupants


def _public_part(rules: type[AnyGame], pack: StoredPack, log: Log) -> tuple[list[PublicEntry], Any]:
    entries = []
    for entry, _ in log:
        events = codec.decode_events(rules, bytes(entry.events), entry.version)
        entries.append(
            PublicEntry(entry.number, entry.turn, [event for event in events if event.seen_by(None)])
        )
    last, packed = log[-1]
    state = codec.decode(rules, "state", zlib.decompress(packed), last.version)
    return entries, game_with(rules, pack).view(state, None)


def read(data: bytes, games: Mapping[str, type[AnyGame]], guild_id: int) -> tuple[Table, StoredPack, Log]:
    """A finished game as a table in no channel, or a refusal that names the cause."""
    ended = _parse(data)
    if (rules := games.get(ended.game)) is None:
        raise Refused("import-unknown-game", game=clean(ended.game))
    if max(ended.pack_version, *(entry.version for entry in ended.log)) > rules.version:
        raise Refused("import-newer")
    if ended.checksum != ended.sum():
        raise Refused("import-altered")
    try:
        pack = stored(rules, codec.decode(rules, "pack", msgspec.json.encode(ended.pack), ended.pack_version))
        log = [
            (entry, base64.b64decode(text, validate=True))
            for entry, text in zip(ended.log, ended.states, strict=True)
        ]
        _check_log(ended, game_with(rules, pack), log)
        settings, occupants = with_defaults(rules.settings, ended.settings), _occupants(ended)
    except (ValueError, LookupError, TypeError, AssertionError, zlib.error, Refused) as error:
        raise Refused("import-damaged", cause=clean(str(error), 200)) from error
    table = Table(
        id=new_id(),
        guild_id=guild_id,
        channel_id=None,
        game=ended.game,
        pack=pack.digest,
        status="finished",
        host=None,
        occupants=occupants,
        mentions={n: Mention(clean(name)) for n, name in ended.history.mentions.items()}
        if ended.history
        else {},
        settings=settings,
        common_settings=with_defaults(COMMON_SETTINGS, {}),
        entrants=ended.entrants,
        seed=ended.seed,
        last_entry=len(log) - 1,
        outcome=ended.outcome,
    )
    return table, pack, log


async def store_import(service: TableService, table: Table, pack: StoredPack, log: Log) -> None:
    """Stores what `read` has returned."""
    async with service.write() as transaction:
        repos = transaction.repos
        if await repos.tables.count_imported(table.guild_id) >= quotas.IMPORTED_GAMES:
            raise Refused("too-many-imports", most=quotas.IMPORTED_GAMES)
        await repos.servers.enrol(table.guild_id)
        await repos.packs.keep(pack)
        await TableTransaction(transaction, table).insert()
        await repos.log.append_packed(table, log)


def _parse(data: bytes) -> Ended:
    if len(data) > quotas.IMPORT_BYTES:
        raise Refused("import-too-large", most=quotas.IMPORT_BYTES // 2**20)
    try:
        text = data.decode(json.detect_encoding(data))
        if _depth(text) > quotas.NESTING:
            raise Refused("import-too-deep", most=quotas.NESTING)
        loose = msgspec.json.decode(text)
    except ValueError as error:
        raise Refused("import-not-json", cause=clean(str(error), 200)) from error
    if not isinstance(loose, dict) or loose.get("format") != FORMAT:
        raise Refused("import-foreign")
    if isinstance(version := loose.get("version"), int) and version > VERSION:
        raise Refused("import-newer")
    if loose.get("status") != "finished":
        raise Refused("import-unfinished")
    try:
        return msgspec.json.decode(msgspec.json.encode(loose), type=Ended)
    except msgspec.ValidationError as error:
        raise Refused("import-damaged", cause=clean(str(error), 200)) from error


def _depth(text: str) -> int:
    """How deeply the JSON is nested, measured before parsing because the parser recurses."""
    depth = deepest = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if (deepest := max(deepest, depth)) > quotas.NESTING:
            break
    return deepest


def _check_log(ended: Ended, game: AnyGame, log: Log) -> None:
    rules, seats = type(game), len(ended.players)
    state = None
    for number, (entry, packed) in enumerate(log):
        if entry.number != number or len(entry.scores) != seats or entry.seat not in (None, *range(seats)):
            raise ValueError(f"entry {number} does not fit the game")
        if not re.fullmatch("[a-z-]{0,30} [a-z0-9]{0,8}", f"{entry.note} {entry.value}"):
            raise ValueError(f"entry {number} has an unknown note")
        codec.decode_events(rules, bytes(entry.events), entry.version)
        # Once stored, a state is unpacked without a limit, so all of it must be seen here.
        unpacker = zlib.decompressobj()
        saved = unpacker.decompress(packed, quotas.STATE_BYTES)
        if not unpacker.eof:
            raise ValueError(f"state {number} is too large or cut off")
        state = codec.decode(rules, "state", saved, entry.version)
    counts = {seats, len(ended.entrants), len(game.scores(state))}
    if ended.outcome is None or counts != {len(ended.outcome.results)}:
        raise ValueError("its players do not match its result")
