"""Private panels for looking: at a quadrant, a player's empire, the technologies and the missions."""

from collections.abc import Iterator

from bot.games.ascending import (
    board_controls,
    drafts,
    goal_progress,
    pictures,
    place_descriptions,
    text_board,
)
from bot.games.ascending.briefing_and_scores import breakdown, sheet_line
from bot.games.ascending.names import EMOJI, Names, Scene, position
from bot.games.prose import within
from bot.games.screens import HAND, Button, Open, Row, Screen
from engine.ascending import scoring
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS, QUADRANTS, quadrant
from engine.ascending.state import STARSHIP, number_of
from engine.moves import Seat

_CORNERS = ("↖️", "↗️", "↘️", "↙️")


def _subject(scene: Scene) -> Seat:
    """The seat that a panel is about: the viewer's own or, for a spectator, the one on turn."""
    return scene.view.board.turn.seat if scene.seat is None else scene.seat


def _tabs(scene: Scene, current: str) -> Row:
    say, board = scene.say, scene.view.board
    goals = "button-invasion" if board.scenario else "button-missions" if board.missions else "button-scores"
    tabs = [
        Button(say("button-hand"), Open(HAND), emoji="🪐"),
        Button(say("button-technologies"), Open(drafts.TECHNOLOGIES), emoji="🔬"),
        Button(say(goals), Open(drafts.MISSIONS), emoji="🏆"),
        Button(say("button-zoom"), Open(drafts.ZOOM), emoji="🔍"),
    ]
    others = [tab for tab in tabs if tab.intent != Open(current)]
    if scene.seat is not None and scene.seat == scene.waiting_on:
        others.append(Button(say("button-my-turn"), Open(drafts.TURN), "primary"))
    elif scene.seat is not None and scene.waiting_on is not None:
        others.append(board_controls.queue_button(scene))
    return others


def zoom(scene: Scene, draft: str) -> Screen:
    """A close-up of one quadrant.

    By default it is where the last shot ended, or the player's home quadrant.
    """
    pos, say = position(scene), scene.say
    home = quadrant(pos.board.players[_subject(scene)].home)
    action = place_descriptions.quadrant_at(pos, pos.board.trail[-1]) if pos.board.trail else home
    which = drafts.read_index(draft, len(QUADRANTS), action)
    title = say("quadrant", letter=QUADRANTS[which])
    lines = text_board.quadrant_lines(Names.for_text(scene), pos, which, scene.view.scanned)
    corners = [
        Button(letter, Open(drafts.ZOOM, str(n)), emoji=_CORNERS[n], disabled=n == which)
        for n, letter in enumerate(QUADRANTS)
    ]
    picture = pictures.close_up(scene, which, title) if scene.pictures else None
    return Screen(within(lines), [corners, _tabs(scene, drafts.ZOOM)], picture)


def empire(scene: Scene, draft: str) -> Screen:
    seat = drafts.read_index(draft, len(scene.players), _subject(scene))
    others = [
        Button(player.name, Open(drafts.EMPIRE, str(n)), emoji=player.marker)
        for n, player in enumerate(scene.players)
        if n != seat
    ]
    text = within(_empire_lines(scene, position(scene), seat))
    picture = pictures.player_board(scene, seat) if scene.pictures else None
    return Screen(text, [_tabs(scene, HAND), others], picture)


def _empire_lines(scene: Scene, pos: Position, seat: Seat) -> Iterator[str]:
    names, say, sheet = Names.for_text(scene), scene.say, scoring.sheet(pos, seat)
    if pos.scenario:
        yield say("mat-goal", goal=goal_progress.towards(names, pos, seat, pos.scenario.goal))
    heading = say("empire-heading", player=names.player(seat), score=sum(sheet.values()))
    yield heading + breakdown(names, pos, seat, sheet)
    yield text_board.supply(names, pos, seat)
    if unbuilt := ", ".join(_unbuilt(names, pos, seat)):
        yield say("empire-unbuilt", buildings=unbuilt)
    if seat == scene.seat and scene.view.scanned:
        seen = (f"{LABELS[n]} {EMOJI[site]} {say(f'kind-{site}')}" for n, site in scene.view.scanned.items())
        yield say("empire-scanned", places=", ".join(seen))
    yield from (f"{emoji} {names.card(name, text)}" for emoji, name, text in _assets(names, pos, seat))


def _unbuilt(names: Names, pos: Position, seat: Seat) -> Iterator[str]:
    for key, plan in pos.rules.buildings.items():
        if (left := plan.count - pos.built(seat, key)) > 0:
            vp = goal_progress.next_building_vp(pos, seat, key)
            yield names.say("empire-building", building=names.building(key), n=left, vp=vp)


def _assets(names: Names, pos: Position, seat: Seat) -> Iterator[tuple[str, str, str]]:
    """The emoji, name and text of every card whose effect a player has."""
    pack, held = pos.pack, pos.board.players[seat]
    for relic in held.relics:
        yield "💎", names.tile(relic), names.effects(pack.tiles[relic].effects)
    if held.empire:
        yield "👑", names.empire(held.empire), names.effects(pack.empires[held.empire].effects)
    for ship, hull in pos.hulls(seat).items():
        if hull != STARSHIP:
            yield "🚀", f"{names.hull(hull)} {number_of(ship)}", names.hull_text(hull)
    for key in pos.board.technologies:
        technology = pos.rules.technologies[key]
        if held.levels.get(technology.colour, 0) >= technology.level:
            yield EMOJI[technology.colour], names.technology(key), names.technology_text(key)
    for key in held.studied:
        yield "📖", names.library(key), names.effects(pack.libraries[key].effects)
    for place in pos.places:
        if place.owner == seat and (built := place.megastructure):
            yield "✴️", names.megastructure(built), names.effects(pack.megastructures[built].effects)


def technologies(scene: Scene, draft: str) -> Screen:
    pos, names, say = position(scene), Names.for_text(scene), scene.say
    colours = pos.rules.colours
    colour = colours[drafts.read_index(draft, len(colours), 0)]
    way = "labs" if pos.rules.labs_develop else "develop"
    lines = [say(f"ladder-{way}", emoji=EMOJI[colour], colour=names.colour(colour))]
    for level in range(1, 5):
        if found := pos.technology(colour, level):
            players = enumerate(pos.board.players)
            holders = " ".join(names.marker(n) for n, p in players if p.levels.get(colour, 0) >= level)
            card = names.card(f"{level} · {names.technology(found[0])}", names.technology_text(found[0]))
            status = say("ladder-holders", players=holders) if holders else say("ladder-open", vp=level)
            lines.append(f"{card}\n-# {status}")
    for row, bonus in pos.rules.row_bonuses.items():
        lines.append(say("ladder-row", level=int(row), text=names.effects(bonus.effects)))
    buttons = [
        Button(names.colour(c), Open(drafts.TECHNOLOGIES, str(n)), emoji=EMOJI[c], disabled=c == colour)
        for n, c in enumerate(colours)
    ]
    return Screen(within(lines), [buttons, _tabs(scene, drafts.TECHNOLOGIES)])


def missions(scene: Scene) -> Screen:
    """The missions or the solo goal, the relics in the archive, and the current scores."""
    return Screen(within(_goal_lines(scene)), [_tabs(scene, drafts.MISSIONS)])


def _goal_lines(scene: Scene) -> Iterator[str]:
    pos, names, say, seat = position(scene), Names.for_text(scene), scene.say, _subject(scene)
    yield from text_board.missions(names, pos)
    if pos.scenario:
        yield say("mat-goal", goal=goal_progress.towards(names, pos, seat, pos.scenario.goal))
        yield say("deck-heading")
        for card, copies in pos.scenario.deck.items():
            if left := copies - pos.board.invasions.count(card):
                yield f"{left}× {names.card(names.invasion(card), names.invasion_text(card))}"
    if pos.board.archive:
        yield say("archive-heading")
    for relic in dict.fromkeys(pos.board.archive):
        yield f"💎 {names.card(names.tile(relic), names.effects(pos.pack.tiles[relic].effects))}"
    yield say("scores-heading")
    for n in range(len(scene.players)):
        yield sheet_line(names, pos, n, scoring.sheet(pos, n))
