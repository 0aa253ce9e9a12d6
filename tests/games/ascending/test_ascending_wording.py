import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

import engine.ascending
from bot.games.ascending.names import Names
from bot.games.screens import HAND, Open
from bot.text.i18n import LANGUAGES, Translator, sources
from engine.ascending import pack
from engine.ascending.actions import DeployShips, DeployTroops, EndTurn, Explore, Flick, Land
from engine.ascending.computer.reasons import Reason
from engine.ascending.events import (
    AnyEvent,
    Built,
    GameEnded,
    Passed,
    Rammed,
    ShipLost,
    TurnBegan,
    VpTaken,
    WarshipArrived,
)
from engine.ascending.game import Ascending
from engine.ascending.state import GUARDIANS
from engine.selfplay import Match
from engine.setup import with_defaults
from tests.engine.ascending.table import GAME, LANE, PACK, RED, YELLOW, Table, at, changed_pack, only
from tests.games.ascending.newcomer import met_in_tutorial
from tests.games.ascending.scenes import PRESENTER, Thumb, scene, told

every_language = pytest.mark.parametrize("language", LANGUAGES)


def topics(game=GAME, language="en"):
    return {topic.key: topic for topic in PRESENTER.topics(game, Translator(language, game.key))}


def test_a_flick_and_all_that_follows_is_one_sentence():
    table = Table()
    table.face_down("A1", "pink", "ore-vein")
    events = table.do(table.aimed(table.ship(RED, "A0"), "A1"))
    assert told(table, events) == [
        "⭐ **Ada** flicks ship 3 to A1, discovers a pink planet 🌸 with the event *Ore Vein* "
        "(**+1 VP**) and lands."
    ]
    assert told(table, events, language="de") == [
        "⭐ **Ada** schnippt Schiff 3 nach A1, entdeckt einen rosa Planeten 🌸 mit dem Ereignis *Erzader* "
        "(**+1 SP**) und landet."
    ]


def test_a_new_relic_is_explained_under_its_sentence():
    table = Table()
    table.face_down("A1", "pink", "muster-horn")
    sentence, footnote = told(table, table.do(table.aimed(table.ship(RED, "A0"), "A1")))
    assert sentence.endswith("finds the relic *Muster Horn* and lands.")
    assert footnote.startswith("-# **Muster Horn**: Gain 1 troop")
    assert footnote.endswith("(once, as an action)")


def test_a_computers_relic_is_not():
    table = Table()
    table.face_down("A1", "pink", "muster-horn")
    seen = scene(table, events=table.do(table.aimed(table.ship(RED, "A0"), "A1")))
    seen = replace(seen, players=[replace(player, computer=True) for player in seen.players])
    (sentence,) = PRESENTER.narrate(seen, seen.recent)
    assert "finds the relic *Muster Horn*" in sentence


def test_a_ram_and_a_flight_off_the_mat_are_told():
    table = Table()
    first, second = table.ship(RED, (300, LANE)), table.ship(RED, (600, LANE))
    table.ship(YELLOW, (400, LANE))
    assert told(table, table.do(Flick(first, 90, 15))) == [
        "⭐ **Ada** flicks ship 3 and rams 🤍 Ship 3 💥 (both are destroyed)."
    ]
    assert (
        told(table, table.do(Flick(second, 0, 50)))[1] == "⭐ Ship 4 sails off the mat and is lost in space."
    )


@pytest.mark.parametrize(
    ("start", "bearing", "power", "how"),
    [
        ((130, 80), 90, 2, "too short"),
        ((150, LANE), 90, 14, "too far"),
        ((150, LANE), 90, 8, "wide"),
        ((150, 80), 90, 14, "it rebounds too far"),
        ((232, 310), 0, 8, "it bounces off A3"),
    ],
)
def test_a_miss_says_what_went_wrong(start, bearing, power, how):
    table = Table()
    shot = Flick(table.ship(RED, start), bearing, power, intent="orbit", target=at("A1"))
    assert told(table, table.do(shot)) == [f"⭐ **Ada** misses A1 with ship 3 ({how})."]


def test_a_ship_knocked_out_of_its_orbit_is_told():
    table = Table()
    flying = table.ship(RED, (170, 40))
    table.ship(RED, (235, 40))
    assert "and knocks ship 4 out of the orbit of A1." in told(table, table.do(Flick(flying, 90, 15)))[0]


def test_a_warship_that_misses_names_its_prey():
    table = Table(2)
    table.ship(GUARDIANS, (165, 80))
    table.ship(RED, (310, 80))
    assert "🤖 Warship 1 charges at ⭐ Ship 3 and misses." in told(table, table.pass_turns(2))


def test_an_attack_is_told_with_its_vp_before_the_robots_flee():
    table = Table()
    table.planet("A6", robots=1)
    table.ships(RED, "A6", 2)
    attack, flight = told(table, table.do(EndTurn((at("A6"),))))
    assert attack == "⭐ **Ada** defeats 🤖 Guardians at A6, 2 against 1 💥 (**+1 VP**)."
    assert flight.startswith("🤖 The robots flee to A")


def test_ships_deployed_together_are_told_together():
    table = Table()
    assert told(table, table.do(DeployShips(at("A0"), (101, 102)))) == [
        "⭐ **Ada** deploys ships 1 and 2 at A0."
    ]


def test_troops_put_on_one_planet_are_told_together():
    table = Table()
    table.planet("A1", RED, buildings=["outpost"])
    events = [event for _ in range(2) for event in table.do(DeployTroops(at("A1"), 1))]
    assert told(table, events) == ["⭐ **Ada** puts 2 troops on A1."]


def test_the_score_sheet_names_the_planets_behind_its_figures():
    table = Table(2)
    table.planet("A1", RED, buildings=["outpost"])
    table.planet("C1", RED, troops=2, buildings=["lab"], site="relic")
    table.red.vp = 4
    sheet = PRESENTER.announce(scene(table, pictures=True), only(table.finish(), GameEnded))
    assert (
        "troops 1 · home planets 1 (A1) · far planets 2 (C1) · relic planets 2 (C1) · VP markers 4"
        in sheet.text
    )
    assert sheet.picture.alt == "The score sheet: Ada 10, Ben 0."


def test_a_tie_that_was_broken_says_how():
    shared, broken = Table(2), Table(2)
    broken.red.vp = 1
    broken.planet("C1", YELLOW, buildings=["outpost"])
    texts = [PRESENTER.announce(scene(t), only(t.finish(), GameEnded)).text for t in (shared, broken)]
    assert ["A tie goes to" in text for text in texts] == [False, True]


def test_the_score_sheet_is_in_seat_order_and_ranks_nobody():
    table = Table(2)
    table.board.players[YELLOW].vp = 4
    text = PRESENTER.announce(scene(table), only(table.finish(), GameEnded)).text
    assert text.index("Ada") < text.index("Ben")
    assert not re.search("win|🥇|🏆", text)


def test_a_landing_by_another_ship_than_the_one_that_flew_names_it():
    table = Table()
    table.planet("A3")
    flying, landing = table.ship(RED, (130, 80)), table.ship(RED, "A3")
    events = table.do(Flick(flying, 90, 2, intent="orbit", target=at("A1"))) + table.do(Land(landing))
    assert told(table, events)[0].endswith("misses A1 with ship 3 (too short) and lands ship 4 on A3.")


def test_a_ram_by_a_ship_that_was_pushed_names_that_ship():
    table = Table(mode="classic")
    flying, _ = table.ship(RED, (300, LANE)), table.ship(RED, (340, LANE))
    table.ship(YELLOW, (390, LANE))
    assert "Ship 3 with ship 4 💥" in told(table, table.do(Flick(flying, 90, 15)))[0]


def test_the_last_robot_lands_before_none_is_said_to_be_left():
    table = Table(1, mode="solo", scenario="1")
    table.planet("B1", robots=PACK.scenarios["1"].stock.robots - 1)
    table.hidden.invasions = ["landing"]
    lines = told(table, table.do(EndTurn()))
    assert "A robot lands" in lines[-2]
    assert lines[-1].endswith("none is left.")


def test_german_names_no_command_by_its_english_name():
    english, german = Translator("en"), Translator("de")
    for name in re.findall(r"`/(\w+)", "".join(sources("de", GAME.key))):
        assert not english.has(f"command-{name}") or german(f"command-{name}") == name


@pytest.mark.parametrize("seed", range(4))
def test_the_tutorial_brings_a_fight_a_mission_and_a_relic(seed):
    assert {"fight", "mission", "relic"} <= met_in_tutorial(seed)


@pytest.mark.parametrize(
    ("seats", "settings"),
    [(3, {}), (4, {"modules": "empires"}), (2, {"mode": "classic"}), (1, {"mode": "solo"})],
)
def test_the_tutorials_length_can_be_played_at_any_table(seats, settings):
    match = Match(GAME, ["easy"] * seats, "tutorial", settings | {"length": "tutorial"})
    assert ("first-victory" in match.state.board.missions) == ("mode" not in settings)
    list(match.play())
    assert match.state.board.over


def test_a_scenario_opens_with_its_briefing_and_no_later_turn_does():
    table = Table(1, mode="solo", scenario="1")
    briefing = PRESENTER.announce(scene(table), table.opening[-1]).text
    assert (
        f"You win as soon as you have {Names(PACK, scene(table).say).needs(PACK.scenarios['1'].goal)}"
        in briefing
    )
    assert "from the corner of quadrant C." in briefing
    assert PRESENTER.announce(scene(table), only(table.do(EndTurn()), TurnBegan)) is None


def test_nothing_is_told_of_warships_before_the_briefing():
    table = Table(2, bare=False)
    table.board.first = table.opening[-1].seat
    arrivals = [event for event in table.opening if isinstance(event, WarshipArrived)]
    assert told(table, table.opening) == []
    assert told(table, arrivals[:1]) == ["🤖 Warship 1 appears at B3."]


def test_rules_take_their_figures_and_names_from_the_pack():
    changes = {
        "rules.new-era.actions.move": 5,
        "tiles.ore-vein.effects": {"vp": 7},
        "tiles.ore-vein.name": "*Gold* @everyone",
    }
    game = Ascending(changed_pack(changes))
    assert "**Move**: 5 flicks" in topics(game)["turn"].text
    assert "Take 7 VP" in topics(game)["tile-ore-vein"].text
    table = Table(game=game)
    table.face_down("A1", tile="ore-vein")
    assert "\\*Gold\\* @\u200beveryone" in told(table, table.do(Explore(table.ship(RED, "A1"))))[0]


def test_house_content_is_marked_and_the_books_is_not():
    assert "House content" in topics()["tech-classic-long-guns"].text
    assert "House content" not in topics()["tech-classic-battleship"].text


def test_the_tutorial_is_short_and_begins_with_the_goal_and_the_flick():
    table = Table(2, bare=False, **PRESENTER.tutorial)
    assert table.board.pool < PACK.maps["new-era-2"].pool / 2
    assert PRESENTER.topics_now(scene(table))[:2] == ["goal", "flick"]
    assert PRESENTER.topics_now(scene(Table(2, mode="classic")))[:2] == ["classic", "flick"]


def test_lessons_come_in_the_order_in_which_things_happen():
    table = Table(2)
    table.face_down("A1", "pink", "muster-horn")
    events = table.do(table.aimed(table.ship(RED, "A0"), "A1"))
    assert PRESENTER.topics_now(scene(table, events=events))[2:5] == ["orbit", "explore", "manoeuvres"]
    table.pass_turns(2)
    assert PRESENTER.topics_now(scene(table))[:2] == ["turn", "build"]


def test_a_lesson_is_raised_by_what_it_is_about():
    def first(*events):
        table = Table(2)
        return PRESENTER.topics_now(scene(table, events=events))[2]

    assert first(Rammed(GUARDIANS, 501, 101, [101])) == "warships"
    assert first(ShipLost(RED, 101, "edge")) == "ram"
    assert first(ShipLost(RED, 101, "storm")) != "ram"
    assert first(Built(YELLOW, at("C1"), "city")) == "cities"
    assert first(VpTaken(YELLOW, 1, "technology", 6)) == "scoring"


@every_language
def test_no_lesson_points_at_a_colour_in_the_picture(language):
    sights = r"\b(dark|white|gold|grey|red|dunkl|weiß|golden|grau|rote)"
    assert [key for key, topic in topics(language=language).items() if re.search(sights, topic.brief)] == []


def test_a_large_refresh_is_worded_as_a_limit():
    assert "refresh your spent ⚡ (9 at most)" in topics()["tile-ember-heart"].text
    assert "frische deine verbrauchte ⚡ auf (höchstens 9)" in topics(language="de")["tile-ember-heart"].text


def test_the_lobby_explains_the_mode_and_each_module_in_a_line():
    settings = with_defaults(GAME.settings, {"modules": "mines,empires"})
    notes = PRESENTER.lobby_notes(GAME, settings, 2, Translator("en", GAME.key))
    assert [note.split(":")[0] for note in notes] == [
        "New Era, for 2–4",
        "**Empires**",
        "**Proximity mines**",
    ]


@every_language
def test_every_effect_measure_and_threat_has_words(language):
    say = Translator(language, GAME.key)
    kinds = {"effect": (pack.Perk, pack.Instant), "need": (pack.Measure,), "threat": (pack.Threat,)}
    for prefix, literals in kinds.items():
        for name in (name for literal in literals for name in get_args(literal)):
            assert "{" not in say(f"{prefix}-{name}", n=1) + say(f"{prefix}-{name}", n=2)


@every_language
def test_every_card_of_the_pack_has_a_name(language):
    ids = {*PACK.tiles, *PACK.missions, *PACK.hulls, *PACK.libraries, *PACK.megastructures, *PACK.empires}
    ids |= {key for rules in PACK.rules.values() for key in rules.technologies} | {*PACK.invasions}
    assert not {topic.title.rpartition(": ")[2] for topic in topics(language=language).values()} & ids


def test_every_refusal_reason_and_event_has_words():
    say = Translator("en", GAME.key)
    source = "".join(path.read_text() for path in Path(engine.ascending.__file__).parent.rglob("*.py"))
    codes = re.findall(r'Refused\(\s*"([a-z-]+)"', source) + re.findall(r'"(pack-[a-z]+)"', source)
    tags = {kind.__struct_config__.tag for kind in get_args(AnyEvent)} - {
        "turn-began",
        "game-ended",
        "flicked",
    }
    keys = [f"refused-{code}" for code in codes] + [f"reason-{reason}" for reason in get_args(Reason)]
    assert len(codes) > 40
    assert [key for key in [*keys, *(f"told-{tag}" for tag in tags)] if not say.has(key)] == []


def test_a_name_stays_text():
    table = Table()
    hostile = scene(table, RED, names=["*_@everyone_*", "b", "c", "d"])
    texts = [*PRESENTER.narrate(hostile, [Passed(RED)]), PRESENTER.panel(hostile, Open(HAND)).text]
    assert all("\\*\\_@\u200beveryone\\_\\*" in text for text in [*texts, PRESENTER.board(hostile).text])
    assert (
        Thumb(table, YELLOW, names=["*_@everyone_*", "b", "c", "d"]).open(Open(HAND)).rows[1][0].label[0]
        == "*"
    )
