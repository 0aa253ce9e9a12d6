"""Replays, fair dice, exports and imports."""

import hashlib
import hmac
import json
import re
from pathlib import Path

import msgspec
import pytest

from bot.features.archive import export_file, exports
from bot.store import quotas
from bot.store.log_encoding import compress_entry
from tests.chat.server import Server, answer, control, controls, said

SAVED = Path(__file__).parents[1] / "saved_games" / "neutronium-intro-v1.json"


async def finished(server):
    pictures, _ = server.channel, server.use_text_boards()
    await server.start(length="level-1")
    return await server.play_out(), pictures


async def test_a_finished_game_ends_with_a_score_sheet_a_chart_and_a_rematch(server):
    await server.start(server.red, server.blue, computers=1, length="level-1", clock="1d", race="iit")
    await server.play_out()
    assert len([m for m in server.messages()[-4:] if m.attachments]) == 3
    assert [attachment.filename for attachment in server.board().attachments] == ["chart.webp"]
    await server.press(server.blue, "Rematch")
    assert "**Red** · invited" in server.board().content
    assert len((await server.table()).people) == 1
    await server.press(server.red, "Join")
    table = await server.table()
    assert (table.status, table.host) == ("lobby", server.blue.id)
    assert {(s.name, s.skill, s.picks.get("race")) for s in table.occupants} == {
        ("Red", None, "iit"),
        ("Blue", None, None),
        ("Vega", "easy", None),
    }
    assert (table.settings["length"], table.common_settings["clock"]) == ("level-1", "1d")


async def closing_message(server):
    server.use_text_boards()
    await server.start()
    await server.confirmed(server.blue, "game resign")
    return server.board()


async def test_whoever_presses_rematch_second_is_seated_in_it(server):
    closing = await closing_message(server)
    await server.press(server.red, "Rematch", closing)
    for person in (server.blue, server.blue, server.red):
        assert "You have a seat" in said(await server.press(person, "Rematch", closing))
    await server.press(server.red, "Start")
    assert "You have a seat" in said(await server.press(server.blue, "Rematch", closing))
    table = await server.table()
    assert (table.status, set(table.user_ids)) == ("running", {server.red.id, server.blue.id})
    assert control(answer(await server.press(server.gold, "Rematch", closing)), "Find me a table")
    assert await server.tables.read.tables.count_live(server.guild.id) == 1


async def test_a_rematch_opens_in_a_thread_if_others_have_taken_the_channel(server):
    closing = await closing_message(server)
    await server.slash(server.gold, "game new", game="neutronium")
    replies = [said(await server.press(person, "Rematch", closing)) for person in (server.red, server.blue)]
    (thread,) = server.channel.threads
    assert all(thread.mention in reply for reply in replies)
    assert (await server.table(thread)).user_ids == [server.red.id, server.blue.id]
    assert (await server.table()).user_ids == [server.gold.id]


async def test_a_replay_steps_through_the_boards(server):
    table, lit = await finished(server)
    first = answer(await server.slash(server.gold, "game replay", lit, table=table.id))
    opening = await server.file(first)
    second = answer(await server.press(server.gold, "Next", first))
    assert f"step 1 of {table.last_entry}" in second.content
    assert await server.file(second) != opening
    last = answer(await server.press(server.gold, "To the end", second))
    assert "🥇" in last.content
    assert "Next" not in [button.label for button in controls(last)]
    for page in (first, second, last):
        targets = [part["custom_id"].split("|")[-1] for row in page.components for part in row["components"]]
        assert len(set(targets)) == len(targets) == len(controls(page))


async def test_the_dice_can_be_checked_against_the_posted_fingerprint(server):
    table, lit = await finished(server)
    (promised,) = re.findall("[0-9a-f]{64}", server.text())
    seed, _ = re.findall("[0-9a-f]{64}", await server.ask(server.gold, "game verify"))
    assert hashlib.sha256(seed.encode()).hexdigest() == promised
    export = json.loads(
        await server.file(answer(await server.slash(server.gold, "game export", lit, table=table.id)))
    )
    draws = [draw for entry in export["log"] for draw in entry.get("draws", [])]
    for number, (among, result) in enumerate(draws):
        assert int(hmac.new(seed.encode(), str(number).encode(), "sha256").hexdigest(), 16) % among == result
    assert f"✅ All {len(draws)} draws" in await server.ask(server.gold, "game verify")


@pytest.mark.parametrize(
    ("column", "finding"), [("entry", "❌ The draws at step 1"), ("state", "another result at step 1")]
)
async def test_verify_finds_a_record_that_was_tampered_with(server, column, finding):
    await server.start()
    await server.move_by_buttons()
    await server.confirmed(server.red, "game resign")
    (_, first_state), (roll, _) = await server.tables.read.log.packed((await server.table()).id, 0, 1)
    roll.draws[0] = (roll.draws[0][0], 9)
    forged = {"entry": compress_entry(roll), "state": first_state.data}[column]
    server.sql(f"UPDATE log SET {column} = x'{forged.hex()}' WHERE number = 1")
    assert finding in await server.ask(server.gold, "game verify")


async def test_until_it_ends_even_manage_server_learns_only_what_a_spectator_knows(server):
    await server.start(board="large")
    while not any((state := await server.state()).secrets.hands):
        await server.move_by_command()
    (card,), table = next(filter(None, state.secrets.hands)), await server.table()
    export = await server.file(answer(await server.slash(server.manager, "game export")))
    replay = answer(await server.slash(server.manager, "game replay"))
    everything = [
        export.decode(),
        (await server.file(answer(await server.slash(server.manager, "server export")))).decode(),
        answer(await server.press(server.manager, "To the end", replay)).content,
        await server.ask(server.manager, "game verify"),
        await server.ask(server.manager, "log"),
        server.text(),
    ]
    assert not [text for text in everything if table.seed in text or card in text.lower().replace(" ", "-")]
    assert "Only a finished game" in await server.ask(server.red, "game import", file=("game.json", export))


async def test_an_export_is_imported_on_another_server_and_counts_for_nothing(server):
    table, lit = await finished(server)
    export = await server.file(answer(await server.slash(server.red, "game export", lit, table=table.id)))
    assert str(server.red.id).encode() not in export
    other = Server(server.env, server.database, "Other", [person.user for person in server.people])
    reformatted = (
        json.dumps(json.loads(export), indent=2, sort_keys=True).replace("\n", "\r\n").encode("utf-16")
    )
    reply = answer(await other.slash(other.red, "game import", file=("game.json", reformatted)))
    assert f"of {table.last_entry}" in answer(await other.press(other.red, "Replay", reply)).content
    (listed,) = await other.red.autocomplete(other.channel, "game export", "table", "red")
    again = await other.file(answer(await other.slash(other.red, "game export", table=listed["value"])))
    assert json.loads(again) == json.loads(export)
    assert "✅" in await other.ask(other.red, "game verify", table=listed["value"])
    assert "Red" not in await other.ask(other.red, "leaderboard")
    assert "won" not in await other.ask(other.red, "stats")


def resealed(**changes):
    ended = msgspec.json.decode(json.dumps(json.loads(SAVED.read_bytes()) | changes), type=exports.Ended)
    ended.checksum = ended.sum()
    return msgspec.json.encode(ended)


async def test_a_bad_file_is_refused_with_its_cause(server, monkeypatch):
    good = SAVED.read_bytes()
    game = json.loads(good)
    causes = {
        good[: len(good) // 2]: "not JSON, or it was cut off",
        b"\x89PNG\r\n\x1a\n\xff": "not JSON",
        b'{"name": "package"}': "not a game from",
        b"[" * 100_000: "nested more than 32",
        json.dumps(game | {"version": 99}).encode(): "newer Starwarden",
        json.dumps(game | {"game": "chess"}).encode(): "“chess”",
        json.dumps(game | {"seed": "f" * 64}).encode(): "checksum",
        json.dumps(game | {"log": 3}).encode(): "$.log",
        resealed(states=game["states"][1:]): "damaged",
        resealed(players=game["players"] * 4): "damaged",
        b" " * (quotas.FILE_BYTES + 1): "10 MiB",
    }
    for data, cause in causes.items():
        assert cause in await server.ask(server.red, "game import", file=("game.json", data))
    assert "no games yet" in await server.ask(server.red, "game list")
    monkeypatch.setattr(export_file, "IMPORTED_GAMES", 1)
    imported = answer(await server.slash(server.manager, "game import", file=("game.json", good)))
    assert "which is the limit" in await server.ask(server.manager, "game import", file=("game.json", good))
    await server.press(
        server.manager, "Remove", answer(await server.press(server.manager, "Remove", imported))
    )
    assert "is imported" in await server.ask(server.manager, "game import", file=("game.json", good))


async def test_a_lobby_does_not_hide_the_channels_last_game(server):
    await server.start()
    await server.confirmed(server.blue, "game resign")
    await server.press(server.red, "Rematch")
    assert "✅" in await server.ask(server.blue, "game verify")
    await server.confirmed(server.red, "game end")
    replay = answer(await server.slash(server.blue, "game replay"))
    assert "step 1 of 1" in answer(await server.press(server.blue, "Next", replay)).content


async def test_a_closed_lobby_does_not_hide_the_game_before_it(server):
    await server.start()
    await server.confirmed(server.red, "game resign")
    await server.press(server.red, "Rematch")
    await server.confirmed(server.red, "game end")
    assert "resigns" in await server.ask(server.gold, "log")
    assert answer(await server.slash(server.gold, "board")).attachments
