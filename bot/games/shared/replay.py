"""Stepping through a game's stored boards, as a spectator saw them."""

from bot.games.presenter import PROMPT_LIMIT
from bot.games.prose import within
from bot.games.screens import Button, Invoke, Screen, Style
from bot.games.shared import board, narration
from bot.games.shared.game_over import placings
from bot.games.table_view import TableView

LEAP = 10


def screen(table_view: TableView) -> Screen:
    table, say, entry = table_view.table, table_view.say, table_view.snapshot.entry
    scene, here, last = table_view.scene([entry]), entry.number, table.last_entry
    ended = here == last and table.outcome
    lines = placings(table, table_view.presenter, say) if ended else narration.lines(table_view, [entry])
    title = say("replay-title", step=here, steps=last, turn=entry.turn)

    def step(label: str, to: int, style: Style = "secondary") -> Button:
        to = min(max(to, 0), last)
        return Button(label, Invoke("replay", str(to)), style, disabled=to == here)

    back, onward = (
        step(say("button-replay-back"), here - 1),
        step(say("button-replay-next"), here + 1, "primary"),
    )
    rows = [
        [step(f"−{LEAP}", here - LEAP), back, onward, step(f"+{LEAP}", here + LEAP)],
        [step(say("button-replay-first"), 0), step(say("button-replay-last"), last)],
    ]
    return board.illustrated(
        table_view, scene, Screen(within("\n".join([title, *lines]).split("\n"), PROMPT_LIMIT), rows)
    )
