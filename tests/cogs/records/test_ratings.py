"""Nobody is rated on moves that a computer chose, and they know that beforehand."""

import pytest

from tests.rules.iberia.positions import cards, position, seat


async def one_move_from_winning(room):
    state = position(
        seat("madrid", *cards("red", 5), role="sailor"),
        cubes={"madrid": 1},
        hospitals=["madrid"],
        researched=["blue", "black", "yellow"],
    )
    people = await room.lobby(2)
    assert "Nobody is rated on a game in which a computer or a hint chose" in room.board.text
    await people[0].press(room.board, "Leave")
    await people[1].press(room.board, "Leave")
    return await room.begin(people, state=state)


async def rated(person):
    text = (await person.slash("stats")).text.partition("**Ratings**")[2]
    return [name for name in ("Ana", "Ben") if name in text]


async def test_a_player_who_hands_over_to_a_computer_is_not_rated_on_its_win(room):
    ana, ben = await one_move_from_winning(room)
    await ana.press(room.board, "Treat")
    question = await ana.slash("game replace", seat="Ana")
    assert "that seat is not rated" in question.content
    await ana.press(question, "A strong computer")
    assert room.query("SELECT status FROM tables ORDER BY id DESC")[0] == ("finished",)
    assert await rated(ben) == ["Ben"]


@pytest.mark.parametrize("by", ["its button", "the board"])
async def test_a_player_who_follows_a_hint_is_not_rated(room, by):
    ana, ben = await one_move_from_winning(room)
    hint = await ana.slash("game hint")
    assert "this game will not count towards your rating" in hint.content
    await room.restart()
    await (ana.press(hint, "Play it") if by == "its button" else ana.press(room.board, "Research"))
    assert await rated(ben) == ["Ben"]


async def test_a_computer_that_made_no_move_costs_no_rating_and_names_are_the_present_ones(room):
    ana, ben = await one_move_from_winning(room)
    await ben.slash("game replace", seat=ben.mention, computer="casual")
    await ben.slash("game replace")
    await ana.press(room.board, "Research")
    assert await rated(ben) == ["Ana", "Ben"]
    await ana.rename("Zoe")
    await ana.slash("help")
    assert await rated(ben) == ["Ben"]
    assert "Zoe" in (await ben.slash("stats")).text


async def test_an_undo_does_not_make_the_bot_forget_a_hint(room):
    ana, _, _ = await room.begin(3, "notredame", hints=True)
    hint = await ana.slash("game hint")
    digest = next(
        c.id for c in ana.dm.controls if f"suggests: {c.label.partition(':')[0]}" in hint.content
    ).rpartition(":")[2]
    await ana.use(ana.dm, next(c for c in ana.dm.controls if ":move:" in c.id and digest not in c.id))
    assert room.query("SELECT sum(assisted) FROM seats") == [(0,)]
    hand = await ana.slash("game undo")
    await ana.use(hand, next(c for c in hand.controls if digest in c.id))
    assert room.query("SELECT number FROM seats WHERE assisted") == [(0,)]
