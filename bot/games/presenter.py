"""What the bot needs in order to show a game. Every method is pure, and may run in another process."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from bot.games.screens import Move, Open, Screen
from bot.render.fonts import legible
from bot.render.picture import Picture
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine.dice import Dice
from engine.game import ActionT, AnyGame, EventT, ViewT
from engine.moves import Refused, Seat, Value
from engine.setup import Choices, Setting

GameT = TypeVar("GameT", bound=AnyGame)

Asset = int | frozenset[str]
"""How many a player has of something, or the names of those that they have."""

PROMPT_LIMIT = 600
DESCRIPTION_LIMIT = 1300
BOARD_ROWS = 4


@dataclass(frozen=True)
class Player:
    name: str
    """The name for labels and alt text. It is cleaned and at most 32 characters long, but not escaped."""

    username: str
    """Plain letters, for a picture whose fonts cannot show the name."""

    marker: str
    computer: bool = False
    gave_up: bool = False
    """Whether the seat has been given up, so that it comes last whatever it scores."""

    @property
    def bold(self) -> str:
        """The marker and the escaped name in bold, for a message's text."""
        return f"{self.marker} **{escape(self.name)}**"

    @property
    def lettered(self) -> str:
        """The name as a picture's fonts can show it."""
        return legible(self.name, self.username)


@dataclass(frozen=True)
class Scene(Generic[GameT, ViewT, ActionT, EventT]):
    """All that a screen is built from. It holds nothing that its viewer may not know."""

    game: GameT
    view: ViewT
    seat: Seat | None
    """The viewer; nobody for the shared board and for spectators."""

    waiting_on: Seat | None
    options: Sequence[ActionT]
    """The viewer's options, or for no viewer those of the seat waited on that are not secret."""

    players: Sequence[Player]
    say: Translator
    recent: Sequence[EventT] = ()
    """On the board the events since the last one shown; in a hand or a catch-up, since its viewer's last."""

    pictures: bool = True
    """Whether files may be sent here."""

    hurried: bool = False
    """Whether other boards are waiting to be drawn, so that this one trades a larger file for speed."""

    def word(self, key: str, values: Mapping[str, Value]) -> str:
        """A refusal or a reason from the engine, with its `seat` as a name."""
        return worded(self.say, self.players, key, values)


def worded(say: Translator, players: Sequence[Player], key: str, values: Mapping[str, Value]) -> str:
    named = {name: escape(value) if isinstance(value, str) else value for name, value in values.items()}
    if isinstance(seat := values.get("seat"), int) and 0 <= seat < len(players):
        named["seat"] = players[seat].bold
    if channel := values.get("channel"):
        named["channel"] = f"<#{channel}>"
    return say(key, **named)


@dataclass(frozen=True)
class Topic:
    """One entry of `/rules`, and one section of the rules page."""

    key: str
    chapter: str
    title: str
    text: str
    """At most 1,700 characters, with house rulings marked."""

    brief: str = ""
    """What the tutorial says, in at most 300 characters, when this first comes up."""

    words: Sequence[str] = ()
    """Everyday words by which `/rules` finds it. They come from the message `topic-<key>-words`, if any."""


@dataclass(frozen=True)
class Feat:
    """A move that is worth showing to the whole server. Of a game's feats, that with most merit is shown."""

    merit: float
    text: str


class Presenter(ABC, Generic[GameT, ViewT, ActionT, EventT]):
    """Besides what it asks for itself, its catalogue has `game-name`, `game-about`, `game-credit`,
    `ending-<ending>`, `refused-<code>`, `reason-<reason>`, `score` (a `$score` with its unit), `stage`
    (a numbered `$stage`), and for every setting and order `setting-<key>`, `setting-<key>-about`,
    `setting-<key>-<value>` and, where it helps, `setting-<key>-<value>-about`.
    """

    rules: ClassVar[type[AnyGame]]
    markers: ClassVar[Sequence[str]]
    """An emoji for each seat, which matches its pieces in the picture."""

    tutorial: ClassVar[Choices] = {}
    """The settings of a first game of about ten minutes, against as few easy computers as they allow."""

    short_game: ClassVar[Choices] = {}
    """The settings behind Play: a game that fits an evening, and that its players' decisions decide."""

    variant: ClassVar[tuple[Setting, str] | None] = None
    """A setting's value that is another way to play. The lobby and the tutorial's end offer it.

    The catalogue then has `closing-<key>-<value>`, and `button-<key>-<value>` for it and for the default.
    """

    @property
    def variant_choices(self) -> Choices:
        return {self.variant[0].key: self.variant[1]} if self.variant else {}

    # The lobby

    def about_value(self, game: GameT, setting: Setting, value: str, seats: int, say: Translator) -> str:
        """A line of at most 100 characters under one of a setting's values."""
        key = f"setting-{setting.key}-{value}-about"
        return say(key) if say.has(key) else ""

    def lobby_notes(self, game: GameT, settings: Choices, seats: int, say: Translator) -> list[str]:
        """What a table should know before it starts with these choices."""
        return []

    # The shared board

    @abstractmethod
    def board(self, scene: Scene[GameT, ViewT, ActionT, EventT]) -> Screen:
        """Whose decision it is and its controls, within `PROMPT_LIMIT` and `BOARD_ROWS`, without a picture.

        Until the game is over, one button always opens `HAND`.
        """

    def lead(self, scene: Scene[GameT, ViewT, ActionT, EventT]) -> str:
        """A sentence on who would win if the game ended now. A finished game and a lone seat have none."""
        return ""

    def ranked_by(self, settings: Choices, met_goal: Sequence[Player], say: Translator) -> str:
        """A sentence on what ranks the seats, for a finished game whose scores do not show it."""
        return ""

    @abstractmethod
    def draw(self, scene: Scene[GameT, ViewT, ActionT, EventT]) -> Picture: ...

    @abstractmethod
    def describe(self, scene: Scene[GameT, ViewT, ActionT, EventT]) -> str:
        """The board in words, within `DESCRIPTION_LIMIT`."""

    def describe_in_full(self, scene: Scene[GameT, ViewT, ActionT, EventT]) -> list[str]:
        """The whole board in words for `/board text`, as paragraphs that each fit into a message."""
        return [self.describe(scene)]

    def animate(self, scene: Scene[GameT, ViewT, ActionT, EventT]) -> Picture | None:
        """The recent events in motion, shown beside the still board."""
        return None

    @abstractmethod
    def narrate(self, scene: Scene[GameT, ViewT, ActionT, EventT], events: Sequence[EventT]) -> list[str]:
        """Short lines on events that may lie long before the scene, and may be only one move's secrets."""

    def announce(self, scene: Scene[GameT, ViewT, ActionT, EventT], event: EventT) -> Screen | None:
        """A message of its own that stays in the channel, such as a score sheet. It has no controls.

        A catch-up tells only its `gist`.
        """
        return None

    def feat(self, scene: Scene[GameT, ViewT, ActionT, EventT], event: EventT) -> Feat | None:
        """What is remarkable about an event that may lie long before the scene, if anything is."""
        return None

    # One player

    @abstractmethod
    def label(self, scene: Scene[GameT, ViewT, ActionT, EventT], action: ActionT) -> str:
        """What a legal move will do and cost, as plain text of at most 80 characters."""

    def warnings(self, scene: Scene[GameT, ViewT, ActionT, EventT], action: ActionT) -> list[str]:
        """Lines on what a legal move risks or gives up beyond its label, which a hint shows with it."""
        return []

    def follow_hint(self, scene: Scene[GameT, ViewT, ActionT, EventT], action: ActionT) -> Move | Open:
        """What the button under a hint does: it makes the move, unless the player has to do so themselves."""
        return Move(action)

    @abstractmethod
    def panel(self, scene: Scene[GameT, ViewT, ActionT, EventT], opened: Open) -> Screen:
        """A private panel. Raises `Refused` if the viewer may not open it, or its draft is out of date."""

    def after(self, scene: Scene[GameT, ViewT, ActionT, EventT], action: ActionT) -> Open | None:
        """The panel that takes the place of the one in which this move was made; none closes it."""
        return None

    def command(
        self, scene: Scene[GameT, ViewT, ActionT, EventT], name: str, given: Mapping[str, Value]
    ) -> Move | Open:
        """What a slash command such as `/roll` means here. A player among its options is given as a seat."""
        raise Refused("not-in-this-game", command=name)

    def complete(self, scene: Scene[GameT, ViewT, ActionT, EventT], option: str) -> list[tuple[str, str]]:
        """Labels and values for an option of such a command."""
        return []

    def open_roll(self, player: str, dice: Dice, say: Translator) -> str:
        """A roll of the game's die for people who play with the box, or nothing if it has no die."""
        return ""

    # Catching up

    def assets(self, scene: Scene[GameT, ViewT, ActionT, EventT], seat: Seat) -> Mapping[str, Asset]:
        """What a seat is seen to have besides its score, by name. A catch-up tells how each has changed."""
        return {}

    def involved(self, scene: Scene[GameT, ViewT, ActionT, EventT], event: EventT) -> Sequence[Seat]:
        """The seats that must not miss an event, such as both sides of an attack or an offer."""
        return ()

    def draw_moves(self, scene: Scene[GameT, ViewT, ActionT, EventT], views: Iterable[ViewT]) -> Picture:
        """The board with the recent moves marked, which the message `catch-up-picture` explains.

        `views` go back move by move from the scene's own to the one last seen. Each is read on demand.
        """
        return self.draw(scene)

    # Teaching

    def draw_move(self, scene: Scene[GameT, ViewT, ActionT, EventT], action: ActionT) -> Picture | None:
        """The board with a legal move marked on it, or None if the move has no place there."""
        return None

    @abstractmethod
    def topics(self, game: GameT, say: Translator) -> list[Topic]: ...

    @abstractmethod
    def topics_now(self, scene: Scene[GameT, ViewT, ActionT, EventT]) -> list[str]:
        """The topics that bear on the pending decision and the recent events, the nearest first."""


AnyScene = Scene[Any, Any, Any, Any]
AnyPresenter = Presenter[Any, Any, Any, Any]


def scene_of(
    game: AnyGame,
    state: Any,
    seat: Seat | None,
    players: Sequence[Player],
    say: Translator,
    events: Sequence[Any] = (),
    pictures: bool = True,
) -> AnyScene:
    """The one place where a state becomes something that may be shown."""
    waiting_on = game.waiting_on(state)
    if seat is not None:
        options = game.options(state, seat)
    elif waiting_on is not None:
        options = [action for action in game.options(state, waiting_on) if not action.secret]
    else:
        options = []
    recent = [event for event in events if event.seen_by(seat)]
    view = game.view(state, seat)
    return Scene(game, view, seat, waiting_on, options, players, say.within(game.key), recent, pictures)
