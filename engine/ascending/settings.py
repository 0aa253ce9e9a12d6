"""What a table, a seat and a player's standing orders can choose."""

from typing import get_args

from engine.ascending.pack import Module
from engine.setup import Setting

SCENARIOS = 6
ANY_EMPIRE = "any"
EMPIRES = ("drifters", "forgeborn", "corsairs", "wardens", "seers", "swarm")

MODE = Setting("mode", ("new-era", "classic", "solo"), "new-era")
SCENARIO = Setting("scenario", tuple(str(n + 1) for n in range(SCENARIOS)), "1")
MODULES = Setting("modules", get_args(Module), "", many=True, unanimous=("sublight",))
TREMOR = Setting("tremor", ("none", "steady", "normal", "shaky"), "normal")
LENGTH = Setting("length", ("full", "short", "tutorial"), "full")
AIM = Setting("aim", ("assisted", "by-eye"), "assisted")
SETTINGS = (MODE, SCENARIO, MODULES, TREMOR, LENGTH, AIM)
EMPIRE = Setting("empire", (ANY_EMPIRE, *EMPIRES), ANY_EMPIRE)

END_TURN = Setting("end-turn", ("ask", "when-spent"), "ask")
"""`when-spent` ends the turn with the best attacks once nothing is left but boosting and launching."""

ORDERS = (END_TURN,)
