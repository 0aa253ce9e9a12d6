"""`/help`, `/rules`, `/hint` and a tutorial's lessons."""

from bot.chat import replies
from bot.chat.custom_ids import number
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command, Option
from bot.core.snapshot import stored_default
from bot.games.presenter import Topic
from bot.games.screens import Button, Invoke, Row, Screen
from bot.games.shared_screens import lessons, private_panels, rules
from bot.tables.play.computer_moves import computer_seed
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
    rows.append((added := await ctx.added_to("help")).buttons)
    rows.append(
        [
            Button(say("button-commands"), Invoke("commands")),
            Button(say("button-rules"), Invoke("rules"), emoji="📖"),
            Button(say("button-organise"), Invoke("organise"), emoji="🏆"),
        ]
    )
    await replies.send(ctx, Screen("\n".join([*lines, " ".join([say("help-how"), *added.lines])]), rows))


@button_handler("organise")
async def _organise(ctx: Context, clicked: Invoke) -> None:
    lines = [ctx.say("help-organise"), *(await ctx.added_to("organise")).lines]
    await replies.send(ctx, "\n".join(lines), apart=True)


@button_handler("commands")
async def _commands(ctx: Context, clicked: Invoke) -> None:
    makers = [f"-# {ctx.say.within(key)('game-credit')}" for key in ctx.app.presenters]
    await replies.send(ctx, "\n".join([ctx.say("help-commands"), *makers]), apart=True)


async def _library(ctx: Context) -> dict[str, list[Topic]]:
    """Each game's topics, with the figures of the pack in use here. The channel's game comes first."""
    table, library = await ctx.find_table() or await ctx.find_table(ended_too=True), {}
    for key, presenter in sorted(ctx.app.presenters.items(), key=lambda item: item[0] != ctx.scope):
        if table and table.live and table.game == key:
            pack = await ctx.read.packs.get(table.pack)
        else:
            pack = await ctx.read.packs.of_server(ctx.guild_id, key) or stored_default(presenter.rules)
        library[key] = await ctx.in_render_pool(rules.searchable, type(presenter), pack, ctx.say.within(key))
    return library


async def _what_matters_now(ctx: Context) -> list[str]:
    if ctx.loaded_table is None or not (ctx.loaded_table.begun and ctx.loaded_table.live):
        return []
    return await ctx.in_render_pool(private_panels.topics_now, await ctx.table_view(ctx.loaded_table))


async def _search(ctx: Context, library: dict[str, list[Topic]], typed: str) -> list[tuple[str, Topic]]:
    return await ctx.in_render_pool(rules.search, library, typed[:LONGEST_QUERY], ctx.scope)


async def look_up(ctx: Context, topic: str = "", page: int = 0) -> None:
    library, say = await _library(ctx), ctx.say
    now = await _what_matters_now(ctx)
    if not topic.strip():
        if ctx.loaded_table is None or not ctx.loaded_table.live:
            buttons = [
                Button(say.within(key)("game-name"), Invoke("rules", f"{key}:{library[key][0].key}"))
                for key in library
            ]
            await replies.send(ctx, Screen(say("rules-which-game"), [buttons]))
            return
        topic = f"{ctx.scope}:{now[0] if now else library[ctx.scope][0].key}"
    named = [(game, entry) for game in library for entry in library[game] if topic == f"{game}:{entry.key}"]
    if not (found := named or await _search(ctx, library, topic)):
        raise Refused("no-such-topic")
    game, entry = found[0]
    screen = rules.screen(game, library[game], entry, now if game == ctx.scope else [], say.within(game))
    await replies.send(ctx, screen, Invoke("rules", f"{game}:{entry.key}", page=page))


@button_handler("rules")
async def _rules(ctx: Context, clicked: Invoke) -> None:
    await look_up(ctx, clicked.argument, clicked.page)


async def _topics(ctx: Context, typed: str) -> list[tuple[str, str]]:
    library = await _library(ctx)
    found = await _search(ctx, library, typed)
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


@button_handler("lessons")
async def _lessons(ctx: Context, clicked: Invoke) -> None:
    table = await ctx.table(ended_too=True)
    table_view, published = await ctx.table_view(table), await ctx.read.tables.published(table.id)
    screen = await ctx.in_render_pool(lessons.screen, table_view, published, number(clicked.argument or "0"))
    await replies.send(ctx, screen, clicked)


@button_handler("hint")
async def hint(ctx: Context, clicked: Invoke | None = None) -> None:
    if (table := await ctx.find_table(ended_too=True)) and table.begun and not table.live:
        raise Refused("hint-after-the-game")
    table_view = await ctx.require_seat()
    if table_view.table.common_settings["hints"] == "off":
        raise Refused("hints-off")
    await replies.send(
        ctx,
        await ctx.in_compute_pool(private_panels.hint, table_view, computer_seed(table_view.table, "hint")),
    )


COMMANDS = [
    Command("help", show_help),
    Command("rules", look_up, [Option("topic", complete=_topics)]),
    Command("hint", hint),
]
