"""The last message of a game: placings, ratings, the chart, and what to play next."""

from collections.abc import Sequence
from itertools import takewhile

from bot.campaigns.ratings import SETTLED_AFTER
from bot.campaigns.solo_bests import SoloBests
from bot.games.player_names import name_of, people_of, player_of
from bot.games.presenter import AnyPresenter, Player
from bot.games.prose import medal
from bot.games.screens import Button, Invoke, Screen
from bot.games.shared_screens import lessons
from bot.games.shared_screens.board import Update
from bot.render.chart import Line, chart
from bot.render.encoding import still
from bot.render.picture import Picture
from bot.store.records import Entry, Occupant, Table
from bot.store.results import GameResult
from bot.tables.final_places import RESIGNED
from bot.tables.pause_and_resign import keeps_journals
from bot.text.i18n import Translator
from bot.text.sanitize import escape


def placings(table: Table, presenter: AnyPresenter, say: Translator) -> list[str]:
    """The game's one ranking. Under each seat stand those who held it earlier."""
    assert table.outcome is not None
    lines = [say(f"ending-{table.outcome.ending}")]
    for seat, result in sorted(enumerate(table.outcome.results), key=lambda pair: pair[1].place):
        last = table.occupants[seat]
        facts = [player_of(last, seat, presenter, say).bold, say("score", score=result.score)]
        if last.resigned or (last.forfeited and not last.is_computer):
            facts.append(say("closing-resigned" if last.resigned else "closing-absent"))
        place = f"{medal(result.place)} " if len(table.occupants) > 1 else ""
        lines += [place + " · ".join([*facts, *_rating(last, say)]), *_predecessors(last, say)]
    return lines


def solo_lines(table: Table, bests: SoloBests | None, say: Translator) -> list[str]:
    """How a solo game compares with the server's best wins in its scenario."""
    if bests is None:
        return []

    def win(result: GameResult) -> str:
        score = say("score", score=result.score)
        return say("solo-win", score=score, name=escape(result.name), named=int(bool(result.name)))

    scenario = say("solo-scenario", stage=say("stage", stage=bests.stage), alike=int(bool(bests.unlike)))
    match bests.alike:
        case []:
            line = say("solo-unwon", scenario=scenario)
        case [only] if only.table_id == table.id:
            line = say("solo-first", scenario=scenario)
        case [best, second] if best.table_id == table.id:
            line = say("solo-record", scenario=scenario, win=win(second))
        case _:
            line = say("solo-best", scenario=scenario, win=win(bests.alike[0]))
    return [line, say("solo-unlike", win=win(bests.unlike))] if bests.unlike else [line]


def _rating(occupant: Occupant, say: Translator) -> list[str]:
    if occupant.rating is None:
        return []
    before, after = occupant.rating
    rating = say("rating", points=str(after), provisional=int(occupant.provisional))
    return [say("closing-rating", rating=rating, change=f"{after - before:+}")]


def _predecessors(last: Occupant, say: Translator) -> list[str]:
    first = last.history[0]
    if first is last or not first.moved:
        return []
    gave_up = say("closing-gave-up", name=escape(name_of(first, say)))
    return ["-# " + " · ".join([gave_up, *_rating(first, say)])]


def _ratings_without_outcome(table: Table, presenter: AnyPresenter, say: Translator) -> list[str]:
    firsts = [(seat, last.history[0]) for seat, last in enumerate(table.occupants)]
    rated = [
        " · ".join([player_of(o, seat, presenter, say).bold, *_rating(o, say)])
        for seat, o in firsts
        if o.rating
    ]
    return [say("ask-end-some-left"), *rated] if rated else []


def finale(last: Update) -> list[str | Screen]:
    """What leads up to the closing message: the last moves, the final board, then the score sheets."""
    sheets = len(list(takewhile(lambda part: isinstance(part, Screen), reversed(last.story))))
    story = list(last.story)
    story.insert(len(story) - sheets, last.board)
    return story


def screen(
    presenter: AnyPresenter,
    table: Table,
    entries: Sequence[Entry],
    next_stage: int | None,
    pictures: bool,
    bests: SoloBests | None = None,
) -> Screen:
    """The closing message. It needs no state, so that a game whose state is damaged can be ended too."""
    say = Translator(table.language, table.game)
    players = people_of(table, presenter, say)
    if not table.begun:
        return Screen(say("closing-lobby"))
    lines = (
        [say("closing-title"), *placings(table, presenter, say), *solo_lines(table, bests, say)]
        if table.outcome
        else [say("closing-abandoned"), *_ratings_without_outcome(table, presenter, say)]
    )
    if table.tutorial and table.outcome:
        lines.append(say("closing-tutorial"))
    if table.outcome and table.outcome.ending == RESIGNED and keeps_journals(table, presenter.rules):
        lines.append(say("closing-journals"))
    if any(o.rating and o.provisional for last in table.occupants for o in last.history):
        lines.append(say("rating-note", games=SETTLED_AFTER))
    again = (
        say("button-next-stage", stage=say("stage", stage=next_stage))
        if next_stage
        else say("button-rematch")
    )
    buttons = [
        Button(again, Invoke("rematch"), "success"),
        Button(say("button-replay"), Invoke("replay", "0")),
    ]
    if table.tutorial:
        buttons.append(lessons.button(say))
    if table.tournament_id:
        buttons[0] = Button(say("button-tournament"), Invoke("tournament", table.tournament_id), "success")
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
