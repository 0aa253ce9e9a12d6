"""The host's settings, from the environment and from `.env`. `.env.example` explains each."""

import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs

from bot.runtime.environment import QUOTES, TOKEN, Misconfigured, read_file, values_of
from bot.store.shards import Shards

FILE = Path(".env")
NAMES = (
    TOKEN,
    "STARWARDEN_DATA",
    "STARWARDEN_BACKUPS",
    "STARWARDEN_BACKUPS_KEPT",
    "STARWARDEN_LOG_LEVEL",
    "STARWARDEN_PAINTERS",
    "STARWARDEN_THINKERS",
    "STARWARDEN_SHARD_COUNT",
    "STARWARDEN_SHARD_IDS",
)
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
MOST_SHARDS = 4096
MOST_WORKERS = 64

WHERE_TOKENS_ARE = "Copy it from Discord's developer portal: your application, Bot, Reset Token."

_MISTAKEN_FOR_A_TOKEN = {
    r"\d+": "is the application's id",
    r"[0-9a-f]{64}": "is the application's public key",
    r"[\w-]{32}": "looks like the OAuth2 client secret",
    r"https?:.*": "is a link",
    r".*[^\w.-].*": "holds a space or another character that no token has",
}


@dataclass(frozen=True)
class Settings:
    pasted_token: str = field(repr=False)
    data: Path
    backups: Path
    backups_kept: int
    log_level: str
    painters: int
    thinkers: int
    shards: Shards
    warning: str = ""
    """What may have been misread, if anything."""

    @property
    def database(self) -> Path:
        return self.data / "starwarden.db"

    @property
    def practice_database(self) -> Path:
        return self.data / "practice.db"

    @property
    def demo_database(self) -> Path:
        return self.data / "demo.db"

    def token(self) -> str:
        """The bot's token. Only Discord can say whether it is the right one."""
        if not self.pasted_token:
            raise Misconfigured(f"{TOKEN} is set neither in the environment nor in .env. {WHERE_TOKENS_ARE}")
        visible = "".join(c for c in self.pasted_token if unicodedata.category(c) != "Cf")
        token = re.sub(rf"(?i)^({TOKEN}\s*=\s*)?\W*(bot\s+)?", "", visible).strip(QUOTES + ">")
        for pattern, mistake in _MISTAKEN_FOR_A_TOKEN.items():
            if not token or re.fullmatch(pattern, token, re.ASCII | re.DOTALL):
                finding = mistake if token else "holds no letter"
                raise Misconfigured(f"{TOKEN} {finding}, so it is not the bot's token. {WHERE_TOKENS_ARE}")
        return token


def load(environment: Mapping[str, str] = os.environ, file: Path = FILE) -> Settings:
    """Reads the settings. The environment wins over the file, and an empty value counts as unset."""
    text, is_unicode = read_file(file)
    given = values_of(NAMES, environment, text, file)
    data = _folder(given, "STARWARDEN_DATA", platformdirs.user_data_path("starwarden", appauthor=False))
    backups = _folder(given, "STARWARDEN_BACKUPS", data / "backups")
    doubtful = [] if is_unicode else [str(folder) for folder in (data, backups) if not str(folder).isascii()]
    warning = f"{file} is not Unicode, so it was read as Windows-1252. Save it as UTF-8 if this looks wrong: "
    if (log_level := given.get("STARWARDEN_LOG_LEVEL", "INFO").upper()) not in LOG_LEVELS:
        raise Misconfigured(f"STARWARDEN_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    count = _number(given, "STARWARDEN_SHARD_COUNT", 1, range(1, MOST_SHARDS + 1))
    return Settings(
        pasted_token=given.get(TOKEN, ""),
        data=data,
        backups=backups,
        backups_kept=_number(given, "STARWARDEN_BACKUPS_KEPT", 7, range(366)),
        log_level=log_level,
        painters=_number(given, "STARWARDEN_PAINTERS", 1, range(1, MOST_WORKERS + 1)),
        thinkers=_number(given, "STARWARDEN_THINKERS", 1, range(1, MOST_WORKERS + 1)),
        shards=read_shards(
            given.get("STARWARDEN_SHARD_IDS", f"0-{count - 1}"), count, "STARWARDEN_SHARD_IDS"
        ),
        warning=warning + ", ".join(doubtful) if doubtful else "",
    )


def read_shards(text: str, count: int, name: str) -> Shards:
    """Reads the shards from a list such as `0,2` or `0-3`."""
    ids: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", text).strip("[], ")):
        found = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", part)
        if not found or not (first := int(found[1])) <= (last := int(found[2] or first)) < count:
            raise Misconfigured(
                f"{name} must list shards such as 0,1 or 0-3, each below the shard count, which is {count}."
            )
        ids.update(range(first, last + 1))
    return Shards(count, tuple(sorted(ids)))


def _number(given: Mapping[str, str], name: str, default: int, allowed: range) -> int:
    text = given.get(name, str(default))
    if not re.fullmatch(r"\d{1,9}", text) or int(text) not in allowed:
        raise Misconfigured(f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}.")
    return int(text)


def _folder(given: Mapping[str, str], name: str, default: Path) -> Path:
    try:
        folder = Path(given.get(name, default)).expanduser().absolute()
        os.fsencode(folder)
    except RuntimeError:
        raise Misconfigured(f"{name} names a home folder that does not exist. Give the full path.") from None
    except UnicodeError:
        raise Misconfigured(
            f"{name} has letters that this system's locale lacks. Set LANG=C.UTF-8."
        ) from None
    return folder
