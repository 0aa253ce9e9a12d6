"""A server's own pack: how it is laid over the default, and how a bad one is refused."""

import tomllib
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import packs
from bot.games import pack_trial
from bot.games.registry import PRESENTERS
from bot.packs.merge import overlay
from bot.store import quotas
from bot.text.i18n import LANGUAGES, Translator
from engine.ascending.game import Ascending
from engine.moves import Refused
from engine.neutronium.game import Neutronium
from tests.conformance import docking

every_game = pytest.mark.parametrize("rules", [p.rules for p in PRESENTERS.values()], ids=list(PRESENTERS))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

OWN = """# Aus der Schachtel
[money]
fate-accepted = 12

[territories.A2]
name = "Größe Zoë"
race = "mi-to"
deposit = false

[cards.überfall]
count = 2
effects = { levy = 4 }
"""


def changes(rules, text):
    data = text if isinstance(text, bytes) else text.encode()
    return {".".join(key): value for key, value in packs.changes(rules, packs.read(rules, data))}


def refusal(rules, text):
    with pytest.raises(Refused) as caught:
        rules(packs.read(rules, text if isinstance(text, bytes) else text.encode()))
    return caught.value


def is_worded(rules, refused):
    key = f"refused-{refused.code}"
    return all(key != Translator(language, rules.key)(key, **refused.values) for language in LANGUAGES)


@every_game
def test_the_template_reads_as_the_default(rules):
    assert packs.read(rules, packs.default_pack_text(rules).encode()) == packs.default_pack(rules)
    shouted = changes(rules, packs.default_pack_text(rules).upper())
    assert [key for key in shouted if not key.endswith(".name")] == []


def test_a_pack_changes_only_what_it_names():
    card = {"count": 2, "effects": {"levy": 4}, "worth": 5, "name": None, "origin": "house"}
    assert changes(Neutronium, OWN) == {
        "money.fate-accepted": 12,
        "territories.A2.name": "Größe Zoë",
        "territories.A2.deposit": False,
        "cards.uberfall": card,
    }


@pytest.mark.parametrize(
    "saved",
    [
        OWN.encode("utf-8-sig"),
        OWN.encode("utf-16"),
        OWN.encode("utf-16-be"),
        OWN.encode("cp1252"),
        OWN.replace("\n", "\r\n").encode(),
        OWN.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", OWN).encode(),
        OWN.replace(" = ", "\xa0= ").encode(),
        OWN.replace("fate-accepted", "Fate_Accepted").replace("[money]", "[MONEY]").encode(),
        OWN.replace("A2", "a2").replace("mi-to", "Mi-To").replace("false", "FALSE").encode(),
        OWN.replace('"mi-to"', "„mi-to“").replace("12", "12.0").replace("überfall", '"Überfall"').encode(),
    ],
    ids=range(11),
)
def test_a_pack_reads_the_same_however_it_was_saved(saved):
    assert packs.read(Neutronium, saved) == packs.read(Neutronium, OWN.encode())


def test_effects_are_replaced_whole_but_a_heading_of_amounts_is_not():
    assert changes(Neutronium, "cards.recruit.effects = { draw = 1 }") == {
        "cards.recruit.effects.recruit": None,
        "cards.recruit.effects.draw": 1,
    }
    assert changes(Ascending, "[rules.new-era.scoring]\ntroops = 9") == {"rules.new-era.scoring.troops": 9}


def test_false_takes_an_entry_out():
    assert changes(Neutronium, "decrees.armistice = false") == {"decrees.armistice": None}


def test_a_name_is_only_text():
    name = changes(Neutronium, 'territories.A1.name = "[[ true\\n“#” \\u202e"')["territories.A1.name"]
    assert name == "[[ true “#”"


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        ("money.lot = 3", "no-such-key", {"key": "money.lot", "nearest": "loot"}),
        ("money.loot = -1", "not-a-whole-number", {"key": "money.loot", "least": 0, "most": 10_000}),
        ("money.loot = 2.5", "not-a-whole-number", {"key": "money.loot"}),
        ("levels.5.start-nn = 1.000", "separator", {"key": "levels.5.start-nn"}),
        ("money.paradox = [1, 2.500, 3]", "separator", {"key": "money.paradox"}),
        ("[money]\nloot = 1,000", "syntax-number", {"line": 2}),
        ("money.loot = 2,5", "syntax-number", {"line": 1}),
        ("money.loot = 1 000", "syntax-number", {"line": 1}),
        ("money.loot = 1'000", "syntax-number", {"line": 1}),
        ("money.loot = 1.000.000", "syntax-number", {"line": 1}),
        ("money.paradox = [1,000, 2, 3]", "syntax-number", {"line": 1}),
        ("cards.a.effects = { draw = 0,5 }", "syntax-number", {"line": 1}),
        ("territories.A2.name = ‘Pallas’", "syntax-quote", {"line": 1, "mark": "‘"}),
        ("territories.A2.name = «Pallas»", "syntax-quote", {"line": 1, "mark": "«"}),
        ("territories.A2.name = 'Pallas’\n", "syntax-quote", {"line": 1, "mark": "’"}),
        ('territories.A2.name = "Pallas”\n', "syntax-quote", {"line": 1, "mark": "”"}),
        ("money.loot = –1", "syntax-dash", {"line": 1, "mark": "–"}),
        ("money.loot = −1", "syntax-dash", {"line": 1, "mark": "−"}),
        ("levels.5.start–nn = 1", "syntax-dash", {"line": 1}),
        ('territories.A2.name = "Halley’s – 1,5" x # = 2,5', "syntax", {"line": 1}),
        ("territories.A2.name = 'Паллада'".encode("cp866") + b" # \x81", "not-text", {}),
        ("money.loot = true", "not-a-whole-number", {"key": "money.loot"}),
        ("money.loot = nan", "not-a-whole-number", {"key": "money.loot"}),
        ("money.loot = 1\nmoney.LOOT = 2", "twice", {"key": "money.loot"}),
        ("money = 3", "not-a-table", {"key": "money"}),
        ("money.paradox = 3", "not-a-list", {"key": "money.paradox"}),
        ("money.paradox = [1, 2]", "too-short", {"key": "money.paradox", "least": 3}),
        ("money.paradox = [1, 2, 3, 4]", "too-long", {"key": "money.paradox", "most": 3}),
        ("territories.b2.race = 'elves'", "not-a-choice", {"key": "territories.B2.race"}),
        ("territories.B2.deposit = 'no'", "not-a-truth", {"key": "territories.B2.deposit"}),
        (f"territories.B2.name = '{'x' * 25}'", "not-a-name", {"key": "territories.B2.name", "most": 24}),
        ('territories.B2.name = "\\u200b"', "not-a-name", {"key": "territories.B2.name"}),
        ("cards.new.count = 1", "needs", {"key": "cards.new.effects"}),
        ("cards.'a|b'.count = 1", "not-an-id", {"key": "cards.a|b"}),
        ("cards.unheard-of = false", "nothing-to-remove", {"key": "cards.unheard-of"}),
        ("territories.B2 = false", "missing", {"key": "territories.B2"}),
        ("pieces.stations = 0", "too-few", {"key": "pieces.stations"}),
        ("[money]\n\nloot = 3 4", "syntax", {"line": 3}),
        ("# Nothing", "empty", {}),
        ("[money]\nloot = [", "syntax", {"line": 2}),
        (b"PK\x03\x04\x00\x00\x81", "not-text", {}),
        ("#" * (quotas.PACK_BYTES + 1), "too-large", {}),
        ("a = " + "[" * 100_000, "too-deep", {}),
        ("a = " + "{a=" * 50_000, "too-deep", {}),
        ("a." * 100_000 + "a = 1", "too-deep", {}),
        ("[" + "'='." * 50_000 + "a]", "too-deep", {}),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(text, code, values):
    refused = refusal(Neutronium, text)
    assert refused.code == f"pack-{code}"
    assert refused.values.items() >= values.items()
    assert is_worded(Neutronium, refused)


@pytest.mark.parametrize("given", [{"burns": 16**400}, {"burns": 2.5}, {"distance": float("inf")}])
def test_a_number_without_bounds_of_its_own_is_refused_in_words(given):
    with pytest.raises(Refused) as caught:
        overlay(given, {}, docking.Pack, ())
    assert caught.value.values["most"] == 1_000_000
    assert is_worded(docking.Docking, caught.value)


def test_a_pack_under_which_a_game_breaks_is_refused_with_the_key_at_fault(monkeypatch):
    start = Neutronium.start

    def fragile(game, choices, entrants, dice):
        assert not (game.pack.money.card == 13 and choices["length"] == "level-4" and len(entrants) == 6)
        return start(game, choices, entrants, dice)

    monkeypatch.setattr(Neutronium, "start", fragile)
    with pytest.raises(Refused, match="pack-fails-trial") as caught:
        pack_trial.examine(PRESENTERS["neutronium"], b"[money]\nloot = 3\ncard = 13\nupgrade = 6")
    assert caught.value.values == {"key": "money.card"}


def test_a_pack_whose_game_does_not_end_is_refused(monkeypatch):
    monkeypatch.setattr(pack_trial, "MOST_MOVES", 50)
    with pytest.raises(Refused, match="pack-fails-trial"):
        pack_trial.examine(PRESENTERS["neutronium"], b"money.loot = 3")


def test_trials_stop_at_their_limit(monkeypatch):
    monkeypatch.setattr(quotas, "PACK_TRIAL_SECONDS", 0)
    with pytest.raises(Refused, match="pack-too-slow"):
        pack_trial.examine(PRESENTERS["ascending"], b"stall-rounds = 3")


def keys_of(table, key=()):
    for name, value in table.items():
        yield (*key, name)
        if isinstance(value, dict):
            yield from keys_of(value, (*key, name))


def reads_or_is_refused(rules, data):
    try:
        return rules(packs.read(rules, data)).pack is not None
    except Refused as refused:
        return is_worded(rules, refused)


ODD = ["0", "1", "99", "-1", "1e999", "0x" + "f" * 400, "false", "''", "'A1'", "'red'", "1979-05-27", "{}"]
VALUES = st.recursive(
    st.sampled_from(ODD),
    lambda inner: (
        st.lists(inner, max_size=5).map(lambda items: f"[{', '.join(items)}]")
        | inner.map(lambda value: f"{{ name = {value} }}")
    ),
    max_leaves=6,
)


@every_game
def test_any_value_at_any_key_is_read_or_refused_in_words(rules):
    @seeded
    @given(st.sampled_from(list(keys_of(tomllib.loads(packs.default_pack_text(rules))))), VALUES)
    def check(key, value):
        assert reads_or_is_refused(rules, f"{'.'.join(key)} = {value}".encode())

    check()


@seeded
@given(
    st.integers(0, len(OWN)),
    st.integers(0, 20),
    st.binary(max_size=8) | st.text("\"'“”[]{}.=#\\\n").map(str.encode),
)
def test_a_damaged_file_is_read_or_refused_in_words(at, lost, inserted):
    assert reads_or_is_refused(Neutronium, OWN.encode()[:at] + inserted + OWN.encode()[at + lost :])


@pytest.mark.parametrize("name", ["Halley² ½", "ÄÖÜ", "می\u200cخواهم", "👩\u200d🚀 Base", "Паллада"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_name_is_read_as_it_was_written(name, encoding):
    data = f'territories.C1.name = "{name}"'.encode(encoding)
    assert changes(Neutronium, data) == {"territories.C1.name": name}


def summary(data, monkeypatch):
    monkeypatch.setattr(pack_trial, "_plays", lambda *_: True)
    return pack_trial.examine(PRESENTERS["neutronium"], data).summary(Translator())


def test_the_summary_shows_values_as_they_were_read(monkeypatch):
    assert summary(f"{OWN}\n[decrees]\narmistice = false".encode(), monkeypatch).splitlines() == [
        "It changes:",
        '• territories.A2.name = "Größe Zoë"',
        "• money.fate-accepted = 12",
        "• territories.A2.deposit = false",
        "• cards.uberfall.count = 2",
        "• cards.uberfall.effects.levy = 4",
        "• cards.uberfall.worth = 5",
        '• cards.uberfall.origin = "house"',
        "• decrees.armistice (removed)",
    ]


@pytest.mark.parametrize(
    ("saved", "read"),
    [
        ("Käse".encode("cp1252"), "Käse"),
        ("Паллада".encode("cp1251"), "Ïàëëàäà"),
        (b'K\xc3\xa4se" # ge\xe4ndert', "KÃ¤se"),
    ],
)
def test_a_file_that_is_not_unicode_gets_a_warning_beside_its_names(saved, read, monkeypatch):
    many = "".join(f"territories.{row}{n}.cost = 77\n" for row in "ABCDE" for n in "123").encode()
    text = summary(many + b'territories.A2.name = "%b"' % saved, monkeypatch)
    assert f'territories.A2.name = "{read}"' in text
    assert "save it as UTF-8" in text


def test_a_number_with_three_decimals_is_read_where_it_cannot_mean_thousands():
    read = changes(Ascending, "[mat]\nship-bounce = 1.000\nplace-bounce = 0.125")
    assert read == {"mat.ship-bounce": 1.0, "mat.place-bounce": 0.125}
    assert refusal(Ascending, "mat.short-range = 1.200").code == "pack-separator-or-decimals"


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (Neutronium, OWN),
        (Neutronium, "decrees.armistice = false\ncards.recruit.effects = { draw = 1 }"),
        (Neutronium, "cards.recruit.effects = { recruit = 1, draw = 1 }\nmoney.paradox = [1, 2, 3]"),
        (Ascending, "rules.new-era.scoring.troops = 9\nmat.short-range = 99.5"),
    ],
    ids=range(4),
)
def test_a_pack_is_written_so_that_it_reads_the_same(rules, text):
    pack = packs.read(rules, text.encode())
    assert packs.read(rules, (written := packs.write(rules, pack)).encode()) == pack
    assert len(written) < 300


@every_game
def test_a_pack_with_any_one_key_changed_is_written_so_that_it_reads_the_same(rules):
    template, read = tomllib.loads(packs.default_pack_text(rules)), []

    @seeded
    @given(st.sampled_from(list(keys_of(template))), st.sampled_from(["1", "3", "false", "{}", "[]"]))
    def check(key, value):
        with suppress(Refused):
            read.append(packs.read(rules, f"{'.'.join(key)} = {value}".encode()))

    check()
    changed = [pack for pack in read if packs.changes(rules, pack)]
    assert changed
    assert [packs.read(rules, packs.write(rules, pack).encode()) for pack in changed] == changed
