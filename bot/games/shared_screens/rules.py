"""Looking up a game's rules."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache

from bot.core.snapshot import game_with
from bot.games.presenter import AnyPresenter, Topic
from bot.games.screens import Choice, Invoke, Menu, Row, Screen
from bot.store.table_data import StoredPack
from bot.text.i18n import LANGUAGES, Translator
from bot.text.sanitize import fold

_CLOSE_ENOUGH = 0.8
_SHORTEST_KEYWORD = 4
"""Shorter words of a question, such as "how" and "ich", say nothing about its topic."""


@lru_cache(maxsize=16)
def topics(presenter: type[AnyPresenter], pack: StoredPack, say: Translator) -> list[Topic]:
    """A game's topics with a pack's figures. They are cached, since autocomplete asks at every key."""
    return presenter().topics(game_with(presenter.rules, pack), say)


@lru_cache(maxsize=16)
def searchable(presenter: type[AnyPresenter], pack: StoredPack, say: Translator) -> list[Topic]:
    """The topics with their titles and everyday words in every language, since many people mix theirs."""
    words: dict[str, list[str]] = {}
    for speaker in (Translator(language, say.scope) for language in LANGUAGES):
        for topic in topics(presenter, pack, speaker):
            listed = speaker(key).split(",") if speaker.has(key := f"topic-{topic.key}-words") else []
            words.setdefault(topic.key, []).extend([topic.title, *map(str.strip, listed)])
    return [replace(topic, words=words[topic.key]) for topic in topics(presenter, pack, say)]


def search(library: Mapping[str, Sequence[Topic]], typed: str, first: str) -> list[tuple[str, Topic]]:
    """The matching topics with their games, the closest first. Those of the game `first` lead all others."""
    wanted = fold(typed.strip())
    found = [(_closeness(topic, wanted), game, topic) for game in library for topic in library[game]]
    if not any(closeness for closeness, _, _ in found):
        keywords = [word for word in re.findall(r"\w+", wanted) if len(word) >= _SHORTEST_KEYWORD]
        found = [(sum(_by_name(topic, word) for word in keywords), game, topic) for _, game, topic in found]
    found.sort(key=lambda match: (match[1] != first, -match[0]))
    return [(game, topic) for closeness, game, topic in found if closeness]


def _closeness(topic: Topic, wanted: str) -> float:
    """How well a topic matches, by its names, a misspelling of one, or its text. 0 is no match."""
    if named := _by_name(topic, wanted):
        return named
    for closeness, names in ((1.5, [topic.title, *topic.title.split()]), (1, topic.words)):
        if get_close_matches(wanted, map(fold, names), 1, _CLOSE_ENOUGH):
            return closeness
    return 0.5 if _begins_a_word(wanted, fold(topic.text)) else 0


def _by_name(topic: Topic, wanted: str) -> int:
    title, words = fold(topic.title), [*map(fold, topic.words)]
    if wanted in (title, topic.key):
        return 6
    if wanted in words:
        return 5
    if title.startswith(wanted):
        return 4
    if wanted in title or wanted in topic.key:
        return 3
    return 2 if any(_begins_a_word(wanted, word) for word in words) else 0


def _begins_a_word(wanted: str, text: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(wanted)}", text))


def screen(game: str, topics: Sequence[Topic], topic: Topic, now: Sequence[str], say: Translator) -> Screen:
    def choice(target: Topic, label: str = "") -> Choice:
        return Choice(label or target.title, Invoke("rules", f"{game}:{target.key}"))

    by_key = {other.key: other for other in topics}
    chapters = {other.chapter: other for other in reversed(topics)}
    rows: list[Row] = []
    if related := [choice(by_key[key]) for key in now if key != topic.key]:
        rows.append(Menu(say("rules-now"), related))
    if siblings := [
        choice(other)
        for other in topics
        if other.chapter == topic.chapter and other.key not in (topic.key, *now)
    ]:
        rows.append(Menu(say("rules-chapter", chapter=topic.chapter), siblings))
    openings = sorted(chapters.values(), key=topics.index)
    rows.append(Menu(say("rules-chapters"), [choice(first, first.chapter) for first in openings]))
    return Screen(f"### {topic.title}\n{topic.text}\n-# {say('game-name')} · {topic.chapter}", rows)


def page(topics: Sequence[Topic], say: Translator) -> str:
    """The same topics as one Markdown document."""
    parts = [f"# {say('game-name')}", say("game-about"), say("game-credit"), say("rules-page-note")]
    for chapter in dict.fromkeys(topic.chapter for topic in topics):
        parts.append(f"## {chapter}")
        for topic in (topic for topic in topics if topic.chapter == chapter):
            # Discord keeps single line breaks and has small print; Markdown has neither.
            parts += [
                f"### {topic.title}",
                *(line.removeprefix("-# ") for line in topic.text.splitlines() if line),
            ]
    return "\n\n".join(parts) + "\n"
