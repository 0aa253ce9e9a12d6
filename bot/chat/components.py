"""A screen as discord.py's objects, and sending a message so that it appears once."""

import hashlib
import io
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.chat import discord_errors
from bot.chat.custom_ids import CustomIdEncoder
from bot.core.tasks import Unreachable
from bot.games.screens import CHOICE_LIMIT, LABEL_LIMIT, Choice, Form, Invoke, Item, Menu, Open, Picker, Row
from bot.render.picture import Picture
from bot.text.i18n import Translator
from bot.text.sanitize import clip

MENU_LIMIT = 25


def view_of(
    rows: Sequence[Row], encoder: CustomIdEncoder, say: Translator, origin: Open | Invoke | None
) -> discord.ui.View:
    """The rows as a view. `origin` is what showed this screen, and is used to show another page of it."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row):
        if isinstance(row, Menu):
            options = [
                _option(choice, encoder.encode(choice.intent)) for choice in _page(row.choices, say, origin)
            ]
            view.add_item(_select(row, encoder.encode(None), options, number, 1, 1))
        elif isinstance(row, Picker):
            options = [_option(item, item.value) for item in row.items]
            view.add_item(_select(row, encoder.encode(row.then), options, number, 0, len(options)))
        else:
            for button in row:
                view.add_item(
                    discord.ui.Button(
                        label=clip(button.label, LABEL_LIMIT),
                        custom_id=encoder.encode(button.intent),
                        style=discord.ButtonStyle[button.style],
                        emoji=button.emoji,
                        disabled=button.disabled,
                        row=number,
                    )
                )
    # discord.py does not keep a stopped view. Every click is read from its code instead.
    view.stop()
    return view


def _page(choices: Sequence[Choice], say: Translator, origin: Open | Invoke | None) -> Sequence[Choice]:
    if len(choices) <= MENU_LIMIT or origin is None:
        return choices[:MENU_LIMIT]
    size = MENU_LIMIT - 1
    pages = -(-len(choices) // size)
    page = origin.page % pages
    onward = replace(origin, page=(page + 1) % pages)
    more = Choice(say("menu-more", page=page + 1, pages=pages), onward, emoji="➡️")
    return [*choices[page * size : (page + 1) * size], more]


def _option(entry: Choice | Item, value: str) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(entry.label, CHOICE_LIMIT),
        value=value,
        description=clip(entry.description, CHOICE_LIMIT) or None,
        emoji=entry.emoji,
        default=entry.selected,
    )


def _select(
    menu: Menu | Picker, code: str, options: list[discord.SelectOption], row: int, least: int, most: int
) -> discord.ui.Select[discord.ui.View]:
    placeholder = clip(menu.placeholder, 150)
    return discord.ui.Select(
        custom_id=code, placeholder=placeholder, options=options, row=row, min_values=least, max_values=most
    )


def modal_of(form: Form, custom_id: str) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title, custom_id=custom_id)
    for question in form.questions:
        box = discord.ui.TextInput[discord.ui.Modal](custom_id=question.option, placeholder=question.example)
        modal.add_item(discord.ui.Label(text=question.label, component=box))
    # As with a view, the answers are read from the code, and so outlive a restart.
    modal.stop()
    return modal


class Upload(discord.File):
    """Bytes to attach, which leave memory as soon as they are sent."""

    def __init__(self, data: bytes, filename: str, alt: str | None = None) -> None:
        super().__init__(io.BytesIO(data), filename, description=alt)

    def close(self) -> None:
        super().close()
        # discord.py leaves the buffer pointing at itself, so boards would pile up until a full collection.
        vars(self.fp).pop("close", None)


def files_of(*pictures: Picture | None) -> list[discord.File]:
    return [Upload(picture.data, picture.filename, picture.alt) for picture in pictures if picture]


_NONCES_TRIED = 5


async def send_once(
    channel: discord.abc.Messageable,
    key: tuple[object, ...],
    text: str,
    pictures: Sequence[Picture | None] = (),
    **fields: Any,
) -> discord.Message:
    """Sends the message, or returns the one that was sent under the same key in the last few minutes."""
    for attempt in range(_NONCES_TRIED):
        nonce = hashlib.sha256(repr((key, attempt)).encode()).hexdigest()[:25]
        try:
            return await channel.send(text, files=files_of(*pictures), nonce=nonce, **fields)
        except discord.NotFound as error:
            # Discord refuses the nonce of a message that has been deleted.
            if error.code != discord_errors.UNKNOWN_MESSAGE:
                raise
    raise Unreachable("every nonce was refused")


def is_echo(echoed: str, sent: str) -> bool:
    """Whether Discord's copy of a text is the one that was sent. It may strip spaces and invisible signs."""
    return [*filter(str.isalnum, echoed)] == [*filter(str.isalnum, sent)]
