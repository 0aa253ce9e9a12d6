"""Reads named values from the environment and from `.env`, with variables filled in."""

import io
import re
from collections.abc import Collection, Iterator, Mapping
from difflib import get_close_matches
from itertools import count
from pathlib import Path

from dotenv.parser import parse_stream

from bot.text import decoding

TOKEN = "DISCORD_TOKEN"
QUOTES = "\"'`“”„‘’‚ \t\r\n"

FILE_BYTES = 64 * 2**10
LONGEST = 4096
"""The characters in a line, and in a setting whose variables are filled in."""

MOST_VARIABLES = 100
"""How many variables may be filled in for one setting, with those in the variables' own values."""

_PREFIX = "STARWARDEN_"
_LIKENESS = 0.86
"""How much a name must resemble a setting's to count as its misspelling."""

_VARIABLE = re.compile(
    r"\$\{(?:(?P<braced>\w+)(?::-(?P<default>[^$}]*))?\})?|\$(?P<bare>[A-Za-z_]\w*)|%(?P<windows>[A-Za-z_]\w+)%"
)


class Misconfigured(Exception):
    """A setting is wrong. The text says how to fix it, and never quotes a value, which may be a secret."""


def read_file(file: Path) -> decoding.Decoded:
    """The file's text, which is empty if there is no such file."""
    try:
        if not file.is_file():
            return decoding.Decoded("", True)
        if file.stat().st_size > FILE_BYTES:
            raise Misconfigured(f"{file} is larger than {FILE_BYTES // 2**10} KB. Keep only settings in it.")
        return decoding.decode(file.read_bytes())
    except OSError as error:
        raise Misconfigured(f"{file} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise Misconfigured(f"{file} is not a text file. Save it as plain text in UTF-8.") from None


def values_of(
    names: Collection[str], environment: Mapping[str, str], text: str, file: Path
) -> dict[str, str]:
    """The values of those settings that have one, in the environment or else in the file's text."""
    lines = list(_bindings(text, file))
    known = {name: value for _, name, value in lines if value}
    known |= {name: bare for name, value in environment.items() if (bare := value.strip(QUOTES))}
    # A name that resembles a setting may be another program's, so it counts only if the setting is missing.
    unset = [name for name in names if name not in known]
    for number, name, _ in lines:
        candidates, likeness = (names, 0.0) if name.startswith(_PREFIX) else (unset, _LIKENESS)
        if name not in names and (meant := get_close_matches(name, candidates, 1, likeness)):
            raise Misconfigured(f"Line {number} of {file} names no setting. Did you mean {meant[0]}?")
    prefixed = [name for name in unset if name.startswith(_PREFIX)]
    for name in environment:
        if name not in names and (meant := get_close_matches(name.upper(), prefixed, 1, _LIKENESS)):
            raise Misconfigured(f"{name} in the environment is no setting. Did you mean {meant[0]}?")
    return {name: _expanded(known, count(1), name) for name in names if name in known}


def _bindings(text: str, file: Path) -> Iterator[tuple[int, str, str]]:
    """Yields each line's number, its name in capitals, and its value."""
    for number, line in enumerate(decoding.tidy(text).split("\n"), 1):
        if len(line) > LONGEST:
            raise Misconfigured(f"Line {number} of {file} is longer than {LONGEST} characters.")
        # Windows' `echo "A=b" > .env` keeps the quotes, and the backslashes of a path are no escapes.
        line = re.sub(r'^\s*"(\w+=[^"]*)"\s*$', r"\1", line).replace("\\", "\0")
        for binding in parse_stream(io.StringIO(line)):
            if binding.error or (binding.key and binding.value is None):
                raise Misconfigured(
                    f"Line {number} of {file} is not of the form NAME=value. Mend or remove it."
                )
            if binding.key:
                yield number, binding.key.upper(), (binding.value or "").replace("\0", "\\").strip(QUOTES)


def _expanded(known: Mapping[str, str], filled: Iterator[int], *names: str) -> str:
    """The last name's value with its variables filled in. The names before it are those that led to it."""
    value = known[names[-1]]
    # Part of a mistyped token could pass for a variable's name, and would then be quoted.
    if names[0] == TOKEN and not _VARIABLE.fullmatch(value):
        return value

    def fill(found: re.Match[str]) -> str:
        if next(filled) > MOST_VARIABLES:
            raise Misconfigured(
                f"{names[0]} uses more than {MOST_VARIABLES} variables, counting those within variables."
            )
        if not (variable := found["braced"] or found["bare"] or found["windows"]):
            raise Misconfigured(f"{names[0]} has a `${{` that is no variable. Write one as ${{NAME}}.")
        for name in (variable, variable.upper()):
            if name in known and name not in names:
                return _expanded(known, filled, *names, name)
        if found["default"] is None:
            raise Misconfigured(f"{names[0]} uses the variable {variable}, which is not set.")
        return found["default"]

    if len(value := _VARIABLE.sub(fill, value)) > LONGEST:
        raise Misconfigured(f"{names[0]} is longer than {LONGEST} characters.")
    return value
