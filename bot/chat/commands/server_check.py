"""`/server check`: tries in this channel all that a game needs from Discord, and says what to mend."""

import io
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from PIL import Image

from bot.chat import discord_errors, permissions, replies, threads
from bot.chat.components import Upload, view_of
from bot.chat.custom_ids import CustomIdEncoder
from bot.chat.interaction_context import Context
from bot.chat.routing import button_handler
from bot.chat.slash import Command
from bot.core.identity import require_manager
from bot.core.tasks import ThreadCooldown, Unreachable
from bot.games.screens import Button, Invoke
from engine.moves import Refused


class _Check:
    """The steps of one check, each of which adds a line to the report."""

    def __init__(self, ctx: Context) -> None:
        self.lines: list[str] = []
        self.failed = False
        self._ctx = ctx
        self._channel = ctx.interaction.client.get_partial_messageable(ctx.channel_id)
        self._posted: list[discord.Message] = []
        self._thread_id: int | None = None

    async def run(self) -> None:
        if not await self._step("post", self._post):
            return
        await self._step("attach", self._attach, "attach_files")
        await self._step("embed", self._embed, "embed_links")
        await self._step("edit", self._edit)
        if isinstance(self._ctx.interaction.channel, discord.TextChannel):
            await self._step("thread", self._open_thread, "create_public_threads", "send_messages_in_threads")
        else:
            self.lines.append(self._ctx.say("check-no-thread"))
        await self._step("clear", self._clear_up)
        if self._thread_id:
            self.lines.append(self._ctx.say("check-thread-stays", thread=f"<#{self._thread_id}>"))
        if await self._step("ping", self._ping):
            self.lines.append(self._ctx.say("check-button-waits"))

    async def _step(self, name: str, action: Callable[[], Awaitable[None]], *needed: str) -> bool:
        say = self._ctx.say
        try:
            if lacking := needed and permissions.missing(self._ctx, needed):
                remedy = say("check-grant", permissions=lacking)
            else:
                await action()
                self.lines.append(f"✅ {say(f'check-{name}')}")
                return True
        except Refused as refusal:
            cause = refusal.__cause__
            remedy = (
                self._remedy(cause) if isinstance(cause, discord.Forbidden) else self._ctx.explain(refusal)
            )
        except ThreadCooldown as cooldown:
            remedy = self._ctx.explain_cooldown(cooldown)
        except Unreachable as error:
            remedy = say("check-unreachable", error=str(error))
        except discord_errors.TRANSPORT as error:
            remedy = self._remedy(error)
        self.lines.append(f"❌ {say(f'check-{name}')}: {remedy} {say(f'check-{name}-without')}")
        self.failed = True
        return False

    def _remedy(self, error: Exception) -> str:
        say, code = self._ctx.say, error.code if isinstance(error, discord.HTTPException) else 0
        if code == discord_errors.UPLOADS_LIMITED:
            return say("check-uploads-limited")
        if code in discord_errors.AUTOMOD:
            return say("check-automod")
        if isinstance(error, discord.Forbidden) or code in discord_errors.SHUT_THREAD:
            return permissions.obstacle(self._ctx) or say("check-refused", code=str(code))
        return say("check-unreachable", error=discord_errors.describe(error))

    async def _post(self) -> None:
        self._posted.append(await self._channel.send(self._ctx.say("check-message")))

    async def _attach(self) -> None:
        Image.new("RGB", (64, 64), "midnightblue").save(picture := io.BytesIO(), "WEBP")
        self._posted.append(await self._channel.send(file=Upload(picture.getvalue(), "check.webp")))

    async def _embed(self) -> None:
        embed = discord.Embed(description=self._ctx.say("check-message"))
        self._posted.append(await self._channel.send(embed=embed))

    async def _edit(self) -> None:
        await self._posted[0].edit(content=self._ctx.say("check-message-edited"))

    async def _open_thread(self) -> None:
        client, name = self._ctx.interaction.client, self._ctx.say("check-thread-name")
        self._thread_id = await threads.open_thread(client, self._channel.id, name)
        await client.http.add_user_to_thread(self._thread_id, self._ctx.person.id)
        await client.get_partial_messageable(self._thread_id).send(self._ctx.say("check-message"))

    async def _clear_up(self) -> None:
        for message in self._posted:
            with suppress(discord.NotFound):
                await message.delete()
        if self._thread_id is None:
            return
        http = self._ctx.interaction.client.http
        # Discord announces a thread in a message that has the thread's id.
        with suppress(discord.NotFound, discord.Forbidden):
            await self._channel.get_partial_message(self._thread_id).delete()
        if self._ctx.interaction.app_permissions.manage_threads:
            await http.delete_channel(self._thread_id)
            self._thread_id = None
        else:
            # An idle thread is archived anyway, so a refusal is nothing to mend.
            with suppress(discord.Forbidden):
                await http.edit_channel(self._thread_id, archived=True)

    async def _ping(self) -> None:
        say, user = self._ctx.say, self._ctx.interaction.user
        button = Button(say("button-finish-check"), Invoke("finish-check"), "success")
        await self._channel.send(
            say("check-ping-message", mention=user.mention),
            view=view_of([[button]], CustomIdEncoder(), say, None),
            allowed_mentions=discord.AllowedMentions(users=[user]),
        )


async def check(ctx: Context) -> None:
    require_manager(ctx.person)
    await (steps := _Check(ctx)).run()
    advice = [ctx.say("check-again")] if steps.failed else []
    await replies.send_pages(ctx, [ctx.say("check-title"), *steps.lines, *advice])


@button_handler("finish-check")
async def _finish(ctx: Context, clicked: Invoke) -> None:
    await ctx.interaction.delete_original_response()
    await replies.send(ctx, ctx.say("check-button-works"))


COMMANDS = [Command("server check", check)]
