"""Checks an uploaded pack by playing and drawing trial games with it."""

import json
import time
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from bot import packs
from bot.games.presenter import AnyPresenter, AnyScene, Player, scene_of
from bot.games.registry import PRESENTERS
from bot.packs import parsing
from bot.packs.merge import Key
from bot.store import quotas
from bot.text.i18n import LANGUAGES, Translator
from bot.text.sanitize import clip
from engine.game import AnyGame
from engine.moves import Refused
from engine.selfplay import Match
from engine.setup import Choices, with_defaults

OPENING_MOVES = 30
"""The number of random moves played with every setting and number of seats."""

MOST_MOVES = 10_000
"""The moves within which computers must finish a game. With a default pack they need a tenth or less."""

CHANGES_LISTED = 12
_LINE_LIMIT = 120


@dataclass(frozen=True)
class Accepted:
    pack: Any
    changes: list[packs.Change]
    is_unicode: bool

    def summary(self, say: Translator) -> str:
        """Lists the changed values as plain text, names first, so that the uploader notices a misreading."""
        values = sorted(_values(self.changes), key=lambda change: change[0][-1] != "name")
        lines = [f"• {_line(say, key, value)}" for key, value in values[:CHANGES_LISTED]]
        if more := len(values) - len(lines):
            lines.append(say("pack-more", count=more))
        warning = [] if self.is_unicode else [say("pack-not-unicode")]
        return "\n".join([say("pack-changes" if lines else "pack-no-changes"), *lines, *warning])


def _values(changes: Iterable[packs.Change]) -> Iterator[packs.Change]:
    """The changes, with each new entry taken apart into its values."""
    for key, value in changes:
        if isinstance(value, dict) and value:
            yield from _values(((*key, name), inner) for name, inner in value.items() if inner is not None)
        else:
            yield key, value


def _line(say: Translator, key: Key, value: Any) -> str:
    if value is None:
        return say("pack-removed", key=".".join(key))
    return clip(f"{'.'.join(key)} = {json.dumps(value, ensure_ascii=False)}", _LINE_LIMIT)


def examine(presenter: AnyPresenter, data: bytes) -> Accepted:
    """Raises `Refused`, with the key at fault, for a file that is no pack or a pack that cannot be played."""
    rules = presenter.rules
    pack = packs.read(rules, data)
    game, changes = rules(pack), packs.changes(rules, pack)
    deadline = time.process_time() + quotas.PACK_TRIAL_SECONDS

    def fails_with(count: int) -> bool:
        try:
            partly = rules(packs.with_changes(rules, changes[:count]))
        except Refused:
            return False  # It only lacks the changes that follow.
        return not _plays(presenter, partly, deadline)

    if changes and not _plays(presenter, game, deadline):
        culprit = bisect_left(range(1, len(changes)), True, key=fails_with)
        if time.process_time() > deadline:
            raise Refused("pack-too-slow")
        raise Refused("pack-fails-trial", key=".".join(changes[culprit][0]))
    return Accepted(pack, changes, parsing.decode(data).is_unicode)


def warm_up() -> None:
    """Draws every game's first board, which loads the fonts, sprites and wording that later ones reuse."""
    for presenter in PRESENTERS.values():
        scene = _scene(presenter, _usual_match(presenter.rules(packs.default_pack(presenter.rules))))
        presenter.draw(scene)
        for language in LANGUAGES:
            presenter.board(replace(scene, say=Translator(language, presenter.rules.key)))


def _plays(presenter: AnyPresenter, game: AnyGame, deadline: float) -> bool:
    try:
        for settings in _variants(game):
            for seats in game.seat_range(settings):
                match = Match(game, ["random"] * seats, f"trial {settings}", settings)
                _play(match, OPENING_MOVES, deadline)
        _play(match := _usual_match(game), MOST_MOVES, deadline)
        presenter.topics(game, Translator(scope=game.key))
        presenter.draw(_scene(presenter, match))
    except Exception:
        # Whatever goes wrong here would go wrong at a table.
        return False
    return game.outcome(match.state) is not None


def _play(match: Match, moves: int, deadline: float) -> None:
    for _ in islice(match.play(), moves):
        if time.process_time() > deadline:
            raise TimeoutError


def _variants(
    game: AnyGame, chosen: Choices | None = None, tried: frozenset[str] = frozenset()
) -> Iterator[Choices]:
    """Yields settings with each value in turn, also of settings that only matter with another's value."""
    settings = with_defaults(game.settings, chosen or {})
    yield settings
    open_now = [s for s in game.relevant(settings) if s.key in settings and s.key not in tried]
    for setting in open_now:
        for value in setting.values:
            if value != setting.default:
                yield from _variants(game, settings | {setting.key: value}, tried | {s.key for s in open_now})


def _usual_match(game: AnyGame) -> Match:
    return Match(game, ["normal"] * game.seat_range(with_defaults(game.settings, {}))[0], "trial")


def _scene(presenter: AnyPresenter, match: Match) -> AnyScene:
    seats = range(len(match.opponents))
    players = [Player(str(seat + 1), str(seat + 1), presenter.markers[seat], True) for seat in seats]
    return scene_of(match.game, match.state, None, players, Translator())
