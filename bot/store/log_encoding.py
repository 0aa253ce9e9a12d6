"""How log entries and states are compressed in the database.

A state is compressed with its base, the last state whose number is a multiple of `WHOLE_EVERY`, as zlib's
preset dictionary. Reading one therefore takes at most two rows. A zlib stream says whether it needs a
dictionary, so any state may also be stored whole, as all of format version 1's are.
"""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec

from bot.store.errors import decoding
from bot.store.table_data import Entry

WHOLE_EVERY = 25
"""Part of the stored format: it must never change."""

_ENTRY_DICTIONARY = (
    b'"actor":"computer","actor":"order",true,false,null,"}],"draws":[[6,]]}'
    b'{"number":1,"kind":"move","version":2,"at":17,"turn":1,"scores":[0,0],"seat":0,"actor":"person",'
    b'"action":[""],"events":[{"type":"","seat":1,"},{"type":"turn-began","seat":2,"turn":'
)
"""Text that most entries share. It is part of the stored format too."""

_NEEDS_DICTIONARY = 0x20
"""The flag FDICT in a zlib stream's second byte."""

_ENTRY = msgspec.json.Decoder(Entry)


@dataclass(frozen=True, slots=True)
class StoredState:
    """A state that stays compressed until it is needed."""

    table_id: str = field(compare=False)
    data: bytes
    base: bytes | None

    def json(self) -> bytes:
        with decoding(self.table_id):
            needs_base = any(flags & _NEEDS_DICTIONARY for flags in self.data[1:2])
            return _decompress(self.data, _decompress(self.base or b"") if needs_base else b"")


LogRows = Sequence[tuple[Entry, StoredState]]
"""Consecutive log entries, each with the state after it."""


def base_number(number: int) -> int:
    return number - number % WHOLE_EVERY


def compress_entry(entry: Entry) -> bytes:
    # For so little text, setting up zlib's usual tables would take most of the time.
    packer = zlib.compressobj(wbits=11, memLevel=4, zdict=_ENTRY_DICTIONARY)
    return packer.compress(msgspec.json.encode(entry)) + packer.flush()


def read_entry(table_id: str, data: bytes) -> Entry:
    with decoding(table_id):
        # Format version 1 stored plain JSON.
        return _ENTRY.decode(data if data[:1] == b"{" else _decompress(data, _ENTRY_DICTIONARY))


def compress_state(state: bytes, base: bytes | None) -> bytes:
    """Compresses a state against its stored base, or whole if that is missing or damaged."""
    dictionary = b""
    with suppress(zlib.error):
        dictionary = _decompress(base or b"")
    packer = zlib.compressobj(zdict=dictionary)
    return packer.compress(state) + packer.flush()


def compress_log(table_id: str, log: Iterable[tuple[Entry, bytes]]) -> LogRows:
    """Compresses the JSON states of these entries. One whose base is not among them is stored whole."""
    rows, stored = [], dict[int, bytes]()
    for entry, state in log:
        base = stored.get(base_number(entry.number))
        stored[entry.number] = data = compress_state(state, base)
        rows.append((entry, StoredState(table_id, data, base)))
    return rows


def read_log(table_id: str, rows: Iterable[Sequence[Any]], first: int = 0) -> LogRows:
    """Decodes rows of number, entry and state from `first` on. Earlier rows only serve as bases."""
    log, stored = [], dict[int, bytes]()
    for number, entry, state in rows:
        base, stored[number] = stored.get(base_number(number)), state
        if number >= first:
            log.append((read_entry(table_id, entry), StoredState(table_id, state, base)))
    return log


def _decompress(data: bytes, dictionary: bytes = b"") -> bytes:
    unpacker = zlib.decompressobj(zdict=dictionary)
    content = unpacker.decompress(data)
    if not unpacker.eof:
        raise zlib.error("the data is cut off")
    return content
