"""What things are called, and what cards say."""

from collections.abc import Mapping

from bot.games import presenter
from bot.games.prose import Speaker, capitalised
from engine.ascending.actions import AnyAction
from engine.ascending.board_queries import Position
from engine.ascending.events import AnyEvent, Unlocked
from engine.ascending.game import Ascending
from engine.ascending.pack import Effects, Measure, Named, Pack, Technology
from engine.ascending.state import GUARDIANS, View, number_of, owner_of
from engine.moves import Seat

Scene = presenter.Scene[Ascending, View, AnyAction, AnyEvent]

ROBOT = "🤖"
EMOJI = {
    "purple": "🟣",
    "orange": "🟠",
    "pink": "🌸",
    "green": "🟢",
    "grey": "⚪",
    "brown": "🟤",
    "relic": "💎",
    "artifact": "✴️",
    "asteroid": "🪨",
    "wormhole": "🌀",
    "unknown": "❔",
    "gate": "🏠",
    "homeworld": "🏠",
    "destroyed": "💥",
}


def position(scene: Scene) -> Position:
    return Position(scene.game.pack, scene.view.board)


class Names(Speaker[Pack]):
    def player(self, seat: Seat) -> str:
        if seat == GUARDIANS:
            return f"{ROBOT} {self.say('guardians')}"
        player = self.players[seat]
        return player.bold if self.markdown else f"{player.marker} {player.name}"

    def marker(self, seat: Seat) -> str:
        return ROBOT if seat == GUARDIANS else self.players[seat].marker

    def ship(self, ship: int, speaker: Seat | None = None) -> str:
        """A ship's name, with its owner's marker unless it belongs to `speaker`."""
        owner = owner_of(ship)
        name = self.say("warship" if owner == GUARDIANS else "ship", number=number_of(ship))
        return name if owner == speaker else f"{self.marker(owner)} {capitalised(name)}"

    def colour(self, colour: str) -> str:
        return self.say(f"colour-{colour}")

    def building(self, building: str) -> str:
        return self.say(f"building-{building}")

    def counts(self, pieces: Mapping[str, int]) -> str:
        """Numbers of pieces in words, such as `2 troops and 1 ship`."""
        return self.say.join(self.say(f"count-{piece}", n=n) for piece, n in pieces.items())

    def gains(self, unlocked: Unlocked) -> str:
        counts = {"troops": unlocked.troops, "ships": unlocked.ships, "energy": unlocked.energy}
        return self.counts({what: n for what, n in counts.items() if n})

    # Cards

    def technology(self, key: str) -> str:
        return self._named(self._technology(key), f"tech-{key}", key)

    def technology_text(self, key: str) -> str:
        technology = self._technology(key)
        parts = [self._new_ship(technology.ship)] if technology.ship else []
        return "; ".join(filter(None, [*parts, self.effects(technology.effects)]))

    def hull(self, key: str) -> str:
        return self._named(self.pack.hulls[key], f"hull-{key}", key)

    def hull_text(self, key: str) -> str:
        hull = self.pack.hulls[key]
        figures = self.say("ship-figures", attack=hull.attack, defence=hull.defence)
        return "; ".join(filter(None, [figures, self.effects(hull.effects)]))

    def tile(self, key: str) -> str:
        return self._named(self.pack.tiles[key], f"tile-{key}", key)

    def mission(self, key: str) -> str:
        return self._named(self.pack.missions[key], f"mission-{key}", key)

    def mission_text(self, key: str) -> str:
        mission = self.pack.missions[key]
        needs = self.needs(mission.needs)
        return self.say("missions-terms", needs=needs, first=mission.first, others=mission.others)

    def library(self, key: str) -> str:
        return self._named(self.pack.libraries[key], f"library-{key}", key)

    def megastructure(self, key: str) -> str:
        return self._named(self.pack.megastructures[key], f"mega-{key}", key)

    def empire(self, key: str) -> str:
        return self._named(self.pack.empires[key], f"setting-empire-{key}", key)

    def invasion(self, key: str) -> str:
        return self._named(self.pack.invasions[key], f"invasion-{key}", key)

    def invasion_text(self, key: str) -> str:
        threats = self.pack.invasions[key].threats.items()
        return "; ".join(self.say(f"threat-{threat}", n=n) for threat, n in threats) or self.say("no-threat")

    def scenario(self, number: str) -> str:
        return self._named(self.pack.scenarios[number], f"scenario-{number}", number)

    def effects(self, effects: Effects) -> str:
        return "; ".join(self.say(f"effect-{effect}", n=n) for effect, n in effects.items())

    def needs(self, needs: Mapping[Measure, int]) -> str:
        return self.say.join(self.say(f"need-{measure}", n=n) for measure, n in needs.items())

    def card(self, name: str, text: str) -> str:
        """A card as one line of a list: its name in bold, then its text."""
        return f"**{name}**: {capitalised(text)}" if text else f"**{name}**"

    def _new_ship(self, hull: str) -> str:
        return self.say("brings-ship", hull=self.hull(hull), text=self.hull_text(hull))

    def _technology(self, key: str) -> Technology:
        return next(
            rules.technologies[key] for rules in self.pack.rules.values() if key in rules.technologies
        )

    def _named(self, entry: Named, message: str, key: str) -> str:
        if not entry.name and self.say.has(message):
            return self.say(message)
        return self.from_pack(entry.name, key)
