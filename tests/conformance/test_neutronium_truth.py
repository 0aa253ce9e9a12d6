"""Over seeded play, the board names the true leader, says nothing twice, and orders pass over no offer."""

import re
from functools import cache

import pytest

from bot.core.snapshot import stored_default
from bot.games.neutronium import briefing_and_scores, text_board
from bot.games.neutronium.names import Names
from bot.games.shared_screens import rules
from bot.text.i18n import LANGUAGES, Translator
from engine import codec
from engine.dice import Dice
from engine.neutronium import actions as do
from engine.neutronium import cycle, scoring
from engine.neutronium import events as e
from engine.neutronium.decisions import Resting, Starting
from engine.neutronium.game import Neutronium
from engine.neutronium.move_context import MoveContext
from engine.neutronium.state import Goods
from engine.plans import Stop
from engine.selfplay import Match, choose
from engine.setup import with_defaults
from tests.engine.neutronium.positions import BLUE, GAME, PACK, RED, Table, position, told
from tests.games.neutronium.scenes import NAMES, PRESENTER, scene

TABLES = [(2, "evening"), (5, "evening"), (3, "intro"), (2, "level-5")]
ORDERS = [{"routine": "yes"}, {"roll": "always", "reroll": "never"}]


@cache
def steps(players, length):
    match = Match(GAME, ["hard"] * players, "truth", {"length": length, "cycles": "1"})
    return [(codec.encode(match.state), events) for _, _, events in match.play()]


def table_of(saved):
    return Table(codec.decode(Neutronium, "state", saved))


def ended_at_once(table):
    ctx = MoveContext(PACK, table.state, Dice("end"))
    if isinstance(table.universe.decision, Resting):
        table.universe.journal.pop()
    else:
        cycle.pay_out(ctx)
    cycle.end_game(ctx, "points")
    return GAME.outcome(table.state)


@pytest.mark.parametrize(("players", "length"), TABLES)
def test_the_board_names_those_who_win_if_the_game_is_ended(players, length):
    *played, (last, _) = steps(players, length)
    for saved, _ in played[::3]:
        table = table_of(saved)
        lead = PRESENTER.lead(in_words := scene(table))
        crowned = text_board.leaders(Names.for_text(in_words), table.universe)
        outcome = ended_at_once(table)
        named = [seat for seat in range(players) if NAMES[seat] in lead or "everyone" in lead]
        assert named == crowned == outcome.winners
        if length == "evening" and len(named) == 1:
            best, second, *_ = sorted((result.score for result in outcome.results), reverse=True)
            assert f"by {best - second} Nn" in lead
    assert not PRESENTER.lead(scene(table_of(last)))


def test_the_sheet_of_an_evenings_first_level_crowns_its_highest_total(monkeypatch):
    sheets = []
    monkeypatch.setattr(briefing_and_scores, "score_sheet", lambda *parts: sheets.append(parts[2]))
    monkeypatch.setattr(briefing_and_scores, "still", lambda *parts: None)
    table = position(
        2, length="evening", board="growing", bases={RED: ["A1", "A2", "A3"]}, ports={RED: ["A1"]}
    )
    table[BLUE].nn += sum(scoring.payouts(PACK, table.universe, RED).values()) + 15
    (ended,) = told(table.end_cycle(BLUE), e.LevelEnded)
    PRESENTER.announce(scene(table, pictures=True), ended)
    ((first, second),) = sheets
    assert table[RED].nn < table[BLUE].nn
    assert (first.seat, first.winner, first.total > second.total) == (RED, True, True)


def sentences(lines):
    return {part.strip("🤝 .") for line in lines for part in re.split(r"(?<=\.) ", line)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_stands_both_in_the_story_and_under_it(language):
    offers = 0
    for saved, events in (step for table in TABLES for step in steps(*table)):
        shown = scene(table_of(saved), events=events, language=language)
        story = PRESENTER.narrate(shown, shown.recent)
        assert not sentences(story) & sentences(PRESENTER.board(shown).text.splitlines())
        offers += len(told(events, e.Offered))
    assert offers


def test_the_terms_of_an_offer_are_told_once_while_it_stands_and_by_the_log_afterwards():
    table = position(2, nn={RED: 20, BLUE: 20}, bases={BLUE: ["A1"]})
    events = table.do(RED, do.Offer(BLUE, Goods(17), Goods(territories=("A1",))))

    def shown():
        seen = scene(table, events=events)
        return "\n".join([*PRESENTER.narrate(seen, events), PRESENTER.board(seen).text])

    assert shown().count("17 Nn") == 1
    table.do(BLUE, do.Decline(table.universe.deals[0].id))
    assert shown().count("17 Nn") == 1


def by_orders(view, given):
    orders = with_defaults(GAME.orders, given)
    step = GAME.follow_plan(view, orders, None)
    return step.outcome if step else GAME.follow_orders(view, orders)


@pytest.mark.parametrize("given", ORDERS, ids=str)
def test_orders_wait_for_their_player_at_every_offer_of_a_computer(given):
    called = set()
    for seed in range(4):
        match = Match(GAME, ["normal", "hard", "hard"], f"offers {seed}", {"length": "evening"})
        state = match.state
        while (seat := GAME.waiting_on(state)) is not None:
            seat = next((invited for invited in GAME.invited(state) if invited != RED), seat)
            if state.universe.decision == Starting(RED) == Starting(seat) and GAME.inviters(state, RED):
                outcome = by_orders(GAME.view(state, RED), given)
                assert outcome is None or outcome == Stop("offer", {"seat": GAME.inviters(state, RED)[0]})
                called.add(seed)
            GAME.apply(
                state, seat, choose(GAME, state, seat, match.opponents[seat], match.thought), match.dice
            )
    assert called


@pytest.mark.parametrize("given", ORDERS, ids=str)
def test_an_offer_that_is_left_standing_holds_orders_up_only_once(given):
    table = position(2, nn={RED: 20}, bases={BLUE: ["A1"]})
    table.do(RED, do.Offer(BLUE, Goods(17), Goods(territories=("A1",))))
    table.idle(RED)
    assert by_orders(table.view(BLUE), given) != do.Roll()
    table.idle(BLUE)
    table.idle(RED)
    assert table.universe.deals
    assert by_orders(table.view(BLUE), given) == do.Roll()


@pytest.mark.parametrize(("players", "length"), TABLES)
def test_the_trail_is_that_of_the_latest_move_on_this_map(players, length):
    latest = None
    for saved, events in steps(players, length):
        for event in told(events, e.Moved | e.LevelBegan):
            latest = event.seat if isinstance(event, e.Moved) else None
        universe = table_of(saved).universe
        assert (universe.last_move and universe.last_move.seat) == latest


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("typed", ["setup", "Aufbau", "components"])
def test_the_rules_find_how_to_set_up(language, typed):
    topics = rules.searchable(type(PRESENTER), stored_default(Neutronium), Translator(language, "neutronium"))
    [(_, found), *_] = rules.search({"neutronium": topics}, typed, "neutronium")
    assert found.key == "setup"
