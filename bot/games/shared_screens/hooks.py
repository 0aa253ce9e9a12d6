"""How features add to the screens that are not theirs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.core.service import Service
from bot.core.transaction import Hooks
from bot.games.screens import Button, Menu
from bot.store.table_data import Table
from bot.text.i18n import Translator
from engine.game import AnyGame
from engine.moves import Seat

Place = Literal["help", "organise", "idle", "me", "home"]
"""`/help`, its page for organisers, a reply to somebody who is idle, `/me`, and `/server channel`."""


@dataclass
class Addition:
    lines: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    menus: list[tuple[str, Menu]] = field(default_factory=list)
    """For a lobby's settings, each with the line that explains it."""

    seat_facts: Mapping[Seat, Sequence[str]] = field(default_factory=dict)

    @classmethod
    def of_all(cls, parts: Sequence["Addition | None"]) -> "Addition":
        whole = cls()
        for part in filter(None, parts):
            whole.lines += part.lines
            whole.buttons += part.buttons
            whole.menus += part.menus
            whole.seat_facts = {**whole.seat_facts, **part.seat_facts}
        return whole


class ScreenHooks(Hooks):
    async def add_to_lobby(
        self, service: Service, table: Table, game: AnyGame, say: Translator
    ) -> Addition | None:
        return None

    async def add_to_ending(
        self, service: Service, table: Table, say: Translator, names: bool
    ) -> Addition | None:
        """For a game's closing message and its line in the feed. Without `names`, it may name nobody."""
        return None

    async def add_to_exercise(
        self, service: Service, guild_id: int, user_id: int, key: str, say: Translator
    ) -> Addition | None:
        """For the result of what was reported to `exercise_done`."""
        return None

    async def add_to_stats(
        self, service: Service, guild_id: int, user_id: int, game: str, say: Translator
    ) -> list[str]:
        """Lines for one game's part of a person's `/stats`."""
        return []

    async def add_to(
        self, service: Service, place: Place, guild_id: int, user_id: int, say: Translator
    ) -> Addition | None:
        return None


def screen_hooks(service: Service) -> Iterator[ScreenHooks]:
    return (hook for hook in service.hooks if isinstance(hook, ScreenHooks))


async def ending_addition(service: Service, table: Table, say: Translator, names: bool = True) -> Addition:
    say = say.within(table.game)
    return Addition.of_all(
        [await hook.add_to_ending(service, table, say, names) for hook in screen_hooks(service)]
    )
