"""Ascending Empires, as the bot shows it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from bot.games.ascending import (
    board_controls,
    briefing_and_scores,
    catch_up,
    drafts,
    goal_progress,
    info_panels,
    move_labels,
    move_notes,
    move_panels,
    narration,
    pictures,
    puzzle_screens,
    queue_panels,
    rule_topics,
    text_board,
)
from bot.games.ascending.flick import (
    aim_panel,
    by_eye,
    default_aim,
    feats,
    flick_command,
    misses,
    shot_forecast,
)
from bot.games.ascending.flick.target_ranking import Rankings
from bot.games.ascending.names import Names, Scene, position
from bot.games.plans import PlanPresenter
from bot.games.presenter import DESCRIPTION_LIMIT, Asset, Feat, Player, Presenter, Topic
from bot.games.prose import capitalised, within
from bot.games.puzzles import PuzzleFacts, PuzzlePresenter
from bot.games.screens import CHOICE_LIMIT, HAND, Move, Open, Screen
from bot.render.palette import MARKERS
from bot.render.picture import Picture
from bot.text.i18n import Translator
from bot.text.sanitize import clip
from engine.ascending import settings
from engine.ascending.actions import AnyAction, EndTurn, Flick, Shot
from engine.ascending.events import AnyEvent, Flicked, GameEnded, TurnBegan, WarshipArrived
from engine.ascending.game import Ascending
from engine.ascending.queued_turn import QueuedTurn
from engine.ascending.state import View
from engine.moves import Refused, Seat, Value
from engine.setup import Choices, Setting, chosen


def _opening(scene: Scene) -> TurnBegan:
    return TurnBegan(scene.view.board.first, 1)


class AscendingPresenter(Presenter[Ascending, View, AnyAction, AnyEvent], PlanPresenter, PuzzlePresenter):
    rules = Ascending
    markers = MARKERS[:4]
    tutorial: ClassVar[Choices] = {settings.LENGTH.key: "tutorial", settings.TREMOR.key: "steady"}
    short_game: ClassVar[Choices] = {settings.LENGTH.key: "short"}
    variant = settings.AIM, "by-eye"

    def about_value(self, game: Ascending, setting: Setting, value: str, seats: int, say: Translator) -> str:
        names = Names(game.pack, say, markdown=False)
        if setting == settings.SCENARIO:
            goal = names.needs(game.pack.scenarios[value].goal)
            return clip(f"{names.scenario(value)}: {goal}", CHOICE_LIMIT)
        if setting == settings.EMPIRE and value != settings.ANY_EMPIRE:
            return clip(capitalised(names.effects(game.pack.empires[value].effects)), CHOICE_LIMIT)
        return super().about_value(game, setting, value, seats, say)

    def lobby_notes(self, game: Ascending, settings: Choices, seats: int, say: Translator) -> list[str]:
        mode = settings["mode"]
        notes = [say(f"setting-mode-{mode}-about")]
        if stage := game.stage(settings):
            names, scenario = Names(game.pack, say), str(stage)
            notes.append(
                names.card(names.scenario(scenario), names.needs(game.pack.scenarios[scenario].goal))
            )
        for module in chosen(settings["modules"]):
            notes.append(f"**{say(f'setting-modules-{module}')}**: {say(f'setting-modules-{module}-about')}")
        return [*notes, *[say("setting-aim-by-eye-about")] * (settings["aim"] == "by-eye")]

    def board(self, scene: Scene) -> Screen:
        return board_controls.board(scene)

    def lead(self, scene: Scene) -> str:
        return goal_progress.lead(Names.for_text(scene), scene)

    def ranked_by(self, settings: Choices, met_goal: Sequence[Player], say: Translator) -> str:
        return say("tie-broken")

    def draw(self, scene: Scene) -> Picture:
        return pictures.draw(scene, catch_up.instead_of_animation(scene) if scene.hurried else None)

    def describe(self, scene: Scene) -> str:
        return within(text_board.overview(Names.for_text(scene), position(scene)), DESCRIPTION_LIMIT)

    def describe_in_full(self, scene: Scene) -> list[str]:
        return text_board.in_full(Names.for_text(scene), position(scene))

    def animate(self, scene: Scene) -> Picture | None:
        return pictures.replay(scene)

    def narrate(self, scene: Scene, events: Sequence[AnyEvent]) -> list[str]:
        if _opening(scene) in events:
            # Where the warships start is on the board, and would mean nothing before the briefing.
            start = events.index(_opening(scene))
            events = [e for n, e in enumerate(events) if n > start or not isinstance(e, WarshipArrived)]
        names, pos = Names.for_text(scene), position(scene)
        return narration.narrate(
            names, events, partial(misses.lines, names, pos) if pos.board.by_eye else None
        )

    def announce(self, scene: Scene, event: AnyEvent) -> Screen | None:
        if event == _opening(scene):
            return briefing_and_scores.briefing(scene)
        return briefing_and_scores.final_sheet(scene, event) if isinstance(event, GameEnded) else None

    def feat(self, scene: Scene, event: AnyEvent) -> Feat | None:
        return feats.feat(scene, event) if isinstance(event, Flicked) else None

    def label(self, scene: Scene, action: AnyAction) -> str:
        return move_labels.label(Names.for_labels(scene), position(scene), action)

    def warnings(self, scene: Scene, action: AnyAction) -> list[str]:
        pos, names = position(scene), Names.for_text(scene)
        if isinstance(action, Flick) and pos.board.by_eye:
            return [scene.say("eye-hint")]
        if isinstance(action, Shot):
            return shot_forecast.in_brief(names, pos, action)
        return list(filter(None, [move_notes.note(names, pos, action)]))

    def follow_hint(self, scene: Scene, action: AnyAction) -> Move | Open:
        if isinstance(action, Flick) and scene.view.board.by_eye:
            return by_eye.facing(position(scene), action).opened()
        return Move(action)

    def panel(self, scene: Scene, opened: Open) -> Screen:
        draft = opened.draft
        match opened.panel:
            case drafts.AIM | drafts.AIMED:
                return aim_panel.from_draft(scene, opened)
            case drafts.SIGHT:
                return by_eye.panel(scene, drafts.read(draft, drafts.Sight))
            case drafts.NEXT:
                return self._next(scene, draft)
            case drafts.TURN:
                return board_controls.turn_panel(scene)
            case drafts.MOVES:
                return move_panels.moves_panel(scene, draft)
            case drafts.SHIFT:
                return move_panels.shift_panel(scene, drafts.read(draft, int))
            case drafts.TRY:
                return queue_panels.tried(scene, drafts.read(draft, drafts.Tried), self.panel)
            case drafts.ZOOM:
                return info_panels.zoom(scene, draft)
            case drafts.TECHNOLOGIES:
                return info_panels.technologies(scene, draft)
            case drafts.MISSIONS:
                return info_panels.missions(scene)
            case name if name in (HAND, drafts.EMPIRE):
                return info_panels.empire(scene, draft)
        raise Refused("stale-panel")

    def has_lapsed(self, scene: Scene, plan: QueuedTurn) -> bool:
        return plan.turn < scene.view.board.turns

    def plan_panel(self, scene: Scene, plan: QueuedTurn | None) -> Screen:
        return queue_panels.queue(scene, plan)

    def puzzle_rules(self, scene: Scene) -> str:
        return puzzle_screens.rules(scene)

    def puzzle_status(self, scene: Scene, facts: PuzzleFacts) -> list[str]:
        return puzzle_screens.status(scene)

    def puzzle_board(self, scene: Scene, facts: PuzzleFacts) -> Screen:
        return puzzle_screens.board(scene, facts)

    def puzzle_picture(self, scene: Scene, facts: PuzzleFacts) -> Picture:
        return puzzle_screens.picture(scene, facts.score)

    def puzzle_panel(self, scene: Scene, facts: PuzzleFacts, opened: Open) -> Screen | None:
        return puzzle_screens.panel(scene, opened)

    def after(self, scene: Scene, action: AnyAction) -> Open | None:
        if isinstance(action, EndTurn):
            return None
        return Open(drafts.NEXT, drafts.written(action) if isinstance(action, Shot) else "")

    def _next(self, scene: Scene, last_shot: str) -> Screen:
        """How the move went, and whatever comes next: the second flick, the rest of the turn, or nothing."""
        story = self.narrate(scene, [event for event in scene.recent if event.seen_by(None)])
        if scene.view.board.by_eye:
            return by_eye.result(scene, story)
        if not board_controls.goes_on(scene):
            return board_controls.after_move(scene, story)
        rankings = Rankings(position(scene))
        following = default_aim.follow_up(rankings, drafts.read_shot(last_shot)) if last_shot else None
        # Aiming on would hide an attack that can be made at once.
        if following and not board_controls.can_attack(scene):
            return aim_panel.panel(scene, rankings, default_aim.completed(rankings, following), story)
        return board_controls.turn_panel(scene, story)

    def command(self, scene: Scene, name: str, given: Mapping[str, Value]) -> Move | Open:
        return flick_command.command(scene, given) if name == "flick" else super().command(scene, name, given)

    def complete(self, scene: Scene, option: str) -> list[tuple[str, str]]:
        return flick_command.ships(scene) if option == "ship" else []

    def assets(self, scene: Scene, seat: Seat) -> Mapping[str, Asset]:
        return catch_up.assets(scene, seat)

    def involved(self, scene: Scene, event: AnyEvent) -> Sequence[Seat]:
        return catch_up.involved(scene, event)

    def draw_moves(self, scene: Scene, views: Iterable[View]) -> Picture:
        return pictures.draw(scene, catch_up.traces(scene))

    def draw_move(self, scene: Scene, action: AnyAction) -> Picture | None:
        return pictures.with_move(scene, action)

    def topics(self, game: Ascending, say: Translator) -> list[Topic]:
        return rule_topics.topics(Names(game.pack, say))

    def topics_now(self, scene: Scene) -> list[str]:
        return rule_topics.topics_now(scene)
