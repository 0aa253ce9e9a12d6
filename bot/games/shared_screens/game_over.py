"""The last message of a game: placings, ratings, the chart, and what to play next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.games.player_names import people_of, player_of
from bot.games.presenter import AnyPresenter, Player
from bot.games.prose import medal
from bot.games.screens import Button, Invoke, Screen
from bot.games.shared_screens import lessons
from bot.games.shared_screens.board import Update
from bot.games.shared_screens.hooks import Addition
from bot.games.shared_screens.table_lists import Listing, length_facts
from bot.games.table_view import TableView
from bot.render.chart import Line, chart
from bot.render.encoding import still
from bot.render.picture import Picture
from bot.store.presence import Replaced
from bot.store.table_data import Entry, Occupant, Table
from bot.tables import final_places
from bot.tables.final_places import RESIGNED
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.setup import places

VARIANT = "variant"
"""Asks a rematch to be a short game in the game's other way to play."""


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
    return [*lines, *_ranked_by(table, presenter, say)] if decided else lines


def _ranked_by(table: Table, presenter: AnyPresenter, say: Translator) -> list[str]:
    """What has ranked those who stayed, if their scores alone would rank them otherwise."""
    stayed = [placing for placing in final_places.ranking(table) if not placing.gave_up]
    if places([(placing.score,) for placing in stayed]) == places([(-placing.place,) for placing in stayed]):
        return []
    met_goal = [player_of(p.occupant, p.seat, presenter, say) for p in stayed if p.goal_met]
    return [f"-# {why}"] if (why := presenter.ranked_by(table.settings, met_goal, say)) else []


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
    added: Addition | None = None,
) -> Screen:
    """The closing message. It needs no state, so that a game whose state is damaged can be ended too."""
    say = Translator(table.language, table.game)
    players = people_of(table, presenter, say)
    if not table.begun:
        return Screen(say("closing-lobby"))
    lines = [*[say("closing-title")] * bool(table.outcome), *placings(table, presenter, say)]
    added = added or Addition()
    lines += added.lines
    untried = [
        f"{key}-{value}"
        for key, value in presenter.variant_choices.items()
        if table.tutorial and table.outcome and table.settings[key] != value
    ]
    if table.tutorial and table.outcome:
        lines += [say("closing-tutorial"), *(say(f"closing-{variant}") for variant in untried)]
    if table.outcome and table.outcome.ending == RESIGNED and table.carries_over:
        lines.append(say("closing-journals"))

    again = (
        say("button-next-stage", stage=say("stage", stage=next_stage))
        if next_stage
        else say("button-rematch")
    )
    buttons = [
        Button(again, Invoke("rematch"), "success"),
        *added.buttons,
        Button(say("button-replay"), Invoke("replay", "0")),
    ]
    if table.tutorial:
        buttons.append(lessons.button(say))
        buttons += [Button(say(f"button-{variant}"), Invoke("rematch", VARIANT)) for variant in untried]
    if series := table.series:
        label = say("button-whole-series") if series.part else say(f"button-{series.kind}")
        standings = Button(label, Invoke(series.kind, series.id))
        # The players of a punctual table are seated for their next game, and need no rematch.
        buttons = (
            [replace(standings, style="success"), *buttons[1:]] if series.punctual else [*buttons, standings]
        )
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


def result(listing: Listing, added: Addition, say: Translator) -> Screen:
    """A finished game's message in its server's feed."""
    table, say = listing.table, say.within(listing.table.game)
    facts = length_facts(listing.presenter, listing.game, table.settings, say)
    facts += [f"🏆 {escape(table.series.name)}"] if table.series else []
    facts += [f"<#{table.channel_id}>"] if table.channel_id else []
    lines = [
        f"### {say('game-name')}",
        f"-# {' · '.join(facts)}",
        *placings(table, listing.presenter, say),
        *added.lines,
    ]
    return Screen("\n".join(lines), [[Button(say("button-replay"), Invoke("replay", "0")), *added.buttons]])


def best_feat(table_view: TableView, entries: Sequence[Entry]) -> int | None:
    """The log entry with the most remarkable move that a person made, if any was remarkable."""
    scene = table_view.scene()
    merits = {
        entry.number: feat.merit
        for entry in entries
        if entry.actor == "person"
        for event in table_view.snapshot.events_of(entry)
        if event.seen_by(None) and (feat := table_view.presenter.feat(scene, event))
    }
    return max(merits, key=merits.__getitem__, default=None)


def feat(table_view: TableView) -> Screen:
    """The feed's message on the remarkable move after which the table is viewed."""
    presenter, entry = table_view.presenter, table_view.snapshot.entry
    scene = table_view.scene([entry])
    text = "\n".join(found.text for event in scene.recent if (found := presenter.feat(scene, event)))
    replay = Button(scene.say("button-replay"), Invoke("replay", str(entry.number)))
    return Screen(text, [[replay]], presenter.animate(scene) if table_view.pictures else None)
