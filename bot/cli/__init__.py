"""The command line."""


def main() -> None:
    # Imported here, since every worker process loads this module too, and needs few of the commands' imports.
    from bot.cli.command_line import app

    app()
