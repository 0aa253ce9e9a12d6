"""The private panel: a player's cards, what they alone know, and the moves that depend on either."""

from collections import Counter

from bot.games.neutronium import destinations, move_labels
from bot.games.neutronium.names import Names, Scene, span
from bot.games.neutronium.text_board import progress
from bot.games.prose import within
from bot.games.screens import Menu, Row, Screen
from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import combat, ownership, scoring, trade
from engine.neutronium.decisions import Countering, Defending, Resting, Starting
from engine.neutronium.events import CardsReceived
from engine.neutronium.state import Goods

_MENUS: dict[str, tuple[type[do.AnyAction], ...]] = {
    "play": (do.PlayCard,),
    "reinforce": (do.Reinforce,),
    "spend": (do.SpendOnPort, do.SpendOnUpgrade),
    "sell": (do.SellCard,),
}
_FEW = 3


def hand(scene: Scene, seat: Seat) -> Screen:
    lines = [*_cards(scene, seat), *_advice(scene, seat), *_standing(scene, seat)]
    return Screen(within(lines), _rows(scene))


def _cards(scene: Scene, seat: Seat) -> list[str]:
    say, names, view = scene.say, Names.for_text(scene), scene.view
    player = view.universe.players[seat]
    lines = [say("hand-title", cards=player.cards, nn=player.nn)]
    new = {card for event in scene.recent if isinstance(event, CardsReceived) for card in event.cards}
    for card, count in sorted(Counter(view.hand).items(), key=lambda held: held[0] not in new):
        text = names.card_entry(card, view.universe.level)
        lines.append(say("hand-card", new=int(card in new), card=names.card(card), count=count, text=text))
    if (promised := trade.promised(view.universe, seat)) != Goods():
        named = f" ({names.cards(view.reserved)})" if view.reserved else ""
        lines.append(say("hand-promised", goods=names.goods(promised) + named))
    for cell, tile in view.scouted.items():
        where = destinations.whereabouts(names, view.universe, seat, cell)
        territory = names.pack.territories.get(tile)
        has = "core" if territory is None else "deposit" if territory.deposit else "sites"
        nn = territory.cost if territory else 0
        found = say("hand-scouted", where=where, tile=names.tile(tile), has=has, nn=nn)
        lines.append(f"{found} {destinations.way_there(names, view.universe, seat, cell)}")
    return lines


def _advice(scene: Scene, seat: Seat) -> list[str]:
    """The lines that tell a player when and how their cards can be used."""
    say, universe = scene.say, scene.view.universe
    if not scene.view.hand:
        return [] if isinstance(universe.decision, Resting | None) else [say("hand-empty")]
    if isinstance(universe.decision, Defending | Countering) and scene.waiting_on == seat:
        return [] if combat.recruits_in(scene.game.pack, scene.view.hand) else [say("hand-no-recruits")]
    selling = any(isinstance(option, do.SellCard) for option in scene.options)
    values = {"selling": int(selling), "building": int(universe.allows("building")), "span": span(universe)}
    worth = say("hand-worth", nn=scene.game.pack.money.card, **values)
    if any(isinstance(option, do.PlayCard) for option in scene.options):
        return [worth]
    ready = isinstance(universe.decision, Starting) and scene.waiting_on == seat
    return [f"{worth} {say('hand-unplayable' if ready else 'hand-wait')}"]


def _standing(scene: Scene, seat: Seat) -> list[str]:
    say, names, universe = scene.say, Names.for_text(scene), scene.view.universe
    pack, player = names.pack, universe.players[seat]
    if isinstance(universe.decision, Resting | None):
        return []
    lines = ["", say("hand-goal", progress=progress(names, universe, seat))]
    if due := sum(scoring.payouts(pack, universe, seat).values()):
        lines.append(say("hand-payout", nn=due, span=span(universe)))
    if ownership.races_matter(pack, universe):
        own = ", ".join(tile for tile, land in sorted(pack.territories.items()) if land.race == player.race)
        has, takes = ownership.bases_of_own_colour(pack, universe, seat), pack.races.bases
        values = {"race": names.race(player.race), "bonus": names.race_bonus(player.race)}
        lines.append(
            say("hand-race", active=int(player.race_active), has=has, takes=takes, tiles=own, **values)
        )
    return lines


def _rows(scene: Scene) -> list[Row]:
    """The hand's controls. A few ways to use a card are buttons, and many are a menu."""
    quick: list[do.AnyAction] = []
    menus: list[Row] = []
    for purpose, kinds in _MENUS.items():
        moves = [option for option in scene.options if isinstance(option, kinds)]
        if purpose in ("play", "reinforce") and len(moves) <= _FEW:
            quick += moves
        elif moves:
            placeholder = scene.say(f"hand-menu-{purpose}", nn=scene.game.pack.money.card)
            menus.append(Menu(placeholder, [move_labels.choice(scene, move) for move in moves]))
    buttons = [move_labels.button(scene, move, "success") for move in quick]
    # The next step is at hand too, to spare the way back to the board.
    onward = [option for option in scene.options if isinstance(option, do.Roll | do.Hold)]
    return [buttons, *menus, [move_labels.button(scene, move, "primary") for move in onward]]
