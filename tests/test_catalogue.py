"""The catalogue and the code agree, in every language."""

import ast
import re
from functools import cache
from pathlib import Path
from string import ascii_lowercase

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from bot import create_bot
from bot.games.registry import PRESENTERS
from bot.text.i18n import COMMON, DEFAULT_LANGUAGE, LANGUAGES, Translator, sources

ROOT = Path(__file__).parents[1]
SCOPES = [COMMON, *PRESENTERS]
SPEAKERS = {"say", "word", "phrase"}
REWORDED = {"ascending": {"refused-not-in-this-game"}}
"""The common messages that a game words for itself on purpose."""

every_scope = pytest.mark.parametrize("scope", SCOPES)


class References(Visitor):
    def __init__(self, node):
        self.variables, self.messages = set(), set()
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name)


@cache
def messages(language, scope):
    entries = [entry for source in sources(language, scope) for entry in FluentParser().parse(source).body]
    assert not [entry.content for entry in entries if isinstance(entry, fluent.Junk)]
    found = [entry for entry in entries if isinstance(entry, fluent.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {entry.id.name: References(entry) for entry in found}


def scope_of(path):
    return next((key for key in PRESENTERS if key in path.parts), COMMON)


@cache
def nodes(scope):
    files = [path for top in ("bot", "engine") for path in (ROOT / top).rglob("*.py")]
    trees = [
        ast.parse(path.read_text("utf-8")) for path in files if scope_of(path.relative_to(ROOT)) == scope
    ]
    return [node for tree in trees for node in ast.walk(tree)]


def literals(node):
    """The keys that an expression can give, where it spells them out."""
    if isinstance(node, ast.IfExp):
        return [*literals(node.body), *literals(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def asked_for(scope):
    for call in (node for node in nodes(scope) if isinstance(node, ast.Call) and node.args):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if name in SPEAKERS:
            yield from literals(call.args[0])
        elif name == "Refused":
            yield from (f"refused-{code}" for code in literals(call.args[0]))


@every_scope
def test_no_message_that_the_code_names_is_missing(scope):
    speakers = [Translator(DEFAULT_LANGUAGE, game) for game in (PRESENTERS if scope == COMMON else [scope])]
    assert {key for key in asked_for(scope) if not all(say.has(key) for say in speakers)} == set()


@every_scope
@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != DEFAULT_LANGUAGE])
def test_a_translation_has_the_same_messages_and_needs_no_other_values(scope, language):
    original, translated = messages(DEFAULT_LANGUAGE, scope), messages(language, scope)
    assert set(original) ^ set(translated) == set()
    assert [key for key in original if translated[key].variables - original[key].variables] == []


@pytest.mark.parametrize("game", PRESENTERS)
def test_a_game_shadows_no_common_message_by_accident(game):
    shadowed = messages(DEFAULT_LANGUAGE, game).keys() & messages(DEFAULT_LANGUAGE, COMMON).keys()
    assert shadowed == REWORDED.get(game, set())


def vocabulary(scopes):
    """Every word that can fill a gap in a key: strings, classes' tags and the packs' keys."""
    words = set()
    for scope in scopes:
        for node in nodes(scope):
            words.update(literals(node))
            name = getattr(node, "name", None) or getattr(node, "id", None) or ""
            words.add(re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name).lower())
        content = ROOT / "assets" / ("war.toml" if scope == COMMON else f"packs/{scope}.toml")
        words.update(re.findall(r"[\w-]+", content.read_text("utf-8")))
    return {re.sub("[_ ]", "-", word.lower()).strip("-") for word in words} | set(ascii_lowercase)


def templates(scopes):
    for node in (node for scope in scopes for node in nodes(scope) if isinstance(node, ast.JoinedStr)):
        parts = [part.value if isinstance(part, ast.Constant) else None for part in node.values]
        if any(parts) and all(re.fullmatch("[a-z-]+", part) for part in parts if part):
            yield parts


def is_filling(text, words):
    """A known word, a number, or two of them joined."""
    pairs = [(text[:at], text[at + 1 :]) for at, letter in enumerate(text) if letter == "-"]
    return re.sub(r"-?\d+$", "", text) in words or any(words.issuperset(pair) for pair in pairs)


def fits(key, parts, words):
    """Whether the template can give this key."""
    if not parts:
        return not key
    if parts[0]:
        return key.startswith(parts[0]) and fits(key[len(parts[0]) :], parts[1:], words)
    ends = [end for end in range(1, len(key) + 1) if is_filling(key[:end], words)]
    return any(fits(key[end:], parts[1:], words) for end in ends)


@every_scope
def test_no_message_is_unused(scope, tmp_path, monkeypatch):
    spoken, speak = set(), Translator.__call__
    monkeypatch.setattr(
        Translator, "__call__", lambda self, key, /, **v: spoken.add(key) or speak(self, key, **v)
    )
    create_bot(tmp_path / "unused.db")
    users = SCOPES if scope == COMMON else [COMMON, scope]
    words, patterns = vocabulary(users), {tuple(parts) for parts in templates(users)}
    known = messages(DEFAULT_LANGUAGE, scope)
    used = words | spoken | {name for references in known.values() for name in references.messages}
    assert [key for key in known if key not in used and not any(fits(key, p, words) for p in patterns)] == []


@every_scope
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_outgrows_discord_with_the_longest_names(scope, language):
    say = Translator(language, scope)
    for key, references in messages(language, scope).items():
        if references.messages:
            continue
        longest = dict.fromkeys(references.variables, "W" * 32)
        limit = 80 if key.startswith("button-") else 100 if key.startswith(("command-", "option-")) else 2000
        assert len(say(key, **longest)) <= limit, key
