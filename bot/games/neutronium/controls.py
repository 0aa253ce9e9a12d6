"""The shared board's question and its controls."""

from bot.games.neutronium import labels, routes, trading
from bot.games.neutronium.description import decree_in_force
from bot.games.neutronium.names import Names, Scene, span
from bot.games.presenter import PROMPT_LIMIT
from bot.games.prose import within
from bot.games.screens import HAND, Button, Choice, Menu, Open, Row, Screen
from bot.text import clip
from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import decisions as asked
from engine.neutronium import economy
from engine.neutronium.mega import payments_open
from engine.neutronium.navigation import Manoeuvre
from engine.neutronium.places import Place, owner_of, place_at
from engine.neutronium.state import Universe

_MOST_BUTTONS = 5


def board(scene: Scene) -> Screen:
    names, universe = Names.for_text(scene), scene.view.universe
    if universe.decision is None:
        return Screen(scene.say("ask-nothing"))
    lines = [*_question(names, universe, universe.decision)]
    lines += [trading.terms(names, deal) for deal in universe.deals]
    return Screen(within(lines, PROMPT_LIMIT), [*_moves(scene), _offers(scene), _always(scene)])


def _question(names: Names, universe: Universe, decision: asked.Decision) -> list[str]:
    say, player = names.say, universe.players[decision.seat]
    who = names.player(decision.seat)
    match decision:
        case asked.Starting():
            tip = [say("tip-cards")] if player.cards and universe.allows("building") else []
            return [say("ask-starting", player=who), *tip]
        case asked.Rolled(roll=roll):
            place = routes.destination(names, universe, decision.seat, roll)
            text = say("ask-rolled", player=who, roll=names.roll(roll), place=names.place(place))
            return [text, *_about_place(names, universe, decision.seat, place)]
        case asked.Exploring(space=space):
            tile = place_at(names.pack, universe, space).tile
            text = say("ask-exploring", player=who, tile=names.tile(tile))
            return [text, *_about_place(names, universe, decision.seat, Place("territory", tile))]
        case asked.Arrived():
            place = place_at(names.pack, universe, player.space)
            text = say("ask-arrived", player=who, place=names.place(place))
            return [text, *_about_place(names, universe, decision.seat, place)]
        case asked.Fate():
            return [say("ask-fate", player=who, number=universe.paradoxes + 1)]
        case asked.Decreeing(decree=key):
            ends = [say("about-ending", decree=now)] if (now := decree_in_force(names, universe)) else []
            return [say("ask-decreeing", player=who, decree=names.decree(key)), names.decree_text(key), *ends]
        case asked.Defending(fight=fight) | asked.Countering(fight=fight) | asked.Victorious(fight=fight):
            values = {"target": names.target(fight), "attack": fight.attack, "defence": fight.defence}
            return [say(f"ask-{decision.__struct_config__.tag}", player=who, **values)]
        case asked.Indebted(creditor=creditor, nn=nn):
            return [say("ask-indebted", player=who, to=names.player(creditor), nn=nn, short=nn - player.nn)]
    return [say("ask-resting", level=universe.level)]


def _about_place(names: Names, universe: Universe, seat: Seat, place: Place) -> list[str]:
    """What the buttons have no room to say."""
    say, pack, player, owner = names.say, names.pack, universe.players[seat], owner_of(universe, place)
    if owner is not None and owner != seat:
        armed = [say("tip-recruits")] if player.cards and universe.allows("combat") else []
        return [say("about-enemy", owner=names.player(owner)), *armed]
    if place.kind == "territory" and owner is None and universe.allows("building"):
        income = pack.territories[place.tile].income
        most = income[4 if universe.allows("stations") else 3 if universe.allows("colonies") else 0]
        nn = economy.base_cost(pack, universe, place.tile)
        text = say(
            "about-free",
            nn=nn,
            income=income[0],
            most=most,
            growing=int(most > income[0]),
            span=span(universe),
        )
        race = pack.territories[place.tile].race
        return [
            text + (" " + say("about-own-colour") if universe.allows("races") and race == player.race else "")
        ]
    return []


def _split(scene: Scene) -> tuple[list[do.AnyAction], list[do.AnyAction]]:
    """Into buttons and a menu. The menu takes the NP options, and a move's variants when they are many."""
    options = [action for action in scene.options if not action.aside and not action.secret]
    deeds: list[do.AnyAction] = [a for a in options if not isinstance(a, Manoeuvre | do.FreeColony)]
    firsts: dict[type, do.AnyAction] = {}
    for action in deeds:
        firsts.setdefault(type(action), action)
    if do.PayMega in firsts:
        firsts[do.PayMega] = _prudent_payment(scene)
    roomy = len(deeds) <= _MOST_BUTTONS and do.PayMega not in firsts
    usual = deeds if roomy else list(firsts.values())[:_MOST_BUTTONS]
    return usual, [action for action in options if action not in usual]


def _prudent_payment(scene: Scene) -> do.PayMega:
    """All that is still due, or else as much as leaves something for bases and tribute."""
    plan, universe = scene.game.pack.mega_structure, scene.view.universe
    most = payments_open(scene.game.pack, universe, universe.active)
    due = plan.payments - universe.players[universe.active].mega.payments
    return do.PayMega(most if most == due else max(1, most - 1))


def _moves(scene: Scene) -> list[Row]:
    universe, say = scene.view.universe, scene.say
    usual, rare = _split(scene)
    buttons = [labels.button(scene, move, "secondary" if n else "primary") for n, move in enumerate(usual)]
    if isinstance(universe.decision, asked.Defending | asked.Countering):
        buttons.append(Button(say("hand-open-recruits"), Open(HAND, "fight"), emoji="⚔️"))
    if not rare:
        return [buttons]
    kinds = {isinstance(action, Manoeuvre) for action in rare}
    holds = "both" if len(kinds) == 2 else "navigation" if True in kinds else "others"
    placeholder = say("menu-moves", holds=holds, np=universe.players[universe.active].np)
    return [buttons, Menu(placeholder, [labels.choice(scene, action) for action in rare])]


def _offers(scene: Scene) -> Row:
    names, say = Names.for_labels(scene), scene.say
    deals = [deal for deal in scene.view.universe.deals if not deal.accepted]
    if len(deals) < 2:
        return trading.answers(scene, deals[0]) if deals else []
    choices = [
        Choice(
            say("deal-parties", seat=names.player(deal.seat), to=names.player(deal.to)),
            Open(trading.DEAL, str(deal.id)),
            clip(say("deal-goods", give=names.goods(deal.give), ask=names.goods(deal.ask)), 100),
            "🤝",
        )
        for deal in deals
    ]
    return Menu(say("deal-menu", count=len(deals)), choices)


def _always(scene: Scene) -> Row:
    universe = scene.view.universe
    buttons = [Button(scene.say("hand-open"), Open(HAND), emoji="🃏")]
    if universe.allows("trade") and not isinstance(universe.decision, asked.Resting):
        buttons.append(Button(scene.say("trade-open"), Open(trading.TRADE), emoji="🤝"))
    return buttons
