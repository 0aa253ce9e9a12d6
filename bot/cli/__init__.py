"""The command line."""

import typer

from bot import settings
from bot.cli import data, doctor, packs, practice, run, simulate
from bot.cli.trouble import in_one_line

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def starwarden(context: typer.Context) -> None:
    """A Discord game master for two space board games.

    Without a command it connects to Discord if DISCORD_TOKEN is set, or else starts the practice server.
    """
    if context.invoked_subcommand:
        return
    with in_one_line():
        has_token = bool(settings.load().pasted_token)
    if has_token:
        typer.echo(f"{settings.TOKEN} is set, so Starwarden connects to Discord.")
        run.run()
    else:
        typer.echo(f"{settings.TOKEN} is not set, so Starwarden starts its practice server.")
        practice.practice()


app.command()(run.run)
app.command()(practice.practice)
app.command()(doctor.doctor)
app.command()(data.backup)
app.command()(data.restore)
app.command()(data.move_server)
app.add_typer(packs.app, name="pack")
app.command(
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
    epilog=simulate.settings_help(),
)(simulate.simulate)


def main() -> None:
    app()
