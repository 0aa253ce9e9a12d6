"""Over seeded play of every mode of Ascending Empires, what its screens say is compared with what happens."""

import re
from functools import cache
from math import sqrt
from typing import NamedTuple

import pytest

from bot.games.ascending import drafts, move_notes
from bot.games.ascending.names import Names
from bot.text.i18n import LANGUAGES
from engine import codec
from engine.ascending import attack_plans, referee, scoring
from engine.ascending import events as e
from engine.ascending.actions import Flick, Shot
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS, bearing_to, distance, place_named
from engine.ascending.move_context import MoveContext
from engine.ascending.state import GUARDIANS, number_of, owner_of, ship_id
from engine.ascending.tremor import typical_slips
from engine.ascending.trial_moves import ShotTrials
from engine.dice import Dice
from engine.selfplay import Match, choose
from tests.engine.ascending.table import GAME, PACK
from tests.games.ascending.scenes import PRESENTER, board, controls, scene

MODES = {
    "new-era": (2, {}),
    "modules": (4, {"modules": "all"}),
    "classic": (3, {"mode": "classic", "modules": "sublight"}),
    "solo": (1, {"mode": "solo", "scenario": "6", "modules": "mines"}),
    "tutorial": (2, {"length": "tutorial"}),
}
MOVES = 160
SAMPLES = 150

every_mode = pytest.mark.parametrize("mode", MODES)


class Step(NamedTuple):
    game: object
    state: object
    """The state before the move."""

    seat: int
    move: object
    events: list

    @property
    def pos(self):
        return Position(PACK, self.state.board)

    def scene(self, **seeing):
        return scene(self, self.seat, **seeing)

    def make(self, move, seed="make"):
        """Makes a move with the real secrets and real dice, without ending the turn."""
        ctx = MoveContext(PACK, codec.copy_state(GAME, self.state), Dice(seed))
        referee.check(ctx, move)
        referee.perform(ctx, move)
        return ctx


@cache
def steps(mode, tremor="normal"):
    """The opening moves of as many games as it takes, one move in four of them at random."""
    seats, settings = MODES[mode]
    played = []
    while len(played) < MOVES:
        match = Match(GAME, ["normal"] * seats, f"{mode}:{len(played)}", settings | {"tremor": tremor})
        while len(played) < MOVES and (seat := match.next_seat()) is not None:
            before, dice = codec.copy_state(GAME, match.state), match.thought
            move = choose(GAME, match.state, seat, "normal" if dice.below(4) else "random", dice)
            played.append(Step(GAME, before, seat, move, GAME.apply(match.state, seat, move, match.dice)))
    return played


def shots(step):
    """The shot that was taken, and a hard one from the same ship at the nearest other ship."""
    if not isinstance(step.move, Shot):
        return []
    ship = step.pos.find(step.move.ship)
    others = [other.at for other in step.pos.board.ships if other is not ship]
    if ship is None or not others:
        return [step.move]
    nearest = min(others, key=lambda at: distance(ship.at, at))
    return [step.move, Flick(ship.id, (bearing_to(ship.at, nearest) + 7) % 360, 30)]


def panel_text(step, shot):
    return PRESENTER.panel(step.scene(), drafts.Aimed(shot, fine=True).opened()).text


def flown(ctx):
    return next(event for event in ctx.events if isinstance(event, e.Flicked | e.Cruised))


def destroyed(ctx):
    if isinstance(flown(ctx), e.Flicked):
        return flown(ctx).lost
    return [event.ship for event in ctx.events if isinstance(event, e.ShipLost) and event.cause == "mine"]


def stated_chances(step, shot):
    """Each percentage on the panel, as a share and a test of whether it came true."""

    def ship(number):
        return ship_id(step.seat, int(number))

    def orbit_of(ctx, number):
        return (found := ctx.find(ship(number))) and found.orbit

    claims = {
        r"to reach the orbit of (\w+)": lambda ctx, place: (
            flown(ctx).orbit == place_named(place) and shot.ship not in destroyed(ctx)
        ),
        r"to end in range": lambda ctx: (
            (own := ctx.find(shot.ship)) and (enemy := ctx.find(shot.target)) and ctx.in_range(own, enemy.at)
        ),
        r"to hit": lambda ctx: any(isinstance(x, e.Rammed) and x.victim == shot.target for x in ctx.events),
        r"to lose \w+ (\d+) \(": lambda ctx, n: ship(n) in destroyed(ctx),
        r"to knock your \w+ (\d+) out of the orbit of (\w+)": lambda ctx, n, place: (
            ctx.find(ship(n)) and orbit_of(ctx, n) != place_named(place)
        ),
        r"that you can then attack and win": lambda ctx: any(
            shot.target in t for t in attack_plans.plans(ctx)
        ),
        r"to lose the attack that you can now make on ([A-D]\d)": lambda ctx, place: (
            not any(place_named(place) in targets for targets in attack_plans.plans(ctx))
        ),
        r"to leave (\w+) unguarded": lambda ctx, place: (
            {s.owner == step.seat for s in ctx.orbiting(place_named(place))} == {False}
        ),
    }
    text = panel_text(step, shot)
    for pattern, test in claims.items():
        for found in re.finditer(rf"(<?\d+)% {pattern}", text):
            share = 0.0 if found[1] == "<1" else int(found[1]) / 100
            yield found[0], share, lambda ctx, test=test, found=found: bool(test(ctx, *found.groups()[1:]))


def own_losses(step, ctx):
    return {number_of(ship) for ship in destroyed(ctx) if owner_of(ship) == step.seat}


@every_mode
def test_without_a_tremor_every_forecast_comes_true_and_names_every_loss(mode):
    checked = 0
    for step in steps(mode, "none"):
        for shot in shots(step):
            text, ctx = panel_text(step, shot), step.make(shot)
            for claim, share, came_true in stated_chances(step, shot):
                assert came_true(ctx) == share, claim
                checked += 1
            assert own_losses(step, ctx) == {int(n) for n in re.findall(r"to lose \w+ (\d+) \(", text)}
            landed = any(isinstance(event, e.Landed) for event in ctx.events)
            assert landed or not re.search("Lands on arrival", text)
            assert landed or "and land" not in PRESENTER.label(step.scene(), shot)
            assert not landed or "ands on arrival" in text or "lands if it can" in text
            if lacking := re.search(r"you need \d+ more", text):
                assert not any(shot.target in targets for targets in attack_plans.plans(ctx)), lacking
    assert checked > 30


@every_mode
def test_stated_chances_match_those_of_real_dice(mode):
    flicks = [(step, shot) for step in steps(mode) for shot in shots(step) if isinstance(shot, Flick)]
    uncertain = 0
    for step, shot in flicks[:: len(flicks) // 5]:
        outcomes = [step.make(shot, f"sample {n}") for n in range(SAMPLES)]
        for claim, share, came_true in stated_chances(step, shot):
            sampled = sum(map(came_true, outcomes)) / SAMPLES
            assert share < 1, claim
            assert abs(sampled - share) <= 0.03 + 3.5 * sqrt(share * (1 - share) / SAMPLES), (claim, sampled)
            uncertain += 0.1 < share < 0.9
        named = {int(n) for n in re.findall(r"to lose \w+ (\d+) \(", panel_text(step, shot))}
        assert sum(bool(own_losses(step, ctx) - named) for ctx in outcomes) <= 0.02 * SAMPLES
    assert uncertain


@every_mode
def test_the_shortcut_for_lone_slides_changes_no_trial(mode):
    flicks = [(step, shot) for step in steps(mode) for shot in shots(step) if isinstance(shot, Flick)]
    for step, shot in flicks[::8]:
        trials, slips = ShotTrials(step.pos, shot), typical_slips(21)
        for quick, full in zip(trials.sample(slips), map(trials.run, slips), strict=True):
            assert quick._replace(path=[], touches=None) == full._replace(path=[], touches=None)


def figure(pattern, text):
    return (found := re.search(pattern, text)) and int(found[1].replace("−", "-"))


@every_mode
def test_every_figure_on_a_label_or_under_it_comes_true(mode):
    checked = 0
    for step in steps(mode)[::2]:
        seen, before = step.scene(), step.pos
        for move in {type(move): move for move in (*seen.options, step.move)}.values():
            label = PRESENTER.label(seen, move)
            note, ctx = move_notes.note(Names.for_labels(seen), before, move), step.make(move)
            gains = [
                x for x in ctx.events if isinstance(x, e.VpTaken | e.MissionClaimed) and x.seat == step.seat
            ]
            earned = [
                x.vp for x in gains if getattr(x, "reason", "attack") in ("attack", "technology", "mining")
            ]
            stated = [
                (figure(r"\+(\d+) VP\)", label + note), sum(earned)),
                (figure(r"−(\d+) ⚡", label), sum(x.energy for x in ctx.events if isinstance(x, e.Boosted))),
                (
                    figure(r"^([+−]\d+) VP", note),
                    scoring.total(ctx, step.seat) - scoring.total(before, step.seat),
                ),
                (figure(r"efence then (\d+)", note), ctx.defence(getattr(move, "place", None) or 0)),
            ]
            for said, true in stated:
                assert said in (None, true), (label, note)
                checked += said is not None
            if "you give the planet up" in note:
                assert ctx.places[move.place].owner is None
            elif type(move).__name__ in ("Launch", "Mine", "Recall"):
                assert ctx.places[move.place].owner == step.seat
    assert checked > 10


TOLD = re.compile(
    r"(?P<flick>(?:flicks|banks|aims|cruises|misses .*? with) ship (?P<flown>\d+))"
    r"|(?P<moved>(?:jumps|shifts|launches) ship (?P<other>\d+))"
    r"|(?P<landing>(?<!robot )\blands(?: ship (?P<lander>\d+))?(?: on (?P<on>\w\d))?)"
    r"|(?P<ram>(?<!\d )rams .*?hip \d+(?: with ship (?P<rammer>\d+))?)"
    r"|(?P<built>builds an? (?P<building>\w+))"
    r"|(?P<place>\b[A-D][0-6]\b)"
    r"|(?P<end>\n)"
)


def as_read(lines):
    """What a reader takes from the lines: an unnamed ship or place is the one named last in the sentence."""
    ship = place = None
    text = "\n".join(line for line in lines if not line.startswith("-#"))
    text = re.sub(r"(?m)^(.*\.) \(×(\d+)\)$", lambda run: "\n".join([run[1]] * int(run[2])), text)
    for found in TOLD.finditer(text):
        if found["flick"]:
            yield "flick", (ship := int(found["flown"]))
        elif found["moved"]:
            ship = int(found["other"])
        elif found["landing"]:
            yield "land", int(found["lander"] or ship or 0), (place := found["on"] or place)
        elif found["ram"]:
            yield "ram", int(found["rammer"] or ship or 0)
        elif found["built"]:
            yield "build", found["building"]
        elif found["place"]:
            place = found["place"]
        else:
            ship = place = None


def as_happened(events):
    for event in (event for event in events if getattr(event, "seat", GUARDIANS) != GUARDIANS):
        match event:
            case e.Flicked() | e.Cruised():
                yield "flick", number_of(event.ship)
            case e.Landed():
                yield "land", number_of(event.ship), LABELS[event.place]
            case e.Rammed():
                yield "ram", number_of(event.ship)
            case e.Built():
                yield "build", event.building


@every_mode
@pytest.mark.parametrize("at_once", [1, 3, MOVES])
def test_narration_names_the_pieces_of_the_events_in_their_order(mode, at_once):
    played = steps(mode)
    for start in range(0, len(played), at_once):
        events = [event for step in played[start : start + at_once] for event in step.events]
        lines = PRESENTER.narrate(played[start].scene(), events)
        assert list(as_read(lines)) == list(as_happened(events)), lines


@every_mode
def test_a_hint_quotes_the_position_and_carries_the_panels_warnings(mode, caplog):
    for n, step in enumerate(steps(mode)[::5]):
        seen = step.scene(language=LANGUAGES[n % len(LANGUAGES)])
        advice = GAME.advise(seen.view, "hard", Dice("hint"))
        assert re.search(r"\d", seen.word(f"reason-{advice.reason}", advice.values))
        if isinstance(advice.action, Shot) and n % 3 == 0:
            panel = PRESENTER.panel(seen, drafts.Aimed(advice.action, fine=True).opened()).text.splitlines()
            assert {line for line in panel if line[0] in "⚠⚔" or "%" in line} <= {
                *PRESENTER.warnings(seen, advice.action)
            }
    assert not caplog.records


@every_mode
def test_the_board_never_leads_with_passing_or_repeats_a_button(mode):
    for step in steps(mode)[::2]:
        buttons = controls(board(step))
        assert (
            len({button.intent for button in buttons})
            == len({button.label for button in buttons})
            == len(buttons)
        )
        if len(GAME.moves(step.state, step.seat)) > 1:
            assert buttons[0].label != "Pass"
        assert PRESENTER.board(scene(step, (step.seat + 1) % len(step.state.board.players))) == board(step)
