from tests.chat import knobs
from tests.chat.server import answer, controls


async def with_a_card_to_sell(server):
    await server.start(length="level-2", board="large", clock="5m")
    while not (await server.state()).secrets.hands[(await server.table()).wait.seat]:
        await server.pass_turn()
    return await server.in_order()


async def sell(server, mover):
    (choice, *_) = await mover.autocomplete(server.channel, "act", "action", "sell")
    await server.slash(mover, "act", action=choice["value"])


async def test_undo_brings_the_earlier_state_under_a_new_decision(server):
    mover, other = await with_a_card_to_sell(server)
    before, shown = await server.state(), server.board()
    old_button = controls(shown)[0]
    await sell(server, mover)
    assert "no move to take back" in await server.ask(other, "game undo")
    await server.press(mover, "Undo", answer(await server.press(mover, "More")))
    assert await server.state() == before
    assert "takes a move back" in server.board().content
    assert "no move to take back" in await server.ask(mover, "game undo")
    stale = await knobs.click_as_remembered(mover, server.channel, server.board(), old_button.custom_id)
    assert "moved on" in answer(stale).content


async def test_undo_and_free_actions_do_not_reset_the_clock(server):
    mover, _ = await with_a_card_to_sell(server)
    deadline = (await server.table()).wait.deadline
    await server.env.advance_time(100)
    await sell(server, mover)
    await server.slash(mover, "game undo")
    assert (await server.table()).wait.deadline == deadline


async def test_undo_leaves_an_offer_standing(server):
    mover, other = await with_a_card_to_sell(server)
    cards = (await server.state()).secrets.hands
    await sell(server, mover)
    await server.press(other, "Send", answer(await server.slash(other, "trade", player=mover, give_nn=1)))
    await server.slash(mover, "game undo")
    table = await server.table()
    assert (await server.state()).secrets.hands == cards
    assert [table.occupants[invitation.seat].user_id for invitation in table.side_waits] == [mover.id]
    await server.confirmed(server.manager, "game end")
    assert "✅" in await server.ask(mover, "game verify")


async def test_undo_never_goes_past_a_roll(server):
    mover, _ = await with_a_card_to_sell(server)
    await sell(server, mover)
    await server.slash(mover, "roll")
    assert "no move to take back" in await server.ask(mover, "game undo")


async def test_undo_never_goes_past_a_flick(server):
    await server.start(game="ascending")
    mover = await server.mover()
    await server.move_by_buttons()
    assert "no move to take back" in await server.ask(mover, "game undo")


async def test_a_finished_turn_comes_back_with_its_clock_until_the_next_player_has_decided(server):
    await server.start(game="ascending", clock="5m")
    mover, other = await server.in_order()
    deadline = (await server.table()).wait.deadline
    await server.env.advance_time(100)

    async def end_turn():
        person = await server.mover()
        while await server.mover() is person:
            choices = await person.autocomplete(server.channel, "act", "action", "")
            quiet = [c["value"] for kind in ("end-turn", "deploy") for c in choices if kind in c["value"]]
            await server.slash(person, "act", action=quiet[0])

    await end_turn()
    assert await server.mover() is other
    await server.slash(mover, "game undo")
    assert (await server.mover(), (await server.table()).wait.deadline) == (mover, deadline)
    await end_turn()
    await end_turn()
    assert "no move to take back" in await server.ask(mover, "game undo")
