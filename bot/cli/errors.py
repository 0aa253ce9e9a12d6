"""Reports an error that the host can fix as one line, without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from bot.runtime.environment import Misconfigured
from bot.store.errors import DatabaseUnusable

EX_CONFIG = 78
"""The exit status that tells a service manager that starting again is useless."""


def fail(text: str, status: int = 1) -> NoReturn:
    typer.echo(text, err=True)
    raise typer.Exit(status)


@contextmanager
def exit_on_host_error() -> Iterator[None]:
    try:
        yield
    except (Misconfigured, DatabaseUnusable) as error:
        fail(str(error), EX_CONFIG)
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")
