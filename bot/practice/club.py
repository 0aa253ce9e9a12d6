"""The demo: a club in mid-season, whose members are played by computers through the bot's use cases."""

from collections.abc import Collection
from contextlib import suppress
from typing import ClassVar, cast

from bot.chat.client import Starwarden
from bot.core import preferences
from bot.core.identity import Person
from bot.core.time import DAY, HOUR, MINUTE, WEEK
from bot.core.transaction import TableRequest, TableTransaction
from bot.features.campaigns import seasons
from bot.features.campaigns.store import WAR, Campaigns
from bot.features.campaigns.war.fronts import Posting
from bot.features.campaigns.war.situation import situation_of
from bot.features.tournaments import entries, organiser
from bot.practice.server import PracticeServer
from bot.practice.simulator import SERVER_ID
from bot.store.table_data import Table
from bot.tables.lobby import matchmaking, opening, seating
from bot.tables.play import moves
from bot.tables.play.computer_moves import AutoMove, computer_seed, think
from bot.text.i18n import Translator
from engine.dice import Dice
from engine.moves import Refused, Seat

SITTING = 8 * HOUR
"""The members come to their games once in so many seconds. They answer a visitor at once."""

MOVES_IN_A_SITTING, FIRST_MOVES = 120, 8
SITTINGS_BETWEEN_GAMES = 6
ENTRANTS = 8


class Club:
    """The practice server's script. All that it remembers of the games is in the database."""

    history: ClassVar[int] = 2 * WEEK + DAY

    def __init__(self, server: PracticeServer) -> None:
        simulator = server.simulator
        self._server = server
        self._app = cast(Starwarden, simulator.env.bot).app
        self._service = self._app.service
        self._people = {m.id: Person(m.id, m.name, m.name.lower()) for m in simulator.members.values()}
        self._you, self._organiser, *_ = self._people.values()
        self._home = simulator.guild.channels["games"].id
        self._sitting = self._present_sitting()

    async def live_its_history(self) -> None:
        server, simulator = self._server, self._server.simulator
        await simulator.as_bot(self._declare_war())
        await server.let_pass(self.history - MINUTE)
        await simulator.as_bot(self._begin_tournament())
        # A tournament takes some seconds over its threads, to keep within Discord's limits.
        await server.let_pass(MINUTE)
        await simulator.as_bot(self._open_table([self._organiser, self._you], "ascending"))
        await simulator.as_bot(self._play_on(FIRST_MOVES))
        welcome = Translator()("practice-demo-welcome", you=f"<@{self._you.id}>", games=f"<#{self._home}>")
        await simulator.members[self._organiser.id].send(simulator.first_channel, welcome)

    async def act(self) -> None:
        is_sitting = self._sitting != (sitting := self._present_sitting())
        self._sitting, members = sitting, self._members()
        if is_sitting and members and sitting % SITTINGS_BETWEEN_GAMES == 0:
            with suppress(Refused):
                await self._open_table(Dice(str(sitting)).shuffled([*members.values()])[:2])
        for table in await self._service.read.tables.lobbies(SERVER_ID):
            if table.seats_wanted and table.host not in members:
                for person in [person for person in members.values() if person.id not in table.user_ids][:1]:
                    with suppress(Refused):
                        await self._service.apply(table.id, matchmaking.join, person)
        await self._play_on(MOVES_IN_A_SITTING if is_sitting else 0)

    def _members(self) -> dict[int, Person]:
        """The people whom no visitor is playing."""
        visitors = {self._you.id, *self._server.played_as.values()}
        return {number: person for number, person in self._people.items() if number not in visitors}

    async def _play_on(self, most: int) -> None:
        """Makes so many moves at each of the members' own tables, and answers the visitors."""
        members = self._members()
        for table in await self._service.read.tables.of_server(SERVER_ID, live=True):
            count = most if members.keys() >= set(table.user_ids) else MOVES_IN_A_SITTING
            if count and _due(table, members, bool(most)):
                await self._service.apply(table.id, self._play, members, count, bool(most))

    def _present_sitting(self) -> int:
        return int(self._server.simulator.now() // SITTING)

    async def _declare_war(self) -> None:
        await preferences.set_home(self._service, SERVER_ID, self._home)
        season = seasons.Season(channel_id=self._server.simulator.first_channel.id)
        await seasons.found(self._service, SERVER_ID, WAR, "The Long Night", self._organiser, season)

    async def _begin_tournament(self) -> None:
        terms = entries.Terms("neutronium", "Club Cup", table_size=2, settings={"length": "intro"})
        await entries.announce(self._service, SERVER_ID, self._home, self._organiser, terms)
        for person in list(self._people.values())[:ENTRANTS]:
            await entries.join(self._service, SERVER_ID, terms.name, person)
        await organiser.start(self._service, SERVER_ID, terms.name, self._organiser)

    async def _open_table(self, people: list[Person], game: str | None = None) -> None:
        """Begins a game at the open front that is worth most or, without one, a short game."""
        game, front = await self._best_front(game) or (game or "neutronium", None)
        host, *others = people
        defaults = {**self._app.presenters[game].short_game, "clock": "1d"}
        request = TableRequest(SERVER_ID, game, host, {}, front, people=others, defaults=defaults)
        title = f"{Translator(scope=game)('game-name')} · {host.name}"
        table = await opening.open_in_thread(self._service, self._app.publisher, request, self._home, title)
        await self._service.apply(table.id, seating.start, host)

    async def _best_front(self, game: str | None) -> tuple[str, str] | None:
        """The game and the key of the mission."""
        if (campaign := await self._service.read[Campaigns].open_war(SERVER_ID)) is None:
            return None
        situation = await situation_of(self._service.read, campaign)
        chapter, still_open = len(situation.war.records) + 1, situation.tally.open if situation.tally else ()
        for front in sorted(situation.fronts, key=lambda f: (f.system not in still_open, -f.stars)):
            for number, mission in enumerate(front.missions):
                if not mission.alone and game in (None, mission.game):
                    return mission.game, Posting(campaign.id, chapter, front.system, number).key
        return None

    async def _play(
        self, tx: TableTransaction, members: Collection[int], count: int, is_sitting: bool
    ) -> None:
        """Makes the members' moves in one transaction, so that only the last board is drawn."""
        table = tx.table
        for _ in range(count):
            if not (due := _due(table, members, is_sitting)):
                break
            seat, user_id = due
            choice = AutoMove(seat, "computer", "normal")
            action = think(await tx.snapshot(), choice, computer_seed(table, "club"))
            await moves.move(tx, self._people[user_id], table.decision, action)


def _due(table: Table, members: Collection[int], is_sitting: bool) -> tuple[Seat, int] | None:
    """The seat and id of a member who has something to decide. A visitor gets time to read a level's end."""
    if table.status != "running" or (wait := table.wait) is None:
        return None
    seats = [invitation.seat for invitation in table.answerable_side_waits]
    seats += list(range(len(table.occupants))) * is_sitting if wait.resting else [wait.seat]
    return next(
        ((seat, user_id) for seat in seats if (user_id := table.occupants[seat].person or 0) in members), None
    )
