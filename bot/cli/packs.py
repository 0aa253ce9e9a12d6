"""`starwarden pack`: starting a pack of one's own, and checking it."""

from pathlib import Path
from typing import Annotated

import typer

from bot import packs
from bot.cli.errors import exit_on_host_error, fail
from bot.games import pack_trial
from bot.games.presenter import AnyPresenter
from bot.games.registry import PRESENTERS
from bot.store import quotas
from bot.text.i18n import Translator
from engine.moves import Refused

app = typer.Typer(help="Play with your own numbers and cards.", no_args_is_help=True)

_GAMES = " or ".join(PRESENTERS)


def _presenter(game: str) -> AnyPresenter:
    if game.lower() not in PRESENTERS:
        raise typer.BadParameter(f"the game is {_GAMES}")
    return PRESENTERS[game.lower()]


@app.command()
def template(game: Annotated[str, typer.Argument(help=_GAMES)]) -> None:
    """Print a game's default pack, with every key explained."""
    typer.echo(packs.default_pack_text(_presenter(game).rules).encode(), nl=False)


@app.command()
def check(
    file: Path,
    game: Annotated[str | None, typer.Option(help=f"{_GAMES}; by default the file's tables tell.")] = None,
) -> None:
    """Check a pack as an upload would, with trial games, and list what it changes."""
    with exit_on_host_error(), file.open("rb") as source:
        data = source.read(quotas.PACK_BYTES + 1)
    say = Translator()
    try:
        presenter = _presenter(game or packs.guess_game([p.rules for p in PRESENTERS.values()], data).key)
        say = say.within(presenter.rules.key)
        accepted = pack_trial.examine(presenter, data)
    except Refused as refusal:
        fail(say(f"refused-{refusal.code}", **refusal.values))
    # As UTF-8, since a redirected output's encoding may lack the letters of a name.
    typer.echo(f"{say('pack-playable', game=say('game-name'))} {accepted.summary(say)}".encode())
