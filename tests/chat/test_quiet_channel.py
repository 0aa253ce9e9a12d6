"""What a game leaves behind in its channel."""

import re


async def test_finished_turns_are_folded_in_order_and_none_is_lost_with_a_deleted_history(server):
    server.use_text_boards()
    await server.start(length="level-2")
    for _ in range(4):
        await server.pass_turn()
    *before, history, board = server.messages()
    rollers = re.findall(r"\*\*(\w+)\*\* rolls", history.content + board.content)
    assert rollers in (["Red", "Blue"] * 2, ["Blue", "Red"] * 2)

    server.env.backend.delete_message(server.channel.id, history.id)
    await server.restart()
    for _ in range(2):
        await server.pass_turn()
    assert len(server.messages()) == len(before) + 2
    assert server.text().count("** rolls") == 3


async def test_a_four_player_evening_leaves_at_most_25_messages(server):
    server.use_text_boards()
    await server.start(*server.people, length="evening")
    table = await server.play_out()
    assert table.status == "finished"
    assert len(server.messages()) <= 25
