"""`/stats` against computers, and a solo game beside the server's best."""

from unittest.mock import patch

import pytest

from engine.ascending.game import Ascending
from engine.setup import Outcome, Result


@pytest.fixture(autouse=True)
def text_boards(server):
    server.use_text_boards()


async def solo(server, person, score, won=True, **options):
    await server.start(person, game="ascending", mode="solo", **{"scenario": "1"} | options)
    return await end_with(server, score, won)


async def end_with(server, score, won=True):
    """Ends a solo game with this score on its next move, and returns its closing message."""
    outcome = Outcome("won" if won else "lost", [Result(1 if won else 2, score, won)])
    with patch.object(Ascending, "outcome", return_value=outcome):
        await server.move_by_command()
    return server.board().content


async def test_stats_shows_the_record_against_each_skill_met_in_both_languages(server):
    assert "computer" not in await server.ask(server.red, "stats")
    await server.start(server.red, computers=1, length="level-1")
    first, second = (result.place for result in (await server.play_out()).outcome.results)
    await server.slash(server.red, "game new", game="ascending")
    await server.slash(server.red, "game add-computer", skill="hard")
    await server.slash(server.red, "game start")
    await server.move_by_command()
    await server.confirmed(server.red, "game resign")
    neutronium, ascending = (await server.ask(server.blue, "stats", player=server.red)).split("### ")[1:]
    assert first != second
    assert (
        f"**Against computers**\n- Easy: {int(first < second)} won, {int(first > second)} lost" in neutronium
    )
    assert "**Against computers**\n- Hard: 0 won, 1 lost\n\n-# To win" in ascending
    await server.slash(server.red, "me", language="de")
    assert "**Gegen Computer**\n- Schwer: 0 gewonnen, 1 verloren" in await server.ask(server.red, "stats")


async def test_a_solo_game_ends_beside_the_servers_best_win(server):
    assert "Nobody on this server has won Scenario 1 yet." in await solo(server, server.red, 50, won=False)
    assert "**The server's first win** in Scenario 1," in await solo(server, server.red, 20)
    for score, won in ((20, True), (50, False)):
        assert "best win in Scenario 1: 20 VP by **Red**." in await solo(server, server.blue, score, won)
    record = await solo(server, server.blue, 21)
    assert "**A new server record** for Scenario 1! Next best: 20 VP by **Red**." in record
    assert "first win** in Scenario 2," in await solo(server, server.red, 5, scenario="2")
    assert (await server.ask(server.red, "stats")).endswith(
        "**Solo:** 2 of 6 scenarios won\n- Scenario 1: 20 VP · server's best: 21 VP\n"
        "- Scenario 2: 5 VP · 🏆 server record"
    )


async def test_only_wins_with_the_same_settings_and_pack_are_compared(server):
    await solo(server, server.red, 40, tremor="none")
    first = await solo(server, server.blue, 20)
    assert "first win** in Scenario 1 with these settings," in first
    assert "With other settings or another content pack: 40 VP by **Red**." in first
    assert "with these settings: 20 VP by **Blue**" in await solo(server, server.gold, 10, length="short")
    assert "10 VP · server's best for its settings: 20 VP" in await server.ask(server.gold, "stats")
    pack = ("pack.toml", b"rules.new-era.troops = 5")
    await server.slash(server.manager, "server pack", game="ascending", file=pack)
    german = await solo(server, server.gold, 30, language="de")
    assert "**Der erste Sieg auf diesem Server** in Szenario 1 mit diesen Einstellungen," in german


async def test_a_voided_or_damaged_game_holds_no_record_and_the_feed_tells_a_new_one(server):
    await solo(server, server.red, 40)
    server.sql("UPDATE results SET voided_at = 1")
    await solo(server, server.blue, 30)
    server.sql("UPDATE games SET data = x'7bff'")
    assert (await server.ask(server.blue, "stats")).endswith("- Scenario 1: 30 VP")
    server.channel = server.channel_without("attach_files")
    await server.start(server.gold, game="ascending", mode="solo")
    home = server.guild.create_text_channel("home")
    server.sql(f"UPDATE servers SET home_id = {home.id}")
    await end_with(server, 25)
    assert "The server's first win" in server.text(home)


async def test_a_record_holders_name_is_only_text_and_is_left_out_if_automod_blocks_it(server):
    await solo(server, server.add("*Rude*"), 40)
    assert r"40 VP by **\*Rude\***" in await solo(server, server.red, 10)
    await server.start(server.blue, game="ascending", mode="solo")
    server.env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    assert "Scenario 1: 40 VP." in await end_with(server, 10)
