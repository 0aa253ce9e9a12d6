"""The rules as topics to look up, and which of them matter just now."""

from collections.abc import Iterator

from bot.games.neutronium import destinations
from bot.games.neutronium.names import Names, Scene
from bot.games.neutronium.rule_values import figures
from bot.games.presenter import Topic
from bot.games.prose import chapter_topics
from engine.moves import Action, Event, Seat
from engine.neutronium import actions as do
from engine.neutronium import decisions as asked
from engine.neutronium import events as e
from engine.neutronium import ownership
from engine.neutronium.hands import first_level
from engine.neutronium.levels import NEW_AT
from engine.neutronium.pack import RACES
from engine.neutronium.places import Kind, place_at
from engine.neutronium.state import Universe

_CHAPTERS = {
    "basics": (
        "overview", "setup", "movement", "routes", "exploring", "artifacts", "looting", "foresight",
        "paradox", "collapse", "board", "evening",
    ),
    "expansion": ("bases", "ports", "tribute", "debt", "navigation", "core", "trade"),
    "development": ("colonies", "decrees", "fate"),
    "conflict": ("army", "combat", "capture", "races"),
    "victory": ("stations", "sectors", "mega-structure", "overtime"),
}  # fmt: skip

_RAISED_BY: dict[str, tuple[type[Action | Event | asked.Step], ...]] = {
    "debt": (asked.Indebted, e.WentBankrupt),
    "combat": (asked.Defending, asked.Countering, asked.Victorious, do.Attack, e.FightEnded),
    "fate": (asked.Fate,),
    "decrees": (asked.Decreeing, e.DecreeProclaimed),
    "collapse": (asked.Resting, e.CycleEnded),
    "exploring": (asked.Exploring, do.Explore),
    "tribute": (do.PayTribute, e.TributePaid),
    "capture": (do.BeginCapture, e.CaptureBegan, e.Captured),
    "bases": (do.BuildBase, e.BaseBuilt),
    "ports": (do.BuildPort, e.PortBuilt),
    "colonies": (do.Upgrade, e.Upgraded),
    "movement": (asked.Starting, asked.Rolled),
    "paradox": (e.ParadoxFound,),
    "artifacts": (do.Draw, e.CardDrawn),
    "looting": (do.Loot, e.Looted),
    "core": (do.VisitCore, e.CoreDiscovered, e.Enriched),
    "foresight": (do.Reroll,),
    "navigation": (do.Scout, do.Correct, do.SetCourse, do.Rotate, do.Steer, e.NpGained),
    "trade": (e.Offered,),
    "army": (e.Recruited,),
    "races": (e.RaceBonusChanged,),
    "stations": (e.StationTicked,),
    "sectors": (do.FreeColony, e.SectorTicked),
    "mega-structure": (do.PayMega, e.MegaPaid),
    "overtime": (e.OvertimeBegan,),
}
"""The decisions, moves and events that make each topic relevant, the likeliest question first."""

_AT_PLACE: dict[Kind, str] = {"site": "artifacts", "core": "core"}


def topics(names: Names) -> list[Topic]:
    say, values = names.say, figures(names.pack)
    values["goals"] = "\n".join(f"- {names.level(level)}: {names.goal(level)}" for level in NEW_AT)
    mechanics = chapter_topics(_CHAPTERS, say, values)
    return [*mechanics, *_races(names), *_cards(names), *_decrees(names), *_territories(names)]


def _races(names: Names) -> Iterator[Topic]:
    for race in RACES:
        tiles = ", ".join(tile for tile, land in sorted(names.pack.territories.items()) if land.race == race)
        values = {
            "bonus": names.race_bonus(race),
            "bases": names.pack.races.bases,
            "tiles": tiles,
            "race": race,
        }
        yield Topic(
            f"race-{race}", names.say("chapter-races"), names.race(race), names.say("entry-race", **values)
        )


def _cards(names: Names) -> Iterator[Topic]:
    plain = Names(names.pack, names.say, markdown=False)
    tables = names.pack.large_tables
    for key, card in names.pack.cards.items():
        swapped = [old for old, new in tables.swaps.items() if new == key] if tables else []
        replaced = [old for old in names.pack.artifacts() if old in swapped]
        if card.count or replaced:
            facts = {"count": card.count, "level": first_level(names.pack, key), "origin": card.origin}
            text = names.say("entry-card", text=names.card_text(key), nn=names.pack.money.card, **facts)
            if tables and replaced:
                text += "\n" + names.say(
                    "entry-card-swap", players=tables.swaps_from, cards=names.cards(replaced)
                )
            yield Topic(f"card-{key}", names.say("chapter-cards"), plain.card(key), text)


def _decrees(names: Names) -> Iterator[Topic]:
    plain = Names(names.pack, names.say, markdown=False)
    for key, decree in names.pack.decrees.items():
        if decree.count:
            text = names.say("entry-decree", text=names.decree_text(key), origin=decree.origin)
            yield Topic(f"decree-{key}", names.say("chapter-decrees"), plain.decree(key), text)


def _territories(names: Names) -> Iterator[Topic]:
    say, plain = names.say, Names(names.pack, names.say, markdown=False)
    for tile, land in sorted(names.pack.territories.items()):
        text = say(
            "entry-territory",
            sector=say(f"sector-{tile[0].lower()}"),
            race=names.race(land.race),
            cost=land.cost,
            income=" / ".join(map(str, land.income)),
            deposit=int(land.deposit),
            known=len(land.from_book),
            facts=say.join(say(f"fact-{fact}") for fact in land.from_book),
        )
        yield Topic(f"territory-{tile.lower()}", say("chapter-territories"), plain.tile(tile), text)


def topics_now(scene: Scene) -> list[str]:
    universe, names = scene.view.universe, Names.for_labels(scene)
    decision = universe.decision
    # A computer that goes first has moved the level's beginning out of the recent events.
    opening = isinstance(decision, asked.Starting) and universe.turn <= len(universe.players)
    keys = ["overview"] if opening or any(isinstance(event, e.LevelBegan) for event in scene.recent) else []
    if keys and universe.options.richest_wins:
        keys = ["evening"]
    if isinstance(decision, asked.Rolled | asked.Arrived):
        place = place_at(names.pack, universe, universe.players[decision.seat].space)
        if isinstance(decision, asked.Rolled):
            place = destinations.destination(names, universe, decision.seat, decision.roll)
        keys += [_AT_PLACE[place.kind]] if place.kind in _AT_PLACE else []
    for things in ([decision, *scene.options], scene.recent):
        keys += [key for key, kinds in _RAISED_BY.items() if any(isinstance(it, kinds) for it in things)]
    if isinstance(decision, asked.Decreeing):
        keys.append(f"decree-{decision.decree}")
    if isinstance(decision, asked.Starting):
        keys += _in_sight(names, universe, decision.seat)
    return list(dict.fromkeys(keys)) or ["overview"]


def _in_sight(names: Names, universe: Universe, seat: Seat) -> list[str]:
    """The topics for what the board shows before a roll, even if its event is no longer recent."""
    ways = destinations.routes(names, universe, seat)
    shown = {
        "tribute": any(way.seat not in (None, seat) for way in ways),
        "core": any(way.kind == "core" for way in ways),
        "paradox": universe.paradoxes > 0,
        "trade": universe.allows("trade") and bool(ownership.holdings_of(universe, seat)),
    }
    return [key for key, matters in shown.items() if matters]
