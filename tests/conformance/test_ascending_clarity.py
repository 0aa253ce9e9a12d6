"""Over seeded play, Ascending Empires' screens do not mislead: the lead, queues, figures, lessons, trails."""

import re
from itertools import pairwise

import pytest

from bot.core.snapshot import stored_default
from bot.games.ascending import drafts, pictures
from bot.games.screens import Move, Open
from bot.games.shared_screens import rules
from bot.text.i18n import LANGUAGES, Translator
from engine import codec
from engine.ascending import events as e
from engine.ascending import scoring
from engine.ascending.actions import Build, BuildMegastructure, EndTurn, Land, Launch, Reposition
from engine.ascending.end_of_turn import end_turn
from engine.ascending.game import Ascending
from engine.ascending.move_context import MoveContext
from engine.dice import Dice
from tests.conformance.test_ascending_truth import MODES, every_mode, steps
from tests.engine.ascending.table import GAME, PACK, RED, YELLOW, Table, at
from tests.games.ascending.scenes import NAMES, PRESENTER, Thumb, board, controls, labels, scene, told
from tests.games.ascending.test_ascending_queue import Waiting, run

against_players = pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "solo"])


def winners_if_it_ended(state):
    ctx = MoveContext(PACK, state := codec.copy_state(GAME, state), Dice("end"))
    ctx.board.ending, ctx.board.turns_left = "pool", 0
    ctx.player.perks.clear()
    ctx.board.ships.clear()
    end_turn(ctx, EndTurn())
    return list(GAME.outcome(state).winners)


def lead_of(table):
    return PRESENTER.lead(scene(table))


@against_players
def test_the_board_names_and_crowns_whoever_would_win(mode):
    for step in steps(mode)[::8]:
        winners, line = winners_if_it_ended(step.state), lead_of(step)
        seats = range(len(step.state.board.players))
        assert [seat for seat in seats if NAMES[seat] in line or "everybody" in line] == winners
        assert f"with {GAME.scores(step.state)[winners[0]]} VP" in line
        standings = pictures.captions(scene(step)).standings
        assert [seat for seat in seats if standings[seat].leads] == winners


def test_a_lead_on_the_tie_break_says_so_and_a_scenario_or_a_finished_game_has_none():
    table = Table(2)
    table.planet("A1", RED, buildings=["outpost"])
    table.board.players[YELLOW].vp = 1
    assert "**Ben** would win with 1 VP, on the tie-break" in lead_of(table)
    assert "Ben would win" in PRESENTER.draw(scene(table, pictures=True)).alt
    table.finish()
    for other in (table, Table(1, mode="solo")):
        assert not lead_of(other)
        assert not any(standing.leads for standing in pictures.captions(scene(other)).standings)


@pytest.mark.parametrize(("seats", "length"), [(2, "short"), (4, "short"), (3, "full")])
def test_the_briefing_explains_head_starts_where_there_are_any(seats, length):
    table = Table(seats, length=length)
    unequal = len({(player.energy, len(player.reserve)) for player in table.board.players}) > 1
    first = next(event for event in table.opening if isinstance(event, e.TurnBegan))
    table.board.first = first.seat
    assert ("head start" in PRESENTER.announce(scene(table), first).text) == unequal


def queue_the_suggestions(table):
    """Queues the first button's step until the panel calls the turn whole."""
    thumb = Waiting(table)
    while "That is the whole turn" not in thumb.screen.text:
        ends = [label for label in labels(thumb.screen) if label.startswith("End turn")]
        thumb.tap(*ends or labels(thumb.screen)[:1])
    return thumb


@pytest.mark.parametrize("settings", [{}, {"length": "short"}, {"length": "tutorial"}, {"mode": "classic"}])
@pytest.mark.parametrize("tremor", ["none", "shaky"])
def test_a_whole_queue_ends_the_turn_or_says_why_not(settings, tremor):
    for seed in range(2):
        table = Table(2, bare=False, seed=str(seed), tremor=tremor, **settings)
        _, stop = run(table, queue_the_suggestions(table).plan)
        assert (table.board.turn.seat == RED) == bool(stop)


def among_plain_planets(tremor):
    table = Table(2, bare=False, tremor=tremor)
    table.hidden.tiles.clear()
    table.hidden.sites.update(dict.fromkeys(range(1, 6), "orange"))
    table.board.unseen[0] = ["orange"] * 5
    return table


def two_opening_flicks(table):
    thumb = Waiting(table)
    thumb.tap("Ship 1", "Queue this shot", "Ship 2", "Queue this shot")
    assert "3. End turn, unless a shot misses" in thumb.screen.text
    return thumb.plan


def test_two_queued_landings_end_the_turn():
    table = among_plain_planets("none")
    _, stop = run(table, two_opening_flicks(table))
    assert (len(table.pos.planets(RED)), table.board.turn.seat, stop) == (2, YELLOW, None)


def test_a_queued_miss_calls_the_player_and_says_so():
    plan, stops = two_opening_flicks(among_plain_planets("shaky")), set()
    for seed in range(10):
        table = among_plain_planets("shaky")
        table.dice = Dice(str(seed))
        stops.add(run(table, plan)[1])
    assert {stop and re.sub(r"\d", "N", stop) for stop in stops} == {
        None,
        "Your ship N has not landed as planned.",
    }


def test_a_queue_that_runs_out_says_so():
    table = Table(2, bare=False)
    thumb = Waiting(table)
    thumb.tap("Ship 1", "Queue this shot")
    assert "the turn is not over" in run(table, thumb.plan)[1]


@every_mode
def test_everything_under_build_leads_with_all_that_it_scores(mode):
    checked = 0
    for step in steps(mode):
        seen = step.scene()
        if not any(isinstance(move, Build | BuildMegastructure) for move in seen.options):
            continue
        for control in controls(PRESENTER.panel(seen, Open(drafts.MOVES, "build")))[:-1]:
            (note,), after = PRESENTER.warnings(seen, control.intent.action), step.make(control.intent.action)
            gain = scoring.total(after, step.seat) - scoring.total(step.pos, step.seat)
            assert note.replace("−", "-").startswith(f"{gain:+} VP")
            assert " VP" not in control.label
            checked += 1
    assert checked


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "classic"])
def test_the_lesson_on_outposts_and_labs_comes_only_when_one_can_be_built(mode):
    for step in steps(mode):
        offered = {move.building for move in step.scene().options if isinstance(move, Build)}
        now = PRESENTER.topics_now(step.scene())
        assert ("build" in now) == bool(offered & {"outpost", "lab"})
        assert "cities" in now or "starbase" not in offered


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_tutorial_suggests_only_the_fight_that_its_briefing_asks_for(seats):
    table = Table(seats, bare=False, **PRESENTER.tutorial)
    assert [button.label for button in controls(board(table)) if button.style == "primary"] == [
        "Ship 1 at A0"
    ]
    assert GAME.advise(GAME.view(table.state, RED), "hard", Dice("hint")).action.target == at("A1")
    leaving = Thumb(table).tap("Ship 2")
    assert "This ship leaves A1" in leaving.text
    assert (controls(leaving)[0].label, controls(leaving)[0].style) == ("Flick anyway", "secondary")
    thumb = Thumb(table)
    assert "⚠️" not in thumb.tap("Ship 1").text
    assert controls(thumb.tap("Flick!"))[0].intent == Move(EndTurn((at("A1"),)))


@every_mode
def test_a_trail_is_of_this_turn_or_the_one_before(mode):
    flown_in, drawn = None, 0
    for step in steps(mode):
        now = step.state.board
        if now.trail:
            assert now.turns - flown_in in (0, 1)
            drawn += 1
        if any(isinstance(event, e.Flicked | e.Cruised) for event in step.events):
            flown_in = now.turns
    assert drawn


@every_mode
def test_narration_never_repeats_a_line(mode):
    played = steps(mode)
    lines = PRESENTER.narrate(played[0].scene(), [event for step in played for event in step.events])
    assert all(line != following for line, following in pairwise(lines))


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_done_eight_times_is_told_once_with_its_count(language):
    table = Table(2)
    planet, ship = table.planet("A1", RED, troops=1), table.pos.reserve(RED)[0]
    hops = [event for move in [Launch(planet, ship), Land(ship)] * 8 for event in table.do(move)]
    table = Table(2)
    ship = table.ship(RED, "A0", spot=12)
    shifts = [event for spot in [3, 6] * 2 for event in table.do(Reposition(ship, spot))]
    for events, count in ((hops, 8), (shifts, 4)):
        (line,) = told(table, events, language=language)
        assert f"(×{count})" in line


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("typed", ["setup", "set up", "Aufbau", "components", "Spielmaterial"])
def test_the_rules_have_a_topic_on_setting_up(language, typed):
    topics = rules.searchable(type(PRESENTER), stored_default(Ascending), Translator(language, GAME.key))
    assert rules.search({GAME.key: topics}, typed, GAME.key)[0][1].key == "setup"
