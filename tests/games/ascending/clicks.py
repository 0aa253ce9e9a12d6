"""Counts the clicks that a person needs for the moves of a computer player."""

from bot.games.ascending import drafts
from bot.games.screens import Move, Open
from engine.ascending.actions import Shot
from engine.ascending.events import TurnBegan
from engine.selfplay import choose
from tests.engine.ascending.table import GAME
from tests.games.ascending.scenes import PRESENTER, board, controls, scene


def _is(intent, wanted):
    if not isinstance(intent, Move):
        return False
    if isinstance(wanted, Shot):
        fields = ("ship", "launch", "intent", "target", "land")
        return isinstance(intent.action, Shot) and all(
            getattr(intent.action, name) == getattr(wanted, name) for name in fields
        )
    return intent.action == wanted


def _leads_on(opened, wanted):
    if opened.panel == drafts.AIM and isinstance(wanted, Shot):
        aim = drafts.read(opened.draft, drafts.Aim)
        same_ship = (aim.ship, aim.launch) == (wanted.ship, wanted.launch)
        return same_ship and (aim.intent, aim.target) in ((None, None), (wanted.intent, wanted.target))
    if opened.panel == drafts.AIMED:
        return _is(Move(drafts.read(opened.draft, drafts.Aimed).shot), wanted)
    return opened.panel in (drafts.MOVES, drafts.SHIFT) and not isinstance(wanted, Shot)


def _clicks(private, screens, wanted):
    """The fewest clicks that lead from the screens to a move. One that takes more counts as ten."""
    for clicks in range(1, 5):
        intents = {control.intent for screen in screens for control in controls(screen)}
        if any(_is(intent, wanted) for intent in intents):
            return clicks
        onwards = [intent for intent in intents if isinstance(intent, Open) and _leads_on(intent, wanted)]
        screens = [PRESENTER.panel(private, opened) for opened in onwards]
    return 10


def clicks_a_turn(match, turns):
    """The clicks of each turn, for a person who makes the moves of a normal computer player."""
    counts, panel = [0], []
    while len(counts) <= turns and (seat := match.next_seat()) is not None:
        wanted = choose(GAME, match.state, seat, "normal", match.thought)
        counts[-1] += _clicks(scene(match, seat), [board(match), *panel], wanted)
        events = GAME.apply(match.state, seat, wanted, match.dice)
        private = scene(match, seat, events)
        if any(isinstance(event, TurnBegan) for event in events):
            counts, panel = [*counts, 0], []
        elif following := PRESENTER.after(private, wanted):
            panel = [PRESENTER.panel(private, following)]
    return counts[:-1]
