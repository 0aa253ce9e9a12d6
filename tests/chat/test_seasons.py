"""A season as its organiser runs it: the end date, box games, voiding, and the standings' pages."""

from bot.core.time import DAY
from tests.chat.server import answer, said


async def box_game(server, first, second, **options):
    await server.slash(first, "campaign record", player_1=first, player_2=second, **options)
    await server.press(second, "That is right")


async def test_a_season_with_box_games_pages_its_standings_and_crowns_by_itself(server):
    options = {"ends": "1 day", "best_of": 5, "playing": False, "mode": "classic"}
    await server.slash(server.manager, "campaign new", name="Spring", game="ascending", **options)
    assert "leads over 5 people" in server.board().content
    people = [server.add(f"M{number}") for number in range(14)]
    for first, second in zip(people[::2], people[1::2], strict=True):
        await box_game(server, first, second, scores="30 / 20")
    await box_game(server, people[2], people[1], scores="25; 25", places="1, 1")
    await box_game(server, people[2], people[5], scores="25 25", places="1. 1.")
    assert "**M5** · 25 VP · ✅ confirmed\nIt counts like any other game." in server.messages()[-1].content
    await server.slash(people[0], "campaign record", player_1=people[0], player_2=people[7], scores="9, 1")
    assert "waits for your word" in server.pings(people[7])[-1]

    first_page = answer(await server.slash(server.red, "campaign show"))
    assert "M2 is ahead of M0 on wins" in first_page.content
    second_page = answer(await server.press(server.red, r"More \(1/2\)", first_page))
    assert second_page.attachments[0].description.count("Points") == 2
    server.env.backend.advance_clock(2 * DAY)
    await server.restart()
    crowning = server.messages()[-1]
    assert "Champion: **M2**" in crowning.content
    assert "Manager" not in crowning.attachments[0].description
    waiting = answer(await server.press(people[7], "Waiting box games", crowning))
    assert "it counts for you" in said(await server.press(people[7], "That is right", waiting))
    assert "waits to be confirmed" not in server.text()


async def test_a_box_level_is_marked_makes_a_best_score_and_is_voided_in_public(server):
    server.use_text_boards()
    await server.slash(server.gold, "campaign new", name="Saga", game="neutronium")
    players = {"player_1": server.red, "player_2": server.blue, "level": 1}
    for wrong, cause in (
        ({"scores": "1.000, 20", "goals": "yes no"}, "“1.000” in `scores`"),
        ({"scores": "35", "goals": "yes no"}, "one value for each of the 2 players"),
        ({"scores": "35, 20", "goals": "yes maybe"}, "neither yes nor no"),
        ({"scores": "35, 20"}, "and `goals`"),
    ):
        assert cause in await server.ask(server.red, "campaign record", **players, **wrong)
    await box_game(server, server.red, server.blue, scores="35 Nn, 20 Nn", goals="Ja, nein", level=1)
    assert "Level 1 (box): Place 1/2" in await server.ask(server.red, "campaign journal")
    assert "Level 1 (box): 35 Nn · **Red**" in await server.ask(server.green, "leaderboard")

    (suggestion,) = await server.gold.autocomplete(server.channel, "campaign void", "result", "red")
    question = answer(await server.slash(server.gold, "campaign void", result=suggestion["name"]))
    assert "**Red** goes back to Level 1" in question.content
    await server.press(server.gold, "Void the result", question)
    request = server.messages()[-1]
    for person in (server.red, server.blue):
        await server.press(person, "I agree", request)
    assert "has been voided" in server.messages()[-1].content
    assert "It counts" not in server.text()
    assert "Red" not in await server.ask(server.green, "leaderboard")


async def test_a_manager_features_a_campaign(server):
    await server.slash(server.red, "campaign new", name="Saga", game="neutronium")
    standings = answer(await server.slash(server.manager, "campaign show"))
    assert "is featured" in said(await server.press(server.manager, "Feature", standings))
    await server.slash(server.blue, "game new", game="neutronium")
    assert "**Campaign:** Saga" in server.board().content
