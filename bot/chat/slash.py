"""Slash commands, built from plain declarations and worded by the catalogue."""

import asyncio
import inspect
import logging
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation, locale_str

from bot.chat import discord_errors, interactions
from bot.chat.components import MENU_LIMIT
from bot.chat.interaction_context import Context
from bot.core.tasks import Unreachable
from bot.games.screens import CHOICE_LIMIT
from bot.text.i18n import COMMON, DEFAULT_LANGUAGE, LANGUAGES, Translator, language_of
from bot.text.sanitize import clip, fold
from engine.moves import Refused

log = logging.getLogger(__name__)

Suggestions = Sequence[tuple[str, str]]

Completer = Callable[[Context, str], Awaitable[Suggestions]]
"""A function that suggests labels and values for what has been typed so far."""

ContextFactory = Callable[[discord.Interaction], Context]

_OFFERED_TO = {"server": discord.Permissions(manage_guild=True)}
"""The groups that Discord offers only to some members. A server can change that, so handlers check too."""


def phrase(key: str, scope: str = COMMON) -> locale_str:
    return locale_str(Translator(DEFAULT_LANGUAGE, scope)(key), key=key, scope=scope)


@dataclass(frozen=True)
class Option:
    name: str
    kind: Any = str
    required: bool = False
    choices: Mapping[str, locale_str] = field(default_factory=dict)
    complete: Completer | None = None
    """Gives the option its suggestions. The handler gets a suggestion's value also if its label was sent."""

    is_value: Callable[[str], object] = lambda text: False
    """Tells a value by its looks, where it would be costly to search the suggestions for it."""

    title: locale_str | None = None
    about: locale_str | None = None
    """The option's name and description. They default to `option-<name>` and `command-<path>-<name>`."""

    parameter: str = ""
    """The handler's parameter, if it is not named like the option."""

    @property
    def keyword(self) -> str:
        return self.parameter or self.name.replace("-", "_")


@dataclass(frozen=True)
class Command:
    path: str
    """The command as it is typed: `roll`, or `game new` within a group."""

    handler: Callable[..., Awaitable[None]]
    """Takes the context and, by name, the options that were given."""

    options: Sequence[Option] = ()


def as_keys(given: Mapping[str, Any]) -> dict[str, Any]:
    """The given options under their Discord names, which have hyphens in place of underscores."""
    return {name.replace("_", "-"): value for name, value in given.items()}


def containing(entries: Iterable[tuple[str, str]], typed: str) -> list[tuple[str, str]]:
    return [(label, value) for label, value in entries if fold(typed.strip()) in fold(label)]


def install(
    tree: app_commands.CommandTree[Any], commands: Iterable[Command], new_context: ContextFactory
) -> None:
    # discord.py sends the suggestions itself, and only logs it if that fails.
    for logger in (log, logging.getLogger("discord.app_commands.tree")):
        logger.addFilter(_is_worth_a_traceback)
    groups: dict[str, app_commands.Group] = {}
    for command in commands:
        group, _, name = command.path.rpartition(" ")
        built = _build(command, name, new_context)
        if not group:
            tree.add_command(built)
            continue
        if group not in groups:
            groups[group] = app_commands.Group(
                name=_name(group, phrase(f"command-{group}")),
                description=phrase(f"command-{group}-about"),
                default_permissions=_OFFERED_TO.get(group),
            )
            tree.add_command(groups[group])
        groups[group].add_command(built)


def _is_worth_a_traceback(record: logging.LogRecord) -> bool:
    """Logs one line in place of a failed request's traceback. Suggestions that come too late are common."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, (*discord_errors.TRANSPORT, Unreachable)):
        log.warning("No suggestions, since a request failed (%s)", discord_errors.describe(error))
        return False
    return True


def _name(name: str, title: locale_str) -> locale_str:
    """A translatable name whose English form comes from the code, since it is a public interface."""
    return locale_str(name, **title.extras)


def _build(command: Command, name: str, new_context: ContextFactory) -> app_commands.Command[Any, ..., None]:
    key = f"command-{command.path.replace(' ', '-')}"
    options = {option.keyword: option for option in command.options}

    async def callback(interaction: discord.Interaction, **values: Any) -> None:
        async def run(ctx: Context) -> None:
            given = {name: value for name, value in values.items() if value is not None}
            await command.handler(ctx, **given | await _read_labels(ctx, command.options))

        await interactions.handle(new_context(interaction), run)

    # discord.py reads a command's options from its callback's signature.
    by_name = inspect.Parameter.KEYWORD_ONLY
    callback.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)]
        + [
            inspect.Parameter(
                name, by_name, annotation=o.kind, default=inspect.Parameter.empty if o.required else None
            )
            for name, o in options.items()
        ]
    )
    for name_here, option in options.items():
        app_commands.rename(
            **{name_here: _name(option.name, option.title or phrase(f"option-{option.name}"))}
        )(callback)
        app_commands.describe(**{name_here: option.about or phrase(f"{key}-{option.name}")})(callback)
        if option.choices:
            choices = [
                app_commands.Choice(name=label, value=value) for value, label in option.choices.items()
            ]
            app_commands.choices(**{name_here: choices})(callback)
        if option.complete:
            earlier = command.options[: command.options.index(option)]
            completion = _completion(option.complete, earlier, new_context)
            app_commands.autocomplete(**{name_here: completion})(callback)
    return app_commands.Command(
        name=_name(name, phrase(key)), description=phrase(f"{key}-about"), callback=callback
    )


async def _read_labels(ctx: Context, options: Sequence[Option]) -> dict[str, str]:
    """The values of those given options that have suggestions, by the names of the handler's parameters."""
    namespace, values = ctx.interaction.namespace, {}
    for option in options:
        typed = getattr(namespace, option.name)
        if option.complete and typed and not option.is_value(typed):
            value = await value_of(_without_queues(ctx), option.complete, typed)
            values[option.keyword] = value
            # A later option's suggestions may depend on this one.
            setattr(namespace, option.name, value)
    return values


def _without_queues(ctx: Context) -> Context:
    """A context whose work starts at once in a thread. Suggestions cannot wait behind drawing or thinking."""
    app = replace(ctx.app, render_pool=lambda _: asyncio.to_thread, compute_pool=asyncio.to_thread)
    quick = Context(ctx.interaction, app)
    quick.language = ctx.language
    return quick


def _completion(complete: Completer, earlier: Sequence[Option], new_context: ContextFactory) -> Any:
    async def callback(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        ctx = new_context(interaction)
        if not ctx.service.allowances.requests.take(ctx.person.id):
            return []
        try:
            await interactions.learn_language(ctx)
            await _read_labels(ctx, earlier)
            entries = await complete(_without_queues(ctx), typed)
        except Refused:
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []
        fitting = [(label, value) for label, value in entries if len(value) <= CHOICE_LIMIT][:MENU_LIMIT]
        return [app_commands.Choice(name=clip(label, CHOICE_LIMIT), value=value) for label, value in fitting]

    return callback


class CatalogueTranslator(app_commands.Translator):
    _NAMES = (
        TranslationContextLocation.command_name,
        TranslationContextLocation.group_name,
        TranslationContextLocation.parameter_name,
    )

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if (language := language_of(locale.value)) == DEFAULT_LANGUAGE or "key" not in string.extras:
            return None
        text = Translator(language, string.extras["scope"])(string.extras["key"])
        return re.sub(r"\W+", "-", text.lower()).strip("-") if context.location in self._NAMES else text


async def value_of(ctx: Context, complete: Completer, typed: str) -> str:
    """The value whose whole label was typed, in any language, or else the text as it is.

    Part of a label, or one that two suggestions share, is left to the command, so that nothing is guessed.
    """
    for language in dict.fromkeys([ctx.language, *LANGUAGES]):
        for search in ("", typed):
            # Completers load tables into their context, which must not become the command's table.
            probe = Context(ctx.interaction, ctx.app)
            probe.language = language
            with suppress(Refused):
                if values := _meant(await complete(probe, search), typed):
                    return values.pop() if len(values) == 1 else typed
    return typed


def _meant(suggestions: Suggestions, typed: str) -> set[str]:
    """The values that the text names. With commas, it may be a list of several."""
    if values := _named(suggestions, typed):
        return values
    parts = [_named(suggestions, part.strip()) for part in typed.split(",")]
    return {",".join(part.pop() for part in parts)} if all(len(part) == 1 for part in parts) else set()


def _named(suggestions: Suggestions, typed: str) -> set[str]:
    if any(value == typed for _, value in suggestions):
        return {typed}
    words = fold(typed).split()
    return {
        value
        for label, value in suggestions
        if words in (fold(label).split(), fold(clip(label, CHOICE_LIMIT)).split())
    }
