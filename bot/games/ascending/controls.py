"""The turn's prompt and buttons, on the shared board and in the private panels behind them."""

from collections.abc import Sequence

from bot.games.ascending import drafts, geography, labels
from bot.games.ascending.names import Names, Scene, position
from bot.games.prose import MESSAGE_LIMIT, within
from bot.games.screens import (
    CHOICE_LIMIT,
    HAND,
    Button,
    Choice,
    Menu,
    Move,
    Open,
    Row,
    Screen,
    Style,
    in_rows,
)
from bot.text.sanitize import clip
from engine.ascending import action_costs, aiming
from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS, MIN_POWER, SPOTS
from engine.ascending.referee import is_legal
from engine.ascending.state import STARSHIP
from engine.moves import Refused

END = "end"

_BUTTONS_A_ROW = 5
_MOST_SHORTCUTS = 2
_EMOJI = {
    "move": "🛰️",
    "deploy": "🪂",
    "recruit": "🪂",
    "recall": "↩️",
    "build": "🏗️",
    "develop": "🔬",
    "mine": "⛏️",
    "interact": "✨",
    END: "⚔️",
}


def on_turn(scene: Scene) -> Position:
    """The position, for a viewer who is to move."""
    if scene.waiting_on is None:
        raise Refused("game-over")
    if scene.seat != scene.waiting_on:
        raise Refused("not-your-turn", seat=scene.waiting_on)
    return position(scene)


def board(scene: Scene) -> Screen:
    say = scene.say
    looks = [
        Button(say("button-hand"), Open(HAND), emoji="🪐"),
        Button(say("button-zoom"), Open(drafts.ZOOM), emoji="🔍"),
    ]
    if scene.waiting_on is None:
        return Screen(say("prompt-over"), [looks])
    return Screen(prompt(scene), [*turn_rows(scene), looks])


def prompt(scene: Scene) -> str:
    pos, names, say = position(scene), Names.for_text(scene), scene.say
    turn, player = pos.board.turn, names.player(pos.seat)
    if turn.action is None:
        text = say("prompt-flick" if _leads_with_ships(scene, pos) else "prompt-choose", player=player)
    else:
        text = say("prompt-continue", player=player, left=steps_left(scene, pos))
        useful = turn.action == "move" or any(action_costs.energy_cost(pos, move) for move in scene.options)
        spent = not action_costs.steps_left(pos, turn.action)
        if useful and spent and (boosts := action_costs.boosts_left(pos, turn.action)):
            text += f" {say('left-boosts', action=turn.action, energy=boosts)}"
    return f"{say('prompt-last')} {text}" if pos.board.ending else text


def steps_left(scene: Scene, pos: Position) -> str:
    """What is left of the turn's action, and of the steps that tiles and artifacts grant."""
    turn, parts = pos.board.turn, []
    for action in dict.fromkeys([turn.action or "move", *turn.granted]):
        if (left := action_costs.steps_left(pos, action)) and action != "recall":
            points = action == "move" and any(pos.rules.manoeuvres.values())
            parts.append(scene.say("steps-points" if points else f"steps-{action}", n=left))
    artifacts = {action_costs.artifact_for(pos, ship.id) for ship in pos.fleet(pos.seat)} - {None}
    if artifacts and action_costs.is_open(pos, "move"):
        parts.append(scene.say("steps-artifact", n=len(artifacts)))
    return scene.say("left-some", steps=scene.say.join(parts)) if parts else scene.say("left-none")


def turn_rows(scene: Scene) -> list[Row]:
    """At most three. A newcomer presses what comes first, so that is never a flick which costs a planet."""
    pos, names = position(scene), Names.for_labels(scene)
    groups = _grouped(scene, pos)
    shortcuts = [
        *(move for move in groups.get("move", ()) if isinstance(move, act.Explore | act.Land | act.Jump)),
        *aiming.repositionings(pos),
        *(move for move in groups.get("interact", ()) if isinstance(move, act.ClaimMission)),
    ][:_MOST_SHORTCUTS]
    quick = [Button(labels.label(names, pos, move), Move(move), "success") for move in shortcuts]
    if pos.board.turn.action == "move" and _shiftable(pos):
        groups.setdefault("move", [])
    endings, buttons = _ending_buttons(names, pos, groups.pop(END)), []
    for group, moves in groups.items():
        rest = [move for move in moves if move not in shortcuts]
        if len(moves) == len(rest) == 1 and group != "move" and not labels.note(names, pos, rest[0]):
            buttons.append(Button(labels.label(names, pos, rest[0]), Move(rest[0]), emoji=_EMOJI[group]))
        elif rest or (group == "move" and _shiftable(pos)):
            label = scene.say(f"group-{group}")
            buttons.append(Button(label, Open(drafts.MOVES, group), emoji=_EMOJI[group]))
    if _leads_with_ships(scene, pos):
        return [_shooter_row(names, pos), *in_rows([*quick, *buttons, *endings])]
    turn = pos.board.turn
    unused = turn.action is None or any(
        action_costs.steps_left(pos, action) for action in (turn.action, *turn.granted) if action != "move"
    )
    ordered = [*buttons, *endings] if unused else [*endings, *buttons]
    return [*in_rows([*quick, *ordered]), _shooter_row(names, pos)]


def _leads_with_ships(scene: Scene, pos: Position) -> bool:
    """Building is what a landing was for, so it goes before the next flight."""
    can_build = any(isinstance(move, act.Build) for move in scene.options)
    return not can_build and any(is_sound(pos, shooter) for shooter in aiming.shooters(pos))


def _grouped(scene: Scene, pos: Position) -> dict[str, list[act.AnyAction]]:
    groups: dict[str, list[act.AnyAction]] = {}
    for move in scene.options:
        group = END if isinstance(move, act.EndTurn) else action_costs.cost(pos, move).action
        groups.setdefault(group, []).append(move)
    groups.get("build", []).sort(key=lambda move: -labels.building_vp(pos, move))
    return dict(sorted(groups.items(), key=lambda item: item[0] == "move"))


def is_spent(pos: Position) -> bool:
    """Nothing is left of the turn that costs no energy, manoeuvres aside."""
    turn = pos.board.turn
    return turn.action is not None and not any(
        action_costs.steps_left(pos, a) for a in (turn.action, *turn.granted)
    )


def _ending_buttons(names: Names, pos: Position, endings: Sequence[act.AnyAction]) -> list[Button]:
    def button(move: act.AnyAction) -> Button:
        fires = isinstance(move, act.EndTurn) and bool(move.targets)
        style: Style = (
            "danger" if fires else "primary" if is_spent(pos) and len(endings) == 1 else "secondary"
        )
        return Button(labels.label(names, pos, move), Move(move), style, _EMOJI[END] if fires else None)

    if len(endings) <= 2:
        return [button(move) for move in endings]
    return [button(endings[0]), Button(names.say("group-end"), Open(drafts.MOVES, END))]


def opening_shot(shooter: aiming.Shooter) -> act.Flick:
    """Stands for any flick of this ship, where only the price matters."""
    return act.Flick(shooter.ship.id, 0, MIN_POWER, shooter.launch)


def is_sound(pos: Position, shooter: aiming.Shooter) -> bool:
    """Only a flick that costs neither energy nor a planet is put forward."""
    gives_up = shooter.launch is not None and geography.abandons(pos, shooter.launch)
    return not gives_up and not action_costs.energy_cost(pos, opening_shot(shooter))


def can_attack(scene: Scene) -> bool:
    return any(isinstance(move, act.EndTurn) and move.targets for move in scene.options)


def shooter_label(names: Names, pos: Position, shooter: aiming.Shooter) -> str:
    ship = labels.own_ship(names, pos, shooter.ship.id)
    if shooter.launch is not None:
        hull = "plain" if shooter.ship.hull == STARSHIP else "advanced"
        text = names.say("shooter-launch", ship=ship, hull=hull, place=LABELS[shooter.launch])
    else:
        free = action_costs.artifact_for(pos, shooter.ship.id) is not None
        where = geography.whereabouts(names, pos, shooter.ship)
        text = names.say("shooter-free" if free else "shooter", ship=ship, where=where)
    return labels.priced(names, pos, opening_shot(shooter), text)


def _shooter_row(names: Names, pos: Position) -> Row:
    entries = [
        (shooter_label(names, pos, shooter), drafts.Aim.of(shooter).opened(), shooter)
        for shooter in sorted(aiming.shooters(pos), key=lambda shooter: not is_sound(pos, shooter))
    ]
    if len(entries) > _BUTTONS_A_ROW:
        return Menu(
            names.say("menu-shooters"), [Choice(text, opened, emoji="🚀") for text, opened, _ in entries]
        )
    return [
        Button(text, opened, "primary" if is_sound(pos, shooter) else "secondary", "🚀")
        for text, opened, shooter in entries
    ]


# Panels


def back(scene: Scene) -> Button:
    return Button(scene.say("button-turn"), Open(drafts.TURN))


def turn_panel(scene: Scene, story: Sequence[str] = ()) -> Screen:
    on_turn(scene)
    text = prompt(scene)
    return Screen(f"{within(story, MESSAGE_LIMIT - len(text) - 1)}\n{text}".strip(), turn_rows(scene))


def moves_panel(scene: Scene, group: str) -> Screen:
    """One action's moves: a few as buttons under their explanations, and many as a menu."""
    pos, names, say = on_turn(scene), Names.for_labels(scene), scene.say
    moves = _grouped(scene, pos).get(group, [])
    shiftable = _shiftable(pos) if group == "move" else []
    if not moves and not shiftable:
        raise Refused("stale-panel")
    lines, marked = [say(f"about-{group}")], Names.for_text(scene)
    # A relic with a choice of places is explained once, so that each note can be about its place.
    aimed = (move.relic for move in moves if isinstance(move, act.UseRelic) and move.place is not None)
    for relic in dict.fromkeys(aimed):
        lines.append(f"💎 {marked.card(marked.tile(relic), marked.effects(pos.pack.tiles[relic].effects))}")
    rows: list[Row] = []
    if len(moves) <= _BUTTONS_A_ROW:
        lines += _explanations(marked, pos, moves)
        rows += in_rows([Button(labels.label(names, pos, move), Move(move), "primary") for move in moves], 2)
    else:
        choices = [
            Choice(
                labels.label(names, pos, move),
                Move(move),
                clip(labels.note(names, pos, move), CHOICE_LIMIT),
            )
            for move in moves
        ]
        rows.append(Menu(say("menu-moves"), choices))
    if shiftable:
        ships = [
            Choice(say("shift-ship", ship=labels.own_ship(names, pos, ship)), Open(drafts.SHIFT, str(ship)))
            for ship in shiftable
        ]
        rows.append(Menu(say("menu-shift"), ships))
    return Screen(within(lines), [*rows, [back(scene)]])


def _explanations(names: Names, pos: Position, moves: Sequence[act.AnyAction]) -> list[str]:
    """A building that does the same on several planets is explained once. Its price is on the button."""
    entries: dict[tuple[str, str], list[str]] = {}
    for move in moves:
        note = labels.note(names, pos, move)
        if isinstance(move, act.Build) and not move.choice:
            entries.setdefault((names.building(move.building), note), []).append(LABELS[move.place])
        else:
            entries[labels.label(names, pos, move), note] = []
    lines = []
    for (title, note), sites in entries.items():
        subject = names.say("building-on", building=title, places=", ".join(sites)) if sites else title
        lines += [f"- **{subject}**\n  {note}"] * bool(note)
    return lines


def _shifts(pos: Position, ship: int) -> list[act.Reposition]:
    return [move for spot in SPOTS if is_legal(pos, move := act.Reposition(ship, spot))]


def _shiftable(pos: Position) -> list[int]:
    orbiting = [ship.id for ship in pos.fleet(pos.seat) if ship.orbit is not None]
    return [ship for ship in orbiting if any(is_legal(pos, act.Reposition(ship, spot)) for spot in SPOTS)]


def shift_panel(scene: Scene, ship: int) -> Screen:
    pos, names = on_turn(scene), Names.for_labels(scene)
    found, moves = pos.own_ship(ship), _shifts(pos, ship)
    if found.orbit is None or not moves:
        raise Refused("stale-panel")
    choices = []
    for move in moves:
        near = [names.ship(enemy.id) for enemy in labels.in_range_after(pos, move)]
        note = scene.say("note-in-range", ships=", ".join(near)) if near else ""
        choices.append(Choice(scene.say("spot", spot=move.spot), Move(move), clip(note, CHOICE_LIMIT)))
    text = scene.say("about-shift", ship=names.ship(ship, pos.seat), place=LABELS[found.orbit])
    return Screen(text, [Menu(scene.say("menu-spots"), choices), [back(scene)]])
