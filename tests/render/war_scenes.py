"""Scenes of simulated wars, in words like those that the bot would hand in."""

from bot.render.fonts import legible
from bot.render.war.scene import FrontCard, Legend, Scene
from engine.war.chapters import finale
from engine.war.honours import governors, leader
from tests.engine.war.servers import Server, fight

LEGEND = Legend("Home", "The Rift", "Ours", "Invader", "Governor")
NAMES = ["Mara", "Jonas", "Priya", "starlord_77", "Ольга", "Captain Nebula", "さくら", "Théo", "Kwame"]
AIMS = {"free": "Free {}", "defend": "Defend {}", "assault": "Storm the rift", "last-stand": "Defend home"}
GAMES = {"ascending": "Ascending Empires", "neutronium": "Neutronium"}


def states(seed, size=12, length=6):
    server = Server(size, seed)
    return fight(seed, [server.week(number + 1) for number in range(length)])


def _name(names, member):
    return legible(names[member % len(names)], "member")


def _scene(war, names, number, status, fronts, **more):
    named = {system: _name(names, member) for system, member in governors(war).items()}
    chapter = f"Chapter {number} of {war.length}"
    return Scene(war.galaxy, war.held, LEGEND, "The Long Night", chapter, status, fronts, named, **more)


def _details(missions):
    games = ["Alone" if mission.alone else GAMES[mission.game] for mission in missions]
    return [" · ".join(games), f"about {missions[0].minutes} minutes"]


def live(war, names=NAMES, shares=(0.35, 1.04, 0.7)):
    """The open chapter, with its meters filled by these shares."""
    cards = [
        FrontCard(
            front.system,
            AIMS[front.aim].format(war.galaxy.systems[front.system].name),
            round(front.meter * share),
            front.meter,
            _details(front.missions),
            front.stars,
            f"Prize {front.prize}" if front.prize else "",
        )
        for front, share in zip(war.chapter.fronts, shares, strict=False)
    ]
    footer = f"Last battle: {finale(war).head_start} / {finale(war).meter}"
    return _scene(war, names, war.chapter.number, "4 days left", cards, footer=footer)


def dispatch(war, names=NAMES):
    """The chapter that closed last."""
    record = war.records[-1]
    changes = {
        system: (change, word)
        for change, word in (("freed", "FREED"), ("defended", "HELD"), ("lost", "LOST"))
        for system in getattr(record, change)
    }
    cards = [
        FrontCard(
            front.system,
            AIMS[front.aim].format(war.galaxy.systems[front.system].name),
            record.filled[front.system],
            front.meter,
            [] if (best := leader(record, front.system)) is None else [f"Led by {_name(names, best)}"],
        )
        for front in record.chapter.fronts
    ]
    status = "Dispatch" if war.chapter else "Victory" if war.won else "Defeat"
    return _scene(war, names, record.chapter.number, status, cards, changes=changes, closed=True)
