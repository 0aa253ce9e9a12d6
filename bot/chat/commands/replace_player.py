"""`/game replace`, and the offers of a seat that come of it."""

import discord

from bot.chat import replies
from bot.chat.commands.shared_options import SKILL
from bot.chat.custom_ids import fields, number
from bot.chat.interaction_context import Context, person_of
from bot.chat.member_lookup import look_for_people, member
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option, containing
from bot.core.identity import Person
from bot.games.player_names import player_of
from bot.games.screens import Button, Invoke
from bot.store.table_data import Table
from bot.tables.occupants import STAND_IN
from bot.tables.permissions import open_offer
from bot.tables.seats import seat_handover
from bot.text.sanitize import escape, fold
from engine.game import SKILLS, Skill
from engine.moves import Refused, Seat


async def replace(
    ctx: Context, seat: str | None = None, person: discord.User | None = None, skill: Skill | None = None
) -> None:
    """Passes a seat on. Without a person or a skill, a player gives it to a computer and others take it."""
    table = await ctx.table()
    which = _read_seat(ctx, table, seat)
    if person and (skill or person.bot):
        raise Refused("person-or-computer")
    await look_for_people(ctx, table)
    outsider = table.seat_of(ctx.person.id) is None
    to = person_of(person) if person else ctx.person if outsider and not skill else None
    table, now = await ctx.current_table(), ctx.service.now()
    occupant = seat_handover.require_replaceable(table, ctx.person, which, now, to.id if to else None)
    if occupant.person is None:
        await _pass_on(ctx, which, occupant.since, to or skill or STAND_IN)
        return
    say, player = ctx.say, player_of(occupant, which, ctx.app.presenters[table.game], ctx.say).bold
    if to is None:
        lines = [say("ask-replace-computer", player=player, skill=say(f"skill-{skill or STAND_IN}"))]
    else:
        lines = [
            say("ask-replace-person", player=player, person=escape(to.name), own=int(to.id == ctx.person.id))
        ]
    if seat_handover.has_to_wait(table, ctx.person, which, now):
        lines.append(say("ask-replace-later", player=player))
    if occupant.moved and not occupant.predecessors:
        lines.append(say("ask-replace-ranks-last", player=player))
    then = Invoke("replace", f"{which}:{occupant.since}:{to.id if to else skill or STAND_IN}")
    await replies.ask(ctx, "\n".join(lines), say("button-replace"), then)


@button_handler("replace")
async def _replace(ctx: Context, clicked: Invoke) -> None:
    seat, since, target = fields(clicked.argument, 3)
    skill: Skill | None = next((skill for skill in SKILLS if skill == target), None)
    successor = skill or await member(ctx, target)
    await _pass_on(ctx, number(seat), number(since), successor)


async def _pass_on(ctx: Context, seat: Seat, since: int, successor: Person | Skill) -> None:
    await ctx.apply(seat_handover.replace, ctx.person, seat, since, successor)
    table = await ctx.current_table()
    if open_offer(table, seat, ctx.service.now()):
        await replies.send(ctx, ctx.say("seat-offered"))
    else:
        await replies.send(ctx, ctx.say("seat-claimed" if table.occupants[seat].handover else "seat-passed"))


def _read_seat(ctx: Context, table: Table, text: str | None) -> Seat:
    """The seat with this number, or else the only one with this name. Without a text, the person's own."""
    wanted, seats = fold(text or "").strip(), range(len(table.occupants))
    if text is None:
        found = [seat for seat in seats if table.occupants[seat].person == ctx.person.id]
    else:
        # Numbers come first: they are what the completion sends, and a name may look like one.
        found = [seat for seat in seats if wanted == str(seat + 1)] or [
            seat
            for seat, (player, occupant) in enumerate(zip(ctx.players, table.occupants, strict=True))
            if wanted in (fold(player.name), fold(occupant.name), f"<@{occupant.user_id}>")
        ]
    if len(found) != 1:
        raise Refused("no-such-seat")
    return found[0]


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
        if open_offer(table, seat, ctx.service.now()) == ctx.person.id:
            buttons.append(
                Button(ctx.say("button-decline-seat"), Invoke("decline-seat"), emoji=player.marker)
            )
        elif occupant.handover and seat_handover.may_replace(table, ctx.person, seat, ctx.service.now()):
            withdraw = Invoke("withdraw-seat", str(seat))
            buttons.append(Button(ctx.say("button-withdraw-seat"), withdraw, emoji=player.marker))
    return buttons


async def _seats(ctx: Context, typed: str) -> list[tuple[str, str]]:
    await ctx.table()
    return containing(((f"{p.marker} {p.name}", str(seat + 1)) for seat, p in enumerate(ctx.players)), typed)


COMMANDS = [
    Command("game replace", replace, [Option("seat", complete=_seats), Option("person", discord.User), SKILL])
]
