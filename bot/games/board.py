"""The shared board: what just happened, the picture, whose decision it is, and its controls."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.games import narration, rules
from bot.games.presenter import DESCRIPTION_LIMIT, AnyScene
from bot.games.screens import Button, Do, Menu, Picker, Row, Screen
from bot.games.staging import Staging
from bot.render.picture import Picture
from bot.store.records import Display, Entry, Table
from bot.tables.customs import is_away
from bot.words import Words

log = logging.getLogger(__name__)

LESSONS_AT_ONCE = 2


@dataclass(frozen=True)
class Update:
    """What a channel has not seen yet."""

    board: Screen
    story: Sequence[str | Screen] = ()
    animation: Picture | None = None
    taught: Sequence[str] = field(default_factory=list)


def update(staging: Staging, untold: Sequence[Entry], display: Display) -> Update:
    scene = staging.scene([entry for entry in untold if entry.number > display.last_entry])
    story = narration.tell(staging, scene, untold)
    lessons = _lessons(staging, staging.scene(untold), display.taught) if staging.table.tutorial else {}
    board = _board(staging, scene)
    # As part of the prompt a lesson goes when its decision has been made, so lessons never pile up.
    taught = [staging.say("lesson", text=text) for text in lessons.values()]
    if len(text := "\n\n".join([*taught, board.text])) <= DESCRIPTION_LIMIT:
        board = replace(board, text=text)
    else:
        story += taught
    animation = staging.presenter.animate(scene) if staging.pictures else None
    return Update(board, story, animation, list(lessons))


def current(staging: Staging) -> Screen:
    return _board(staging, staging.scene([staging.position.entry]))


def _lessons(staging: Staging, scene: AnyScene, taught: Sequence[str]) -> dict[str, str]:
    """Only while a person has the decision, since nobody reads along with a computer's turn."""
    # A break between levels waits for a person, even in a computer's turn.
    resting = staging.table.wait and staging.table.wait.resting
    if scene.waiting_on is None or (scene.players[scene.waiting_on].computer and not resting):
        return {}
    briefs = {
        topic.key: topic.brief
        for topic in rules.topics(type(staging.presenter), staging.position.pack, scene.say)
    }
    new = [key for key in staging.presenter.topics_now(scene) if briefs[key] and key not in taught]
    return {key: briefs[key] for key in new[:LESSONS_AT_ONCE]}


def _board(staging: Staging, scene: AnyScene) -> Screen:
    table, say = staging.table, staging.say
    own = staging.presenter.board(scene)
    if table.status == "running":
        screen = Screen("\n".join([own.text, *_remarks(table, scene)]), _with_extras(own.rows, table, say))
    elif table.status == "paused":
        resume = Button(say("button-resume"), Do("resume"), "success", "▶️")
        screen = Screen(
            "\n".join([say("board-paused"), *_remarks(table, scene)]), _with_extras([[resume]], table, say)
        )
    else:
        screen = Screen(own.text if scene.waiting_on is None else say("board-final"))
    return illustrated(staging, scene, screen)


def illustrated(staging: Staging, scene: AnyScene, screen: Screen) -> Screen:
    """With the picture or, where there can be none, the board in words."""
    if staging.pictures:
        try:
            return replace(screen, picture=staging.presenter.draw(scene))
        except Exception:
            log.exception("Game %s: its board could not be drawn", staging.table.id)
    return replace(screen, text=f"{staging.presenter.describe(scene)}\n{screen.text}")


def _remarks(table: Table, scene: AnyScene) -> list[str]:
    """By marker and not by name, since a full board in words leaves only 100 characters."""
    remarks = []
    if table.status == "running" and table.wait and table.wait.deadline:
        remarks.append(scene.say("board-clock", time=f"<t:{table.wait.deadline:.0f}:R>"))
    if away := [scene.players[seat].marker for seat, sitter in enumerate(table.sitters) if is_away(sitter)]:
        remarks.append(scene.say("board-away", players=" ".join(away)))
    return remarks


def _with_extras(rows: Sequence[Row], table: Table, say: Words) -> list[Row]:
    """The table's own buttons share the last row if they fit."""
    extras = []
    if any(sitter.offered_to for sitter in table.sitters):
        extras.append(Button(say("button-take-seat"), Do("take-seat"), "success"))
    if any(is_away(sitter) for sitter in table.sitters):
        extras.append(Button(say("button-back"), Do("back"), "success"))
    if any(sitter.wants_to_end for sitter in table.people):
        extras.append(Button(say("button-end-too"), Do("end"), "danger"))
    if table.status == "running" and table.wait and table.wait.resting:
        extras.append(Button(say("button-rest"), Do("pause"), emoji="🌙"))
    elif table.status == "running" and table.customs["hints"] == "on":
        extras.append(Button(say("button-hint"), Do("hint"), emoji="💡"))
    extras.append(Button(say("button-more"), Do("more")))
    *upper, last = [row for row in rows if row] or [[]]
    if isinstance(last, Menu | Picker) or len(last) + len(extras) > 5:
        return [*upper, last, extras]
    return [*upper, [*last, *extras]]
