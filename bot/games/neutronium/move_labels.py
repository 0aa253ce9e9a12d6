"""The wording of each move on a button or in a menu: what it will do, and what it costs."""

from msgspec.structs import asdict

from bot.games.neutronium import arrow_preview, destinations
from bot.games.neutronium.names import COLOUR_EMOJI, Names, Scene, span
from bot.games.screens import CHOICE_LIMIT, LABEL_LIMIT, Button, Choice, Move, Style
from bot.text.sanitize import clip
from engine.moves import Action, Seat
from engine.neutronium import actions as do
from engine.neutronium import combat, economy
from engine.neutronium.board import DIE, SITE
from engine.neutronium.decisions import Arrived, Countering, Defending, Exploring, Fate, Rolled
from engine.neutronium.deck import PARADOXES, paradox_chance
from engine.neutronium.preview import Preview, preview
from engine.neutronium.state import Universe

_EMOJI: dict[str, tuple[type[Action], ...]] = {
    "🎲": (do.Roll,),
    "🔮": (do.Reroll,),
    "🔭": (do.Scout, do.Explore),
    "🧭": (do.SetCourse,),
    "🔄": (do.Rotate,),
    "🚀": (do.Stay, do.NextLevel),
    "🌀": (do.VisitCore,),
    "💎": (do.Draw, do.PlayCard),
    "☢️": (do.Loot,),
    "🏗️": (do.BuildBase, do.Occupy),
    "⚓": (do.BuildPort, do.SpendOnPort),
    "🏙️": (do.Upgrade, do.SpendOnUpgrade, do.FreeColony),
    "🛰️": (do.PayMega,),
    "💰": (do.PayTribute, do.SellCard, do.SellCards, do.SellUpgrade, do.SellPort, do.SellTerritory),
    "🕊️": (do.BeginCapture,),
    "⚔️": (do.Attack, do.Reinforce),
    "📜": (do.Proclaim,),
    "🗑️": (do.DiscardDecree,),
    "🌠": (do.AcceptFate,),
    "⏳": (do.PostponeFate,),
    "✋": (do.Hold,),
    "💥": (do.Raze,),
    "🎯": (do.Correct,),
}


def label(scene: Scene, action: do.AnyAction) -> str:
    """A move's label. Its message `move-<tag>` gets the action's fields and its preview's unsigned
    figures."""
    names, universe, seat = Names.for_labels(scene), scene.view.universe, _mover(scene)
    shown = preview(names.pack, universe, seat, action)
    figures = {field: abs(value) for field, value in asdict(shown).items() if isinstance(value, int)}
    values: dict[str, object] = {**asdict(action), **figures}
    if place := shown.place:
        values |= {"place": destinations.title(names, universe, place), "id": place.tile, "kind": place.kind}
    values |= _about_cards(scene, names, action, shown) | _about_the_board(
        names, universe, seat, action, shown
    )
    text = scene.say(f"move-{action.__struct_config__.tag}", **values)
    if isinstance(action, do.BuildBase | do.BeginCapture | do.Occupy) and action.give_up:
        text = scene.say("giving-up", move=text, tile=action.give_up)
    return clip(text, LABEL_LIMIT)


def button(scene: Scene, action: do.AnyAction, style: Style = "secondary") -> Button:
    return Button(label(scene, action), Move(action), style, _emoji(action))


def choice(scene: Scene, action: do.AnyAction) -> Choice:
    return Choice(
        label(scene, action), Move(action), clip(detail(scene, action), CHOICE_LIMIT), _emoji(action)
    )


def _mover(scene: Scene) -> Seat:
    return scene.view.universe.active if scene.waiting_on is None else scene.waiting_on


def _emoji(action: do.AnyAction) -> str | None:
    if isinstance(action, do.Steer):
        return COLOUR_EMOJI[DIE[action.roll]]
    return next((emoji for emoji, kinds in _EMOJI.items() if isinstance(action, kinds)), None)


def _about_cards(scene: Scene, names: Names, action: do.AnyAction, shown: Preview) -> dict[str, object]:
    universe, decision = scene.view.universe, scene.view.universe.decision
    match action:
        case do.PlayCard(card, target):
            return {
                "card": names.card(card),
                "aimed": int(bool(target)),
                "aim": _aim(names, shown, target),
            }
        case do.SellCard(card) | do.SpendOnPort(card) | do.SpendOnUpgrade(card):
            return {"card": names.card(card), "buildings": names.buildings(shown.colonies, shown.station)}
        case do.Reinforce(cards) if isinstance(decision, Defending | Countering):
            strength = combat.reinforcements(names.pack, universe, decision, scene.view.unpromised)[cards - 1]
            attack = decision.fight.attack + strength * isinstance(decision, Countering)
            defence = decision.fight.defence + strength * isinstance(decision, Defending)
            return {"cards": cards, "attack": attack, "defence": defence}
        case do.Hold() if isinstance(decision, Defending | Countering):
            return {"result": _result_of_holding(names, universe, decision)}
        case do.Draw():
            return {"paradox": int(paradox_chance(scene.view) == 1), "number": universe.paradoxes + 1}
        case do.AcceptFate() if isinstance(decision, Fate):
            return {"last": int(universe.paradoxes + 1 == PARADOXES), "span": span(universe)}
        case do.Offer(to=to):
            return {"to": names.player(to)}
        case do.Accept(number) | do.Decline(number) | do.Withdraw(number) | do.Counter(number):
            deal = next(deal for deal in universe.deals if deal.id == number)
            parties = {"seat": names.player(deal.seat), "to": names.player(deal.to)}
            return {**parties, "give": names.goods(deal.give), "ask": names.goods(deal.ask)}
    return {}


def _aim(names: Names, shown: Preview, target: str) -> str:
    """The words for what a card does to its target, or nothing for a card without one."""
    if not target:
        return ""
    buildings = names.buildings(shown.colonies, shown.station)
    values = {"tile": names.tile(target), "id": target, "nn": -shown.nn, "income": shown.income}
    return names.say(f"aim-{shown.builds or 'jump'}", buildings=buildings, **values)


def _result_of_holding(names: Names, universe: Universe, asked: Defending | Countering) -> str:
    """Whether the side that is asked has `won` or `lost` if it plays no Recruits, or the fight is `open`."""
    fight = asked.fight
    if isinstance(asked, Countering):
        return "won" if fight.won else "lost"
    if fight.won:
        return "lost"
    return "open" if combat.may_add_recruits(names.pack, universe.players[fight.attacker]) else "won"


def _about_the_board(
    names: Names, universe: Universe, seat: Seat, action: do.AnyAction, shown: Preview
) -> dict[str, object]:
    match action:
        case do.Scout(cell):
            return {"where": destinations.whereabouts(names, universe, seat, cell)}
        case do.SetCourse(avoid):
            return {"avoid": names.colour(avoid)}
        case do.Correct(step) if isinstance(universe.decision, Rolled):
            return {"roll": universe.decision.roll + step}
        case do.Steer(roll):
            return {"colour": names.colour(DIE[roll])}
        case do.Draw(segment):
            two = (
                isinstance(universe.decision, Exploring)
                and shown.place
                and not names.pack.territories[shown.place.tile].deposit
            )
            return {"site": "only" if not two else "first" if segment == SITE else "second"}
        case do.Upgrade():
            return {"buildings": names.buildings(shown.colonies, shown.station)}
        case do.FreeColony(tile) | do.SellTerritory(tile):
            return {"territory": names.tile(tile)}
        case do.SellUpgrade(tile):
            return {"territory": names.tile(tile), "station": int(universe.holdings[tile].station)}
        case do.Stay() if isinstance(universe.decision, Arrived):
            return {"kind": "landed"}
        case do.Stay() if shown.place and shown.place.kind == "territory" and universe.allows("navigation"):
            prices = names.pack.navigation
            return {"np": min(prices.for_territory, prices.most - universe.players[seat].np)}
        case do.Stay() if shown.place and shown.place.kind == "territory":
            return {"kind": "idle"}
        case do.NextLevel():
            return {"level": names.level(universe.level + 1)}
    return {}


def detail(scene: Scene, action: do.AnyAction) -> str:
    """The smaller line under a move in a menu."""
    names, say, universe, seat = Names.for_labels(scene), scene.say, scene.view.universe, _mover(scene)
    shown = preview(names.pack, universe, seat, action)
    match action:
        case do.PlayCard(card) | do.SellCard(card) | do.SpendOnPort(card) | do.SpendOnUpgrade(card):
            return names.card_entry(card, universe.level).removesuffix(".")
        case do.Steer() | do.Correct() if shown.place:
            exits = arrow_preview.in_a_line(names, arrow_preview.of_navigation(names, universe, seat, action))
            outlook = destinations.outlook(names, universe, seat, shown.place)
            both = say("detail-then", outlook=outlook, exits=exits)
            return outlook if not exits else both if len(both) <= CHOICE_LIMIT else exits
        case do.SetCourse() | do.Rotate():
            outcome = arrow_preview.of_navigation(names, universe, seat, action)
            exits = arrow_preview.in_a_line(names, outcome)
            return (
                exits
                if outcome.seat == seat
                else say("detail-rival", player=names.players[outcome.seat].marker, exits=exits)
            )
        case do.Scout(cell):
            return f"{destinations.way_there(names, universe, seat, cell)} {say('detail-scout')}"
        case do.BuildBase(give_up=tile) | do.BeginCapture(tile) | do.Occupy(tile) if tile:
            return say(
                "detail-give-up", tile=names.tile(tile), nn=economy.sale_price(names.pack, universe, tile)
            )
        case do.PayMega():
            return say("detail-leaves", nn=universe.players[seat].nn + shown.nn)
        case do.FreeColony():
            return say("detail-income", nn=shown.income)
    return ""
