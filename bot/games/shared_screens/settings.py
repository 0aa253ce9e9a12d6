"""The private panel of a table's settings, and the paging that it shares with the panel of orders."""

from collections.abc import Callable, Sequence

from bot.core.common_settings import COMMON_SETTINGS, SEATS
from bot.games.player_names import players_of
from bot.games.screens import Button, Choice, Invoke, Menu, Row, Screen
from bot.games.shared_screens.lobby import Lobby, seats_menu, setting_line, setting_menu
from bot.text.i18n import Translator
from engine.game import SKILLS
from engine.setup import Choices, Setting

MENUS_A_PAGE = 4


def explained(setting: Setting, say: Translator) -> str:
    return f"**{say(f'setting-{setting.key}')}:** {say(f'setting-{setting.key}-about')}"


def paged(
    title: str,
    menus: Sequence[tuple[str, Row]],
    turn_to: Callable[[int], Invoke],
    page: int,
    say: Translator,
    extras: Sequence[Button] = (),
) -> Screen:
    """One page of a panel of menus, each with a line that explains it."""
    pages = -(-len(menus) // MENUS_A_PAGE)
    page = min(page, pages - 1)
    shown = menus[page * MENUS_A_PAGE : (page + 1) * MENUS_A_PAGE]
    buttons = [*extras, Button(say("button-done"), Invoke("close"), "primary")]
    if pages > 1:
        onward = turn_to((page + 1) % pages)
        buttons.insert(0, Button(say("button-next-page", page=page + 1, pages=pages), onward))
    text = "\n".join([title, *(line for line, _ in shown if line)])
    return Screen(text, [*(menu for _, menu in shown), buttons])


def _settings_page(page: int) -> Invoke:
    return Invoke("settings", str(page))


def settings_list(lobby: Lobby) -> str:
    """All the table's settings, for anybody to read."""
    values: Choices = lobby.table.settings | lobby.table.common_settings
    lines = [setting_line(s, values[s.key], lobby.say) for s in (*lobby.settings, *COMMON_SETTINGS)]
    return "\n".join([lobby.say("settings-title"), *lines, *lobby.added.lines])


def settings_panel(lobby: Lobby, page: int) -> Screen:
    """The host's panel. Once the game has begun, only the common settings can be changed in it."""
    table, say = lobby.table, lobby.say
    values: Choices = table.settings | table.common_settings
    menus = [
        (explained(setting, say), setting_menu(lobby, setting, values[setting.key], "set", str(page)))
        for setting in (COMMON_SETTINGS if table.begun else (*lobby.settings, *COMMON_SETTINGS))
    ]
    if not table.begun and lobby.game.seat_range(table.settings)[-1] > 1:
        menus.insert(1, (explained(SEATS, say), seats_menu(lobby, str(page))))
    if not table.begun and (seating := _seating_menu(lobby)).choices:
        menus.insert(1, ("", seating))
    menus[1:1] = lobby.added.menus
    if table.begun:
        return paged(settings_list(lobby), [("", menu) for _, menu in menus], _settings_page, page, say)
    return paged(say("settings-title"), menus, _settings_page, page, say)


def _seating_menu(lobby: Lobby) -> Menu:
    table, say = lobby.table, lobby.say
    additions = [
        Choice(say("settings-add", skill=say(f"skill-{skill}")), Invoke("add-computer", skill))
        for skill in SKILLS
        if len(table.occupants) < table.capacity(lobby.game)
    ]
    removals = [
        Choice(
            say("settings-remove", name=player.name),
            Invoke("remove", f"{table.revision}:{seat}"),
            emoji=player.marker,
        )
        for seat, player in enumerate(players_of(table, lobby.presenter, say))
        if table.occupants[seat].user_id != table.host
    ]
    return Menu(say("settings-seats"), [*additions, *removals])
