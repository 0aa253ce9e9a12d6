"""The board in words: for screen readers, and for channels that take no pictures."""

from dataclasses import replace

from bot.games.neutronium import destinations, text_map
from bot.games.neutronium.names import Names
from bot.games.prose import MESSAGE_LIMIT, within
from bot.render.neutronium.caption_data import Callout
from bot.text.sanitize import clip, paginate
from engine.moves import Seat
from engine.neutronium import economy, ownership, scoring
from engine.neutronium.board import CORE, DIE, SECTORS
from engine.neutronium.decisions import Exploring, Resting, Rolled, Starting
from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.places import Place, leads_to, place_at
from engine.neutronium.state import Universe, View

_SHORT_NAME = 10


def in_brief(names: Names, view: View, limit: int) -> str:
    """The board in at most `limit` characters. A crowded table gets shorter names and fewer words, so that no
    player is left out."""
    universe, seats = view.universe, range(len(view.universe.players))
    lines = [*_situation(names, view), *(_player(names, universe, seat) for seat in seats)]
    if len("\n".join(lines)) > limit:
        names = _with_short_names(names)
        lines = [*_situation(names, view), *(_player_tersely(names, universe, seat) for seat in seats)]
        lines.append(names.say("described-more"))
    return within(
        [*lines, _goal(names, universe), *_sectors(names, universe), *_unclaimed(names, universe)], limit
    )


def _with_short_names(names: Names) -> Names:
    return replace(names, players=[replace(p, name=clip(p.name, _SHORT_NAME)) for p in names.players])


def in_full(names: Names, view: View) -> list[str]:
    """All that the picture shows, in paragraphs that each fit a message."""
    universe = view.universe
    paragraphs = [
        [*_situation(names, view), _goal(names, universe)],
        *(_player_in_full(names, universe, seat) for seat in range(len(universe.players))),
        [*_sectors(names, universe), *_for_sale(names, universe)],
        text_map.rows(names, universe),
    ]
    if not isinstance(universe.decision, Resting | None):
        paragraphs += [part(names, universe) for part in (text_map.ahead, text_map.rivals, text_map.edges)]
    return [page for lines in paragraphs for page in paginate(lines, MESSAGE_LIMIT)]


def belongings(names: Names, universe: Universe, seat: Seat) -> list[str]:
    say, player = names.say, universe.players[seat]
    parts = [say("cards", cards=player.cards)]
    parts += [say("np", np=player.np)] if universe.allows("navigation") else []
    return [*parts, say("army", army=player.army)] if universe.allows("combat") else parts


def decree_in_force(names: Names, universe: Universe) -> str:
    if universe.decree is None or not (effects := names.standing(universe.decree)):
        return ""
    return names.say("decree-in-force", decree=names.decree(universe.decree), effects=effects)


def _contenders(names: Names, universe: Universe) -> dict[Seat, scoring.Rank]:
    """The seats that can still win, each with what it would be ranked by if the game ended now."""
    ranks = scoring.ranks(names.pack, universe) if universe.decision else []
    return {seat: rank for seat, rank in enumerate(ranks) if not names.players[seat].gave_up}


def leaders(names: Names, universe: Universe) -> list[Seat]:
    ranks = _contenders(names, universe)
    return [seat for seat, rank in ranks.items() if rank == max(ranks.values())]


def lead(names: Names, universe: Universe) -> str:
    """The sentence that says who would win if the game ended now, and why. A finished game has none."""
    if len(ranks := _contenders(names, universe)) < 2:
        return ""
    best, second, *_ = sorted(ranks.values(), reverse=True)
    ahead = [seat for seat, rank in ranks.items() if rank == best]
    if len(ahead) > 1:
        why = "all-tied" if len(ahead) == len(universe.players) else "tied"
        names = _with_short_names(names)
    elif best[:-1] == second[:-1]:
        why = "richest" if universe.options.richest_wins else "nn"
    else:
        why = "mega" if universe.allows("mega-structure") else "goals"
    return names.say(
        "lead",
        why=why,
        players=names.say.join(map(names.player, ahead)),
        nn=best[-1] - second[-1],
        early=int(universe.level < universe.options.last_level == LAST_LEVEL),
    )


def _situation(names: Names, view: View) -> list[str]:
    say, universe = names.say, view.universe
    deck = sum(pile.size for pile in view.deck)
    lines = [say("described-level", level=names.stage(universe), paradoxes=universe.paradoxes, cards=deck)]
    if decree := decree_in_force(names, universe):
        lines.append(f"{decree}.")
    if isinstance(universe.decision, Starting | Rolled):
        lines.append(say("described-routes", player=names.player(universe.active)))
        lines += [
            _route(names, universe, way) for way in destinations.routes(names, universe, universe.active)
        ]
    elif isinstance(decision := universe.decision, Exploring):
        lines.append(say("described-parts", player=names.player(decision.seat)))
        for space in map(decision.space_on, range(3)):
            note = destinations.outlook(names, universe, decision.seat, place_at(names.pack, universe, space))
            lines.append(say("described-part", place=text_map.spot(names, universe, space), outlook=note))
    return lines


def _route(names: Names, universe: Universe, way: Callout) -> str:
    space = leads_to(names.pack, universe, universe.players[universe.active].space, way.rolls[0])
    place, note = way.title if space < 0 else text_map.spot(names, universe, space), way.note
    if way.seat is not None and way.seat != universe.active:
        note = names.say("described-owed", tribute=note, owner=names.player(way.seat))
    colour, rolls = names.colour(DIE[way.rolls[0]]), ", ".join(map(str, way.rolls))
    return names.say("described-route", colour=colour, rolls=rolls, place=place, outlook=note)


def _goal(names: Names, universe: Universe) -> str:
    return names.goal_line(universe.options, universe.level) + "."


def _hero(names: Names, universe: Universe, seat: Seat, terse: bool = False) -> str:
    """What a player has in hand, and where they stand."""
    say, player = names.say, universe.players[seat]
    has = [say("nn", nn=player.nn), *belongings(names, universe, seat)]
    place = place_at(names.pack, universe, player.space)
    on_a_tile = place.tile not in ("", CORE)
    where = place.tile if terse and on_a_tile else text_map.spot(names, universe, player.space)
    parts = [f"{names.player(seat)}: {', '.join(has)}.", say("described-place", place=where)]
    if player.capture:
        parts.append(say("described-capture", tile=player.capture.territory, turns=player.capture.turns_left))
    return " ".join(parts)


def _buildings(names: Names, universe: Universe, seat: Seat, terse: bool = False) -> list[str]:
    held = [(tile, universe.holdings[tile]) for tile in ownership.territories_of(universe, seat)]
    bases = ", ".join(
        f"{tile} ({names.buildings(on.colonies, on.station)})" if on.upgrades and not terse else tile
        for tile, on in held
    )
    ports = ", ".join(ownership.ports_of(universe, seat))
    parts = [names.say("described-bases", tiles=bases)] if bases else []
    return [*parts, names.say("described-ports", tiles=ports)] if ports else parts


def _race(names: Names, universe: Universe, seat: Seat) -> list[str]:
    player = universe.players[seat]
    text = names.say("described-race", race=names.race(player.race), active=int(player.race_active))
    return [text] if ownership.races_matter(names.pack, universe) else []


def _player(names: Names, universe: Universe, seat: Seat) -> str:
    parts = [_hero(names, universe, seat), *_buildings(names, universe, seat), *_race(names, universe, seat)]
    if universe.allows("mega-structure"):
        parts.append(names.say("described-progress", progress=progress(names, universe, seat)))
    return " ".join(parts)


def _player_tersely(names: Names, universe: Universe, seat: Seat) -> str:
    parts = [_hero(names, universe, seat, terse=True), *_buildings(names, universe, seat, terse=True)]
    if universe.allows("mega-structure"):
        plan, built = names.pack.mega_structure, universe.players[seat].mega
        done = built.payments + len(built.stations) + len(built.sectors)
        whole = plan.payments + plan.stations + len(plan.sectors)
        parts.append(names.say("described-mega", done=done, parts=whole))
    return " ".join(parts)


def progress(names: Names, universe: Universe, seat: Seat) -> str:
    """A player's progress towards the level's goal, in words."""
    if universe.allows("mega-structure"):
        return names.mega_structure(universe.players[seat].mega)
    return names.progress(scoring.goal_progress(names.pack, universe, seat))


def _player_in_full(names: Names, universe: Universe, seat: Seat) -> list[str]:
    say, pack = names.say, names.pack
    head = [_hero(names, universe, seat), *_race(names, universe, seat)]
    if not isinstance(universe.decision, Resting | None):
        head.append(say("described-progress", progress=progress(names, universe, seat)))
    lines = [" ".join(head)]
    for tile in ownership.territories_of(universe, seat):
        on, nn = universe.holdings[tile], economy.tribute_due(pack, universe, Place("territory", tile))
        lines.append(
            say("described-holding", place=tile, has=names.buildings(on.colonies, on.station), nn=nn)
        )
    if ports := ownership.ports_of(universe, seat):
        nn = economy.tribute_due(pack, universe, Place("deposit", ports[0]))
        lines.append(say("described-harbours", tiles=", ".join(ports), nn=nn))
    return lines


def _free(names: Names, universe: Universe) -> list[str]:
    explored = (tile for tile in names.pack.territories if tile in universe.tiles)
    return sorted(tile for tile in explored if tile not in universe.holdings and universe.allows("building"))


def _unclaimed(names: Names, universe: Universe) -> list[str]:
    free, hidden = _free(names, universe), universe.tiles.count(None)
    lines = [names.say("described-free", tiles=", ".join(free))] if free else []
    return [*lines, names.say("described-hidden", tiles=hidden)] if hidden else lines


def _for_sale(names: Names, universe: Universe) -> list[str]:
    def offer(tile: str) -> str:
        price = names.say("nn", nn=economy.base_cost(names.pack, universe, tile))
        race = names.race(names.pack.territories[tile].race)
        return (
            f"{tile} ({price}, {race})"
            if ownership.races_matter(names.pack, universe)
            else f"{tile} ({price})"
        )

    free = _free(names, universe)
    return [names.say("described-free", tiles=", ".join(map(offer, free)))] if free else []


def _sectors(names: Names, universe: Universe) -> list[str]:
    """The line that says who controls which sectors, from the level at which that matters."""
    if not universe.allows("sectors"):
        return []
    led: dict[Seat, list[str]] = {}
    for sector in SECTORS:
        if (seat := ownership.controller(universe, sector)) is not None:
            led.setdefault(seat, []).append(sector)
    leaders = "; ".join(f"{names.player(seat)} {', '.join(led[seat])}" for seat in sorted(led))
    return [names.say("described-sectors", leaders=leaders)] if led else []
