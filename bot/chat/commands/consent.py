"""A motion's public message, and its buttons."""

from bot.chat.custom_ids import fields
from bot.chat.interaction_context import App, Context
from bot.chat.routing import button_handler
from bot.core import motions
from bot.games.screens import Button, Invoke, Screen
from bot.store.jobs import Job


async def show(app: App, job: Job) -> None:
    """The job that posts a motion, and corrects its message as it is answered."""
    read, board, key = app.service.read, app.publisher.noticeboard, motions.post_key(job.subject)
    say = await board.translator(job.guild_id)
    if (motion := await read.motions.get(job.subject)) is None:
        await board.correct(job.guild_id, key, Screen(say("motion-withdrawn")))
        return
    change = motions.change_of(motion, app.changes)
    asks = say(
        "motion-asks", mention=f"<@{motion.proposer_id}>", change=await change.in_words(app.service, say)
    )
    if motion.status != "open":
        await board.correct(job.guild_id, key, Screen(f"{asks}\n{say(f'motion-{motion.status}')}"))
        return
    people = " ".join(f"<@{c.user_id}>" for c in await read.motions.consents(motion.id) if not c.given)
    waiting = say(
        "motion-waiting",
        mention=people,
        time=f"<t:{motion.ends_at:.0f}:R>",
        silence=int(change.silence_consents),
    )
    buttons = [
        Button(say("button-consent"), Invoke("motion", f"{motion.id}:yes"), "success"),
        Button(say("button-refuse"), Invoke("motion", f"{motion.id}:no"), "danger"),
    ]
    await board.post(job.guild_id, key, Screen(f"{asks}\n{waiting}", [buttons]), motion.channel_id, here=True)


@button_handler("motion")
async def _answer(ctx: Context, clicked: Invoke) -> None:
    motion_id, answer = fields(clicked.argument, 2)
    await motions.answer(ctx.service, ctx.app.changes, ctx.guild_id, motion_id, ctx.person, answer == "yes")
