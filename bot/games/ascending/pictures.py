"""The pictures of a scene, with their captions in its language."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from bot.games.ascending import goal_progress, text_board
from bot.games.ascending.names import Names, Scene, position
from bot.games.ascending.narration import SMALL_PRINT, narrate
from bot.render.ascending import animation, board, empire_board
from bot.render.ascending.caption_data import Captions, EmpireCaptions, Need, Race, Standing
from bot.render.ascending.mat_painter import KEY_COLOURS
from bot.render.encoding import ALT_LIMIT, still
from bot.render.picture import Picture
from bot.text.sanitize import clip
from engine.ascending import scoring
from engine.ascending.actions import AnyAction, EndTurn, Shot
from engine.ascending.board_queries import Position
from engine.ascending.computer.hint_facts import place_of
from engine.ascending.events import AnyEvent, Discovered, Flicked, Landed
from engine.ascending.goal_counts import achieved, measure
from engine.ascending.state import GUARDIANS, Place, is_ship
from engine.ascending.trial_moves import ShotTrials
from engine.moves import Seat


def _standings(scene: Scene, pos: Position) -> list[Standing]:
    leaders = goal_progress.leaders(scene)
    return [
        Standing(player.lettered, scoring.total(pos, seat), seat in leaders)
        for seat, player in enumerate(scene.players)
    ]


def _race(scene: Scene, pos: Position, key: str) -> Race:
    mission, claimed = pos.pack.missions[key], pos.board.missions[key]
    return Race(
        text=", ".join(f"{scene.say(f'measure-{name}')}: {wanted}" for name, wanted in mission.needs.items()),
        vp=mission.others if claimed else mission.first,
        wanted=sum(mission.needs.values()),
        have=[achieved(pos, seat, mission.needs) for seat in range(len(scene.players))],
        claimed=claimed,
    )


def captions(scene: Scene) -> Captions:
    pos, say = position(scene), scene.say
    goal = pos.scenario.goal if pos.scenario else {}
    return Captions(
        standings=_standings(scene, pos),
        round=goal_progress.round_name(Names.for_labels(scene), pos),
        pool="" if pos.scenario else say("pool", vp=pos.board.pool),
        key={name: say(f"key-{name}") for name in _icons(pos)},
        missions=[_race(scene, pos, key) for key in pos.board.missions],
        goal=[Need(say(f"measure-{name}"), measure(pos, 0, name), wanted) for name, wanted in goal.items()],
        stock_title=say("stock-title"),
        stock=goal_progress.stock_left(pos),
    )


def _icons(pos: Position) -> list[str]:
    """The icons that the legend explains: those on the mat first, then those on the players' panels."""
    present: dict[str, bool] = {
        "troop": True,
        **{key: any(key in place.buildings for place in pos.places) for key in pos.rules.buildings},
        "defence": True,
        "blockade": any(pos.owner_is_blockaded(n) for n, _, _ in pos.discs),
        "robot": any(place.robots for place in pos.places),
        "warship": bool(pos.fleet(GUARDIANS)),
        "mine": bool(pos.board.mines),
        "library": any(place.library for place in pos.places),
        "megastructure": any(place.megastructure for place in pos.places),
        "home": True,
        "vp": True,
        "crown": not (pos.scenario or pos.board.over),
        "ship": True,
        "energy": pos.rules.energy > 0,
        "relic": any(player.relics for player in pos.board.players),
        "technology": True,
    }
    return [name for name, shown in present.items() if shown]


def paint(scene: Scene, traces: board.Traces | None = None) -> Image.Image:
    return board.paint(position(scene), captions(scene), traces)


def draw(scene: Scene, traces: board.Traces | None = None) -> Picture:
    names = Names.for_labels(scene)
    overview = ". ".join(text_board.overview(names, position(scene)))
    alt = f"{goal_progress.lead(names, scene)} {overview}".strip()
    return still(paint(scene, traces), "board", alt, key_colours=KEY_COLOURS, hurried=scene.hurried)


def with_move(scene: Scene, move: AnyAction) -> Picture | None:
    """The board with a shot's way and a ring around each place that the move is about, if there are any."""
    pos = position(scene)
    places = move.targets if isinstance(move, EndTurn) else [place_of(pos, move)]
    rings = {place: pos.seat for place in places if place is not None and not is_ship(place)}
    ways = [(pos.seat, ShotTrials(pos, move).run().path)] if isinstance(move, Shot) else []
    return draw(scene, board.Traces(ways, rings)) if ways or rings else None


def close_up(scene: Scene, which: int, title: str) -> Picture:
    return still(board.paint_quadrant(position(scene), which), "quadrant", scene.say("alt-zoom", title=title))


def player_board(scene: Scene, seat: Seat) -> Picture:
    pos, names = position(scene), Names.for_labels(scene)
    words = EmpireCaptions(
        _standings(scene, pos)[seat],
        {key: names.building(key) for key in pos.rules.buildings},
        {key: names.technology(key) for key in pos.board.technologies},
        scene.say("dashboard-footnote"),
    )
    built = ", ".join(
        f"{names.building(key)} {pos.built(seat, key)}/{plan.count}"
        for key, plan in pos.rules.buildings.items()
    )
    alt = scene.say("alt-dashboard", player=names.player(seat), built=built)
    return still(empire_board.paint(pos, seat, words), "empire", alt)


def _rewound(pos: Position, first: Flicked, events: Sequence[AnyEvent]) -> Position:
    """The position before these events' discoveries and landings, which an animation must not give away."""
    earlier = list(pos.places)
    for event in reversed(events):
        if isinstance(event, Discovered):
            earlier[event.place] = Place("unknown", library=earlier[event.place].library)
        elif isinstance(event, Landed) and (place := earlier[event.place]).troops:
            held = place.troops > 1 or place.buildings or not place.habitable
            earlier[event.place] = replace(
                place, troops=place.troops - 1, owner=place.owner if held else None
            )
    return Position(pos.pack, replace(pos.board, places=earlier, ships=list(first.ships)))


def replay(scene: Scene) -> Picture | None:
    flicks = [event for event in scene.recent if isinstance(event, Flicked)][-animation.MOST_FLICKS :]
    if not flicks:
        return None
    since = scene.recent[scene.recent.index(flicks[0]) :]
    after = position(scene)
    story = (line for line in narrate(Names.for_labels(scene), since) if not line.startswith(SMALL_PRINT))
    alt = " ".join([scene.say("alt-replay"), *story]).replace("*", "")
    return Picture(
        "flick.gif", animation.gif(_rewound(after, flicks[0], since), after, flicks), clip(alt, ALT_LIMIT)
    )
