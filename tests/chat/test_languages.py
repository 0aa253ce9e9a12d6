import re

from tests.chat import knobs
from tests.chat.server import controls

COMMAND_LIMIT = 8000


async def test_the_board_speaks_the_servers_language_and_a_private_reply_the_users(server, monkeypatch):
    knobs.speak(monkeypatch, server="de")
    await server.start()
    assert "Würfeln" in controls(server.board())[0].label
    assert await server.ask(server.gold, "roll") == "You have no seat in this game."
    knobs.speak(monkeypatch, users={server.gold.id: "de"})
    assert await server.ask(server.gold, "roll") == "Du hast in dieser Partie keinen Platz."
    await server.slash(server.gold, "me", language="en")
    assert await server.ask(server.gold, "roll") == "You have no seat in this game."


async def test_manage_server_sets_the_default_and_a_table_its_own(server):
    server.offer_server_commands_to_all()
    assert "Manage Server" in await server.ask(server.red, "server language", language="de")
    await server.slash(server.manager, "server language", language="de")
    await server.start()
    assert "Würfeln" in controls(server.board())[0].label
    await server.slash(server.red, "game settings", setting="language", value="en")
    await server.press(server.blue, "Ja zu Sprache")
    assert "Roll" in controls(server.board())[0].label


async def test_a_german_refusal_names_settings_and_commands_in_german(server, monkeypatch):
    knobs.speak(monkeypatch, users={server.red.id: "de"})
    assert "„Modus“" in await server.ask(server.red, "game new", game="neutronium", mode="solo")
    await server.slash(server.red, "game new", game="neutronium")
    refusal = await server.ask(server.red, "game settings", setting="hints", value="vielleicht")
    assert refusal == "Für „Tipps“ gibt es diese Werte: An · Aus."
    await server.slash(server.red, "game settings", setting="Tipps", value=" aus")
    assert (await server.table()).common_settings["hints"] == "off"
    await server.slash(server.blue, "game join")
    await server.slash(server.red, "game start")
    assert "`/schnippen`" in await server.ask(server.red, "flick")


def spellings(entry, field):
    return [entry[field], *(entry.get(f"{field}_localizations") or {}).values()]


def weigh(entry):
    """Checks a command, group or option, and returns how much of Discord's allowance it uses."""
    assert all(
        re.fullmatch(r"[-_\w]{1,32}", name) and name == name.lower() for name in spellings(entry, "name")
    )
    assert all(0 < len(text) <= 100 for text in spellings(entry, "description")), entry["name"]
    assert entry["name_localizations"]["de"]
    assert entry["description_localizations"]["de"]
    options, choices = entry.get("options", []), entry.get("choices", [])
    assert max(len(options), len(choices)) <= 25
    assert len({option["name_localizations"]["de"] for option in options}) == len(options)
    assert all(len(name) <= 100 for choice in choices for name in spellings(choice, "name"))
    own = sum(max(map(len, spellings(entry, field))) for field in ("name", "description"))
    listed = sum(max(map(len, spellings(choice, "name"))) + len(choice["value"]) for choice in choices)
    return own + listed + sum(map(weigh, options))


async def test_every_command_is_translated_and_within_discords_limits(server):
    (commands,) = [request.json for request in server.env.http_requests if request.method == "PUT"]
    assert all(weigh(command) <= COMMAND_LIMIT for command in commands)
    assert len({command["name_localizations"]["de"] for command in commands}) == len(commands)


async def test_commands_are_not_sent_again_after_a_restart(server):
    await server.restart()
    assert len([request for request in server.env.http_requests if request.method == "PUT"]) == 1
