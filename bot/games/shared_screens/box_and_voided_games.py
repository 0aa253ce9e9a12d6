"""Single results in words: a box game that awaits its confirmation, and a game that is voided."""

from collections.abc import Sequence

from bot.campaigns.voiding import JournalChange
from bot.games.prose import medal
from bot.store.box_games import BoxPlayer
from bot.store.results import GameResult
from bot.text.i18n import Translator
from bot.text.sanitize import escape


def box_game(players: Sequence[BoxPlayer], campaign: str, say: Translator) -> list[str]:
    stage = players[0].stage
    played = say("stage", stage=stage) if stage else say("game-name")
    lines = [say("box-title", name=escape(campaign), played=played)]
    for player in sorted(players, key=lambda player: player.place):
        facts = [f"{medal(player.place)} **{escape(player.name)}**", say("score", score=player.score)]
        lines.append(" · ".join([*facts, *([say("box-goal", met=int(player.goal_met))] if stage else [])]))
    return lines


def summary(results: Sequence[GameResult], say: Translator) -> str:
    """A game's id, what was played, and its people by place, as unescaped text."""
    first = results[0]
    played = say("stage", stage=first.stage) if first.stage else say("game-name")
    by_place = sorted(results, key=lambda result: result.place or result.seats + 1)
    names = ", ".join(result.name or say("former-player") for result in by_place)
    return (
        f"{first.table_id} · {say('journal-box', game=played) if first.source == 'box' else played} · {names}"
    )


def journal_change(change: JournalChange, stages: int, say: Translator) -> str:
    name, after = escape(change.name or say("former-player")), change.after
    if change.later_entries:
        return say("void-keeps-later", name=name, count=change.later_entries)
    carried = say("void-starting-value") if after.carried is None else say("score", score=after.carried)
    return say(
        "void-goes-back", name=name, stage=say("stage", stage=min(after.reached + 1, stages)), carried=carried
    )
