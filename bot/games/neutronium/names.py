"""What things are called, and what cards and decrees say."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TypeVar

from bot.games import presenter
from bot.games.neutronium.rule_values import figures
from bot.games.prose import Speaker, capitalised
from engine.moves import Seat
from engine.neutronium.actions import AnyAction
from engine.neutronium.board import CELLS, CORE, DIE, Cell, Colour
from engine.neutronium.decisions import Fight
from engine.neutronium.events import AnyEvent
from engine.neutronium.game import Neutronium
from engine.neutronium.hands import first_level
from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.pack import Pack, Race
from engine.neutronium.places import Place
from engine.neutronium.scoring import goal_prize
from engine.neutronium.state import Goods, Options, Progress, Universe, View

Scene = presenter.Scene[Neutronium, View, AnyAction, AnyEvent]
EffectT = TypeVar("EffectT", bound=str)

COLOUR_EMOJI: dict[Colour, str] = {"green": "🟢", "blue": "🔵", "red": "🔴"}


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def span(universe: Universe) -> str:
    """The word for what the third Paradox X ends. Before level 5 each level is one cycle, so it is
    "level"."""
    return "cycle" if universe.level == LAST_LEVEL else "level"


def rolls_of(colour: Colour) -> tuple[int, ...]:
    return tuple(roll for roll, shown in DIE.items() if shown == colour)


class Names(Speaker[Pack]):
    def player(self, seat: Seat) -> str:
        return self.players[seat].bold if self.markdown else self.players[seat].name

    def race(self, race: Race) -> str:
        return self.say(f"race-{race}")

    def race_bonus(self, race: Race) -> str:
        return self.say(f"bonus-{race}", **figures(self.pack))

    def colour(self, colour: Colour) -> str:
        return self.say(f"colour-{colour}")

    def roll(self, roll: int) -> str:
        return f"{roll} {COLOUR_EMOJI[DIE[roll]]}"

    def chance(self, chance: float | Fraction) -> str:
        """A chance as a percentage, which is 0 or 100 only if it is exactly that."""
        percent = 100 * float(chance)
        if 0 < percent < 1:
            return self.say("chance-tiny")
        return self.say("chance", percent=round(percent) if chance == 1 else min(round(percent), 99))

    def level(self, level: int) -> str:
        return self.say("level-title", level=level, name=self.say(f"level-name-{level}"))

    def stage(self, universe: Universe) -> str:
        """The level's title, followed in overtime by the number of the cycle."""
        level, limit = self.level(universe.level), universe.options.cycle_limit
        return (
            self.say("level-overtime", level=level, cycle=universe.cycle, limit=limit)
            if universe.cycle > 1
            else level
        )

    def tile(self, tile: str) -> str:
        if tile == CORE:
            return self.say("kind-core")
        return f"{tile} {self.from_pack(self.pack.territories[tile].name, tile)}"

    def place(self, place: Place, owner: Seat | None) -> str:
        """A place named as the destination of a move, such as `the deposit on B2`."""
        if place.kind == "territory":
            return self.tile(place.tile)
        kind = place.kind if owner is None else "port"
        return self.say(f"place-{kind}", tile=place.tile, edge=place.edge)

    def target(self, fight: Fight) -> str:
        return self.say("port-on", tile=fight.tile) if fight.port else self.tile(fight.tile)

    def cell(self, universe: Universe, cell: Cell) -> str:
        """A cell named by its row from the top and its position from the left."""
        q, r = CELLS[cell]
        cells = universe.grid.cells
        row = r - min(other for _, other in cells) + 1
        return self.say("cell", row=row, number=sum(b == r and a <= q for a, b in cells))

    def buildings(self, colonies: int, station: bool) -> str:
        return self.say("buildings-station") if station else self.say("buildings", colonies=colonies)

    def card(self, key: str) -> str:
        return self._named(self.pack.cards[key].name, f"card-name-{key}", key)

    def card_text(self, key: str) -> str:
        return capitalised(self._effects(self.pack.cards[key].effects))

    def card_entry(self, key: str, level: int) -> str:
        """A card's text in a hand. A locked effect is left out, since no card is kept until a later level."""
        if first_level(self.pack, key) > level:
            return self.say("card-locked", nn=self.pack.money.card)
        return f"{self.card_text(key)}."

    def cards(self, keys: Iterable[str]) -> str:
        counted = Counter(keys).items()
        return self.say.join(self.card(key) + (f" ×{count}" if count > 1 else "") for key, count in counted)

    def decree(self, key: str) -> str:
        return self._named(self.pack.decrees[key].name, f"decree-name-{key}", key)

    def standing(self, key: str) -> str:
        """What a decree changes while it is in force; it may be nothing."""
        changes = self.pack.decrees[key].standing.items()
        return self.say.join(self.say(f"modifier-{what}", change=signed(by)) for what, by in changes)

    def decree_text(self, key: str) -> str:
        instant, standing = self._effects(self.pack.decrees[key].instant), self.standing(key)
        parts = [self.say("decree-instant", effects=instant)] if instant else []
        return " ".join([*parts, self.say("decree-standing", effects=standing)] if standing else parts)

    def goods(self, goods: Goods) -> str:
        parts = [self.say("nn", nn=goods.nn)] if goods.nn else []
        parts += [self.say("cards", cards=goods.cards)] if goods.cards else []
        # Names would drown a long list.
        parts += goods.territories if len(goods.territories) > 2 else map(self.tile, goods.territories)
        if goods.ports:
            parts.append(self.say("goods-ports", ports=len(goods.ports), tiles=", ".join(goods.ports)))
        return self.say.join(parts) or self.say("goods-nothing")

    def goal(self, level: int) -> str:
        if level == LAST_LEVEL:
            plan = self.pack.mega_structure
            nn, sectors = plan.payments * plan.payment, ", ".join(plan.sectors)
            return self.say("goal-mega-structure", nn=nn, stations=plan.stations, sectors=sectors)
        goal = self.pack.level(level)
        wanted = {part: getattr(goal, part) for part in ("bases", "ports", "colonies", "conquests", "nn")}
        return self.say.join(self.say(f"goal-part-{part}", n=n) for part, n in wanted.items() if n)

    def goal_line(self, options: Options, level: int) -> str:
        """A level's goal as a heading, with its prize if it has one."""
        line, prize = self.say("goal", goal=self.goal(level)), goal_prize(self.pack, options, level)
        return self.say("goal-with-prize", goal=line, nn=prize) if prize else line

    def mega_structure(self, built: Progress) -> str:
        plan = self.pack.mega_structure
        parts = {
            "payments": (built.payments, plan.payments),
            "stations": (len(built.stations), plan.stations),
            "sectors": (len(built.sectors), len(plan.sectors)),
        }
        return self.progress(parts) + (f" ({', '.join(sorted(built.sectors))})" if built.sectors else "")

    def progress(self, parts: Mapping[str, tuple[int, int]]) -> str:
        """Progress towards a goal in words, from what a player has and what it takes for each part."""
        return ", ".join(self.say(f"progress-{part}", has=has, takes=n) for part, (has, n) in parts.items())

    def _effects(self, effects: Mapping[EffectT, int]) -> str:
        return self.say.join(self.say(f"effect-{effect}", n=n) for effect, n in effects.items())

    def _named(self, own: str | None, message: str, key: str) -> str:
        return self.say(message) if own is None and self.say.has(message) else self.from_pack(own, key)
