"""Plays a puzzle with the bare `Game`, so that no check rests on the attempts or searches that made it."""

from copy import copy

from bot.games.ascending.drafts import Aim
from bot.games.ascending.flick import default_aim
from bot.games.ascending.flick.target_ranking import Rankings
from engine import codec
from engine.ascending import aiming, attack_plans, attacks
from engine.ascending.actions import EndTurn
from engine.ascending.board_queries import Position
from engine.ascending.events import Flicked
from engine.ascending.mat import distance
from engine.dice import Dice
from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium import scoring
from engine.neutronium.decisions import Decreeing, Starting


class Referee:
    """One attempt. With `luck`, all that is hidden is dealt anew, and every other draw falls differently."""

    def __init__(self, game, puzzle, luck=None):
        self.game, self.puzzle, self.seat = game, puzzle, puzzle.seat
        self.turns_left, self.rolled, self.luck = puzzle.turns, 0, luck or "none"
        self.state = codec.decode(type(game), "state", puzzle.start, puzzle.version)
        if luck:
            self.deal_anew(Dice(luck))

    def deal_anew(self, dice):
        self.state = self.game.imagine(self.game.view(self.state, self.seat), dice)

    def after(self, *moves):
        later = copy(self)
        later.state = codec.copy_state(self.game, self.state)
        for move in moves:
            later.events = later.play(move)
        return later

    def options(self):
        return self.game.options(self.state, self.seat)

    def played_by_normal(self, seed):
        attempt, thought = self, Dice(seed)
        while attempt.turns_left:
            view = self.game.view(attempt.state, self.seat)
            attempt = attempt.after(self.game.advise(view, "normal", thought).action)
        return attempt


class NeutroniumReferee(Referee):
    def deal_anew(self, dice):
        shown = self.state.secrets.deck[0].cards[: self.turns_left]
        super().deal_anew(dice)
        self.state.secrets.deck[0].cards[: len(shown)] = shown

    @property
    def player(self):
        return self.state.universe.players[self.seat]

    @property
    def score(self):
        return self.player.nn + sum(scoring.payouts(self.game.pack, self.state.universe, self.seat).values())

    def _roll(self):
        self.rolled += 1
        return self.puzzle.rolls[(self.rolled - 1) % len(self.puzzle.rolls)]

    def play(self, move):
        universe, dice = self.state.universe, Dice(self.luck)
        dice.roll = self._roll
        events = self.game.apply(self.state, self.seat, move, dice)
        if isinstance(universe.decision, Decreeing):
            self.game.apply(self.state, self.seat, do.DiscardDecree(), dice)
        if universe.active != self.seat:
            universe.active, universe.pending = self.seat, [Starting(self.seat)]
            self.turns_left -= 1
        return events

    def decisions(self, moves):
        """How many moves spend NP, Nn or a card by choice, or pass up a chance to build."""
        count, attempt = 0, self
        for move in moves:
            can_build = any(
                isinstance(m, do.BuildBase | do.BuildPort | do.Upgrade) for m in attempt.options()
            )
            forced = isinstance(move, do.Roll | do.Draw | do.VisitCore | do.PayTribute | do.Stay | do.Loot)
            count += can_build or not forced
            attempt = attempt.after(move)
        return count

    def _turn_ends(self):
        for move in self.options():
            if not isinstance(move, do.SellCard):
                later = self.after(move)
                yield from later._turn_ends() if later.turns_left == self.turns_left else [later]

    def played_greedily(self):
        if not self.turns_left:
            return self
        return max(self._turn_ends(), key=lambda end: (end.score, end.player.np)).played_greedily()


class AscendingReferee(Referee):
    @property
    def pos(self):
        return Position(self.game.pack, self.state.board)

    @property
    def score(self):
        return self.state.board.players[self.seat].vp

    def play(self, move):
        events = self.game.apply(self.state, self.seat, move, Dice(self.luck))
        self.turns_left -= self.game.waiting_on(self.state) != self.seat
        return events

    def ended(self):
        return self.after(attack_plans.turn_ends(self.pos)[0]) if self.turns_left else self

    def decisions(self, moves):
        """How many moves before the attack cannot be left out without scoring less."""
        steps = [move for move in moves if not isinstance(move, EndTurn)]
        full = self._score_of(steps)
        return sum(self._score_of(steps[:n] + steps[n + 1 :]) < full for n in range(len(steps)))

    def _score_of(self, steps):
        try:
            return self.after(*steps).ended().score
        except Refused:
            return 0

    def _with_one_more_at(self, intent, target):
        pos = self.pos
        busy = {ship for attack in next(iter(attack_plans.plans(pos).values())) for ship in attack.ships}
        busy |= {ship.id for ship in attacks.ships_in_reach(pos).get(target, ())}
        idle = [s for s in aiming.shooters(pos) if s.ship.id not in busy and s.ship.orbit != target]
        idle.sort(key=lambda s: (-pos.hull(s.ship).attack, distance(s.ship.at, pos.locate(target))))
        for ship, launch in idle:
            later = self.after(
                default_aim.completed(Rankings(pos), Aim(ship.id, launch, intent, target)).shot
            )
            if later.turns_left and any(isinstance(e, Flicked) and e.on_target for e in later.events):
                return later
        return None

    def played_greedily(self):
        pos, now, gains = self.pos, self.ended().score, []
        targets = [("orbit", n) for n in pos.planets(1 - self.seat)]
        for target in targets + [("range", ship.id) for ship in pos.fleet(1 - self.seat)]:
            attempt, flicks = self, 0
            while attempt and attempt.ended().score <= now:
                attempt, flicks = attempt._with_one_more_at(*target), flicks + 1
            if attempt:
                gains.append(((attempt.ended().score, -flicks), attempt))
        return max(gains, key=lambda gain: gain[0])[1].played_greedily() if gains else self.ended()


def referee(game, puzzle, luck=None):
    return {"neutronium": NeutroniumReferee, "ascending": AscendingReferee}[game.key](game, puzzle, luck)
