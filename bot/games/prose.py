"""Small tools for the games' wording."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Self

import msgspec

from bot.games.presenter import AnyScene, Player, Topic
from bot.store import quotas
from bot.text.i18n import Translator
from bot.text.sanitize import clean, escape, shorten
from engine.game import PackT
from engine.moves import Event

MESSAGE_LIMIT = 2000
BRIEF_LIMIT = 300

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Speaker(Generic[PackT]):
    """Words a game's things. A pack's names are users' text, and are escaped unless `markdown` is off."""

    pack: PackT
    say: Translator
    players: Sequence[Player] = ()
    markdown: bool = True

    @classmethod
    def for_text(cls, scene: AnyScene) -> Self:
        return cls(scene.game.pack, scene.say, scene.players)

    @classmethod
    def for_labels(cls, scene: AnyScene) -> Self:
        return cls(scene.game.pack, scene.say, scene.players, markdown=False)

    def from_pack(self, name: str | None, key: str) -> str:
        """A name that a pack gives, on one line; its key if there is none to see."""
        text = clean(name or "", quotas.PACK_NAME) or key
        return escape(text) if self.markdown else text


def event_values(event: Event, named: Callable[[str, Any], Mapping[str, object]]) -> dict[str, object]:
    """An event's fields as values for its message. `named` gives the words for a field that has any."""
    values: dict[str, object] = {}
    for field, value in msgspec.structs.asdict(event).items():
        if value is None or isinstance(value, int | str):
            values[field] = "none" if value is None else int(value) if isinstance(value, bool) else value
        if value is not None:
            values |= named(field, value)
    return values


def chapter_topics(
    chapters: Mapping[str, Sequence[str]], say: Translator, values: Mapping[str, object]
) -> list[Topic]:
    """Rules topics from the messages `topic-<key>`, `topic-<key>-text` and, if any, `topic-<key>-brief`."""
    return [
        Topic(
            key,
            say(f"chapter-{chapter}"),
            say(f"topic-{key}"),
            say(f"topic-{key}-text", **values),
            shorten(say(f"topic-{key}-brief", **values), BRIEF_LIMIT)
            if say.has(f"topic-{key}-brief")
            else "",
        )
        for chapter, keys in chapters.items()
        for key in keys
    ]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def medal(place: int) -> str:
    """A place as a medal, or as a number whose dot is escaped so that Discord does not make a list."""
    return _MEDALS.get(place, f"{place}\\.")


def within(lines: Iterable[str], limit: int = MESSAGE_LIMIT) -> str:
    """As many whole lines as fit, since cutting one short could leave its formatting open."""
    text = ""
    for line in lines:
        longer = f"{text}\n{line}" if text else line
        if len(longer) <= limit:
            text = longer
    return text
