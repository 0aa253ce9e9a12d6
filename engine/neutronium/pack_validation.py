"""What a pack must hold, beyond its shape, for the game to be playable."""

from engine.moves import Refused
from engine.neutronium.board import COLOURS, TERRITORIES
from engine.neutronium.levels import NEW_AT
from engine.neutronium.ownership import MOST_COLONIES
from engine.neutronium.pack import AIMED, PARADOX, Pack


def check(pack: Pack) -> None:
    _check_board(pack)
    _check_cards(pack)
    _check_pieces(pack)


def _check_board(pack: Pack) -> None:
    for key, territory in pack.territories.items():
        if key not in TERRITORIES:
            raise Refused("pack-unknown-territory", key=f"territories.{key}")
        # With an arrow on to the next segment everywhere, every tile's artifact site can be reached.
        if any(set(arrows) != set(COLOURS) for arrows in territory.arrows):
            raise Refused("pack-arrows", key=f"territories.{key}.arrows")
    missing = [f"territories.{key}" for key in TERRITORIES if key not in pack.territories]
    missing += [f"levels.{level}" for level in NEW_AT if str(level) not in pack.levels]
    if missing:
        raise Refused("pack-missing", key=missing[0])


def _check_cards(pack: Pack) -> None:
    for size, board, blocks in (("small", pack.boards.small, 1), ("large", pack.boards.large, 3)):
        if len(board.artifacts) != blocks:
            raise Refused("pack-blocks", key=f"boards.{size}.artifacts", blocks=blocks)
        if sum(board.artifacts) > len(pack.artifacts()):
            raise Refused("pack-too-few", key="cards", needed=sum(board.artifacts))
    if PARADOX in pack.cards:
        raise Refused("pack-reserved", key=f"cards.{PARADOX}")
    for key, card in pack.cards.items():
        if sum(effect in card.effects for effect in AIMED) > 1:
            raise Refused("pack-two-targets", key=f"cards.{key}.effects")
    for card_id in pack.large_tables.swaps.values() if pack.large_tables else ():
        if card_id not in pack.cards:
            raise Refused("pack-missing", key=f"cards.{card_id}")
    # One may be in force while another is drawn.
    if len(set(pack.decree_pile())) < 2:
        raise Refused("pack-too-few", key="decrees", needed=2)


def _check_pieces(pack: Pack) -> None:
    """Refuses a pack whose pieces are too few to build the Mega-Structure, even by the book."""
    pieces, plan = pack.pieces, pack.mega_structure
    if len(set(plan.sectors)) != len(plan.sectors):
        raise Refused("pack-repeated", key="mega-structure.sectors")
    bases = max(plan.stations, len(plan.sectors), pieces.territories_for_colony)
    for key, held, needed in (
        ("pieces.bases", pieces.bases, bases),
        ("pieces.bases-for-two", pieces.bases_for_two, bases),
        ("pieces.colonies", pieces.colonies, plan.stations * MOST_COLONIES),
        ("pieces.stations", pieces.stations, plan.stations),
    ):
        if held < needed:
            raise Refused("pack-too-few", key=key, needed=needed)
