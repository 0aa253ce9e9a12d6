"""Running a table: undo, pauses, seats, standing orders and the end."""

from collections.abc import Mapping

import discord

from bot.chat.codes import fields, number
from bot.chat.commands.options import SKILL, named_table, setting_option, setting_options, table_choices
from bot.chat.intents import errand
from bot.chat.slash import Command, Option, as_keys, containing
from bot.chat.visit import Visit, person_of
from bot.games.lobby import orders_panel
from bot.games.presenter import AnyPresenter
from bot.games.screens import Button, Do, Screen, in_rows
from bot.store.records import Table
from bot.store.shelf import Damaged
from bot.tables import ending, play, seats, succession
from bot.tables.customs import AWAY
from bot.text import fold
from engine.game import Skill
from engine.moves import Refused, Seat


def commands(presenters: Mapping[str, AnyPresenter]) -> list[Command]:
    orders = setting_options({key: presenter.rules.orders for key, presenter in presenters.items()})
    return [
        Command("game undo", undo),
        Command("game pause", pause),
        Command("game resume", resume, [Option("table", complete=_my_tables)]),
        Command(
            "game replace", replace, [Option("seat", complete=_seats), Option("person", discord.User), SKILL]
        ),
        Command("game resign", resign),
        Command("game end", end, [Option("table", complete=_my_tables)]),
        Command("orders", give_orders, [*orders, setting_option(AWAY)]),
    ]


@errand("more")
async def _more(visit: Visit, do: Do) -> None:
    table, say = await visit.table(), visit.say
    buttons = [
        Button(say("button-rules"), Do("rules"), emoji="📖"),
        Button(say("button-log"), Do("log"), emoji="📜"),
        Button(say("button-in-words"), Do("board", "text")),
    ]
    if (seat := table.seat_of(visit.person.id)) is not None:
        buttons += [
            Button(
                say("button-undo"),
                Do("undo"),
                emoji="↩️",
                disabled=not (table.undoable and table.undo_seat == seat),
            ),
            Button(say("button-orders"), Do("orders")),
            Button(say("button-pause"), Do("pause"), disabled=table.status != "running"),
            Button(say("button-settings"), Do("settings"), disabled=table.host != visit.person.id),
            Button(say("button-resign"), Do("ask-resign"), "danger"),
            Button(say("button-end"), Do("ask-end"), "danger"),
        ]
    await visit.reply(Screen(say("more-title"), in_rows([*buttons, *_against_offers(visit, table)], 3)))


def _against_offers(visit: Visit, table: Table) -> list[Button]:
    buttons = []
    for seat, (sitter, player) in enumerate(zip(table.sitters, visit.players, strict=True)):
        if sitter.offered_to == visit.person.id:
            buttons.append(Button(visit.say("button-decline-seat"), Do("decline-seat"), emoji=player.marker))
        elif sitter.offered_to and succession.may_replace(table, visit.person, seat):
            withdraw = Do("withdraw-seat", str(seat))
            buttons.append(Button(visit.say("button-withdraw-seat"), withdraw, emoji=player.marker))
    return buttons


@errand("undo")
async def undo(visit: Visit, do: Do | None = None) -> None:
    async with visit.change() as change:
        await play.undo(change, visit.person)
    await visit.confirm(visit.say("undone"))


@errand("pause")
async def pause(visit: Visit, do: Do | None = None) -> None:
    async with visit.change() as change:
        await seats.pause(change, visit.person)
    await visit.confirm(visit.say("board-paused"))


async def resume(visit: Visit, table: str | None = None) -> None:
    named_table(visit, table)
    if not await visit.find_table() and not table:
        paused = [
            t
            for t in await visit.hall.read.games.seating(visit.person.id, visit.guild_id)
            if t.status == "paused"
        ]
        if len(paused) != 1:
            raise Refused("resume-which")
        visit.game_id = paused[0].id
    visit.require_access()
    async with visit.change() as change:
        await seats.resume(change, visit.person, visit.channel_id)
    await visit.confirm(visit.say("resumed"))


@errand("resume")
async def _resume(visit: Visit, do: Do) -> None:
    await resume(visit)


@errand("back")
async def _back(visit: Visit, do: Do) -> None:
    async with visit.change() as change:
        await seats.come_back(change, visit.person)
    await visit.close()


async def replace(
    visit: Visit, seat: str | None = None, person: discord.User | None = None, skill: Skill | None = None
) -> None:
    """Without a person or a skill, a player hands the seat to a computer and anyone else takes it."""
    table = await visit.table()
    which = _read_seat(visit, table, seat)
    if person and (skill or person.bot):
        raise Refused("person-or-computer")
    await _notice_departures(visit, [table.sitters[which].person])
    outsider = table.seat_of(visit.person.id) is None
    async with visit.change() as change:
        if person or (outsider and not skill):
            await succession.offer_seat(
                change, visit.person, which, person_of(person) if person else visit.person
            )
        else:
            await succession.seat_computer(change, visit.person, which, skill or "normal")
    await visit.confirm(
        visit.say("seat-offered" if change.table.sitters[which].offered_to else "seat-passed")
    )


def _read_seat(visit: Visit, table: Table, text: str | None) -> Seat:
    if text is None:
        seat = table.seat_of(visit.person.id)
    else:
        # Numbers come first: they are what the completion sends, and a name may look like one.
        spellings = [(str(seat + 1), seat) for seat in range(len(table.sitters))] + [
            (name, seat)
            for seat, (player, sitter) in enumerate(zip(visit.players, table.sitters, strict=True))
            for name in (fold(player.name), fold(sitter.name), f"<@{sitter.user_id}>")
        ]
        seat = next((seat for name, seat in spellings if name == fold(text.strip())), None)
    if seat is None:
        raise Refused("no-such-seat")
    return seat


async def _notice_departures(visit: Visit, people: list[int | None]) -> None:
    for user_id in people:
        if (
            user_id
            and user_id != visit.person.id
            and await visit.desk.publisher.has_left(visit.guild_id, user_id)
        ):
            async with visit.change() as change:
                await seats.mark_departed(change, user_id)


@errand("take-seat")
async def _take_seat(visit: Visit, do: Do) -> None:
    async with visit.change() as change:
        await succession.take_seat(change, visit.person)


@errand("decline-seat")
async def _decline_seat(visit: Visit, do: Do) -> None:
    async with visit.change() as change:
        await succession.decline_seat(change, visit.person)
    await visit.close()


@errand("withdraw-seat")
async def _withdraw_seat(visit: Visit, do: Do) -> None:
    async with visit.change() as change:
        await succession.withdraw_offer(change, visit.person, number(do.argument))
    await visit.close()


@errand("ask-resign")
async def _ask_resign(visit: Visit, do: Do) -> None:
    await visit.table()
    await visit.ask(visit.say("ask-resign"), visit.say("button-resign"), Do("resign"))


@errand("resign")
async def resign(visit: Visit, do: Do | None = None) -> None:
    async with visit.change() as change:
        await seats.resign(change, visit.person)
    await visit.confirm(visit.say("resigned"))


@errand("ask-end")
async def _ask_end(visit: Visit, do: Do) -> None:
    await visit.table()
    await visit.ask(visit.say("ask-end"), visit.say("button-end"), Do("end"))


async def end(visit: Visit, table: str | None = None) -> None:
    named_table(visit, table)
    try:
        found = await visit.table()
        await _notice_departures(visit, [sitter.person for sitter in found.people if not sitter.wants_to_end])
        async with visit.change() as change:
            ended = await ending.ask_to_end(change, visit.person)
    except Damaged as fault:
        await ending.end_damaged(visit.hall, fault.game_id, visit.guild_id, visit.person)
        ended = True
    await visit.confirm(visit.say("ended" if ended else "end-asked"))


@errand("end")
async def _end(visit: Visit, do: Do) -> None:
    await end(visit)


async def give_orders(visit: Visit, **given: str) -> None:
    await _change_orders(visit, as_keys(given), 0)


@errand("orders")
async def _orders(visit: Visit, do: Do) -> None:
    await _change_orders(visit, {}, number(do.argument or "0"))


@errand("order")
async def _order(visit: Visit, do: Do) -> None:
    page, key, value = fields(do.argument, 3)
    await _change_orders(visit, {key: value}, number(page))


async def _change_orders(visit: Visit, given: Mapping[str, str], page: int) -> None:
    if given:
        async with visit.change() as change:
            await seats.give_orders(change, visit.person, given)
    table = await visit.table()
    if (seat := table.seat_of(visit.person.id)) is None:
        raise Refused("not-seated")
    lobby = await visit.services.lobby(table, visit.language)
    await visit.reply(orders_panel(lobby, table.sitters[seat].orders, page))


async def _my_tables(visit: Visit, typed: str) -> list[tuple[str, str]]:
    games = visit.hall.read.games
    if visit.person.manager:
        return table_choices(visit, await games.of_server(visit.guild_id, live=True), typed)
    return table_choices(visit, await games.seating(visit.person.id, visit.guild_id), typed)


async def _seats(visit: Visit, typed: str) -> list[tuple[str, str]]:
    await visit.table()
    return containing(
        ((f"{p.marker} {p.name}", str(seat + 1)) for seat, p in enumerate(visit.players)), typed
    )
