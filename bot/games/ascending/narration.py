"""Events as short lines: what one player does in one go becomes one sentence."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from msgspec.structs import replace

from bot.games.ascending.names import Names
from bot.games.prose import event_values
from engine.ascending import events as e
from engine.ascending.mat import LABELS, distance, mat_of
from engine.ascending.state import GUARDIANS, is_ship, number_of
from engine.moves import Event, Seat

SMALL_PRINT = "-# "

_LONGEST_CLAUSES = 200

# Each event is told by the message `told-<its tag>`. These are sentences of their own.
_SENTENCES = (
    e.ShipLost, e.PutBack, e.Scanned, e.RobotsFled, e.RobotsLanded, e.WarshipArrived, e.InvasionDrawn,
    e.RaidRepelled, e.PlanetDestroyed, e.Overrun, e.LastRound,
)  # fmt: skip
# The rest are clauses. These begin a new sentence, unless one of the next leads up to them.
_OPENERS = (e.Flicked, e.Cruised, e.Boosted, e.ArtifactUsed, e.Launched)
_LEAD_UPS = (e.Boosted, e.ArtifactUsed, e.Launched)
_SHIP_MOVES = (e.Flicked, e.Cruised, e.Jumped, e.Repositioned, e.Launched)
_SILENT = (e.TurnBegan, e.GameEnded)


@dataclass
class _Narration:
    names: Names
    lines: list[str] = field(default_factory=list)
    actor: Seat = 0
    clauses: list[str] = field(default_factory=list)
    footnotes: list[str] = field(default_factory=list)
    place: int | None = None
    """The place that the current sentence named last, which the next clause calls "there"."""

    ship: int | None = None
    """The ship that the current sentence has just moved, which a landing need not name again."""

    def close(self) -> None:
        if self.clauses:
            deeds = self.names.say.join(_counted(self.names, self.clauses))
            self.lines.append(self.names.say("sentence", player=self.names.player(self.actor), deeds=deeds))
        self.lines += self.footnotes
        self.clauses, self.footnotes, self.place, self.ship = [], [], None, None

    def add(self, actor: Seat, event: Event, after: Event | None, **values: object) -> None:
        if actor != self.actor or sum(map(len, self.clauses)) > _LONGEST_CLAUSES:
            self.close()
        place, ship = getattr(event, "orbit", getattr(event, "place", None)), getattr(event, "ship", None)
        if isinstance(event, e.Launched):
            implied = isinstance(after, e.Flicked | e.Cruised) and after.ship == ship
        else:
            implied = ship == self.ship
        values |= {"there": int(place == self.place), "implied": int(implied)}
        self.clauses.append(_clause(self.names, event, after, **values))
        self.footnotes += _explained(self.names, event)
        self.actor = actor
        if ship is not None:
            self.place, self.ship = place, ship if isinstance(event, _SHIP_MOVES) else None
        elif place is not None:
            self.place, self.ship = place, self.ship if place == self.place else None
        if isinstance(event, e.Flicked) and (knocked := _knocked(self.names, event)):
            self.clauses += knocked
            self.place = self.ship = None


def narrate(
    names: Names, events: Sequence[e.AnyEvent], measure: Callable[[e.Flicked], list[str]] | None = None
) -> list[str]:
    """The events in words. `measure` gives the footnotes to a player's flick."""
    story, squadron = _Narration(names), []
    events = _with_shortage_last(_with_attack_vp_first(_with_troops_together(events)))
    for before, event, after in zip([None, *events], events, [*events[1:], None], strict=False):
        if isinstance(event, _SILENT):
            story.close()
        elif isinstance(event, _SENTENCES):
            story.close()
            story.lines.append(_clause(names, event))
        elif event.seat == GUARDIANS:
            story.close()
            story.lines += _by_guardians(names, event, after)
        elif isinstance(event, e.VpTaken) and story.clauses and _earned_by(event, before):
            story.clauses[-1] += f" {names.say('gain', vp=event.vp)}"
        elif isinstance(event, e.ShipDeployed):
            squadron.append(str(number_of(event.ship)))
            if not (isinstance(after, e.ShipDeployed) and after.place == event.place):
                story.add(event.seat, event, after, count=len(squadron), numbers=names.say.join(squadron))
                squadron = []
        else:
            if isinstance(event, _OPENERS) and not isinstance(before, _LEAD_UPS):
                story.close()
            story.add(event.seat, event, after)
            if measure and isinstance(event, e.Flicked):
                story.footnotes += [SMALL_PRINT + line for line in measure(event)]
    story.close()
    return _counted(names, story.lines)


def _counted(names: Names, parts: Sequence[str]) -> list[str]:
    """The lines or clauses, with each run of equal ones told once with its count."""
    runs = ((part, len(list(run))) for part, run in groupby(parts))
    return [part if n == 1 else names.say("repeated", text=part, n=n) for part, n in runs]


def _explained(names: Names, event: Event) -> list[str]:
    """A footnote with the text of a card that a player has just got."""
    match event:
        case e.RelicFound(seat=seat) | e.RelicTaken(seat=seat) if names.players[seat].computer:
            # Nobody reads it in order to use it, and what it does is told when it is used.
            return []
        case e.RelicFound(relic=key, archived=False) | e.RelicTaken(relic=key):
            relic = names.card(names.tile(key), names.effects(names.pack.tiles[key].effects))
            card = names.say("relic-footnote", relic=relic)
        case e.Developed(technology=key):
            card = names.card(names.technology(key), names.technology_text(key))
        case _:
            return []
    return [SMALL_PRINT + card]


def _knocked(names: Names, flick: e.Flicked) -> list[str]:
    """A clause for each other ship that a flick pushed out of its orbit."""
    mat = mat_of(names.pack.mat)
    return [
        names.say("flick-knocked", ship=names.ship(ship.id, flick.seat), place=LABELS[ship.orbit])
        for ship in flick.ships
        if ship.id in flick.paths and ship.id not in (flick.ship, *flick.lost) and ship.orbit is not None
        if distance(flick.paths[ship.id][-1][1:], mat.centres[ship.orbit]) > mat.orbit_reach
    ]


def _miss(names: Names, flick: e.Flicked, target: int) -> str:
    """Why a flick missed its target, in words."""
    others = [c.other for c in flick.contacts if c.ship == flick.ship]
    if others[:1] == [target]:
        return names.say("miss-rebound")
    if others:
        obstacle = names.ship(others[0], flick.seat) if is_ship(others[0]) else LABELS[others[0]]
        return names.say("miss-bounced", obstacle=obstacle)
    ships = {ship.id: ship.at for ship in flick.ships}
    there = ships[target] if is_ship(target) else mat_of(names.pack.mat).centres[target]
    start, end = ships[flick.ship], flick.paths[flick.ship][-1][1:]
    beyond = distance(start, end) - distance(start, there)
    return names.say(
        "miss-wide" if abs(beyond) < distance(end, there) / 2 else "miss-long" if beyond > 0 else "miss-short"
    )


def _with_troops_together(events: Sequence[e.AnyEvent]) -> list[e.AnyEvent]:
    merged: list[e.AnyEvent] = []
    for event in events:
        last = merged[-1] if merged else None
        if (
            isinstance(event, e.TroopsDeployed)
            and isinstance(last, e.TroopsDeployed)
            and last.place == event.place
        ):
            merged[-1] = replace(last, count=last.count + event.count)
        else:
            merged.append(event)
    return merged


def _with_attack_vp_first(events: Sequence[e.AnyEvent]) -> list[e.AnyEvent]:
    """Moves an attack's VP directly behind the attack, ahead of the event in which its robots flee."""
    ordered: list[e.AnyEvent] = []
    fell = None
    for event in events:
        if fell is not None and isinstance(event, e.VpTaken):
            ordered.insert(fell + 1, event)
            fell = None
        else:
            fell = len(ordered) if isinstance(event, e.PlanetFell) else fell
            ordered.append(event)
    return ordered


def _with_shortage_last(events: Sequence[e.AnyEvent]) -> list[e.AnyEvent]:
    """Moves the news that no robot is left behind the landing of the last ones."""
    ordered: list[e.AnyEvent] = []
    for event in events:
        is_landing = isinstance(event, e.RobotsLanded | e.RobotsFled) or (
            isinstance(event, e.Discovered | e.RelicFound) and event.seat == GUARDIANS
        )
        ordered.insert(len(ordered) - (is_landing and ordered[-1:] == [e.Overrun("robots")]), event)
    return ordered


def _earned_by(event: e.VpTaken, before: Event | None) -> bool:
    return event.reason != "blockade-vp" and getattr(before, "seat", None) == event.seat


def _by_guardians(names: Names, event: Event, after: Event | None) -> list[str]:
    match event:
        case e.Flicked() if not isinstance(after, e.Rammed):
            place = "" if event.orbit is None else LABELS[event.orbit]
            kind = (
                "orbit" if event.intent == "orbit" and place else "miss" if event.intent == "ram" else "roam"
            )
            prey = names.ship(event.target) if kind == "miss" and event.target is not None else ""
            return [names.say(f"warship-{kind}", ship=names.ship(event.ship), place=place, prey=prey)]
        case e.Rammed():
            return [names.say("warship-ram", ship=names.ship(event.ship), victim=names.ship(event.victim))]
        case e.RelicFound():
            return [names.say("robots-archive", relic=names.tile(event.relic))]
    return []


def _clause(names: Names, event: Event, after: Event | None = None, **given: object) -> str:
    """Words one event. Its message gets the event's fields, with seats, ships and places given by name."""
    speaker = None if isinstance(event, _SENTENCES) else getattr(event, "seat", None)

    def named(field: str, value: int) -> dict[str, object]:
        if field in ("seat", "owner"):
            return {field: names.player(value)}
        if field in ("ship", "victim", "place", "origin", "orbit", "target"):
            return {field: names.ship(value, speaker) if is_ship(value) else LABELS[value]}
        return {}

    values = event_values(event, named) | _cards(names, event) | given
    if isinstance(event, e.Flicked):
        outcome = _outcome(event, after)
        if outcome == "missed" and event.target is not None:
            values["how"] = _miss(names, event, event.target)
        return names.say(f"flick-{outcome}", **values)
    return names.say(f"told-{event.__struct_config__.tag}", **values)


def _outcome(flick: e.Flicked, after: Event | None) -> str:
    if isinstance(after, e.Rammed):
        return "plain"
    if flick.ship in flick.lost:
        return "wild"
    if flick.on_target and flick.intent == "range":
        return "in-range"
    missed = flick.intent is not None and flick.target is not None and not flick.on_target
    if flick.orbit is None:
        return "missed" if missed else "adrift"
    banked = any(c.ship == flick.ship and c.other != flick.orbit for c in flick.contacts)
    return "strayed" if missed else "banked" if banked else "arrived"


def _cards(names: Names, event: Event) -> dict[str, object]:
    pack = names.pack
    match event:
        case e.Discovered(tile=tile):
            is_event = tile is not None and pack.tiles[tile].kind == "event"
            return {"tile": names.tile(tile) if tile and is_event else "none"}
        case e.RelicFound(relic=key) | e.RelicUsed(relic=key) | e.RelicTaken(relic=key):
            return {"relic": names.tile(key)}
        case e.EmpireChosen(empire=key):
            return {"empire": names.empire(key), "text": names.effects(pack.empires[key].effects)}
        case e.Developed(technology=key):
            return {"technology": names.technology(key)}
        case e.Terraformed(colour=colour):
            return {"colour": names.colour(colour)}
        case e.MegastructureBuilt(megastructure=key):
            return {"megastructure": names.megastructure(key)}
        case e.MissionClaimed(mission=key):
            return {"mission": names.mission(key)}
        case e.Studied(library=key):
            return {"library": names.library(key)}
        case e.InvasionDrawn(card=key):
            return {"card": names.invasion(key)}
        case e.Rammed():
            return {"wrecks": len(event.lost), "spared": int(event.ship not in event.lost)}
        case e.Unlocked():
            return {"gains": names.gains(event)}
        case e.EffectApplied():
            place = "" if event.place is None else LABELS[event.place]
            return {"deed": names.say(f"applied-{event.effect}", n=event.amount, place=place)}
    return {}
