"""The board in words gives what the picture gives."""

import re

import pytest

from bot.games.neutronium import text_board
from bot.games.neutronium.names import Names
from bot.games.presenter import DESCRIPTION_LIMIT
from bot.render.encoding import ALT_LIMIT
from bot.text.i18n import LANGUAGES
from engine.neutronium.actions import Draw, Roll
from engine.neutronium.board import DEPOSIT, SITE, TERRITORIES
from engine.selfplay import Match
from tests.engine.neutronium.positions import (
    BLUE,
    GAME,
    PACK,
    RED,
    STATION,
    THE_CORE,
    begin,
    deposit,
    position,
    site,
)
from tests.games.neutronium.scenes import LONG_NAMES, PRESENTER, scene

every_language = pytest.mark.parametrize("language", LANGUAGES)


def in_full(table):
    return "\n".join(PRESENTER.describe_in_full(scene(table)))


def exits(table, origin):
    """By colour, where the board in full says that the arrows of a space or a hero lead."""
    [ways] = re.findall(rf"^- {re.escape(origin)}\. ((?:Blue|Red|Green).*)\.$", in_full(table), re.MULTILINE)
    pairs = (way.split(": ") for way in ways.split(". "))
    return {colour: goal for by, goal in pairs for colour in re.findall("blue|red|green", by.lower())}


def routes(table):
    """By colour, where the board says that the coming roll leads."""
    found = re.findall(r"\((blue|red|green)\): ([^.]+)\.", PRESENTER.describe(scene(table)))
    return {colour: "an Edge" if goal.startswith("Edge") else goal for colour, goal in found}


def test_the_board_in_words_says_where_each_colour_leads():
    table = position(2, bases={BLUE: {"A1": 0}}, ports={BLUE: ["A2", "B1"]})
    table[RED].space = site("A2")
    text = PRESENTER.describe(scene(table))
    assert "- 1 (green): Port on A2. Tribute 5 Nn to 🤍 **Ben**." in text
    assert "🤍 **Ben**: 0 Nn, 0 cards, 0 NP. At: Edge 2. Bases: A1. Ports: A2, B1." in text


@every_language
def test_the_most_crowded_board_in_words_leaves_nobody_out(language):
    owned = {seat: dict.fromkeys(TERRITORIES[3 * seat : 3 * seat + 3], STATION) for seat in range(6)}
    ports = {
        seat: [tile for tile in tiles if PACK.territories[tile].deposit] for seat, tiles in owned.items()
    }
    table = position(5, 6, nn=dict.fromkeys(range(6), 999), bases=owned, ports=ports)
    seen = scene(table, language=language, names=LONG_NAMES)
    text, alt = PRESENTER.describe(seen), PRESENTER.draw(seen).alt
    assert len(text) <= DESCRIPTION_LIMIT
    assert text.count("999 Nn") == alt.count("999 Nn") == 6
    position_of_a_hero = seen.say("described-place", place="").rstrip(".")
    assert text.count(position_of_a_hero) == alt.count(position_of_a_hero) == 6

    paragraphs = PRESENTER.describe_in_full(seen)
    assert max(map(len, paragraphs)) <= 2000
    assert re.findall(r"^- ([A-F]\d): [Ss]tation", "\n".join(paragraphs), re.MULTILINE) == list(TERRITORIES)


def test_the_board_in_full_has_prices_tributes_and_the_map():
    table = position(4, bases={BLUE: {"B2": 2}}, ports={BLUE: ["A2", "B1"]})
    table.hide("F3")
    _, _, ben, free, tiles, *_ = PRESENTER.describe_in_full(scene(table))
    assert ben.splitlines()[1:] == ["- B2: 2 colonies, tribute 10 Nn", "- Ports: A2, B1, tribute 5 Nn"]
    assert "B1 (9 Nn, Iit), B3 (11 Nn" in free
    rows = [line.split(": ")[1].split(", ") for line in tiles.splitlines()[1:6]]
    assert [len(row) for row in rows] == [3, 4, 5, 4, 3]
    assert rows[2][2:4] == ["Alpha Core", "A2"]
    assert tiles.count("1 unexplored") == 1
    assert "- Row 3: 5 unexplored" in in_full(begin(length="level-3"))


def test_a_tiles_two_sites_and_the_face_down_tiles_are_told_apart():
    table = position(1)
    table[RED].space, table[BLUE].space = THE_CORE, deposit("E2")
    table.hide(*TERRITORIES[:6])
    assert len(set(routes(table).values())) == 3
    assert "Unexplored tile in row 2, position 3" in routes(table).values()
    assert "At: Second site on E2." in PRESENTER.describe(scene(table))


@pytest.mark.parametrize(("segment", "title"), [(SITE, "Artifact"), (DEPOSIT, "Second")])
def test_an_explorer_reads_where_each_landing_will_lead(segment, title):
    table = position(1)
    table[RED].space = THE_CORE
    table.hide("A3")
    table.stack(["recruit", "recruit"])
    table.do(RED, Roll(), table.roll_towards("unknown"))
    assert f"- {title} site on A3. Draw a card." in PRESENTER.describe(scene(table))
    promised = exits(table, f"{title} site on A3")
    table.do(RED, Draw(segment))
    assert exits(table, "⭐ **Ada**") == promised


def test_the_arrows_in_words_are_those_that_the_die_will_follow():
    table = position(1)
    table[RED].space = THE_CORE
    landing, space = routes(table)["blue"], table.leads_to(2)
    promised = {space: exits(table, landing), -4: exits(table, "Edge 4"), -2: exits(table, "🤍 **Ben**")}
    for table[RED].space, ways in promised.items():
        assert routes(table) == ways


def test_an_arrow_at_a_rivals_port_names_its_owner_and_tribute():
    table = position(2, ports={RED: ["A2", "B1"]})
    table[BLUE].space = site("A2")
    assert exits(table, "🤍 **Ben**")["green"] == "Port on A2 (⭐ **Ada**, tribute 5 Nn)"


def test_level_five_says_who_controls_each_sector():
    bases = {RED: ["A1", "D1", "E1"], BLUE: ["D2", "F1"]}
    line = "Sectors controlled: ⭐ **Ada** A, E; 🤍 **Ben** F."
    assert line in PRESENTER.describe(scene(position(5, bases=bases)))
    assert line in in_full(position(5, bases=bases))
    assert "Sectors" not in in_full(position(4, bases=bases))


@every_language
def test_no_position_of_a_crowded_game_loses_a_player_from_the_alt_text(language):
    match = Match(GAME, ["normal"] * 6, "crowd", {"length": "level-5", "cycles": "2"})
    for number, _ in enumerate(match.play()):
        if number % 7 == 0:
            seen = scene(match, language=language, names=LONG_NAMES)
            alt = text_board.in_brief(Names.for_labels(seen), seen.view, ALT_LIMIT)
            assert alt.count(seen.say("described-place", place="").rstrip(".")) == 6, alt
