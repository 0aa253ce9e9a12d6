"""Turns events into short lines. What one player does in a row becomes one sentence."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import Any

from bot.games.neutronium.names import Names, signed
from bot.games.prose import event_values
from engine.moves import Event, Seat
from engine.neutronium import events as e
from engine.neutronium.board import CORE
from engine.neutronium.state import Universe

_MOST_CLAUSES = 6
_NAME_THEIR_PLACE = (e.Looted, e.CardDrawn, e.BaseBuilt, e.PortBuilt, e.Upgraded, e.CaptureBegan, e.Attacked)
_FOLLOW_A_LANDING = (e.NpGained, e.CardsSold, e.Sold)

# Each of these is told by the message `told-<its tag>`, as a part of its player's sentence...
_CLAUSES = (
    e.DieRolled, e.Rerolled, e.CourseSet, e.Steered, e.Corrected, e.Scouted, e.TileRotated, e.TileRevealed,
    e.Moved, e.NpGained, e.CoreDiscovered, e.CardDrawn, e.CardsSold, e.CardPlayed, e.NnGained, e.Recruited,
    e.ParadoxDrawn, e.ParadoxPostponed, e.DecreeDrawn, e.DecreeDiscarded, e.Looted, e.Enriched, e.BaseBuilt,
    e.PortBuilt, e.Upgraded, e.TributePaid, e.FellIntoDebt, e.Sold, e.Attacked, e.Reinforced, e.Occupied,
    e.UnitsLost, e.CaptureBegan, e.TurnSkipped, e.MegaPaid, e.StationTicked, e.SectorTicked,
)  # fmt: skip
# ...these get a line after that sentence, instead of breaking it in two...
_ASIDES = (e.CardsReceived, e.CardsParted, e.TileSeen, e.RaceBonusChanged)
# ...and these need no line, or are announced.
_SILENT = (e.TurnBegan, e.LevelEnded, e.GameEnded)


def narrate(names: Names, universe: Universe, events: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    for seat, group in groupby(events, _subject):
        run = list(group)
        if seat is not None:
            lines += _sentences(names, seat, [event for event in run if isinstance(event, _CLAUSES)])
        lines += [line for it in run if not isinstance(it, _CLAUSES) for line in _lines(names, universe, it)]
    return lines


def _subject(event: Event) -> Seat | None:
    """The seat whose sentence an event is part of or follows, if there is one."""
    return event.seat if isinstance(event, (*_CLAUSES, *_ASIDES)) else None


def _sentences(names: Names, seat: Seat, run: Sequence[Event]) -> list[str]:
    clauses: list[str] = []
    named = site = ""
    times = 1
    for index, event in enumerate(run):
        following = run[index + 1 :]
        if _is_repeated(event, following):
            times += 1
        elif _is_implied(event, following):
            site = event.place.tile if isinstance(event, e.Moved) else site
        elif isinstance(event, e.CardDrawn):
            # A draw does not say where it was made, and the move that did has been left out.
            clauses.append(names.say("told-card-drawn", times=times, id=site, again=int(site in ("", named))))
            site, times = "", 1
        else:
            tile = _tile_of(event)
            clauses.append(_clause(names, event, again=bool(tile) and tile == named, times=times))
            named, site, times = tile or named, "", 1
    if np := sum(event.np for event in run if isinstance(event, e.NpGained)):
        clauses.append(_clause(names, e.NpGained(seat, np)))
    # Sentences of like length, or the last could be a stray "gains 1 NP".
    count = ceil(len(clauses) / _MOST_CLAUSES)
    parts = (clauses[len(clauses) * n // count : len(clauses) * (n + 1) // count] for n in range(count))
    return [names.say("sentence", player=names.player(seat), actions=names.say.join(part)) for part in parts]


def _tile_of(event: Event) -> str:
    if isinstance(event, e.Moved):
        return event.place.tile
    return str(getattr(event, "tile", "") or getattr(event, "territory", ""))


def _is_repeated(event: Event, following: Sequence[Event]) -> bool:
    after = next((other for other in following if not isinstance(other, e.Recruited)), None)
    return isinstance(event, e.CardDrawn | e.CardPlayed) and event == after


def _is_implied(event: Event, following: Sequence[Event]) -> bool:
    """Whether a later clause already says this event, such as the NP total or the army's final size."""
    after = next((other for other in following if not isinstance(other, _FOLLOW_A_LANDING)), None)
    if isinstance(event, e.NpGained):
        return True
    if isinstance(event, e.Recruited):
        return [type(other) for other in following[:2]] == [e.CardPlayed, e.Recruited]
    if isinstance(event, e.DecreeDrawn):
        return isinstance(after, e.DecreeDiscarded)
    if isinstance(event, e.Moved):
        return event.colour is not None and isinstance(after, _NAME_THEIR_PLACE)
    return isinstance(event, e.TileRevealed) and event.tile == CORE and not event.last


def _lines(names: Names, universe: Universe, event: Event) -> list[str]:
    say = names.say
    if isinstance(event, e.CardsReceived):
        cards = dict.fromkeys(event.cards)
        return [
            say("told-cards-received", card=names.card(c), text=names.card_entry(c, universe.level))
            for c in cards
        ]
    if isinstance(event, e.CycleEnded):
        totals = (f"{names.player(n)} {signed(sum(paid.values()))}" for n, paid in enumerate(event.payouts))
        return [say("told-cycle-ended", payouts=" · ".join(totals))]
    # The board gives the terms of every deal that stands, so its story does not.
    if isinstance(event, e.Offered) and any(deal.id == event.deal.id for deal in universe.deals):
        return [say("told-offer-stands", counter=int(event.counter), **_extra_values(names, event))]
    silent = isinstance(event, _SILENT) or (isinstance(event, e.LevelBegan) and not event.replay)
    return [] if silent else [_clause(names, event)]


def _clause(names: Names, event: Event, again: bool = False, times: int = 1) -> str:
    """Words an event. Its message gets the event's fields, with seats, tiles and cards as their names.
    `again` says that the sentence has just named this tile, and `times` how often it happened in a row."""

    def named(field: str, value: Any) -> dict[str, object]:
        if field in ("seat", "to", "owner", "loser"):
            return {field: names.player(value)}
        if field in ("territory", "tile"):
            return {field: names.tile(value), "id": value}
        return {field: names.roll(value)} if field == "roll" else {}

    values = event_values(event, named) | {"again": int(again), "times": times}
    return names.say(f"told-{event.__struct_config__.tag}", **values | _extra_values(names, event))


def _extra_values(names: Names, event: Event) -> dict[str, object]:
    match event:
        case e.Moved(place=place, owner=owner):
            return {"place": names.place(place, owner), "kind": place.kind}
        case e.CourseSet(avoided=colour):
            return {"avoided": names.colour(colour)}
        case e.CardPlayed(card=card):
            return {"card": names.card(card)}
        case e.CardsParted(cards=cards):
            return {"cards": names.cards(cards)}
        case e.NnGained(nn=nn):
            return {"nn": abs(nn), "way": "lost" if nn < 0 else "gained"}
        case e.DecreeDrawn(decree=key) | e.DecreeDiscarded(decree=key) | e.DecreeProclaimed(decree=key):
            return {"decree": names.decree(key), "text": names.decree_text(key)}
        case e.Upgraded(colonies=colonies, station=station):
            return {"buildings": names.buildings(colonies, station)}
        case e.Attacked(fight=fight) | e.Reinforced(fight=fight) | e.FightEnded(fight=fight):
            strengths = {"attack": fight.attack, "defence": fight.defence}
            return {"target": names.target(fight), "defender": names.player(fight.defender), **strengths}
        case e.RaceBonusChanged(race=race):
            return {"race": names.race(race)}
        case e.LevelBegan(level=level):
            return {"level": names.level(level)}
        case e.Offered(deal=deal) | e.DealAccepted(deal=deal) | e.DealClosed(deal=deal) | e.Traded(deal=deal):
            parties = {"seat": names.player(deal.seat), "to": names.player(deal.to)}
            return {**parties, "give": names.goods(deal.give), "ask": names.goods(deal.ask)}
    return {}
