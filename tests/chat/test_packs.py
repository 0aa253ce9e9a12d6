"""`/server pack`, from the template to a game played with the server's own values."""

from dataclasses import replace

import pytest

from bot.games import pack_trial
from bot.store import quotas
from tests.chat.server import Server, answer, control, said


@pytest.fixture(autouse=True)
def _short_trials(monkeypatch):
    monkeypatch.setattr(pack_trial, "OPENING_MOVES", 1)


async def upload(server, data, actor=None, game="neutronium"):
    return await server.ask(actor or server.manager, "server pack", game=game, file=("my.toml", data))


async def panel(server):
    return answer(await server.slash(server.manager, "server pack", game="neutronium"))


async def loot_in_a_new_game(server):
    channel = server.channel_without("attach_files")
    await server.start(channel=channel)
    return (await server.tables.game(await server.table(channel))).pack.money.loot


async def test_an_edited_template_serves_new_games_of_this_server_until_it_is_reset(server):
    server.use_text_boards()
    await server.start()
    running, server.channel = server.channel, server.guild.create_text_channel("packs")
    template = await server.file(answer(await server.press(server.manager, "template", await panel(server))))
    edited = template.decode().replace("loot = 2 ", "loot = 7 ", 1).encode("utf-16")

    assert "money.loot = 7" in await upload(server, edited)
    await server.restart()
    assert await loot_in_a_new_game(server) == 7
    assert (await server.tables.game(await server.table(running))).pack.money.loot == 2
    assert await loot_in_a_new_game(Server(server.env, server.database, "Another")) == 2

    own = await server.file(answer(await server.press(server.manager, "this server", await panel(server))))
    assert own == b"[money]\nloot = 7\n"

    question = answer(await server.press(server.manager, "default", await panel(server)))
    assert "default pack again" in said(await server.press(server.manager, "default", question))
    assert await loot_in_a_new_game(server) == 2


async def test_a_refused_pack_names_its_key_and_changes_nothing(server):
    assert "“money.lot”. The nearest is “loot”" in await upload(server, b"money.lot = 3")
    assert "mat.sites" in await upload(server, b"mat.size = 300", game="ascending")
    assert "at most 256 KB" in await upload(server, b" " * (quotas.PACK_BYTES + 1))
    assert r"\*\*@" + "\u200beveryone" in await upload(server, b"'**@everyone' = 1")
    assert "with the default pack" in (await panel(server)).content


async def test_only_a_manager_may_touch_the_pack(server):
    server.offer_server_commands_to_all()
    assert "Manage Server" in await upload(server, b"money.loot = 3", server.red)
    assert await server.tables.read.packs.of_server(server.guild.id, "neutronium") is None

    button = control(await panel(server), "template")
    server.env.backend.get_guild(server.guild.id).members[server.manager.id].role_ids.clear()
    assert "Manage Server" in said(await button.use(server.manager))


async def test_names_in_a_pack_stay_text(server):
    names = [
        f'territories.{tile}.name = "**@everyone** <@1>"' for tile in ("A1", "A2", "A3", "B1", "B2", "B3")
    ]
    assert "use your pack" in await upload(server, "\n".join(names).encode())
    server.use_text_boards()
    await server.start(map="open")
    await server.pass_turn()
    assert "everyone" in server.text()
    assert "@everyone" not in server.text()
    assert "<@1>" not in server.text()


async def test_computers_think_in_another_pool_than_a_trial(server):
    jobs = []

    async def file_pool(job, *arguments):
        jobs.append(job)
        return job(*arguments)

    server.env.bot.app = replace(server.env.bot.app, file_pool=file_pool)
    server.use_text_boards()
    assert "use your pack" in await upload(server, b"money.loot = 3")
    await server.start(server.red, computers=1)
    await server.pass_turn()
    assert jobs == [pack_trial.examine]
