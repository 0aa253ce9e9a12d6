"""`/help`, `/rules` and `/hint`."""

from bot.chat import replies
from bot.chat.context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.games.presenter import Topic
from bot.games.screens import Button, Invoke, Row, Screen
from bot.games.shared import private, rules
from bot.tables.auto_moves import computer_seed
from bot.tables.snapshot import stored_default
from engine.moves import Refused

LONGEST_QUERY = 100


async def show_help(ctx: Context) -> None:
    say = ctx.say
    lines = [say("help-title")]
    rows: list[Row] = []
    for key in ctx.app.presenters:
        name = say.within(key)("game-name")
        lines.append(f"**{name}:** {say.within(key)('game-about')}")
        learn = Button(say("button-learn", game=name), Invoke("new", f"{key}:tutorial"), "success")
        rows.append([learn, Button(say("button-play"), Invoke("new", key), "primary")])
    rows.append(
        [
            Button(say("button-commands"), Invoke("commands")),
            Button(say("button-rules"), Invoke("rules"), emoji="📖"),
        ]
    )
    await replies.send(ctx, Screen("\n".join([*lines, say("help-how")]), rows))


@button_handler("commands")
async def _commands(ctx: Context, clicked: Invoke) -> None:
    makers = [f"-# {ctx.say.within(key)('game-credit')}" for key in ctx.app.presenters]
    await replies.send(ctx, "\n".join([ctx.say("help-commands"), *makers]), apart=True)


async def _library(ctx: Context) -> dict[str, list[Topic]]:
    """Each game's topics, with the figures of the pack in use here. The table's own game comes first."""
    table, library = await ctx.find_table(), {}
    for key, presenter in sorted(ctx.app.presenters.items(), key=lambda item: item[0] != ctx.scope):
        if table and table.game == key:
            pack = await ctx.read.packs.get(table.pack)
        else:
            pack = await ctx.read.packs.of_server(ctx.guild_id, key) or stored_default(presenter.rules)
        library[key] = await ctx.in_render_pool(rules.topics, type(presenter), pack, ctx.say.within(key))
    return library


async def _what_matters_now(ctx: Context) -> list[str]:
    if ctx.loaded_table is None or not ctx.loaded_table.begun:
        return []
    return await ctx.in_render_pool(private.topics_now, await ctx.table_view(ctx.loaded_table))


def _search(library: dict[str, list[Topic]], typed: str) -> list[tuple[str, Topic]]:
    found = [
        (rules.closeness(topic, typed[:LONGEST_QUERY]), game, topic)
        for game in library
        for topic in library[game]
    ]
    return [
        (game, topic) for closeness, game, topic in sorted(found, key=lambda entry: -entry[0]) if closeness
    ]


async def look_up(ctx: Context, topic: str = "", page: int = 0) -> None:
    library, say = await _library(ctx), ctx.say
    now = await _what_matters_now(ctx)
    if not topic.strip():
        if ctx.loaded_table is None:
            buttons = [
                Button(say.within(key)("game-name"), Invoke("rules", f"{key}:{library[key][0].key}"))
                for key in library
            ]
            await replies.send(ctx, Screen(say("rules-which-game"), [buttons]))
            return
        topic = f"{ctx.scope}:{now[0] if now else library[ctx.scope][0].key}"
    named = [(game, entry) for game in library for entry in library[game] if topic == f"{game}:{entry.key}"]
    if not (found := named or _search(library, topic)):
        raise Refused("no-such-topic")
    game, entry = found[0]
    screen = rules.screen(game, library[game], entry, now if game == ctx.scope else [], say.within(game))
    await replies.send(ctx, screen, Invoke("rules", f"{game}:{entry.key}", page=page))


@button_handler("rules")
async def _rules(ctx: Context, clicked: Invoke) -> None:
    await look_up(ctx, clicked.argument, clicked.page)


async def _topics(ctx: Context, typed: str) -> list[tuple[str, str]]:
    library = await _library(ctx)
    found = _search(library, typed)
    if not typed.strip() and (now := await _what_matters_now(ctx)):
        found.sort(
            key=lambda pair: (
                now.index(pair[1].key) if pair[0] == ctx.scope and pair[1].key in now else len(now)
            )
        )
    return [
        (f"{topic.title} · {ctx.say.within(game)('game-name')}", f"{game}:{topic.key}")
        for game, topic in found
    ]


@button_handler("hint")
async def hint(ctx: Context, clicked: Invoke | None = None) -> None:
    table_view = await ctx.require_seat()
    if table_view.table.common_settings["hints"] == "off":
        raise Refused("hints-off")
    await replies.send(
        ctx, await ctx.in_compute_pool(private.hint, table_view, computer_seed(table_view.table, "hint"))
    )


COMMANDS = [
    Command("help", show_help),
    Command("rules", look_up, [Option("topic", complete=_topics)]),
    Command("hint", hint),
]
