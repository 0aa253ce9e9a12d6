"""Looking up a game's rules."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from bot.games.presenter import AnyPresenter, Topic
from bot.games.screens import Choice, Invoke, Menu, Row, Screen
from bot.store.records import StoredPack
from bot.tables.snapshot import game_with
from bot.text.i18n import Translator
from bot.text.sanitize import fold

_CLOSE_ENOUGH = 0.7


@lru_cache(maxsize=16)
def topics(presenter: type[AnyPresenter], pack: StoredPack, say: Translator) -> list[Topic]:
    """A game's topics with a pack's figures. They are cached, since autocomplete asks at every key."""
    return presenter().topics(game_with(presenter.rules, pack), say)


def closeness(topic: Topic, typed: str) -> float:
    """How well a topic matches what was typed, by title, misspelt title or text. 0 is no match."""
    wanted, title = fold(typed.strip()), fold(topic.title)
    if wanted in (title, topic.key):
        return 4
    if wanted in title or wanted in topic.key:
        return 3 if title.startswith(wanted) else 2
    likeness = max(SequenceMatcher(None, wanted, word).ratio() for word in [title, *title.split()])
    if likeness >= _CLOSE_ENOUGH:
        return 1 + likeness
    return 0.5 if wanted in fold(topic.text) else 0


def screen(game: str, topics: Sequence[Topic], topic: Topic, now: Sequence[str], say: Translator) -> Screen:
    def choice(target: Topic, label: str = "") -> Choice:
        return Choice(label or target.title, Invoke("rules", f"{game}:{target.key}"))

    by_key = {other.key: other for other in topics}
    chapters = {other.chapter: other for other in reversed(topics)}
    rows: list[Row] = []
    if related := [choice(by_key[key]) for key in now if key != topic.key]:
        rows.append(Menu(say("rules-now"), related))
    if siblings := [choice(other) for other in topics if other.chapter == topic.chapter and other != topic]:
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
