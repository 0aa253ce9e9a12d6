"""The words and buttons of a ping."""

from collections.abc import Sequence

from bot.games.screens import Button, Invoke
from bot.tables.reminders import Notification
from bot.text.i18n import Translator


def lines(notifications: Sequence[Notification], say: Translator) -> list[str]:
    """One line for each reason, which mentions everybody who is pinged for it."""
    mentions: dict[str, list[str]] = {}
    for notification in notifications:
        mentions.setdefault(notification.reason, []).append(f"<@{notification.user_id}>")
    return [
        say(f"call-{reason}", mention=" ".join(people), count=len(people))
        for reason, people in mentions.items()
    ]


def buttons(notifications: Sequence[Notification], say: Translator) -> list[Button]:
    reasons = {notification.reason for notification in notifications}
    handlers = ["take-seat", "decline-seat"] if "seat" in reasons else []
    handlers += ["join"] if "invited" in reasons else []
    handlers += ["board"] if reasons - {"seat", "invited", "removed", "closed", "over"} else []
    return [Button(say(f"button-{handler}"), Invoke(handler)) for handler in handlers]
