"""Messages that stay in the channel: the briefing before the first turn, and the score sheet."""

from collections.abc import Iterator, Mapping

from bot.games.ascending import goal_progress
from bot.games.ascending.names import Names, Scene, position
from bot.games.prose import within
from bot.games.screens import Screen
from bot.render.encoding import still
from bot.render.scoresheet import Column, Source, score_sheet
from engine.ascending import pack, scoring, tutorial
from engine.ascending.board_queries import Position
from engine.ascending.events import GameEnded
from engine.ascending.mat import LABELS
from engine.moves import Seat


def briefing(scene: Scene) -> Screen:
    """The message before the first turn.

    It may be shown again later, so it has only facts that never change.
    """
    pos, names, say = position(scene), Names.for_text(scene), scene.say
    if pos.scenario:
        lines = list(scenario_lines(names, str(pos.board.scenario)))
    else:
        homes = (f"{names.marker(n)} {LABELS[player.home]}" for n, player in enumerate(pos.board.players))
        lines = [say(f"briefing-{pos.mode.rules}", homes=" · ".join(homes))]
    lines += [say("briefing-head-starts")] * _had_head_starts(pos)
    lines += [say("briefing-missions")] * bool(pos.board.missions)
    lines += [f"🏆 {names.card(names.mission(key), names.mission_text(key))}" for key in pos.board.missions]
    lines += [say("briefing-tutorial")] * tutorial.is_on(pos.pack, pos.board)
    return Screen(within(lines))


def _had_head_starts(pos: Position) -> bool:
    short = pos.pack.short_game
    is_short = any(pos.pack.missions[key].short for key in pos.board.missions)
    return bool(short and is_short and any(short.head_starts.get(str(len(pos.board.players)), ())))


def scenario_lines(names: Names, number: str) -> Iterator[str]:
    scenario, say = names.pack.scenarios[number], names.say
    yield say("briefing-solo", number=int(number), name=names.scenario(number))
    if not scenario.name:
        yield f"*{say(f'scenario-{number}-story')}*"
    pieces = names.counts(goal_progress.stocked(scenario))
    label = scenario.origin.upper()
    # A corner without a gate has no label on the mat.
    origin = "corner" if label.endswith("0") else label
    yield say(
        "briefing-terms", goal=names.needs(scenario.goal), origin=origin, quadrant=label[0], stock=pieces
    )


def _scoring_items(names: Names, pos: Position, seat: Seat, source: pack.Source) -> list[str]:
    """The planets or missions behind a line of the sheet."""
    if source == "missions":
        return [names.mission(key) for key, seats in pos.board.missions.items() if seat in seats]
    held = scoring.held(pos, seat)
    planets = {
        "home-planets": [n for n in held if not pos.is_far(n, seat)],
        "far-planets": [n for n in held if pos.is_far(n, seat)],
        "relic-planets": [n for n in held if pos.places[n].relic and not pos.places[n].colour],
        "planets": held,
    }
    return [LABELS[n] for n in planets.get(source, ())]


def breakdown(names: Names, pos: Position, seat: Seat, sheet: Mapping[pack.Source, int]) -> str:
    """Where the VP come from, as small print to go under a line."""

    def entry(source: pack.Source) -> str:
        evidence = ", ".join(_scoring_items(names, pos, seat, source))
        return f"{names.say(f'source-{source}')} {sheet[source]}" + (f" ({evidence})" if evidence else "")

    parts = " · ".join(entry(source) for source, vp in sheet.items() if vp)
    return parts and f"\n-# {parts}"


def sheet_line(names: Names, pos: Position, seat: Seat, sheet: Mapping[pack.Source, int]) -> str:
    total = names.say("score", score=sum(sheet.values()))
    return f"{names.player(seat)} **{total}**{breakdown(names, pos, seat, sheet)}"


def final_sheet(scene: Scene, ended: GameEnded) -> Screen:
    """The figures in seat order. Only the table can rank the players, since it knows who gave up."""
    names, say, pos = Names.for_text(scene), scene.say, position(scene)
    totals = [sum(sheet.values()) for sheet in ended.sheets]
    lines = [f"## 🏁 {say('sheet-title')}"]
    lines += [sheet_line(names, pos, seat, sheet) for seat, sheet in enumerate(ended.sheets)]
    if len(set(totals)) < len(set(ended.places)):
        lines.append(say("tie-broken"))
    if not scene.pictures:
        return Screen(within(lines))
    columns = [Column(seat, player.lettered, totals[seat]) for seat, player in enumerate(scene.players)]
    sources = [
        Source(
            say(f"row-{source}", vp=pos.rules.scoring[source], troops=pos.rules.troops_per_vp),
            [sheet[source] for sheet in ended.sheets],
        )
        for source in ended.sheets[0]
    ]
    rounds = say("sheet-rounds", n=pos.board.round)
    image = score_sheet(say("sheet-title"), rounds, columns, sources, say("sheet-total"))
    standings = ", ".join(f"{player.name} {totals[seat]}" for seat, player in enumerate(scene.players))
    return Screen(within(lines), picture=still(image, "scores", say("alt-sheet", standings=standings)))
