"""Events as short lines: what one player does in a row becomes one sentence."""

from collections.abc import Sequence

from msgspec.structs import asdict

from bot.games.neutronium.names import Names, signed
from engine.moves import Event, Seat
from engine.neutronium import events as e

_LONGEST_CLAUSES = 330
_NAME_THEIR_PLACE = (e.Looted, e.CardDrawn, e.BaseBuilt, e.PortBuilt, e.Upgraded)
_FOLLOW_A_LANDING = (e.NpGained, e.CardsSold, e.Sold)

# Each of these is told by the message `told-<its tag>`, as a part of its player's sentence...
_CLAUSES = (
    e.DieRolled, e.Rerolled, e.CourseSet, e.Steered, e.Corrected, e.Scouted, e.TileRotated, e.TileRevealed,
    e.Moved, e.NpGained, e.CoreDiscovered, e.CardDrawn, e.CardsSold, e.CardPlayed, e.NnGained, e.Recruited,
    e.ParadoxDrawn, e.ParadoxPostponed, e.DecreeDrawn, e.DecreeDiscarded, e.Looted, e.Enriched, e.BaseBuilt,
    e.PortBuilt, e.Upgraded, e.TributePaid, e.FellIntoDebt, e.Sold, e.Attacked, e.Reinforced, e.Occupied,
    e.UnitsLost, e.CaptureBegan, e.TurnSkipped, e.MegaPaid, e.StationTicked, e.SectorTicked,
)  # fmt: skip
# ...and these have no line: the summary that follows says it all.
_SILENT = (e.TurnBegan, e.LevelEnded)


def narrate(names: Names, events: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    actor: Seat = 0
    clauses: list[str] = []

    def close_sentence() -> None:
        if clauses:
            lines.append(names.say("sentence", player=names.player(actor), deeds=names.say.join(clauses)))
            clauses.clear()

    for index, event in enumerate(events):
        if isinstance(event, _CLAUSES):
            if event.seat != actor or sum(map(len, clauses)) > _LONGEST_CLAUSES:
                close_sentence()
            actor = event.seat
            if not _goes_without_saying(event, events[index + 1 : index + 8]):
                clauses.append(_told(names, event))
            continue
        close_sentence()
        if isinstance(event, e.CardsReceived):
            cards = dict.fromkeys(event.cards)
            lines += [
                names.say("told-cards-received", card=names.card(c), text=names.card_text(c)) for c in cards
            ]
        elif isinstance(event, e.CycleEnded):
            lines += _payouts(names, event)
        elif not isinstance(event, _SILENT):
            lines.append(_told(names, event))
    close_sentence()
    return lines


def _goes_without_saying(event: Event, following: Sequence[Event]) -> bool:
    later = (other for other in following if not isinstance(other, (*_FOLLOW_A_LANDING, e.CardsParted)))
    if isinstance(event, e.Moved):
        return event.colour is not None and isinstance(next(later, None), _NAME_THEIR_PLACE)
    return isinstance(event, e.CardDrawn) and isinstance(next(later, None), e.ParadoxDrawn)


def _payouts(names: Names, event: e.CycleEnded) -> list[str]:
    totals = [
        f"{names.players[seat].marker} {signed(sum(paid.values()))}"
        for seat, paid in enumerate(event.payouts)
    ]
    return [names.say("told-cycle-ended", payouts=" · ".join(totals))]


def _told(names: Names, event: Event) -> str:
    """A message gets its event's fields, with seats, tiles, cards and the like as their names."""
    values: dict[str, object] = {}
    for field, value in asdict(event).items():
        values[field] = int(value) if isinstance(value, bool) else value
        if field in ("seat", "to", "owner", "loser") and value is not None:
            values[field] = names.player(value)
        elif field in ("territory", "tile"):
            values |= {field: names.tile(value), "id": value}
        elif field == "roll":
            values[field] = names.roll(value)
    return names.say(f"told-{event.__struct_config__.tag}", **values | _particulars(names, event))


def _particulars(names: Names, event: Event) -> dict[str, object]:
    match event:
        case e.Moved(place=place):
            return {"place": names.place(place)}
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
        case e.GameEnded(winners=winners):
            return {"winners": names.say.join(map(names.player, winners)), "count": len(winners)}
        case e.Offered(deal=deal) | e.DealAccepted(deal=deal) | e.DealClosed(deal=deal) | e.Traded(deal=deal):
            parties = {"seat": names.player(deal.seat), "to": names.player(deal.to)}
            return {**parties, "give": names.goods(deal.give), "ask": names.goods(deal.ask)}
    return {}
