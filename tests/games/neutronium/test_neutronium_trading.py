from dataclasses import replace

import pytest

from bot.games.screens import Menu, Move, Picker
from engine.moves import Refused
from engine.neutronium.actions import Accept, Counter, Offer
from engine.neutronium.state import Goods
from tests.engine.neutronium.positions import BLUE, GREEN, RED, position, territory
from tests.games.neutronium.scenes import PRESENTER, board, control, labels, panel, pick, scene


@pytest.fixture
def table():
    return position(
        2,
        3,
        nn={RED: 437, BLUE: 30, GREEN: 9},
        hands={RED: ["recruit", "star-chart"], BLUE: ["core-gate", "colony-ship"]},
        bases={RED: ["A1"], BLUE: ["B2"]},
        ports={BLUE: ["A2"]},
    )


def test_the_board_has_no_button_to_withdraw_a_computer_s_offer(table):
    table.do(RED, Offer(BLUE, Goods(20), Goods(territories=("B2",))))
    shown = scene(table)
    assert "Withdraw" in labels(PRESENTER.board(shown).rows[1])
    shown.players[RED] = replace(shown.players[RED], computer=True)
    assert labels(PRESENTER.board(shown).rows[1]) == ["Accept the offer", "Decline", "Counter"]


def clicked(table, seat, screen, *path):
    for label in path:
        screen = panel(table, seat, control(screen, label).intent)
    return screen


def test_an_offer_is_built_from_menus_and_accepted_with_a_chosen_card(table):
    giving = clicked(table, RED, board(table), "Trade", "Ben", "20 Nn", "+5 Nn", "−1 Nn")
    giving = panel(table, RED, pick(giving, "Cards that you give", "Star Chart"))
    asking = clicked(table, RED, giving, "Next: what you get", "1 card")
    asking = panel(table, RED, pick(asking, "Territories that you get", "B2 Allende"))
    asking = panel(table, RED, pick(asking, "Ports that you get", "Port on A2"))
    table.do(RED, control(asking, "Send offer").intent.action)

    shared = board(table)
    assert "offers 🤍 **Ben** 24 Nn and 1 card for 1 card, B2 Allende and the port on A2" in shared.text
    assert "Star Chart" not in shared.text + clicked(table, GREEN, shared, "Look at the offer").text
    offer = clicked(table, BLUE, shared, "Look at the offer")
    assert "**Star Chart**: Take 3 NP." in offer.text
    offer = panel(table, BLUE, pick(offer, "Cards that you give", "Colony Ship"))
    table.do(BLUE, control(offer, "Accept the offer").intent.action)
    assert (table[BLUE].nn, table.secrets.hands[RED]) == (54, ["recruit", "colony-ship"])


def test_every_exact_amount_is_within_six_clicks(table):
    menu, amounts = clicked(table, RED, board(table), "Trade", "Ben").rows[0], set()
    assert len(menu.choices) <= 25
    intents, seen = {choice.intent for choice in menu.choices[10:13]}, set()
    for _ in range(6):
        screens = [panel(table, RED, intent) for intent in intents - seen]
        seen |= intents
        amounts |= {control(screen, "Send offer").intent.action.give.nn for screen in screens}
        intents = {button.intent for s in screens for button in s.rows[-1] if button.label.endswith(" Nn")}
    assert amounts >= set(range(200, 241))


def test_the_command_prefills_the_builder_with_what_the_players_have(table):
    opened = PRESENTER.command(scene(table, RED), "trade", {"player": GREEN, "give-nn": 12, "get-nn": 999})
    send = control(panel(table, RED, opened), "Send offer")
    assert send.intent == Move(Offer(GREEN, Goods(12), Goods(9)))
    assert "**Cleo** does not have it to trade: 990 Nn" in panel(table, RED, opened).text


def test_an_empty_offer_cannot_be_sent(table):
    assert control(clicked(table, RED, board(table), "Trade", "Ben"), "Send offer").disabled


def test_a_draft_drops_what_its_owner_has_lost_meanwhile(table):
    giving = clicked(table, RED, board(table), "Trade", "Ben")
    opened = pick(giving, "Territories that you give", "A1 Chip")
    del table.universe.holdings["A1"]
    assert "**You give:** nothing" in panel(table, RED, opened).text
    assert "does not have it to trade: A1 Chip" in panel(table, RED, opened).text


def test_a_counter_starts_from_the_same_terms_and_only_for_whom_the_offer_is_meant(table):
    table.do(RED, Offer(BLUE, Goods(10), Goods(territories=("B2",))))
    assert control(board(table), "Accept the offer").intent == Move(Accept(1))
    with pytest.raises(Refused, match="offer-for-another"):
        clicked(table, GREEN, board(table), "Counter")
    counter = clicked(table, BLUE, board(table), "Counter", "Next: what you get", "+5 Nn")
    table.do(BLUE, control(counter, "Send offer").intent.action)
    assert "🤍 **Ben** offers ⭐ **Ada** B2 Allende for 15 Nn." in board(table).text


def test_several_offers_share_a_menu_that_gives_each_player_their_own_answers(table):
    table.do(RED, Offer(BLUE, Goods(10), Goods()))
    table.do(GREEN, Offer(RED, Goods(1), Goods()))
    [menu] = [row for row in board(table).rows if isinstance(row, Menu)]
    assert labels(menu) == ["Ada to Ben", "Cleo to Ada"]
    rows = {seat: clicked(table, seat, board(table), "Ada to Ben").rows for seat in (RED, BLUE, GREEN, None)}
    assert {seat: [labels(row) for row in shown] for seat, shown in rows.items()} == {
        RED: [["Withdraw"]],
        BLUE: [["Accept the offer", "Decline", "Counter"]],
        GREEN: [],
        None: [],
    }


def test_trade_shows_an_open_offer_with_the_button_that_withdraws_it_and_an_agreed_one_without(table):
    table.land(RED, territory("A3"))
    table.do(RED, Offer(BLUE, Goods(10), Goods()))
    assert labels(clicked(table, RED, board(table), "Trade").rows[0]) == ["Withdraw"]
    table.do(BLUE, Accept(1))
    agreed = clicked(table, RED, board(table), "Trade")
    assert (agreed.rows, "ithdraw" in agreed.text) == ([], False)


def test_a_counter_keeps_the_cards_on_both_sides_and_says_that_they_are_no_longer_named(table):
    table.do(RED, Offer(BLUE, Goods(cards=1), Goods(cards=2), ("star-chart",)))
    counter = clicked(table, BLUE, board(table), "Counter")
    assert "**You give:** 2 cards (your least useful, unless you pick)" in counter.text
    assert "The offer named Star Chart" in counter.text
    assert control(counter, "Send offer").intent == Move(Counter(1, Goods(cards=2), Goods(cards=1)))


def test_an_offer_that_cannot_be_accepted_now_says_why_instead_of_offering_to(table):
    table.do(RED, Offer(GREEN, Goods(), Goods(9)))
    table[GREEN].nn = 4
    offer = clicked(table, GREEN, board(table), "Look at the offer")
    assert "has only 4 Nn" in offer.text
    assert labels(offer.rows[0]) == ["Decline", "Counter"]


def test_the_command_never_swaps_the_partner_for_another(table):
    table[GREEN].guest = True
    with pytest.raises(Refused, match="trade-guest"):
        panel(table, RED, PRESENTER.command(scene(table, RED), "trade", {"player": GREEN}))


def test_a_table_of_two_is_not_asked_with_whom():
    table = position(2, hands={RED: ["recruit"]})
    assert isinstance(clicked(table, RED, board(table), "Trade").rows[0], Picker)
