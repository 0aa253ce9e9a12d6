"""The first release's half of the benchmark `drawing`, which runs it in that release's folder.

It plays the games, hands their positions over as stored JSON, and then times the board of each position
whose index it is sent. So both releases draw the same positions, by turns.
"""

import pickle
import sys
from random import Random
from time import process_time

from bot.games.staging import Staging
from bot.tables.position import Position, game_with, stored_default
from msgspec import Raw

from bot.games import board
from bot.games.registry import PRESENTERS
from bot.store.records import Display, Entry, Sitter, Table, Wait
from engine.codec import encode
from engine.selfplay import Match

GAMES = [
    ("neutronium", 6, {"length": "level-5"}),
    ("neutronium", 4, {"length": "level-5"}),
    ("neutronium", 3, {"length": "level-4"}),
    ("neutronium", 2, {"length": "level-5"}),
    ("ascending", 4, {"modules": "all"}),
    ("ascending", 4, {"modules": "warships,mines"}),
    ("ascending", 4, {}),
    ("ascending", 3, {}),
]
POSITIONS_A_GAME = 40


def late_positions(key, seats, settings, chance):
    """Positions from the second half of one game, each at a table with names of its own."""
    presenter = PRESENTERS[key]
    pack = stored_default(presenter.rules)
    game = game_with(presenter.rules, pack)
    match = Match(game, ["normal"] * seats, f"drawing {seats} {settings}", settings)
    moves = [
        (seat, encode(action), encode(events), encode(match.state), game.waiting_on(match.state))
        for seat, action, events in match.play()
    ]
    for number in chance.sample(range(len(moves) // 2, len(moves) - 1), POSITIONS_A_GAME):
        seat, action, events, state, waiting_on = moves[number]
        entry = Entry(
            number, "move", game.version, 0, 1, [0] * seats, seat, "person", Raw(action), Raw(events)
        )
        sitters = [Sitter(f"Commander {chance.randrange(10**6)}", f"p{n}", n + 1) for n in range(seats)]
        customs = {"clock": "off", "hints": "on", "language": chance.choice(["en", "de"])}
        table = Table(
            "T", 1, 1, key, pack.digest, "running", 1, sitters, game.configured({}, settings), customs
        )
        table.last_entry, table.decision, table.wait = number, number, Wait(waiting_on, 1, number, 0)
        position = Position(table.id, presenter.rules, pack, entry, state)
        yield Staging(presenter, table, position, None, customs["language"])


def send(message):
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def main():
    chance = Random(1)
    tables = [staging for game in GAMES for staging in late_positions(*game, chance)]
    chance.shuffle(tables)
    send([(encode(each.table), encode(each.position.entry), each.position.saved) for each in tables])
    for line in sys.stdin:
        staging, start = tables[int(line)], process_time()
        update = board.update(staging, [staging.position.entry], Display())
        send((1000 * (process_time() - start), len(update.board.picture.data)))


if __name__ == "__main__":
    main()
