"""A review's progress, its overview with the graph, and what is shared of it."""

from itertools import pairwise

from bot.features.review.mistake_screens import mistake_button
from bot.features.review.review_view import ReviewView, points
from bot.games.player_names import people_of
from bot.games.prose import within
from bot.games.screens import Button, Choice, Invoke, Menu, Row, Screen
from bot.render.chart import Line, Mark, chart
from bot.render.encoding import still
from bot.render.picture import Picture
from bot.text.i18n import Translator
from engine.moves import Seat
from engine.review.report import Review

_ACCOUNTS_A_LINE = 2
_BAR = 10
_LEAST_SWING = 0.1
_POINTS_IN_WORDS = 6


def _signed(chance: float) -> str:
    return f"{points(chance):+}".replace("-", "−") if points(chance) else "0"


def open_button(say: Translator) -> Button:
    return Button(say("button-review"), Invoke("review"), "primary", "🔍")


def progress(review: Review, say: Translator) -> Screen:
    done = int(_BAR * review.progress)
    text = say("review-progress", bar="▰" * done + "▱" * (_BAR - done), percent=int(100 * review.progress))
    return Screen(text, [[Button(say("button-review-refresh"), Invoke("review"))]])


def overview(view: ReviewView) -> Screen:
    say, account, review = view.say, view.account, view.review
    lines = [*_summary(view), *_decisions(view), *_notes(view)]
    buttons = [mistake_button(view, mistake) for mistake in view.mistakes]
    whose = str(review.accounts.index(account)) if account else ""
    share = Button(say("button-review-share"), Invoke("review-share", whose), "success", "📣")
    others = [
        Choice(view.player(other).name, Invoke("review", str(index)), emoji=view.player(other).marker)
        for index, other in enumerate(review.accounts)
        if other.by_person and other.decisions and other != account
    ]
    rows: list[Row] = [[*buttons, share], Menu(say("review-others"), others) if others else []]
    return Screen(within(lines), rows, _graph(view) if view.pictures else None)


def shared(view: ReviewView, user_id: int) -> Screen:
    lines = [*_summary(view), view.say("review-shared-by", mention=f"<@{user_id}>")]
    if view.account and view.mistakes and view.pictures:
        lines.insert(-1, view.say("review-marks", player=view.player(view.account).bold))
    return Screen(within(lines), [[open_button(view.say)]], _graph(view) if view.pictures else None)


def _summary(view: ReviewView) -> list[str]:
    say, players = view.say, people_of(view.table, view.presenter, view.say)
    lines = [say("review-title", game=say("game-name"))]
    if not view.pictures:
        lines += [
            say("review-in-words"),
            *(f"{player.bold}: {_course(view, seat)}" for seat, player in enumerate(players)),
        ]
    if swing := _largest_swing(view.review):
        turn, seat, before, after = swing
        player = players[seat].bold
        lines.append(
            say("review-swing", turn=turn, player=player, before=points(before), after=points(after))
        )
    accounts = [
        say("review-account", player=view.player(one).bold, luck=_signed(one.luck), cost=_signed(-one.cost))
        for one in sorted(view.review.accounts, key=lambda one: one.seat)
        if one.luck or one.decisions
    ]
    if len(accounts) > _ACCOUNTS_A_LINE:
        return [*lines, say("review-accounts"), *(f"- {account}" for account in accounts)]
    return lines + [f"{say('review-accounts')} {' · '.join(accounts)}"] * bool(accounts)


def _course(view: ReviewView, seat: Seat) -> str:
    course, last = list(view.review.chances.values()), len(view.review.chances) - 1
    chosen = sorted({last * n // (_POINTS_IN_WORDS - 1) for n in range(_POINTS_IN_WORDS)})
    return " → ".join(str(points(course[index][seat])) for index in chosen)


def _largest_swing(review: Review) -> tuple[int, Seat, float, float] | None:
    """The turn in which a seat's chance rose most, the seat, and its chance before and after."""
    swings = [
        (turn, seat, before[seat], after[seat])
        for (turn, before), (_, after) in pairwise(review.chances.items())
        for seat in range(len(before))
        # A lone seat has no rival whose chance would rise as its own falls.
        if after[seat] > before[seat] or len(before) == 1
    ]
    largest = max(swings, key=lambda swing: abs(swing[3] - swing[2]), default=None)
    return largest if largest and abs(largest[3] - largest[2]) >= _LEAST_SWING else None


def _decisions(view: ReviewView) -> list[str]:
    say, account = view.say, view.account
    if account is None or not account.decisions:
        return []
    lines = [say("review-decisions", player=view.player(account).bold)]
    lines += [say("review-mistake", rank=rank, **view.facts(m)) for rank, m in enumerate(view.mistakes, 1)]
    if not view.mistakes:
        lines.append(say("review-no-mistake", points=points(view.notable)))
    lines.append(say("review-best", **view.facts(account.best)) if account.best else say("review-no-best"))
    return lines + [say("review-unsure")] * view.unsure


def _notes(view: ReviewView) -> list[str]:
    return [view.say("review-points"), *([] if view.review.whole else [view.say("review-partly")])]


def _graph(view: ReviewView) -> Picture:
    say, chances = view.say, view.review.chances
    players = people_of(view.table, view.presenter, say)
    lines = [
        Line(seat, player.lettered, [(turn, points(now[seat])) for turn, now in chances.items()])
        for seat, player in enumerate(players)
    ]
    marks = [
        Mark((mistake.turn, points(chances[mistake.turn][view.account.seat])), str(rank))
        for rank, mistake in enumerate(view.mistakes, 1)
        if view.account
    ]
    if swing := _largest_swing(view.review):
        marks.append(Mark((swing[0], points(swing[2])), "!"))
    courses = "; ".join(f"{player.name}: {_course(view, seat)}" for seat, player in enumerate(players))
    image = chart(say("review-graph"), say("chart-turns"), lines, marks)
    return still(image, "review", f"{say('review-in-words')} {courses}")
