"""`starwarden simulate`: whole games between computer players."""

import json
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, cast

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.games.registry import PRESENTERS
from bot.packs import default_pack
from bot.text.i18n import Translator
from engine import codec
from engine.game import SKILLS, AnyGame
from engine.moves import Refused
from engine.selfplay import Match, Opponent
from engine.setup import Choices

OPPONENTS = (*SKILLS, "random")


class Played(msgspec.Struct):
    winners: list[int]
    """The winners, as indexes into the list of opponents."""

    ending: str
    turns: int
    digest: str
    seats: list[int]
    """The index of the opponent who sat in each seat."""


def play(game: AnyGame, settings: Choices, opponents: Sequence[Opponent], seed: int, number: int) -> Played:
    seats = [(seat + number) % len(opponents) for seat in range(len(opponents))]
    match = Match(game, [opponents[index] for index in seats], f"{seed}:{number}", settings)
    for _ in match.play():
        pass
    outcome = game.outcome(match.state)
    assert outcome is not None
    winners = sorted(seats[seat] for seat in outcome.winners)
    return Played(winners, outcome.ending, game.turn(match.state), codec.digest(match.state), seats)


def settings_help() -> str:
    lines = ["A game's settings are flags too:"]
    for key, presenter in PRESENTERS.items():
        lines += [
            f"{key}: --{s.key} {(',' if s.many else '|').join(s.values)}" for s in presenter.rules.settings
        ]
    return "\n\n".join(lines)


def simulate(
    context: typer.Context,
    game: Annotated[str, typer.Option(help=" or ".join(PRESENTERS))] = next(iter(PRESENTERS)),
    players: Annotated[int | None, typer.Option(help="Seats; by default as few as the game allows.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 20,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    opponents: Annotated[
        str, typer.Option(help=f"One for all seats, or one each, from {', '.join(OPPONENTS)}.")
    ] = "normal",
    as_json: Annotated[bool, typer.Option("--json", help="Print every game as one JSON object.")] = False,
) -> None:
    """Play whole games between computer players, rotating their seats."""
    if game not in PRESENTERS:
        raise typer.BadParameter(f"choose {' or '.join(PRESENTERS)}", param_hint="--game")
    rules = PRESENTERS[game].rules
    chosen = rules(default_pack(rules))
    try:
        settings = _read_settings(chosen, context.args)
        field = _read_opponents(opponents, players, chosen.seat_range(settings))
        progress = track(
            range(games), "Playing", console=Console(stderr=True), transient=True, disable=as_json
        )
        played = [play(chosen, settings, field, seed, number) for number in progress]
    except Refused as refusal:
        raise typer.BadParameter(
            Translator(scope=game)(f"refused-{refusal.code}", **refusal.values)
        ) from None
    if as_json:
        report = {"game": game, "settings": settings, "opponents": field, "seed": seed, "games": played}
        typer.echo(json.dumps(msgspec.to_builtins(report)))
    else:
        _print_results(field, played)


def _read_settings(game: AnyGame, arguments: list[str]) -> Choices:
    words = [word for argument in arguments for word in argument.split("=", 1)]
    flags = {f"--{setting.key}": setting.key for setting in game.settings}
    for flag in words[::2]:
        if flag not in flags:
            raise typer.BadParameter(f"{game.key} has no {flag}; its settings are {', '.join(flags)}")
    if len(words) % 2:
        raise typer.BadParameter(f"{words[-1]} needs a value")
    given = {flags[flag]: value for flag, value in zip(words[::2], words[1::2], strict=True)}
    return game.configured({}, given)


def _read_opponents(text: str, players: int | None, seats: range) -> list[Opponent]:
    names = [name.strip().lower() for name in text.split(",")]
    if unknown := [name for name in names if name not in OPPONENTS]:
        raise typer.BadParameter(
            f"{unknown[0]!r} is none of {', '.join(OPPONENTS)}", param_hint="--opponents"
        )
    if len(names) == 1:
        names *= seats[0] if players is None else max(0, min(players, seats.stop))
    elif players not in (None, len(names)):
        raise typer.BadParameter(f"it names {len(names)} for {players} players", param_hint="--opponents")
    if len(names) not in seats:
        allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else f"only {seats[0]}"
        raise typer.BadParameter(f"this game seats {allowed}", param_hint="--players")
    return cast("list[Opponent]", names)


def _print_results(opponents: Sequence[Opponent], played: list[Played]) -> None:
    def share(count: float) -> str:
        return f"{count / len(played):.1%}"

    by_opponent = Table("Opponent", "Wins", "Share")
    by_seat = Table("Seat", "Wins", "Share")
    endings = Table("Ending", "Games", "Share")
    for index, opponent in enumerate(opponents):
        wins = sum(index in game.winners for game in played)
        by_opponent.add_row(f"{index} {opponent}", str(wins), share(wins))
        wins = sum(game.seats[index] in game.winners for game in played)
        by_seat.add_row(str(index + 1), str(wins), share(wins))
    for ending, count in Counter(game.ending for game in played).most_common():
        endings.add_row(ending, str(count), share(count))
    turns = [game.turns for game in played]
    Console().print(by_opponent, by_seat, endings)
    typer.echo(f"Turns: median {statistics.median(turns):g}, from {min(turns)} to {max(turns)}")
