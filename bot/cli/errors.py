"""What the host can mend is told in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from bot.runtime.config import Misconfigured
from bot.store.errors import DatabaseUnusable

NEEDS_MENDING = 78
"""The exit status EX_CONFIG, which tells a service manager that starting again is useless."""


def fail(text: str, status: int = 1) -> NoReturn:
    typer.echo(text, err=True)
    raise typer.Exit(status)


@contextmanager
def in_one_line() -> Iterator[None]:
    try:
        yield
    except (Misconfigured, DatabaseUnusable) as error:
        fail(str(error), NEEDS_MENDING)
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")
