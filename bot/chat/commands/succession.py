"""`/game replace`, and the offers of a seat that come of it."""

import discord

from bot.chat.codes import number
from bot.chat.commands.options import SKILL
from bot.chat.intents import errand
from bot.chat.slash import Command, Option, containing
from bot.chat.visit import Visit, person_of
from bot.games.screens import Button, Do
from bot.store.records import Table
from bot.tables import seats, succession
from bot.text import fold
from engine.game import Skill
from engine.moves import Refused, Seat


async def replace(
    visit: Visit, seat: str | None = None, person: discord.User | None = None, skill: Skill | None = None
) -> None:
    """Without a person or a skill, a player hands the seat to a computer and anyone else takes it."""
    table = await visit.table()
    which = _read_seat(visit, table, seat)
    if person and (skill or person.bot):
        raise Refused("person-or-computer")
    await notice_departures(visit, [table.sitters[which].person])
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


async def notice_departures(visit: Visit, people: list[int | None]) -> None:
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


def buttons_against_offers(visit: Visit, table: Table) -> list[Button]:
    buttons = []
    for seat, (sitter, player) in enumerate(zip(table.sitters, visit.players, strict=True)):
        if sitter.offered_to == visit.person.id:
            buttons.append(Button(visit.say("button-decline-seat"), Do("decline-seat"), emoji=player.marker))
        elif sitter.offered_to and succession.may_replace(table, visit.person, seat):
            withdraw = Do("withdraw-seat", str(seat))
            buttons.append(Button(visit.say("button-withdraw-seat"), withdraw, emoji=player.marker))
    return buttons


async def _seats(visit: Visit, typed: str) -> list[tuple[str, str]]:
    await visit.table()
    return containing(
        ((f"{p.marker} {p.name}", str(seat + 1)) for seat, p in enumerate(visit.players)), typed
    )


COMMANDS = [
    Command("game replace", replace, [Option("seat", complete=_seats), Option("person", discord.User), SKILL])
]
