"""A pack's numbers under the names that the rules texts use."""

from msgspec.structs import asdict

from engine.neutronium.pack import Pack
from engine.neutronium.state import Options


def figures(pack: Pack, options: Options | None = None) -> dict[str, object]:
    """The pack's numbers for a message: `money.loot` is `$money-loot`, and a row reads `2 / 5 / 10`."""
    tables = {
        "money": pack.money,
        "np": pack.navigation,
        "pieces": pack.pieces,
        "combat": pack.combat,
        "races": pack.races,
        "mega": pack.mega_structure,
        "small": pack.boards.small,
        "large": pack.boards.large,
    }
    values: dict[str, object] = {
        f"{table}-{key.replace('_', '-')}": " / ".join(map(str, value)) if isinstance(value, tuple) else value
        for table, entry in tables.items()
        for key, value in asdict(entry).items()
    }
    costs = [territory.cost for territory in pack.territories.values()]
    asters = (tile for tile, territory in sorted(pack.territories.items()) if territory.race == "asters")
    values |= {
        "mega-sectors": ", ".join(pack.mega_structure.sectors),
        "shortcuts-from": pack.large_tables.shortcuts_from if pack.large_tables else 0,
        "cheapest-base": min(costs),
        "dearest-base": max(costs),
        "artifacts": len(pack.artifacts()),
        "asters-tiles": ", ".join(asters),
    }
    if options:
        values |= {
            "by-the-book": int(options.book_victory),
            "cycle-limit": options.cycle_limit,
            "strict": int(options.strict_colonies),
        }
    return values
