"""`/help`, `/rules` and `/hint`."""

from bot.chat.intents import errand
from bot.chat.slash import Command, Option
from bot.chat.visit import Visit
from bot.games import private, rules
from bot.games.presenter import Topic
from bot.games.screens import Button, Do, Row, Screen
from bot.tables.computers import thought_seed
from bot.tables.position import stored_default
from engine.moves import Refused

LONGEST_QUERY = 100


async def show_help(visit: Visit) -> None:
    say = visit.say
    lines = [say("help-title")]
    rows: list[Row] = []
    for key in visit.services.presenters:
        name = say.within(key)("game-name")
        lines.append(f"**{name}:** {say.within(key)('game-about')}")
        learn = Button(say("button-learn", game=name), Do("new", f"{key}:tutorial"), "success")
        rows.append([learn, Button(say("button-play"), Do("new", key), "primary")])
    rows.append(
        [Button(say("button-commands"), Do("commands")), Button(say("button-rules"), Do("rules"), emoji="📖")]
    )
    await visit.reply(Screen("\n".join([*lines, say("help-how")]), rows))


@errand("commands")
async def _commands(visit: Visit, do: Do) -> None:
    makers = [f"-# {visit.say.within(key)('game-credit')}" for key in visit.services.presenters]
    await visit.reply("\n".join([visit.say("help-commands"), *makers]), apart=True)


async def _library(visit: Visit) -> dict[str, list[Topic]]:
    """Each game's topics, with the figures of the pack in use here. The table's own game comes first."""
    table, library = await visit.find_table(), {}
    for key, presenter in sorted(visit.services.presenters.items(), key=lambda item: item[0] != visit.scope):
        if table and table.game == key:
            pack = await visit.hall.read.packs.get(table.pack)
        else:
            pack = await visit.hall.read.packs.of_server(visit.guild_id, key) or stored_default(
                presenter.rules
            )
        library[key] = await visit.paint(rules.topics, type(presenter), pack, visit.say.within(key))
    return library


async def _what_matters_now(visit: Visit) -> list[str]:
    if visit.known is None or not visit.known.begun:
        return []
    return await visit.paint(private.topics_now, await visit.staging(visit.known))


def _search(library: dict[str, list[Topic]], typed: str) -> list[tuple[str, Topic]]:
    found = [
        (rules.closeness(topic, typed[:LONGEST_QUERY]), game, topic)
        for game in library
        for topic in library[game]
    ]
    return [
        (game, topic) for closeness, game, topic in sorted(found, key=lambda entry: -entry[0]) if closeness
    ]


async def look_up(visit: Visit, topic: str = "", page: int = 0) -> None:
    library, say = await _library(visit), visit.say
    now = await _what_matters_now(visit)
    if not topic.strip():
        if visit.known is None:
            buttons = [
                Button(say.within(key)("game-name"), Do("rules", f"{key}:{library[key][0].key}"))
                for key in library
            ]
            await visit.reply(Screen(say("rules-which-game"), [buttons]))
            return
        topic = f"{visit.scope}:{now[0] if now else library[visit.scope][0].key}"
    named = [(game, entry) for game in library for entry in library[game] if topic == f"{game}:{entry.key}"]
    if not (found := named or _search(library, topic)):
        raise Refused("no-such-topic")
    game, entry = found[0]
    screen = rules.screen(game, library[game], entry, now if game == visit.scope else [], say.within(game))
    await visit.reply(screen, Do("rules", f"{game}:{entry.key}", page=page))


@errand("rules")
async def _rules(visit: Visit, do: Do) -> None:
    await look_up(visit, do.argument, do.page)


async def _topics(visit: Visit, typed: str) -> list[tuple[str, str]]:
    library = await _library(visit)
    found = _search(library, typed)
    if not typed.strip() and (now := await _what_matters_now(visit)):
        found.sort(
            key=lambda pair: (
                now.index(pair[1].key) if pair[0] == visit.scope and pair[1].key in now else len(now)
            )
        )
    return [
        (f"{topic.title} · {visit.say.within(game)('game-name')}", f"{game}:{topic.key}")
        for game, topic in found
    ]


@errand("hint")
async def hint(visit: Visit, do: Do | None = None) -> None:
    staging = await visit.at_the_table()
    if staging.table.customs["hints"] == "off":
        raise Refused("hints-off")
    await visit.reply(await visit.think(private.hint, staging, thought_seed(staging.table, "hint")))


COMMANDS = [
    Command("help", show_help),
    Command("rules", look_up, [Option("topic", complete=_topics)]),
    Command("hint", hint),
]
