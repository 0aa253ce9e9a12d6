"""The private Routes view: every known arrow, what each space means for me, and the way to one of them."""

from msgspec.structs import replace

from bot.games.neutronium import arrow_preview, destinations, np_options_panel, text_map
from bot.games.neutronium.arrow_preview import Outcome
from bot.games.neutronium.names import COLOUR_EMOJI, Names, Scene, signed
from bot.games.prose import within
from bot.games.screens import CHOICE_LIMIT, Button, Choice, Menu, Open, Row, Screen
from bot.render.encoding import still
from bot.render.neutronium import board
from bot.render.neutronium.caption_data import Callout
from bot.render.neutronium.highlight_choice import Marks, under_way
from bot.render.neutronium.icons import KEY_COLOURS
from bot.render.picture import Picture
from bot.text.sanitize import clip
from engine.moves import Refused, Seat
from engine.neutronium import economy
from engine.neutronium.board import CELLS, CORE, DIE, Cell, Space
from engine.neutronium.decisions import Exploring
from engine.neutronium.places import Kind, after_landing, owner_of, place_at, with_known_arrows
from engine.neutronium.route_planner import Leg, Route, best_route, np_to_be_certain
from engine.neutronium.state import Universe

ROUTES = "routes"
_IN_THE_KEY: tuple[Kind, ...] = ("site", "deposit", "territory", "core")


def panel(scene: Scene, opened: Open) -> Screen:
    """The draft is the space that was picked. A spectator sees the routes of the player on turn."""
    say, names, universe = scene.say, Names.for_text(scene), scene.view.universe
    if not under_way(universe):
        raise Refused("routes-between-levels")
    seat = universe.active if scene.seat is None else scene.seat
    spaces = (space for cell in range(len(universe.tiles)) for space in _spaces(universe, cell))
    goal = next((space for space in spaces if str(space) == opened.draft), None)
    player = universe.players[seat]
    place = text_map.spot(names, universe, player.space)
    np = player.np if universe.allows("navigation") else -1
    lines = [say("routes-title", player=names.player(seat), place=place, np=np)]
    routes = [] if goal is None else _routes(names, universe, seat, goal)
    if goal is None:
        lines += [
            arrow_preview.in_a_line(names, Outcome(with_known_arrows(universe), seat, player.space)),
            say("routes-pick-about"),
        ]
    else:
        lines += [*_about_goal(names, universe, seat, goal), *_in_words(names, seat, routes)]
    rows: list[Row] = [_tile_menu(scene, seat, goal), _space_buttons(scene, goal)]
    if scene.seat is not None and np_options_panel.groups(scene):
        rows.append([Button(say("preview-open"), Open(np_options_panel.NAVIGATION), emoji="🧭")])
    picture = _picture(scene, seat, goal, routes[-1] if routes else None) if scene.pictures else None
    return Screen(within(lines), rows, picture)


def arrows_only(scene: Scene, opened: Open) -> Screen:
    """The view for a puzzle, which finds no way: the map, and where the picked tile's arrows lead."""
    names, universe = Names.for_text(scene), with_known_arrows(scene.view.universe)
    seat, tiles = universe.active, (_spaces(universe, cell) for cell in range(len(universe.tiles)))
    picked = next((spaces for spaces in tiles if str(spaces[0]) == opened.draft), range(0))
    lines = [
        f"- **{text_map.spot(names, universe, space)}:** "
        + arrow_preview.in_a_line(names, Outcome(universe, seat, space))
        for space in picked
    ]
    menu = Menu(scene.say("puzzle-arrows-menu"), _tile_menu(scene, seat, min(picked, default=None)).choices)
    picture = _picture(scene, seat, None, None) if scene.pictures else None
    return Screen(within(lines) or scene.say("puzzle-arrows"), [menu], picture)


def _spaces(universe: Universe, cell: Cell) -> range:
    return range(3 * cell, 3 * cell + (1 if universe.tiles[cell] in (None, CORE) else 3))


def _routes(names: Names, universe: Universe, seat: Seat, goal: Space) -> list[Route]:
    """The best route by the die alone, and then the best that NP or a reroll can buy, if that is better."""
    free, paid = (best_route(names.pack, universe, seat, goal, paying=paying) for paying in (False, True))
    worth_it = paid and (free is None or paid.chance > free.chance)
    return [route for route in (free, paid if worth_it else None) if route]


def _about_goal(names: Names, universe: Universe, seat: Seat, goal: Space) -> list[str]:
    note = destinations.outlook(names, universe, seat, place_at(names.pack, universe, goal))
    lines = [names.say("routes-goal", place=text_map.spot(names, universe, goal), outlook=note)]
    exploring = universe.decision
    if isinstance(exploring, Exploring) and (exploring.seat, exploring.space // 3) == (seat, goal // 3):
        universe = after_landing(universe, exploring, goal % 3)
    else:
        universe = with_known_arrows(universe)
    if onward := arrow_preview.in_a_line(names, Outcome(universe, seat, goal)):
        lines.append(names.say("about-onward", exits=onward))
    return lines


def _in_words(names: Names, seat: Seat, routes: list[Route]) -> list[str]:
    say = names.say
    if not routes:
        return [say("routes-none")]
    lines = []
    for route in routes:
        nn = route.legs[0].nn
        how = "np" if route.np else "reroll" if any(leg.method == "reroll" for leg in route.legs) else "die"
        figures = {"moves": len(route.legs), "np": route.np, "nn": nn, "tribute": route.tribute}
        lines.append(say("routes-summary", how=how, chance=names.chance(route.chance), **figures))
        if route is routes[-1]:
            lines += [
                _leg(names, route.universe, seat, number, leg) for number, leg in enumerate(route.legs, 1)
            ]
        if how == "die" and route.chance < 1 and route.universe.allows("navigation"):
            lines.append(say("routes-certain", np=np_to_be_certain(names.pack, route, seat)))
    return [*lines, say("routes-small-print")]


def _leg(names: Names, universe: Universe, seat: Seat, number: int, leg: Leg) -> str:
    place = place_at(names.pack, universe, leg.space)
    owed = owner_of(universe, place) not in (None, seat)
    return names.say(
        "routes-leg",
        number=number,
        colour=COLOUR_EMOJI[leg.colour],
        place=text_map.spot(names, universe, leg.space),
        chance=names.chance(leg.chance),
        method=leg.method,
        np=leg.np,
        nn=leg.nn,
        avoid=names.colour(leg.avoid) if leg.avoid else "",
        thirds=leg.thirds,
        tribute=economy.tribute_due(names.pack, universe, place) if owed else 0,
    )


def _tile_menu(scene: Scene, seat: Seat, goal: Space | None) -> Menu:
    names, universe = Names.for_labels(scene), scene.view.universe

    def choice(cell: Cell) -> Choice:
        tile, scouted = universe.tiles[cell], scene.view.scouted.get(cell)
        places = (place_at(names.pack, universe, space) for space in _spaces(universe, cell))
        notes = " · ".join(destinations.outlook(names, universe, seat, place) for place in places)
        if scouted:
            notes = names.say("routes-scouted", tile=names.tile(scouted))
        label = names.tile(tile) if tile else text_map.spot(names, universe, 3 * cell)
        picked = goal is not None and goal // 3 == cell
        return Choice(label, Open(ROUTES, str(3 * cell)), clip(notes, CHOICE_LIMIT), selected=picked)

    cells = sorted(
        range(len(universe.tiles)),
        key=lambda cell: (not universe.tiles[cell], universe.tiles[cell], CELLS[cell][::-1]),
    )
    return Menu(scene.say("routes-pick"), [choice(cell) for cell in cells])


def _space_buttons(scene: Scene, goal: Space | None) -> list[Button]:
    """A button for each other space on the picked tile."""
    names, universe = Names.for_labels(scene), scene.view.universe
    others = [] if goal is None else [space for space in _spaces(universe, goal // 3) if space != goal]
    return [Button(text_map.spot(names, universe, space), Open(ROUTES, str(space))) for space in others]


def _picture(scene: Scene, seat: Seat, goal: Space | None, route: Route | None) -> Picture:
    say, names, universe = scene.say, Names.for_labels(scene), scene.view.universe
    legs = route.legs if route else ()
    origins = [universe.players[seat].space, *(leg.space for leg in legs)]
    if route and isinstance(exploring := universe.decision, Exploring) and exploring.seat == seat:
        universe = replace(route.universe, pending=[])
    elif route:
        universe = replace(universe, turned=route.universe.turned)
    marks = Marks(
        seat,
        rolls=tuple(DIE) if goal is None else (),
        outlined=[leg.space for leg in legs] or ([] if goal is None else [goal]),
        path=[(origin, leg.colour) for origin, leg in zip(origins, legs, strict=False)],
        tags=_tags(names, universe, seat),
        scouted={
            cell: say("routes-core") if tile == CORE else tile for cell, tile in scene.view.scouted.items()
        },
        arrows_first=True,
    )
    levels = {"building": int(universe.allows("building")), "np": names.pack.navigation.for_territory}
    key = [Callout(say(f"kind-{kind}"), say(f"routes-key-{kind}", **levels), kind) for kind in _IN_THE_KEY]
    title = say("routes-picture", turned=int(bool(legs and legs[0].thirds)))
    image = board.paint_routes(names.pack, universe, marks, title, say("routes-picture-about", **levels), key)
    return still(image, "routes", say("routes-alt"), key_colours=KEY_COLOURS)


def _tags(names: Names, universe: Universe, seat: Seat) -> dict[Space, str]:
    """The Nn that landing on each space costs this player or brings them, or the price of a base there."""
    pack, tags = names.pack, {}
    for space in (space for cell in range(len(universe.tiles)) for space in _spaces(universe, cell)):
        place = place_at(pack, universe, space)
        owner = owner_of(universe, place)
        if owner not in (None, seat):
            nn = economy.tribute_due(pack, universe, place)
            tags[space] = signed(-nn) if nn else "0"
        elif owner is None and place.kind == "territory" and universe.allows("building"):
            tags[space] = str(economy.base_cost(pack, universe, place.tile))
        elif owner is None and place.kind == "deposit":
            tags[space] = signed(economy.loot(pack, universe))
        elif place.kind == "core" and (nn := economy.enrichment(pack, universe, seat)):
            tags[space] = signed(nn)
    return tags
