"""A shot's chances and risks in words, for the aiming panel and for hints."""

from bot.games.ascending import move_labels, place_descriptions
from bot.games.ascending.flick import default_aim
from bot.games.ascending.names import Names
from engine.ascending import attacks
from engine.ascending.actions import Cruise, Shot
from engine.ascending.board_queries import Position
from engine.ascending.mat import LABELS
from engine.ascending.preview import Preview, Risk, preview
from engine.ascending.state import is_ship

WORTH_A_WARNING = 0.05
"""The chance from which a lesser harm is named. The loss of a ship is named at any chance."""

_MOST_LESSER_WARNINGS = 5


def in_brief(names: Names, pos: Position, shot: Shot) -> list[str]:
    """The chance, the warnings and the attack, as the aiming panel words them."""
    forecast = preview(pos, shot)
    lines = [
        odds(names, shot, forecast),
        *warnings(names, pos, shot, forecast),
        attack(names, pos, shot, forecast),
    ]
    return list(filter(None, lines))


def percent(forecast: Preview, share: float) -> str:
    """A chance as a number. Trial shots cannot prove a shot with a tremor sure or impossible."""
    if forecast.exact:
        return str(round(100 * share))
    return str(min(max(round(100 * share), 1), 99)) if share else "<1"


def odds(names: Names, shot: Shot, forecast: Preview) -> str:
    """The chance of success, or nothing if the shot has no target and reaches no orbit."""
    orbit = forecast.perfect.orbit
    if (shot.intent is None and orbit is None) or (isinstance(shot, Cruise) and not forecast.chance):
        return ""
    place = LABELS[orbit or 0] if shot.target is None or is_ship(shot.target) else LABELS[shot.target]
    return names.say(
        f"odds-{shot.intent or 'orbit'}", percent=percent(forecast, forecast.chance), place=place
    )


def attack(names: Names, pos: Position, shot: Shot, forecast: Preview) -> str:
    """How an attack on the target would go after the shot, or nothing if there is none to think of."""
    if shot.target is None or shot.intent == "ram":
        return ""
    strength, defence = forecast.strength, pos.defence(shot.target)
    if strength is None:
        is_enemy_planet = not is_ship(shot.target) and attacks.can_fall(pos, shot.target)
        return names.say("aim-guarded") if is_enemy_planet and pos.contested(shot.target, pos.seat) else ""
    if forecast.win_chance:
        chance = percent(forecast, forecast.win_chance)
        return names.say("aim-wins", percent=chance, attack=strength, defence=defence)
    if strength > defence:
        # The pack allows no attack after this turn's action.
        return ""
    return names.say("aim-lacks", attack=strength, defence=defence, lacking=defence + 1 - strength)


def warnings(names: Names, pos: Position, shot: Shot, forecast: Preview) -> list[str]:
    """A line for everything that the shot may cost the player, the loss of ships first."""
    losses = [risk for risk in forecast.risks if risk.harm.kind == "lost"]
    lesser = [risk for risk in forecast.risks if risk not in losses and risk.chance >= WORTH_A_WARNING]
    lines = [_warning(names, pos, forecast, risk) for risk in (*losses, *lesser[:_MOST_LESSER_WARNINGS])]
    if shot.launch is not None and place_descriptions.abandons(pos, shot.launch):
        lines.insert(0, names.say("aim-abandons", place=LABELS[shot.launch]))
    if default_aim.awaits_help(pos, shot.ship):
        lines.insert(0, names.say("aim-lifts-siege", place=LABELS[pos.own_ship(shot.ship).orbit or 0]))
    return lines


def _warning(names: Names, pos: Position, forecast: Preview, risk: Risk) -> str:
    kind, subject = risk.harm
    is_own_ship = is_ship(subject) and kind != "attack"
    orbit = pos.own_ship(subject).orbit if kind == "knocked" else None
    return names.say(
        f"risk-{kind}",
        percent=percent(forecast, risk.chance),
        subject=move_labels.own_ship(names, pos, subject)
        if is_own_ship
        else move_labels.target(names, subject),
        place="" if orbit is None else LABELS[orbit],
        causes=", ".join(names.say(f"loss-{cause}") for cause in risk.causes),
        enemies=", ".join(names.ship(enemy) for enemy in risk.enemies),
    )


def arrival(names: Names, shot: Shot, forecast: Preview) -> str:
    """Whether a ship that is told to land will do so if it arrives."""
    if not shot.land or not forecast.arrivals:
        return ""
    likeliest, *others = forecast.arrivals
    return names.say("aim-lands", arrival="perhaps" if others else likeliest)
