"""What one member sees of the practice server, as plain data for the page. Ids are strings, as in JSON."""

import hmac
import io
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import quote, urlencode

import simcord
from discord import ComponentType, MessageType
from PIL import Image

from bot.practice.forms import Forms, emoji_of
from bot.practice.markdown import to_html
from bot.practice.saved import Json, Message
from bot.practice.server import PracticeServer
from bot.text.i18n import Translator

_WORDS = (
    *("channels", "direct", "members", "playing-as", "owner", "language", "called", "bot", "no-posts"),
    *("time", "hour", "day", "week", "passing", "away", "wrong-address", "older", "newer", "unknown"),
    *("private", "dismiss", "thinking", "opened-thread", "download", "close", "choose", "done"),
    *("write", "write-direct", "commands", "no-command", "send", "more-options", "no-suggestions"),
    *("too-large", "how-many"),
)


def words(say: Translator) -> dict[str, str]:
    """The page's own wording."""
    return {word: say(f"practice-{word}") for word in _WORDS}


def signature(secret: str, url: str) -> str:
    """The key to one attachment, so that its address does not hold the server's secret."""
    return hmac.digest(secret.encode(), url.encode(), "sha256").hex()[:32]


@dataclass(frozen=True)
class View:
    server: PracticeServer
    member: simcord.MemberActor
    channel: simcord.ChannelHandle
    say: Translator

    def whole(self, count: int, reach: int | None) -> Json:
        """The page with the channel's last `count` messages, or more if that takes in the message `reach`."""
        simulator = self.server.simulator
        history = simulator.history(self.channel.id, self.member.id)
        first = min(max(len(history) - count, 0), history.index(reach) if reach in history else len(history))
        is_first = self.channel.id == simulator.first_channel.id
        return {
            "server": simulator.guild.name,
            "language": self.say.language,
            "words": words(self.say),
            "passing": self.server.passing,
            "member": str(self.member.id),
            "members": [self._member(member) for member in simulator.members.values()],
            "channel": str(self.channel.id),
            "channels": [self._channel(c) for c in (*simulator.channels(), simulator.direct[self.member.id])],
            "welcome": to_html(self.say("practice-welcome")) if is_first and not first else "",
            "older": first > 0,
            "messages": [self._message(simulator.message(self.channel.id, m)) for m in history[first:]],
        }

    def _member(self, member: simcord.MemberActor) -> Json:
        called_in = self.server.reader(member.id).calls
        return {
            "id": str(member.id),
            "name": member.name,
            "owner": member.id == member.guild.owner.id,
            "calls": sum(self._calls(member.id, channel_id) for channel_id in called_in),
        }

    def _channel(self, channel: simcord.ChannelHandle) -> Json:
        simulator = self.server.simulator
        newest = max(simulator.history(channel.id, self.member.id), default=0)
        return {
            "id": str(channel.id),
            "name": channel.name or "Starwarden",
            "kind": "thread" if channel.is_thread else simulator.type_of(channel).name,
            "threads": [str(thread.id) for thread in reversed(channel.threads)],
            "unread": newest > self.server.reader(self.member.id).read_up_to.get(channel.id, 0),
            "calls": self._calls(self.member.id, channel.id),
        }

    def _calls(self, member_id: int, channel_id: int) -> int:
        """How many unseen messages notified the member. As on Discord, a deleted one does not count."""
        calls = self.server.reader(member_id).calls.get(channel_id)
        return len(set(calls) & set(self.server.simulator.history(channel_id, member_id))) if calls else 0

    def _message(self, message: Message) -> Json:
        files = {attachment["filename"]: self._file(attachment) for attachment in message.attachments}
        embeds = [_embed(embed, files) for embed in message.embeds]
        opened = message.type == MessageType.thread_created.value
        threads = self.channel.threads if opened else []
        return {
            "id": str(message.id),
            "author": str(message.author_id),
            "time": datetime.fromisoformat(message.timestamp).timestamp(),
            "private": message.is_private,
            "thinking": message.is_thinking,
            "calls": self.member.id in message.ping_user_ids,
            # The notice of a thread is made right after the thread.
            "thread": next((str(t.id) for t in reversed(threads) if t.id < message.id), None),
            "html": "" if opened else to_html(message.content),
            "files": list(files.values()),
            "embeds": embeds,
            "rows": [list(map(self._control, row.get("components", []))) for row in message.components],
        }

    def _file(self, attachment: Json) -> Json:
        url, name = attachment["url"], attachment["filename"]
        key = urlencode({"url": url, "key": signature(self.server.saved.secret, url)})
        file = {"name": name, "href": f"/files/{quote(name, safe='')}?{key}", "bytes": attachment["size"]}
        if attachment["content_type"].startswith("image/") or name.endswith(".webp"):
            # With its size known, a picture moves nothing aside when it arrives.
            data = io.BytesIO(self.server.simulator.attachment(url) or b"")
            with suppress(OSError), Image.open(data) as image:
                file |= {
                    "width": image.width,
                    "height": image.height,
                    "alt": attachment["description"] or name,
                }
        return file

    def _control(self, control: Json) -> Json:
        shown = {"id": control.get("custom_id"), "disabled": bool(control.get("disabled"))}
        if control["type"] != ComponentType.button.value:
            return shown | {"menu": Forms(self.server.simulator, self.say).control(control, {})}
        return (
            shown
            | {key: control.get(key) for key in ("label", "style", "url")}
            | {"emoji": emoji_of(control)}
        )


def _embed(embed: Json, files: dict[str, Json]) -> Json:
    """An embed, with the pictures that it shows taken out of `files`."""
    names = [embed[key]["url"].rpartition("/")[2] for key in ("thumbnail", "image") if embed.get(key)]
    lines = [
        f"-# {embed['author']['name']}" if embed.get("author") else "",
        f"### {embed['title']}" if embed.get("title") else "",
        embed.get("description", ""),
        *(f"**{field['name']}**\n{field['value']}" for field in embed.get("fields", [])),
        f"-# {embed['footer']['text']}" if embed.get("footer") else "",
    ]
    return {
        "colour": f"#{embed['color']:06x}" if embed.get("color") else None,
        "html": "".join(map(to_html, lines)),
        "files": [files.pop(name) for name in names if name in files],
    }
