import pytest

from bot.features.results.store import CAMPAIGN
from tests.chat.server import Server, answer, said


@pytest.fixture
async def saga(server):
    server.use_text_boards()
    await server.slash(server.red, "campaign new", name="The Long *Dark*", game="neutronium")
    server.sql("UPDATE campaigns SET featured = 1")
    return server


def scores(table):
    return {
        occupant.name: result.score
        for occupant, result in zip(table.occupants, table.outcome.results, strict=True)
    }


def carried(table):
    return {
        occupant.name: entrant.carried
        for occupant, entrant in zip(table.occupants, table.entrants, strict=True)
    }


async def test_a_campaign_across_two_channels_with_changing_players_and_a_restart(saga):
    here, there = saga.channel, saga.channel_without("attach_files")
    await saga.start(saga.red, saga.blue, saga.gold)
    first = await saga.play_out()
    assert first.settings["length"] == "level-1"
    assert "Level 2" in await saga.ask(saga.gold, "campaign journal")

    # Red and Blue go on, Gold leaves, and Green joins as a newcomer.
    await saga.press(saga.red, "On to Level 2")
    await saga.press(saga.blue, "Join")
    await saga.press(saga.gold, "Leave")
    await saga.press(saga.green, "Join")
    assert "newcomer" in saga.board().content
    await saga.press(saga.red, "Start")
    earned = scores(first)
    poorest = min(earned["Red"], earned["Blue"])
    assert carried(await saga.table()) == {"Red": earned["Red"], "Blue": earned["Blue"], "Green": poorest}

    # Gold plays level 2 elsewhere, where Red's journal cannot be spent a second time.
    await saga.slash(saga.gold, "game new", there, game="neutronium")
    assert f"<#{here.id}>" in await saga.ask(saga.red, "game join", there)
    await saga.restart()
    second = await saga.play_out()
    await saga.slash(saga.red, "game join", there)
    assert "guest" in saga.board(there).content
    await saga.slash(saga.gold, "game start", there)
    assert carried(await saga.table(there)) == {"Gold": earned["Gold"], "Red": earned["Gold"]}
    assert "cannot trade" in await saga.ask(saga.red, "trade", there, player=saga.gold, give_nn=1)
    third = await saga.play_out(there)

    standings = await saga.ask(saga.green, "campaign show")
    for name, score in (scores(second) | {"Gold": scores(third)["Gold"]}).items():
        (line,) = [line for line in standings.splitlines() if f"**{name}**" in line]
        assert "Level 2/5" in line
        assert f"{score} Nn" in line
    assert "guest" in await saga.ask(saga.red, "campaign journal")

    lit = saga.guild.create_text_channel("pictures")
    for command in ("campaign show", "campaign journal"):
        (picture,) = answer(await saga.slash(saga.red, command, lit)).attachments
        assert "Nn" in picture.description


async def test_an_abandoned_level_stays_on_record_and_can_be_played_again(saga):
    await saga.start()
    await saga.confirmed(saga.manager, "game end")
    journal = await saga.ask(saga.blue, "campaign journal")
    assert "Level 1: Place not played out" in journal
    assert "Next up: **Level 1**" in journal


async def test_the_entry_is_written_for_whoever_finishes_the_seat(saga):
    await saga.start()
    await saga.confirmed(saga.blue, "game replace", person=saga.gold)
    await saga.press(saga.gold, "Take the seat")
    await saga.start(saga.blue, computers=1, channel=saga.guild.create_text_channel("other"))
    await saga.play_out()
    assert "Next up: **Level 2**" in await saga.ask(saga.gold, "campaign journal")
    assert "Next up: **Level 1**" in await saga.ask(saga.blue, "campaign journal")


async def test_nobody_skips_ahead_alone_and_a_long_game_stays_outside(saga):
    await saga.slash(saga.red, "game new", game="neutronium", length="level-5")
    await saga.slash(saga.red, "game add-computer")
    assert "nobody's next" in await saga.ask(saga.red, "game start")
    assert "one level at a time" in await saga.ask(saga.red, "game settings", setting="length", value="full")
    await saga.press(saga.red, "Campaign: None", answer(await saga.slash(saga.red, "game settings")))
    assert await saga.ask(saga.red, "game start") == "The game is on."
    other = saga.guild.create_text_channel("other")
    await saga.slash(saga.red, "game new", other, game="neutronium", length="full")
    assert (await saga.table(other)).series_id(CAMPAIGN) is None


async def test_closing_asks_the_rivals_names_the_champion_and_keeps_the_history(saga):
    await saga.start(saga.blue, saga.gold)
    await saga.both_move()
    await saga.confirmed(saga.gold, "game resign")
    await saga.confirmed(saga.blue, "game end")
    assert "founder" in await saga.ask(saga.blue, "campaign close")
    await saga.press(saga.red, "Close the campaign", answer(await saga.slash(saga.red, "campaign close")))
    request = saga.messages()[-1]
    assert "asks to close" in request.content
    assert "whom the request names" in said(await saga.press(saga.blue, "I agree", request))
    await saga.press(saga.gold, "I agree", request)
    assert "That was agreed" in saga.text()
    assert "Champion: **Blue**" in saga.pings(saga.blue)[-1]
    assert "**The Long \\*Dark\\*** · Neutronium Expansion · 🏆 Champion: **Blue**" in await saga.ask(
        saga.gold, "campaign list"
    )
    assert "is closed" in await saga.ask(saga.gold, "campaign join")
    await saga.slash(saga.red, "game new", game="neutronium")
    assert (await saga.table()).series_id(CAMPAIGN) is None


async def test_joining_leaving_and_naming(saga):
    assert "already in use" in await saga.ask(
        saga.blue, "campaign new", name="the long *dark*", game="ascending"
    )
    assert "1 to 60" in await saga.ask(saga.blue, "campaign new", name="\u200b", game="ascending")
    assert "no campaign of that name" in await saga.ask(
        saga.blue, "campaign join", campaign="'; DROP TABLE games; --"
    )
    assert "You are a member" in said(await saga.press(saga.blue, "Join the campaign"))
    await saga.slash(saga.blue, "game new", game="neutronium")
    assert "still have a seat" in await saga.ask(saga.blue, "campaign leave")
    await saga.slash(saga.blue, "game leave")
    assert "You have left" in await saga.ask(saga.blue, "campaign leave")
    assert "Blue" not in await saga.ask(saga.red, "campaign show")
    await saga.slash(saga.blue, "game new", game="neutronium")
    assert (await saga.table()).series_id(CAMPAIGN) is None


async def test_a_league_gives_points_by_placing_and_shows_solo_progress(server):
    server.use_text_boards()
    await server.slash(server.red, "campaign new", name="Season 1", game="ascending")
    await server.slash(server.green, "campaign join")
    await server.start(server.red, server.blue, server.gold, game="ascending", length="short")
    for _ in range(3):
        await server.pass_turn()
    await server.confirmed(server.gold, "game resign")
    table = await server.play_out()
    winner = table.occupants[table.outcome.winners[0]].name
    assert f"**{winner}** · Points 2 · Met 2 · Wins 1 · Solo 0/6" in await server.ask(
        server.red, "campaign show"
    )

    for _ in range(5):
        await server.start(server.green, game="ascending", mode="solo")
        assert (await server.table()).settings["scenario"] == "1"
        await server.slash(server.green, "orders", away="yes")
        await server.env.advance_time(600)
        if (await server.table()).outcome.winners:
            break
    assert "**Green** · Points 0 · Met 0 · Wins 0 · Solo 1/6" in await server.ask(server.red, "campaign show")
    assert "1 of 6 scenarios won\n- Scenario 1" in await server.ask(server.green, "stats")
    await server.slash(server.green, "game new", game="ascending", mode="solo")
    assert (await server.table()).settings["scenario"] == "2"
    assert (
        await server.ask(server.green, "game settings", setting="scenario", value="1")
        == "The setting is changed."
    )


async def test_no_server_sees_anothers_data(saga):
    await saga.start()
    game, campaign = (await saga.table()).id, (await saga.table()).series_id(CAMPAIGN)
    await saga.confirmed(saga.red, "game resign")
    other = Server(saga.env, saga.database, "Other", [person.user for person in saga.people])
    assert "no campaign yet" in await other.ask(other.red, "campaign list")
    assert "no campaign of that name" in await other.ask(other.red, "campaign show", campaign=campaign)
    assert "no games yet" in await other.ask(other.red, "game list")
    assert "Blue" not in await other.ask(other.red, "leaderboard")
    assert "won" not in await other.ask(other.blue, "stats")
    for command in ("game export", "game replay", "game verify", "game resume", "game end"):
        assert "no such game" in await other.ask(other.manager, command, table=game)


async def test_a_campaigns_play_button_opens_a_table_of_that_campaign(saga):
    founding = saga.board()
    await saga.slash(saga.red, "campaign new", name="Another", game="neutronium")
    for message, name in ((saga.board(), "Another"), (founding, "The Long")):
        await saga.press(saga.red, "Now", answer(await saga.press(saga.red, "Play", message)))
        assert f"**Campaign:** {name}" in saga.board().content
        await saga.slash(saga.red, "game leave")


async def test_a_resigned_level_is_on_record_once_and_while_the_others_still_play(saga):
    await saga.start(saga.red, saga.blue, saga.gold)
    for resigner in (saga.gold, saga.blue):
        await saga.confirmed(resigner, "game resign")
        assert (await saga.ask(saga.gold, "campaign journal")).count("given up") == 1


async def test_a_guest_in_a_regulars_seat_is_neither_called_to_an_offer_nor_trades_while_away(saga):
    for winner in (saga.gold, saga.gold, saga.red, saga.blue):
        await saga.start(winner, saga.green)
        await saga.both_move()
        await saga.confirmed(saga.green, "game resign")
        await saga.confirmed(winner, "game end")
        saga.sql("UPDATE results SET score = 20, played_out = 1")
        saga.sql("UPDATE members SET tally = NULL")
    await saga.start()
    mover, leaver = await saga.in_order()
    await saga.confirmed(leaver, "game replace", person=saga.gold)
    await saga.press(saga.gold, "Take the seat")
    pings = saga.pings(saga.gold)
    await saga.press(mover, "Send", answer(await saga.slash(mover, "trade", player=saga.gold, give_nn=1)))
    await saga.env.advance_time(60)
    assert saga.pings(saga.gold) == pings
    assert (await saga.table()).side_waits
    offered = await saga.state()
    await saga.slash(saga.gold, "orders", away="yes")
    assert await saga.state() == offered


async def test_join_without_a_name_means_a_campaign_that_one_is_not_in_yet(saga):
    await saga.slash(saga.blue, "campaign new", name="Season 1", game="ascending")
    assert "**Season 1**" in await saga.ask(saga.red, "campaign join")
