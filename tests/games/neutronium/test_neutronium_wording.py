import re
from pathlib import Path
from typing import get_args

import msgspec
import pytest

import engine.neutronium
from bot.text.i18n import LANGUAGES, Translator
from engine.neutronium import events as e
from engine.neutronium.actions import BuildBase, Explore, PlayCard, Roll
from engine.neutronium.board import TERRITORIES
from engine.neutronium.computer.reasons import Reason
from engine.neutronium.game import Neutronium
from engine.neutronium.levels import LEVEL_OF
from engine.neutronium.pack import AIMED, Instant
from engine.neutronium.refusals import _ACTIONS_OF
from engine.neutronium.state import Deal, Goods, Source, Statement
from engine.selfplay import Match
from engine.setup import with_defaults
from tests.engine.neutronium.positions import BLUE, GAME, PACK, RED, begin, position, site
from tests.games.neutronium.scenes import LONG_NAMES, PRESENTER, board, hand, scene, told

every_language = pytest.mark.parametrize("language", LANGUAGES)


def announced(table, events, kind, **how):
    [event] = [event for event in events if isinstance(event, kind)]
    return PRESENTER.announce(scene(table, **how), event)


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "⭐ **Ada** rolls 2 🔵, uncovers B2 Allende, builds a base there (−10 Nn) and gains 1 NP."),
        (
            "de",
            "⭐ **Ada** würfelt 2 🔵, deckt B2 Allende auf, baut dort eine Basis (−10 Nn) und erhält 1 NP.",
        ),
    ],
)
def test_a_turn_is_one_sentence(language, line):
    table = position(2, nn={RED: 10})
    table[RED].space = 0
    table.hide("A3", "F3")
    table.secrets.layout[3], table.universe.tiles[5] = "B2", "A3"
    events = table.do(RED, Roll(), 2) + table.do(RED, Explore()) + table.do(RED, BuildBase())
    assert told(table, events, language=language) == [line]


def test_a_long_turn_is_told_in_sentences_of_like_length():
    events = [*(e.Recruited(RED, 1, army) for army in range(1, 7)), e.NpGained(RED, 1)]
    assert [line.count("brings") for line in told(position(4), events)] == [3, 3]


def test_a_draw_says_where_the_hero_has_landed():
    table = position(1)
    table.stack(["recruit", "recruit"])
    events = table.land(RED, site("B2"))
    assert told(table, events) == ["⭐ **Ada** draws a card on B2."]
    assert told(table, events, language="de") == ["⭐ **Ada** zieht auf B2 eine Karte."]


def test_recruits_in_a_row_and_a_discarded_decree_are_told_once():
    table = position(4, hands={RED: ["recruit"] * 3})
    events = [event for _ in range(3) for event in table.do(RED, PlayCard("recruit"))]
    assert told(table, events) == ["⭐ **Ada** plays *Recruit* 3 times and brings the army to 3."]
    events = [e.DecreeDrawn(RED, "armistice"), e.DecreeDiscarded(RED, "armistice")]
    assert told(table, events) == ["⭐ **Ada** discards the decree *Armistice*."]


def test_the_pay_outs_name_their_players():
    table = position(1, hands={BLUE: ["recruit"]})
    assert told(table, table.end_cycle())[-1].endswith("⭐ **Ada** +0 · 🤍 **Ben** +5")


def test_only_the_drawer_is_told_which_cards():
    table = position(1, hands={RED: ["salvage-probe"]})
    table.stack(["star-chart", "recruit", "recruit"])
    events = table.do(RED, PlayCard("salvage-probe"))
    assert told(table, events, BLUE) == ["⭐ **Ada** plays *Salvage Probe* and draws 2 cards."]
    assert told(table, events, RED)[0] == told(table, events, BLUE)[0]
    assert "💎 You get **Star Chart**: Worth 5 Nn. It has no effect in this level." in told(
        table, events, RED
    )


@every_language
def test_the_rare_events_have_words_too(language):
    deal = Deal(1, RED, BLUE, Goods(1, 2, TERRITORIES[:9], TERRITORIES[:2]), Goods())
    events = [
        e.LevelBegan(RED, 2, False, False, replay=True),
        *(e.WentBankrupt(RED, BLUE, 30, collapse) for collapse in (True, False)),
        *(e.CaptureBroken(RED, "A1", why) for why in ("owner-came", "changed-hands", "no-pieces")),
        *(e.DealClosed(deal, why) for why in ("declined", "withdrawn", "lapsed", "failed")),
        *(e.Offered(deal, counter) for counter in (True, False)),
        *(e.Sold(RED, what, "A1", 5) for what in ("territory", "colony", "station", "port")),
        *(e.OvertimeBegan(2, limit) for limit in (0, 5)),
        e.DealAccepted(deal),
        e.Traded(deal),
    ]
    lines = {line for event in events for line in told(position(2), [event], language=language)}
    assert len(lines) == len(events)


@every_language
def test_every_refusal_and_reason_of_the_engine_has_a_message(language):
    source = "".join(path.read_text() for path in Path(engine.neutronium.__file__).parent.rglob("*.py"))
    keys = [f"refused-{code}" for code in re.findall(r'Refused\(\s*"([a-z-]+)"', source)]
    keys += [f"reason-{reason}" for reason in get_args(Reason)]
    assert [key for key in keys if not Translator(language, "neutronium").has(key)] == []


def test_a_levels_summary_explains_every_nn():
    table = position(2, nn={RED: 7}, hands={RED: ["recruit"]}, bases={RED: ["B2", "F3"]}, ports={RED: ["A1"]})
    table.universe.options = msgspec.structs.replace(table.universe.options, last_level=3)
    _, _, head, detail, *_ = announced(table, table.end_cycle(), e.LevelEnded).text.splitlines()
    assert head == "🥇 ⭐ **Ada**: **41 Nn** (+34)"
    assert detail == (
        "-# Paradox X +10 · Territory income +5 · Port income +2 · Cards cashed in +5 · Most bases +12"
    )


@every_language
def test_the_longest_summary_still_has_every_player_and_source(language):
    statement = Statement(100, dict.fromkeys(get_args(Source), 111), 2320, True, 1)
    ended = e.LevelEnded(5, [statement] * 6)
    summary = announced(position(5, 6), [ended], e.LevelEnded, language=language, names=LONG_NAMES).text
    assert len(summary) <= 2000
    assert summary.count("+111") == 6 * len(get_args(Source))
    assert summary.count("🎯") == 6


@every_language
def test_the_card_that_brings_races_says_who_is_who_even_with_the_longest_names(language):
    table = position(4, 6)
    seen = scene(table, language=language, names=LONG_NAMES)
    card = PRESENTER.announce(seen, e.LevelBegan(RED, 4, True, False)).text
    for player, held in zip(seen.players, table.state.universe.players, strict=True):
        assert f"{player.bold}: {seen.say(f'race-{held.race}')}" in card


@pytest.mark.parametrize(("length", "sheets"), [("level-2", 1), ("intro", 2), ("level-5", 2)])
def test_a_games_last_sheets_are_in_seat_order_and_rank_nobody(length, sheets):
    match = Match(GAME, ["random", "hard"], "sheets", {"length": length, "cycles": "1"})
    *_, (_, _, events) = match.play()
    assert GAME.outcome(match.state).winners == [BLUE]
    seen = scene(match, events=events)
    texts = [screen.text for event in events if (screen := PRESENTER.announce(seen, event))]
    assert len(texts) == sheets
    for text in texts:
        assert re.findall(r"(Ada|Ben)\*\*:", text) == ["Ada", "Ben"]
        assert not re.search("🥇|🥈|🏆|win|Ranked", text)


def test_a_german_refusal_holds_no_english():
    """The engine passes keys such as a mechanic's, which a message must select on and never print."""
    say = Translator("de", "neutronium")
    for mechanic in LEVEL_OF:
        assert mechanic not in say("refused-locked", mechanic=mechanic, level=2)
    locked = [say("refused-locked", mechanic=key, level=2) for key in (*_ACTIONS_OF, "trade", "stations")]
    assert len(set(locked)) == len(locked)
    assert not [text for text in locked if text.startswith("Das ")]


@every_language
def test_every_mechanic_can_be_found_by_everyday_words(language):
    say = Translator(language, "neutronium")
    mechanics = [topic.key for topic in PRESENTER.topics(GAME, say) if say.has(f"topic-{topic.key}")]
    assert mechanics
    assert [key for key in mechanics if not say.has(f"topic-{key}-words")] == []


def test_level_five_and_its_lobby_name_the_house_rule():
    card = PRESENTER.announce(scene(position(5)), e.LevelBegan(RED, 5, True, False)).text
    say = Translator(scope="neutronium")
    notes = {
        length: " ".join(
            PRESENTER.lobby_notes(GAME, with_defaults(GAME.settings, {"length": length}), 4, say)
        )
        for length in ("full", "evening")
    }
    assert "House rule" in card
    assert "House rule" in notes["full"]
    assert "Mega-Structure" not in notes["evening"]
    assert "the richest after level 4 wins" in notes["evening"]
    assert re.search(r"About \d+ turns", notes["evening"])


def test_rules_and_cards_take_their_figures_and_names_from_the_pack():
    raw = msgspec.json.decode(msgspec.json.encode(PACK))
    raw["money"]["loot"] = 77
    raw["cards"]["windfall"] = {"count": 1, "name": "*Wind*\n@everyone", "effects": {"gain-nn": 9, "draw": 1}}
    game = Neutronium(msgspec.convert(raw, Neutronium.pack_type))
    topics = {topic.key: topic for topic in PRESENTER.topics(game, Translator(scope="neutronium"))}
    assert "you loot 77 Nn" in topics["looting"].text
    assert topics["card-windfall"].text.startswith("Take 9 Nn and draw a card.")
    assert "house-made" in topics["card-windfall"].text
    assert "house-made" not in topics["card-recruit"].text

    table = begin(game=game)
    table.secrets.hands[RED], table[RED].cards = ["windfall"], 1
    assert "**\\*Wind\\* @\u200beveryone**" in hand(table, RED).text


def test_the_rules_open_on_the_pending_decision():
    table = position(2, hands={RED: ["recruit"] * 5}, ports={BLUE: ["A1", "A2", "B1"]})
    events = table.land(RED, site("A2") + 1)
    assert "10 Nn short" in board(table).text
    assert PRESENTER.topics_now(scene(table, events=events))[0] == "debt"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_effect_has_its_words(language):
    say = Translator(language, "neutronium")
    assert [effect for effect in (*get_args(Instant), *AIMED) if not say.has(f"effect-{effect}")] == []
