"""The whole pictures: the shared board, the Routes view, and the preview of navigation choices."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from bot.render.lettering import write
from bot.render.neutronium import choice_cards, highlight_choice, info_panels, player_panels
from bot.render.neutronium.caption_data import Callout, Captions, ChoiceCard
from bot.render.neutronium.highlight_choice import Marks
from bot.render.neutronium.info_panels import CALLOUT_HEIGHT, GAP, MARGIN
from bot.render.neutronium.map_painter import MapPainter
from bot.render.neutronium.viewport import LARGE_RADIUS, SMALL_RADIUS, Viewport
from bot.render.palette import LOOKS, SPACE, WHITE, mix
from bot.render.starfield import WIDTH, clear_sky
from engine.neutronium.board import Space
from engine.neutronium.pack import Pack
from engine.neutronium.state import Move, Universe

_MAP_TOP, _MAP_BOTTOM = 86, 1134
_LEGEND, _HEADING, _BANNER = 76, 38, 49


def paint(
    pack: Pack,
    universe: Universe,
    captions: Captions,
    moves: Sequence[Move] = (),
    outlined: Sequence[Space] = (),
) -> Image.Image:
    """The map across the whole width, then what the decision is about, the decree and the players."""
    below = choice_cards.height(captions.choices) + (CALLOUT_HEIGHT + GAP) * bool(captions.callouts)
    decree_top = _MAP_BOTTOM + (_HEADING + below if below else 0)
    lead_top = decree_top + _BANNER * bool(captions.decree)
    lead_height = _BANNER + info_panels.lead_lines(captions.lead).overhang if captions.lead else 0
    players_top = lead_top + lead_height
    image = clear_sky(WIDTH, players_top + player_panels.height(universe, captions.standings) + 4)
    # A star would pass for an accent in the legend or the heading.
    for top, bottom in ((_MAP_TOP, _MAP_TOP + _LEGEND), (_MAP_BOTTOM - _LEGEND, _MAP_BOTTOM + _HEADING)):
        image.paste(SPACE, (0, top, WIDTH, bottom))
    marks = replace(highlight_choice.for_decision(universe, captions.tags), moves=moves)
    if outlined:
        marks = replace(marks, rolls=(), outlined=outlined)
    _map(image, pack, universe, marks, captions.key)
    info_panels.header(image, universe, captions)
    if below:
        colour = mix(LOOKS[universe.active].colour, WHITE, 0.45)
        write(image, (MARGIN + 8, _MAP_BOTTOM + 18), captions.heading, 27, colour, width=WIDTH - 4 * MARGIN)
        info_panels.callouts(image, _MAP_BOTTOM + _HEADING, universe, captions.callouts)
        choice_cards.paint(image, _MAP_BOTTOM + _HEADING, pack, captions.choices)
    if captions.decree:
        info_panels.decree(image, decree_top, _BANNER, captions.decree)
    if captions.lead:
        info_panels.lead(image, lead_top, lead_height, captions.lead)
    player_panels.players(image, players_top, pack, universe, captions.standings, captions.crowned)
    return image


def paint_routes(
    pack: Pack, universe: Universe, marks: Marks, title: str, subtitle: str, key: Sequence[Callout]
) -> Image.Image:
    # Without stars the arrows stand out better.
    image = Image.new("RGB", (WIDTH, _MAP_BOTTOM + GAP), SPACE)
    _map(image, pack, universe, marks, key)
    info_panels.title(image, title, subtitle, WIDTH - 4 * MARGIN)
    return image


def paint_choices(pack: Pack, cards: Sequence[ChoiceCard]) -> Image.Image:
    image = clear_sky(WIDTH, choice_cards.height(cards) + 2 * MARGIN - GAP)
    choice_cards.paint(image, MARGIN, pack, cards)
    return image


def _map(image: Image.Image, pack: Pack, universe: Universe, marks: Marks, key: Sequence[Callout]) -> None:
    middle, radius = (
        (WIDTH / 2, (_MAP_TOP + _MAP_BOTTOM) / 2),
        LARGE_RADIUS if universe.large else SMALL_RADIUS,
    )
    MapPainter(image, Viewport(pack, universe, middle, radius), marks).paint()
    info_panels.key(image, _MAP_TOP, _MAP_BOTTOM, key)
