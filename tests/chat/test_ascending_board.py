"""What the live board of Ascending Empires says about the lead and about repeated moves."""

from bot.games.shared_screens import message_split


async def test_whoever_has_resigned_is_never_said_to_win(server):
    server.use_text_boards()
    await server.start(server.red, server.blue, server.gold, game="ascending", length="short")
    people = {"Red": server.red, "Blue": server.blue, "Gold": server.gold}

    def leaders():
        return [name for name in people if name in server.board().content.partition("👑")[2].splitlines()[0]]

    (leader,) = leaders()
    await server.confirmed(people[leader], "game resign")
    assert leaders() == [name for name in people if name != leader]


def test_lines_that_come_again_and_again_stand_once_above_the_board():
    lines = ["Flicks.", *["Launches.", "Lands."] * 8, *["Shifts."] * 3, "Passes.", "Passes."]
    assert message_split.joined(lines).splitlines() == [
        "Flicks.",
        "Launches. Lands. (×8)",
        "Shifts. (×3)",
        "Passes.",
        "Passes.",
    ]
