"""Stepping through a game's stored boards, as a spectator saw them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.presenter import PROMPT_LIMIT
from bot.games.screens import Button, Invoke, Screen, Style
from bot.games.shared_screens import board, narration
from bot.games.shared_screens.game_over import placings
from bot.games.table_view import TableView
from bot.text.sanitize import shorten

LEAP = 10


def screen(table_view: TableView) -> Screen:
    table, say, entry = table_view.table, table_view.say, table_view.snapshot.entry
    scene, here, last = table_view.scene([entry]), entry.number, table.last_entry
    if here == last and table.outcome:
        # The ranking takes the place of the score sheets, for which there is no room beside it.
        told = narration.tell(table_view, replace(scene, pictures=False), [entry], in_full=True)
        lines = [part if isinstance(part, str) else part.gist for part in told]
        standing = placings(table, table_view.presenter, say)
    else:
        lines, standing = narration.lines(table_view, [entry]), board.lead_line(table_view.presenter, scene)
    title = say("replay-title", step=here, steps=last, turn=entry.turn)

    onward = [
        (say("button-replay-next"), here + 1),
        (f"+{LEAP}", here + LEAP),
        (say("button-replay-last"), last),
    ]
    back = [(say("button-replay-back"), here - 1), (f"−{LEAP}", here - LEAP), (say("button-replay-first"), 0)]
    # Next comes first, so that it stays under the thumb while other buttons come and go.
    rows = [_steps(onward, here, "primary"), _steps(back, here, "secondary")]
    story = shorten("\n".join([title, *filter(None, lines)]), PROMPT_LIMIT)
    return board.illustrated(table_view, scene, Screen("\n".join([story, *standing]), rows))


def _steps(targets: Sequence[tuple[str, int]], here: int, style: Style) -> list[Button]:
    """Buttons for a step, a leap and the log's end in one direction, where they lead to different places."""
    (step, one), (leap, ten), (jump, end) = targets
    distance = abs(end - here)
    buttons = [Button(step, Invoke("replay", str(one)), style)] if distance else []
    buttons += [Button(leap, Invoke("replay", str(ten)))] if distance > LEAP else []
    return buttons + ([Button(jump, Invoke("replay", str(end)))] if distance > 1 else [])
