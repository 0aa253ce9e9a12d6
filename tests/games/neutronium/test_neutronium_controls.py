import re
from collections import Counter
from statistics import median

import pytest

from bot.games.screens import HAND, Move, Open
from engine.moves import Refused
from engine.neutronium.actions import Attack, PlayCard, Reinforce, Roll, Scout, SellCard
from engine.neutronium.pack import PARADOX
from engine.selfplay import Match
from tests.engine.neutronium.positions import (
    BLUE,
    GAME,
    LAYOUT,
    RED,
    THE_CORE,
    begin,
    deposit,
    position,
    site,
    territory,
)
from tests.games.neutronium.scenes import PRESENTER, board, control, hand, labels, panel, scene


def test_the_usual_move_is_the_first_and_only_primary_button():
    table = position(2, nn={RED: 20})
    table.land(RED, territory("B2"))
    build, land = board(table).rows[0]
    assert (build.label, build.style) == ("Build on B2 Allende, 10 Nn", "primary")
    assert (land.label, land.style) == ("Build nothing", "secondary")


def test_a_base_that_needs_cards_sold_says_so():
    table = position(2, nn={RED: 3}, hands={RED: ["recruit"] * 3})
    table.land(RED, territory("B2"))
    assert labels(board(table).rows[0])[0] == "Build on B2 Allende, 10 Nn (sells 2 cards)"


def test_an_enemy_territory_offers_tribute_attack_and_diplomacy_with_their_prices():
    table = position(4, nn={RED: 50}, army={RED: 1}, hands={RED: ["recruit"]}, bases={BLUE: {"B2": 2}})
    table.land(RED, territory("B2"))
    assert labels(board(table).rows[0]) == [
        "Pay 10 Nn tribute",
        "Attack with 1 unit (1 against 3)",
        "Diplomacy: 10 Nn, skip 4 turns",
    ]


@pytest.mark.parametrize(
    ("nn", "cards", "warning"),
    [(10, 0, []), (9, 1, ["You have only 9 Nn"]), (5, 1, ["You have only 5 Nn"]), (9, 0, ["bankrupt you"])],
)
def test_a_tribute_that_cannot_be_paid_is_warned_of_while_the_roll_can_be_changed(nn, cards, warning):
    table = position(3, nn={RED: nn}, hands={RED: ["recruit"] * cards}, bases={BLUE: {"B2": 2}})
    table[RED].space, roll = table.way_onto(territory("B2"))
    table.do(RED, Roll(), roll)
    assert re.findall(r"You have only \d+ Nn|bankrupt you", board(table).text) == warning
    assert labels(board(table).rows[0])[0].startswith("Reroll" if warning == ["bankrupt you"] else "Pay")


def test_many_variants_of_a_move_go_into_the_menu():
    table = position(4, nn={RED: 50}, army={RED: 6}, bases={BLUE: ["B2"]})
    table.land(RED, territory("B2"))
    buttons, menu, *_ = board(table).rows
    assert buttons[1].intent == Move(Attack(6))
    assert [choice.intent for choice in menu.choices] == [Move(Attack(units)) for units in (5, 4, 3, 2)]


@pytest.mark.parametrize(("nn", "paid"), [(50, 50), (200, 150), (400, 400)])
def test_the_payment_on_a_button_spares_some_nn_unless_it_is_the_last(nn, paid):
    assert labels(board(position(5, nn={RED: nn})).rows[0]) == [
        "Roll",
        f"Pay {paid} Nn into the Mega-Structure",
    ]


def test_every_np_option_is_in_one_menu_beside_a_single_roll_button():
    table = position(2, np={RED: 5})
    table[RED].space = site("A1")
    buttons, menu, *_ = board(table).rows
    assert labels(buttons) == ["Roll"]
    assert [choice.intent for choice in menu.choices] == [*map(Move, table.options()[1:]), Open("navigation")]
    assert len(set(labels(menu))) == len(menu.choices)


def test_a_scout_is_sent_by_compass_and_only_its_owner_reads_the_result():
    table = position(2, np={RED: 1})
    table[RED].space = THE_CORE
    table.hide("A1")
    assert control(board(table), "Scout to the north-east, 1 NP").intent == Move(Scout(LAYOUT.index("A1")))
    table.do(RED, Scout(LAYOUT.index("A1")))
    assert "Scouted to the north-east: **A1 Chip**" in hand(table, RED).text
    assert "Chip" not in hand(table, BLUE).text


def test_the_hand_marks_the_new_card_and_says_what_each_does():
    table = position(2, hands={RED: ["recruit"]})
    table.stack(["salvage-probe", "recruit"])
    events = table.land(RED, site("A1"))
    _, new, old, *_ = hand(table, RED, events).text.splitlines()
    assert new == "- 🆕 **Salvage Probe**: Draw 2 cards."
    assert old == "- **Recruit**: Worth 5 Nn. It has no effect in this level."


def test_an_aimed_card_is_one_click_that_names_its_target_and_result():
    table = position(3, hands={RED: ["colony-ship"]}, bases={RED: ["A1", "A2", "B2"]})
    button = control(hand(table, RED), "Colony Ship: B2 Allende to 2 colonies (income 10 Nn)")
    assert button.intent == Move(PlayCard("colony-ship", "B2"))


def test_the_card_for_a_port_can_be_picked_in_private():
    table = position(2, hands={RED: ["recruit", "star-chart"]})
    table.land(RED, deposit("A1"))
    assert labels(board(table).rows[0])[0] == "Build a port, 1 card (income 2 Nn)"
    assert control(hand(table, RED), "Spend Star Chart on a port").description == "Take 3 NP"


@pytest.mark.parametrize("cards", [["recruit", "recruit"], ["star-chart", "core-gate"]])
def test_a_defender_is_asked_alike_whatever_they_hold(cards):
    table = position(4, army={RED: 3}, hands={BLUE: cards}, bases={BLUE: ["B2"]})
    table.land(RED, territory("B2"))
    table.do(RED, Attack(3))
    assert labels(board(table).rows[0]) == ["My cards: Recruits", "Give up the fight"]
    assert labels(board(table).rows[-1]) == ["Routes", "Trade"]
    assert "You need 2 more to hold it" in board(table).text
    private = panel(table, BLUE, control(board(table), "My cards: Recruits").intent)
    if "recruit" in cards:
        assert control(private, "Play 2 Recruits (3 against 3)").intent == Move(Reinforce(2))
    else:
        assert "You hold no Recruit" in private.text


def test_the_hand_stays_open_only_while_there_is_more_to_do_in_it():
    table = position(2, hands={RED: ["recruit", "recruit"]})
    following = []
    for _ in range(2):
        table.do(RED, SellCard("recruit"))
        following.append(PRESENTER.after(scene(table, RED), SellCard("recruit")))
    assert following == [Open(HAND), None]


def test_a_player_who_is_not_on_turn_sees_their_cards_and_a_spectator_is_refused():
    table = position(2, hands={BLUE: ["star-chart"]})
    waiting = hand(table, BLUE)
    assert "Star Chart" in waiting.text
    assert not any(waiting.rows)
    with pytest.raises(Refused, match="only-watching"):
        hand(table, None)


def test_roll_is_a_command_and_flick_is_not():
    seen = scene(position(1), RED)
    assert PRESENTER.command(seen, "roll", {}) == Move(Roll())
    with pytest.raises(Refused, match="not-in-this-game"):
        PRESENTER.command(seen, "flick", {})


def test_a_turn_takes_a_median_of_two_clicks_at_most():
    match, clicks = Match(GAME, ["normal"] * 3, "clicks", {"length": "evening"}), Counter()
    turn = GAME.turn(match.state)
    for _, action, _ in match.play():
        # A secret move takes a click to open the hand, and another to make it.
        clicks[turn] += 2 if action.secret else 1
        turn = GAME.turn(match.state)
    assert median(clicks.values()) <= 2


def roll_onto(table, space):
    """Red has rolled, and can still pay to roll again."""
    table[RED].space, roll = table.way_onto(space)
    table[RED].nn = 5
    table.do(RED, Roll(), roll)
    return board(table)


@pytest.mark.parametrize(
    ("level", "space", "owned", "label", "note"),
    [
        (1, -1, {}, "Fly to Edge 1", "Nothing happens there"),
        (1, territory("B2"), {}, "Land on B2 (empty)", "empty until level 2"),
        (2, deposit("A1"), {}, "Loot, +2 Nn", "A port takes a card"),
        (2, deposit("A1"), {"ports": {RED: ["A1"]}}, "Land at your port on A1", "the port on A1"),
        (2, territory("B2"), {"bases": {RED: ["B2"]}}, "Just land on B2, +1 NP", "It is yours.\n"),
        (3, territory("B2"), {"bases": {RED: ["B2"]}}, "Just land on B2, +1 NP", "hold 3 territories"),
        (3, territory("B2"), {"bases": {RED: ["A1", "A2", "B2"]}}, "Just land on B2, +1 NP", "takes a card"),
    ],
)
def test_a_landing_with_little_to_do_says_where_it_is_and_why(level, space, owned, label, note):
    screen = roll_onto(position(level, **owned), space)
    assert labels(screen.rows[0])[0] == label
    assert re.search(note, screen.text)


def test_scouting_says_which_arrow_points_at_the_tile():
    table = position(2, np={RED: 1})
    table[RED].space = THE_CORE
    table.hide(*LAYOUT[1:7])
    notes = Counter(choice.description.split(".")[0] for choice in board(table).rows[1].choices)
    assert set(notes) == {f"Your {colour} arrow points there" for colour in ("blue", "red", "green")}
    table.do(RED, Scout(table.leads_to(2) // 3))
    assert "Your blue arrow points there." in hand(table, RED).text


def test_a_scout_from_an_edge_names_every_colour_that_leads_to_the_tile():
    table = begin(length="level-2")
    table[table.waiting_on].np = 1
    scouts = labels(board(table).rows[1])
    assert len(scouts) == 2
    assert sorted(re.findall("blue|red|green", " ".join(scouts))) == ["blue", "green", "red"]


def test_the_menu_of_sales_does_not_advertise_a_locked_effect():
    sale = control(hand(position(1, hands={RED: ["recruit"]}), RED), "Sell Recruit, +5 Nn")
    assert "no effect in this level" in sale.description


def test_a_free_colony_is_pointed_out():
    assert "free colony" in board(position(5, bases={RED: ["B1", "B2", "A1"]})).text
    assert "free colony" not in board(position(5, bases={RED: ["A1", "A2", "A3"]})).text


def test_nothing_offers_a_card_or_a_sale_that_is_not_possible():
    table = position(2, hands={RED: ["recruit"], BLUE: ["star-chart"]})
    assert "card" not in board(table).text
    assert "None of yours can be played" in hand(table, RED).text
    assert ["sold now" in hand(table, seat).text for seat in (RED, BLUE)] == [True, False]


@pytest.mark.parametrize(
    ("units", "prompt", "hold"),
    [(4, "That is enough to win.", "Win without Recruits"), (1, "You need 1 more", "Give up the fight")],
)
def test_an_attacker_is_told_how_the_fight_stands(units, prompt, hold):
    table = position(4, army={RED: 4}, hands={RED: ["recruit"]}, bases={BLUE: ["B2"]})
    table.game = GAME.as_of(1)
    table.land(RED, territory("B2"))
    table.do(RED, Attack(units))
    assert prompt in board(table).text
    assert hold in labels(board(table).rows[0])


@pytest.mark.parametrize(
    ("deck", "label", "chance"),
    [([PARADOX], "Draw Paradox X, 3 of 3", "100%"), (["recruit", PARADOX], "Draw a card", "50%")],
)
def test_a_draw_that_could_end_the_level_says_so(deck, label, chance):
    table = position(2)
    table.universe.paradoxes = 2
    table.stack(deck)
    screen = roll_onto(table, site("A1"))
    assert labels(screen.rows[0])[0] == label
    assert f"ends the level, with a chance of {chance}" in screen.text
