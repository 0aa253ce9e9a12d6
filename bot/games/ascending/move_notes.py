"""What a move achieves, for the line under its label."""

from collections.abc import Sequence

from bot.games.ascending import move_labels, place_descriptions
from bot.games.ascending.names import Names
from bot.games.prose import capitalised
from engine.ascending import actions as act
from engine.ascending import attack_plans, scoring, trial_moves
from engine.ascending.board_queries import Position
from engine.ascending.events import Developed, Unlocked
from engine.ascending.move_context import MoveContext


def note(names: Names, pos: Position, action: act.AnyAction) -> str:
    """What a move achieves or gives up. It is empty if the label says it all."""
    pack, text = pos.pack, ""
    match action:
        case act.Build():
            text = _building(names, pos, action)
        case act.BuildMegastructure(megastructure=key):
            text = f"{_gain(names, pos, action)}; {names.effects(pack.megastructures[key].effects)}"
        case act.Develop(colour=colour) if found := move_labels.next_technology(pos, colour):
            text = names.technology_text(found[0])
        case act.UseRelic(place=place) if place is not None:
            facts = [
                *place_descriptions.summary(names, pos, place, {}),
                *place_descriptions.visitors(names, pos, place),
            ]
            developed = _development(names, trial_moves.after(pos, action))
            text = f"{_gain(names, pos, action)}, {developed}" if developed else " · ".join(facts)
        case act.UseRelic(relic=key) | act.TakeRelic(relic=key):
            text = names.effects(pack.tiles[key].effects)
        case act.Study(place=place) if library := pos.places[place].library:
            text = names.effects(pack.libraries[library].effects)
        case act.LayMine():
            text = names.say("note-mine", reach=pack.mines.reach, vp=pack.mines.vp)
        case act.EndTurn() if action.targets:
            text = "; ".join(
                names.say(
                    "note-attack",
                    target=move_labels.target(names, a.target),
                    attack=a.strength,
                    defence=a.defence,
                )
                for a in attack_plans.plan(pos, action.targets)
            )
        case _ if gives_up_planet(pos, action):
            text = names.say("note-abandons")
    return capitalised(text)


def gives_up_planet(pos: Position, action: act.AnyAction) -> bool:
    match action:
        case act.Launch(place=place):
            return place_descriptions.abandons(pos, place)
        case act.Mine(place=place, troops=troops) | act.Recall(place=place, count=troops):
            return place_descriptions.abandons(pos, place, troops)
    return False


def technologies(pos: Position, moves: Sequence[act.AnyAction]) -> list[str]:
    """The technologies that these moves develop or lead to."""
    found = (_next_technology(pos, move) for move in moves)
    return list(dict.fromkeys(filter(None, found)))


def score_change(pos: Position, action: act.AnyAction) -> int:
    """By how much a move that involves no chance changes what the player would score now."""
    return scoring.total(trial_moves.after(pos, action), pos.seat) - scoring.total(pos, pos.seat)


def _next_technology(pos: Position, action: act.AnyAction) -> str | None:
    match action:
        case act.Develop():
            colours = [action.colour]
        case act.Build() if pos.rules.buildings[action.building].research:
            colours = [c for c in pos.rules.colours if c in (action.choice, pos.places[action.place].colour)]
        case _:
            return None
    found = move_labels.next_technology(pos, colours[0]) if colours else None
    return found[0] if found else None


def _development(names: Names, after: MoveContext) -> str:
    """The technology that a tried move has developed and what it does, or nothing."""
    key = next((event.technology for event in after.events if isinstance(event, Developed)), None)
    if key is None:
        return ""
    return names.say("note-develops", name=names.technology(key), text=names.technology_text(key))


def _gain(names: Names, pos: Position, action: act.AnyAction) -> str:
    """All that a move adds to the score, so that moves which stand side by side can be compared."""
    return names.say("note-score", vp=f"{score_change(pos, action):+}".replace("-", "−"))


def _building(names: Names, pos: Position, action: act.Build) -> str:
    """The figures are those of the board after the move, so they allow for the pieces that it uses up."""
    after, gain = trial_moves.after(pos, action), _gain(names, pos, action)
    if developed := _development(names, after):
        return f"{gain}, {developed}"
    if key := _next_technology(pos, action):
        step = names.say("note-research", name=names.technology(key), text=names.technology_text(key))
        return f"{gain}, {step}"
    parts = [gain, names.say("note-defence", defence=after.defence(action.place))]
    if unlocked := next((event for event in after.events if isinstance(event, Unlocked)), None):
        parts.append(names.say("note-unlocks", gains=names.gains(unlocked)))
    elif pos.rules.buildings[action.building].deploys:
        parts.append(names.say("note-deploys"))
    if any(other.replaces == action.building for other in pos.rules.buildings.values()):
        parts.append(names.say("note-grows"))
    return ", ".join(parts)
