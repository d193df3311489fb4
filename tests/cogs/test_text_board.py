"""Playing by ear through the real bot."""

import pytest

from rules import GAMES
from tests.rules.conformance.playthroughs import at_random
from tests.rules.eighty_days.positions import position as race
from tests.rules.eighty_days.positions import seat as traveller
from tests.rules.iberia.positions import position, seat
from tests.simulator.pilot import by_controls, path_to


async def play_by_ear(room, key, limit):
    """The last player has closed their DMs, and plays under My hand."""
    game, policy = GAMES[key], at_random(2, 1)
    people = [room.person(), room.person()]
    people[1].close_dms()
    await room.lobby(people, key)
    room.query("UPDATE people SET text_only = 1")
    with pytest.MonkeyPatch.context() as patch:
        start = game.setup(2, 1)
        patch.setattr(game, "setup", lambda *_, **__: start)
        await people[0].press(room.board, "Begin")
    for _ in range(limit):
        if game.result(state := room.state):
            break
        mover, move = policy(game, state)
        person, path = people[mover], path_to(game, state, mover, move)
        page = await person.press(person.dm, "Look") if person.dms else await person.slash("look")
        hand = await person.press(page, "My hand")
        for made in path[-1].moves:
            game.apply(state, mover, made)
        await by_controls(person, hand, path)
        assert room.state == state
    private = [*people[0].dms, *(m for m in room.messages(viewer=people[1]) if m.private)]
    assert people[0].dms
    assert not [message for message in private if message.picture]
    assert not [
        sent
        for sent in room.requests("*", f"/channels/{people[0].user.dm_channel.id}/*")
        if sent.json.get("attachments")
    ]
    assert room.board.picture


@pytest.mark.parametrize("key", list(GAMES))
async def test_a_stretch_of_each_game_is_played_with_no_picture(room, key):
    await play_by_ear(room, key, 5)


@pytest.mark.long
@pytest.mark.parametrize("key", list(GAMES))
async def test_a_whole_game_is_played_with_no_picture(room, key):
    await play_by_ear(room, key, 2000)
    assert GAMES[key].result(room.state)


async def test_anyone_can_look_and_a_spectator_hears_no_hand(room):
    ana, *_ = await room.start_at(race(traveller(hand="s4 t2 submarine"), traveller(hand="s8")), "80days")
    mine = await ana.slash("look")
    assert mine.private
    assert "You hold Ship 4 and Train 2." in mine.text
    assert "Submarine" in (await ana.press(mine, "Your hand")).text
    assert (await ana.press(mine, "My hand")).picture

    watcher = room.person()
    page = await watcher.slash("look")
    assert not {"Your hand", "My hand"} & set(page.labels)
    for label in page.labels:
        text = (await watcher.press(page, label)).text
        assert "You hold" not in text
        assert "Submarine" not in text


async def test_a_city_is_looked_at_by_name_or_from_its_list_as_it_stands_now(room):
    ana, _ = await room.start_at(position(seat("madrid", role="sailor"), cubes={"madrid": 2}))
    (choice,) = await ana.suggestions("look", "at", "madr")
    page = await ana.slash_in_dm("look", at=choice["value"])
    assert "It has 2 red cubes." in page.text
    await ana.press(room.board, "Treat")
    assert "It has 1 red cube." in (await ana.press(page, "Madrid")).text
    assert "could mean" in (await ana.slash("look", at="san")).content
    assert "not among your choices" in (await ana.slash("look", at="atlantis")).content


async def test_look_says_why_there_is_no_board(room):
    ana = room.person()
    assert "no table in this channel" in (await ana.slash("look")).content
    await room.lobby([ana])
    assert "has not begun" in (await ana.slash("look")).content
    assert await ana.suggestions("look", "at", "") == []
