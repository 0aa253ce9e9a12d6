"""Undoes what JSON tools do to an export of version 1. Later versions are indifferent to it."""

from typing import Any

import msgspec

from bot.store.records import Entry
from bot.tables.exports import Ended
from bot.tables.state_snapshot import stored_default
from engine import codec
from engine.game import AnyGame


def with_decimal_points(ended: Ended, rules: type[AnyGame]) -> Ended:
    """The export as it was before a JSON tool wrote `900.0` as `900`, which changes its checksum."""

    def restored(kind: codec.Kind, value: Any, version: int) -> Any:
        typed = codec.decode(rules, kind, codec.encode(value), version)
        return _floats_like(msgspec.json.decode(codec.encode(typed)), value)

    def restored_entry(entry: Entry) -> Entry:
        action, events = msgspec.json.decode(entry.action), msgspec.json.decode(entry.events)
        action = action and restored("action", action, entry.version)
        events = [restored("event", event, entry.version) for event in events]
        # A field that has its default must keep that very object, or it would no longer be left out.
        return msgspec.structs.replace(
            entry,
            action=msgspec.Raw(codec.encode(action)) if action else entry.action,
            events=msgspec.Raw(codec.encode(events)) if events else entry.events,
        )

    pack = restored("pack", ended.pack, ended.pack_version)
    return msgspec.structs.replace(ended, pack=pack, log=list(map(restored_entry, ended.log)))


def _floats_like(model: Any, value: Any) -> Any:
    """The JSON value with a float wherever the model has one in place of its whole number."""
    match model, value:
        case float(), int():
            return float(value)
        case dict(), dict():
            return {key: _floats_like(model.get(key), inner) for key, inner in value.items()}
        case list(), list() if len(model) == len(value):
            return list(map(_floats_like, model, value))
    return value


def pack_json(ended: Ended, rules: type[AnyGame]) -> bytes:
    """The pack's JSON. Where a tool has sorted its keys, they get the default pack's order back."""
    if list(ended.pack) != sorted(ended.pack):
        return codec.encode(ended.pack)
    return codec.encode(_ordered_like(msgspec.json.decode(stored_default(rules).content), ended.pack))


def _ordered_like(model: Any, value: Any) -> Any:
    if not (isinstance(model, dict) and isinstance(value, dict)):
        return value
    return {key: _ordered_like(model.get(key), value[key]) for key in model | value if key in value}
