"""Single results in words: a box game that awaits its confirmation, and a game that is voided."""

from collections.abc import Sequence

from bot.campaigns import voiding
from bot.campaigns.box_games import DAYS_TO_CONFIRM, is_waiting
from bot.campaigns.voiding import JournalChange
from bot.games.prose import medal
from bot.games.screens import Button, Invoke, Screen
from bot.store.box_games import BoxPlayer
from bot.store.results import GameResult
from bot.tables.common_settings import DAY
from bot.text.i18n import Translator
from bot.text.sanitize import escape


def box_game(
    players: Sequence[BoxPlayer], results: Sequence[GameResult], campaign: str, say: Translator
) -> Screen:
    """A box game as it stands. After its week there are no `players`, and only its results are left."""
    if results and results[0].voided_at:
        return voided(results, say)
    rows: Sequence[BoxPlayer | GameResult] = players or results
    if not rows:
        return Screen(say("box-lapsed"))
    stage, counted = rows[0].stage, {result.user_id for result in results}
    lines = [
        say(
            "box-title",
            name=escape(campaign),
            played=say("stage", stage=stage) if stage else say("game-name"),
        )
    ]
    for row in sorted(rows, key=lambda row: row.place or 0):
        name = (
            f"**{escape(row.name)}**"
            if row.name
            else f"<@{row.user_id}>"
            if players
            else say("former-player")
        )
        facts = [f"{medal(row.place or 0)} {name}", say("score", score=row.score)]
        facts += [say("box-goal", met=int(row.goal_met))] if stage else []
        answer = row.answer if isinstance(row, BoxPlayer) else "confirmed"
        lines.append(" · ".join([*facts, say("box-answer", answer=answer or "none")]))
    waiting = is_waiting(players)
    lines += [say("box-counts", everybody=int(len(counted) == len(rows)))] if counted else []
    if not waiting:
        return Screen("\n".join(lines if counted else [*lines, say("box-does-not-count")]))
    lines.append(say("box-waiting", time=f"<t:{players[0].recorded_at + DAYS_TO_CONFIRM * DAY:.0f}:R>"))
    buttons = [
        Button(say("button-confirm-box"), Invoke("confirm-box", players[0].game_id), "success"),
        Button(say("button-reject-box"), Invoke("reject-box", players[0].game_id)),
    ]
    return Screen("\n".join(lines), [buttons])


def voided(results: Sequence[GameResult], say: Translator, by: int | None = None) -> Screen:
    asker = f" {say('asked-by', mention=f'<@{by}>')}" if by else ""
    return Screen(say("voided", game=escape(voiding.summary(results, say))) + asker)


def journal_change(change: JournalChange, stages: int, say: Translator) -> str:
    name, after = escape(change.name or say("former-player")), change.after
    if change.later_entries:
        return say("void-keeps-later", name=name, count=change.later_entries)
    carried = say("void-starting-value") if after.carried is None else say("score", score=after.carried)
    return say(
        "void-goes-back", name=name, stage=say("stage", stage=min(after.reached + 1, stages)), carried=carried
    )
