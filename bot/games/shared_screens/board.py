"""The shared board: what just happened, the picture, whose decision it is, and its controls."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.core.common_settings import clock_of
from bot.games.presenter import DESCRIPTION_LIMIT, PROMPT_LIMIT, AnyPresenter, AnyScene
from bot.games.prose import within
from bot.games.screens import Button, Invoke, Menu, Picker, Row, Screen
from bot.games.shared_screens import lessons, narration
from bot.games.table_view import TableView
from bot.render.picture import Picture
from bot.store.published_state import Lesson, PublishedState
from bot.store.table_data import Entry, Occupant, Table
from bot.tables.final_places import has_one_seat_left
from bot.tables.play import wishes
from bot.tables.play.orders import offers_orders
from bot.tables.seats import pauses
from bot.text.i18n import Translator

log = logging.getLogger(__name__)

ROW_WIDTH = 5


@dataclass(frozen=True)
class Update:
    """What a channel has not seen yet."""

    board: Screen
    story: Sequence[str | Screen] = ()
    animation: Picture | None = None
    taught: Sequence[Lesson] = field(default_factory=list)


def update(table_view: TableView, untold: Sequence[Entry], published: PublishedState) -> Update:
    scene = table_view.scene([entry for entry in untold if entry.number > published.last_entry])
    story = narration.tell(table_view, scene, untold)
    board, taught = _board(table_view, scene), lessons.new(table_view, untold, published)
    text = "\n\n".join([*lessons.of_this_turn(table_view, untold, published), board.text])
    if len(text) <= DESCRIPTION_LIMIT:
        board = replace(board, text=text)
    elif taught:
        # A board in words leaves no room, so the lessons get a message of their own.
        story.append(Screen("\n\n".join(lessons.worded(table_view, [lesson.topic for lesson in taught]))))
    animation = (
        table_view.presenter.animate(scene) if table_view.pictures and not table_view.hurried else None
    )
    return Update(board, story, animation, taught)


def current(table_view: TableView) -> Screen:
    return _board(table_view, table_view.scene([table_view.snapshot.entry]))


def _board(table_view: TableView, scene: AnyScene) -> Screen:
    table, say = table_view.table, table_view.say
    own = table_view.presenter.board(scene)
    remarks = [*lead_line(table_view.presenter, scene), *_remarks(table, scene)]
    if table.status == "running":
        screen = Screen("\n".join([own.text, *remarks]), _with_extras(own.rows, table, say))
    elif table.status == "paused":
        resume = Button(say("button-resume"), Invoke("resume"), "success", "▶️")
        screen = Screen("\n".join([say("board-paused"), *remarks]), _with_extras([[resume]], table, say))
    else:
        screen = Screen(own.text if scene.waiting_on is None else say("board-final"))
    return illustrated(table_view, scene, screen)


def illustrated(table_view: TableView, scene: AnyScene, screen: Screen) -> Screen:
    """The screen with the board's picture or, where there can be none, with the board in words."""
    if table_view.pictures:
        try:
            return replace(screen, picture=table_view.presenter.draw(scene))
        except Exception:
            log.exception("Game %s: its board could not be drawn", table_view.table.id)
    room = DESCRIPTION_LIMIT + PROMPT_LIMIT - len(screen.text)
    described = within(table_view.presenter.describe(scene).splitlines(), room)
    return replace(screen, text=f"{described}\n{screen.text}")


def lead_line(presenter: AnyPresenter, scene: AnyScene) -> list[str]:
    """The line that says who would win now, if the game has one."""
    return [f"-# 👑 {lead}"] if (lead := presenter.lead(scene)) else []


def _remarks(table: Table, scene: AnyScene) -> list[str]:
    """Short lines on the clock, and for a player whom all others have left."""
    remarks = []
    if table.status == "running" and table.wait and table.wait.deadline:
        remarks.append(scene.say("board-clock", time=f"<t:{table.wait.deadline:.0f}:R>"))
    elif table.status == "running" and table.wait and table.wait.silent_at and clock_of(table):
        remarks.append(scene.say("board-clock-waits", player=scene.players[table.wait.seat].bold))
    if (ends := pauses.pause_ends(table)) is not None:
        remarks.append(scene.say("board-pause-ends", time=f"<t:{ends:.0f}:R>"))
    if _plays_alone(table):
        remarks.append(scene.say("board-alone"))
    if offers_orders(table) and clock_of(table):
        remarks.append(scene.say("board-orders"))
    return remarks


def _plays_alone(table: Table) -> bool:
    return len(table.people) == 1 and has_one_seat_left(table) and not table.people[0].absent


def _is_only_claimed(occupant: Occupant) -> bool:
    """Whether the seat is claimed while its holder still has clocks left to miss."""
    claimed = occupant.handover is not None and occupant.handover.kind == "claimed"
    return claimed and not occupant.left and bool(occupant.misses or occupant.absent)


def _with_extras(rows: Sequence[Row], table: Table, say: Translator) -> list[Row]:
    """The rows with the table's own buttons added, in the last row if they fit there."""
    extras = []
    if any(occupant.offered_to and not _is_only_claimed(occupant) for occupant in table.occupants):
        extras.append(Button(say("button-take-seat"), Invoke("take-seat"), "success"))
    if any(occupant.away for occupant in table.occupants):
        extras.append(Button(say("button-back"), Invoke("back"), "success"))
    wished = wishes.open_wishes(table)
    # A row has room for one. The others come up as each is settled.
    for key in [key for key in wished if key != wishes.END][:1]:
        if key == "pause":
            extras.append(Button(say("button-pause-too"), Invoke("pause"), emoji="⏸️"))
        else:
            label = say(
                "button-agree-to", setting=say(f"setting-{key}"), value=say(f"setting-{key}-{wished[key]}")
            )
            extras.append(Button(label, Invoke("set", f":{key}:{wished[key]}")))
    if wishes.END in wished:
        extras.append(Button(say("button-end-too"), Invoke("end"), "danger"))
    elif _plays_alone(table):
        extras.append(Button(say("button-end-win"), Invoke("ask-end")))
    if table.status == "running" and table.wait and table.wait.resting and len(extras) + 1 < ROW_WIDTH:
        extras.append(Button(say("button-rest"), Invoke("pause"), emoji="🌙"))
    elif table.status == "running" and table.common_settings["hints"] == "on" and len(extras) + 1 < ROW_WIDTH:
        extras.append(Button(say("button-hint"), Invoke("hint"), emoji="💡"))
    if len(extras) + 1 < ROW_WIDTH:
        extras.append(
            lessons.button(say) if table.tutorial else Button(say("button-catch-up"), Invoke("catch-up"))
        )
    if offers_orders(table) and len(extras) + 1 < ROW_WIDTH:
        extras.append(Button(say("button-orders"), Invoke("orders"), emoji="📅"))
    extras.append(Button(say("button-more"), Invoke("more")))
    *upper, last = [row for row in rows if row] or [[]]
    if isinstance(last, Menu | Picker) or len(last) + len(extras) > ROW_WIDTH:
        return [*upper, last, extras]
    return [*upper, [*last, *extras]]
