"""Small tools for the games' wording."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, Self

from bot.games.presenter import AnyScene, Player
from bot.text.i18n import Translator
from bot.text.sanitize import clean, escape
from engine.game import PackT

MESSAGE_LIMIT = 2000

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Speaker(Generic[PackT]):
    """A pack's names and the players' are users' text: escaped in Markdown, but not in labels."""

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
        text = clean(name or "") or key
        return escape(text) if self.markdown else text


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def medal(place: int) -> str:
    """The backslash keeps Discord from making a numbered list of it."""
    return _MEDALS.get(place, f"{place}\\.")


def within(lines: Iterable[str], limit: int = MESSAGE_LIMIT) -> str:
    """As many whole lines as fit, since cutting one short could leave its formatting open."""
    text = ""
    for line in lines:
        longer = f"{text}\n{line}" if text else line
        if len(longer) <= limit:
            text = longer
    return text
