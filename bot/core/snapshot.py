"""A game's state in a form that can be handed to another process."""

import hashlib
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

import msgspec

from bot.packs import default_pack
from bot.store.database import Repositories
from bot.store.errors import decoding
from bot.store.table_data import Entry, StoredPack, Table
from engine import codec
from engine.game import AnyGame
from engine.moves import Action, Event, Refused


def stored(rules: type[AnyGame], pack: msgspec.Struct) -> StoredPack:
    content = codec.encode(pack)
    return StoredPack(hashlib.sha256(b"%d:%b" % (rules.version, content)).hexdigest(), rules.version, content)


@cache
def stored_default(rules: type[AnyGame]) -> StoredPack:
    return stored(rules, default_pack(rules))


@lru_cache(maxsize=16)
def game_with(rules: type[AnyGame], pack: StoredPack) -> AnyGame:
    return rules(codec.decode(rules, "pack", pack.content, pack.version))


@dataclass(frozen=True)
class Snapshot:
    table_id: str
    rules: type[AnyGame]
    pack: StoredPack = field(repr=False)
    entry: Entry = field(repr=False)
    saved: bytes = field(repr=False)

    @property
    def game(self) -> AnyGame:
        with decoding(self.table_id):
            return game_with(self.rules, self.pack)

    def load(self) -> Any:
        """Decodes a fresh copy of the state, which the caller may change."""
        with decoding(self.table_id):
            return codec.decode(self.rules, "state", self.saved, self.entry.version)

    def action_of(self, entry: Entry) -> Action:
        with decoding(self.table_id):
            return codec.decode_action(self.rules, bytes(entry.action), entry.version)

    def events_of(self, entry: Entry) -> list[Event]:
        with decoding(self.table_id):
            return codec.decode_events(self.rules, bytes(entry.events), entry.version)


async def load_snapshot(
    repos: Repositories, table: Table, rules: type[AnyGame], pack: StoredPack, number: int
) -> Snapshot:
    """Reads the table's state after a log entry."""
    if not table.begun:
        raise Refused("not-started")
    return Snapshot(table.id, rules, pack, *await repos.log.at(table.id, number))
