"""Any finished game's export in `saved_games/` is a regression test: it must open, and play out the same."""

import base64
import json
import zlib
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.registry import PRESENTERS
from bot.store import quotas
from bot.tables import exports
from bot.tables.verify import verify
from engine.moves import Refused

SAVED = sorted((Path(__file__).parent / "saved_games").glob("*.json"))
GAMES = {key: presenter.rules for key, presenter in PRESENTERS.items()}

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=3,
)


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_saved_game_opens_and_plays_out_the_same(path):
    table, pack, log = exports.read(path.read_bytes(), GAMES, guild_id=1)
    verdict = verify(table, GAMES[table.game], pack, log)
    assert (verdict.wrong_draw, verdict.wrong_move) == (None, None)


def shortened(path):
    game = json.loads(path.read_bytes())
    return game | {"log": game["log"][:3], "states": game["states"][:3]}


def repacked(text, change):
    return base64.b64encode(change(base64.b64decode(text))).decode()


def padded(state):
    return zlib.compress(zlib.decompress(state) + b" " * quotas.STATE_BYTES)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda ended: setattr(ended, "pack_version", -5),
        lambda ended: setattr(ended.log[1], "version", 0),
        lambda ended: ended.states.append(repacked(ended.states.pop(), padded)),
        lambda ended: ended.states.append(repacked(ended.states.pop(), lambda state: state[:-2])),
    ],
    ids=["pack version", "entry version", "state too large", "state cut off"],
)
def test_an_export_that_could_not_be_read_later_or_only_at_great_cost_is_refused(spoil):
    ended = msgspec.json.decode(json.dumps(shortened(SAVED[0])), type=exports.Ended)
    spoil(ended)
    ended.checksum = ended.sum()
    with pytest.raises(Refused, match="import-damaged"):
        exports.read(msgspec.json.encode(ended), GAMES, guild_id=1)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.sampled_from(SAVED), st.lists(st.integers(0, 99), min_size=1, max_size=5), JSON)
def test_an_export_with_any_one_value_changed_is_read_or_refused(path, steps, value):
    node = game = shortened(path)
    for step in steps:
        if isinstance(node, dict | list) and node:
            parent, key = node, list(node)[step % len(node)] if isinstance(node, dict) else step % len(node)
            node = parent[key]
    parent[key] = value
    try:
        ended = msgspec.json.decode(json.dumps(game), type=exports.Ended)
        game["checksum"] = ended.sum()
    except msgspec.ValidationError:
        pass
    try:
        table, _, log = exports.read(json.dumps(game).encode(), GAMES, guild_id=1)
    except Refused as refusal:
        assert refusal.code.startswith("import-")  # noqa: PT017
    else:
        assert table.last_entry == len(log) - 1
