"""A move's way from a click to the board, and every way in which it is turned down."""

import re
import threading
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.publisher import ChannelPublisher
from bot.games.shared_screens import board
from bot.store import quotas
from bot.store.repository import Repository
from bot.tables.play import computer_moves
from bot.text.i18n import Translator
from engine.ascending.actions import Flick
from engine.ascending.game import Ascending
from tests.chat import knobs
from tests.chat.server import answer, control, controls, said


async def test_an_old_button_works_after_a_restart_in_mid_turn(server):
    await server.start()
    mover = await server.mover()
    await server.press(mover, "Roll")
    old_board, before = server.board(), await server.table()
    await server.restart()
    await controls(old_board)[0].use(mover)
    assert before.wait.turn == 1
    assert (await server.table()).last_entry == before.last_entry + 1


async def test_two_channels_do_not_disturb_each_other(server):
    other = server.guild.create_text_channel("other")
    await server.start()
    await server.start(server.red, server.gold, channel=other, game="ascending")
    for here, there in [(server.channel, other), (other, server.channel)] * 2:
        before, shown = await server.table(there), server.text(there)
        entries = (await server.table(here)).last_entry
        await server.move_by_buttons(here)
        assert (await server.table(here)).last_entry == entries + 1
        assert (await server.table(there), server.text(there)) == (before, shown)


async def test_a_move_out_of_turn_or_from_a_stranger_changes_nothing(server):
    await server.start()
    mover, other = await server.in_order()
    before = await server.table()
    assert f"**{mover.name}**" in said(await server.press(other, "Roll"))
    assert f"**{mover.name}**" in await server.ask(other, "roll")
    assert f"**{mover.name}**" in await server.ask(other, "act", action="roll")
    assert said(await server.press(server.gold, "Roll")) == "You have no seat in this game."
    assert "none of your moves" in await server.ask(mover, "act", action="build a death star")
    assert "no `/flick`" in await server.ask(mover, "flick")
    assert await server.table() == before


async def test_the_second_of_two_clicks_gets_a_reason_and_the_current_board(server):
    await server.start()
    mover, shown = await server.mover(), server.board()
    roll = control(shown, "Roll")
    with knobs.at_once(server.env):
        clicks = [await knobs.click_as_remembered(mover, server.channel, shown, roll.custom_id) for _ in "12"]
    await server.env.settle()
    assert (await server.table()).last_entry == 1
    (reply,) = filter(None, map(answer, clicks))
    assert "moved on" in reply.content
    assert reply.attachments
    await controls(reply)[0].use(mover)
    assert (await server.table()).last_entry == 2


async def test_an_act_value_names_its_decision(server):
    await server.start()
    mover = await server.mover()
    (roll,) = await mover.autocomplete(server.channel, "act", "action", "ROLL")
    await server.slash(mover, "act", action=roll["value"])
    assert "moved on" in await server.ask(mover, "act", action=roll["value"])
    assert (await server.table()).last_entry == 1


async def test_act_takes_words_too_and_otherwise_offers_a_menu(server):
    await server.start()
    mover = await server.mover()
    await server.slash(mover, "act", action=" roll ")
    await controls(answer(await server.slash(mover, "act")))[0].use(mover)
    assert (await server.table()).last_entry == 2


async def test_more_than_25_choices_are_all_reachable(server, monkeypatch):
    await server.start(game="ascending")
    mover = await server.mover()
    flicks = [Flick(102 + 100 * (await server.table()).wait.seat, bearing, 10) for bearing in range(60)]
    monkeypatch.setattr(Ascending, "moves", lambda *_: flicks)
    menu, seen = answer(await server.slash(mover, "act")), set()
    for _ in range(3):
        seen |= {choice.meaning for choice in controls(menu) if choice.meaning.startswith("m")}
        menu = answer(await server.press(mover, "More choices", menu))
    assert len(seen) == 60


async def test_the_board_is_edited_within_a_turn_and_posted_anew_for_the_next_person(server):
    await server.start()
    mover, other = await server.in_order()
    first = server.board()
    await server.press(mover, "Roll")
    assert server.board().id == first.id
    await server.pass_turn()
    assert server.board().id != first.id
    assert f"**{other.name}**" in server.board().content
    second = server.board()
    turn = second.content.partition("\n\n")[0]
    assert f"**{mover.name}** rolls" in turn
    await server.pass_turn()
    assert (second.content, second.components, second.attachments) == (turn, [], [])


async def test_computer_turns_in_a_row_arrive_as_one_update(server):
    await server.start(server.red, computers=3, board="large")

    def boards():
        return sum(r.method == "POST" and r.path.endswith("/messages") for r in server.env.http_requests)

    posts = boards()
    await server.pass_turn()
    assert boards() == posts + 1
    assert all(name in server.board().content for name in ("Vega", "Rigel", "Altair"))


async def test_a_move_is_committed_before_it_is_shown(server, monkeypatch):
    await server.start()
    show, stored = ChannelPublisher.show, []

    async def show_after_looking(self, table, published, ping):
        stored.append((table.last_entry, *server.sql("SELECT max(number) FROM log")[0]))
        return await show(self, table, published, ping)

    monkeypatch.setattr(ChannelPublisher, "show", show_after_looking)
    await server.move_by_buttons()
    assert stored == [(1, 1)]


async def test_drawing_and_thinking_stay_off_the_event_loop(server, monkeypatch):
    threads = {}

    def watched(job, *arguments):
        threads.setdefault(job.__name__, set()).add(threading.current_thread())
        return job(*arguments)

    monkeypatch.setattr(board, "update", partial(watched, board.update))
    monkeypatch.setattr(computer_moves, "think", partial(watched, computer_moves.think))
    await server.start(server.red, computers=1)
    await server.pass_turn()
    assert set(threads) == {"update", "think"}
    assert threading.current_thread() not in set.union(*threads.values())


async def test_a_drawn_card_is_told_to_its_owner_alone_and_marked_as_new_once(server):
    await server.start(board="large")
    while not any((state := await server.state()).secrets.hands):
        mover = await server.mover()
        result = await controls(server.board())[0].use(mover)
    (card,) = next(filter(None, state.secrets.hands))
    name = Translator(scope="neutronium")(f"card-name-{card}")
    assert name in said(result)
    assert name not in server.text()
    other = server.blue if mover is server.red else server.red
    assert name not in await server.ask(other, "hand") + await server.ask(other, "log")
    first, second = await server.ask(mover, "hand"), await server.ask(mover, "hand")
    assert name in first
    assert "🆕" in first
    assert "🆕" not in second


async def test_without_attach_files_the_board_is_text(server):
    server.use_text_boards()
    await server.start()
    await server.move_by_buttons()
    assert not any(message.attachments for message in server.messages())
    assert (await server.ask(server.gold, "board", text=True)).splitlines()[0] in server.board().content


async def test_board_brings_the_board_back_to_the_bottom(server):
    await server.start()
    old = server.board().id
    await server.slash(server.gold, "board")
    assert server.board().id != old
    assert len([message for message in server.messages() if message.components]) == 1


async def test_the_log_pages_back_to_the_start(server):
    server.use_text_boards()
    await server.start(server.red, computers=2, board="large")
    for _ in range(8):
        await server.pass_turn()
    page = answer(await server.slash(server.gold, "log"))
    assert "fingerprint" not in page.content
    while any(button.label == "Earlier" for button in controls(page)):
        page = answer(await server.press(server.gold, "Earlier", page))
    assert "fingerprint" in page.content


@pytest.mark.parametrize("game", ["neutronium", "ascending"])
@pytest.mark.parametrize(
    "name", ["@everyone", "<@&1> <@1>", "**__`~~||" * 3, "[a](https://a.bc)", "\u202e\u3164", "# x\n> y"]
)
async def test_no_name_pings_or_formats(server, game, name):
    server.use_text_boards()
    await server.start(server.add(name), computers=1, game=game)
    await server.pass_turn()
    text = server.text()
    assert not re.search(
        r"@everyone|(?<!\\)<@&?1>|https://|(?<!\\)(~~|\|\||`|__)|\u202e|^# x|^> y",
        text.replace("`/game verify`", ""),
        re.MULTILINE,
    )
    stored = server.env.backend.messages[server.channel.id].values()
    assert not any(message.mention_everyone or message.ping_role_ids for message in stored)


def garbage(table_id):
    """Seeded, and mostly close to real codes."""
    tails = st.text(max_size=20) | st.sampled_from(
        ["[]", '["roll",1]', '["nope"]', "[" * 60, "-1", "9" * 30, "::", "a:b:c"]
    )
    kinds = st.sampled_from(
        ["m", "k", "s", "ohand|0|", "otrade|0|", "onope|0|", *(f"d{name}|0|" for name in HARMLESS)]
    )
    codes = st.builds(f"1|{table_id}|{{}}|0|{{}}{{}}".format, st.integers(0, 2), kinds, tails)
    found = []

    @settings(max_examples=60, derandomize=True, database=None)
    @given(codes | codes | st.text(min_size=1, max_size=100))
    def collect(text):
        found.append(text[:100])

    collect()
    return found


HARMLESS = [
    "set",
    "settings",
    "remove",
    "log",
    "replay",
    "rules",
    "order",
    "orders",
    "me",
    "moves",
    "campaign",
    "list",
    "nope",
]


@pytest.mark.parametrize("game", ["neutronium", "ascending"])
async def test_nonsense_in_a_button_or_in_act_is_answered_and_moves_nothing(server, game, monkeypatch):
    monkeypatch.setattr(quotas, "REQUEST_BURST", 1000)
    server.use_text_boards()
    await server.start(game=game, length="level-2" if game == "neutronium" else "full")
    _, other = await server.in_order()
    before = await server.state()
    for text in garbage((await server.table()).id):
        assert answer(await knobs.click_as_remembered(other, server.channel, server.board(), text)), text
        assert answer(await server.slash(other, "act", action=text)), text
    assert await server.state() == before


async def test_a_flood_is_refused_quickly_and_only_for_its_sender(server, monkeypatch):
    monkeypatch.setattr(quotas, "REQUEST_BURST", 3)
    await server.restart()
    replies = [await server.ask(server.red, "turns") for _ in range(4)]
    assert ["faster than" in reply for reply in replies] == [False, False, False, True]
    assert "faster than" not in await server.ask(server.blue, "turns")
    await server.env.advance_time(1)
    assert "faster than" not in await server.ask(server.red, "turns")


async def test_a_click_reads_the_table_the_pack_and_the_state_once_and_leaves_the_seats(server, monkeypatch):
    await server.start()
    mover, statements, run = await server.mover(), [], Repository._run
    monkeypatch.setattr(Repository, "_run", lambda *given: statements.append(given[1]) or run(*given))
    await server.press(mover, "Roll")
    assert "rolls" in server.board().content
    for read in ("SELECT id, data", "FROM packs", "entry, state FROM log"):
        assert sum(read in statement for statement in statements) == 1
    assert not [statement for statement in statements if "seats" in statement]
