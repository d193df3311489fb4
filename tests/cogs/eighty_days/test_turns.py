"""Turns through the real bot: presses, commands, and the faults that other hosts have had."""

from rules.eighty_days import fares
from rules.eighty_days.components import STOPS
from tests.rules.eighty_days.positions import GAME, cards, position, seat

ROW = "t2 t6 t4 s4 s5 s6"


async def begin(room, *seats, players=2, **more):
    state = position(*seats, players=players, row=ROW[: 3 * players + 2], **more)
    return await room.begin(players, "80days", state=state)


def where(room):
    player = room.state.position.players[0]
    return STOPS[player.stop], player.days, GAME.waiting(room.state)


async def test_the_lobby_owns_up_to_the_stand_ins_and_teaches_the_game(room):
    (ana,) = await room.lobby(1, "80days")
    assert "stand-ins" in room.board.text
    assert "Two equal ships" in (await ana.press(room.board, "How to play")).text


async def test_a_turn_is_two_presses_from_the_board_or_the_dm_with_one_ping(room):
    ana, ben = await begin(room, seat("london", "s7"), seat("london", "s5"))
    mark = room.mark
    ways = await ana.press(room.board, "🚂2 and 1 gold")
    assert ways.private
    assert "🚢7" not in room.board.text + "".join(room.board.labels)
    await ana.press(ways, "9 days")
    assert where(room) == ("paris", 9, [1])
    assert (len(room.pings(ana, mark)), len(room.pings(ben, mark))) == (0, 1)

    assert "🚢5" in ben.dm.text
    await ben.press(ben.dm, "🚂6 and a balloon")
    await ben.press(ben.dm, "11 days")
    assert room.state.position.round == 2


async def test_a_die_is_rolled_in_the_open_once_for_two_presses_and_for_good(room):
    ana, _ = await begin(room, seat("london", "s4", gold=3), dice=(6, 2))
    await ana.press(await ana.press(room.board, "🚂6 and a balloon"), "5–10 days")
    assert "Rolled 🎲6" in room.board.content
    board, again = room.board, room.board.control("Roll again")
    await ana.use(board, again)
    answer = await ana.use(board, again)
    assert "out of date" in answer.content
    assert "The die shows 2" in answer.text
    assert "a die was rolled" in (await ana.slash("game undo")).text
    await ana.press(room.board, "Keep 6 days and end turn")
    assert (where(room), room.state.position.players[0].gold) == (("paris", 6, [1]), 2)


async def test_a_detective_turn_is_three_presses_and_has_a_way_back(room):
    ana, *_ = await begin(room, seat("paris", "t3"), players=3)
    await ana.press(room.board, "🚢4 and move the detective")
    await ana.press(room.board, "Back")
    assert room.state.position.phase == "take"
    await ana.press(room.board, "🚢4 and move the detective")
    await ana.press(await ana.press(room.board, "Suez"), "3 days")
    assert where(room) == ("brindisi", 3, [1])


async def test_an_exchange_turn_is_three_presses(room):
    """The row is longer than two players would get, to save seating five."""
    state = position(seat("brindisi", "s8"), players=2, row=ROW, draws="s4 s5")
    ana, _ = await room.begin(2, "80days", state=state)
    await ana.press(ana.dm, "🚢6 and exchange")
    await ana.press(ana.dm, "Exchange 🚢6 🚢8")
    await ana.press(ana.dm, "4 days")
    assert (where(room), room.state.hands[0].cards) == (("suez", 4, [1]), cards("s5"))


async def test_a_turn_outlives_an_archived_thread_and_a_rules_fix(room, monkeypatch, request):
    ana, _ = await begin(room, seat("bombay"))
    old = room.board
    room.fail("PATCH", f"/channels/{room.channel.id}/messages/{old.id}", 400, 50083, times=None)
    await ana.press(ana.dm, "🚂4 and an event card")
    assert room.board.id != old.id
    assert "hidden cards were seen" in (await ana.slash("game undo")).text
    monkeypatch.setattr(fares, "OVERLAND_DAYS", 11)
    # A real fix comes with a restart, which empties the cache.
    fares.days.cache_clear()
    request.addfinalizer(fares.days.cache_clear)
    monkeypatch.setattr(GAME, "revision", GAME.revision + 1)
    await ana.press(ana.dm, "12 days")
    assert where(room) == ("calcutta", 11, [1])


async def test_a_turn_by_commands_with_each_refusal_naming_its_rule(room):
    ana, ben = await begin(room, seat("london", "elephant"), draws="s8")

    async def says(person, command, **options):
        return (await person.slash(f"80days {command}", **options)).content

    assert "It is Ana's turn" in await says(ben, "take", card="gold")
    assert "Take one first" in await says(ana, "travel")
    assert "A card costs 2 gold and you have 1" in await says(ana, "buy", deck="travel")
    assert "not among your choices" in await says(ana, "take", card="train 3")
    assert room.state.position.phase == "take"
    assert len(await ana.suggestions("80days take", "card", "")) == 3
    assert len(await ana.suggestions("80days take", "card", "", action=False)) == 2
    await says(ana, "take", card="trian 4", action=False)
    assert "The next leg takes 🚢🚂" in await says(ana, "travel")
    await says(ana, "event", card="elephant", use="sell")
    await says(ana, "buy", deck="travel")
    assert "You could still travel" in (await ana.slash("80days end")).text
    (suggested,) = await ana.suggestions("80days travel", "way", "")
    assert suggested["name"] == "12 days: 🚢8 + 🚂4"
    await says(ana, "travel", way=suggested["value"])
    await says(ana, "end")
    assert where(room) == ("paris", 12, [1])
