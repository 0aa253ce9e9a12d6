"""Finds English in German text, by comparing the two catalogues."""

import re
from functools import cache

from fluent.syntax import FluentParser
from fluent.syntax.visitor import Visitor

from bot.games.registry import PRESENTERS
from bot.text.i18n import COMMON, sources

ALSO_GERMAN = {"bot", "bring", "computers", "editor", "minus", "navigation", "segment"}
"""Words of both languages that German has only in refusals. A new one of that kind belongs here."""

NAMES_AND_SYNTAX = {"json", "mib", "pallas", "utc", "zip", "true", "false"}


class Texts(Visitor):
    """The literal text of a message, without its keys and variables."""

    def __init__(self, message):
        self.found = []
        self.visit(message)

    def visit_TextElement(self, node):  # noqa: N802
        self.found.append(node.value)


@cache
def catalogue(language):
    """The text of every message, by its scope and key."""
    return {
        (scope, entry.id.name): " ".join(Texts(entry).found)
        for scope in (COMMON, *PRESENTERS)
        for source in sources(language, scope)
        for entry in FluentParser(with_spans=False).parse(source).body
        if getattr(entry, "value", None)
    }


def words(text):
    return set(re.findall(r"[^\W\d_]{3,}", text.lower()))


@cache
def only_english():
    """The words and keys of the English catalogue that German uses in no message other than a refusal."""
    english = " ".join(f"{key} {text}" for (_, key), text in catalogue("en").items())
    german = " ".join(text for (_, key), text in catalogue("de").items() if not key.startswith("refused-"))
    return words(english) - words(german) - ALSO_GERMAN - NAMES_AND_SYNTAX


@cache
def german_commands():
    return {text for (_, key), text in catalogue("de").items() if key.startswith("command-")}


def english_in(text):
    commands = {word for command in re.findall(r"`/([^`]+)`", text) for word in command.split()}
    return (words(text) & only_english()) | (commands - german_commands())
