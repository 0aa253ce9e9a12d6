"""What the chat relies on in every game's presenter."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from bot.chat import interaction_context
from bot.core.common_settings import AWAY, COMMON_SETTINGS
from bot.games.presenter import BOARD_ROWS, DESCRIPTION_LIMIT, PROMPT_LIMIT, Player, scene_of
from bot.games.registry import PRESENTERS
from bot.games.screens import HAND, Form, Menu, Move, Open, Picker
from bot.text.i18n import LANGUAGES, Translator
from engine.dice import Dice
from engine.moves import Refused
from tests.conformance.cases import CASES, every_case, positions, refused_moves, some, with_other_secrets
from tests.conformance.german import catalogue, english_in

PANELS_A_POSITION = 40
PANELS_OF_A_KIND = 3
LONG_NAMES = ["W" * 32, "*_~`" * 8, "@everyone <@1> https://a.bc/defg", "星" * 32, "שלום" * 8, "Ж" * 32]

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_game = pytest.mark.parametrize("case", {case.key: case for case in CASES}.values(), ids=str)


def scene(case, state, seat, events=(), language="en", pictures=False):
    markers = case.presenter.markers
    players = [Player(LONG_NAMES[n], f"player{n}", markers[n]) for n in range(case.seats)]
    return scene_of(case.game, state, seat, players, Translator(language), events, pictures)


@cache
def topic_keys(key):
    case = next(case for case in CASES if case.key == key)
    return {topic.key for topic in case.presenter.topics(case.game, Translator(scope=key))}


def viewers(case, state):
    """A spectator, the mover, a player who waits, and anybody who is asked beside the turn."""
    mover = case.game.waiting_on(state) or 0
    return {None, mover, (mover + 1) % case.seats, *case.game.invited(state)}


def controls(screen):
    for row in screen.rows:
        if isinstance(row, Menu):
            yield from row.choices
        elif not isinstance(row, Picker):
            yield from (button for button in row if not button.disabled)


def intents(screen):
    pickers = [row for row in screen.rows if isinstance(row, Picker)]
    return [control.intent for control in controls(screen)] + [
        Open(picker.then.panel, picker.then.draft, (picker.items[0].value,)) for picker in pickers
    ]


def reachable(case, board, private, wanted=frozenset()):
    """What a player can click their way to: a few of every panel, and more while a move is missing.

    The least opened panel goes first, or one long menu of targets would crowd out all the others.
    """
    screens, seen, missing, waiting, opened = [], set(), set(wanted), [], Counter()

    def arrive(screen):
        screens.append(screen)
        for intent in intents(screen):
            if isinstance(intent, Move):
                missing.discard(intent.action)
            elif isinstance(intent, Open) and intent not in seen:
                seen.add(intent)
                waiting.append(intent)

    arrive(board)
    while waiting and opened.total() < PANELS_A_POSITION * (20 if missing else 1):
        waiting.remove(intent := min(waiting, key=lambda intent: opened[intent.panel]))
        if opened[intent.panel] >= PANELS_OF_A_KIND and not missing:
            break
        opened[intent.panel] += 1
        try:
            arrive(case.presenter.panel(private, intent))
        except Refused as refusal:
            assert_explained(refusal, private.say, private.players)
    return screens, missing


def assert_text(text, limit=2000):
    assert 0 < len(text) <= limit, text
    assert "@everyone" not in text
    assert not re.search(r"(?<!\\)<@", text)


def assert_explained(refusal, say, players=()):
    unnamed = [replace(player, name="X") for player in players]
    assert_text(text := interaction_context.explain(refusal, say, unnamed, PRESENTERS))
    if say.language == "de" and say.scope in PRESENTERS:
        assert not english_in(text), text


def assert_within_limits(screen):
    assert_text(screen.text)
    assert len([row for row in screen.rows if row]) <= 5
    assert screen.picture is None or 0 < len(screen.picture.alt) <= 1024
    for row in screen.rows:
        if isinstance(row, Menu | Picker):
            entries = row.choices if isinstance(row, Menu) else row.items
            assert 0 < len(row.placeholder) <= 150
            assert entries
            assert isinstance(row, Menu) or len(entries) <= 25
            assert all(0 < len(entry.label) <= 100 and len(entry.description) <= 100 for entry in entries), (
                row
            )
        else:
            assert len(row) <= 5
            assert all(0 < len(button.label) <= 80 for button in row), row
            for form in (button.intent for button in row if isinstance(button.intent, Form)):
                assert all(len(text) <= 45 for text in (form.title, *(q.label for q in form.questions)))
                assert all(len(question.example) <= 100 for question in form.questions)


@every_case
@every_language
def test_every_option_is_reachable_and_every_screen_fits_discord(case, language):
    presenter, topics = case.presenter, topic_keys(case.key)
    for position in positions(case)[LANGUAGES.index(language) :: len(LANGUAGES)]:
        state = position.state
        shared = scene(case, state, None, position.events, language)
        board = presenter.board(shared)
        assert_text(board.text, PROMPT_LIMIT)
        assert_text(presenter.describe(shared), DESCRIPTION_LIMIT)
        assert bool(presenter.lead(shared)) == (case.seats > 1 and shared.waiting_on is not None)
        assert len([row for row in board.rows if row]) <= BOARD_ROWS
        assert shared.waiting_on is None or Open(HAND) in intents(board)
        for seat in viewers(case, state):
            private = scene(case, state, seat, position.events, language)
            if seat is not None:
                assert_text(presenter.board(private).text, PROMPT_LIMIT)
            for paragraph in presenter.describe_in_full(private):
                assert_text(paragraph)
            assert set(presenter.topics_now(private)) <= topics
            screens, missing = reachable(case, board, private, () if seat is None else private.options)
            assert not missing
            for screen in screens:
                assert_within_limits(screen)


@every_case
@every_language
def test_everything_that_happens_has_words_for_everybody(case, language):
    presenter = case.presenter
    for position in positions(case):
        state = position.state
        for seat in viewers(case, state):
            seen = scene(case, state, seat, position.events, language)
            for line in presenter.narrate(seen, seen.recent):
                assert_text(line, 600)
            assert all(0 <= n < case.seats for event in seen.recent for n in presenter.involved(seen, event))
            if seat is None:
                for announcement in filter(None, (presenter.announce(seen, event) for event in seen.recent)):
                    assert_within_limits(announcement)


@every_case
def test_the_scores_of_a_finished_game_are_those_of_its_result(case):
    last = positions(case)[-1].state
    assert case.game.scores(last) == [result.score for result in case.game.outcome(last).results]


@every_case
def test_every_move_and_hint_has_words(case):
    game, presenter = case.game, case.presenter
    for position in positions(case)[:-1]:
        state = position.state
        for seat in {game.waiting_on(state), *game.invited(state)}:
            advice = game.advise(game.view(state, seat), "normal", Dice("thought"))
            moves = [advice.action, *some(game.moves(state, seat), 5)]
            for language in LANGUAGES:
                private = scene(case, state, seat, position.events, language)
                labels = [presenter.label(private, move) for move in moves]
                assert all(0 < len(label) <= 80 for label in labels), labels
                reason = private.word(f"reason-{advice.reason}", advice.values)
                assert_text("\n".join([reason, *presenter.warnings(private, advice.action)]))


@every_case
def test_every_refusal_in_play_is_explained_in_the_readers_language(case):
    players = scene(case, positions(case)[0].state, None).players
    for refusal in {(r.code, *r.values.values()): r for r in refused_moves(case)}.values():
        for language in LANGUAGES:
            assert_explained(refusal, Translator(language, case.key), players)


@every_game
def test_a_refusal_names_settings_and_their_values_in_german(case):
    game, say = case.game, Translator("de", case.key)
    for setting in (*game.settings, *game.seat_settings, *game.orders, *COMMON_SETTINGS, AWAY):
        with pytest.raises(Refused) as refusal:
            setting.read("?")
        assert_explained(refusal.value, say)
        for other in PRESENTERS:
            assert_explained(Refused("not-a-setting", setting=setting.key), say.within(other))


def test_no_german_refusal_is_written_with_english():
    written = {key: text for key, text in catalogue("de").items() if key[1].startswith("refused-")}
    assert {key: english for key, text in written.items() if (english := english_in(text))} == {}
    assert english_in("Wähle `/act` oder length.") == {"act", "length"}


@every_case
def test_a_secret_changes_nobody_elses_text_picture_or_buttons(case):
    presenter = case.presenter
    for index, position in enumerate(positions(case)):
        state = position.state
        real, other = (scene(case, s, None) for s in (state, with_other_secrets(case, state, None)))
        assert presenter.board(real) == presenter.board(other)
        assert presenter.describe(real) == presenter.describe(other)
        assert presenter.lead(real) == presenter.lead(other)
        if index == len(positions(case)) // 2:
            picture = presenter.draw(real)
            assert picture == presenter.draw(other)
            assert 0 < len(picture.alt) <= 1024
        real, other = (scene(case, s, 0) for s in (state, with_other_secrets(case, state, 0)))
        assert presenter.panel(real, Open(HAND)) == presenter.panel(other, Open(HAND))
        assert presenter.assets(real, case.seats - 1) == presenter.assets(other, case.seats - 1)


@every_game
@every_language
def test_settings_and_rules_have_words_that_fit(case, language):
    game, presenter, say = case.game, case.presenter, Translator(language, case.key)
    for setting in (*game.settings, *game.seat_settings, *game.orders):
        assert len(say(f"setting-{setting.key}")) <= 32
        assert len(say(f"setting-{setting.key}-about")) <= 100
        for value in setting.values:
            assert len(say(f"setting-{setting.key}-{value}")) <= 60
            assert len(presenter.about_value(game, setting, value, case.seats, say)) <= 100
    topics = presenter.topics(game, say)
    assert len({topic.key for topic in topics}) == len(topics) > 0
    for topic in topics:
        assert_text(topic.text, 1700)
        assert len(topic.title) <= 80
        assert len(topic.brief) <= 300
