"""The private preview of the NP options: a picture of each choice, with the button that makes it."""

from bot.games.neutronium import arrow_preview, destinations, move_labels
from bot.games.neutronium.arrow_preview import Previewed
from bot.games.neutronium.names import Names, Scene
from bot.games.prose import within
from bot.games.screens import Choice, Menu, Open, Row, Screen, in_rows
from bot.render.encoding import still
from bot.render.neutronium import board
from bot.render.neutronium.caption_data import ChoiceCard
from bot.render.neutronium.icons import KEY_COLOURS
from bot.text.sanitize import escape
from engine.moves import Refused
from engine.neutronium import actions as do
from engine.neutronium.board import DIE
from engine.neutronium.places import place_at

NAVIGATION = "navigation"


def groups(scene: Scene) -> dict[str, list[Previewed]]:
    """The choices that can be previewed, in groups that fit one picture. The hero's own tile comes first."""
    universe = scene.view.universe
    own = place_at(scene.game.pack, universe, universe.players[universe.active].space).tile
    found: dict[str, list[Previewed]] = {}
    for action in sorted(
        scene.options, key=lambda action: not (isinstance(action, do.Rotate) and action.tile == own)
    ):
        if isinstance(action, Previewed):
            key = action.tile if isinstance(action, do.Rotate) else str(action.__struct_config__.tag)
            found.setdefault(key, []).append(action)
    return found


def panel(scene: Scene, opened: Open) -> Screen:
    say, names, universe, grouped = scene.say, Names.for_labels(scene), scene.view.universe, groups(scene)
    if scene.seat is None or not grouped:
        raise Refused("nothing-to-preview")
    key = opened.draft if opened.draft in grouped else next(iter(grouped))
    lines = [f"🧭 **{_title(scene, grouped[key][0])}**"]
    for action in grouped[key]:
        lines += [
            f"- {escape(move_labels.label(scene, action))}",
            f"-# {escape(move_labels.detail(scene, action))}",
        ]
    rows: list[Row] = in_rows([move_labels.button(scene, action, "primary") for action in grouped[key]], 3)
    if len(grouped) > 1:
        others = [
            Choice(_title(scene, actions[0]), Open(NAVIGATION, other), selected=other == key)
            for other, actions in grouped.items()
        ]
        rows.append(Menu(say("preview-menu"), others))
    if not scene.pictures:
        return Screen(within(lines), rows)
    cards = [_card(names, scene, action) for action in grouped[key]]
    if isinstance(first := grouped[key][0], do.Rotate):
        unturned = arrow_preview.of_navigation(names, universe, universe.active, do.Rotate(first.tile, 0))
        cards.insert(0, arrow_preview.card(names, unturned, say("preview-now"), names.tile(first.tile)))
    alt = "\n".join(
        f"{card.title}: {'; '.join(f'{names.colour(c)} {text}' for c, text in card.exits)}" for card in cards
    )
    picture = still(board.paint_choices(names.pack, cards), "choices", alt, key_colours=KEY_COLOURS)
    return Screen(within(lines), rows, picture)


def _title(scene: Scene, action: Previewed) -> str:
    tile = action.tile if isinstance(action, do.Rotate) else ""
    return scene.say(f"preview-{action.__struct_config__.tag}", tile=tile)


def _card(names: Names, scene: Scene, action: Previewed) -> ChoiceCard:
    say, universe = names.say, scene.view.universe
    outcome = arrow_preview.of_navigation(names, universe, universe.active, action)
    match action:
        case do.Rotate(tile, thirds):
            title, note = say("preview-turned", thirds=thirds), names.tile(tile)
        case do.SetCourse(avoid):
            title, note = say("preview-without", avoid=names.colour(avoid)), say("preview-set-course")
        case do.Steer() | do.Correct():
            place = place_at(names.pack, universe, outcome.space)
            title = destinations.title(names, universe, place)
            note = destinations.outlook(names, universe, universe.active, place)
            if isinstance(action, do.Steer) and not outcome.is_known:
                note = say("preview-along", colour=names.colour(DIE[action.roll]))
    return arrow_preview.card(names, outcome, title, note)
