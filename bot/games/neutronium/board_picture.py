"""The board's picture: its words are chosen here, and it is painted in `bot.render.neutronium`."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from bot.games.neutronium import arrow_preview, destinations, text_board, text_map
from bot.games.neutronium.names import Names, Scene
from bot.render.encoding import ALT_LIMIT, still
from bot.render.neutronium import board
from bot.render.neutronium.caption_data import Callout, Captions, ChoiceCard, Standing
from bot.render.neutronium.icons import KEY_COLOURS
from bot.render.picture import Picture
from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import economy, landing_actions, ownership
from engine.neutronium.board import CORE, Space
from engine.neutronium.decisions import (
    Countering,
    Defending,
    Exploring,
    Resting,
    Rolled,
    Starting,
    Victorious,
)
from engine.neutronium.places import Kind, Place, place_at, space_of
from engine.neutronium.preview import landing_space
from engine.neutronium.state import Move, Universe

_IN_THE_LEGEND: tuple[Kind, ...] = ("site", "deposit", "territory", "core")


def draw(scene: Scene, moves: Sequence[Move] = (), outlined: Sequence[Space] = ()) -> Picture:
    alt = text_board.in_brief(Names.for_labels(scene), scene.view, ALT_LIMIT)
    return still(paint(scene, moves, outlined), "board", alt, key_colours=KEY_COLOURS, hurried=scene.hurried)


def with_move(scene: Scene, action: do.AnyAction) -> Picture | None:
    """The board with the hero's way to where a move lands, or an outline around what the move is about."""
    assert scene.seat is not None
    pack, universe, seat = scene.game.pack, scene.view.universe, scene.seat
    here = universe.players[seat].space
    if (space := landing_space(pack, universe, seat, action)) is not None:
        return draw(scene, [Move(seat, here, space, None)] * (space != here), [space])
    match action:
        case do.PlayCard(target=tile) | do.FreeColony(tile) | do.Rotate(tile) if tile:
            return draw(scene, outlined=[space_of(universe, tile)])
    return None


def paint(scene: Scene, moves: Sequence[Move] = (), outlined: Sequence[Space] = ()) -> Image.Image:
    say, names, universe = scene.say, lettered(scene), scene.view.universe
    heading, callouts = _callouts(names, universe)
    levels = {"building": int(universe.allows("building")), "decrees": int(universe.allows("decrees"))}
    lead, leaders = text_board.lead(names, universe), text_board.leaders(names, universe)
    captions = Captions(
        title=names.stage(universe),
        goal=names.goal_line(universe.options, universe.level),
        paradox=say("picture-paradox"),
        deck=say("picture-deck", cards=sum(pile.size for pile in scene.view.deck)),
        decree=text_board.decree_in_force(names, universe),
        heading=heading,
        callouts=callouts,
        choices=landing_choices(names, universe),
        key=[Callout(say(f"kind-{kind}"), say(f"key-{kind}", **levels), kind) for kind in _IN_THE_LEGEND],
        tags=_tags(names, universe),
        lead=lead,
        crowned=leaders if lead and len(leaders) < len(universe.players) else [],
        standings=[_standing(names, universe, seat) for seat in range(len(universe.players))],
    )
    return board.paint(names.pack, universe, captions, moves, outlined)


def lettered(scene: Scene) -> Names:
    """The scene's names, with each player's name as the picture's fonts can show it."""
    players = [replace(player, name=player.lettered) for player in scene.players]
    return replace(Names.for_labels(scene), players=players)


def _callouts(names: Names, universe: Universe) -> tuple[str, list[Callout]]:
    say, seat, decision = names.say, universe.active, universe.decision

    def about(space: int) -> Callout:
        return destinations.callout(names, universe, seat, place_at(names.pack, universe, space))

    match decision:
        case Starting():
            return say("picture-routes"), destinations.routes(names, universe, seat)
        case Rolled(roll=roll):
            return say("picture-rolled", roll=roll), destinations.routes(names, universe, seat)
        case Exploring():
            return say("picture-exploring"), []
        case Defending(fight=fight) | Countering(fight=fight) | Victorious(fight=fight):
            sides = (("attack", fight.attacker, fight.attack), ("defence", fight.defender, fight.defence))
            return say("picture-fight", tile=fight.tile), [
                Callout(say(f"picture-{side}", strength=strength), names.player(who), seat=who)
                for side, who, strength in sides
            ]
        case Resting():
            return say("picture-over"), _leaders(names, universe)
        case None:
            return "", []
    return say("picture-here"), [about(universe.players[seat].space)]


def landing_choices(names: Names, universe: Universe) -> list[ChoiceCard]:
    """A card for each segment of a newly revealed tile, in the order of their buttons."""
    if not isinstance(exploring := universe.decision, Exploring):
        return []
    moves = landing_actions.open_to(names.pack, universe, exploring)
    cards = []
    for segment in dict.fromkeys(map(landing_actions.segment_for, moves)):
        space = exploring.space_on(segment)
        note = destinations.outlook(names, universe, exploring.seat, place_at(names.pack, universe, space))
        outcome = arrow_preview.of_landing(universe, exploring, segment)
        cards.append(arrow_preview.card(names, outcome, text_map.spot(names, universe, space), note))
    return cards


def _leaders(names: Names, universe: Universe) -> list[Callout]:
    ranked = sorted(enumerate(universe.journal[-1]), key=lambda entry: entry[1].place)
    return [
        Callout(
            names.say("picture-place", place=statement.place, level=universe.level),
            names.player(seat),
            seat=seat,
        )
        for seat, statement in ranked[:3]
    ]


def _tags(names: Names, universe: Universe) -> dict[Space, str]:
    """The price under each territory: that of a base if it is free, and otherwise its tribute."""
    if not universe.allows("building"):
        return {}
    pack = names.pack
    prices = {
        tile: economy.base_cost(pack, universe, tile) for tile in universe.tiles if tile and tile != CORE
    }
    prices |= {
        tile: economy.tribute_due(pack, universe, Place("territory", tile)) for tile in universe.holdings
    }
    return {space_of(universe, tile): str(nn) for tile, nn in prices.items()}


def _standing(names: Names, universe: Universe, seat: Seat) -> Standing:
    player = universe.players[seat]
    race = names.race(player.race) if ownership.races_matter(names.pack, universe) else ""
    belongings = " · ".join(text_board.belongings(names, universe, seat))
    return Standing(names.player(seat), names.say("nn", nn=player.nn), belongings, race)
