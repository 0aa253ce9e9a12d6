"""The presenter of Neutronium Expansion, through which the bot gets all of this game's screens."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from bot.games.neutronium import (
    board_controls,
    board_picture,
    briefing_and_scores,
    catch_up,
    itinerary_panel,
    move_labels,
    np_options_panel,
    puzzle_screens,
    routes_panel,
    rule_topics,
    text_board,
    trade_panels,
)
from bot.games.neutronium.hand_panel import hand
from bot.games.neutronium.names import COLOUR_EMOJI, Names, Scene
from bot.games.neutronium.narration import narrate
from bot.games.neutronium.rule_values import figures
from bot.games.plans import PlanPresenter
from bot.games.presenter import DESCRIPTION_LIMIT, Asset, Player, Presenter, Topic
from bot.games.puzzles import PuzzleFacts, PuzzlePresenter
from bot.games.screens import CHOICE_LIMIT, HAND, Move, Open, Screen
from bot.render.palette import MARKERS
from bot.render.picture import Picture
from bot.text.i18n import Translator
from bot.text.sanitize import clip
from engine.dice import Dice
from engine.moves import Refused, Seat, Value
from engine.neutronium.actions import AnyAction, Roll
from engine.neutronium.board import DIE
from engine.neutronium.events import AnyEvent, GameEnded, LevelBegan, LevelEnded
from engine.neutronium.game import Neutronium
from engine.neutronium.levels import LAST_LEVEL
from engine.neutronium.pack import RACES
from engine.neutronium.preset_lengths import often_ends_on_points, typical_turns
from engine.neutronium.routine.itinerary import Itinerary
from engine.neutronium.settings import LENGTHS, options_from
from engine.neutronium.state import View
from engine.setup import Choices, Setting, with_defaults

_CROWD = 4
"""From so many players on, the small board is cramped."""


class NeutroniumPresenter(Presenter[Neutronium, View, AnyAction, AnyEvent], PlanPresenter, PuzzlePresenter):
    rules = Neutronium
    markers = MARKERS
    tutorial: ClassVar[Choices] = {"length": "level-2"}
    """The tutorial plays level 2 alone, which has every mechanic of level 1 too."""

    short_game: ClassVar[Choices] = {"length": "evening"}

    def about_value(self, game: Neutronium, setting: Setting, value: str, seats: int, say: Translator) -> str:
        if setting.key == "length":
            turns = typical_turns(game.pack, with_defaults(game.settings, {"length": value}), seats)
            return say("length-about", about=say(f"length-{value}"), turns=turns)
        if setting.key == "race":
            names = Names(game.pack, say, markdown=False)
            return next((clip(names.race_bonus(race), CHOICE_LIMIT) for race in RACES if race == value), "")
        return super().about_value(game, setting, value, seats, say)

    def lobby_notes(self, game: Neutronium, settings: Choices, seats: int, say: Translator) -> list[str]:
        options, turns = options_from(settings), typical_turns(game.pack, settings, seats)
        several = int(options.first_level < options.last_level)
        notes = [say("lobby-length", turns=turns, players=max(seats, 2), several=several)] if turns else []
        if options.first_level == 1:
            notes.append(say(f"lobby-level-one-{settings['level-one']}", alone=int(options.last_level == 1)))
        if options.richest_wins:
            notes.append(say("house-evening", **figures(game.pack)))
        if seats >= _CROWD and options.first_level < options.large_from and settings["length"] != "evening":
            notes.append(say("lobby-cramped"))
        if options.last_level == LAST_LEVEL:
            notes.append(briefing_and_scores.house_victory(Names(game.pack, say), options, seats))
            if often_ends_on_points(game.pack, options, seats):
                notes.append(say("lobby-on-points"))
        return notes

    def board(self, scene: Scene) -> Screen:
        return board_controls.board(scene)

    def lead(self, scene: Scene) -> str:
        return text_board.lead(Names.for_text(scene), scene.view.universe)

    def ranked_by(self, settings: Choices, met_goal: Sequence[Player], say: Translator) -> str:
        first, last = LENGTHS[settings["length"]]
        how = "mega" if last == LAST_LEVEL else "goals" if first < last else "goal" if met_goal else "gain"
        return say("ranked-by", how=how, players=say.join(player.bold for player in met_goal))

    def draw(self, scene: Scene) -> Picture:
        return board_picture.draw(scene)

    def describe(self, scene: Scene) -> str:
        return text_board.in_brief(Names.for_text(scene), scene.view, DESCRIPTION_LIMIT)

    def describe_in_full(self, scene: Scene) -> list[str]:
        return text_board.in_full(Names.for_text(scene), scene.view)

    def narrate(self, scene: Scene, events: Sequence[AnyEvent]) -> list[str]:
        return narrate(Names.for_text(scene), scene.view.universe, events)

    def announce(self, scene: Scene, event: AnyEvent) -> Screen | None:
        match event:
            case LevelBegan():
                return briefing_and_scores.opening(scene, event)
            case LevelEnded():
                return briefing_and_scores.accounts(scene, event)
            case GameEnded():
                return briefing_and_scores.result(scene, event)
        return None

    def label(self, scene: Scene, action: AnyAction) -> str:
        return move_labels.label(scene, action)

    def panel(self, scene: Scene, opened: Open) -> Screen:
        if opened.panel == trade_panels.DEAL:
            return trade_panels.review(scene, opened)
        if opened.panel == routes_panel.ROUTES:
            return routes_panel.panel(scene, opened)
        if opened.panel == np_options_panel.NAVIGATION:
            return np_options_panel.panel(scene, opened)
        if scene.seat is None:
            raise Refused("only-watching")
        if opened.panel == trade_panels.TRADE:
            return trade_panels.builder(scene, scene.seat, opened)
        return hand(scene, scene.seat)

    def offers_plan(self, orders: Choices) -> bool:
        return orders["routine"] == "yes"

    def plan_panel(self, scene: Scene, plan: Itinerary | None) -> Screen:
        assert scene.seat is not None
        return itinerary_panel.panel(scene, scene.seat, plan)

    def puzzle_rules(self, scene: Scene) -> str:
        return puzzle_screens.rules(scene)

    def puzzle_status(self, scene: Scene, facts: PuzzleFacts) -> list[str]:
        return puzzle_screens.status(scene, facts)

    def puzzle_board(self, scene: Scene, facts: PuzzleFacts) -> Screen:
        return puzzle_screens.board(scene, facts)

    def puzzle_picture(self, scene: Scene, facts: PuzzleFacts) -> Picture:
        return self.draw(scene)

    def puzzle_panel(self, scene: Scene, facts: PuzzleFacts, opened: Open) -> Screen | None:
        return puzzle_screens.panel(scene, facts, opened)

    def after(self, scene: Scene, action: AnyAction) -> Open | None:
        """The hand stays open for as long as its owner can go on using cards."""
        more = action.secret and any(option.secret for option in scene.options)
        return Open(HAND) if more else None

    def command(self, scene: Scene, name: str, given: Mapping[str, Value]) -> Move | Open:
        if name == "roll":
            return Move(Roll())
        if name == "trade":
            return trade_panels.from_command(given)
        return super().command(scene, name, given)

    def open_roll(self, player: str, dice: Dice, say: Translator) -> str:
        colour = DIE[roll := dice.roll()]
        return say(
            "open-roll", player=player, roll=roll, emoji=COLOUR_EMOJI[colour], colour=say(f"colour-{colour}")
        )

    def assets(self, scene: Scene, seat: Seat) -> Mapping[str, Asset]:
        return catch_up.assets(scene, seat)

    def involved(self, scene: Scene, event: AnyEvent) -> Sequence[Seat]:
        return catch_up.involved(scene, event)

    def draw_moves(self, scene: Scene, views: Iterable[View]) -> Picture:
        return board_picture.draw(scene, catch_up.moves_on_this_map(scene.view.universe, views))

    def draw_move(self, scene: Scene, action: AnyAction) -> Picture | None:
        return board_picture.with_move(scene, action)

    def topics(self, game: Neutronium, say: Translator) -> list[Topic]:
        return rule_topics.topics(Names(game.pack, say))

    def topics_now(self, scene: Scene) -> list[str]:
        return rule_topics.topics_now(scene)
