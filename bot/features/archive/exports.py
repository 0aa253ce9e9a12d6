"""The versioned JSON format of a game's export, and writing it."""

import base64
import hashlib
import zlib
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec

from bot.core.snapshot import game_with
from bot.features.archive import export_file
from bot.store.log_encoding import LogRows
from bot.store.presence import Leaving, Replaced
from bot.store.table_data import Entry, Occupant, Status, StoredPack, Table
from bot.tables import final_places
from engine import codec
from engine.dice import fingerprint
from engine.game import AnyGame, Skill
from engine.setup import Entrant, Outcome

FORMAT = "starwarden-game"
VERSION = 3


Seed = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]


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
    """For the last holder, the log entry since which nobody has played the seat for a place."""

    moved: bool = False
    """It is recorded from version 3 on."""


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

    seed: Seed
    entrants: list[Entrant]
    outcome: Outcome | None
    pack_version: int
    pack: Any
    """From version 2 on, the pack's JSON as a string, since a tool may sort keys and their order matters."""

    log: Annotated[list[Entry], msgspec.Meta(min_length=1)]
    states: list[str]
    """The state after each entry: JSON, compressed with zlib, in Base64.

    From version 2 on, the state before it is zlib's preset dictionary, so that little but the change remains.
    """

    history: History | msgspec.UnsetType = msgspec.UNSET
    """It is missing in version 1."""

    later_seeds: dict[int, Seed] | msgspec.UnsetType = msgspec.UNSET
    """The seeds that took over after a backup was restored, by log entry. It is missing before version 3."""

    checksum: str = ""

    def sum(self) -> str:
        """The checksum of the content. From version 2 on, a JSON tool may rewrite the file's numbers too."""
        if self.version == 1:
            content = msgspec.json.decode(msgspec.json.encode(msgspec.structs.replace(self, checksum="")))
            return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()
        checksum = hashlib.sha256()
        for part in (msgspec.structs.replace(self, log=[], checksum=""), *self.log):
            checksum.update(msgspec.json.encode(CANONICAL.decode(msgspec.json.encode(part)), order="sorted"))
        return checksum.hexdigest()

    def unpacked_states(self) -> Iterator[bytes]:
        """Yields each state as JSON. Raises `ValueError` for one that is too large or cut off."""
        state = b""
        for number, text in enumerate(self.states):
            unpacker = zlib.decompressobj(zdict=state)
            state = unpacker.decompress(base64.b64decode(text, validate=True), export_file.STATE_BYTES)
            if not unpacker.eof:
                raise ValueError(f"state {number} is too large or cut off")
            yield state


def _number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


CANONICAL = msgspec.json.Decoder(float_hook=_number)
"""Reads `900.0` as `900`, which is how many JSON tools write it."""


def _packed_states(log: LogRows) -> Iterator[str]:
    state = b""
    for _, stored in log:
        packer, state = zlib.compressobj(9, zdict=state), stored.json()
        yield base64.b64encode(packer.compress(state) + packer.flush()).decode()


def as_file(table: Table, rules: type[AnyGame], pack: StoredPack, log: LogRows) -> tuple[str, bytes]:
    """The name and content of a table's export."""
    return export_file.wrap(f"{table.game}-{table.id}", write(table, rules, pack, log))


def write(table: Table, rules: type[AnyGame], pack: StoredPack, log: LogRows) -> bytes:
    players = [
        ExportedPlayer(o.name, None, o.left) if o.resigned else ExportedPlayer(o.name, o.skill)
        for o in table.occupants
    ]
    header = (FORMAT, VERSION, table.game, table.status, table.settings, players, fingerprint(table.seed))
    if table.live:
        return msgspec.json.encode(Unfinished(*header, *_public_part(rules, pack, log), _history(table)))
    states = list(_packed_states(log))
    content = pack.content.decode()
    entries = [entry for entry, _ in log]
    ended = Ended(*header, table.seed, table.entrants, table.outcome, pack.version, content, entries, states)
    ended.history, ended.later_seeds = _history(table), table.later_seeds
    ended.checksum = ended.sum()
    return msgspec.json.encode(ended)


def _history(table: Table) -> History:
    def tenure(o: Occupant) -> Tenure:
        held = Tenure(o.name, None if o.resigned else o.skill, o.since, moved=o.moved)
        if isinstance(o.presence, Replaced):
            held.left, held.left_because = o.left, o.presence.why
        else:
            held.forfeited = final_places.given_up_at(o)
        return held

    seats = [[tenure(occupant) for occupant in last.history] for last in table.occupants]
    return History(seats, {number: mention.name for number, mention in table.mentions.items()})


def _public_part(rules: type[AnyGame], pack: StoredPack, log: LogRows) -> tuple[list[PublicEntry], Any]:
    entries = []
    for entry, _ in log:
        events = codec.decode_events(rules, bytes(entry.events), entry.version)
        entries.append(
            PublicEntry(entry.number, entry.turn, [event for event in events if event.seen_by(None)])
        )
    last, stored = log[-1]
    state = codec.decode(rules, "state", stored.json(), last.version)
    return entries, game_with(rules, pack).view(state, None)
