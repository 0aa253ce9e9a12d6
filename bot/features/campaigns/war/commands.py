"""The buttons of a war's screens. Its commands are those of any campaign."""

from bot.chat import replies, table_placement
from bot.chat.custom_ids import UnknownControl, fields
from bot.chat.interaction_context import Context
from bot.chat.routing import ButtonHandlers
from bot.core.transaction import TableRequest
from bot.features.campaigns import membership
from bot.features.campaigns.war import screens
from bot.features.campaigns.war.fronts import Posting
from bot.features.campaigns.war.situation import Situation, situation_of
from bot.games.screens import Invoke
from bot.tables.lobby import seating
from engine.game import SKILLS

button_handler = ButtonHandlers()


async def show(ctx: Context, situation: Situation) -> None:
    now = ctx.service.now()
    await replies.send(ctx, await ctx.in_render_pool(screens.overview, situation, ctx.say, now, ctx.pictures))


async def _situation(ctx: Context, campaign_id: str) -> Situation:
    if not (campaign := await membership.find(ctx.read, ctx.guild_id, campaign_id, None)).is_war:
        raise UnknownControl
    return await situation_of(ctx.read, campaign)


async def _at_front(ctx: Context, key: str) -> tuple[Situation, Posting]:
    if (posting := Posting.read(key)) is None:
        raise UnknownControl
    return await _situation(ctx, posting.campaign_id), posting


@button_handler("war-front")
async def _front(ctx: Context, clicked: Invoke) -> None:
    """Shows a front or, if it has been won or closed meanwhile, the war as it is now."""
    situation, posting = await _at_front(ctx, clicked.argument)
    tally, found = situation.tally, posting.found_in(situation.war)
    if tally and found and posting.system in (tally.open or tally.filled):
        await replies.send(
            ctx, screens.front_panel(situation, tally, posting, found[0], ctx.person.id, ctx.say)
        )
    else:
        await show(ctx, situation)


@button_handler("war-play")
async def _play(ctx: Context, clicked: Invoke) -> None:
    """Starts a game at a front at once, against one computer or alone."""
    key, skill = fields(clicked.argument, 2)
    situation, posting = await _at_front(ctx, key)
    if not (situation.tally and (found := posting.found_in(situation.war))):
        await show(ctx, situation)
        return
    ctx.scope, settings = found[1].game, {"language": await ctx.server_language()}
    computers = [one for one in SKILLS if one == skill]
    request = TableRequest(ctx.guild_id, found[1].game, ctx.person, settings, key, computers=computers)
    table = await table_placement.open_lobby(ctx, request, thread=await table_placement.needs_a_thread(ctx))
    await ctx.apply(seating.start, ctx.person)
    await replies.send(ctx, ctx.say("war-game-begun", channel=f"<#{table.channel_id}>"))


@button_handler("war-rules")
async def _rules(ctx: Context, clicked: Invoke) -> None:
    await replies.send(ctx, screens.rules(await _situation(ctx, clicked.argument), ctx.say))
