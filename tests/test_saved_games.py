"""Any finished game's export in `saved_games/` is a regression test: it must open, and play out the same."""

import base64
import io
import json
import zipfile
import zlib
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.features.archive import export_file, exports, imports
from bot.features.archive.verify import verify
from bot.games.registry import PRESENTERS
from bot.store import quotas
from engine.moves import Refused

SAVED = sorted((Path(__file__).parent / "saved_games").glob("*.json"))
VERSION_1 = SAVED[0].with_name("ascending-short-v1.json")
GAMES = {key: presenter.rules for key, presenter in PRESENTERS.items()}

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2),
    max_leaves=3,
)


def read(data):
    imported = imports.read(data, GAMES, guild_id=1)
    return (
        imported.table,
        imported.pack,
        [row for block in imported.blocks for row in imports.rows(imported.table, block)],
    )


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_saved_game_opens_and_plays_out_the_same(path):
    table, pack, log = read(path.read_bytes())
    verdict = verify(table, GAMES[table.game], pack, log)
    assert (verdict.wrong_draw, verdict.wrong_move) == (None, None)


def shortened(path):
    game = json.loads(path.read_bytes())
    return game | {"log": game["log"][:3], "states": game["states"][:3]}


def repacked(text, change):
    return base64.b64encode(change(base64.b64decode(text))).decode()


def padded(state):
    return zlib.compress(zlib.decompress(state) + b" " * export_file.STATE_BYTES)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda ended: setattr(ended, "pack_version", -5),
        lambda ended: setattr(ended.log[1], "version", 0),
        lambda ended: ended.states.append(repacked(ended.states.pop(), padded)),
        lambda ended: ended.states.append(repacked(ended.states.pop(), lambda state: state[:-2])),
        lambda ended: setattr(ended, "outcome", replace(ended.outcome, ending="eclipse")),
        lambda ended: ended.outcome.results.append(replace(ended.outcome.results.pop(), place=0)),
        lambda ended: ended.log.append(replace(ended.log.pop(), kind="note", note="eclipse")),
        lambda ended: setattr(ended.log[1], "action", msgspec.Raw(b'{"type": "eclipse"}')),
    ],
    ids=[
        "pack version",
        "entry version",
        "state too large",
        "state cut off",
        "ending",
        "place",
        "note",
        "action",
    ],
)
def test_an_export_that_could_not_be_read_later_or_only_at_great_cost_is_refused(spoil):
    ended = msgspec.json.decode(json.dumps(shortened(VERSION_1)), type=exports.Ended)
    spoil(ended)
    ended.checksum = ended.sum()
    with pytest.raises(Refused, match="import-damaged"):
        read(msgspec.json.encode(ended))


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
        table, _, log = read(json.dumps(game).encode())
    except Refused as refusal:
        assert refusal.code.startswith("import-")  # noqa: PT017
    else:
        assert table.last_entry == len(log) - 1


def written_anew(path):
    table, pack, log = read(path.read_bytes())
    return exports.write(table, GAMES[table.game], pack, log)


def without_decimal_points(data):
    """The JSON as jq and JavaScript write it."""
    game = json.loads(data, parse_float=lambda text: float(text) if float(text) % 1 else int(float(text)))
    return json.dumps(game, indent=2, sort_keys=True).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_an_export_that_a_tool_has_rewritten_plays_out_the_same(path):
    rewritten = without_decimal_points(written_anew(path) if "v1" in path.stem else path.read_bytes())
    table, pack, log = read(zipped({"game.json": rewritten, "__MACOSX/._game.json": b"\0"}))
    verdict = verify(table, GAMES[table.game], pack, log)
    assert (verdict.wrong_draw, verdict.wrong_move, verdict.wrong_result) == (None, None, False)
    with pytest.raises(Refused, match="import-altered"):
        read(rewritten.replace(b'"turn": 1', b'"turn": 2', 1))


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_the_longest_game_fits_a_file_that_discord_takes(path):
    game = json.loads(written_anew(path))
    # All but the first state, which has no other to build on.
    log = json.dumps([game["log"], game["states"][1:]], separators=(",", ":")).encode()
    times = export_file.IMPORT_ENTRIES / len(game["log"])
    assert len(log) * times < export_file.UNZIPPED_BYTES
    assert len(zlib.compress(log)) * times < quotas.FILE_BYTES
    assert sum(map(log.count, b",[{")) * times < export_file.IMPORT_VALUES


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (lambda: zipped({"a.json": b"{}", "b.json": b"{}"}), "bad-zip"),
        (lambda: zipped({"a.json": b"{}"})[:-9], "bad-zip"),
        (lambda: zipped({"a.json": b"{}"}, zipfile.ZIP_BZIP2), "bad-zip"),
        (lambda: zipped({"a.json": b" " * (export_file.UNZIPPED_BYTES + 1)}), "unpacks-too-large"),
        (lambda: b"[%b0]" % (b"0," * export_file.IMPORT_VALUES), "unpacks-too-large"),
    ],
)
def test_unpacking_is_bounded(file, code):
    with pytest.raises(Refused, match=f"import-{code}"):
        read(file())


def test_states_that_would_fill_the_disk_are_refused(monkeypatch):
    ended = msgspec.json.decode(written_anew(SAVED[0]), type=exports.Ended)
    monkeypatch.setattr(export_file, "UNPACKED_STATES_BYTES", sum(map(len, ended.unpacked_states())) - 1)
    with pytest.raises(Refused, match="import-damaged") as caught:
        read(msgspec.json.encode(ended))
    assert caught.value.values == {"cause": "its states are too large"}


def test_an_export_with_a_decimal_point_in_every_number_has_the_same_states():
    rewritten = json.dumps(json.loads(export := written_anew(VERSION_1), parse_int=float)).encode()
    assert [state for _, state in read(rewritten)[2]] == [state for _, state in read(export)[2]]
