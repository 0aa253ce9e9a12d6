"""The board in words: for screen readers, and for channels that take no pictures."""

from dataclasses import replace

from bot.games.neutronium import routes
from bot.games.neutronium.names import Names
from bot.games.prose import within
from bot.text import clip
from engine.moves import Seat
from engine.neutronium import estate
from engine.neutronium.board import DIE
from engine.neutronium.decisions import Rolled, Starting
from engine.neutronium.places import place_at
from engine.neutronium.state import Universe, View

_SHORT_NAME = 10


def describe(names: Names, view: View, limit: int) -> str:
    """A crowded table gets shorter names and fewer words, so that no player is left out."""
    universe, seats = view.universe, range(len(view.universe.players))
    lines = [*_situation(names, view), *(_player(names, universe, seat, terse=False) for seat in seats)]
    if len("\n".join(lines)) > limit:
        names = replace(names, players=[replace(p, name=clip(p.name, _SHORT_NAME)) for p in names.players])
        lines = [*_situation(names, view), *(_player(names, universe, seat, terse=True) for seat in seats)]
    return within([*lines, *_map(names, universe)], limit)


def belongings(names: Names, universe: Universe, seat: Seat) -> list[str]:
    say, player = names.say, universe.players[seat]
    parts = [say("cards", cards=player.cards)]
    parts += [say("np", np=player.np)] if universe.allows("navigation") else []
    return [*parts, say("army", army=player.army)] if universe.allows("combat") else parts


def decree_in_force(names: Names, universe: Universe) -> str:
    if universe.decree is None or not (effects := names.standing(universe.decree)):
        return ""
    return names.say("decree-in-force", decree=names.decree(universe.decree), effects=effects)


def _situation(names: Names, view: View) -> list[str]:
    say, universe = names.say, view.universe
    deck = sum(pile.size for pile in view.deck)
    lines = [say("described-level", level=names.stage(universe), paradoxes=universe.paradoxes, cards=deck)]
    if decree := decree_in_force(names, universe):
        lines.append(f"{decree}.")
    if isinstance(universe.decision, Starting | Rolled):
        lines.append(say("described-routes", player=names.player(universe.active)))
        for way in routes.routes(names, universe, universe.active):
            colour, rolls = names.colour(DIE[way.rolls[0]]), ", ".join(map(str, way.rolls))
            lines.append(
                say("described-route", colour=colour, rolls=rolls, place=way.title, outlook=way.note)
            )
    return lines


def _player(names: Names, universe: Universe, seat: Seat, terse: bool) -> str:
    say, player = names.say, universe.players[seat]
    has = [say("nn", nn=player.nn), *belongings(names, universe, seat)]
    parts = [f"{names.player(seat)}: {', '.join(has)}."]
    if not terse:
        place = routes.title(names, universe, place_at(names.pack, universe, player.space))
        parts.append(say("described-place", place=place))
    if territories := estate.territories_of(universe, seat):
        held = [(tile, universe.holdings[tile]) for tile in territories]
        listed = [
            f"{tile} ({names.buildings(on.colonies, on.station)})" if on.upgrades and not terse else tile
            for tile, on in held
        ]
        parts.append(say("described-bases", tiles=", ".join(listed)))
    if ports := estate.ports_of(universe, seat):
        parts.append(say("described-ports", tiles=", ".join(ports)))
    if player.capture:
        parts.append(say("described-capture", tile=player.capture.territory, turns=player.capture.turns_left))
    if universe.allows("races") and not terse:
        parts.append(say("described-race", race=names.race(player.race), active=int(player.race_active)))
    if universe.allows("mega-structure") and not terse:
        parts.append(say("described-progress", progress=names.mega_structure(player.mega)))
    elif universe.allows("mega-structure"):
        plan, built = names.pack.mega_structure, player.mega
        done = built.payments + len(built.stations) + len(built.sectors)
        parts.append(
            say("described-mega", done=done, parts=plan.payments + plan.stations + len(plan.sectors))
        )
    return " ".join(parts)


def _map(names: Names, universe: Universe) -> list[str]:
    say = names.say
    lines = [say("goal", goal=names.goal(universe.level)) + "."]
    free = sorted(
        tile for tile in names.pack.territories if tile in universe.tiles and tile not in universe.holdings
    )
    if free and universe.allows("building"):
        lines.append(say("described-free", tiles=", ".join(free)))
    if hidden := universe.tiles.count(None):
        lines.append(say("described-hidden", tiles=hidden))
    return lines
