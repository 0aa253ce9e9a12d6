"""A puzzle's screens, by seeded clicking."""

from itertools import islice

import pytest

from bot.chat.custom_ids import CustomIdEncoder
from bot.features.daily import puzzle_screens, result_screens
from bot.features.daily.attempts import Progress
from bot.features.daily.puzzle_screens import PuzzleView
from bot.features.daily.store import NamedScore, PuzzleResult, StoredAttempt
from bot.games.ascending.drafts import Aimed
from bot.games.puzzles import AttemptControls
from bot.games.registry import PRESENTERS
from bot.games.screens import LABEL_LIMIT, Menu, Open
from bot.text.i18n import Translator
from engine import codec
from engine.ascending.actions import Cruise
from engine.dice import Dice
from tests.daily.samples import sample
from tests.tables.harness import RED


def view_after(daily, moves, language):
    """A practice attempt late in a long day, which has the most buttons and the longest ids."""
    attempt = StoredAttempt(RED.id, daily.day, daily.rules.version, f"[{','.join(moves)}]", 999)
    progress = Progress(daily, attempt, PuzzleResult(RED.id, daily.day, 0, 0, 1, 0), ranked=True)
    return PuzzleView(PRESENTERS[daily.rules.key], progress, RED, language, pictures=False)


def usable(screen):
    return [
        control
        for row in screen.rows
        for control in (row.choices if isinstance(row, Menu) else [b for b in row if not b.disabled])
        if control.intent.handler in ("daily-move", "daily")
    ]


def click_through(daily, choose, language, moves):
    """Yields each screen until the attempt is over, and adds the moves that it makes to the list."""
    opened = Open("board")
    while screen := puzzle_screens.screen(view_after(daily, moves, language), opened):
        yield screen
        intent = choose(usable(screen)).intent
        if intent.handler == "daily-move":
            moves.append(intent.argument.split(":", 2)[2])
            opened = Open("board")
        else:
            opened = Open(*intent.argument.split(":", 3)[2:], page=intent.page)


def check(screen):
    assert len(screen.text) <= 2000
    assert "Goal" in screen.text or "Ziel" in screen.text
    rows = [row for row in screen.rows if row]
    assert len(rows) <= 5
    buttons = [row for row in rows if not isinstance(row, Menu)]
    assert all(len(row) <= 5 and all(len(b.label) <= LABEL_LIMIT for b in row) for row in buttons)
    encoder = CustomIdEncoder()
    for control in usable(screen):
        encoder.encode(control.intent)
    assert encoder.drafts == {}, "a puzzle has no table under which a long meaning could be stored"


@pytest.mark.parametrize("game", PRESENTERS)
@pytest.mark.parametrize("language", ["en", "de"])
def test_every_control_that_is_offered_works_and_fits_discord(game, language):
    screens = click_through(sample(game), Dice(f"clicks {language}").pick, language, [])
    for screen in islice(screens, 15):
        check(screen)


@pytest.mark.parametrize("game", PRESENTERS)
def test_the_controls_that_come_first_do_not_give_the_answer_away(game):
    daily, moves = sample(game), []
    for screen in click_through(daily, lambda controls: controls[0], "en", moves):
        check(screen)
    assert (
        daily.after(codec.decode_action(daily.rules, move) for move in moves).score < daily.puzzle.best_score
    )


def test_the_top_ten_share_places_and_add_the_reader():
    scores = [9, 8, 8, *[5] * 8, 1]
    ranking = [NamedScore(n, f"P{n}", score) for n, score in enumerate(scores, 1)]
    lines = result_screens.ranked(ranking, 10, 8, Translator("en", "ascending"), own=12)
    assert lines[:4] == ["🥇 P1 · 9 VP 🌟", "🥈 P2 · 8 VP 🎯", "🥈 P3 · 8 VP 🎯", "4\\. P4 · 5 VP"]
    assert lines[9:] == ["4\\. P10 · 5 VP", "12\\. **P12** · 1 VP"]


def test_the_longest_shot_fits_an_id():
    aimed = Aimed(Cruise(112, 359.9, 100.0, 27, 11, False, "range", 212), fine=False, land=False)
    encoder = CustomIdEncoder()
    for _ in range(99):
        encoder.encode(AttemptControls("daily-move", "daily", "999999:99999").panel(aimed.opened()))
    assert encoder.drafts == {}
