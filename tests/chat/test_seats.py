"""People leave, misclick and fall asleep, and the game goes on."""

import statistics
from collections import Counter

from bot.core.time import DAY
from bot.tables.lobby import seating
from tests.chat.server import answer, controls, said


async def test_a_seat_passes_to_another_person_with_everything_in_it(server):
    await server.start()
    await server.pass_turn()
    leaver, _ = await server.in_order()
    before = await server.state()
    await server.confirmed(leaver, "game replace", person=server.gold)
    assert "yours if you want it" in server.pings(server.gold)[0]
    assert "not offered to you" in said(await server.press(server.green, "Take the seat"))
    await server.press(server.gold, "Take the seat")
    assert await server.state() == before
    assert await server.mover() is server.gold
    assert "no seat" in await server.ask(leaver, "roll")
    await server.pass_turn()
    assert "**Gold** rolls" in server.text()


async def test_a_seat_passes_to_a_computer_and_back(server):
    await server.start()
    leaver, other = await server.in_order()
    await server.confirmed(leaver, "game replace", skill="easy")
    assert await server.mover() is other
    assert "only computers" in await server.confirmed(other, "game replace")
    await server.confirmed(leaver, "game replace", seat="vega")
    await server.pass_turn()
    assert await server.mover() is leaver


async def test_who_may_replace_a_seat(server):
    await server.start(clock="2m")
    sleeper, other = await server.in_order()
    assert "That is up to" in await server.confirmed(other, "game replace", seat=sleeper.name)
    await server.env.advance_time(121)
    assert "That is up to" in await server.confirmed(server.gold, "game replace", seat=sleeper.name)
    assert "second seat" in await server.confirmed(other, "game replace", seat=sleeper.name, person=other)
    assert "passes by itself" in await server.confirmed(other, "game replace", seat=sleeper.name)
    for _ in range(2):
        await server.pass_turn()
        await server.env.advance_time(121)
    assert (await server.table()).user_ids == [other.id]
    assert "second seat" in await server.confirmed(
        server.manager, "game replace", seat=other.name, person=sleeper
    )
    assert "is offered" in await server.confirmed(
        server.manager, "game replace", seat=other.name, person=server.gold
    )


async def test_a_departed_member_is_noticed_and_can_be_replaced(server):
    await server.start()
    leaver, other = await server.in_order()
    server.guild.remove_member(leaver)
    await server.env.advance_time(DAY + 60)
    assert "has left the server" in server.board().content
    await server.confirmed(other, "game replace", seat=leaver.name)
    assert await server.mover() is other


async def test_resigning_counts_as_last_place_while_the_others_play_on(server):
    server.use_text_boards()
    await server.start(server.red, server.blue, server.gold, length="level-1")
    await server.press(
        server.blue,
        "Resign",
        answer(await server.press(server.blue, "Resign", answer(await server.press(server.blue, "More")))),
    )
    table = await server.play_out()
    assert table.outcome.results[1].place == 3
    assert "resigned" in server.board().content


async def test_the_last_one_not_to_resign_wins(server):
    await server.start()
    await server.confirmed(server.red, "game resign")
    assert "without a result" in server.board().content
    await server.start()
    await server.both_move()
    await server.confirmed(server.red, "game resign")
    assert (await server.table()).outcome.winners == [1]
    assert "🥇 🤍 **Blue**" in server.board().content


async def test_a_game_ends_when_all_its_people_agree(server):
    await server.start(computers=1)
    assert "Only this game's players" in await server.ask(server.gold, "game end")
    assert "once every other player" in await server.confirmed(server.red, "game end")
    assert (await server.table()).status == "running"
    question = answer(await server.press(server.blue, "End the game too"))
    assert "End this game now, without a winner?" in question.content
    await server.press(server.blue, "End the game", question)
    assert "without a result" in server.board().content
    assert "No rated games" in await server.ask(server.red, "leaderboard", game="neutronium")


async def test_manage_server_ends_a_game_alone_and_a_departed_member_holds_nobody_up(server):
    await server.start()
    assert await server.confirmed(server.manager, "game end") == "The game has been ended."
    await server.start()
    server.guild.remove_member(server.blue)
    assert await server.confirmed(server.red, "game end") == "The game has been ended."


async def test_with_standing_orders_a_turn_takes_a_median_of_one_click_or_fewer(server):
    server.use_text_boards()
    await server.start(server.red, computers=1, length="evening")
    await server.slash(server.red, "orders", roll="always")
    await server.press(server.red, "as it falls", answer(await server.slash(server.red, "orders")))
    clicks = Counter()
    while (table := await server.table()).status == "running":
        clicks[table.wait.turn] += (await server.move_by_buttons())[0]
    assert statistics.median(clicks.values()) <= 1
    await server.start(server.red, computers=1)
    assert (await server.table()).occupants[0].orders == {"roll": "always", "reroll": "never"}


async def test_the_computer_plays_for_someone_who_is_away(server):
    await server.start(board="large")
    traveller, other = await server.in_order()
    await server.slash(traveller, "orders", away="yes")
    for _ in range(2):
        assert await server.mover() is other
        await server.pass_turn()
    await server.slash(traveller, "game resume")
    await server.pass_turn()
    assert await server.mover() is traveller


async def test_a_table_of_stand_ins_plays_on_in_stretches(server):
    server.use_text_boards()
    await server.start(server.red, computers=1, length="level-1", board="large")
    await server.slash(server.red, "orders", away="yes")
    assert (await server.table()).status == "running"
    await server.env.advance_time(600)
    assert (await server.table()).status == "finished"


async def test_a_table_rests_between_levels_and_goes_on_another_day(server):
    server.use_text_boards()
    await server.start(server.red, computers=1, length="intro", clock="2m")
    while not (await server.table()).wait.resting:
        await server.move_by_command()
    await server.env.advance_time(3600)
    await server.press(server.red, "another day")
    await server.env.advance_time(DAY)
    await server.press(server.red, "Resume")
    assert (await server.state()).universe.level == 1
    await server.move_by_buttons()
    assert (await server.state()).universe.level == 2


async def test_a_tutorial_explains_the_break_when_the_computer_ended_the_level(server, monkeypatch):
    monkeypatch.setattr(seating, "new_seed", lambda: f"{3:064x}")
    server.use_text_boards()
    await server.start(server.red, length="intro", tutorial=True)
    while not (await server.table()).wait.resting:
        await server.move_by_command()
    table = await server.table()
    assert table.occupants[table.wait.seat].skill
    assert "The universe has collapsed. Cards" in server.text()


async def test_a_rematch_invites_whoever_resigned(server):
    await server.start()
    await server.confirmed(server.red, "game resign")
    await server.press(server.blue, "Rematch")
    assert [occupant.name for occupant in (await server.table()).invited] == ["Red"]
    await server.env.advance_time(60)
    assert server.pings(server.red)[-1].endswith("you are invited to the next game.")


async def test_a_sleepers_seat_is_no_longer_on_offer_once_they_play_again(server):
    await server.start(clock="2m", board="large")
    sleeper, other = await server.in_order()
    await server.env.advance_time(121)
    await server.confirmed(other, "game replace", seat=sleeper.name, person=server.gold)
    await server.pass_turn()
    assert await server.mover() is sleeper
    await server.move_by_command()
    assert "Take the seat" not in [control.label for control in controls(server.board())]


async def test_a_seat_is_found_by_its_number_before_anybodys_name(server):
    await server.start(server.add("2"), server.blue)
    await server.confirmed(server.manager, "game replace", seat="2", skill="easy")
    assert [occupant.name for occupant in (await server.table()).people] == ["2"]
