"""A seat's view of the state, and a state imagined from such a view."""

import msgspec

from engine.ascending import solo_invasion_deck
from engine.ascending.board_queries import Position
from engine.ascending.mat import quadrant
from engine.ascending.pack import Pack
from engine.ascending.setup import deal_tiles
from engine.ascending.state import Board, Hidden, State, View
from engine.dice import Dice
from engine.moves import Seat

_BOARDS = msgspec.msgpack.Decoder(Board)


def copy_board(board: Board) -> Board:
    return _BOARDS.decode(msgspec.msgpack.encode(board))


def view(state: State, seat: Seat | None) -> View:
    scanned = [] if seat is None else state.board.scanned[seat]
    return View(seat, copy_board(state.board), {place: state.hidden.sites[place] for place in scanned})


def imagine(pack: Pack, known: View, dice: Dice) -> State:
    pos = Position(pack, copy_board(known.board))
    board, sites = pos.board, dict(known.scanned)
    stacks = [list(stack) for stack in board.unseen]
    for place, site in sites.items():
        stacks[quadrant(place)].remove(site)
    stacks = [dice.shuffled(stack) for stack in stacks]
    for n, here in enumerate(board.places):
        if here.kind == "unknown" and n not in sites:
            sites[n] = stacks[quadrant(n)].pop()
    deck = solo_invasion_deck.deck(pos.scenario) if pos.scenario and board.invasions else []
    for card in board.invasions:
        deck.remove(card)
    return State(board, Hidden(sites, deal_tiles(pos, dice), dice.shuffled(deck)))


def redeal(pack: Pack, state: State, dice: Dice) -> None:
    """Deals the discovery tiles, the invasions and the sites that nobody has scanned anew."""
    scanned = {place: state.hidden.sites[place] for places in state.board.scanned for place in places}
    state.hidden = imagine(pack, View(None, state.board, scanned), dice).hidden
