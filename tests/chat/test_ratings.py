import re
import sqlite3

from bot.features.results.store import Results


async def test_a_game_between_people_changes_both_ratings_and_says_so(server):
    await server.start()
    await server.both_move()
    await server.confirmed(server.red, "game resign")
    (winner, gain), (loser, loss) = re.findall(r"rating (\d+)\? \(([+-]\d+)\)", server.board().content)
    assert (int(winner) - int(gain), int(loser) - int(loss)) == (1000, 1000)
    assert int(gain) > 0 > int(loss)
    board = await server.ask(server.gold, "leaderboard", game="neutronium")
    assert f"🥇 **Blue** · {winner}? ({gain}) · 1 of 1 won" in board
    assert "No rated games" in await server.ask(server.gold, "leaderboard", game="ascending")
    assert "One game, 1 won" in await server.ask(server.gold, "stats", player=server.blue)


async def test_a_game_against_computers_alone_is_not_rated(server):
    server.use_text_boards()
    await server.start(server.red, computers=1, length="level-1")
    await server.play_out()
    assert (await server.ask(server.red, "leaderboard")).count("No rated games yet") == 2
    assert "One game" in await server.ask(server.red, "stats")


async def test_a_result_counts_once_when_the_first_try_dies_half_way(server, monkeypatch, logged_errors):
    await server.start()
    await server.both_move()
    save, calls = Results.save_rating, []

    async def die_on_the_second(self, rating):
        calls.append(rating)
        if len(calls) == 2:
            raise sqlite3.OperationalError("disk I/O error")
        await save(self, rating)

    monkeypatch.setattr(Results, "save_rating", die_on_the_second)
    assert "nothing has changed" in await server.confirmed(server.red, "game resign")
    logged_errors.pop()
    await server.restart()
    await server.confirmed(server.red, "game resign")
    await server.restart()
    assert "no game here" in await server.confirmed(server.red, "game resign")
    board = await server.ask(server.red, "leaderboard")
    assert "0 of 1 won" in board
    assert "1 of 1 won" in board
