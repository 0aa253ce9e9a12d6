"""A review as one viewer is shown it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.snapshot import Snapshot
from bot.features.review.reviews import holder_of
from bot.games.player_names import player_of, players_of
from bot.games.presenter import AnyPresenter, AnyScene, Player, scene_of
from bot.store.table_data import Entry, Table
from bot.text.i18n import Translator
from bot.text.sanitize import escape
from engine import codec
from engine.moves import Action
from engine.review.report import Account, Finding, Review
from engine.review.retry import Retry
from engine.review.reviewable import Reviewable


@dataclass(frozen=True)
class ReviewView:
    """What a worker needs to build one viewer's screens."""

    presenter: AnyPresenter
    table: Table
    review: Review
    account: Account | None
    """The player whose decisions are shown."""

    steps: Mapping[int, tuple[Snapshot, Entry]]
    """For each of those decisions, by its log entry: the game before it, and that entry."""

    unsure: bool
    """Whether verdicts on decisions are worded as guesses."""

    language: str
    pictures: bool

    @property
    def say(self) -> Translator:
        return Translator(self.language, self.table.game)

    @property
    def mistakes(self) -> list[Finding]:
        return self.account.mistakes if self.account else []

    @property
    def notable(self) -> float:
        rules = self.presenter.rules
        assert issubclass(rules, Reviewable)
        return rules.notable

    def player(self, account: Account) -> Player:
        return player_of(holder_of(self.table, account), account.seat, self.presenter, self.say)

    def scene(self, finding: Finding, turn: Retry | None = None) -> AnyScene:
        """The board as the player saw it before a decision, or as it stands in their try at it."""
        before, entry = self.steps[finding.number]
        players, game = players_of(self.table, self.presenter, self.say, entry), before.game
        state, events = (turn.state, turn.events) if turn else (before.load(), [])
        return scene_of(game, state, entry.seat, players, self.say, events, self.pictures)

    def other_move(self, finding: Finding) -> Action:
        return codec.decode_action(self.presenter.rules, bytes(finding.other), self.review.version)

    def played_move(self, finding: Finding) -> Action:
        before, entry = self.steps[finding.number]
        return before.action_of(entry)

    def facts(self, finding: Finding) -> dict[str, object]:
        """The values for a message about a decision."""
        scene, moves = self.scene(finding), (self.played_move(finding), self.other_move(finding))
        played, other = (escape(self.presenter.label(scene, move)) for move in moves)
        other = self.say("review-same-words") if other == played else other
        figures = {"turn": finding.turn, "points": points(finding.size), "unsure": int(self.unsure)}
        return {"played": played, "other": other, **figures}


def points(chance: float) -> int:
    return round(100 * chance)
