"""Every move. A move that costs cards comes in two forms: a public one, which parts with the least
useful cards, and a secret one that names the card."""

from typing import ClassVar

from engine.moves import Action, Seat
from engine.neutronium.board import SITE, Cell, Colour
from engine.neutronium.state import Goods

# Before the roll


class Roll(Action, frozen=True):
    pass


class Scout(Action, frozen=True):
    cell: Cell


class SetCourse(Action, frozen=True):
    """Course Selection: rolls until one of the other two colours shows."""

    avoid: Colour


class Rotate(Action, frozen=True):
    tile: str
    thirds: int
    """How many thirds of a full turn the tile is turned clockwise: 1 or 2."""


class Steer(Action, frozen=True):
    """Full Control: moves as if this had been rolled."""

    roll: int


class PlayCard(Action, frozen=True):
    secret: ClassVar[bool] = True
    card: str
    target: str = ""
    """The tile that an aimed effect acts on."""


class SellCard(Action, frozen=True):
    """Sells one card. This is possible before and after the roll, on arrival and in debt."""

    secret: ClassVar[bool] = True
    card: str


class FreeColony(Action, frozen=True):
    """Builds the free colony that controlling sector B gives once a cycle."""

    territory: str


class PayMega(Action, frozen=True):
    payments: int


# After the roll


class Reroll(Action, frozen=True):
    """Foresight: pays Nn to roll again."""


class Correct(Action, frozen=True):
    step: int
    """What a Correction adds to the roll: 1 or -1."""


# Landing actions. Each accepts the roll if it still stands, and turns a newly revealed tile to fit.


class Explore(Action, frozen=True):
    """Enters a face-down tile."""


class Stay(Action, frozen=True):
    """Lands and builds nothing: on an Edge, a free or own territory, or an own port."""


class VisitCore(Action, frozen=True):
    pass


class Draw(Action, frozen=True):
    segment: int = SITE
    """The segment to land on, which tells the two sites of a newly revealed tile apart."""


class Loot(Action, frozen=True):
    pass


class BuildBase(Action, frozen=True):
    sell: int = 0
    """How many cards are sold to afford the base."""

    give_up: str = ""
    """The territory that is sold because no base is left."""


class BuildPort(Action, frozen=True):
    free: bool = False
    """Whether this is the Iit's one port a cycle that costs no card."""


class SpendOnPort(Action, frozen=True):
    secret: ClassVar[bool] = True
    card: str


class Upgrade(Action, frozen=True):
    """Builds colonies, and then a station, for a card each, and ends the visit."""

    steps: int = 1


class SpendOnUpgrade(Action, frozen=True):
    """Builds one upgrade with the named card. The visit goes on while another is possible."""

    secret: ClassVar[bool] = True
    card: str


class PayTribute(Action, frozen=True):
    pass


class BeginCapture(Action, frozen=True):
    """Pays the tribute and stays for a diplomatic capture."""

    give_up: str = ""


class Attack(Action, frozen=True):
    units: int


# Answers


class AcceptFate(Action, frozen=True):
    pass


class PostponeFate(Action, frozen=True):
    pass


class Proclaim(Action, frozen=True):
    pass


class DiscardDecree(Action, frozen=True):
    pass


class Hold(Action, frozen=True):
    """Adds no Recruits to a fight."""


class Reinforce(Action, frozen=True):
    secret: ClassVar[bool] = True
    cards: int


class Occupy(Action, frozen=True):
    """Builds a base on the beaten territory, paying in units."""

    give_up: str = ""


class Raze(Action, frozen=True):
    """Leaves the beaten territory empty, for one unit."""


class SellCards(Action, frozen=True):
    """Sells as many cards as it takes to pay a debt, or all of them."""

    cards: int


class SellUpgrade(Action, frozen=True):
    territory: str


class SellPort(Action, frozen=True):
    tile: str


class SellTerritory(Action, frozen=True):
    """Sells a territory with everything on it to pay a debt."""

    territory: str


class NextLevel(Action, frozen=True):
    pass


# Trade


class Offer(Action, frozen=True):
    aside: ClassVar[bool] = True
    to: Seat
    give: Goods
    ask: Goods
    cards: tuple[str, ...] = ()
    """The names of all the cards given, which the other side then sees, or else of none."""


class Counter(Action, frozen=True):
    """Declines a deal and offers another, in which the countering seat gives `give`."""

    aside: ClassVar[bool] = True
    deal: int
    give: Goods
    ask: Goods
    cards: tuple[str, ...] = ()


class Accept(Action, frozen=True):
    aside: ClassVar[bool] = True
    deal: int
    cards: tuple[str, ...] = ()
    """The names of all the cards that were asked for, or else of none."""


class Decline(Action, frozen=True):
    aside: ClassVar[bool] = True
    deal: int


class Withdraw(Action, frozen=True):
    aside: ClassVar[bool] = True
    deal: int


AnyAction = (
    Roll | Scout | SetCourse | Rotate | Steer | PlayCard | SellCard | FreeColony | PayMega | Reroll | Correct
    | Explore | Stay | VisitCore | Draw | Loot | BuildBase | BuildPort | SpendOnPort | Upgrade
    | SpendOnUpgrade | PayTribute | BeginCapture | Attack
    | AcceptFate | PostponeFate | Proclaim | DiscardDecree | Hold | Reinforce | Occupy | Raze
    | SellCards | SellUpgrade | SellPort | SellTerritory | NextLevel
    | Offer | Counter | Accept | Decline | Withdraw
)  # fmt: skip
