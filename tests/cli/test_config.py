"""Settings as people save them."""

import re
from pathlib import Path

import pytest

from bot.runtime import config
from bot.runtime.environment import Misconfigured
from bot.store.shards import Shards
from tests.loopback.fake import TOKEN

EXAMPLE = Path(__file__).parents[2] / ".env.example"
LINE = f"DISCORD_TOKEN={TOKEN}\n"


@pytest.fixture
def load(tmp_path):
    def load(saved="", **environment):
        (tmp_path / ".env").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        return config.load(environment, tmp_path / ".env")

    return load


@pytest.mark.parametrize(
    "saved",
    [
        *(LINE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        f"# Für den Bot\r\n{LINE}".encode("cp1252"),
        f"DISCORD_TOKEN={TOKEN}\r\nSTARWARDEN_PAINTERS=1\r\n",
        f"  DISCORD_TOKEN = {TOKEN}  # mine",
        f'export DISCORD_TOKEN="{TOKEN}"',
        f"discord_token='{TOKEN} '",
        f"DISCORD_TOKEN=“{TOKEN}”",
        f"DISCORD_TOKEN=<{TOKEN}>",
        f"DISCORD_TOKEN=Bot {TOKEN}",
        f'DISCORD_TOKEN="bot {TOKEN}\u200b"',
        f'"DISCORD_TOKEN={TOKEN}" \r\n',
        f"DISCORD_TOKEN={LINE}",
        f"{LINE}DISCORD_TOKEN=\nANOTHER_PROGRAM=1\n",
    ],
    ids=range(17),
)
def test_the_token_is_found(load, saved):
    assert load(saved).token() == TOKEN


def test_the_environment_wins_unless_it_is_empty(load):
    assert load("DISCORD_TOKEN=old", DISCORD_TOKEN=f'"Bot {TOKEN}"\r\n').token() == TOKEN
    assert load(LINE, DISCORD_TOKEN="").token() == TOKEN
    assert TOKEN not in repr(load(LINE))


def test_a_backslash_in_a_path_is_no_escape(load):
    assert str(load(r'STARWARDEN_DATA="C:\new\table"').data).endswith(r"C:\new\table")


@pytest.mark.parametrize(
    ("ids", "shards"),
    [("", (0, 1, 2, 3)), ("2", (2,)), ("3, 0", (0, 3)), ("1 - 3", (1, 2, 3)), ("[0,1]", (0, 1))],
)
def test_shards(load, ids, shards):
    assert load(STARWARDEN_SHARD_COUNT="4", STARWARDEN_SHARD_IDS=ids).shards == Shards(4, shards)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("", "set neither"),
        ("DISCORD_TOKEN=1234567890123456789", "application's id"),
        (f"DISCORD_TOKEN={'0f' * 32}", "public key"),
        (f"DISCORD_TOKEN={'aB-_' * 8}", "client secret"),
        ("DISCORD_TOKEN=https://example.invalid/invite", "a link"),
        (f"DISCORD_TOKEN={TOKEN[:20]} {TOKEN[20:]}", "a space"),
        (f"DISCORD_TOKEN={TOKEN}…", "another character"),
        (f"# mine\n{TOKEN}", "Line 2 .* NAME=value"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1 .* NAME=value"),
        ("STARWARDEN_SHARDCOUNT=2", "Did you mean STARWARDEN_SHARD_COUNT"),
        ("STARWARDEN-DATA=/srv", "Line 1 .* Did you mean STARWARDEN_DATA"),
        ("STARWADEN_DATA=/srv", "Did you mean STARWARDEN_DATA"),
        (f"DISCORD-TOKEN={TOKEN}", "Did you mean DISCORD_TOKEN"),
        ("STARWARDEN_DATA=${BASE}/starwarden", "STARWARDEN_DATA uses the variable BASE, which is not set"),
        ("STARWARDEN_DATA=%APPDATA%/starwarden", "APPDATA, which is not set"),
        ("A=$B\nB=$A\nSTARWARDEN_BACKUPS=$A", "variable A, which is not set"),
        ("STARWARDEN_DATA=${BASE/starwarden", "STARWARDEN_DATA has a .* no variable"),
        (f"DISCORD_TOKEN=x${TOKEN}", "another character"),
        (f"STARWARDEN_PAINTERS={TOKEN}", "STARWARDEN_PAINTERS must be a whole number"),
        ("STARWARDEN_SHARD_IDS=1", "below the shard count, which is 1"),
        ("STARWARDEN_LOG_LEVEL=loud", "one of DEBUG"),
        (b"PK\x03\x04\x00\x81", "not a text file"),
    ],
    ids=range(22),
)
def test_a_mistake_is_named_without_its_value(load, saved, cause):
    with pytest.raises(Misconfigured, match=cause) as caught:
        load(saved).token()
    assert TOKEN[:20] not in str(caught.value)


def test_the_example_has_every_setting_and_changes_nothing(load):
    example = EXAMPLE.read_text(encoding="utf-8")
    assert tuple(re.findall(r"(?m)^#?(\w+)=", example)) == config.NAMES
    assert load(example) == load()
    folders = re.compile(r"(?m)^#(?!STARWARDEN_(DATA|BACKUPS)=)(?=\w+=)")
    assert load(folders.sub("", example)) == load()


@pytest.mark.parametrize(
    ("saved", "environment"),
    [
        ("BASE=/srv/games\nSTARWARDEN_DATA=${BASE}/starwarden", {}),
        ("STARWARDEN_DATA=$base/starwarden\nbase=${ROOT}/games", {"ROOT": "/srv"}),
        ("BASE=/elsewhere\nSTARWARDEN_DATA=%BASE%/starwarden", {"BASE": "/srv/games"}),
        ("BASE=${BASE:-/srv/games}\nOTHER=${UNSET}", {"STARWARDEN_DATA": "${BASE}/starwarden"}),
    ],
)
def test_variables_come_from_the_environment_and_the_file(load, saved, environment):
    chosen = load(f"{saved}\nSTARWARDEN_BACKUPS=${{STARWARDEN_DATA}}/old", **environment)
    folder = Path("/srv/games/starwarden").absolute()
    assert (chosen.data, chosen.backups) == (folder, folder / "old")


def test_any_setting_may_come_from_a_variable(load):
    chosen = load("DISCORD_TOKEN=${SECRET}\nSTARWARDEN_PAINTERS=$CORES", SECRET=TOKEN, CORES="2")
    assert (chosen.token(), chosen.painters) == (TOKEN, 2)


def test_a_misspelling_in_the_environment_is_named_but_other_programs_variables_are_not(load):
    with pytest.raises(Misconfigured, match=r"STARWARDEN-DATA .* Did you mean STARWARDEN_DATA"):
        load(**{"STARWARDEN-DATA": "/srv"})
    assert load(f"{LINE}DISCORD_TOKEN2=x", STARWARDEN_PORT="80", STARWARDEN_OPENAPI="x").token() == TOKEN


def test_a_folder_from_a_file_that_is_not_unicode_gets_a_warning(load):
    chosen = load("STARWARDEN_DATA=/srv/Игры".encode("cp1251"))
    assert "Èãðû" in chosen.warning
    assert "UTF-8" in chosen.warning
    assert not load("STARWARDEN_DATA=/srv/Игры").warning
    assert not load("# Für\nSTARWARDEN_DATA=/srv".encode("cp1252")).warning


def chain(link, first):
    return "\n".join([f"V0={first}", *(f"V{n + 1}={link.format(n)}" for n in range(1000))])


@pytest.mark.parametrize(
    ("saved", "limit"),
    [
        ("# a comment\n" * 6000, "larger than 64 KB"),
        (chain("$V{0}$V{0}", "x") + "\nSTARWARDEN_DATA=$V40", "STARWARDEN_DATA uses more than 100 variables"),
        (chain("$V{0}$V{0}", "${UNSET:-}") + "\nSTARWARDEN_DATA=$V40", "more than 100 variables"),
        (chain("$V{0}", "x") + "\nSTARWARDEN_DATA=$V1000", "more than 100 variables"),
        (f"A={'x' * 3000}\nSTARWARDEN_DATA=$A$A", "STARWARDEN_DATA is longer than 4096 characters"),
        (f"A=b{' ' * 60_000}c", "Line 1 .* longer than 4096 characters"),
    ],
    ids=["huge", "doubling", "doubling nothing", "deep", "long value", "long line"],
)
def test_too_much_is_refused_with_its_limit(load, saved, limit):
    with pytest.raises(Misconfigured, match=limit):
        load(saved)
