"""Packs: a game's numbers and cards, read from TOML."""

import tomllib
from importlib.resources import files
from typing import Any

import msgspec

from engine.game import AnyGame


def default_pack_text(rules: type[AnyGame]) -> str:
    return (files("assets") / "packs" / f"{rules.key}.toml").read_text(encoding="utf-8")


def default_pack(rules: type[AnyGame]) -> Any:
    return msgspec.convert(tomllib.loads(default_pack_text(rules)), rules.pack_type)
