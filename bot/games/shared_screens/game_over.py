"""The last message of a game: placings, ratings, the chart, and what to play next."""

from collections.abc import Sequence
from itertools import takewhile

from bot.campaigns.ratings import SETTLED_AFTER
from bot.campaigns.solo_bests import SoloBests
from bot.games.player_names import people_of, player_of
from bot.games.presenter import AnyPresenter, Player
from bot.games.prose import medal
from bot.games.screens import Button, Invoke, Screen
from bot.games.shared_screens import lessons
from bot.games.shared_screens.board import Update
from bot.render.chart import Line, chart
from bot.render.encoding import still
from bot.render.picture import Picture
from bot.store.presence import Replaced
from bot.store.records import Entry, Occupant, Table
from bot.store.results import GameResult
from bot.tables import final_places
from bot.tables.ending import keeps_journals
from bot.tables.final_places import RESIGNED
from bot.text.i18n import Translator
from bot.text.sanitize import escape


def placings(table: Table, presenter: AnyPresenter, say: Translator) -> list[str]:
    """The game's one ranking or, if it has no winner, why not and what it did to anybody's rating."""
    ranking, decided = final_places.ranking(table), final_places.is_decided(table) and not table.voided
    if table.outcome and decided:
        lines = [say(f"ending-{table.outcome.ending}")]
    else:
        lines = [
            say(
                "closing-voided"
                if table.voided
                else "closing-walkover"
                if table.outcome
                else "closing-abandoned"
            )
        ]
        ranking = [placing for placing in ranking if placing.occupant.rating]
        lines += [say("ask-end-some-left")] * bool(ranking)
    for placing in ranking:
        occupant = placing.occupant
        facts = [player_of(occupant, placing.seat, presenter, say).bold]
        if decided and not isinstance(occupant.presence, Replaced):
            facts.append(say("score", score=placing.score))
        if placing.gave_up:
            facts.append(say("closing-left", how=type(occupant.presence).__name__.lower()))
        elif placing.is_substitute and not occupant.is_computer:
            facts.append(say("closing-substitute"))
        place = f"{medal(placing.place)} " if decided and len(table.occupants) > 1 else ""
        lines.append(place + " · ".join([*facts, *_rating(occupant, say)]))
    return lines


def solo_lines(table: Table, bests: SoloBests | None, say: Translator) -> list[str]:
    """How a solo game compares with the server's best wins in its scenario."""
    if bests is None or table.voided:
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
    lines = [*[say("closing-title")] * bool(table.outcome), *placings(table, presenter, say)]
    lines += solo_lines(table, bests, say)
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
