"""The screens of a table that aims by eye."""

import re
from unittest.mock import patch

import pytest

from bot.games.ascending import drafts
from bot.games.ascending.flick import feats
from bot.games.screens import Form, Move, Open
from bot.render.ascending import scope
from engine.ascending.actions import Cruise, Flick
from engine.ascending.events import Flicked
from engine.ascending.flicks import PreparedFlick, ship_at_start
from engine.ascending.mat import distance
from engine.ascending.queued_turn import QueuedTurn
from engine.dice import Dice
from engine.moves import Refused
from tests.conformance.cases import CASES, positions
from tests.conformance.test_screens import reachable
from tests.conformance.test_screens import scene as scene_in
from tests.engine.ascending.table import GAME, LANE, RED, YELLOW, Table, at, only
from tests.games.ascending.scenes import PRESENTER, Thumb, controls, labels, scene, told


def opening(**settings):
    return Table(2, bare=False, aim="by-eye", **settings)


def filled(thumb, button, bearing, power):
    form = thumb.control(button).intent
    given = dict(form.given) | {"bearing": str(bearing), "power": str(power)}
    return PRESENTER.command(scene(thumb.table, RED), form.command, given).action


def test_nothing_that_a_player_can_open_or_ask_tries_a_flick():
    (case,) = (case for case in CASES if case.settings.get("aim") == "by-eye")
    forms = 0
    for position in positions(case)[:-1]:
        state = position.state
        mover = GAME.waiting_on(state)
        own, waiting = (scene_in(case, state, seat, position.events) for seat in (mover, 1 - mover))
        advised = GAME.advise(own.view, "hard", Dice("hint")).action
        with patch.object(PreparedFlick, "fly", side_effect=AssertionError("a flick was tried")):
            screens = reachable(case, PRESENTER.board(own), own)[0]
            screens += reachable(case, PRESENTER.plan_panel(waiting, None), waiting)[0]
            screens.append(PRESENTER.panel(own, Open(drafts.NEXT)))
            texts = [PRESENTER.label(own, advised), *PRESENTER.warnings(own, advised)]
            texts += [
                *PRESENTER.describe_in_full(own),
                *(name for name, _ in PRESENTER.complete(own, "ship")),
            ]
            intents = [control.intent for screen in screens for control in controls(screen)]
            intents += [PRESENTER.follow_hint(own, advised), *map(Move, GAME.moves(state, mover))]
            GAME.follow_orders(own.view, {"end-turn": "when-spent"})
        assert not [i for i in intents if isinstance(i, Move) and isinstance(i.action, Flick)]
        assert not re.search("% (to|that) ", "".join(screen.text for screen in screens))
        assert isinstance(advised, Cruise) or not re.search("°|% (to|that) ", "".join(texts))
        forms += sum(isinstance(intent, Form) for intent in intents)
    assert forms


@pytest.mark.parametrize(
    ("seat", "opened"),
    [
        (RED, drafts.Aim(101).opened()),
        (RED, drafts.Aimed(Flick(101, 90, 10)).opened()),
        (YELLOW, drafts.Tried(QueuedTurn(2), drafts.AIM, "[201]").opened()),
        (YELLOW, drafts.Tried(QueuedTurn(2), drafts.SIGHT, "[201]").opened()),
    ],
)
def test_the_assisted_panels_and_a_rehearsal_are_refused(seat, opened):
    with pytest.raises(Refused, match="by-eye"):
        Thumb(opening(), seat).open(opened)


def test_the_form_and_the_command_flick_from_where_the_picture_shows_the_ship():
    thumb = Thumb(table := opening(), pictures=True)
    with patch.object(scope, "paint", wraps=scope.paint) as paint:
        thumb.tap("Ship 1")
        first = filled(thumb, "Flick", 100, 12)
        thumb.tap("9 o'clock", "Wider")
        moved = filled(thumb, "Flick", 100, 12)
    shown = [call.args[1] for call in paint.call_args_list]
    assert [ship_at_start(table.pos, shot) for shot in (first, moved, moved)] == shown
    assert (moved.spot, moved.bearing, moved.power) == (9, 100, 12)
    typed = {"ship": "1", "bearing": "100°", "power": "12,0"}
    assert PRESENTER.command(scene(table, RED), "flick", typed).action == first


def test_a_cruise_is_read_on_the_same_scale():
    thumb = Thumb(table := opening(modules="sublight"))
    thumb.tap("Ship 1")
    with pytest.raises(Refused, match="power-range") as refusal:
        filled(thumb, "Cruise…", 90, 11)
    assert refusal.value.values["high"] == 10
    assert any(label.startswith("Cruise ship 1 to A") for label in labels(thumb.screen))
    cruised = table.do(filled(thumb, "Cruise…", 90, 5))[0]
    assert distance(cruised.start, cruised.end) == pytest.approx(table.pos.mat.way(5))


@pytest.mark.parametrize("seeing", [{"pictures": False}, {"pictures": True}])
def test_the_words_are_enough_to_reach_a_near_orbit(seeing):
    table = Table(aim="by-eye")
    table.ship(RED, (150, 150))
    thumb = Thumb(table, **seeing)
    screen = thumb.tap("Ship", *["In words"] * seeing["pictures"])
    assert screen.picture is None
    bearing, power = re.search(r"(\d+)°:.* A3 \((\d+)\)", screen.text).groups()
    assert (bearing, power) == ("135", "10")
    assert only(table.do(filled(thumb, "Flick", bearing, power)), Flicked).orbit == at("A3")


@pytest.mark.parametrize(
    ("start", "bearing", "power", "line"),
    [
        ((235, 10), 180, 1, "the orbit of A1 by 4 mm (too short)"),
        ((150, 20), 90, 6.5, "the orbit of A1 by 8 mm (too far left)"),
        ((320, 20), 270, 6.5, "the orbit of A1 by 8 mm (too far right)"),
        ((420, 45), 270, 18.5, "the orbit of A1 by 13 mm (too far)"),
        ((150, 150), 125, 35, "the orbit of B6 by 337 mm (it bounces off A3)"),
        ((150, 165), 90, 10, "the orbit of A4 by 42 mm (too short)"),
        ((300, 880), 90, 5, "the range to 🤍 Ship 3 by 20 mm (too short)"),
        ((300, 850), 90, 17, "🤍 Ship 3 by 8 mm (too far left)"),
        ((300, 880), 90, 8, None),
        ((300, 880), 90, 25, None),
        ((150, 150), 135, 6, None),
        ((150, 150), 122, 22, None),
    ],
)
def test_a_miss_is_measured_to_what_the_flick_was_aimed_at(start, bearing, power, line):
    table = Table(aim="by-eye")
    table.ship(YELLOW, (467, 880))
    events = table.do(Flick(table.ship(RED, start), bearing, power))
    measured = [told_line for told_line in told(table, events) if "📏" in told_line]
    assert measured == ([f"-# 📏 Missed {line}."] if line else [])


def test_a_hint_opens_a_picture_that_has_its_target_in_it():
    table = opening()
    ship = table.pos.fleet(RED)[0].id
    hints = [Flick(ship, 0, 1, intent="orbit", target=at(place)) for place in ("A1", "B6", "C3")]
    opened = [PRESENTER.follow_hint(scene(table, RED), hint) for hint in hints]
    assert [drafts.read(panel.draft, drafts.Sight).zoom for panel in opened] == [0, 1, 2]
    assert "Wider" not in labels(Thumb(table, pictures=True).open(opened[-1]))


def test_the_result_shows_the_way_and_the_gap_to_an_enemy_and_goes_on_with_the_turn():
    table = Table(aim="by-eye")
    ship, _ = table.ship(RED, (300, LANE)), table.ship(YELLOW, (467, LANE))
    thumb = Thumb(table, pictures=True)
    thumb.events = table.do(flick := Flick(ship, 90, 5))
    screen = thumb.open(PRESENTER.after(scene(table, RED), flick))
    assert "the range to 🤍 Ship 3 by 20 mm" in screen.text
    assert "You gave 90° and power 5." in screen.text
    assert "tremor" not in screen.text
    assert screen.picture.filename == "flight.webp"
    assert "End turn" in labels(screen)


def test_a_ship_in_orbit_explores_only_when_told():
    table = Table(aim="by-eye")
    table.ship(RED, (150, 150))
    thumb = Thumb(table)
    thumb.tap("Ship")
    table.do(filled(thumb, "Flick", 135, 6))
    assert table["A3"].kind == "unknown"
    assert any(label.startswith("Explore A3") for label in labels(Thumb(table).screen))


@pytest.mark.parametrize(
    ("start", "bearing", "power", "words"),
    [
        ((150, 150), 135, 6, None),
        ((20, LANE), 90, 60, None),
        ((20, 30), 90, 60, "flicked a ship 78 cm into the orbit of B0"),
        ((150, 880), 90, 50, "flicked a ship 43 cm and rammed 🤍 Ship"),
        ((150, 150), 122, 22, "25 cm off A3 into the orbit of A4"),
    ],
)
def test_a_long_shot_a_long_ram_and_a_bank_are_remarkable(start, bearing, power, words):
    table = Table(aim="by-eye")
    table.ship(YELLOW, (600, 880))
    flick = only(table.do(Flick(table.ship(RED, start), bearing, power)), Flicked)
    feat = PRESENTER.feat(scene(table), flick)
    assert words in feat.text if words else feat is None
    table.board.by_eye = False
    assert feats.feat(scene(table), flick) is None
