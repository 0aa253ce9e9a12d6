"""The panels in which an offer is built, and in which one is answered."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from bot.games.neutronium.names import Names, Scene
from bot.games.prose import within
from bot.games.screens import CHOICE_LIMIT, Button, Choice, Item, Menu, Move, Open, Picker, Row, Screen, Style
from bot.text.sanitize import clip
from engine.moves import Refused, Seat, Value
from engine.neutronium.actions import Accept, Counter, Decline, Offer, Withdraw
from engine.neutronium.decisions import Resting
from engine.neutronium.economy import sale_price, territory_income
from engine.neutronium.levels import LEVEL_OF
from engine.neutronium.state import Deal, Goods, Universe, less
from engine.neutronium.trade import obstacle, partners, tradable

TRADE, DEAL = "trade", "deal"
_MOST_ITEMS = 25
_NUDGES = (-1, 1, 5)


class Draft(msgspec.Struct, frozen=True, omit_defaults=True):
    """An offer being built. Only one side shows its menus at a time, since a message has five rows."""

    to: Seat | None = None
    give: Goods = Goods()
    ask: Goods = Goods()
    cards: tuple[str, ...] = ()
    counters: int | None = None
    side: Literal["give", "ask"] = "give"
    picking: Literal["", "cards", "territories", "ports"] = ""
    """The kind of goods that the picked values sent with this draft stand for."""

    @property
    def goods(self) -> Goods:
        return self.give if self.side == "give" else self.ask

    def changed(self, **goods: object) -> "Draft":
        return replace(self, **{self.side: replace(self.goods, **goods)})

    def opened(self, **changes: object) -> Open:
        return Open(TRADE, msgspec.json.encode(replace(self, **changes)).decode())


def from_command(given: Mapping[str, Value]) -> Open:
    to = given.get("player")
    give, ask = (Goods(nn=int(given.get(option, 0))) for option in ("give-nn", "get-nn"))
    return Draft(to if isinstance(to, int) else None, give, ask).opened()


def counter_to(deal: Deal) -> Open:
    """Opens a counter-offer that starts from the deal's terms."""
    return Draft(deal.seat, deal.ask, deal.give, counters=deal.id).opened()


def terms(names: Names, deal: Deal) -> str:
    parties = {"seat": names.player(deal.seat), "to": names.player(deal.to)}
    goods = {"give": names.goods(deal.give), "ask": names.goods(deal.ask)}
    return names.say("deal-terms", accepted=int(deal.accepted), **parties, **goods)


def builder(scene: Scene, seat: Seat, opened: Open) -> Screen:
    say, names = scene.say, Names.for_text(scene)
    draft = msgspec.json.decode(opened.draft or "{}", type=Draft)
    if draft.counters is not None and (deal := _open_deal(scene, draft.counters)).to != seat:
        raise Refused("offer-for-another", seat=deal.to)
    if own := next((deal for deal in scene.view.universe.deals if deal.seat == seat), None):
        shown = review(scene, Open(DEAL, str(own.id)))
        return Screen(within([shown.text, say("trade-one-offer", accepted=int(own.accepted))]), shown.rows)
    others = partners(scene.view.universe, seat)
    if not others or draft.to not in (None, *others):
        raise _why_not(scene, seat, draft.to)
    to = draft.to if draft.to in others else others[0] if len(others) == 1 else None
    if to is None:
        choices = [_partner(scene, other, draft) for other in others]
        return Screen(say("trade-with-whom"), [Menu(say("trade-pick-partner"), choices)])

    wanted = _with_picks(replace(draft, to=to), opened.picked)
    draft = _trimmed(scene, seat, to, wanted)
    named = names.cards(draft.cards) or (say("trade-unnamed") if draft.give.cards else "")
    lines = [
        say("trade-title", player=names.player(to), counter=int(draft.counters is not None)),
        say("trade-you-give", goods=names.goods(draft.give)) + (f" ({named})" if named else ""),
        say("trade-you-get", goods=names.goods(draft.ask)),
    ]
    for party, before, after in ((seat, wanted.give, draft.give), (to, wanted.ask, draft.ask)):
        if (dropped := _difference(before, after)) != Goods():
            lines.append(say("trade-trimmed", player=names.player(party), goods=names.goods(dropped)))
    if draft.ask.cards and draft.counters and (shown_cards := scene.view.offered.get(draft.counters)):
        lines.append(say("trade-counter-unnamed", player=names.player(to), cards=names.cards(shown_cards)))
    lines.append(say(f"trade-editing-{draft.side}", cards=len(draft.cards)))
    owner = seat if draft.side == "give" else to
    return Screen(within(lines), [*_menus(scene, owner, draft), _buttons(scene, owner, to, draft)])


def _difference(before: Goods, after: Goods) -> Goods:
    return Goods(
        max(0, before.nn - after.nn),
        before.cards - after.cards,
        tuple(less(before.territories, after.territories)),
        tuple(less(before.ports, after.ports)),
    )


def _why_not(scene: Scene, seat: Seat, to: Seat | None) -> Refused:
    universe = scene.view.universe
    if not universe.allows("trade"):
        return Refused("locked", mechanic="trade", level=LEVEL_OF["trade"])
    for party, player in enumerate(universe.players):
        if player.guest and party in (seat, to):
            return Refused("trade-guest", seat=party)
    return Refused(
        "trade-between-levels" if isinstance(universe.decision, Resting | None) else "trade-no-partner"
    )


def _partner(scene: Scene, seat: Seat, draft: Draft) -> Choice:
    player, shown = scene.view.universe.players[seat], scene.players[seat]
    has = scene.say("trade-partner-has", nn=player.nn, cards=player.cards)
    return Choice(shown.name, draft.opened(to=seat), has, shown.marker)


def _with_picks(draft: Draft, picked: tuple[str, ...]) -> Draft:
    picking, draft = draft.picking, replace(draft, picking="")
    if picking == "cards":
        return replace(draft, cards=_cards_in(picked), give=replace(draft.give, cards=len(picked)))
    return draft.changed(**{picking: picked}) if picking else draft


def _cards_in(picked: Iterable[str]) -> tuple[str, ...]:
    return tuple(value.partition(":")[2] for value in picked)


def _held(hand: Sequence[str], cards: Iterable[str]) -> list[int]:
    """The indexes of these cards in the hand, leaving out those that are no longer in it."""
    places: list[int] = []
    for card in cards:
        places += [i for i, held in enumerate(hand) if held == card and i not in places][:1]
    return places


def _trimmed(scene: Scene, seat: Seat, to: Seat, draft: Draft) -> Draft:
    """The draft without whatever its owners cannot trade, or have lost while it was being built."""
    universe, hand = scene.view.universe, scene.view.unpromised
    cards = tuple(hand[place] for place in _held(hand, draft.cards))

    def owned(goods: Goods, owner: Seat) -> Goods:
        stock = tradable(universe, owner)
        return Goods(
            max(0, min(goods.nn, stock.nn)),
            min(goods.cards, stock.cards),
            tuple(tile for tile in stock.territories if tile in goods.territories),
            tuple(tile for tile in stock.ports if tile in goods.ports),
        )

    give = owned(replace(draft.give, cards=len(cards)) if draft.cards else draft.give, seat)
    return replace(draft, give=give, ask=owned(draft.ask, to), cards=cards[: give.cards])


def _menus(scene: Scene, owner: Seat, draft: Draft) -> list[Row]:
    say, names, universe = scene.say, Names.for_labels(scene), scene.view.universe
    stock, goods, side = tradable(universe, owner), draft.goods, draft.side
    rows: list[Row] = []
    if stock.nn:
        step = 1 if stock.nn < _MOST_ITEMS else 5 * (1 + stock.nn // (5 * (_MOST_ITEMS - 2)))
        amounts = sorted({*range(0, stock.nn, step), stock.nn})
        choices = [Choice(say("nn", nn=nn), draft.changed(nn=nn).opened()) for nn in amounts]
        rows.append(Menu(say("trade-pick-nn", side=side, nn=goods.nn), choices))
    if stock.cards and side == "give":
        items = _hand_items(scene, draft.cards)
        rows.append(Picker(say("trade-pick-cards"), items, draft.opened(picking="cards")))
    elif stock.cards:
        counts = range(stock.cards + 1)
        choices = [Choice(say("cards", cards=n), draft.changed(cards=n).opened()) for n in counts]
        rows.append(Menu(say("trade-pick-card-count", cards=goods.cards), choices))
    if tiles := stock.territories:
        items = [
            Item(names.tile(t), t, _worth(names, universe, t), selected=t in goods.territories) for t in tiles
        ]
        rows.append(
            Picker(say("trade-pick-territories", side=side), items, draft.opened(picking="territories"))
        )
    if tiles := stock.ports:
        items = [Item(say("port-title", tile=tile), tile, selected=tile in goods.ports) for tile in tiles]
        rows.append(Picker(say("trade-pick-ports", side=side), items, draft.opened(picking="ports")))
    return rows


def _worth(names: Names, universe: Universe, tile: str) -> str:
    on = universe.holdings[tile]
    income, nn = territory_income(names.pack, universe, tile), sale_price(names.pack, universe, tile)
    return names.say("trade-territory", has=names.buildings(on.colonies, on.station), income=income, nn=nn)


def _hand_items(scene: Scene, chosen: Iterable[str]) -> list[Item]:
    names, hand = Names.for_labels(scene), scene.view.unpromised[:_MOST_ITEMS]
    selected = _held(hand, chosen)
    return [
        Item(
            names.card(card),
            f"{place}:{card}",
            clip(names.card_entry(card, scene.view.universe.level), CHOICE_LIMIT),
            selected=place in selected,
        )
        for place, card in enumerate(hand)
    ]


def _buttons(scene: Scene, owner: Seat, to: Seat, draft: Draft) -> list[Button]:
    say, nn, most = scene.say, draft.goods.nn, scene.view.universe.players[owner].nn
    nudges = [
        Button(
            say("trade-nudge", by=abs(by), way="less" if by < 0 else "more"),
            draft.changed(nn=nn + by).opened(),
        )
        for by in _NUDGES
        if 0 <= nn + by <= most
    ]
    other = "ask" if draft.side == "give" else "give"
    turn = Button(
        say(f"trade-turn-to-{other}"), draft.opened(side=other), "primary" if other == "ask" else "secondary"
    )
    goods = draft.give, draft.ask, draft.cards
    offer = Offer(to, *goods) if draft.counters is None else Counter(draft.counters, *goods)
    # A gift can be sent, but should not look like the next step.
    style: Style = "secondary" if draft.ask == Goods() else "success"
    send = Button(say("trade-send"), Move(offer), style, "🤝", disabled=draft.give == draft.ask == Goods())
    return [*nudges, turn, send]


def _open_deal(scene: Scene, number: int) -> Deal:
    for deal in scene.view.universe.deals:
        if deal.id == number:
            return deal
    raise Refused("trade-gone")


def answers(scene: Scene, deal: Deal) -> list[Button]:
    """The board's buttons for an offer. One that has cards or cannot be accepted now opens in private."""
    say, blocked = scene.say, obstacle(scene.game.pack, scene.view.universe, deal)
    private = deal.give.cards or deal.ask.cards or blocked
    accept = Open(DEAL, str(deal.id)) if private else Move(Accept(deal.id))
    return [
        Button(say("deal-review") if private else say("deal-accept"), accept, "success", "🤝"),
        Button(say("deal-decline"), Move(Decline(deal.id))),
        Button(say("deal-counter"), counter_to(deal)),
        Button(say("deal-withdraw"), Move(Withdraw(deal.id))),
    ]


def review(scene: Scene, opened: Open) -> Screen:
    say, names = scene.say, Names.for_text(scene)
    deal = _open_deal(scene, int(opened.draft))
    named, level = scene.view.offered.get(deal.id, ()), scene.view.universe.level
    lines = [terms(names, deal)]
    lines += [say("deal-card", card=names.card(card), text=names.card_entry(card, level)) for card in named]
    _, decline, counter, withdraw = answers(scene, deal)
    rows: list[Row] = []
    if not deal.accepted and scene.seat == deal.seat:
        rows.append([withdraw])
    elif not deal.accepted and scene.seat == deal.to:
        if blocked := obstacle(names.pack, scene.view.universe, deal):
            lines.append(say("deal-blocked", why=scene.word(f"refused-{blocked.code}", blocked.values)))
            return Screen(within(lines), [[decline, counter]])
        cards = _cards_in(opened.picked)
        if deal.ask.cards and scene.view.unpromised:
            lines.append(say("deal-pick-cards-about", cards=deal.ask.cards))
            rows.append(Picker(say("trade-pick-cards"), _hand_items(scene, cards), Open(DEAL, opened.draft)))
        miscounted = len(cards) not in (0, deal.ask.cards)
        accept = Button(say("deal-accept"), Move(Accept(deal.id, cards)), "success", "🤝", miscounted)
        rows.append([accept, decline, counter])
    return Screen(within(lines), rows)
