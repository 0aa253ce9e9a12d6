"""What the occupants of a table's seats are called, now or at an earlier log entry."""

from dataclasses import replace

from bot.games.presenter import AnyPresenter, Player
from bot.store.table_data import Entry, Occupant, Table
from bot.tables import final_places
from bot.text.i18n import Translator
from bot.text.sanitize import NAME_LIMIT, clip
from engine.moves import Seat


def name_of(occupant: Occupant, say: Translator) -> str:
    if not occupant.is_computer:
        return occupant.name or say("former-player")
    return _fitted("computer-name", occupant.name, say) if occupant.name else say("former-computer")


def player_of(
    occupant: Occupant, seat: Seat, presenter: AnyPresenter, say: Translator, *, stand_in: bool = False
) -> Player:
    """The occupant in a seat or, with `stand_in`, the computer that plays under their name."""
    name, username = name_of(occupant, say), occupant.username or str(seat + 1)
    if stand_in and not occupant.is_computer:
        name, username = (_fitted("stand-in-name", text, say) for text in (name, username))
    return Player(name, username, presenter.markers[seat], stand_in or occupant.is_computer)


def people_of(table: Table, presenter: AnyPresenter, say: Translator) -> list[Player]:
    """The present occupants under their own names, whether or not a computer stands in for them."""
    return [player_of(occupant, seat, presenter, say) for seat, occupant in enumerate(table.occupants)]


def players_of(
    table: Table, presenter: AnyPresenter, say: Translator, at: Entry | None = None
) -> list[Player]:
    """Who plays each seat now, or who played it at a log entry."""
    players, stand_ins = [], table.stand_ins
    for seat, last in enumerate(table.occupants):
        occupant = last if at is None else last.holder_at(at.number)
        stand_in = seat in stand_ins if at is None else _stood_in(occupant, seat, at)
        player = player_of(occupant, seat, presenter, say, stand_in=stand_in)
        left = final_places.given_up_at(last)
        players.append(replace(player, gave_up=bool(left) and (at is None or left < at.number)))
    return players


def _stood_in(occupant: Occupant, seat: Seat, entry: Entry) -> bool:
    if entry.seat == seat and entry.actor:
        return entry.actor in ("computer", "clock")
    # The entries of format version 1 list no stand-ins.
    return seat in entry.stand_ins or (occupant.resigned and occupant.left < entry.number)


def _fitted(key: str, name: str, say: Translator) -> str:
    """The message with the name in it, which is shortened so that the rest is never cut off."""
    return say(key, name=clip(name, NAME_LIMIT - len(say(key, name=""))))
