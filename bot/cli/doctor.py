"""`starwarden doctor` checks the installation offline, and says how to fix each fault."""

import shutil
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import typer
from PIL import features

from bot.games import pack_trial
from bot.render import fonts
from bot.runtime import config
from bot.runtime.config import Settings
from bot.runtime.environment import TOKEN, Misconfigured
from bot.store import backups
from bot.store.errors import DatabaseUnusable

LEAST_FREE = 100 * 2**20


class Remark(Exception):
    """A finding that the host should know of, although the bot runs all the same."""


def doctor() -> None:
    """Check the settings, the database and the fonts, and say how to mend each."""
    checks: dict[str, Callable[[], str]] = {"Settings": _settings}
    try:
        chosen = config.load()
    except Misconfigured:
        pass  # The first check will tell.
    else:
        for name, check in (("Token", _token), ("Database", _database), ("Backups", _backups)):
            checks[name] = partial(check, chosen)
    checks |= {"Pictures": _pictures, "Fonts": _fonts}
    sound = True
    for name, examine in checks.items():
        try:
            verdict, finding = "ok", examine()
        except Remark as remark:
            verdict, finding = "note", str(remark)
        except (Misconfigured, DatabaseUnusable) as error:
            verdict, finding, sound = "FAULT", str(error), False
        typer.echo(f"{verdict:6}{name}: {finding}")
    raise typer.Exit(0 if sound else 1)


def _settings() -> str:
    chosen = config.load()
    shards = chosen.shards
    if chosen.warning:
        raise Remark(chosen.warning)
    if Path(".env").is_file():
        return f"read from the environment and {Path('.env').absolute()}; shards {shards}."
    if Path(".env.txt").is_file():
        raise Misconfigured("An editor has saved .env as .env.txt, which is not read. Rename it.")
    return f"read from the environment, as this folder has no .env; shards {shards}."


def _token(chosen: Settings) -> str:
    if not chosen.pasted_token:
        raise Remark(f"{TOKEN} is not set, so only the practice server runs. {config.WHERE_TOKENS_ARE}")
    if chosen.token().count(".") != 2:
        raise Misconfigured(f"{TOKEN} lacks a token's three parts. {config.WHERE_TOKENS_ARE}")
    return "it has the form of one. `starwarden run` shows whether Discord accepts it."


def _database(chosen: Settings) -> str:
    _require_room(chosen.data, "STARWARDEN_DATA")
    if not chosen.database.exists():
        return f"{chosen.database} will be created at the first start."
    return f"{chosen.database} is sound. Games in it: {backups.check(chosen.database, writable=True)}."


def _backups(chosen: Settings) -> str:
    if not chosen.backups_kept:
        raise Remark("daily backups are off. Set STARWARDEN_BACKUPS_KEPT above 0 to have them.")
    _require_room(chosen.backups, "STARWARDEN_BACKUPS")
    made = backups.daily(chosen.backups)
    return f"the latest is {made[-1]}." if made else f"`starwarden run` makes one a day in {chosen.backups}."


def _require_room(folder: Path, setting: str) -> None:
    try:
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise Misconfigured(
            f"{folder} cannot be written to: {error.strerror}. Mend that, or set {setting} to another folder."
        ) from None
    if (free := shutil.disk_usage(nearest).free) < LEAST_FREE:
        raise Misconfigured(f"{folder} has only {free // 2**20} MB free. Make room, or change {setting}.")


def _pictures() -> str:
    if not (features.check("webp") and features.check("freetype2")):
        raise Misconfigured("Pillow lacks WebP or FreeType. Install it from its official wheel.")
    try:
        pack_trial.warm_up()
    except OSError as error:
        raise Misconfigured(
            f"A font or another asset cannot be read ({error}). Reinstall Starwarden."
        ) from None
    return "every game's board can be drawn with the fonts that Starwarden brings."


def _fonts() -> str:
    samples = {"Chinese": "星", "Arabic": "نجم", "Hebrew": "כוכב", "Devanagari": "तारा", "Thai": "ดาว"}
    if missing := [script for script, name in samples.items() if fonts.legible(name, "") != name]:
        raise Remark(
            f"Names in some scripts ({', '.join(missing)}) are transliterated on boards, or give way to the "
            "username. To have them drawn, install the Noto fonts and FriBiDi "
            "(on Debian: apt install fonts-noto-core fonts-noto-cjk libfribidi0)."
        )
    return f"this machine can draw names in other scripts, too ({', '.join(samples)})."
