"""The words and buttons of a ping."""

from collections.abc import Sequence

from bot.games.player_names import name_of
from bot.games.screens import Button, Invoke
from bot.store.table_data import Table
from bot.tables import final_places
from bot.tables.delivery.reminders import Notification
from bot.text.i18n import Translator
from bot.text.sanitize import escape

_HANDLERS: dict[str, tuple[str, ...]] = {
    "seat": ("take-seat", "decline-seat"),
    "invited": ("join",),
    "new-lobby": ("join",),
    "computers": ("fill",),
    "claimed": ("back", "board"),
    "still-there": ("here",),
    **dict.fromkeys(("turn", "offer", "clock", "reminder", "break", "absent"), ("board", "catch-up")),
    **dict.fromkeys(("removed", "closed", "over", "dropped", "expired", "followed"), ()),
}
"""The buttons below a ping, by its reason. Every other reason brings the board."""


def lines(table: Table, notifications: Sequence[Notification], say: Translator) -> list[str]:
    """One line for each reason, which mentions everybody who is pinged for it."""
    mentions: dict[str, list[str]] = {}
    for notification in notifications:
        mentions.setdefault(notification.reason, []).append(f"<@{notification.user_id}>")
    winners = [f"**{escape(name_of(placing.occupant, say))}**" for placing in final_places.winners(table)]
    facts = {"game": say("game-name"), "winners": len(winners), "names": say.join(winners)}
    return [
        say(f"call-{reason}", mention=" ".join(people), count=len(people), **facts)
        for reason, people in mentions.items()
    ]


def buttons(table: Table, notifications: Sequence[Notification], say: Translator) -> list[Button]:
    handlers = dict.fromkeys(name for n in notifications for name in _HANDLERS.get(n.reason, ("board",)))
    if not table.begun:
        handlers.pop("catch-up", None)
    return [Button(say(f"button-{handler}"), Invoke(handler)) for handler in handlers]
