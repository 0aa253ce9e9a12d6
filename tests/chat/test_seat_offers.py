"""The offer of a seat can be declined, withdrawn and replaced."""

import pytest

from tests.chat.server import answer, controls, said


@pytest.fixture
async def offered(server):
    """Red has offered their seat to Gold."""
    server.use_text_boards()
    await server.start()
    await server.confirmed(server.red, "game replace", person=server.gold)
    return server


async def more(server, person):
    return answer(await server.press(person, "More"))


def about_seats(message):
    return [control.label for control in controls(message) if "seat" in control.label]


async def test_a_declined_seat_stays_with_its_occupant_and_can_be_offered_again(offered):
    await offered.press(offered.gold, "Decline the seat", await more(offered, offered.gold))
    assert "is declined" in offered.text()
    assert not about_seats(offered.board())
    assert (await offered.table()).seat_of(offered.red.id) == 0
    await offered.confirmed(offered.red, "game replace", person=offered.gold)
    await offered.press(offered.gold, "Take the seat")
    assert (await offered.table()).seat_of(offered.gold.id) == 0


async def test_the_call_to_a_seat_can_be_declined_on_the_spot(offered):
    call = next(message for message in offered.messages() if "yours if you want it" in message.content)
    await offered.press(offered.gold, "Decline the seat", call)
    assert (await offered.table()).occupants[0].offered_to is None


async def test_a_withdrawn_seat_cannot_be_taken(offered):
    call = next(message for message in offered.messages() if "yours if you want it" in message.content)
    managers = await more(offered, offered.manager)
    await offered.slash(offered.blue, "game pause")
    await offered.press(offered.red, "Withdraw the seat offer", await more(offered, offered.red))
    assert "no longer on offer" in offered.text()
    assert not about_seats(offered.board())
    assert "not offered to you" in said(await offered.press(offered.gold, "Take the seat", call))
    assert "no longer on offer" in said(await offered.press(offered.manager, "Withdraw", managers))


async def test_only_those_concerned_can_call_an_offer_off(offered):
    for person, labels in (
        (offered.gold, ["Decline the seat"]),
        (offered.red, ["Withdraw the seat offer"]),
        (offered.manager, ["Withdraw the seat offer"]),
        (offered.blue, []),
        (offered.green, []),
    ):
        assert about_seats(await more(offered, person)) == labels


async def test_a_second_offer_to_a_person_replaces_the_first(offered):
    await offered.confirmed(offered.blue, "game replace", person=offered.gold)
    await offered.press(offered.gold, "Take the seat")
    assert [occupant.name for occupant in (await offered.table()).occupants] == ["Red", "Gold"]
    assert not about_seats(offered.board())


async def test_a_computer_finds_a_name_when_all_are_in_use(server):
    server.use_text_boards()
    await server.start(mira := server.add("Mira"), computers=5)
    await server.confirmed(mira, "game replace", seat="2", skill="hard")
    assert (await server.table()).occupants[1].skill == "hard"
