"""What follows a daily puzzle: the player's result, the line that they can share, and the server's post."""

from collections.abc import Mapping, Sequence
from datetime import date

from bot.features.daily.puzzle_screens import PuzzleView, title
from bot.features.daily.store import NamedScore
from bot.games.prose import medal
from bot.games.screens import Button, Choice, Invoke, Menu, Screen
from bot.text.i18n import Translator
from bot.text.sanitize import escape

TOP = 10
TOP_IN_THE_FEED = 3


def play_button(say: Translator) -> Button:
    return Button(say("button-daily"), Invoke("daily-today"), "primary", "🧩")


def stop_button(say: Translator, place: str = "") -> Button:
    return Button(say("button-puzzle-no-reminders"), Invoke("daily-no-reminders", place), emoji="🔕")


def result(view: PuzzleView, ranking: Sequence[NamedScore], reminded: bool, next_at: float | None) -> Screen:
    """`next_at` is when the next puzzle comes, and None if it is there already."""
    progress, say = view.progress, view.say
    daily, first, best = progress.daily, progress.result, progress.daily.puzzle.best_score
    assert first is not None
    lines = [f"-# {title(daily.day, say)}"]
    moves = daily.moves_of(progress.attempt)
    latest = daily.after(moves)
    # Each fresh start counts as a revision too, so only the first attempt has as many revisions as moves.
    if latest.over and progress.attempt.revision > len(moves):
        lines.append(say("puzzle-practice-result", **_comparison(latest.score, best, say)))
    lines += [
        say("puzzle-result", **_comparison(first.score, best, say)),
        say("puzzle-streak", days=first.streak),
        say("puzzle-top"),
        *ranked(ranking, TOP, best, say, view.person.id),
    ]
    if next_at:
        lines.append(say("puzzle-next", time=f"<t:{next_at:.0f}:R>"))
    after = [
        Button(say("button-puzzle-line"), Invoke("daily-line", f"{daily.day}:0"), "primary", "▶️"),
        Button(say("button-puzzle-share"), Invoke("daily-share", str(daily.day)), "success", "📣"),
        Button(say("button-puzzle-practise"), Invoke("daily-practise", view.step), emoji="🔁"),
    ]
    reminders = Button(
        say("button-puzzle-no-reminders" if reminded else "button-puzzle-remind"),
        Invoke("daily-remind", f"{daily.day}:{'off' if reminded else 'on'}"),
        emoji="🔕" if reminded else "🔔",
    )
    return Screen("\n".join(lines), [after, [reminders, *([] if next_at else [play_button(say)])]])


def unranked_result(view: PuzzleView) -> Screen:
    """How the latest attempt at a past day's puzzle ended."""
    daily, say = view.progress.daily, view.say
    score = daily.after(daily.moves_of(view.progress.attempt)).score
    lines = [
        f"-# {title(daily.day, say)} · {say('puzzle-unranked')}",
        say("puzzle-result", **_comparison(score, daily.puzzle.best_score, say)),
    ]
    buttons = [
        Button(say("button-puzzle-line"), Invoke("daily-line", f"{daily.day}:0"), "primary", "▶️"),
        Button(say("button-puzzle-restart"), Invoke("daily-practise", view.step), emoji="🔁"),
        play_button(say),
    ]
    return Screen("\n".join(lines), [buttons])


def past_menu(games: Mapping[int, str], say: Translator) -> Menu:
    """`games` has the key of each past day's game."""
    choices = [
        Choice(
            say("puzzle-past-day", date=date.fromordinal(day), game=say.within(game)("game-name")),
            Invoke("daily-past", str(day)),
        )
        for day, game in games.items()
    ]
    return Menu(say("puzzle-past"), choices)


def _comparison(score: int, best: int, say: Translator) -> dict[str, str]:
    return {
        "verdict": "beaten" if score > best else "matched" if score == best else "short",
        "score": say("score", score=score),
        "best": say("score", score=best),
        "gap": say("score", score=abs(best - score)),
    }


def ranked(ranking: Sequence[NamedScore], most: int, best: int, say: Translator, own: int = 0) -> list[str]:
    """A line for each of the leaders, and for the reader wherever they stand. Equal scores share a place."""
    scores = [entry.score for entry in ranking]
    lines = []
    for index, entry in enumerate(ranking):
        if index < most or entry.user_id == own:
            name = f"**{escape(entry.name)}**" if entry.user_id == own else escape(entry.name)
            honour = " 🌟" if entry.score > best else " 🎯" if entry.score == best else ""
            place = medal(scores.index(entry.score) + 1)
            lines.append(f"{place} {name} · {say('score', score=entry.score)}{honour}")
    return lines


def shared(view: PuzzleView) -> Screen:
    """How close the player came. It names no move and no score, since a target would help the next player."""
    daily, first, say = view.progress.daily, view.progress.result, view.say
    assert first is not None
    comparison = _comparison(first.score, daily.puzzle.best_score, say)
    text = say("puzzle-shared", name=f"**{escape(view.person.name)}**", days=first.streak, **comparison)
    return Screen(f"-# {title(daily.day, say)}\n{text}", [[play_button(say)]])


def post(day: int, say: Translator, leaders: Sequence[str]) -> Screen:
    """The message in a server's feed. `leaders` are the lines of yesterday's ranking."""
    yesterday = [say("puzzle-yesterday"), *leaders] if leaders else []
    return Screen(
        "\n".join([f"**{title(day, say)}**", say("puzzle-invitation"), *yesterday]), [[play_button(say)]]
    )


def reminder(text: str, guild_id: int, channel_id: int, say: Translator) -> Screen:
    """A direct message, with the button that stops them. The ids say where they were asked for."""
    return Screen(text, [[stop_button(say, f"{guild_id}:{channel_id}")]])
