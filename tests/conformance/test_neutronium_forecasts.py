"""Over seeded play, what Neutronium's labels, routes, hints and narration say is what happens."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache
from math import comb
from typing import NamedTuple, get_args

import pytest

from bot.games.neutronium import board_picture, move_labels
from bot.games.neutronium.names import COLOUR_EMOJI, Names
from bot.games.screens import Menu, Open
from bot.text.i18n import LANGUAGES
from engine import codec
from engine.dice import Dice
from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium import deck, landing_actions, movement, trade
from engine.neutronium import events as e
from engine.neutronium.board import DIE
from engine.neutronium.computer.reasons import Reason
from engine.neutronium.decisions import Exploring, Rolled, Starting
from engine.neutronium.game import Neutronium
from engine.neutronium.move_context import MoveContext
from engine.neutronium.pack import PARADOX
from engine.neutronium.places import leads_to
from engine.neutronium.route_planner import best_route
from engine.neutronium.state import Block, Goods
from engine.selfplay import Match, choose
from tests.engine.neutronium.positions import GAME, PACK, Table, told
from tests.games.neutronium.scenes import NAMES, PRESENTER, scene

TABLES = [
    (2, {"length": "evening"}),
    (3, {"length": "level-2", "board": "large"}),
    (4, {"length": "level-4", "map": "open"}),
    (3, {"length": "level-5", "cycles": "2"}),
    (5, {"length": "level-5", "cycles": "2", "victory": "book"}),
]
TILE = r"\b[A-F][1-3]\b"
WITHOUT_TILES = (e.DealAccepted, e.DealClosed, e.Reinforced, e.StationTicked)
"""Events that are told without their tiles, which an earlier event has named."""

UNTOLD = (e.TurnBegan, e.LevelBegan, e.FightEnded)
"""Events whose seat need not be named."""


class Step(NamedTuple):
    saved: bytes
    seat: int
    action: object
    events: list

    @property
    def before(self):
        return Table(codec.decode(Neutronium, "state", self.saved))


def some_offer(state, dice):
    seat, to = dice.shuffled(range(len(state.universe.players)))[:2]

    def goods(owner):
        stock = trade.tradable(state.universe, owner)
        nn, cards = stock.nn * dice.below(2), min(stock.cards, dice.below(2))
        return Goods(nn, cards, stock.territories[: dice.below(2)], stock.ports[: dice.below(2)])

    give = goods(seat)
    return seat, do.Offer(to, give, goods(to), tuple(state.secrets.hands[seat][: give.cards * dice.below(2)]))


@cache
def steps():
    """Whole games of half sensible and half random moves, with many trades in the middle of them."""
    played = []
    for players, settings in TABLES:
        match = Match(GAME, ["random"] * players, "forecasts", settings)
        state, dice = match.state, Dice("choices")
        while (seat := GAME.waiting_on(state)) is not None:
            # Left alone, hardly anybody would save up for the dearer NP options.
            if state.universe.allows("navigation") and dice.below(20) == 0:
                state.universe.players[seat].np = PACK.navigation.most
            if dice.below(6) == 0:
                seat, action = some_offer(state, dice)
            elif GAME.invited(state) and dice.below(4):
                seat = match.next_seat()
                action = next(move for move in GAME.options(state, seat) if move.aside)
            else:
                action = choose(GAME, state, seat, dice.pick(["normal", "random"]), dice)
            saved = codec.encode(state)
            with suppress(*[Refused] * isinstance(action, do.Offer)):
                played.append(Step(saved, seat, action, GAME.apply(state, seat, action, match.dice)))
    return played


def field(kinds, name):
    return lambda events: getattr(told(events, kinds)[0], name)


PAYS = (e.Looted, e.Enriched, e.CardsSold, e.Sold, e.ParadoxFound)
CLAIMS = {
    r", \+(\d+) Nn": field(PAYS, "nn"),
    r", \+(\d+) NP": field(e.NpGained, "np"),
    r", (\d+) NP": field((e.Scouted, e.CourseSet, e.TileRotated, e.Steered, e.Corrected), "np"),
    r"^(?:Reroll|Postpone), (\d+) Nn": field((e.Rerolled, e.ParadoxPostponed), "nn"),
    r"[Bb]uild on .*, (\d+) Nn": field(e.BaseBuilt, "nn"),
    r"\(income (\d+) Nn": field((e.PortBuilt, e.Upgraded), "income"),
    r", (\d+) cards? \(": field((e.PortBuilt, e.Upgraded), "cards"),
    r"^(?:Pay|Diplomacy:) (\d+) Nn(?: tribute|,)": field(
        (e.TributePaid, e.FellIntoDebt, e.WentBankrupt), "due"
    ),
    r"^Pay (\d+) Nn into": field(e.MegaPaid, "nn"),
    r"skip (\d+) turn": field(e.CaptureBegan, "turns"),
    r"base for (\d+) unit": field(e.Occupied, "units"),
    r"\((\d+) against": lambda events: told(events, (e.Attacked, e.Reinforced))[0].fight.attack,
    r"against (\d+)\)": lambda events: told(events, (e.Attacked, e.Reinforced))[0].fight.defence,
    r"^Draw Paradox X, (\d)": field((e.ParadoxFound, e.ParadoxDrawn), "number"),
    r"^Make it a (\d)": field(e.Corrected, "roll"),
}


def test_every_figure_on_a_label_is_what_the_move_then_does():
    checked = Counter()
    for step in steps():
        label = PRESENTER.label(scene(step.before, step.seat), step.action)
        for claim, happened in CLAIMS.items():
            if stated := re.search(claim, label):
                assert int(stated[1]) == happened(step.events), label
                checked[claim] += 1
        if label in ("Win without Recruits", "Give up the fight"):
            ended = told(step.events, e.FightEnded)[0]
            assert (ended.won == (ended.seat == step.seat)) == label.startswith("Win")
            checked["result"] += 1
    assert set(checked) == {*CLAIMS, "result"}


def rolled_to(table, seat, roll):
    """Where a real move with this roll ends, in the words of the short names."""
    state = codec.copy_state(GAME, table.state)
    ctx = MoveContext(PACK, state, Dice("unused"))
    movement.travel(ctx, seat, roll)
    if told(ctx.events, e.TileRevealed):
        return "Unexplored"
    (moved,) = told(ctx.events, e.Moved)
    kind = "port" if moved.place.kind == "deposit" and moved.owner is not None else moved.place.kind
    return {"edge": "Edge", "core": "Alpha Core"}.get(kind, f"{kind.title()} {moved.place.tile}")


def test_the_arrows_that_a_choice_shows_are_those_that_the_hero_then_has():
    checked = Counter()
    for step, following in zip(steps(), steps()[1:], strict=False):
        before, after, action = step.before, following.before, step.action
        if told(step.events, (e.LevelBegan, e.GameEnded)) or isinstance(after.universe.decision, Exploring):
            continue
        seen, hero = scene(before, step.seat), step.seat
        if isinstance(before.universe.decision, Exploring) and isinstance(
            action, landing_actions.LandingAction
        ):
            cards = board_picture.landing_choices(Names.for_labels(seen), before.universe)
            (card,) = [card for card in cards if card.universe.players[hero].space == after[hero].space]
            assert card.universe.turned == after.universe.turned
            stated = {COLOUR_EMOJI[colour]: text for colour, text in card.exits}
        elif isinstance(action, do.Steer | do.Correct | do.Rotate):
            detail = move_labels.detail(seen, action)
            hero = next((n for n, player in enumerate(seen.players) if player.marker in detail), hero)
            stated = dict(re.findall("(🔵|🔴|🟢) ([^·]+)", detail))
        else:
            continue
        for roll in DIE if stated else ():
            # A port may have been built or traded by this very move.
            shown = stated[COLOUR_EMOJI[DIE[roll]]].replace("Port", "Deposit")
            assert shown.startswith(rolled_to(after, hero, roll).replace("Port", "Deposit")), action
            checked[type(action)] += 1
    assert set(checked) >= {do.Draw, do.BuildBase, do.Steer, do.Correct, do.Rotate}


def assert_near(hits, tries, chance):
    """Fails if so few hits, or so many, would come up less than once in 100,000 samples."""
    p = float(chance)
    odds = [
        comb(tries, n) * p**n * (1 - p) ** (tries - n) if 0 < p < 1 else n == tries * p
        for n in range(tries + 1)
    ]
    assert min(sum(odds[: hits + 1]), sum(odds[hits:])) > 1e-5, (hits, tries, chance)


def flies(table, seat, route, dice):
    """Whether one attempt to follow a route, by real moves and with real dice, reaches its end."""
    state = codec.copy_state(GAME, table.state)
    universe, player = state.universe, state.universe.players[seat]

    def leads(roll):
        space = leads_to(PACK, universe, player.space, roll)
        return space - space % 3 if space >= 0 and not universe.tiles[space // 3] else space

    for leg in route.legs:
        if leg is not route.legs[0]:
            universe.active, universe.pending, universe.navigated = seat, [Starting(seat)], False
        if leg.method == "full-control":
            flights = told(GAME.options(state, seat), do.Steer)
            GAME.apply(state, seat, next(it for it in flights if leads(it.roll) == leg.space), dice)
        else:
            if leg.method == "rotation":
                GAME.apply(state, seat, do.Rotate(universe.tiles[player.space // 3], leg.thirds), dice)
            if leg.method != "land" and (leg.method == "reroll" or isinstance(universe.decision, Starting)):
                throw = (
                    do.Reroll()
                    if leg.method == "reroll"
                    else do.SetCourse(leg.avoid)
                    if leg.avoid
                    else do.Roll()
                )
                ends = {roll: leads(roll) for roll in DIE}
                roll = told(GAME.apply(state, seat, throw, dice), (e.DieRolled, e.Rerolled))[0].roll
            else:
                ends, roll = {roll: leads(roll) for roll in DIE}, universe.decision.roll
            if ends[roll] != leg.space:
                fixes = [do.Correct(by) for by in (1, -1) if ends.get(roll + by) == leg.space]
                if leg.method != "correction" or not fixes:
                    return False
                GAME.apply(state, seat, fixes[0], dice)
        if isinstance(universe.decision, Rolled):
            GAME.apply(state, seat, landing_actions.open_to(PACK, universe, universe.decision)[0], dice)
    return True


def test_a_routes_chance_is_the_share_of_attempts_that_arrive():
    dice, methods, tries = Dice("routes"), set(), 80
    tables = [step.before for step in steps()[::4]]
    for table in [table for table in tables if isinstance(table.universe.decision, Starting | Rolled)]:
        seat, universe = table.universe.active, table.universe
        if universe.level != 2:
            continue
        # Neither a debt, a trade nor the cycle's end may cut an attempt short.
        table[seat].nn, table[seat].np, universe.deals = 1000, dice.below(6), []
        table.secrets.deck = [Block(["recruit"] * 30)]
        goal = 3 * dice.below(len(universe.tiles))
        for paying in (False, True):
            if route := best_route(PACK, universe, seat, goal, paying=paying):
                assert_near(sum(flies(table, seat, route, dice) for _ in range(tries)), tries, route.chance)
                methods |= {leg.method for leg in route.legs}
    assert methods >= {"roll", "land", "correction", "full-control", "rotation"}


def test_the_chances_of_a_course_selection_are_those_of_its_rolls():
    step = next(step for step in steps() if isinstance(step.action, do.SetCourse))
    seen, dice, tries = scene(step.before, step.seat), Dice("course"), 400
    for action in told(seen.options, do.SetCourse):
        rolls = [
            told(GAME.apply(step.before.state, step.seat, action, dice), e.DieRolled)[0] for _ in range(tries)
        ]
        fallen = Counter(COLOUR_EMOJI[DIE[event.roll]] for event in rolls)
        stated = dict(re.findall(r"(🔵|🔴|🟢) (\d+)%", move_labels.detail(seen, action)))
        assert set(stated) == set(fallen)
        for colour, percent in stated.items():
            assert_near(fallen[colour], tries, int(percent) / 100)


@pytest.mark.parametrize("board", ["growing", "large"])
def test_the_chance_of_a_paradox_is_the_share_of_deals_that_have_one_next(board):
    tries, hits = Counter(), Counter()
    for number in range(120):
        match = Match(GAME, ["random"] * 2, f"deck {number}", {"length": "level-1", "board": board})
        while match.state.secrets.deck:
            chance = deck.paradox_chance(GAME.view(match.state, None))
            tries[chance] += 1
            hits[chance] += match.state.secrets.deck[0].cards[0] == PARADOX
            deck.draw(MoveContext(PACK, match.state, match.dice), 0)
    assert len(tries) > 5
    for chance, count in tries.items():
        assert_near(hits[chance], count, chance)


def test_an_agreed_trade_is_carried_out_unless_a_debt_comes_between():
    agreed, outcomes = {}, Counter()
    for step in steps():
        for event in step.events:
            if isinstance(event, e.DealAccepted):
                agreed[event.deal] = False
            elif isinstance(event, e.TributePaid | e.WentBankrupt | e.NnGained):
                debtor = {deal for deal in agreed if event.seat in (deal.seat, deal.to)}
                agreed |= dict.fromkeys(agreed if isinstance(event, e.WentBankrupt) else debtor, True)
            elif isinstance(event, e.Traded | e.DealClosed) and event.deal in agreed:
                assert agreed.pop(event.deal) or isinstance(event, e.Traded), event
                outcomes[type(event)] += 1
    assert not agreed
    assert outcomes[e.Traded] > 50


def things_in(event):
    """The tiles that an event is about."""
    about = getattr(event, "place", None) or getattr(event, "fight", None) or event
    if deal := getattr(event, "deal", None):
        return [*deal.give.territories, *deal.give.ports, *deal.ask.territories, *deal.ask.ports]
    return re.findall(TILE, getattr(about, "tile", "") or getattr(about, "territory", ""))


@pytest.mark.parametrize("language", LANGUAGES)
def test_narration_names_the_tiles_and_players_of_the_events_in_their_order(language):
    seen = {}
    for step in steps():
        table = step.before
        if (key := (len(table.universe.players), table.universe.level)) not in seen:
            seen[key] = scene(table, language=language)
        events = [event for event in step.events if event.seen_by(None)]
        text = " ".join(PRESENTER.narrate(seen[key], events))
        naming = [event for event in events if not isinstance(event, WITHOUT_TILES)]
        assert list(dict.fromkeys(re.findall(TILE, text))) == list(
            dict.fromkeys(tile for event in naming for tile in things_in(event))
        ), text
        acting = [event for event in events if isinstance(event, e.Act) and not isinstance(event, UNTOLD)]
        names = iter(re.findall("|".join(NAMES), text))
        assert all(NAMES[seat] in names for seat in dict.fromkeys(event.seat for event in acting)), text


def test_every_hint_names_facts_of_its_position(caplog):
    reasons = Counter()
    for step in steps()[::2]:
        table = step.before
        seat = [*GAME.invited(table.state), table.waiting_on][0]
        advice = GAME.advise(table.view(seat), "normal", Dice("hint"))
        reasons[advice.reason] += 1
        for language in LANGUAGES if reasons[advice.reason] <= 40 else ():
            text = scene(table, seat, language=language).word(f"reason-{advice.reason}", advice.values)
            assert re.search(rf"\d|{'|'.join(NAMES)}|tile|Hexfeld|Alpha", text), text
    assert caplog.records == []
    assert len(reasons) > len(get_args(Reason)) * 0.8


def test_no_board_has_two_controls_alike():
    for step in steps()[::3]:
        rows = PRESENTER.board(scene(step.before)).rows
        controls = [control for row in rows for control in (row.choices if isinstance(row, Menu) else row)]
        assert len({control.label for control in controls}) == len(controls), controls
        panels = [it.intent for it in controls if isinstance(it.intent, Open)]
        assert len(set(panels)) == len(panels)
