"""Notre Dame's draft through the real bot. Five picks in the same instant are in tests/loopback."""

import json

from render.notredame.names import ACTIONS
from tests.rules.notredame.positions import position, seat

PACKS = (
    ("bank", "park", "hotel"),
    ("school", "hospital", "friend"),
    ("residence", "notre_dame", "coach_house"),
)


def drafting():
    return position(*(seat(*pack) for pack in PACKS), players=3, drafting=True)


def offered(message):
    return {label.partition(":")[0] for label in message.labels} & set(ACTIONS.values())


async def test_the_lobby_says_that_some_components_are_stand_ins(room):
    await room.lobby(1, "notredame", new_persons=True, english_2017=True)
    for words in ("stand-ins", "New Persons are mixed in", "English 2017"):
        assert words in room.board.text


async def test_a_pack_moves_on_without_the_whole_table_and_only_its_receiver_is_pinged(room):
    ana, ben, cho = await room.start_at(drafting(), "notredame")
    board, mark = room.board, room.mark
    assert "Bank: 1 coin" in ana.dm.labels
    await ben.press(ben.dm, "Hospital")
    assert ben.mention not in board.content
    await ana.press(ana.dm, "Bank")
    assert offered(ben.dm) == {"Park", "Hotel"}
    assert [len(room.pings(person, mark)) for person in (ana, ben, cho)] == [0, 1, 0]
    assert room.requests("POST", f"/channels/{room.channel.id}/messages", mark) == []
    assert board.headline.startswith(
        f"Round 1 is being drafted by DM. Still to pick: {ben.mention} and {cho.mention}."
    )


async def test_with_dms_closed_the_next_pack_is_announced_in_the_channel(room):
    people = ana, ben, _ = [room.person() for _ in range(3)]
    ben.close_dms()
    await room.begin(people, "notredame", state=drafting())
    await ben.slash("notredame pick", card="hospital")
    await ana.press(ana.dm, "Bank")
    call = room.messages()[-1]
    assert (
        room.pings(ben)[-1]
        == call.content
        == f"**Notre Dame #1** · {ben.mention}, you have a choice to make."
    )
    assert offered(await ben.press(call, "My hand")) == {"Park", "Hotel"}


async def test_a_pick_can_be_changed_across_a_restart_until_a_pack_has_been_seen(room):
    ana, ben, _ = await room.start_at(drafting(), "notredame")
    await ana.press(ana.dm, "Bank")
    await room.restart()
    await ana.press(ana.dm, "Park")
    late = ana.dm.control("Hotel")
    await ben.press(ben.dm, "Hospital")
    assert offered(ben.dm) == {"Bank", "Hotel"}
    assert not offered(ana.dm)
    assert "no longer open" in (await ana.use(ana.dm, late)).content
    assert "A pick is final" in (await ana.slash("notredame pick", card="hotel")).content
    assert "Your cards: 🌳 Park." in ana.dm.text


async def test_one_person_drafts_in_two_games_at_once(room):
    people = ana, _, _ = [room.person() for _ in range(3)]
    await room.begin(people, "notredame", state=drafting())
    room.channel = room.guild.create_text_channel("second")
    await room.begin(people, "notredame", state=drafting())
    first, second = ana.dms
    assert ("#1" in first.content, "#2" in second.content) == (True, True)
    await ana.press(second, "Park")
    await ana.press(first, "Hotel")
    assert "Your cards: 🛏️ Hotel." in first.text
    assert "Your cards: 🌳 Park." in second.text
    assert "Which table" in (await ana.slash_in_dm("notredame pick", card="bank")).content


async def test_nothing_that_another_person_can_see_names_a_card_they_have_not_seen(room):
    people = ana, ben, cho = await room.start_at(drafting(), "notredame")
    await ana.press(ana.dm, "Bank")
    await ben.press(ben.dm, "Hospital")
    await ben.press(ben.dm, "Park")
    onlooker = room.person()
    known = (PACKS[0], (*PACKS[1], "park", "hotel"), PACKS[2], ())
    for person, cards in zip((*people, onlooker), known, strict=True):
        for name in ("game log", "game hand", "game board", "notredame play", "notredame hire"):
            await person.slash(name)
        seen = [vars(message.stored) for message in (*room.messages(viewer=person), *person.dms)]
        text = json.dumps([seen, await person.suggestions("notredame pick", "card", "")], default=str)
        # The game has the name of one of its cards.
        named = {card for card, name in ACTIONS.items() if name in text} - {"notre_dame"}
        assert named <= set(cards)
        assert bool(named) == bool(cards)
    assert len(cho.dms) == 1
