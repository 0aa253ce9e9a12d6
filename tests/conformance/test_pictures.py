"""No picture has text that is clipped, covered, run together or tiny, whatever the players are called."""

from itertools import cycle, product

import pytest

from bot.games.ascending.pictures import player_board
from bot.games.presenter import Player, scene_of
from bot.render.chart import Line, chart
from bot.render.fonts import legible
from bot.render.standings_table import Progress, Row, standings_table
from bot.text.i18n import LANGUAGES, Translator
from tests.conformance.cases import CASES, positions
from tests.render.proofs import NAMES, SMALLEST, faults, proofs, spelled_out

DRAWN = [case for case in CASES if case.key != "docking" and (case.seats != 2 or len(case.settings) < 2)]

NAME_THEIR_PLAYERS = {"neutronium", "ascending"}
"""These games have a score sheet, and every name in their pictures. Other games need no text in theirs."""

every_script = pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)


def proofread(names, draw, *subjects):
    """Checks the picture's text, and returns whether all these names are in it, or None if it has no text."""
    with proofs() as lines:
        draw(*subjects)
    assert faults(lines, SMALLEST) == []
    return all(spelled_out(lines, name) for name in names) if lines else None


def scene(position, language, names):
    case = position.case
    players = [Player(names[n], f"player{n}", case.presenter.markers[n]) for n in range(case.seats)]
    return scene_of(case.game, position.state, None, players, Translator(language), position.events)


@pytest.mark.parametrize("case", DRAWN, ids=str)
def test_boards_from_the_opening_to_the_end(case):
    played = positions(case)
    for position, (language, names) in zip(
        played[::-4] + played[:1], cycle(product(LANGUAGES, NAMES.values()))
    ):
        named = proofread(names[: case.seats], case.presenter.draw, scene(position, language, names))
        assert named or case.key not in NAME_THEIR_PLAYERS


@pytest.mark.parametrize("case", DRAWN, ids=str)
def test_score_sheets(case):
    last = positions(case)[-1]
    for language, names in product(LANGUAGES, NAMES.values()):
        seen = scene(last, language, names)
        named = [proofread(names[: case.seats], case.presenter.announce, seen, e) for e in seen.recent]
        assert set(named) - {None} == {True} or case.key not in NAME_THEIR_PLAYERS


@every_script
@pytest.mark.parametrize(
    "case", [case for case in DRAWN if case.key == "ascending" and case.seats == 4], ids=str
)
def test_an_empires_own_board(case, names):
    for seat, language in enumerate(LANGUAGES):
        with proofs() as lines:
            player_board(scene(positions(case)[-1], language, names), seat)
        # It is a quarter narrower than the others, and so shown larger.
        assert faults(lines, SMALLEST * 3 // 4) == []
        assert spelled_out(lines, names[seat])


@every_script
def test_charts_and_standings(names):
    shown = [legible(name, "player") for name in names]
    lines = [Line(seat, name, [(0, 0), (900, 250 * seat)]) for seat, name in enumerate(shown)]
    rows = [Row(name, ["1234", "56", "78", "100%"], seat + 1, seat) for seat, name in enumerate(shown)]
    assert proofread(names, chart, "Punkte", "Züge", lines)
    assert proofread(
        names, standings_table, shown[0], "Neutronium", list("ABCD"), rows, Progress("Spiele", lines)
    )
