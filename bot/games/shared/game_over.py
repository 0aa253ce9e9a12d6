"""The last message of a game: placings, ratings, the chart, the seed, and what to play next."""

from collections.abc import Sequence
from itertools import takewhile

from bot.games.presenter import AnyPresenter, Player
from bot.games.prose import medal
from bot.games.screens import Button, Invoke, Screen
from bot.games.shared.board import Update
from bot.games.table_view import players_of
from bot.render.chart import Line, chart
from bot.render.encoding import still
from bot.render.picture import Picture
from bot.store.records import Entry, Table
from bot.text.i18n import Translator


def placings(table: Table, players: Sequence[Player], say: Translator) -> list[str]:
    assert table.outcome is not None
    lines = [say(f"ending-{table.outcome.ending}")]
    for seat, result in sorted(enumerate(table.outcome.results), key=lambda pair: pair[1].place):
        occupant = table.occupants[seat]
        facts = [players[seat].bold, say("score", score=result.score)]
        if occupant.resigned:
            facts.append(say("closing-resigned"))
        if occupant.rating:
            before, after = occupant.rating
            facts.append(say("closing-rating", rating=str(after), change=f"{after - before:+}"))
        lines.append((f"{medal(result.place)} " if len(players) > 1 else "") + " · ".join(facts))
    return lines


def finale(last: Update) -> list[str | Screen]:
    """What leads up to the closing message: the last moves, the final board, then the score sheets."""
    sheets = len(list(takewhile(lambda part: isinstance(part, Screen), reversed(last.story))))
    story = list(last.story)
    story.insert(len(story) - sheets, last.board)
    return story


def screen(
    presenter: AnyPresenter, table: Table, entries: Sequence[Entry], next_stage: int | None, pictures: bool
) -> Screen:
    """The closing message. It needs no state, so that a game whose state is damaged can be ended too."""
    say = Translator(table.language, table.game)
    players = players_of(table, presenter, say)
    if not table.begun:
        return Screen(say("closing-lobby"))
    lines = (
        [say("closing-title"), *placings(table, players, say)]
        if table.outcome
        else [say("closing-abandoned")]
    )
    if table.tutorial and table.outcome:
        lines.append(say("closing-tutorial"))
    lines.append(say("closing-seed", seed=table.seed))
    again = (
        say("button-next-stage", stage=say("stage", stage=next_stage))
        if next_stage
        else say("button-rematch")
    )
    buttons = [
        Button(again, Invoke("rematch"), "success"),
        Button(say("button-replay"), Invoke("replay", "0")),
    ]
    if table.campaign_id:
        buttons.append(Button(say("button-standings"), Invoke("campaign", table.campaign_id)))
    picture = _chart(players, entries, say) if pictures and table.outcome and entries else None
    return Screen("\n".join(lines), [buttons], picture)


def _chart(players: Sequence[Player], entries: Sequence[Entry], say: Translator) -> Picture:
    by_turn = {entry.turn: entry.scores for entry in entries}
    lines = [
        Line(seat, player.lettered, [(turn, scores[seat]) for turn, scores in by_turn.items()])
        for seat, player in enumerate(players)
    ]
    last = ", ".join(
        f"{p.name} {say('score', score=s)}" for p, s in zip(players, entries[-1].scores, strict=True)
    )
    image = chart(say("chart-title"), say("chart-turns"), lines)
    return still(image, "chart", say("chart-alt", turns=entries[-1].turn, scores=last))
