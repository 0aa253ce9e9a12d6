"""What a catch-up says after real absences from real tables."""

import re

import pytest

from bot.core.time import DAY
from bot.games.neutronium.presenter import NeutroniumPresenter
from bot.games.presenter import Presenter
from bot.games.registry import PRESENTERS
from bot.games.screens import Invoke
from bot.games.shared_screens import catch_up, replay
from bot.games.table_view import load_view
from bot.render import trails
from bot.tables.play import moves, orders, unseen_log
from bot.tables.seats import pauses
from bot.text.i18n import LANGUAGES, Translator
from engine.ascending.events import Flicked
from engine.neutronium.actions import Offer
from engine.neutronium.events import CardsReceived, Moved
from engine.neutronium.state import Goods
from tests.tables.harness import BLUE, GOLD, GREEN, RED

pytestmark = pytest.mark.usefixtures("few_heartbeats")
every_game = pytest.mark.parametrize("game", PRESENTERS)


async def caught_up(bot, table_id, person, language="en", pictures=False):
    table = await bot.table(table_id)
    seat = table.seat_of(person.id)
    table_view = await load_view(bot.service, PRESENTERS[table.game], table, seat, language, pictures)
    return catch_up.screen(table_view, await unseen_log.load(bot.service, table, seat))


async def until_the_turn_of(bot, table_id, person):
    while await bot.mover(table_id) != person:
        await bot.pass_turn(table_id)


async def events_since(bot, table_id, entry):
    table = await bot.table(table_id)
    snapshot = await bot.service.snapshot(table)
    entries = await bot.read.log.entries(table_id, entry + 1, table.last_entry)
    return [event for entry in entries for event in snapshot.events_of(entry)]


def replay_step(screen):
    return int(screen.rows[-1][-1].intent.argument)


@every_game
async def test_each_missed_clock_is_told_with_what_the_next_one_costs(bot, game):
    table_id, texts = await bot.start(game=game, clock="1d"), []
    for _ in range(3):
        await until_the_turn_of(bot, table_id, RED)
        await bot.wait(DAY + 1)
        texts.append((screen := await caught_up(bot, table_id, RED)).text)
    assert "missed your clock once" in texts[0]
    assert "the computer plays that turn. After 2 more misses" in texts[0]
    assert "If you miss the next, the computer keeps your seat" in texts[1]
    assert "keeps your seat until you press" in texts[2]
    assert Invoke("back") in [button.intent for button in screen.rows[-1]]
    made = sum(entry.actor == "clock" for entry in await bot.read.log.entries(table_id, 0, 999))
    assert f"made {made} moves for you, because your time was up" in texts[2]
    assert "for you" not in (await caught_up(bot, table_id, BLUE)).text


async def test_moves_by_orders_are_told_to_their_owner_alone(bot):
    table_id = await bot.start()
    await until_the_turn_of(bot, table_id, BLUE)
    roll = PRESENTERS["neutronium"].rules.orders[0]
    await bot.apply(table_id, orders.give_orders, RED, {roll.key: roll.values[-1]})
    await bot.pass_turn(table_id)
    assert "📋 Your standing orders made" in (await caught_up(bot, table_id, RED)).text
    for other in (BLUE, GREEN):
        assert "📋" not in (await caught_up(bot, table_id, other)).text


async def test_gains_and_losses_are_counted_from_the_players_last_move(bot):
    table_id = await bot.start(RED, BLUE, GOLD, length="level-4")
    told_changes = 0
    for _ in range(3):
        await bot.pass_turn(table_id)
    while told_changes < 3:
        await bot.pass_turn(table_id)
        screen = await caught_up(bot, table_id, mover := await bot.mover(table_id))
        table = await bot.table(table_id)
        seen, *later = await bot.read.log.entries(table_id, replay_step(screen), table.last_entry)
        assert seen.seat == table.seat_of(mover.id)
        assert seen.seat not in [entry.seat for entry in later]
        differences = [
            new - old for old, new in zip(seen.scores, later[-1].scores, strict=True) if new != old
        ]
        told = re.findall(r"Nn\*\* \((.\d+)\)", screen.text)
        assert sorted(int(number.replace("−", "-")) for number in told) == sorted(differences)
        told_changes += len(told)


async def test_an_offer_is_marked_and_can_be_answered_from_the_catch_up(bot):
    table_id = await bot.start(length="level-4")
    await until_the_turn_of(bot, table_id, RED)
    await bot.move(table_id, Offer((await bot.table(table_id)).seat_of(BLUE.id), Goods(nn=1), Goods(nn=2)))
    screen = await caught_up(bot, table_id, BLUE)
    assert re.search("^❗.*Red.*Blue", screen.text, re.MULTILINE)
    assert "Now it is up to you" in screen.text
    assert len(screen.rows) > 1 == len((await caught_up(bot, table_id, GREEN)).rows)


async def test_a_move_that_was_taken_back_is_news_only_to_those_who_saw_it(bot):
    table_id = await bot.start(RED, BLUE, GOLD, game="ascending")
    while not (table := await bot.table(table_id)).undoable:
        before = {person: (await caught_up(bot, table_id, person)).text for person in (RED, BLUE, GOLD)}
        await bot.move(table_id)
    undoer = next(person for person in before if table.seat_of(person.id) == table.undo_seat)
    blind, witness = (person for person in before if person != undoer)
    await bot.apply(table_id, unseen_log.mark_seen, witness.id, table.last_entry)
    assert (await caught_up(bot, table_id, blind)).text != before[blind]
    await bot.apply(table_id, moves.undo, undoer)
    assert (await caught_up(bot, table_id, blind)).text == before[blind]
    assert "takes a move back" in (await caught_up(bot, table_id, witness)).text


async def test_a_spectator_gets_the_last_round_and_nobody_anothers_cards(bot):
    table_id = await bot.start(RED, BLUE, GOLD, length="level-4")
    await bot.apply(table_id, orders.give_orders, RED, {"away": "yes"})
    say, seat, drawn = Translator(scope="neutronium"), (await bot.table(table_id)).seat_of(RED.id), []
    while not drawn:
        entry = (await bot.table(table_id)).last_entry
        await bot.move(table_id)
        events = await events_since(bot, table_id, entry)
        drawn = [event for event in events if isinstance(event, CardsReceived) and event.seat == seat]
    card = say(f"card-name-{drawn[0].cards[0]}")
    assert card in (await caught_up(bot, table_id, RED)).text
    for other in (BLUE, GOLD, GREEN):
        screen = await caught_up(bot, table_id, other)
        assert card not in screen.text
    assert screen.text.startswith("### The last round")
    seen, _ = await bot.read.log.at(table_id, replay_step(screen))
    assert seen.turn == max(1, (await bot.table(table_id)).wait.turn - 3)


@every_game
async def test_a_whole_game_fits_into_one_message(bot, game):
    length = {"neutronium": "intro", "ascending": "short"}[game]
    table_id = await bot.start(game=game, computers=("easy",), length=length)
    # The person in the first seat is the one who begins each level.
    absentee = RED if (await bot.table(table_id)).people[0].user_id == BLUE.id else BLUE
    await bot.apply(table_id, orders.give_orders, absentee, {"away": "yes"})
    await bot.play_out(table_id)
    for language in LANGUAGES:
        screen = await caught_up(bot, table_id, absentee, language, pictures=language == "en")
        assert 1000 < len(screen.text) <= 2000
        assert Translator(language)("catch-up-left-out") in screen.text
        assert "🤖" in screen.text
        assert screen.text.count("**") % 2 == 0
        assert bool(screen.picture) == (language == "en")
    assert replay_step(screen) == 0


async def test_each_level_is_told_with_its_winner_and_goals_however_much_is_left_out(bot):
    table_id = await bot.start(length="evening")
    absentee = RED if (await bot.table(table_id)).people[0].user_id == BLUE.id else BLUE
    await bot.apply(table_id, orders.give_orders, absentee, {"away": "yes"})
    table = await bot.play_out(table_id)
    text, names = (await caught_up(bot, table_id, absentee)).text, [o.name for o in table.occupants]
    assert "Some moves are left out" in text
    for level, accounts in enumerate((await bot.service.snapshot(table)).load().universe.journal, 2):
        won, met = re.search(rf"Level {level} is over(.*)🎯(.*)", text).groups()
        assert [name in won for name in names] == [level < 4 and account.place == 1 for account in accounts]
        assert [name in met for name in names] == [account.goal_met for account in accounts]
    assert text.index("Level 2 is over") < text.index("Level 3 ·") < text.index("Level 3 is over")


@every_game
async def test_the_end_is_told_with_its_result_and_the_replay_adds_the_last_move(bot, game):
    table_id = await bot.start(game=game, length={"neutronium": "level-1", "ascending": "short"}[game])
    table = await bot.play_out(table_id)
    view = await load_view(bot.service, PRESENTERS[game], table, None, "en", pictures=False)
    scene, last_step = view.scene([view.snapshot.entry]), replay.screen(view).text
    last_move = view.presenter.narrate(scene, scene.recent)
    assert last_move
    assert "\n".join(last_move) in last_step
    winner = table.outcome.winners[0]
    score = view.say("score", score=table.outcome.results[winner].score)
    for text in (last_step, (await caught_up(bot, table_id, RED)).text):
        assert f"🥇 {scene.players[winner].bold} · {score}" in text


@every_game
async def test_the_picture_has_an_arrow_for_every_move_since(bot, game, monkeypatch):
    table_id, drawn = await bot.start(RED, BLUE, GOLD, game=game), []
    await bot.apply(table_id, orders.give_orders, RED, {"away": "yes"})
    for _ in range(3):
        await bot.pass_turn(table_id)
    monkeypatch.setattr(trails, "paint", lambda image, trail: drawn.append(trail))
    await caught_up(bot, table_id, RED, pictures=True)
    events = await events_since(bot, table_id, 0)
    flown = sum(len(event.paths) for event in events if isinstance(event, Flicked))
    assert len(drawn) == flown + sum(isinstance(event, Moved) for event in events) >= 3


async def test_a_game_needs_no_methods_of_its_own_and_may_be_paused(bot, monkeypatch):
    for method in ("assets", "involved", "draw_moves"):
        monkeypatch.setattr(NeutroniumPresenter, method, getattr(Presenter, method))
    table_id = await bot.start()
    await bot.pass_turn(table_id)
    await bot.apply(table_id, pauses.pause, RED)
    screen = await caught_up(bot, table_id, await bot.mover(table_id), pictures=True)
    assert "rolls" in screen.text
    assert "is paused" in screen.text
    assert screen.picture
    assert len(screen.rows) == 1
