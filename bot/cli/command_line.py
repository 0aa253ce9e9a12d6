"""The `starwarden` command, with its subcommands."""

from importlib import metadata
from typing import Annotated

import typer

from bot.cli import backups, doctor, packs, practice, run, simulate
from bot.cli.errors import exit_on_host_error
from bot.runtime import config
from bot.runtime.environment import TOKEN

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def starwarden(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """A Discord game master for two space board games.

    Without a command it connects to Discord if DISCORD_TOKEN is set, or else starts the practice server.
    """
    if version:
        typer.echo(f"Starwarden {metadata.version('starwarden')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    with exit_on_host_error():
        has_token = bool(config.load().pasted_token)
    if has_token:
        typer.echo(f"{TOKEN} is set, so Starwarden connects to Discord.")
        run.run()
    else:
        typer.echo(f"{TOKEN} is not set, so Starwarden starts its practice server.")
        practice.practice()


app.command()(run.run)
app.command()(practice.practice)
app.command()(doctor.doctor)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(backups.move_server)
app.add_typer(packs.app, name="pack")
app.command(
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    epilog=simulate.settings_help(),
)(simulate.simulate)
