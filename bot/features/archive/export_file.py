"""An export's bytes: JSON, in a ZIP file if it would otherwise be too large for Discord."""

import io
import re
import zipfile
import zlib

import msgspec

from bot.store import quotas
from bot.text import decoding
from bot.text.sanitize import clean
from engine.moves import Refused

IMPORTED_GAMES = 200
IMPORTED_ENTRIES = 1_000_000
"""The log entries in all of a server's imported games."""

IMPORT_ENTRIES = 50_000
"""The log entries in one export or import. With about 170 bytes each in a ZIP file, they fit Discord."""

UNZIPPED_BYTES = 40 * 2**20
IMPORT_VALUES = 100 * IMPORT_ENTRIES
STATE_BYTES = 256 * 2**10
UNPACKED_STATES_BYTES = 2**30
STORED_STATE_BYTES = 3 * 2**10
"""What an import may take in the database for each entry, beyond `FILE_BYTES`."""


_ZIP = b"PK\x03\x04"


def wrap(name: str, document: bytes) -> tuple[str, bytes]:
    """The name and content of the file that carries this JSON document."""
    if len(document) <= quotas.FILE_BYTES:
        return f"{name}.json", document
    if len(document) > UNZIPPED_BYTES:
        raise Refused("file-too-large", most=quotas.FILE_BYTES // 2**20)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.json", document)
    return f"{name}.zip", file.getvalue()


def require_small(size: int) -> None:
    if size > quotas.FILE_BYTES:
        raise Refused("import-too-large", most=quotas.FILE_BYTES // 2**20)


def unwrap(data: bytes) -> bytes:
    """The JSON document in a file, as UTF-8 without indentation. It is small and shallow enough to parse."""
    require_small(len(data))
    try:
        text = decoding.decode(_unzipped(data) if data.startswith(_ZIP) else data).text
        _require_parsable(text)
        return msgspec.json.format(text.encode(), indent=-1)
    except ValueError as error:
        raise Refused("import-not-json", cause=clean(str(error), 200)) from error


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # macOS adds hidden files of its own.
            files = [file for file in archive.filelist if not (file.is_dir() or "MACOSX/" in file.filename)]
            # Python unpacks the other methods without a bound.
            if len(files) != 1 or files[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Refused("import-bad-zip")
            with archive.open(files[0]) as file:
                document = file.read(UNZIPPED_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Refused("import-bad-zip") from error
    if len(document) > UNZIPPED_BYTES:
        raise Refused("import-unpacks-too-large")
    return document


def _require_parsable(text: str) -> None:
    """Refuses JSON on which the parser would recurse too deeply or use too much memory."""
    if sum(map(text.count, ",[{")) > IMPORT_VALUES:
        raise Refused("import-unpacks-too-large")
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > quotas.NESTING:
            raise Refused("import-too-deep", most=quotas.NESTING)
