"""Suggesting a turn to a computer team-mate, through the real bot."""

import re
from math import inf

import pytest

from bot.ai import PLAYERS
from rules.iberia import moves as m
from tests.cogs.turns import end_turn
from tests.rules.iberia.positions import IBERIA, cards, position, seat

#: One more outbreak loses, and Lisboa is full of two colours.
AT_THE_BRINK = {"cubes": {"lisboa": {"red": 3, "blue": 3}}, "outbreaks": 7, "infection_discards": ["lisboa"]}


async def begin(room, people=1, **details):
    """Ana is to move, and then the computer. Both are in Lisboa."""
    seats = [seat("lisboa", "lisboa", role="sailor"), seat("lisboa", "porto", role="scientist"), seat("vigo")]
    return await room.begin(
        people, state=position(*seats[: people + 1], danger=False, **details), computers=1
    )


async def suggest(room, person, *labels):
    page = await person.press(room.board, "Try it")
    while "next turn of Computer" not in page.content:
        page = await person.press(page, "Try ")
    for label in labels:
        page = await person.press(page, label)
    return await person.press(page, "Suggest")


def computers_moves(room):
    steps = room.query("SELECT moves FROM steps WHERE person_id IS NULL AND NOT aside ORDER BY number")
    return [move for (data,) in steps for move in IBERIA.move_codec.load(data)]


@pytest.mark.parametrize("colours", [("red", "blue"), ("blue", "red")])
async def test_it_follows_either_of_two_equal_turns_and_says_so_until_its_next(room, colours):
    """One red cube is left in the supply, and Lisboa is full of blue, so both are worth treating."""
    cubes = AT_THE_BRINK["cubes"] | dict.fromkeys(cards("red", 10), 2)
    (ana,) = await begin(room, cubes=cubes, outbreaks=3, infection_discards=["lisboa"])
    await suggest(room, ana, *(f"Treat {colour}" for colour in colours))
    line = "💡 For Computer 2: Ana suggests: treat {}, treat {}.".format(*colours)
    assert (line in room.board.content, "Play it" in room.board.labels) == (True, False)
    await room.restart()
    await end_turn(ana)
    assert computers_moves(room)[:2] == [m.Treat(colour) for colour in colours]
    assert "🤖 Computer 2 followed the suggestion of Ana." in ana.turn.text
    assert "suggests" not in room.board.text
    await end_turn(ana)
    assert "suggestion" not in room.board.text


async def test_it_turns_down_a_turn_that_begins_well_and_ends_badly_and_says_why(room):
    (ana,) = await begin(room, **AT_THE_BRINK)
    await suggest(room, ana, "Treat red", "Coimbra", "Porto", "Braga")
    await end_turn(ana)
    # Either keeps Lisboa's blue from breaking out.
    assert any(move == m.Treat("blue") or isinstance(move, m.Purify) for move in computers_moves(room))
    assert m.Carriage("braga") not in computers_moves(room)
    assert re.search(
        r"judged its own plan clearly better than the suggestion of Ana\. \w.*\.", room.board.text
    )


async def test_it_names_the_step_that_has_become_impossible_and_a_withdrawn_one_gets_no_answer(room):
    ana, ben = await begin(room, 2, cubes={"lisboa": {"red": 1}})
    await suggest(room, ben, "Treat")
    mine = await suggest(room, ana, "Coimbra")
    await ana.press(await ana.press(mine, "See it"), "Withdraw")
    await ana.press(room.board, "Treat")
    assert "“treat red” is no longer possible" in room.board.content
    await end_turn(ana)
    assert "could not follow all of the suggestion of Ben. “treat red” is no longer" in room.board.text
    assert "suggestion of Ana" not in room.board.text
    await ben.press(await ben.slash("settings forget"), "Delete my data")
    assert "suggestion" not in room.board.text


@pytest.mark.parametrize("author", [0, 1])
async def test_it_asks_before_taking_the_card_of_anybody_but_the_author(room, monkeypatch, author):
    monkeypatch.setattr(PLAYERS["iberia"], "tolerance", inf)
    ana, _ = people = await begin(room, 2)
    await suggest(room, people[author], "Take Lisboa")
    await end_turn(ana)
    assert ("Agree" in ana.turn.labels) == (people[author] is not ana)
    if people[author] is not ana:
        await ana.press(ana.turn, "Agree")
    assert computers_moves(room)[0] == m.Take(0)
    assert f"followed the suggestion of {people[author].name}" in room.board.text


async def test_a_rivals_computer_takes_no_suggestion(room):
    (ana,) = await room.begin(1, "burgundy", computers=1, teaching=True)
    assert not [label for label in (await ana.press(room.board, "Try it")).labels if "the turn of" in label]
