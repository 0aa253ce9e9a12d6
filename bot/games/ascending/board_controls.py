"""The turn's prompt and buttons, on the shared board and in its private copy."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.ascending import drafts, move_labels, move_notes
from bot.games.ascending.flick import default_aim
from bot.games.ascending.names import Names, Scene, position
from bot.games.plans import SHOW_PLAN
from bot.games.prose import MESSAGE_LIMIT, within
from bot.games.screens import (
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
from engine.ascending import action_costs, aiming, legal_moves
from engine.ascending import actions as act
from engine.ascending.board_queries import Position
from engine.ascending.events import TurnBegan
from engine.ascending.mat import SPOTS, distance
from engine.ascending.referee import is_legal
from engine.moves import Refused

END = "end"

Groups = dict[str, list[act.AnyAction]]
"""Moves by the action that they belong to, or under `END` if they end the turn."""

BUTTONS_A_ROW = 5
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
    """The position. Refuses a viewer who is not to move."""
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
    if scene.view.board.missions:
        looks.insert(1, Button(say("button-missions"), Open(drafts.MISSIONS), emoji="🏆"))
    if scene.waiting_on is None:
        return Screen(say("prompt-over"), [looks])
    if sum(not player.computer for player in scene.players) > 1:
        looks.append(queue_button(scene))
    if scene.seat not in (None, scene.waiting_on):
        # A waiting player has no options of their own, and the mover's are public.
        scene = replace(scene, options=legal_moves.options(position(scene)))
    return Screen(prompt(scene), [*turn_rows(scene), looks])


def queue_button(scene: Scene) -> Button:
    return Button(scene.say("button-plan"), SHOW_PLAN, emoji="📝")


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


def turn_rows(scene: Scene, *, with_ships: bool = True) -> list[Row]:
    """The turn's controls in at most three rows. The most useful come first, as a newcomer presses those."""
    pos, names = position(scene), Names.for_labels(scene)
    groups = moves_by_action(scene, pos)
    endings = _ending_buttons(names, pos, groups.pop(END))
    shortcuts = _shortcuts(pos, groups)
    quick = [Button(move_labels.label(names, pos, move), Move(move), "success") for move in shortcuts]
    actions = _action_buttons(names, pos, groups, shortcuts)
    ships = _shooter_row(names, pos) if with_ships else []
    passing_would_lead = pos.board.turn.action is None and not (quick or actions or can_attack(scene))
    if _leads_with_ships(scene, pos) or passing_would_lead:
        return [ships, *in_rows([*quick, *actions, *endings])]
    ordered = [*actions, *endings] if _has_steps_besides_flicks(pos) else [*endings, *actions]
    return [*in_rows([*quick, *ordered]), ships]


def _shortcuts(pos: Position, groups: Groups) -> Sequence[act.AnyAction]:
    """The few moves that are so often wanted that they get a button of their own."""
    claims = [move for move in groups.get("interact", ()) if isinstance(move, act.ClaimMission)]
    arrivals = [
        move
        for move in groups.get("move", ())
        if isinstance(move, act.Explore | act.Land | act.Jump) and not legal_moves.is_last_resort(pos, move)
    ]
    manoeuvres: list[act.AnyAction] = [*arrivals, *aiming.repositionings(pos)]
    return [*claims[:_MOST_SHORTCUTS], *manoeuvres[:_MOST_SHORTCUTS]]


def _action_buttons(
    names: Names, pos: Position, groups: Groups, shortcuts: Sequence[act.AnyAction]
) -> list[Button]:
    """A button for each action with moves beyond the shortcuts. A lone, plain move is made at once."""
    can_shift = any(_has_enemy_near(pos, ship) for ship in shiftable_ships(pos))
    if can_shift and pos.board.turn.action == "move":
        groups = groups | {"move": groups.get("move", [])}
    buttons = []
    for group, moves in groups.items():
        rest = [move for move in moves if move not in shortcuts]
        if group != "move" and len(moves) == len(rest) == 1 and not move_notes.note(names, pos, rest[0]):
            buttons.append(Button(move_labels.label(names, pos, rest[0]), Move(rest[0]), emoji=_EMOJI[group]))
        elif rest or (group == "move" and can_shift):
            buttons.append(
                Button(names.say(f"group-{group}"), Open(drafts.MOVES, group), emoji=_EMOJI[group])
            )
    return buttons


def _has_enemy_near(pos: Position, ship: int) -> bool:
    """Whether an enemy is so near that the ship's spot in its orbit may decide who is in range."""
    own, slack = pos.own_ship(ship), 2 * pos.mat.orbit_reach
    return any(
        distance(own.at, enemy.at) <= max(pos.reach(own), pos.reach(enemy)) + slack
        for enemy in pos.board.ships
        if enemy.owner != pos.seat
    )


def _has_steps_besides_flicks(pos: Position) -> bool:
    """Whether the action is still to be chosen, or a free step of one other than Move is left."""
    turn = pos.board.turn
    return turn.action is None or any(
        action_costs.steps_left(pos, action) for action in (turn.action, *turn.granted) if action != "move"
    )


def _leads_with_ships(scene: Scene, pos: Position) -> bool:
    """Whether the ships' buttons come first: nothing can be built or claimed, and a ship is free to fly."""
    if any(isinstance(move, act.Build | act.ClaimMission) for move in scene.options):
        return False
    return bool(default_aim.spare_shooters(pos))


def moves_by_action(scene: Scene, pos: Position) -> Groups:
    groups: Groups = {}
    for move in scene.options:
        group = END if isinstance(move, act.EndTurn) else action_costs.cost(pos, move).action
        groups.setdefault(group, []).append(move)
    groups.get("build", []).sort(key=lambda move: -move_notes.score_change(pos, move))
    groups.get("move", []).sort(key=lambda move: legal_moves.is_last_resort(pos, move))
    return dict(sorted(groups.items(), key=lambda item: (item[0] == "recall", item[0] == "move")))


def _is_spent(pos: Position) -> bool:
    """Whether the turn's action has begun and has no free step left."""
    turn = pos.board.turn
    return turn.action is not None and not any(
        action_costs.steps_left(pos, a) for a in (turn.action, *turn.granted)
    )


def _ending_buttons(names: Names, pos: Position, endings: Sequence[act.AnyAction]) -> list[Button]:
    def button(move: act.AnyAction) -> Button:
        fires = isinstance(move, act.EndTurn) and bool(move.targets)
        style: Style = (
            "danger" if fires else "primary" if _is_spent(pos) and len(endings) == 1 else "secondary"
        )
        return Button(move_labels.label(names, pos, move), Move(move), style, _EMOJI[END] if fires else None)

    if len(endings) <= 2:
        return [button(move) for move in endings]
    return [button(endings[0]), Button(names.say("group-end"), Open(drafts.MOVES, END))]


def can_attack(scene: Scene) -> bool:
    return any(isinstance(move, act.EndTurn) and move.targets for move in scene.options)


def aiming_panel(pos: Position, shooter: aiming.Shooter) -> Open:
    return (drafts.Sight if pos.board.by_eye else drafts.Aim)(shooter.ship.id, shooter.launch).opened()


def _shooter_row(names: Names, pos: Position) -> Row:
    spare = default_aim.spare_shooters(pos)
    entries = [
        (move_labels.shooter(names, pos, shooter), aiming_panel(pos, shooter), shooter)
        for shooter in sorted(aiming.shooters(pos), key=lambda shooter: shooter not in spare)
    ]
    if len(entries) > BUTTONS_A_ROW:
        return Menu(
            names.say("menu-shooters"), [Choice(text, opened, emoji="🚀") for text, opened, _ in entries]
        )
    return [
        Button(text, opened, "primary" if shooter in spare else "secondary", "🚀")
        for text, opened, shooter in entries
    ]


def back(scene: Scene) -> Button:
    return Button(scene.say("button-turn"), Open(drafts.TURN))


def turn_panel(scene: Scene, story: Sequence[str] = ()) -> Screen:
    on_turn(scene)
    text = prompt(scene)
    return Screen(f"{within(story, MESSAGE_LIMIT - len(text) - 1)}\n{text}".strip(), turn_rows(scene))


def goes_on(scene: Scene) -> bool:
    """Whether the viewer's turn has outlasted their last move."""
    passed_on = any(isinstance(event, TurnBegan) for event in scene.recent)
    return not passed_on and scene.seat is not None and scene.seat == scene.waiting_on


def after_move(scene: Scene, story: Sequence[str]) -> Screen:
    return turn_panel(scene, story) if goes_on(scene) else Screen(within([scene.say("turn-over"), *story]))


def shiftable_ships(pos: Position) -> list[int]:
    orbiting = [ship.id for ship in pos.fleet(pos.seat) if ship.orbit is not None]
    return [ship for ship in orbiting if any(is_legal(pos, act.Reposition(ship, spot)) for spot in SPOTS)]
