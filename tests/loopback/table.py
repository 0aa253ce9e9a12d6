import discord

from tests.chat.server import answer, controls


class Table:
    """One person and a computer, on a server of their own."""

    def __init__(self, fake, guild_id=None):
        self.fake = fake
        self.guild = guild = fake.env.create_guild(id=guild_id)
        self.channel = guild.create_text_channel("table")
        role = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.red = guild.add_member(fake.env.create_user("Red"), roles=[role])

    async def ask(self, command, /, **options):
        result = await self.red.slash(self.channel, command, **options)
        return await self.fake.until(lambda: (message := answer(result)) and message.content)

    async def start(self):
        await self.ask("game new", game="neutronium")
        await self.ask("game add-computer", skill="easy")
        assert await self.ask("game start") == "The game is on."
        await self.fake.until(self.move)

    def move(self):
        board = self.fake.board(self.channel)
        return board and next((c for c in controls(board) if c.meaning.startswith("m")), None)

    async def next_move(self, after):
        return await self.fake.until(
            lambda: (move := self.move()) and move.custom_id != after.custom_id and move
        )

    async def click(self):
        """Returns the move once the bot has acknowledged it."""
        move = await self.fake.until(self.move)
        result = await move.use(self.red)
        await self.fake.until(lambda: result.acknowledged)
        return move

    async def play(self):
        await self.next_move(await self.click())
