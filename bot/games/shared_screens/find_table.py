"""The private screens of `/play`: which game and what pace, and the lobbies that fit."""

from collections.abc import Collection, Sequence

from bot.games.screens import Button, Invoke, Item, Picker, Row, Screen
from bot.games.shared_screens import table_lists
from bot.games.shared_screens.lobby import Lobby, seats_menu
from bot.games.shared_screens.table_lists import Listing
from bot.store.table_data import Table
from bot.tables.lobby.matchmaking import PACE_CLOCKS, PACES, pace_of
from bot.text.i18n import Translator
from bot.text.sanitize import clip, escape

LOBBIES_OFFERED = 4


def question(games: Sequence[str], series_id: str, say: Translator) -> Screen:
    """Asks for the pace and, if there are several, for the game, with one button for each answer."""
    clocks = {pace: say(f"setting-clock-{clock}") for pace, clock in PACE_CLOCKS.items()}
    names = [say.within(game)("game-name") for game in games]
    title = say("play-which-game") if games[1:] else say("play-which-pace", game=names[0])
    rows = [
        [
            Button(
                " · ".join([say(f"pace-{pace}"), *([name] if games[1:] else [])]),
                Invoke("play", f"{game}:{pace}:{series_id}"),
                "primary" if pace == "now" else "secondary",
            )
            for pace in PACES
        ]
        for game, name in zip(games, names, strict=True)
    ]
    return Screen(f"{title}\n{say('play-paces', **clocks)}", rows)


def with_alerts(
    screen: Screen, games: Sequence[str], chosen: Collection[str], then: Invoke, pings: bool, say: Translator
) -> Screen:
    """The screen with a menu of the games whose new lobbies the member wants to be told of."""
    items = [
        Item(
            say("alerts-item", game=say.within(game)("game-name")), game, emoji="🔔", selected=game in chosen
        )
        for game in games
    ]
    note = [say("alerts-on" if pings else "alerts-muted")] if chosen else []
    return Screen("\n".join([screen.text, *note]), [*screen.rows, Picker(say("alerts-menu"), items, then)])


def offer(others: Sequence[Listing], own: Sequence[Listing], open_new: Invoke, say: Translator) -> Screen:
    """The lobbies that the member could join, and one in which they wait already."""
    others = others[:LOBBIES_OFFERED]
    lines = [say("play-waiting", count=len(others))] if others else []
    for listing in others:
        people = escape(clip(table_lists.names(listing.table, say), 70))
        lines += [f"**{people}** <#{listing.table.channel_id}>", f"-# {table_lists.facts(listing, say)}"]
    lines += [say("play-already", channel=f"<#{listing.table.channel_id}>") for listing in own[:1]]
    rows: list[Row] = [
        table_lists.join_buttons([listing.table for listing in others], say),
        [Button(say("button-open-new"), open_new)],
    ]
    return Screen("\n".join(lines), rows)


def another(table: Table, why: str, say: Translator) -> Screen:
    """Tells somebody why they get no seat at a table, with a button that finds them one like it."""
    # A table without a host is a series' own, and nobody can open another.
    series_id = table.series.key if table.series and table.host else ""
    if pace := pace_of(table):
        then = Invoke("play", f"{table.game}:{pace}:{series_id}")
    else:
        then = Invoke("new", f"{table.game}::{series_id}")
    buttons = [Button(say("button-another-table"), then, "primary")]
    if table.begun and table.live:
        buttons.append(Button(say("button-follow"), Invoke("follow", table.id)))
    return Screen(why, [buttons])


def opened(lobby: Lobby, meanwhile: Sequence[Button]) -> Screen:
    text = lobby.say("lobby-opened", channel=f"<#{lobby.table.channel_id}>")
    if lobby.table.seats_wanted is None:
        return Screen(text)
    return Screen(f"{text}\n{lobby.say('play-opened')}", [seats_menu(lobby), meanwhile])
