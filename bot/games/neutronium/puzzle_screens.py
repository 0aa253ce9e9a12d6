"""A daily puzzle's board and panels, which show the coming rolls and cards instead of chances."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.neutronium import board_controls, destinations, move_labels, np_options_panel, routes_panel
from bot.games.neutronium.names import COLOUR_EMOJI, Names, Scene
from bot.games.neutronium.prompts import question
from bot.games.neutronium.rule_values import figures
from bot.games.prose import within
from bot.games.puzzles import PuzzleFacts, back_to_board
from bot.games.screens import HAND, Button, Menu, Move, Open, Row, Screen
from engine.neutronium import scoring
from engine.neutronium.actions import Reroll, Roll
from engine.neutronium.board import CORE, DIE
from engine.neutronium.ownership import MOST_COLONIES


def rules(scene: Scene) -> str:
    """How to play, and what each territory on this board earns, which a plan needs before it gets there."""
    pack, universe = scene.game.pack, scene.view.universe

    def row(incomes: Sequence[int]) -> str:
        return " / ".join(map(str, incomes))

    territories = {tile: pack.territories[tile] for tile in universe.grid.tiles if tile != CORE}
    incomes = [f"- {tile}: {row(t.income[: MOST_COLONIES + 1])}" for tile, t in territories.items()]
    ports = row(pack.money.port_income[: sum(t.deposit for t in territories.values())])
    return "\n".join([scene.say("puzzle-rules", **figures(pack), ports=ports), *incomes])


def status(scene: Scene, facts: PuzzleFacts) -> list[str]:
    if not facts.turns_left:
        return []
    assert scene.seat is not None
    names, say, player = Names.for_text(scene), scene.say, scene.view.universe.players[scene.seat]
    hand, turn = scene.view.hand, facts.turns - facts.turns_left + 1
    return [
        say("puzzle-purse", nn=player.nn, due=facts.score - player.nn),
        say("puzzle-rolls", rolls=" ".join(map(_die, facts.rolls))),
        say(
            "puzzle-turn",
            turn=turn,
            turns=facts.turns,
            np=player.np,
            count=len(hand),
            cards=names.cards(hand),
        ),
        say("puzzle-deck", cards=", ".join(map(names.card, facts.cards))),
    ]


def _die(roll: int) -> str:
    return f"{COLOUR_EMOJI[DIE[roll]]}{roll}"


def board(scene: Scene, facts: PuzzleFacts) -> Screen:
    say, view = scene.say, scene.view
    assert view.universe.decision is not None
    lines = question(Names.for_text(scene), view, view.universe.decision, scene.options)
    rows: list[Row] = [
        [_with_coming_roll(scene, facts, button) for button in row] if isinstance(row, list) else row
        for row in board_controls.move_rows(scene)
    ]
    if card_moves := [move_labels.choice(scene, move) for move in scene.options if move.secret]:
        rows.append(Menu(say("puzzle-card-menu"), card_moves))
    looks = [
        Button(say("button-puzzle-arrows"), Open(routes_panel.ROUTES), emoji="🗺️"),
        Button(say("button-puzzle-cards"), Open(HAND), emoji="🃏"),
    ]
    return Screen("\n".join(lines), [*rows, looks])


def _with_coming_roll(scene: Scene, facts: PuzzleFacts, button: Button) -> Button:
    """A button that rolls the die also says what it will show, and where that leads."""
    if not facts.rolls or button.intent not in (Move(Roll()), Move(Reroll())):
        return button
    names, universe, roll = Names.for_labels(scene), scene.view.universe, facts.rolls[0]
    place = destinations.title(
        names, universe, destinations.destination(names, universe, universe.active, roll)
    )
    return replace(button, label=f"{button.label}: {_die(roll)} → {place}")


def panel(scene: Scene, facts: PuzzleFacts, opened: Open) -> Screen | None:
    if opened.panel == routes_panel.ROUTES:
        screen = routes_panel.arrows_only(scene, opened)
    elif opened.panel == np_options_panel.NAVIGATION:
        screen = np_options_panel.panel(scene, opened)
    elif opened.panel == HAND and facts.goes_on:
        screen = Screen(within(_cards(scene, facts)) or scene.say("review-no-cards"))
    elif opened.panel == HAND:
        screen = Screen(within([*_cards(scene, facts), "", *_pay_out(scene)]))
    else:
        return None
    return replace(screen, rows=[*screen.rows, [back_to_board(scene.say)]])


def _cards(scene: Scene, facts: PuzzleFacts) -> list[str]:
    """What each card does that the player holds or can draw."""
    names, level = Names.for_text(scene), scene.view.universe.level
    cards = dict.fromkeys([*scene.view.hand, *facts.cards])
    return [f"- **{names.card(card)}:** {names.card_entry(card, level)}" for card in cards]


def _pay_out(scene: Scene) -> list[str]:
    universe = scene.view.universe
    due = scoring.payouts(scene.game.pack, universe, universe.active)
    sources = [f"- {scene.say(f'source-{source}')}: {scene.say('nn', nn=nn)}" for source, nn in due.items()]
    return [scene.say("puzzle-pay-out", nn=sum(due.values())), *sources]
