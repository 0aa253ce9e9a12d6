"""Queueing a turn through its panels, and what becomes of it when the turn comes."""

import msgspec
import pytest

from bot.games.plans import DROP_PLAN, SHOW_PLAN
from bot.games.screens import HAND, Invoke, Move, Open
from bot.text.i18n import LANGUAGES
from engine import codec
from engine.ascending.actions import Build, EndTurn, Flick
from engine.ascending.queued_turn import QueuedTurn, Rehearsal, next_turn
from engine.ascending.state import GUARDIANS
from engine.moves import Refused
from engine.plans import Stop
from tests.conformance import test_screens as conformance
from tests.conformance.cases import CASES, positions, with_other_secrets
from tests.engine.ascending.table import BLUE, GAME, LANE, RED, YELLOW, Table, at
from tests.games.ascending.scenes import PRESENTER, Thumb, board, controls, labels, scene


def plan_in(intent):
    return msgspec.json.decode(intent.argument.partition(":")[2], type=QueuedTurn)


class Waiting(Thumb):
    """Red's way through the queue's panels while Yellow is on turn."""

    def __init__(self, table, **seeing):
        table.turn_of(YELLOW)
        super().__init__(table, **seeing)
        self.plan = None
        self.show()

    def show(self):
        self.screen = PRESENTER.plan_panel(scene(self.table, RED, **self.seeing), self.plan)
        return self.screen

    def tap(self, *starts):
        for start in starts:
            intent = self.control(start).intent
            if isinstance(intent, Open):
                self.open(intent)
                continue
            if intent != SHOW_PLAN:
                self.plan = None if intent == DROP_PLAN else plan_in(intent)
            self.show()
        return self.screen


def queue(table, *moves):
    table.turn_of(YELLOW)
    pos, plan = Rehearsal(table.pos, RED), QueuedTurn(next_turn(GAME.view(table.state, RED)))
    for move in moves:
        plan = plan.with_move(pos, move)
        pos.play(move)
    return msgspec.json.decode(codec.encode(plan), type=QueuedTurn)


def run(table, plan):
    """The moves that the queue makes on Red's turn, and in English why it stopped, if it did."""
    table.turn_of(RED)
    table.board.turns, made = plan.turn, []
    while plan and (step := GAME.follow_plan(GAME.view(table.state, RED), {}, plan)):
        if isinstance(stop := step.outcome, Stop):
            german, english = (
                scene(table, RED, language=language).word(f"stop-{stop.reason}", stop.values)
                for language in ("de", "en")
            )
            assert german != english
            assert "{" not in german
            return made, english
        table.do(step.outcome)
        made.append(step.outcome)
        plan = step.plan
    return made, None


def test_a_turn_is_queued_with_the_turns_own_panels_and_touches_neither_game_nor_dice():
    table = Table(2, bare=False)
    thumb = Waiting(table, pictures=True)
    before = codec.encode(table.state), table.dice.drawn
    assert "Trying out step 1" in thumb.tap("Ship 1").text
    thumb.tap("Queue this shot", "Ship 2", "Fine-tune", "Back", "Ship 2", "Queue this shot")
    assert "That is the whole turn" in thumb.screen.text
    assert labels(thumb.screen) == ["Remove last step"]
    assert "End turn" in labels(thumb.tap("Remove last step"))
    assert "2." not in thumb.tap("Remove last step").text
    thumb.tap("Ship 2", "Queue this shot")
    assert len({step.move.target for step in thumb.plan.moves[:2]}) == 2
    assert (codec.encode(table.state), table.dice.drawn) == before
    table.hidden.tiles.clear()
    made, stop = run(table, thumb.plan)
    assert ([type(move) for move in made], stop) == ([Flick, Flick, EndTurn], None)


def test_the_board_and_a_waiting_players_empire_lead_to_the_queue():
    table = Table(2)
    assert "Queue my turn" in labels(board(table))
    assert "Queue my turn" in labels(PRESENTER.panel(scene(table, YELLOW), Open(HAND)))
    assert labels(PRESENTER.plan_panel(scene(table, RED), None)) == ["My turn"]
    assert "Queue my turn" not in labels(board(Table(1, mode="solo")))


def raid():
    """Red's ship is to fly along the top edge into range of Blue's, which another one already faces."""
    table = Table()
    flier, _, prey = table.ship(RED, (200, LANE)), table.ship(RED, (440, LANE)), table.ship(BLUE, (400, LANE))
    shot = msgspec.structs.replace(table.shot(flier, (400, LANE), 160), intent="range", target=prey)
    return table, flier, prey, queue(table, shot, EndTurn((prey,)))


def test_changes_that_no_step_depends_on_do_not_stop_it():
    table, _, prey, plan = raid()
    table.ship(YELLOW, "C3")
    table.planet("C4", YELLOW, troops=2)
    made, stop = run(table, plan)
    assert (len(made), stop, table.find(prey)) == (2, None, None)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda t, flier, prey: t.pos.withdraw(t.find(flier)), "**Ada**'s ship 3 is no longer on the mat"),
        (lambda t, flier, prey: t.pos.put(t.find(flier), (20, LANE)), "Your ship 3 is not where"),
        (lambda t, flier, prey: t.pos.put(t.find(prey), (405, LANE)), "which you aimed at, has moved"),
        (lambda t, flier, prey: t.ship(GUARDIANS, (260, LANE)), "Warship 1 is now in the way of your ship 3"),
        (lambda t, flier, prey: t.pos.withdraw(t.find(flier + 1)), "winning attack after the shot"),
        (lambda t, flier, prey: setattr(t.board, "ending", "pool"), "The last round has begun"),
    ],
)
def test_a_shot_is_not_taken_once_its_premise_is_gone_and_the_player_is_told_why(change, told):
    table, flier, prey, plan = raid()
    change(table, flier, prey)
    table.board.turns_left = 4
    assert told in PRESENTER.plan_panel(scene(table, RED), plan).text
    made, stop = run(table, plan)
    assert made == []
    assert told in stop


def test_a_ship_that_is_a_little_off_aims_at_the_same_mark():
    table, flier, _, plan = raid()
    table.pos.put(table.find(flier), (185, LANE + 4))
    made, stop = run(table, plan)
    assert stop is None
    assert made[0].power > plan.moves[0].move.power


def test_a_step_that_builds_on_a_flick_stops_when_that_flick_missed():
    stops = set()
    for seed in range(12):
        table = Table(tremor="shaky", seed=str(seed))
        ship = table.ship(RED, "A0")
        first = msgspec.structs.replace(table.aimed(ship, "A3"), land=False)
        made, stop = run(table, queue(table, first, Flick(ship, first.bearing, 1)))
        if len(made) == 1 and table.find(ship) and table.find(ship).orbit != at("A3"):
            stops.add(stop)
    assert stops == {"Your ship 3 is not in the orbit of A3, where the next step needs it."}


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda t: t.ship(BLUE, "A2"), "**Cleo**'s ship 3 has entered the orbit of A2"),
        (lambda t: t.pos.clear(at("A2")), "A2 is not in the hands"),
        (lambda t: t.pos.move_troops(RED, at("A2"), -1), "The pieces on A2"),
    ],
)
def test_a_step_at_a_place_depends_on_that_place(change, told):
    table = Table()
    plan = queue(table, Build(table.planet("A2", RED, troops=2), "outpost"))
    change(table)
    assert told in run(table, plan)[1]


def test_a_turn_does_not_end_on_an_attack_that_its_player_has_not_seen():
    table = Table()
    table.ship(RED, (360, LANE)), table.ship(RED, (440, LANE))
    plan = queue(table, EndTurn())
    table.ship(BLUE, (400, LANE))
    assert "you can now attack" in run(table, plan)[1]


def test_a_queue_is_for_one_turn_only():
    table = Table(2)
    plan = queue(table, EndTurn())
    table.pass_turns(1)
    with pytest.raises(Refused, match="queue-on-turn"):
        GAME.check_plan(GAME.view(table.state, RED), plan)
    table.pass_turns(1)
    with pytest.raises(Refused, match="queue-outdated"):
        GAME.check_plan(GAME.view(table.state, RED), plan)
    assert "1." not in PRESENTER.plan_panel(scene(table, RED), plan).text
    table.board.ending = "pool"
    assert "ends before" in PRESENTER.plan_panel(scene(table, RED), None).text
    table.board.ending = None
    table.pass_turns(1)
    assert GAME.follow_plan(GAME.view(table.state, RED), {}, plan) is None


@pytest.mark.parametrize("case", [c for c in CASES if c.key == "ascending" and c.seats > 1], ids=str)
def test_in_real_games_the_panels_fit_make_no_move_and_show_no_secret(case):
    for n, position in enumerate(positions(case)[1::12]):
        state, language = position.state, LANGUAGES[n % 2]
        for seat in conformance.viewers(case, state):
            seen, other = (
                conformance.scene(case, s, seat, language=language)
                for s in (state, with_other_secrets(case, state, seat))
            )
            plan = None
            for _ in range(3):
                screens = [PRESENTER.plan_panel(seen, plan)]
                assert screens[0] == PRESENTER.plan_panel(other, plan)
                assert len([row for row in screens[0].rows if row]) <= 4
                tries = [i for i in conformance.intents(screens[0]) if getattr(i, "panel", "") == "try"]
                screens += [PRESENTER.panel(seen, opened) for opened in tries[:1]]
                intents = [control.intent for screen in screens[::-1] for control in controls(screen)]
                for screen in screens:
                    conformance.assert_within_limits(screen)
                assert not any(isinstance(intent, Move) for intent in intents)
                plan = next((plan_in(i) for i in intents if isinstance(i, Invoke) and i.argument), None)
