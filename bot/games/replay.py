"""Stepping through a game's stored boards, as a spectator saw them."""

from bot.games import board, narration
from bot.games.closing import placings
from bot.games.presenter import PROMPT_LIMIT
from bot.games.screens import Button, Do, Screen, Style
from bot.games.staging import Staging
from bot.text import clip

LEAP = 10


def screen(staging: Staging) -> Screen:
    table, say, entry = staging.table, staging.say, staging.position.entry
    scene, here, last = staging.scene([entry]), entry.number, table.last_entry
    ended = here == last and table.outcome
    lines = placings(table, scene.players, say) if ended else narration.lines(staging, [entry])
    title = say("replay-title", step=here, steps=last, turn=entry.turn)

    def step(label: str, to: int, style: Style = "secondary") -> Button:
        to = min(max(to, 0), last)
        return Button(label, Do("replay", str(to)), style, disabled=to == here)

    back, onward = (
        step(say("button-replay-back"), here - 1),
        step(say("button-replay-next"), here + 1, "primary"),
    )
    rows = [
        [step(f"−{LEAP}", here - LEAP), back, onward, step(f"+{LEAP}", here + LEAP)],
        [step(say("button-replay-first"), 0), step(say("button-replay-last"), last)],
    ]
    return board.illustrated(staging, scene, Screen(clip("\n".join([title, *lines]), PROMPT_LIMIT), rows))
