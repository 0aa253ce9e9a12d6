"""The search: a landing, the next rival's reply, the seat's next turn, and the turns after that.

The first two turns and the reply are rated in the positions that they lead to. The later turns are rated by
what each space would gain now, which costs a few passes over the board however many routes there are.
"""

from functools import cached_property
from math import inf

from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import economy, roll_and_np_options, trade_reservations
from engine.neutronium.board import CORE, DIE, EDGES, Cell, Colour, Space
from engine.neutronium.computer.expert.landing_options import Judge, Option, by_value
from engine.neutronium.computer.expert.move_forecasts import Position
from engine.neutronium.computer.expert.position_values import with_capture_completed
from engine.neutronium.places import Place, leads_to, owner_of, place_at, with_tile_turned
from engine.neutronium.state import Universe

LATER_TURNS = 5
"""The work budget: how many turns are weighed after the next one."""

DISCOUNT = 0.85
"""A gain one turn later is worth this share, since the position will have changed."""

ONE_OFF = 0.7
"""The share of a territory's gain that counts in later turns, whose routes could collect it twice."""

LATER_NP = 1.6
"""How much dearer NP count in later turns, which do not know whether there will be any."""

REPLY = 0.7
"""The share of the rival's best reply that counts, since the evaluation already expects an average one."""

EXPLORE_BONUS = 0.15
"""What choosing how a new tile lies is worth, as a share of a drawn card."""

SKIPPED_TURN = 0.8
"""What a skipped turn costs, as a share of a drawn card."""

Faces = list[float]
"""What each face of the die is worth, from 1 to 6."""


class Outlook:
    """What a seat would gain on each place in one position."""

    def __init__(self, judge: Judge, position: Position, seat: Seat) -> None:
        self.judge, self.position, self.seat = judge, position, seat
        self.value = judge.value(position, seat)
        self._options: dict[Place, list[Option]] = {}

    def options(self, place: Place) -> list[Option]:
        # Sites, Edges and free deposits are each all alike.
        alike = place.kind != "territory" and owner_of(self.position.universe, place) is None
        key = Place(place.kind) if alike else place
        if key not in self._options:
            self._options[key] = self.judge.options(self.position, self.seat, place)
        return self._options[key]

    def gain(self, place: Place) -> float:
        return max(self.options(place), key=by_value).value - self.value

    def price(self, nn: int = 0, np: int = 0) -> float:
        after = self.position.copy()
        player = after.universe.players[self.seat]
        player.nn, player.np = player.nn - nn, player.np - np
        return max(0, self.value - self.judge.value(after, self.seat))

    @cached_property
    def reroll(self) -> float:
        """The price of a reroll."""
        cost = economy.foresight_cost(self.judge.pack, self.position.universe)
        return self.price(nn=cost) if self.position.universe.players[self.seat].nn >= cost else inf


def rolling(faces: Faces, reroll: float, correction: float = inf) -> float:
    """What a roll is worth to a player who rerolls and corrects it whenever that is worth its price."""
    if correction < inf:
        a, b, c, d, e, f = faces
        beside = (b, a if a > c else c, b if b > d else d, c if c > e else e, d if d > f else f, e)
        faces = [
            face if face > other - correction else other - correction
            for face, other in zip(faces, beside, strict=True)
        ]
    again = sum(faces) / len(faces) - reroll
    return sum([face if face > again else again for face in faces]) / len(faces)


class Search:
    """What all plans for one decision share: the gains of the present position, and the next ones'."""

    def __init__(self, judge: Judge) -> None:
        self.judge, self.pack, self.seat = judge, judge.pack, judge.seat
        self.universe = universe = judge.root.universe
        self.now = Outlook(judge, judge.root, self.seat)
        self.correction = roll_and_np_options.np_cost(self.pack, universe, self.seat, do.Correct)
        self._outlooks: dict[tuple[int, Seat], Outlook] = {}
        self._draw = self.now.gain(Place("site"))
        judge.turn = max(0, self._draw) * SKIPPED_TURN
        self.one_np = self._price_of_np()
        self.explore = self._worth_of_exploring() if None in universe.tiles else 0

    def outlook(self, position: Position, seat: Seat) -> Outlook:
        if (id(position), seat) not in self._outlooks:
            self._outlooks[id(position), seat] = Outlook(self.judge, position, seat)
        return self._outlooks[id(position), seat]

    def _price_of_np(self) -> float:
        if not self.universe.allows("navigation"):
            return inf
        return self.now.price(np=2) / 2 if self.universe.players[self.seat].np >= 2 else self._np_from(2)

    def _np_from(self, np: int) -> float:
        position = self.judge.root.copy()
        position.universe.players[self.seat].np = np
        return Outlook(self.judge, position, self.seat).price(np=np) / np

    def _worth_of_exploring(self) -> float:
        """What a face-down tile gains on average, with the choice of its segments."""
        hidden = [tile for tile in self.universe.grid.tiles if tile not in self.universe.tiles]
        territories, gains = [tile for tile in hidden if tile != CORE], []
        # Tiles of one sector are much alike, so a few of each stand for all.
        for tile in territories[:: 2 if len(territories) > 8 else 1]:
            deposit = [Place("deposit", tile)] * self.pack.territories[tile].deposit
            gains.append(max(self._draw, *map(self.now.gain, [Place("territory", tile), *deposit])))
        total = len(territories) * sum(gains) / len(gains) if gains else 0
        if CORE in hidden:
            total += self.now.gain(Place("core", CORE))
        return total / len(hidden) + EXPLORE_BONUS * abs(self._draw)

    @cached_property
    def later_gains(self) -> dict[Space, float]:
        """What each space gains in later turns, by when the captures that are nearly done will be."""
        universe, outlook = self.universe, self.now
        for seat, player in enumerate(universe.players):
            if player.capture and player.capture.turns_left <= 2:
                universe = with_capture_completed(universe, seat)
        if universe is not self.universe:
            root = self.judge.root
            outlook = Outlook(self.judge, Position(universe, root.hands, root.draws_left), self.seat)
        gains = {}
        for space in [*range(3 * len(universe.tiles)), *(-edge for edge in EDGES)]:
            place = place_at(self.pack, universe, space)
            gain = self.explore if place.kind == "unknown" else outlook.gain(place)
            gains[space] = gain * ONE_OFF if place.kind == "territory" and gain > 0 else gain
        return gains


class TurnPlans:
    """The values of the ways to play a turn, on the board as it lies or with one tile turned."""

    def __init__(self, search: Search, turned: tuple[Cell, int] | None = None) -> None:
        self.search, self.pack, self.seat = search, search.pack, search.seat
        self.board: Universe = with_tile_turned(search.universe, *turned) if turned else search.universe
        self.ends = {
            space: self._ends_from(space)
            for space in search.later_gains
            if space < 0 or self.board.tiles[space // 3]
        }
        self._replies: dict[int, float] = {}
        self.later, self.average_turn = self._later_turns()

    def _ends_from(self, space: Space) -> list[Space]:
        # The faces 1, 2 and 3 show one colour each, and the number matters only beyond the board.
        by_colour = {DIE[roll]: leads_to(self.pack, self.board, space, roll) for roll in (1, 2, 3)}
        return [by_colour[colour] if by_colour[colour] >= 0 else -roll for roll, colour in DIE.items()]

    def _later_turns(self) -> tuple[dict[Space, float], float]:
        """How much better than average the later turns are from each space, and that average."""
        search = self.search
        gains, reroll = search.later_gains, search.now.reroll
        correction = LATER_NP * search.correction * search.one_np
        later = dict.fromkeys(gains, 0.0)
        for _ in range(LATER_TURNS):
            worth = {space: gain + later[space] for space, gain in gains.items()}
            turns = {
                space: rolling([worth[end] for end in ends], reroll, correction)
                for space, ends in self.ends.items()
            }
            average = sum(turns.values()) / len(turns)
            later.update({space: DISCOUNT * (turn - average) for space, turn in turns.items()})
        return later, average

    def landing(self, outlook: Outlook, space: Space, np_spent: int = 0) -> tuple[float, do.AnyAction]:
        """The best landing action on a space, with the value of all that follows it."""
        place = place_at(self.pack, self.board, space)
        if place.kind == "unknown":
            after = self.search.explore + DISCOUNT * self.average_turn + self.reply(outlook.position)
            return outlook.value + after, do.Explore()
        view = self.search.judge.view
        options = [
            option
            for option in outlook.options(place)
            if outlook is not self.search.now or not trade_reservations.forbid(self.pack, view, option.action)
        ]
        best = sorted(options, key=by_value)[-2:]
        return max([(self.following(option, space, np_spent), option.action) for option in best], key=_first)

    def following(self, option: Option, space: Space, np_spent: int = 0) -> float:
        """A landing's value with the reply to it and the seat's turns after it."""
        ahead = self.search.outlook(option.after, self.seat)
        np = min(option.after.universe.players[self.seat].np - np_spent, self.pack.navigation.most)
        faces = [self._gain(ahead, end) + self.later[end] for end in self.ends[space]]
        one_np, prices = self.search.one_np, self.pack.navigation
        correction = self.search.correction * one_np if np >= self.search.correction else inf
        turn = rolling(faces, ahead.reroll, correction)
        if np >= prices.full_control:
            turn = max(turn, max(faces) - prices.full_control * one_np)
        return option.value + self.reply(option.after) + DISCOUNT * turn

    def reply(self, position: Position) -> float:
        """What the next rival's turn is expected to cost this seat."""
        if id(position) not in self._replies:
            players = position.universe.players
            seat = (self.seat + 1) % len(players)
            rival, gain = players[seat], 0.0
            if not rival.capture and rival.space in self.ends:
                outlook = self.search.outlook(position, seat)
                cost = roll_and_np_options.np_cost(self.pack, position.universe, seat, do.Correct)
                faces = [self._gain(outlook, end) for end in self.ends[rival.space]]
                gain = rolling(faces, outlook.reroll, cost * self.search.one_np if rival.np >= cost else inf)
            self._replies[id(position)] = -REPLY * gain / (len(players) - 1)
        return self._replies[id(position)]

    def _gain(self, outlook: Outlook, space: Space) -> float:
        place = place_at(self.pack, self.board, space)
        return self.search.explore if place.kind == "unknown" else outlook.gain(place)

    def faces(self, outlook: Outlook, np_spent: int = 0) -> Faces:
        """What each face is worth in this turn, from where the hero stands."""
        ends = self.ends[self.board.players[self.seat].space]
        worth = {end: self.landing(outlook, end, np_spent)[0] for end in dict.fromkeys(ends)}
        return [worth[end] for end in ends]

    def corrected(self, outlook: Outlook) -> Faces:
        """What each face is worth to a seat that can no longer reroll, but may still have a Correction."""
        faces, cost = self.faces(outlook), self.search.correction
        if self.board.navigated or outlook.position.universe.players[self.seat].np < cost:
            return faces
        price = outlook.price(np=cost)
        paid = [-inf, *[face - price for face in self.faces(outlook, cost)], -inf]
        return [max(face, paid[index], paid[index + 2]) for index, face in enumerate(faces)]


def without_colour(faces: Faces, avoided: Colour | None) -> Faces:
    return [face for face, colour in zip(faces, DIE.values(), strict=True) if colour != avoided]


def _first(pair: tuple[float, do.AnyAction]) -> float:
    return pair[0]
