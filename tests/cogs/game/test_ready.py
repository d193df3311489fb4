"""A turn left ready is played when its time comes, or else its player is called and told why."""

from datetime import timedelta

from tests.cogs.burgundy import positions as burgundy
from tests.rules.burgundy.positions import tiles
from tests.rules.eighty_days.positions import position, seat


async def begin(room, people=3, **more):
    """Ana is to take a card, then Ben, then Cho. The first leg takes a ship and a train."""
    seats = seat("london", "s4 t3"), seat("london", "s5 t2"), seat("london", "s6 t6")
    return await room.begin(people, "80days", state=position(*seats, row="t4 s6 t5 s7", **more))


async def leave_ready(room, person, *labels):
    page = await person.press(room.board, "Try it")
    for label in (*labels, "Leave it ready"):
        page = await person.press(page, label)
    return page


async def play(person, *labels):
    for label in labels:
        await person.press(person.dm, label)


async def test_it_is_secret_survives_a_restart_and_plays_with_no_ping(room):
    ana, ben, cho = await begin(room)
    mark = room.mark
    assert "lets you leave it ready" in ben.dm.text
    assert "lets you leave it ready" not in ana.dm.text + room.board.text
    await leave_ready(room, ben, "🚂4 and 1 gold", "7 days")
    assert "Left ready: 🚂4 and 1 gold → 7 days" in ben.dm.text
    assert "lets you leave it ready" not in ben.dm.text
    assert {request.path.split("/")[2] for request in room.requests(path="/channels/*", since=mark)} == {
        str(ben.user.dm_channel.id)
    }
    assert "ready" not in (await ana.slash("game hand")).text
    await room.restart()
    await play(ana, "🚢6 and", "7 days")
    player = room.state.position.players[1]
    assert (player.stop, player.days, player.gold) == (1, 5 + 2, 2)
    assert (len(room.pings(ben, mark)), len(room.pings(cho, mark))) == (0, 1)
    assert "Left ready" not in ben.dm.text
    assert "no turn to try" in (await ben.press(room.board, "Try it")).content


async def test_a_step_that_is_illegal_or_gives_something_else_stops_all_of_it(room):
    ana, ben, cho = await begin(room, red={"paris": "gold"})
    await leave_ready(room, ben, "🚂4 and 1 gold", "7 days")
    await leave_ready(room, cho, "🚢6 and")
    mark = room.mark
    await play(ana, "🚢6 and", "7 days")
    assert (room.state.position.phase, len(room.pings(ben, mark))) == ("take", 1)
    # Ana was first in Paris, and took its red chip.
    assert "📝 🚂4 and 1 gold\n✋ **“7 days\\: 🚢5 + 🚂2” would now give something else.**" in ben.dm.text
    await ben.press(await ben.press(ben.dm, "Try it"), "Play it")
    assert "“🚢6 and a balloon” is no longer possible.** That space has no card." in cho.dm.text
    await play(cho, "🚢7 and")
    assert "ready" not in cho.dm.text


async def test_one_that_meets_a_hidden_card_calls_its_player_once_for_the_rest(room):
    people = [room.person() for _ in range(3)]
    people[1].close_dms()
    ana, ben, _ = await begin(room, people, draws="submarine")
    hand = await leave_ready(room, ben, "🚂5 and an event card")
    assert "Submarine" not in hand.text
    mark = room.mark
    await play(ana, "🚂4 and", "7 days")
    await room.wait(timedelta(hours=1))
    assert (room.state.hands[1].events, room.state.position.current) == (("submarine",), 1)
    assert len(room.pings(ben, mark)) == 1


async def test_it_can_be_cancelled_and_does_not_pass_to_the_next_occupant(room):
    ana, ben, cho = await begin(room)
    await leave_ready(room, ben, "🚂4 and 1 gold", "7 days")
    await leave_ready(room, cho, "🚢7 and")
    await play(ben, "Cancel ready turn")
    assert "Left ready" not in ben.dm.text
    await cho.slash("game replace", seat=cho.mention, computer="casual")
    assert room.query("SELECT count(ready) FROM seats") == [(0,)]
    await play(ana, "🚢6 and", "7 days")
    assert (room.state.position.current, room.state.position.phase) == (1, "take")


async def test_in_notre_dame_it_is_the_games_own_plan(room):
    people = await room.begin(2, "notredame", hints=True)
    for _ in range(2):
        for person in people:
            await person.press(await person.slash("game hint"), "Play it")
    later = 1 - room.state.position.start
    hand = await people[later].press(await people[later].slash("game hint"), "Leave it ready")
    assert "Your round is planned" in hand.text
    assert room.state.secrets[later].plan


async def test_in_burgundy_three_turns_left_ready_follow_the_first_and_the_next_round_is_unknown(room):
    people = await room.begin(4, "burgundy")
    first, *later = room.state.position.order
    workers = [player.workers for player in room.state.position.players]
    for number in (*later, first):
        person = people[number]
        page = await person.press(room.board, "Try it")
        for _ in range(2):
            page = await person.use(
                page, next(c for c in page.controls if c.label.startswith("Take 2 workers"))
            )
        page = await person.press(page, "End turn")
        await person.press(page, "Play it" if number == first else "Leave it ready")
    position = room.state.position
    assert position.round == 2
    assert [player.workers for player in position.players] == [count + 2 * 2 for count in workers]


def in_burgundy(players=2):
    """Seat 1 has a 2 and a 6, one worker, and a full storage. Its castle fits b3 after its bank on c3."""
    state = burgundy.position(players, dice=(1, 4), depots={1: "mine", 4: "ship", 5: "church"})
    second = state.position.players[1]
    second.dice = second.rolled = (2, 6)
    second.workers, second.storage = 1, tiles("bank castle cow3")
    return state


async def test_the_moves_between_leaving_it_and_its_playing_are_told_afterwards(room):
    ana, ben = await room.start_at(in_burgundy(), "burgundy")
    await play(ana, "Mine from depot 1")
    steps = "Bank on c3", "Castle on b3", "Church from depot 5", "End turn"
    await leave_ready(room, ben, *steps)
    line = "place Bank on c3 (1 worker), place Castle on b3, take Church, end the turn."
    assert f"Left ready: {line}" in ben.dm.text
    await play(ana, "Undo", "Ship from depot 4", "Take 2 workers", "End turn")
    assert room.state.position.round == 2
    assert "Ana took Ship from depot 4." in await ben.catch_up()
    for command in ("workers", "workers", "end"):
        await ana.slash(f"burgundy {command}")
    await ben.slash("settings board", style="text")
    assert "Ana took Ship from depot 4." in ben.dm.text

    await ben.slash("settings board", style="picture")
    frame = await ben.press(await ben.slash("game replay"), "The set-up")
    for name in ("Ana", "Ben"):
        frame = await ben.press(frame, "Next")
        assert f"and {name}'s estate" in frame.alt


async def test_a_turn_that_has_only_its_end_left_is_left_ready_whole(room):
    ana, ben = await room.start_at(in_burgundy(), "burgundy")
    page = await ben.press(await ben.press(ben.dm, "Try it"), "Take 2 workers")
    assert "I will call you for the rest" in page.text
    page = await ben.press(page, "Take 2 workers")
    assert "I will call you for the rest" not in page.text
    await ben.press(page, "Leave it ready")
    await play(ana, "Take 2 workers", "Take 2 workers", "End turn")
    assert room.state.position.round == 2


async def test_someone_with_two_seats_is_shown_the_turn_that_they_left_ready(room):
    (ana,) = await room.begin(1, "burgundy", state=in_burgundy(), seats=2)
    hand = await leave_ready(room, ana, "Try the turn of Ana (2)", "Church from depot 5")
    assert "Left ready: take Church (1 worker)." in hand.text
    shown = await ana.press(ana.dm, "Switch to seat 2")
    assert (shown.headline, "Cancel ready turn" in shown.labels) == ("The game is waiting for Ana (1).", True)
    for command in ("workers", "workers", "end"):
        await ana.slash(f"burgundy {command}")
    assert "discard a tile" in ana.dm.headline


async def test_it_follows_the_computer_of_a_player_who_resigns_and_ends_with_a_takeback(room):
    ana, ben, cho = await room.start_at(in_burgundy(3), "burgundy")
    await leave_ready(room, ben, "Bank on c3")
    await play(ana, "Mine from depot 1")
    await ben.press(
        await ben.press(await ben.slash("game takeback"), "The start of the game"), "Ask the table"
    )
    vote = room.last("Do you agree?")
    assert "any turn left ready is cancelled" in vote.content
    for person in (ana, cho):
        await person.press(vote, "Agree")
    assert "Left ready" not in ben.dm.text

    await leave_ready(room, ben, "Bank on c3")
    mark = room.mark
    await ana.press(await ana.slash("game resign"), "Resign")
    assert (room.state.position.current, room.state.position.player.storage) == (1, tiles("castle cow3"))
    assert sum("it is your turn" in ping for ping in room.pings(ben, mark)) == 1
