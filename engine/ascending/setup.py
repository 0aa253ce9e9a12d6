"""Setting up: the map, the players' boards, and the cards in play."""

from collections.abc import Sequence
from typing import Any

from engine.ascending import effects, guardians, tutorial
from engine.ascending.board_queries import Position
from engine.ascending.events import AnyEvent, EmpireChosen, TurnBegan
from engine.ascending.mat import LABELS, PER_QUADRANT, QUADRANTS, corner, place_named
from engine.ascending.move_context import MoveContext, turn_up
from engine.ascending.pack import Layout, Module, Pack, Site
from engine.ascending.settings import AIM, ANY_EMPIRE, EMPIRE, LENGTH, MODE, MODULES, SCENARIO, TREMOR
from engine.ascending.state import GUARDIANS, Board, Hidden, Place, Player, State, Turn
from engine.dice import Dice
from engine.setup import Choices, Entrant, chosen, named_first

_LAYOUT_SITES = range(1, PER_QUADRANT)


def open_sites(layout: Layout, letter: str) -> list[int]:
    """The places of a quadrant over which its stack is dealt."""
    taken = {
        place_named(label) for label in (*layout.empty, *(end for pair in layout.wormholes for end in pair))
    }
    first = corner(QUADRANTS.index(letter))
    return [first + site for site in _LAYOUT_SITES if first + site not in taken]


def tile_box(pack: Pack, modules: Sequence[Module]) -> list[str]:
    tiles = {key: tile for key, tile in pack.tiles.items() if tile.module is None or tile.module in modules}
    return [key for key, tile in tiles.items() for _ in range(tile.copies)]


def deal_tiles(pos: Position, dice: Dice) -> dict[int, str]:
    """Deals a discovery tile to each face-down place, from the tiles not seen yet."""
    box = tile_box(pos.pack, pos.board.modules) if pos.rules.discovery_tiles else []
    for tile in pos.board.seen_tiles:
        box.remove(tile)
    face_down = [n for n, place in enumerate(pos.places) if place.kind == "unknown"]
    return dict(zip(face_down, dice.shuffled(box), strict=False))


def _deal_map(ctx: MoveContext, layout: Layout) -> None:
    places, robots = ctx.places, {place_named(label): count for label, count in layout.robots.items()}
    for first, second in layout.wormholes:
        a, b = place_named(first), place_named(second)
        places[a], places[b] = Place("wormhole", twin=b), Place("wormhole", twin=a)
    for letter, sites in layout.stacks.items():
        stack: list[Site] = ctx.dice.shuffled(sites)
        for place in sorted(open_sites(layout, letter), key=lambda n: n not in robots):
            if place in robots:
                stack.remove(site := next(site for site in stack if site != "artifact"))
                places[place] = Place("unknown", owner=GUARDIANS, robots=robots[place])
                turn_up(places[place], site)
            else:
                places[place] = Place("unknown")
        face_down = [n for n in open_sites(layout, letter) if n not in robots]
        # Picking planets for the robots has pushed the artifacts to the front, so shuffle again.
        ctx.hidden.sites.update(zip(face_down, ctx.dice.shuffled(stack), strict=True))
        ctx.board.unseen[QUADRANTS.index(letter)] = sorted(stack)
    ctx.hidden.tiles = deal_tiles(ctx, ctx.dice)
    for key, library in ctx.pack.libraries.items() if "libraries" in ctx.board.modules else ():
        if (site_of := places[place_named(library.place)]).kind != "empty":
            site_of.library = key


def _pick_cards(ctx: MoveContext, *, short: bool) -> None:
    board, rules, dice = ctx.board, ctx.rules, ctx.dice
    sides: dict[tuple[str, int], list[str]] = {}
    for key, technology in sorted(rules.technologies.items(), key=lambda item: item[1].side):
        sides.setdefault((technology.colour, technology.level), []).append(key)
    board.technologies = [
        dice.pick(keys) if "random-techs" in board.modules else keys[0] for keys in sides.values()
    ]
    cards: dict[int, list[str]] = {}
    for key, mission in ctx.pack.missions.items():
        if key not in ctx.pack.tutorial.missions and mission.short == short:
            cards.setdefault(mission.card, []).append(key)
    if rules.missions and not ctx.scenario:
        board.missions = {
            dice.pick(cards[card]): [] for card in sorted(dice.shuffled([*cards])[: rules.missions])
        }


def _begin_tutorial(ctx: MoveContext) -> None:
    if missions := tutorial.missions(ctx.pack):
        ctx.board.missions = {key: [] for key in missions}
    tutorial.send_ships_ahead(ctx)
    if ctx.rules.discovery_tiles and ctx.rules.relic_limit:
        tutorial.give_relics(ctx, ctx.dice.shuffled(tile_box(ctx.pack, ctx.board.modules)))
        ctx.hidden.tiles = deal_tiles(ctx, ctx.dice)


def _pick_empires(ctx: MoveContext, entrants: Sequence[Entrant]) -> None:
    picks = [entrant.picks.get(EMPIRE.key, ANY_EMPIRE) for entrant in entrants]
    unpicked = ctx.dice.shuffled([key for key in ctx.pack.empires if key not in picks])
    for seat, pick in enumerate(picks):
        empire = ctx.board.players[seat].empire = unpicked.pop() if pick == ANY_EMPIRE else pick
        ctx.emit(EmpireChosen(seat, empire))
        effects.gain(ctx, seat, ctx.pack.empires[empire].effects)


def _blank_board(pack: Pack, settings: Choices, seats: int, first: int) -> Board:
    alone = not pack.mode(settings[MODE.key]).maps
    raw: dict[str, Any] = {
        "mode": settings[MODE.key],
        "scenario": int(settings[SCENARIO.key]) if alone else None,
        "modules": chosen(settings[MODULES.key]),
        "tremor": settings[TREMOR.key],
    }
    return Board(
        **raw,
        by_eye=settings[AIM.key] == "by-eye",
        places=[Place("empty") for _ in LABELS],
        ships=[],
        players=[],
        pool=0,
        technologies=[],
        missions={},
        unseen=[[] for _ in QUADRANTS],
        scanned=[[] for _ in range(seats)],
        first=first,
        turn=Turn(first),
    )


def set_up(
    pack: Pack, settings: Choices, entrants: Sequence[Entrant], dice: Dice
) -> tuple[State, list[AnyEvent]]:
    first = named_first(entrants)
    board = _blank_board(pack, settings, len(entrants), dice.below(len(entrants)) if first is None else first)
    state = State(board, Hidden({}, {}, []))
    ctx = MoveContext(pack, state, dice)
    rules = ctx.rules
    length, seats = settings[LENGTH.key], str(len(entrants))
    short = pack.short_game if length == "short" and board.mode == "new-era" else None
    layout = pack.maps[ctx.scenario.map if ctx.scenario else (short or ctx.mode).maps[seats]]
    is_tutorial = length == "tutorial" and rules.missions > 0 and not ctx.scenario
    if is_tutorial:
        sites = {letter: open_sites(layout, letter) for letter in QUADRANTS}
        layout = tutorial.with_robots_near_homes(layout, sites)
    share = pack.tutorial.pool if is_tutorial else 1 if length == "full" else pack.short_pool
    board.pool = layout.pool and max(round(layout.pool * share), 1)
    _deal_map(ctx, layout)
    _pick_cards(ctx, short=short is not None)
    for seat, letter in enumerate(layout.homes):
        home = corner(QUADRANTS.index(letter))
        board.places[home] = Place(rules.home, owner=seat)
        board.players.append(Player(home, rules.troops, rules.energy, rules.energy))
        ctx.add_ships(seat, rules.ships)
        for ship in ctx.reserve(seat):
            ctx.enter(seat, ship, home)
    if is_tutorial:
        _begin_tutorial(ctx)
    for label in layout.warships:
        guardians.summon_warship(ctx, place_named(label))
    for seat, letter in enumerate(layout.homes):
        effects.gain(ctx, seat, layout.head_start.get(letter, {}))
    for later, gift in enumerate(short.head_starts.get(seats, ()) if short else ()):
        effects.gain(ctx, (board.first + later) % len(entrants), gift)
    if "empires" in board.modules:
        _pick_empires(ctx, entrants)
    board.quiet_turns = 1
    ctx.emit(TurnBegan(board.first, 1))
    return state, ctx.events
