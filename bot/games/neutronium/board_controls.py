"""The shared board's controls."""

from dataclasses import replace

from bot.games.neutronium import move_labels, np_options_panel, trade_panels
from bot.games.neutronium.names import Names, Scene
from bot.games.neutronium.prompts import leads_to_ruin, question
from bot.games.neutronium.routes_panel import ROUTES
from bot.games.presenter import PROMPT_LIMIT
from bot.games.prose import within
from bot.games.screens import CHOICE_LIMIT, HAND, Button, Choice, Menu, Open, Row, Screen
from bot.text.sanitize import clip
from engine.neutronium import actions as do
from engine.neutronium import decisions as asked
from engine.neutronium.mega_structure import payments_open
from engine.neutronium.roll_and_np_options import NavigationAction

_MOST_BUTTONS = 5


def board(scene: Scene) -> Screen:
    names, universe = Names.for_text(scene), scene.view.universe
    if universe.decision is None:
        return Screen(scene.say("ask-nothing"))
    lines = [*question(names, scene.view, universe.decision, scene.options)]
    lines += [trade_panels.terms(names, deal) for deal in universe.deals]
    return Screen(within(lines, PROMPT_LIMIT), [*move_rows(scene), _offers(scene), _always(scene)])


def _split(scene: Scene) -> tuple[list[do.AnyAction], list[do.AnyAction]]:
    """Splits the public moves into buttons and menu entries. The menu takes the NP options, and the variants
    of a move when they are many."""
    options = [action for action in scene.options if not action.aside and not action.secret]
    plain: list[do.AnyAction] = [a for a in options if not isinstance(a, NavigationAction | do.FreeColony)]
    if do.Reroll() in plain and leads_to_ruin(Names.for_labels(scene), scene.view.universe):
        plain.sort(key=lambda action: action != do.Reroll())
    firsts: dict[type, do.AnyAction] = {}
    for action in plain:
        firsts.setdefault(type(action), action)
    if do.PayMega in firsts:
        firsts[do.PayMega] = _prudent_payment(scene)
    roomy = len(plain) <= _MOST_BUTTONS and do.PayMega not in firsts
    usual = plain if roomy else list(firsts.values())[:_MOST_BUTTONS]
    return usual, [action for action in options if action not in usual]


def _prudent_payment(scene: Scene) -> do.PayMega:
    """The payment on the button: all that is due if the player can afford it, or else one payment less than
    they could make, which leaves Nn for bases and tribute."""
    plan, universe = scene.game.pack.mega_structure, scene.view.universe
    most = payments_open(scene.game.pack, universe, universe.active)
    due = plan.payments - universe.players[universe.active].mega.payments
    return do.PayMega(most if most == due else max(1, most - 1))


def move_rows(scene: Scene) -> list[Row]:
    universe, say = scene.view.universe, scene.say
    usual, rare = _split(scene)
    buttons = [move_labels.button(scene, move) for move in usual]
    if isinstance(fighting := universe.decision, asked.Defending | asked.Countering):
        behind = fighting.fight.won == isinstance(fighting, asked.Defending)
        buttons.insert(0 if behind else 1, Button(say("hand-open-recruits"), Open(HAND), emoji="🃏"))
    buttons[:1] = [replace(button, style="primary") for button in buttons[:1]]
    if not rare:
        return [buttons]
    kinds = {isinstance(action, NavigationAction) for action in rare}
    others = "sales" if isinstance(universe.decision, asked.Indebted) else "others"
    holds = "both" if len(kinds) == 2 else "navigation" if True in kinds else others
    placeholder = say("menu-moves", holds=holds, np=universe.players[universe.active].np)
    choices = [move_labels.choice(scene, action) for action in rare]
    if np_options_panel.groups(scene):
        choices.append(
            Choice(say("preview-open"), Open(np_options_panel.NAVIGATION), say("preview-about"), "🗺️")
        )
    return [buttons, Menu(placeholder, choices)]


def _offers(scene: Scene) -> Row:
    names, say = Names.for_labels(scene), scene.say
    deals = [deal for deal in scene.view.universe.deals if not deal.accepted]
    if not deals:
        return []
    if len(deals) == 1:
        *answers, withdraw = trade_panels.answers(scene, deals[0])
        return answers if scene.players[deals[0].seat].computer else [*answers, withdraw]
    choices = [
        Choice(
            say("deal-parties", seat=names.player(deal.seat), to=names.player(deal.to)),
            Open(trade_panels.DEAL, str(deal.id)),
            clip(say("deal-goods", give=names.goods(deal.give), ask=names.goods(deal.ask)), CHOICE_LIMIT),
            "🤝",
        )
        for deal in deals
    ]
    return Menu(say("deal-menu", count=len(deals)), choices)


def _always(scene: Scene) -> Row:
    universe = scene.view.universe
    # In a fight the hand's button stands among the moves.
    fighting = isinstance(universe.decision, asked.Defending | asked.Countering)
    buttons = [] if fighting else [Button(scene.say("hand-open"), Open(HAND), emoji="🃏")]
    if isinstance(universe.decision, asked.Resting):
        return buttons
    buttons.append(Button(scene.say("routes-open"), Open(ROUTES), emoji="🗺️"))
    if universe.allows("trade") and sum(not player.guest for player in universe.players) > 1:
        buttons.append(Button(scene.say("trade-open"), Open(trade_panels.TRADE), emoji="🤝"))
    return buttons
