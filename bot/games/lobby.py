"""The lobby's message."""

from dataclasses import dataclass

from bot.games.presenter import AnyPresenter
from bot.games.screens import Button, Choice, Do, Item, Menu, Picker, Row, Screen
from bot.games.staging import players_of
from bot.store.campaigns import Campaign
from bot.store.records import Sitter, Table
from bot.tables import journal
from bot.tables.customs import CUSTOMS
from bot.tables.journal import Ticket
from bot.tables.lobby import consents
from bot.tables.standings import Standings
from bot.text import escape
from bot.words import Words
from engine.game import AnyGame
from engine.setup import Choices, Setting, chosen, with_defaults


@dataclass(frozen=True)
class Lobby:
    presenter: AnyPresenter
    game: AnyGame
    table: Table
    campaign: Campaign | None
    journals: Standings | None
    say: Words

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
        return max(len(self.table.sitters), self.game.seat_range(self.table.settings)[0])


def value_text(setting: Setting, value: str, say: Words) -> str:
    return ", ".join(say(f"setting-{setting.key}-{part}") for part in chosen(value)) or say("none-chosen")


def setting_menu(lobby: Lobby, setting: Setting, current: str, errand: str, argument: str = "") -> Row:
    """Its errand receives `<argument>:<key>:<value>`; many values come as picks instead."""
    say, title = lobby.say, lobby.say(f"setting-{setting.key}")
    items = [
        Item(
            say(f"setting-{setting.key}-{value}"),
            value,
            lobby.presenter.about_value(lobby.game, setting, value, lobby.seats_expected, say),
            selected=value in chosen(current),
        )
        for value in setting.values
    ]
    if setting.many:
        return Picker(title, items, Do(errand, f"{argument}:{setting.key}:"))
    # A closed menu shows only its selected choice, so each one names its setting.
    return Menu(
        title,
        [
            Choice(
                f"{title}: {i.label}",
                Do(errand, f"{argument}:{setting.key}:{i.value}"),
                i.description,
                selected=i.selected,
            )
            for i in items
        ],
    )


def screen(lobby: Lobby) -> Screen:
    table, say = lobby.table, lobby.say
    seats = lobby.game.seat_range(table.settings)
    lines = [
        say("lobby-title", game=say("game-name")),
        say("lobby-tutorial", short=int(_is_plain_tutorial(lobby))) if table.tutorial else say("game-about"),
        "",
        say("lobby-players", seated=len(table.sitters), most=seats[-1]),
        *_seat_lines(lobby),
        "",
        *_setting_lines(lobby),
        *(
            f"-# {note}"
            for note in lobby.presenter.lobby_notes(lobby.game, table.settings, lobby.seats_expected, say)
        ),
        say("lobby-needs-players") if len(table.sitters) < seats[0] else say("lobby-ready"),
    ]
    buttons = [
        Button(say("button-join"), Do("join"), "primary", disabled=len(table.sitters) >= seats[-1]),
        Button(say("button-leave"), Do("leave")),
        Button(say("button-add-computer"), Do("add-computer"), disabled=len(table.sitters) >= seats[-1]),
        Button(say("button-settings"), Do("settings")),
        Button(say("button-start"), Do("start"), "success"),
    ]
    agreeing = [Button(say("button-agree"), Do("agree"), "success")] if _holdouts(lobby) else []
    picks = [_pick_menu(lobby, setting) for setting in lobby.seat_settings]
    return Screen("\n".join(lines), [buttons, agreeing, *picks])


def _is_plain_tutorial(lobby: Lobby) -> bool:
    """Other settings or more players would make “ten minutes” untrue."""
    game, table = lobby.game, lobby.table
    plain = with_defaults(game.settings, lobby.presenter.tutorial)
    return table.settings == plain and len(table.sitters) <= game.seat_range(plain)[0]


def _holdouts(lobby: Lobby) -> list[Sitter]:
    return (
        [s for s in lobby.table.people if not s.agreed] if consents(lobby.game, lobby.table.settings) else []
    )


def _pick_menu(lobby: Lobby, setting: Setting) -> Row:
    """Everybody shares it, so nothing in it is selected."""
    return setting_menu(lobby, setting, "", "set")


def _seat_lines(lobby: Lobby) -> list[str]:
    table, say = lobby.table, lobby.say
    stage = lobby.game.stage(table.settings)
    tickets = journal.tickets(lobby.journals, table, stage) if lobby.journals and stage else None
    lines = []
    for seat, player in enumerate(players_of(table, lobby.presenter, say)):
        sitter = table.sitters[seat]
        facts = [say("lobby-host")] if sitter.user_id == table.host else []
        facts += [say(f"skill-{sitter.skill}")] if sitter.skill else []
        facts += [
            value_text(s, sitter.picks[s.key], say) for s in lobby.seat_settings if s.key in sitter.picks
        ]
        facts += _ticket_facts(tickets[seat], say) if tickets else []
        facts += [say("lobby-not-agreed")] if sitter in _holdouts(lobby) else []
        lines.append(" · ".join([player.bold, *facts]))
    return lines


def _ticket_facts(ticket: Ticket, say: Words) -> list[str]:
    facts = [say(f"role-{ticket.role}")] if ticket.role in ("newcomer", "guest") else []
    return facts if ticket.carried is None else [*facts, say("score", score=ticket.carried)]


def _setting_lines(lobby: Lobby) -> list[str]:
    """The first setting, and of the others those that were changed."""
    table, say = lobby.table, lobby.say
    values: Choices = table.settings | table.customs
    shown = [
        s for s in (*lobby.settings, *CUSTOMS) if values[s.key] != s.default or [s] == lobby.settings[:1]
    ]
    lines = [f"**{say(f'setting-{s.key}')}:** {value_text(s, values[s.key], say)}" for s in shown]
    if lobby.campaign:
        lines.append(f"**{say('lobby-campaign')}:** {escape(lobby.campaign.name)}")
    return lines
