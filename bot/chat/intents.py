"""Carries out what a control, or a command that stands for one, means."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.chat.codes import MENU, Code, Outdated, intent_of
from bot.chat.visit import Visit
from bot.games import board, private
from bot.games.prose import MESSAGE_LIMIT
from bot.games.screens import HAND, Do, Intent, Move, Open
from bot.store.database import NotSaved
from bot.store.records import Entry, Table
from bot.tables import play
from engine.moves import Action, Refused

Errand = Callable[[Visit, Do], Awaitable[None]]

ERRANDS: dict[str, Errand] = {}

UNSEEN_ENTRIES = 200


def errand(name: str) -> Callable[[Errand], Errand]:
    """Makes a function what `Do(name)` runs. The names are stored in buttons, so they never change."""

    def register(function: Errand) -> Errand:
        ERRANDS[name] = function
        return function

    return register


async def click(visit: Visit, custom_id: str, values: Sequence[str]) -> None:
    code = Code.read(custom_id)
    if code and code.meaning == MENU:
        code, values = Code.read(values[0]) if values else None, ()
    if code is None:
        raise Outdated
    await follow(visit, code, tuple(values))


async def follow(visit: Visit, code: Code, picked: tuple[str, ...] = ()) -> None:
    visit.game_id = code.game_id or None
    meaning = code.meaning
    if code.draft_key:
        meaning = await visit.hall.read.log.draft(code.game_id, code.draft_key) or ""
    rules = visit.hall.games[(await visit.table()).game] if meaning.startswith("m") else None
    await carry_out(visit, intent_of(meaning, rules, picked), code.decision)


async def carry_out(visit: Visit, intent: Intent, decision: int) -> None:
    match intent:
        case Move(action):
            await make_move(visit, decision, action)
        case Open():
            await open_panel(visit, await visit.table(), intent)
        case Do(name) if name in ERRANDS:
            await ERRANDS[name](visit, intent)
        case _:
            raise Outdated


async def make_move(visit: Visit, decision: int, action: Action) -> None:
    async with visit.change() as change:
        await play.move(change, visit.person, decision, action)
    table = change.table
    if not action.aside:
        visit.desk.gate.refill(visit.person.id)
    staging = await visit.staging(table)
    told, following = private.aftermath(staging, action, in_panel=visit.in_panel, in_full=visit.typed)
    if missing := visit.missing_permissions():
        screen = await visit.paint(board.current, replace(staging, seat=None))
        told.append(visit.say("board-blocked", permissions=visit.name_permissions(missing)))
        await visit.reply(replace(screen, text="\n".join([*told, "", screen.text])), Open(private.BOARD))
        return
    if following:
        # The move stands, whatever becomes of its panel.
        with suppress(Refused, NotSaved):
            await open_panel(visit, table, following, told, [staging.position.entry])
            return
    if told:
        await visit.reply("\n".join(told))
    else:
        await visit.confirm(visit.say("move-made"))


async def open_panel(
    visit: Visit, table: Table, opened: Open, preface: Sequence[str] = (), recent: Sequence[Entry] = ()
) -> None:
    staging = await visit.staging(table)
    seat = staging.seat if opened.panel == HAND else None
    if seat is not None:
        first = max(table.sitters[seat].hand_seen + 1, table.last_entry - UNSEEN_ENTRIES)
        recent = await visit.hall.read.log.entries(table.id, first, table.last_entry)
    screen = await visit.paint(private.panel, staging, opened, recent)
    text = "\n".join([*preface, screen.text])
    await visit.reply(replace(screen, text=text) if len(text) <= MESSAGE_LIMIT else screen, opened)
    if seat is not None and recent and table.live:
        with suppress(NotSaved):
            async with visit.change() as change:
                change.table.sitters[seat].hand_seen, change.shows = table.last_entry, False
