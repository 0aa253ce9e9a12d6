"""The question that the shared board asks, with the facts for which its buttons have no room."""

from collections.abc import Sequence

from bot.games.neutronium import arrow_preview, destinations
from bot.games.neutronium.names import Names, span
from bot.games.neutronium.text_board import decree_in_force
from engine.moves import Action, Seat
from engine.neutronium import (
    capture,
    combat,
    economy,
    landing_actions,
    ownership,
    trade,
)
from engine.neutronium import decisions as asked
from engine.neutronium.actions import Attack, BuildPort, Draw, FreeColony
from engine.neutronium.deck import PARADOXES, paradox_chance
from engine.neutronium.places import Place, owner_of, place_at
from engine.neutronium.state import Universe, View


def question(names: Names, view: View, decision: asked.Decision, options: Sequence[Action]) -> list[str]:
    """The lines of the prompt, the most important first. They rest on public facts alone."""
    lines = _about_decision(names, view.universe, decision, options)
    drawing = isinstance(decision, asked.Starting) or Draw() in options
    if drawing and view.universe.paradoxes == PARADOXES - 1 and (chance := paradox_chance(view)):
        lines.insert(
            1, names.say("about-last-paradox", chance=names.chance(chance), span=span(view.universe))
        )
    if any(isinstance(option, Attack) for option in options):
        lines.append(names.say("about-attack"))
    if isinstance(decision, asked.Rolled):
        space = landing_actions.destination(names.pack, view.universe, decision)
        if exits := arrow_preview.in_a_line(
            names, arrow_preview.Outcome(view.universe, decision.seat, space)
        ):
            lines.append(names.say("about-onward", exits=exits))
    return lines


def leads_to_ruin(names: Names, universe: Universe) -> bool:
    """Whether the roll that has fallen leads to a tribute that all the mover's belongings cannot pay."""
    if not isinstance(rolled := universe.decision, asked.Rolled):
        return False
    place = destinations.destination(names, universe, rolled.seat, rolled.roll)
    if owner_of(universe, place) in (None, rolled.seat):
        return False
    return economy.tribute_due(names.pack, universe, place) > economy.net_worth(
        names.pack, universe, rolled.seat
    )


def _about_decision(
    names: Names, universe: Universe, decision: asked.Decision, options: Sequence[Action]
) -> list[str]:
    say, player = names.say, universe.players[decision.seat]
    who = names.player(decision.seat)
    match decision:
        case asked.Starting():
            gift = [say("tip-free-colony")] if any(isinstance(it, FreeColony) for it in options) else []
            return [say("ask-starting", player=who), *gift]
        case asked.Rolled(roll=roll):
            place = destinations.destination(names, universe, decision.seat, roll)
            goal = names.place(place, owner_of(universe, place))
            text = say("ask-rolled", player=who, roll=names.roll(roll), place=goal)
            if place.kind == "edge":
                return [text, say("about-nothing")]
            if place.kind == "territory" and not universe.allows("building"):
                return [text, say("about-empty")]
            return [text, *_about_place(names, universe, decision.seat, place)]
        case asked.Exploring(space=space):
            tile = place_at(names.pack, universe, space).tile
            text = say("ask-exploring", player=who, tile=names.tile(tile))
            sites = [] if names.pack.territories[tile].deposit else [say("about-two-sites")]
            return [text, *sites, *_about_place(names, universe, decision.seat, Place("territory", tile))]
        case asked.Arrived():
            place = place_at(names.pack, universe, player.space)
            text = say("ask-arrived", player=who, place=names.place(place, owner_of(universe, place)))
            return [text, *_about_place(names, universe, decision.seat, place)]
        case asked.Fate():
            return [say("ask-fate", player=who, number=universe.paradoxes + 1)]
        case asked.Decreeing(decree=key):
            ends = [say("about-ending", decree=now)] if (now := decree_in_force(names, universe)) else []
            return [say("ask-decreeing", player=who, decree=names.decree(key)), names.decree_text(key), *ends]
        case asked.Defending(fight=fight) | asked.Countering(fight=fight) | asked.Victorious(fight=fight):
            values = {"target": names.target(fight), "attack": fight.attack, "defence": fight.defence}
            short = abs(fight.attack - fight.defence) + (not fight.won)
            standing = {"winning": "attacker" if fight.won else "defender", "short": short}
            return [say(f"ask-{decision.__struct_config__.tag}", player=who, **values, **standing)]
        case asked.Indebted(creditor=creditor, nn=nn):
            return [say("ask-indebted", player=who, to=names.player(creditor), nn=nn, short=nn - player.nn)]
    return [say("ask-resting", level=universe.level)]


def _about_place(names: Names, universe: Universe, seat: Seat, place: Place) -> list[str]:
    owner = owner_of(universe, place)
    if owner is not None and owner != seat:
        return [names.say("about-enemy", owner=names.player(owner)), *_risks(names, universe, seat, place)]
    if not universe.allows("building"):
        return []
    if place.kind == "territory" and owner is None:
        return [_about_base(names, universe, seat, place.tile)]
    if place.kind == "territory":
        return [_about_home(names, universe, seat, place.tile)]
    offered = landing_actions.at(names.pack, universe, seat, place)
    if place.kind == "deposit" and owner is None and not any(isinstance(it, BuildPort) for it in offered):
        return [names.say("about-no-port", spare=ownership.spare_ports(names.pack, universe, seat))]
    return []


def _about_home(names: Names, universe: Universe, seat: Seat, tile: str) -> str:
    """The note on a player's own territory, which says why it cannot be upgraded if that could be
    expected."""
    pack, lacks = names.pack, "nothing"
    bare = universe.allows("colonies") and not universe.holdings[tile].upgrades
    if bare and not ownership.may_found_colonies(pack, universe, seat):
        lacks = "strict" if universe.options.strict_colonies else "territories"
    elif ownership.upgrades_open(pack, universe, tile) and not universe.players[seat].cards:
        lacks = "card"
    return names.say("about-home", lacks=lacks, needed=pack.pieces.territories_for_colony)


def _risks(names: Names, universe: Universe, seat: Seat, place: Place) -> list[str]:
    say, player, due = names.say, universe.players[seat], economy.tribute_due(names.pack, universe, place)
    lines = []
    if due > economy.net_worth(names.pack, universe, seat):
        lines.append(say("about-ruin"))
    elif due > player.nn:
        lines.append(say("about-short", nn=player.nn))
    if (promised := trade.promised(universe, seat).nn) and due > player.nn - promised:
        lines.append(say("about-promise"))
    if place.kind == "territory" and capture.ways_to_begin(names.pack, universe, seat, place.tile):
        lines.append(say("about-capture"))
    if universe.allows("combat") and combat.may_add_recruits(names.pack, player):
        lines.append(say("tip-recruits"))
    return lines


def _about_base(names: Names, universe: Universe, seat: Seat, tile: str) -> str:
    say, land = names.say, names.pack.territories[tile]
    first = land.income[0]
    most = land.income[4 if universe.allows("stations") else 3 if universe.allows("colonies") else 0]
    nn = economy.base_cost(names.pack, universe, tile)
    if most:
        text = say(
            "about-free", nn=nn, income=first, most=most, growing=int(most > first), span=span(universe)
        )
    else:
        text = say("about-barren", nn=nn)
    own_colour = ownership.races_matter(names.pack, universe) and land.race == universe.players[seat].race
    return f"{text} {say('about-own-colour')}" if own_colour else text
