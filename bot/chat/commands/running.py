"""Running a table: undo, pauses and the end."""

from bot.chat.commands.options import named_table, table_choices
from bot.chat.commands.succession import buttons_against_offers, notice_departures
from bot.chat.intents import errand
from bot.chat.slash import Command, Option
from bot.chat.visit import Visit
from bot.games.screens import Button, Do, Screen, in_rows
from bot.store.shelf import Damaged
from bot.tables import ending, play, seats
from engine.moves import Refused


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
    await visit.reply(
        Screen(say("more-title"), in_rows([*buttons, *buttons_against_offers(visit, table)], 3))
    )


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
        await notice_departures(visit, [sitter.person for sitter in found.people if not sitter.wants_to_end])
        async with visit.change() as change:
            ended = await ending.ask_to_end(change, visit.person)
    except Damaged as fault:
        await ending.end_damaged(visit.hall, fault.game_id, visit.guild_id, visit.person)
        ended = True
    await visit.confirm(visit.say("ended" if ended else "end-asked"))


@errand("end")
async def _end(visit: Visit, do: Do) -> None:
    await end(visit)


async def _my_tables(visit: Visit, typed: str) -> list[tuple[str, str]]:
    games = visit.hall.read.games
    if visit.person.manager:
        return table_choices(visit, await games.of_server(visit.guild_id, live=True), typed)
    return table_choices(visit, await games.seating(visit.person.id, visit.guild_id), typed)


COMMANDS = [
    Command("game undo", undo),
    Command("game pause", pause),
    Command("game resume", resume, [Option("table", complete=_my_tables)]),
    Command("game resign", resign),
    Command("game end", end, [Option("table", complete=_my_tables)]),
]
