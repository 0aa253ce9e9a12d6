"""`python launcher.py PORT ARGUMENTS...` is `starwarden ARGUMENTS...` with a Discord on this machine.

The product has no setting for Discord's address, so that nothing can make it send a token elsewhere.
Nor has it one for its dice and its lot, which are the same here at every start.
"""

import random
import secrets
import sys
from itertools import count
from types import SimpleNamespace

from bot.cli import main

if __name__ == "__main__":
    # Workers import this file too, and must stay as small as they are under the real command.
    import discord
    import yarl

    address = f"127.0.0.1:{int(sys.argv.pop(1))}"
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")

    # Ids and discord.py's nonces stay random, since they must not repeat after a restart.
    discord.abc.secrets = SimpleNamespace(randbits=secrets.randbits)
    seeds = count(1)
    secrets.token_hex = lambda length: next(seeds).to_bytes(length).hex()
    secrets.randbits = random.Random(1).getrandbits
    main()
