"""`/game replace`, and the offers of a seat that come of it."""

import discord

from bot.chat import replies
from bot.chat.commands.shared_options import SKILL
from bot.chat.context import Context, person_of
from bot.chat.custom_ids import number
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option, containing
from bot.games.screens import Button, Invoke
from bot.store.records import Table
from bot.tables import seat_handover, seats
from bot.text.sanitize import fold
from engine.game import Skill
from engine.moves import Refused, Seat


async def replace(
    ctx: Context, seat: str | None = None, person: discord.User | None = None, skill: Skill | None = None
) -> None:
    """Without a person or a skill, a player hands the seat to a computer and anyone else takes it."""
    table = await ctx.table()
    which = _read_seat(ctx, table, seat)
    if person and (skill or person.bot):
        raise Refused("person-or-computer")
    await notice_departures(ctx, [table.occupants[which].person])
    outsider = table.seat_of(ctx.person.id) is None
    if person or (outsider and not skill):
        await ctx.apply(
            seat_handover.offer_seat, ctx.person, which, person_of(person) if person else ctx.person
        )
    else:
        await ctx.apply(seat_handover.seat_computer, ctx.person, which, skill or "normal")
    offered = (await ctx.current_table()).occupants[which].offered_to
    await replies.confirm(ctx, ctx.say("seat-offered" if offered else "seat-passed"))


def _read_seat(ctx: Context, table: Table, text: str | None) -> Seat:
    if text is None:
        seat = table.seat_of(ctx.person.id)
    else:
        # Numbers come first: they are what the completion sends, and a name may look like one.
        spellings = [(str(seat + 1), seat) for seat in range(len(table.occupants))] + [
            (name, seat)
            for seat, (player, occupant) in enumerate(zip(ctx.players, table.occupants, strict=True))
            for name in (fold(player.name), fold(occupant.name), f"<@{occupant.user_id}>")
        ]
        seat = next((seat for name, seat in spellings if name == fold(text.strip())), None)
    if seat is None:
        raise Refused("no-such-seat")
    return seat


async def notice_departures(ctx: Context, people: list[int | None]) -> None:
    for user_id in people:
        if user_id and user_id != ctx.person.id and await ctx.app.publisher.has_left(ctx.guild_id, user_id):
            await ctx.apply(seats.mark_departed, user_id)


@button_handler("take-seat")
async def _take_seat(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(seat_handover.take_seat, ctx.person)


@button_handler("decline-seat")
async def _decline_seat(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(seat_handover.decline_seat, ctx.person)
    await replies.close_panel(ctx)


@button_handler("withdraw-seat")
async def _withdraw_seat(ctx: Context, clicked: Invoke) -> None:
    await ctx.apply(seat_handover.withdraw_offer, ctx.person, number(clicked.argument))
    await replies.close_panel(ctx)


def buttons_against_offers(ctx: Context, table: Table) -> list[Button]:
    buttons = []
    for seat, (occupant, player) in enumerate(zip(table.occupants, ctx.players, strict=True)):
        if occupant.offered_to == ctx.person.id:
            buttons.append(
                Button(ctx.say("button-decline-seat"), Invoke("decline-seat"), emoji=player.marker)
            )
        elif occupant.offered_to and seat_handover.may_replace(table, ctx.person, seat):
            withdraw = Invoke("withdraw-seat", str(seat))
            buttons.append(Button(ctx.say("button-withdraw-seat"), withdraw, emoji=player.marker))
    return buttons


async def _seats(ctx: Context, typed: str) -> list[tuple[str, str]]:
    await ctx.table()
    return containing(((f"{p.marker} {p.name}", str(seat + 1)) for seat, p in enumerate(ctx.players)), typed)


COMMANDS = [
    Command("game replace", replace, [Option("seat", complete=_seats), Option("person", discord.User), SKILL])
]
