"""What a seat can do on each space of one position, and what that gains it."""

from typing import NamedTuple

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import card_effects, combat, landing_actions, ownership
from engine.neutronium.board import DIE, Space
from engine.neutronium.computer.expert.move_forecasts import MoveForecasts, Position
from engine.neutronium.computer.expert.position_values import values_for
from engine.neutronium.decisions import Fight
from engine.neutronium.pack import Pack
from engine.neutronium.places import Place, leads_to, space_of
from engine.neutronium.state import View

RECRUIT_ODDS = 0.4
"""The chance that one of a defender's cards is a Recruit, which players keep longer than other cards."""

STEERING = 2.2
"""How much likelier an owner who tries is to come home during a capture than one who only rolls."""

JUMP_ODDS = 0.05
"""The chance for each of an owner's cards, and for each turn, of a card that jumps home."""


class Option(NamedTuple):
    value: float
    action: do.AnyAction
    after: Position
    """The position that follows if all goes well."""


class Judge:
    """Rates moves from one view: it forecasts them, and weighs their outcomes by their chances."""

    def __init__(self, pack: Pack, view: View, root: Position) -> None:
        assert view.seat is not None
        self.pack, self.view, self.root, self.seat = pack, view, root, view.seat
        self.forecasts = MoveForecasts(pack, view)
        self.value = values_for(pack, root).value
        self.turn = 0.0
        """What an average turn gains, and so what a skipped one costs."""

        self._visits: dict[Seat, list[dict[Space, float]]] = {}

    def options(self, position: Position, seat: Seat, place: Place) -> list[Option]:
        universe = position.universe
        actions = landing_actions.at(self.pack, universe, seat, place)
        if isinstance(actions[0], do.PayTribute) and universe.allows("combat"):
            army = universe.players[seat].army
            most = min(self.pack.pieces.army, army + len(self.recruits(position, seat)))
            actions += [do.Attack(units) for units in range(army + 1, most + 1)]
        return [option for action in actions if (option := self.option(position, seat, action, place))]

    def option(self, position: Position, seat: Seat, action: do.AnyAction, place: Place) -> Option | None:
        """The landing action with its value, unless it is an attack that cannot be won."""
        if isinstance(action, do.Attack):
            return self._attack(position, seat, action, place)
        after = self.forecasts.landing(position, seat, action, place)
        value = self.value(after, seat)
        if isinstance(action, do.BeginCapture) and (capture := after.universe.players[seat].capture):
            turns, broken = capture.turns_left, after.copy()
            broken.universe.players[seat].capture = None
            chance = self._capture_chance(after, capture.owner, place.tile, turns)
            value = chance * value + (1 - chance) * self.value(broken, seat)
            value -= self.turn * turns * (1 + chance) / 2
        return Option(value, action, after)

    def recruits(self, position: Position, seat: Seat) -> list[str]:
        return [card for card in position.hands[seat] if card_effects.only_recruits(self.pack, card)]

    def _attack(self, position: Position, seat: Seat, attack: do.Attack, place: Place) -> Option | None:
        fight = combat.fight_over(self.pack, position.universe, seat, place, attack.units)
        if not fight.won:
            return None
        armed = position.copy()
        attacker = armed.universe.players[seat]
        if (missing := attack.units - attacker.army) > 0:
            self.forecasts.discard(armed, seat, self.recruits(position, seat)[:missing])
            attacker.army = attack.units
        spare = min(len(self.recruits(armed, seat)), self.pack.pieces.army - attacker.army)
        held = armed.universe.players[fight.defender].cards
        risk = _at_least(fight.attack - fight.defence + spare, held)
        won = max(self.spoils(self.forecasts.victory(armed, fight), fight), key=by_value)
        lost = self.value(self.forecasts.landing(armed, seat, attack, place), seat)
        return Option((1 - risk) * won.value + risk * lost, attack, won.after)

    def spoils(self, cleared: Position, fight: Fight) -> list[Option]:
        """What the winner of a fight can do with the place that it has cleared."""
        seat, razed = fight.attacker, cleared.copy()
        razed.universe.players[seat].army -= 1
        options = [Option(self.value(razed, seat), do.Raze(), razed)]
        for give_up in [] if fight.port else ownership.bases_to_give_up(self.pack, cleared.universe, seat):
            after = cleared.copy()
            after.universe.players[seat].army -= combat.units_to_occupy(fight)
            self.forecasts.place_base(after, seat, fight.tile, give_up)
            options.append(Option(self.value(after, seat), do.Occupy(give_up), after))
        return options

    def _capture_chance(self, position: Position, owner: Seat, tile: str, turns: int) -> float:
        """The chance that neither its owner's return nor the end of the cycle breaks a capture off."""
        universe, home = self.root.universe, space_of(position.universe, tile)
        visits = self._visits.setdefault(owner, [{universe.players[owner].space: 1.0}])
        while len(visits) <= turns:
            reached: dict[Space, float] = {}
            for space, chance in visits[-1].items():
                if space < 0 or universe.tiles[space // 3]:
                    for roll in DIE:
                        end = leads_to(self.pack, universe, space, roll)
                        reached[end] = reached.get(end, 0) + chance / len(DIE)
            visits.append(reached)
        coming = STEERING * sum([reached.get(home, 0) for reached in visits[1 : turns + 1]])
        chance = max(0.1, 1 - coming) / (1 + JUMP_ODDS * (universe.players[owner].cards + turns / 2))
        if universe.allows("mega-structure") and universe.cycle != universe.options.cycle_limit:
            return chance
        return chance * min(1, position.draws_left / (turns * (len(universe.players) - 1)))


def by_value(option: Option) -> float:
    return option.value


def _at_least(recruits: int, cards: int) -> float:
    """The chance of at least so many Recruits among these unseen cards."""
    exactly = [1.0]
    for _ in range(cards):
        pairs = zip([*exactly, 0], [0, *exactly], strict=True)
        exactly = [same * (1 - RECRUIT_ODDS) + fewer * RECRUIT_ODDS for same, fewer in pairs]
    return sum(exactly[recruits:])
