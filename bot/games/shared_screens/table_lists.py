"""Tables in a line or two, for choosing one: what `/play` offers, and `/game list`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.service import Service
from bot.games.player_names import name_of
from bot.games.presenter import AnyPresenter
from bot.games.screens import Button, Invoke
from bot.games.shared_screens.lobby import value_text
from bot.store.table_data import Table
from bot.tables.lobby import matchmaking
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import AnyGame
from engine.setup import Choices


@dataclass(frozen=True)
class Listing:
    presenter: AnyPresenter
    game: AnyGame
    table: Table


async def load_listing(service: Service, presenter: AnyPresenter, table: Table) -> Listing:
    return Listing(presenter, await service.game(table), table)


def length_facts(presenter: AnyPresenter, game: AnyGame, settings: Choices, say: Translator) -> list[str]:
    """The values of the game's first setting and of those that make it short or long, and any variant."""
    telling = {game.settings[0].key, *presenter.short_game}
    telling |= {key for key, value in presenter.variant_choices.items() if settings[key] == value}
    return [value_text(s, settings[s.key], say) for s in game.relevant(settings) if s.key in telling]


def facts(listing: Listing, say: Translator) -> str:
    """A live table's pace, length, free seats and series."""
    table, say = listing.table, say.within(listing.table.game)
    clock = say(f"setting-clock-{table.common_settings['clock']}")
    found = [
        say("listing-pace", pace=matchmaking.pace_of(table) or "any", clock=clock),
        *length_facts(listing.presenter, listing.game, table.settings, say),
    ]
    if matchmaking.is_open(table, listing.game):
        found.append(say("listing-free", free=matchmaking.free_seats(table, listing.game)))
    return " · ".join([*found, *([f"🏆 {escape(table.series.name)}"] if table.series else [])])


def names(table: Table, say: Translator) -> str:
    """The table's present occupants as unescaped text."""
    return ", ".join(name_of(occupant, say) for occupant in table.occupants)


def join_buttons(tables: Iterable[Table], say: Translator) -> Sequence[Button]:
    """A button for each lobby, named after its host. A host's further lobbies are told apart by their ids."""
    buttons: dict[str, Button] = {}
    for table in tables:
        host = next(name_of(o, say) for o in table.people if o.user_id == table.host)
        label = say("button-join-host", name=host if host not in buttons else f"{host} ({table.id})")
        buttons[table.id if host in buttons else host] = Button(
            label, Invoke("join-table", table.id), "primary"
        )
    return list(buttons.values())
