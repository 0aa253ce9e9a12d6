"""The Interact action: relics, the archive, missions and ancient libraries."""

from engine.ascending import discovery_tiles, effects
from engine.ascending.actions import ClaimMission, Study, TakeRelic, UseRelic
from engine.ascending.board_queries import Position
from engine.ascending.events import MissionClaimed, RelicTaken, RelicUsed, Studied
from engine.ascending.goal_counts import meets
from engine.ascending.mat import LABELS
from engine.ascending.move_context import MoveContext
from engine.moves import Refused


def check_use_relic(pos: Position, action: UseRelic) -> None:
    if action.relic not in pos.player.relics:
        raise Refused("no-such-relic")
    card = pos.pack.tiles[action.relic].effects
    if action.place is None:
        if discovery_tiles.needs_place(card):
            raise Refused("relic-needs-place")
        return
    pos.place(action.place)
    if not discovery_tiles.works_at(pos, card, action.place):
        raise Refused("relic-no-effect", place=LABELS[action.place])


def use_relic(ctx: MoveContext, action: UseRelic) -> None:
    ctx.player.relics.remove(action.relic)
    ctx.emit(RelicUsed(ctx.seat, action.relic, action.place))
    discovery_tiles.resolve(ctx, ctx.pack.tiles[action.relic].effects, action.place)


def check_take_relic(pos: Position, action: TakeRelic) -> None:
    if action.relic not in pos.board.archive:
        raise Refused("no-such-relic")
    if pos.board.turn.archive_used:
        raise Refused("archive-used")
    if len(pos.player.relics) >= pos.rules.relic_limit:
        raise Refused("too-many-relics", limit=pos.rules.relic_limit)


def take_relic(ctx: MoveContext, action: TakeRelic) -> None:
    ctx.board.archive.remove(action.relic)
    ctx.player.relics.append(action.relic)
    ctx.board.turn.archive_used = True
    ctx.emit(RelicTaken(ctx.seat, action.relic))


def check_claim(pos: Position, action: ClaimMission) -> None:
    if action.mission not in pos.board.missions:
        raise Refused("no-such-mission")
    if pos.seat in pos.board.missions[action.mission]:
        raise Refused("mission-claimed")
    if not meets(pos, pos.seat, pos.pack.missions[action.mission].needs):
        raise Refused("mission-unmet")


def claim(ctx: MoveContext, action: ClaimMission) -> None:
    mission, claimed = ctx.pack.missions[action.mission], ctx.board.missions[action.mission]
    ctx.emit(
        MissionClaimed(ctx.seat, action.mission, not claimed, mission.others if claimed else mission.first)
    )
    claimed.append(ctx.seat)


def check_study(pos: Position, action: Study) -> str:
    here = pos.place(action.place)
    label = LABELS[action.place]
    if here.library is None or not (here.owner == pos.seat or pos.orbiting(action.place, pos.seat)):
        raise Refused("not-at-library", place=label)
    if here.library in pos.player.studied:
        raise Refused("already-studied", place=label)
    pos.check_open(action.place)
    return here.library


def study(ctx: MoveContext, action: Study) -> None:
    library = check_study(ctx, action)
    ctx.player.studied.append(library)
    ctx.emit(Studied(ctx.seat, action.place, library))
    effects.gain(ctx, ctx.seat, ctx.pack.libraries[library].effects)
