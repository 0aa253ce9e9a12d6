"""The expert's rated moves for each kind of decision that it plans."""

from collections.abc import Iterator

from engine.neutronium import actions as do
from engine.neutronium import (
    card_effects,
    combat,
    deck,
    landing_actions,
    legal_moves,
    ownership,
    roll_and_np_options,
)
from engine.neutronium.computer import trade_values
from engine.neutronium.computer.expert.landing_options import Judge, by_value
from engine.neutronium.computer.expert.move_forecasts import Position, draws_left
from engine.neutronium.computer.expert.turn_plans import (
    Outlook,
    Search,
    TurnPlans,
    rolling,
    without_colour,
)
from engine.neutronium.decisions import Arrived, Countering, Defending, Exploring, Fight, Starting
from engine.neutronium.places import Place, leads_to, place_at, space_of
from engine.neutronium.state import Deal, Pile

Rated = Iterator[tuple[float, do.AnyAction]]

_JUMPS = ("jump-home", "jump-core")


def without_moving(judge: Judge, decision: Starting) -> Rated:
    """The cards and free colonies that leave the hero where it stands, each by what it gains."""
    pack, root, seat = judge.pack, judge.root, judge.seat
    now = judge.value(root, seat)
    for action in legal_moves.answers(pack, root.universe, decision, judge.view.hand):
        if isinstance(action, do.FreeColony):
            after = judge.forecasts.free_colony(root, seat, action.territory)
            yield _with_more_upgrades(judge, after, action.territory) - now, action
        elif isinstance(action, do.PlayCard):
            aimed = pack.cards[action.card].aimed
            # Recruits can wait for the fight.
            if aimed in _JUMPS or card_effects.only_recruits(pack, action.card):
                continue
            after = judge.forecasts.card(root, seat, action)
            more = aimed in ("upgrade-afar", "claim-afar")
            value = _with_more_upgrades(judge, after, action.target) if more else judge.value(after, seat)
            yield value - now, action


def _with_more_upgrades(judge: Judge, position: Position, tile: str) -> float:
    """The best value that further cards on this territory reach, since the last upgrades pay most."""
    pack, seat = judge.pack, judge.seat
    best = judge.value(position, seat)
    for card in position.hands[seat]:
        if "upgrade-afar" in pack.cards[card].effects:
            if not ownership.upgrades_open(pack, position.universe, tile):
                break
            position = judge.forecasts.card(position, seat, do.PlayCard(card, tile))
            best = max(best, judge.value(position, seat))
    return best


def ways_to_move(judge: Judge, decision: Starting) -> Rated:
    """The roll, and the NP options and jumps that could take its place."""
    pack, universe, seat = judge.pack, judge.root.universe, judge.seat
    others = [
        action
        for action in legal_moves.answers(pack, universe, decision, judge.view.hand)
        if isinstance(action, do.SetCourse | do.Steer | do.Rotate)
        or (isinstance(action, do.PlayCard) and pack.cards[action.card].aimed in _JUMPS)
    ]
    if not others:
        yield 0, do.Roll()
        return
    search = Search(judge)
    plans, now = TurnPlans(search), search.now
    yield rolling(plans.corrected(now), now.reroll), do.Roll()
    for action in others:
        if isinstance(action, do.PlayCard):
            after = Outlook(judge, judge.forecasts.card(judge.root, seat, action), seat)
            yield plans.landing(after, space_of(universe, action.target))[0], action
            continue
        np = roll_and_np_options.np_cost(pack, universe, seat, type(action))
        if isinstance(action, do.Steer):
            value = plans.faces(now, np)[action.roll - 1]
        elif isinstance(action, do.SetCourse):
            value = rolling(without_colour(plans.faces(now, np), action.avoid), now.reroll)
        else:
            turned = TurnPlans(search, (universe.tiles.index(action.tile), action.thirds))
            value = rolling(turned.faces(now, np), now.reroll)
        yield value - now.price(np=np), action


def on_landing(judge: Judge, decision: landing_actions.Landing) -> Rated:
    pack, universe, seat = judge.pack, judge.root.universe, judge.seat
    search = Search(judge)
    if isinstance(decision, Exploring):
        yield from _exploring(search, decision)
        return
    plans, now = TurnPlans(search), search.now
    value, action = plans.landing(now, landing_actions.destination(pack, universe, decision))
    if isinstance(action, do.Attack) and action.units > universe.players[seat].army:
        action = do.PlayCard(judge.recruits(judge.root, seat)[0])
    yield value, action
    if isinstance(decision, Arrived):
        return
    for change in roll_and_np_options.after_the_roll(pack, universe, decision):
        if isinstance(change, do.Correct):
            end = leads_to(pack, universe, universe.players[seat].space, decision.roll + change.step)
            yield plans.landing(now, end, search.correction)[0] - now.price(np=search.correction), change
        else:
            faces = without_colour(plans.corrected(now), decision.avoided)
            yield sum(faces) / len(faces) - now.reroll, change


def _exploring(search: Search, decision: Exploring) -> Rated:
    cell, position = divmod(decision.space, 3)
    for segment in range(3):
        plans, space = TurnPlans(search, (cell, position - segment)), decision.space_on(segment)
        place = place_at(search.pack, search.universe, space)
        for option in search.now.options(place):
            action = do.Draw(segment) if place.kind == "site" else option.action
            yield plans.following(option, space), action


def fate(judge: Judge) -> Rated:
    pack, universe, piles = judge.pack, judge.root.universe, judge.view.deck
    accepted, postponed = judge.root.copy(), judge.root.copy()
    accepted.universe.players[judge.seat].nn += deck.paradox_reward(pack, universe)
    if universe.paradoxes == deck.PARADOXES - 1:
        accepted.draws_left = 0
    postponed.universe.players[judge.seat].nn -= pack.money.fate_postponed
    postponed.draws_left = draws_left([Pile(piles[0].size + 1, 1, paradox_last=True), *piles[1:]])
    yield judge.value(accepted, judge.seat), do.AcceptFate()
    yield judge.value(postponed, judge.seat), do.PostponeFate()


def fight(judge: Judge, asked: Defending | Countering) -> Rated:
    pack, root, seat, at = judge.pack, judge.root, judge.seat, asked.fight
    yield _after_fight(judge, root, at, won=at.won), do.Hold()
    if count := combat.recruits_to_turn(pack, root.universe, asked, judge.view.unpromised):
        after = root.copy()
        judge.forecasts.discard(after, seat, combat.recruits_in(pack, judge.view.unpromised)[:count])
        yield _after_fight(judge, after, at, won=not at.won), do.Reinforce(count)


def _after_fight(judge: Judge, position: Position, at: Fight, *, won: bool) -> float:
    if won:
        after = max(judge.spoils(judge.forecasts.victory(position, at), at), key=by_value).after
    else:
        place = Place("deposit" if at.port else "territory", at.tile)
        after = judge.forecasts.landing(position, at.attacker, do.Attack(at.units), place)
    return judge.value(after, judge.seat)


def spoils(judge: Judge, won: Fight) -> Rated:
    return ((option.value, option.action) for option in judge.spoils(judge.root, won))


def gains_by(judge: Judge, deal: Deal) -> bool:
    """Whether a trade improves the position, on top of those already agreed."""
    root, seat = judge.root, judge.seat
    before = Position(trade_values.after(root.universe, root.universe.agreed), root.hands, root.draws_left)
    after = Position(trade_values.after(before.universe, [deal]), root.hands[:], root.draws_left)
    given = (deal.give if deal.seat == seat else deal.ask).cards
    after.universe.players[seat].cards += given
    judge.forecasts.spend(after, seat, given)
    return judge.value(after, seat) > judge.value(before, seat)
