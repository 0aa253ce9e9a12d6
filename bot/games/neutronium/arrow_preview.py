"""Where the arrows would lead after a landing or a navigation choice, in words and as a picture's cards."""

from dataclasses import dataclass

from msgspec.structs import replace

from bot.games.neutronium import destinations
from bot.games.neutronium.names import COLOUR_EMOJI, Names, rolls_of
from bot.render.neutronium.caption_data import ChoiceCard
from engine.moves import Seat
from engine.neutronium import actions as do
from engine.neutronium import economy
from engine.neutronium.board import DIE, Colour, Space
from engine.neutronium.decisions import Exploring, Rolled
from engine.neutronium.places import after_landing, leads_to, owner_of, place_at, with_tile_turned
from engine.neutronium.state import Universe

Previewed = do.Steer | do.Correct | do.SetCourse | do.Rotate


@dataclass(frozen=True)
class Outcome:
    """A hero as a choice would leave it, on the board as it would then lie."""

    universe: Universe
    seat: Seat
    space: Space
    avoid: Colour | None = None

    @property
    def is_known(self) -> bool:
        """Whether its arrows are known, which those of a face-down tile are not."""
        return self.space < 0 or self.universe.tiles[self.space // 3] is not None

    @property
    def rolls(self) -> list[int]:
        return [roll for roll in DIE if DIE[roll] != self.avoid] if self.is_known else []


def of_landing(universe: Universe, exploring: Exploring, segment: int) -> Outcome:
    return Outcome(after_landing(universe, exploring, segment), exploring.seat, exploring.space_on(segment))


def of_navigation(names: Names, universe: Universe, seat: Seat, action: Previewed) -> Outcome:
    """The mover's outcome or, for turning a tile on which only rivals stand, that of the first of them."""
    here = universe.players[seat].space
    match action:
        case do.Steer(roll):
            return Outcome(universe, seat, leads_to(names.pack, universe, here, roll))
        case do.Correct(step):
            rolled = universe.decision
            assert isinstance(rolled, Rolled)
            return Outcome(universe, seat, leads_to(names.pack, universe, here, rolled.roll + step))
        case do.SetCourse(avoid):
            return Outcome(universe, seat, here, avoid)
        case do.Rotate(tile, thirds):
            cell = universe.tiles.index(tile)
            on_it = [other for other, player in enumerate(universe.players) if player.space // 3 == cell]
            hero = seat if seat in on_it else on_it[0]
            return Outcome(with_tile_turned(universe, cell, thirds), hero, universe.players[hero].space)


def exits(names: Names, outcome: Outcome) -> list[tuple[Colour, str]]:
    """Each arrow that could be rolled next, with a short name for where it leads."""
    colours = [colour for colour in destinations.LIKELIEST_FIRST if rolls_of(colour)[0] in outcome.rolls]
    return [(colour, _exit(names, outcome, colour)) for colour in colours]


def _exit(names: Names, outcome: Outcome, colour: Colour) -> str:
    say, universe, rolls = names.say, outcome.universe, rolls_of(colour)
    space = leads_to(names.pack, universe, outcome.space, rolls[0])
    place = place_at(names.pack, universe, space)
    owner = owner_of(universe, place)
    if space < 0:
        text = say("short-edge", edges="/".join(map(str, rolls)))
    else:
        text = say(
            f"short-{'port' if place.kind == 'deposit' and owner is not None else place.kind}",
            tile=place.tile,
        )
    if owner not in (None, outcome.seat) and (nn := economy.tribute_due(names.pack, universe, place)):
        text = say("short-tribute", place=text, nn=nn)
    return f"{names.chance(len(rolls) / len(outcome.rolls))} {text}" if outcome.avoid else text


def in_a_line(names: Names, outcome: Outcome) -> str:
    """The exits on one line, which is empty if they are not known."""
    return " · ".join(f"{COLOUR_EMOJI[colour]} {text}" for colour, text in exits(names, outcome))


def card(names: Names, outcome: Outcome, title: str, note: str) -> ChoiceCard:
    players = list(outcome.universe.players)
    players[outcome.seat] = replace(players[outcome.seat], space=outcome.space)
    shown = replace(outcome.universe, players=players, pending=[], last_move=None)
    return ChoiceCard(title, note, shown, outcome.seat, outcome.rolls, exits(names, outcome))
