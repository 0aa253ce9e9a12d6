"""The pack's figures that the rules quote."""

from typing import get_args

from bot.games.ascending.names import Names
from engine.ascending.mat import MAX_POWER
from engine.ascending.pack import Source


def figures(names: Names) -> dict[str, object]:
    """The values for the rules' messages, by variable name. Those of Classic begin with `classic_`."""
    pack = names.pack
    found: dict[str, object] = {
        "short_percent": round(100 * pack.short_pool),
        "short_game": int(pack.short_game is not None),
        "short": pack.mat.short_range,
        "long": pack.mat.long_range,
        "size": pack.mat.size,
        "power_step": round(pack.mat.full_power / MAX_POWER),
        "eye_tremor": round(100 * pack.tremor.by_eye),
        "stall": pack.stall_rounds,
        "stand": pack.guardians.stand_at,
        "robot": pack.guardians.robot_defence,
        "patrol": pack.guardians.patrol,
        "warship": pack.hulls["warship"].defence,
        "warship_attack": pack.hulls["warship"].attack,
        "mines": pack.mines.count,
        "mine_reach": pack.mines.reach,
        "mine_vp": pack.mines.vp,
    }
    for prefix, mode in (("", pack.modes["new-era"]), ("classic_", pack.modes["classic"])):
        rules = pack.rules[mode.rules]
        own = {
            "pools": " / ".join(str(pack.maps[name].pool) for _, name in sorted(mode.maps.items())),
            "buildings": ", ".join(
                f"{names.building(key)} ×{plan.count}" for key, plan in rules.buildings.items()
            ),
            "ships": rules.ships,
            "troops": rules.troops,
            "energy": rules.energy,
            "capacity": rules.capacity,
            "manoeuvres": rules.max_manoeuvres,
            "relics": rules.relic_limit,
            "missions": rules.missions,
            "troops_per_vp": rules.troops_per_vp,
            "most_ships": rules.max_ships,
            "most_troops": rules.max_troops,
            "miners": " / ".join(str(troops) for troops, vp in enumerate(rules.mining, 1) if vp),
            "mining": " / ".join(str(vp) for vp in rules.mining if vp),
            "spread": " / ".join(map(str, rules.spread)),
            **{key: rules.actions.get(key, 0) for key in ("move", "deploy", "recruit", "interact")},
            **{f"vp_{key.replace('-', '_')}": rules.scoring.get(key, 0) for key in get_args(Source)},
        }
        found |= {prefix + key: value for key, value in own.items()}
    return found
