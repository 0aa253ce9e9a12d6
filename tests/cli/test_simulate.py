import json

import pytest
from typer.testing import CliRunner

from bot.cli.command_line import app


def simulate(flags):
    return CliRunner().invoke(app, ["simulate", *flags.split()], env={"COLUMNS": "200"})


def games(flags):
    return json.loads(simulate(f"{flags} --json").stdout)["games"]


def test_one_seed_gives_the_same_games_and_another_gives_others():
    flags = "--game neutronium --length intro --players 3 --games 3 --seed"
    played = games(f"{flags} 5")
    assert played == games(f"{flags} 5")
    assert len({game["digest"] for game in played + games(f"{flags} 6")}) == 6
    assert all(game["ending"] == "points" and game["turns"] > 0 for game in played)


def test_seats_rotate_and_winners_index_the_opponents():
    played = games("--game neutronium --opponents random,hard --games 2")
    assert [game["seats"] for game in played] == [[0, 1], [1, 0]]
    assert [game["winners"] for game in played] == [[1], [1]]


def test_a_lost_solo_game_has_no_winner():
    (game,) = games("--game ascending --mode=solo --scenario 6 --opponents random --games 1")
    assert (game["ending"], game["winners"]) == ("lost", [])


def test_without_json_it_prints_tables():
    output = simulate("--length level-1 --opponents easy,hard --games 2").stdout
    assert all(part in output for part in ("0 easy", "1 hard", "Seat", "points", "Turns: median"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game chess", "neutronium or ascending"),
        ("--players 7", "2 to 6"),
        ("--players 3 --opponents hard,easy", "names 2 for 3 players"),
        ("--opponents genius", "'genius' is none of"),
        ("--mode solo", "neutronium has no --mode"),
        ("--game ascending --modules warp", "can be"),
        ("--game ascending --mode", "needs a value"),
        ("--game ascending --mode solo --players 2", "only 1"),
    ],
)
def test_a_bad_flag_is_named(flags, cause):
    result = simulate(flags)
    assert result.exit_code == 2
    assert cause in result.output
