"""A refusal in the reader's language, including the settings and commands that it names."""

from collections.abc import Iterable, Sequence

from bot.games.presenter import Player, worded
from bot.text.i18n import Translator
from engine.moves import Refused


def explain(refusal: Refused, say: Translator, players: Sequence[Player], games: Iterable[str]) -> str:
    """The refusal's message. `games` are searched for a setting that the table's own game does not have."""
    values = dict(refusal.values)
    if "command" in values and say.has(key := f"command-{values['command']}"):
        values["command"] = say(key)
    if "setting" in values:
        key = f"setting-{values['setting']}"
        if owner := next((scope for scope in (say, *map(say.within, games)) if scope.has(key)), None):
            values["setting"] = owner(key)
            if "values" in values:
                # A value's name may have a comma in it.
                keys = str(values["values"]).split(", ")
                values["values"] = " · ".join(owner(f"{key}-{value}") for value in keys)
    return worded(say, players, f"refused-{refusal.code}", values)
