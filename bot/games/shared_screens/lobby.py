"""The lobby's message."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.common_settings import COMMON_SETTINGS, SEATS
from bot.core.service import Service
from bot.games.player_names import players_of
from bot.games.presenter import AnyPresenter, worded
from bot.games.screens import Button, Choice, Invoke, Item, Menu, Picker, Row, Screen
from bot.games.shared_screens.hooks import Addition, screen_hooks
from bot.store.table_data import Table
from bot.tables.lobby.lobby_timers import answer_deadline
from bot.tables.lobby.seating import require_ready
from bot.tables.lobby.table_settings import holdouts
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.game import AnyGame
from engine.moves import Refused
from engine.setup import Choices, Setting, chosen, with_defaults


@dataclass(frozen=True)
class Lobby:
    presenter: AnyPresenter
    game: AnyGame
    table: Table
    added: Addition
    lacking: Refused | None
    """Why the lobby cannot start yet, if it cannot."""

    say: Translator

    @property
    def settings(self) -> list[Setting]:
        return [
            setting for setting in self.game.relevant(self.table.settings) if setting in self.game.settings
        ]

    @property
    def seat_settings(self) -> list[Setting]:
        return [s for s in self.game.relevant(self.table.settings) if s in self.game.seat_settings]

    @property
    def seats_expected(self) -> int:
        fewest = self.game.seat_range(self.table.settings)[0]
        return self.table.seats_wanted or max(len(self.table.occupants), fewest)


async def load_lobby(service: Service, presenter: AnyPresenter, table: Table, language: str) -> Lobby:
    game, say = await service.game(table), Translator(language, table.game)
    added = [await hook.add_to_lobby(service, table, game, say) for hook in screen_hooks(service)]
    lacking = None
    try:
        if table.status == "lobby":
            await require_ready(service.read, service.hooks, table, game)
    except Refused as refusal:
        lacking = refusal
    return Lobby(presenter, game, table, Addition.of_all(added), lacking, say)


def value_text(setting: Setting, value: str, say: Translator) -> str:
    return ", ".join(say(f"setting-{setting.key}-{part}") for part in chosen(value)) or say("none-chosen")


def setting_menu(lobby: Lobby, setting: Setting, current: str, handler: str, argument: str = "") -> Row:
    say = lobby.say
    items = [
        Item(
            say(f"setting-{setting.key}-{value}"),
            value,
            lobby.presenter.about_value(lobby.game, setting, value, lobby.seats_expected, say),
            selected=value in chosen(current),
        )
        for value in setting.values
    ]
    return menu_of(setting, items, Invoke(handler, argument), say)


def menu_of(setting: Setting, items: Sequence[Item], then: Invoke, say: Translator) -> Row:
    """A menu for a setting. Its handler receives `<argument>:<key>:<value>`, or many values as picks."""
    title, handler, argument = say(f"setting-{setting.key}"), then.handler, then.argument
    if setting.many:
        return Picker(title, items, Invoke(handler, f"{argument}:{setting.key}:"))
    # A closed menu shows only its selected choice, so each one names its setting.
    return Menu(
        title,
        [
            Choice(
                f"{title}: {i.label}",
                Invoke(handler, f"{argument}:{setting.key}:{i.value}"),
                i.description,
                selected=i.selected,
            )
            for i in items
        ],
    )


def seats_menu(lobby: Lobby, argument: str = "") -> Row:
    """A menu of the numbers of seats that suit the lobby's game and its occupants."""
    table = lobby.table
    possible = [str(n) for n in lobby.game.seat_range(table.settings) if n >= max(2, len(table.occupants))]
    setting = Setting(SEATS.key, (SEATS.default, *possible), SEATS.default)
    return setting_menu(lobby, setting, str(table.seats_wanted or SEATS.default), "set", argument)


def screen(lobby: Lobby) -> Screen:
    table, say = lobby.table, lobby.say
    seats = lobby.game.seat_range(table.settings)
    lines = [
        say("lobby-title", game=say("game-name")),
        say("lobby-tutorial", short=int(_is_plain_tutorial(lobby))) if table.tutorial else say("game-about"),
        "",
        say("lobby-players", seated=len(table.occupants), most=table.capacity(lobby.game)),
        *_seat_lines(lobby),
        *(say("lobby-invited", name=escape(invited.name)) for invited in table.invited),
        "",
        *_setting_lines(lobby),
        *(
            f"-# {note}"
            for note in lobby.presenter.lobby_notes(lobby.game, table.settings, lobby.seats_expected, say)
        ),
        _readiness(lobby),
    ]
    room, enough = len(table.occupants) < table.capacity(lobby.game), len(table.occupants) >= seats[0]
    buttons = [
        *[Button(say("button-join"), Invoke("join"), "primary")] * room,
        Button(say("button-leave"), Invoke("leave")),
        *[Button(say("button-add-computer"), Invoke("add-computer"))] * room,
        Button(say("button-settings"), Invoke("settings")),
        *[Button(say("button-start"), Invoke("start"), "success")] * enough,
    ]
    asked = {
        "agree": bool(holdouts(table, lobby.game)),
        "here": answer_deadline(table) is not None,
        "fill": table.computers_offered and room and table.seats_wanted is not None,
    }
    answers = [Button(say(f"button-{name}"), Invoke(name), "success") for name in asked if asked[name]]
    picks = [_pick_menu(lobby, setting) for setting in lobby.seat_settings]
    return Screen("\n".join(lines), [buttons, [*answers, *_variant_button(lobby)], *picks])


def _variant_button(lobby: Lobby) -> list[Button]:
    """A button that switches to the game's other way to play, or back. A tutorial offers that at its end."""
    if lobby.presenter.variant is None or lobby.table.tutorial or lobby.table.host is None:
        return []
    setting, value = lobby.presenter.variant
    other = setting.default if lobby.table.settings[setting.key] == value else value
    return [Button(lobby.say(f"button-{setting.key}-{other}"), Invoke("set", f":{setting.key}:{other}"))]


def _readiness(lobby: Lobby) -> str:
    table, say, lacking = lobby.table, lobby.say, lobby.lacking
    if (deadline := answer_deadline(table)) is not None:
        return say("lobby-checking", time=f"<t:{deadline:.0f}:R>")
    free = (table.seats_wanted or 0) - len(table.occupants)
    if free > 0 and (lacking is None or lacking.code == "too-few-seated"):
        return say("lobby-starts-when-full", free=free)
    if lacking is None:
        return say("lobby-ready")
    if lacking.code == "too-few-seated":
        return say("lobby-needs-players")
    players = players_of(lobby.table, lobby.presenter, say)
    return f"⏳ {worded(say, players, f'refused-{lacking.code}', lacking.values)}"


def _is_plain_tutorial(lobby: Lobby) -> bool:
    """Whether the table has the tutorial's own settings and size, for which “ten minutes” holds."""
    game, table = lobby.game, lobby.table
    plain = with_defaults(game.settings, lobby.presenter.tutorial)
    return table.settings == plain and len(table.occupants) <= game.seat_range(plain)[0]


def _pick_menu(lobby: Lobby, setting: Setting) -> Row:
    """A menu for a seat's setting. Everybody shares it, so nothing in it is selected."""
    return setting_menu(lobby, setting, "", "set")


def _seat_lines(lobby: Lobby) -> list[str]:
    table, say = lobby.table, lobby.say

    lines = []
    for seat, player in enumerate(players_of(table, lobby.presenter, say)):
        occupant = table.occupants[seat]
        facts = [say("lobby-host")] if table.host and occupant.user_id == table.host else []
        facts += [say(f"skill-{occupant.skill}")] if occupant.skill else []
        facts += [
            value_text(s, occupant.picks[s.key], say) for s in lobby.seat_settings if s.key in occupant.picks
        ]
        facts += lobby.added.seat_facts.get(seat, [])
        facts += [say("lobby-not-agreed")] if occupant in holdouts(table, lobby.game) else []
        facts += [say("lobby-asked")] if occupant.asked_at is not None else []
        lines.append(" · ".join([player.bold, *facts]))
    return lines


def _setting_lines(lobby: Lobby) -> list[str]:
    """A line for the first setting, and for each other one that is not at its default."""
    table, say = lobby.table, lobby.say
    values: Choices = table.settings | table.common_settings
    shown = [
        s
        for s in (*lobby.settings, *COMMON_SETTINGS)
        if values[s.key] != s.default or [s] == lobby.settings[:1]
    ]
    return [*(setting_line(s, values[s.key], say) for s in shown), *lobby.added.lines]


def setting_line(setting: Setting, value: str, say: Translator) -> str:
    return f"**{say(f'setting-{setting.key}')}:** {value_text(setting, value, say)}"


def fixed_settings(settings: Choices, rules: type[AnyGame], say: Translator) -> str:
    known = (*rules.settings, *COMMON_SETTINGS)
    return " · ".join(setting_line(s, settings[s.key], say) for s in known if s.key in settings)
