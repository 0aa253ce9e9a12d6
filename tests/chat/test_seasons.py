"""A season as its organiser runs it: the end date, box games, voiding, and the standings' pages."""

from bot.core.time import DAY, WEEK
from bot.features.campaigns import news
from tests.chat.server import answer, controls, said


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
    await server.env.advance_time(news.BURST + 1)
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


async def test_the_public_standings_stay_current_and_a_result_says_who_moved_up(server):
    await server.slash(server.manager, "campaign new", name="Spring", game="ascending", playing=False)
    await server.press(server.gold, "Join the campaign")
    await server.env.advance_time(news.BURST + 1)
    assert "Its first member is Gold" in server.messages()[0].content
    await box_game(server, server.red, server.blue, scores="30, 20")
    assert "In **Spring**, **Red** moves up to place 1." in server.messages()[-1].content
    await server.env.advance_time(news.BURST + 1)
    public = server.messages()[0]
    assert "🥇 **Red** · Points 1" in public.content
    assert "🥈" not in public.content
    assert public.attachments
    for person, offered in ((server.red, False), (server.green, True)):
        labels = [c.label for c in controls(answer(await server.slash(person, "campaign show")))]
        assert ("Join the campaign" in labels) == offered


async def test_a_season_posts_the_weeks_in_which_something_happened_and_calls_in_its_last(server):
    async def week_passes():
        before = len(server.messages())
        server.env.backend.advance_clock(WEEK + 60)
        await server.restart()
        return "\n".join(message.content for message in server.messages()[before:])

    server.use_text_boards()
    await server.slash(server.manager, "campaign new", name="Spring", game="ascending", ends="34 days")
    await box_game(server, server.red, server.blue, scores="30, 20")
    await box_game(server, server.red, server.green, scores="30, 20")
    await box_game(server, server.gold, server.green, scores="30, 20")
    assert "3 games ended in the past week.\n🥇 **Red** · Points 2" in await week_passes()
    assert await week_passes() == ""
    await box_game(server, server.gold, server.red, scores="31, 20")
    assert "**Gold** has climbed furthest, from place 2 to 1" in await week_passes()
    assert "The last week of Spring" in await week_passes()
    assert "last week" in server.pings(server.blue)[-1]
    assert not server.pings(server.manager)
    assert "Champion: **Gold**" in await week_passes()
    assert "is yours" in server.pings(server.gold)[-1]
