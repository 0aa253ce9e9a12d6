"""The message catalogue: Fluent files under `assets/locales/<language>/<scope>/`."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "de")
DEFAULT_LANGUAGE = "en"
COMMON = "common"

log = logging.getLogger(__name__)


def sources(language: str, scope: str) -> list[str]:
    folder = files("assets") / "locales" / language / scope
    entries = sorted(folder.iterdir(), key=lambda entry: entry.name) if folder.is_dir() else []
    return [entry.read_text(encoding="utf-8") for entry in entries if entry.name.endswith(".ftl")]


@cache
def _bundle(language: str, scope: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language, scope):
        bundle.add_resource(FluentResource(source))
    return bundle


@lru_cache(maxsize=2048, typed=True)
def _format(bundle: FluentBundle, key: str, /, **values: object) -> tuple[str, str]:
    """The text and its errors. It is cached because a board takes hundreds of messages that rarely change."""
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, faults = bundle.format_pattern(pattern, values)
    return str(text), ", ".join(map(repr, faults))


def language_of(locale: str | None) -> str:
    """The catalogue's language for a Discord locale such as `en-GB`."""
    language = (locale or "").partition("-")[0]
    return language if language in LANGUAGES else DEFAULT_LANGUAGE


@dataclass(frozen=True)
class Translator:
    """Formats messages in one language. A game's scope is searched before the common one."""

    language: str = DEFAULT_LANGUAGE
    scope: str = COMMON

    def __call__(self, key: str, /, **values: object) -> str:
        bundle = self._find(key)
        if bundle is None or bundle.get_message(key).value is None:
            # A gap in the wording must not stop a game.
            log.error("No message %r in %s/%s", key, self.language, self.scope)
            return key
        text, faults = _format(bundle, key, **values)
        if faults:
            log.error("Message %r in %s/%s: %s", key, self.language, self.scope, faults)
        return text

    def has(self, key: str) -> bool:
        return self._find(key) is not None

    def join(self, items: Iterable[str]) -> str:
        """Joins the items as in `a, b and c`."""
        *others, last = list(items) or [""]
        return self("list-and", others=", ".join(others), last=last) if others else last

    def within(self, scope: str) -> "Translator":
        return Translator(self.language, scope)

    def _find(self, key: str) -> FluentBundle | None:
        for language in (self.language, DEFAULT_LANGUAGE):
            for scope in (self.scope, COMMON):
                if (bundle := _bundle(language, scope)).has_message(key):
                    return bundle
        return None
