"""Encodes states, actions, events and packs as JSON, and upgrades older versions when decoding."""

import hashlib
from functools import cache
from typing import Any, Literal

import msgspec

from engine.game import AnyGame
from engine.moves import Action, Event

Kind = Literal["state", "action", "event", "pack"]

encode = msgspec.json.encode


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


def decode(
    rules: type[AnyGame], kind: Kind, data: bytes | str | msgspec.Raw, version: int | None = None
) -> Any:
    if version is not None and version != rules.version:
        if version > rules.version:
            raise msgspec.ValidationError(f"{kind} version {version} is newer than this release")
        if version < 1:
            raise msgspec.ValidationError(f"{kind} version {version} never existed")
        raw = msgspec.json.decode(data)
        for step in range(version, rules.version):
            raw = rules.upgrade(kind, raw, step)
        data = encode(raw)
    return _decoder(getattr(rules, f"{kind}_type")).decode(data)


def decode_action(rules: type[AnyGame], data: bytes | str, version: int | None = None) -> Action:
    action: Action = decode(rules, "action", data, version)
    return action


def decode_events(rules: type[AnyGame], data: bytes | str, version: int | None = None) -> list[Event]:
    return [decode(rules, "event", raw, version) for raw in _decoder(list[msgspec.Raw]).decode(data)]


def copy_state(game: AnyGame, state: msgspec.Struct) -> Any:
    return decode(type(game), "state", encode(state))


def digest(state: msgspec.Struct) -> str:
    # By way of JSON, where every key is a string and so can be sorted.
    return hashlib.sha256(encode(msgspec.json.decode(encode(state)), order="sorted")).hexdigest()
