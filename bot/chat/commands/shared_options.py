"""Options that several commands share."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from bot.chat.interaction_context import Context
from bot.chat.slash import Option, containing, phrase
from bot.core.common_settings import COMMON_SETTINGS
from bot.games.player_names import name_of
from bot.games.presenter import AnyPresenter
from bot.store.table_data import Table
from bot.text.i18n import COMMON, LANGUAGES, Translator
from bot.text.sanitize import clip, escape, fold
from engine.game import SKILLS
from engine.setup import Setting

ENDED_GAMES_LISTED = 50


def game_option(presenters: Mapping[str, AnyPresenter], *, required: bool = False) -> Option:
    choices = {key: phrase("game-name", key) for key in presenters}
    return Option("game", required=required, choices=choices, about=phrase("option-game-about"))


SKILL = Option(
    "skill", choices={skill: phrase(f"skill-{skill}") for skill in SKILLS}, about=phrase("option-skill-about")
)


LANGUAGE_CHOICES = {"auto": phrase("language-auto")} | {
    key: phrase(f"setting-language-{key}") for key in LANGUAGES
}


def setting_option(setting: Setting, scope: str = COMMON) -> Option:
    return setting_options({scope: [setting]})[0]


def table_setting_options(
    presenters: Mapping[str, AnyPresenter], leaving_out: Sequence[str] = ()
) -> list[Option]:
    """An option for each setting that a whole table has, in any game."""
    options = setting_options({key: presenter.rules.settings for key, presenter in presenters.items()})
    return [o for o in (*options, *map(setting_option, COMMON_SETTINGS)) if o.name not in leaving_out]


def setting_options(by_game: Mapping[str, Sequence[Setting]]) -> list[Option]:
    """One option for each setting's key, with fixed choices where possible and else with autocomplete."""
    by_key: dict[str, dict[str, Setting]] = {}
    for scope, settings in by_game.items():
        for setting in settings:
            by_key.setdefault(setting.key, {})[scope] = setting
    options = []
    for key, owners in by_key.items():
        (scope, setting), *others = owners.items()
        fixed = not (others or setting.many)
        options.append(
            Option(
                key,
                choices={value: phrase(f"setting-{key}-{value}", scope) for value in setting.values if fixed},
                complete=None if fixed else partial(_values, owners),
                title=phrase(f"setting-{key}", scope),
                about=phrase(f"setting-{key}" if others else f"setting-{key}-about", scope),
            )
        )
    return options


async def _values(owners: Mapping[str, Setting], ctx: Context, typed: str) -> list[tuple[str, str]]:
    """Suggests a setting's values in the named game. A list of values is continued by one more."""
    named = ctx.interaction.namespace.game
    scope = named if named in owners else next(iter(owners))
    setting, say = owners[scope], ctx.say.within(scope)
    *earlier, last = (part.strip() for part in typed.split(","))
    names = {value: say(f"setting-{setting.key}-{value}") for value in setting.values}
    kept = [value for value in names if setting.many and (value in earlier or names[value] in earlier)]
    return [
        (", ".join(names[part] for part in [*kept, value]), ",".join([*kept, value]))
        for value in names
        if value not in kept and fold(last) in fold(f"{value} {names[value]}")
    ]


def untranslated(settings: Iterable[Setting], given: Mapping[str, str], say: Translator) -> dict[str, str]:
    """The given settings with keys in place of names, which people type and Discord sometimes submits."""
    by_name = {fold(name): s for s in settings for name in (s.key, say(f"setting-{s.key}"))}
    keyed = {}
    for name, text in given.items():
        if setting := by_name.get(fold(name.strip())):
            values = {fold(say(f"setting-{setting.key}-{value}")): value for value in setting.values}
            parts = text.split(",") if setting.many else [text]
            keyed[setting.key] = ",".join(values.get(fold(part.strip()), part) for part in parts)
        else:
            keyed[name.strip().lower()] = text
    return keyed


def table_title(table: Table, say: Translator) -> str:
    """The table's game, status and players as unescaped text."""
    seats = [[name_of(earlier, say) for earlier in last.history] for last in table.occupants]
    for seat in table.stand_ins if table.live else ():
        seats[seat][-1] = say("stand-in-name", name=seats[seat][-1])
    names = ", ".join(map(" → ".join, seats))
    return f"{say.within(table.game)('game-name')} · {say(f'status-{table.status}')} · {names}"


def table_line(table: Table, say: Translator) -> str:
    where = f" <#{table.channel_id}>" if table.channel_id else ""
    return f"- `{table.id}`{where} {escape(clip(table_title(table, say), 150))}"


def table_choices(ctx: Context, tables: Iterable[Table], typed: str) -> list[tuple[str, str]]:
    return containing(((f"{table.id} · {table_title(table, ctx.say)}", table.id) for table in tables), typed)


async def recent_tables(ctx: Context) -> list[Table]:
    """The server's live tables, and then the games that have ended last."""
    games = ctx.read.tables
    ended = await games.of_server(ctx.guild_id, live=False, limit=ENDED_GAMES_LISTED)
    return [*await games.of_server(ctx.guild_id, live=True), *(table for table in ended if table.begun)]


async def my_tables(ctx: Context, typed: str) -> list[tuple[str, str]]:
    """Suggests the live tables that the person plays at or, with Manage Server, all of them."""
    if ctx.person.manager:
        return table_choices(ctx, await ctx.read.tables.of_server(ctx.guild_id, live=True), typed)
    return table_choices(ctx, await ctx.read.tables.with_seated_user(ctx.person.id, ctx.guild_id), typed)


def named_table(ctx: Context, table: str | None) -> None:
    """Points the context at the table that an option names, by its id or by the label that begins with it."""
    if table and table.split():
        ctx.table_id = table.split()[0].lower()
