"""Playing and planning a round of Notre Dame through the real bot."""

import pytest

from rules.notredame.position import Stage
from tests.rules.notredame.positions import position, seat


def dealt(**more):
    hands = seat("coach_house", "bank", "park"), seat("coach_house", "residence", "school", prestige=37)
    return position(*hands, players=3, persons=["monk", "money_lender"], **more)


async def choose(person, *labels):
    for label in labels:
        await person.press(person.dm, label)


async def test_the_last_card_brings_an_invitation_to_plan(room):
    people = ana, ben, cho = await room.start_at(position(players=3, drafting=True, start=1), "notredame")
    for person in (*people, ana, ben):
        await person.use(person.dm, person.dm.controls[0])
    mark = room.mark
    await cho.use(cho.dm, cho.dm.controls[0])
    assert room.pings(ana, mark)[0].startswith("**Notre Dame #1** · You can plan your round now")
    assert f"{ben.mention}, play your first card" in room.pings(ben, mark)[0]
    assert "You can plan your round" in cho.dm.content
    assert [len(room.pings(person, mark)) for person in people] == [1, 1, 0]


async def test_a_plan_leaves_no_trace_in_the_channel_and_plays_itself_without_a_ping(room):
    ana, ben, cho = await room.start_at(dealt(), "notredame")
    mark = room.mark
    await choose(ben, "Residence", "Cloister School", "Monk")
    assert "Hire: Monk, for 1 prestige, 2 cubes." in ben.dm.text
    assert "Your round is planned" in ben.dm.text
    assert room.requests("*", "/channels/*", mark) == []

    await choose(ana, "Bank")
    assert "Ben played 🏠 Residence. Ben got 1 prestige." in room.board.text
    assert room.board.headline.startswith(f"{cho.mention}, play your first card")
    assert room.pings(ben, mark) == []
    assert "Cloister School" not in room.board.content
    assert not any("38" in text for text in (room.board.text.replace(cho.mention, ""), room.board.alt))
    assert "Your prestige is 38" in (await ben.slash("game hand")).text


async def test_a_planners_controls_outlive_other_players_turns(room):
    ana, _, cho = await room.start_at(dealt(), "notredame")
    control = cho.dm.controls[0]
    await choose(ana, "Bank")
    await cho.use(cho.dm, control)
    assert room.state.secrets[2].plan


async def stop_bens_plan(room, **settings):
    """Ben plans to fetch the message at A4, and Ana takes it first."""
    state = dealt()
    state.position.players[1].carriage = 0
    ana, ben, cho = await room.start_at(state, "notredame")
    if settings:
        await ben.slash("settings board", **settings)
    await choose(ben, "Coach House", "Collect at A4: 4 prestige", "Residence", "Monk")
    await choose(ana, "Coach House", "Collect at A4")
    return ana, ben, cho


STOPPED_PLAN = (
    "First card: Coach House → Collect at A4, for 4 prestige.",
    "This step has stopped, because the message at A4 has been taken.",
    "Second card: Residence, for 1 prestige. It is on hold.",
    "Hire: Monk, for 1 prestige, 2 cubes. It is on hold.",
)


@pytest.mark.parametrize("style", ["picture", "text"])
async def test_a_stopped_plan_is_shown_whole_with_the_step_that_stopped_and_why(room, style):
    _, ben, _ = await stop_bens_plan(room, style=style)
    assert ben.dm.headline.startswith(f"{ben.mention}, your plan for round 1 has stopped")
    assert "Ben played" not in room.board.text
    assert "stopped" not in room.board.text
    await room.restart()
    for message in (ben.dm, await ben.slash("game hand"), await ben.slash("look", at="hand")):
        assert [line for line in STOPPED_PLAN if line not in message.text] == []


async def test_no_later_step_of_a_stopped_plan_is_played_before_it_is_shown_and_confirmed(room):
    ana, ben, cho = await stop_bens_plan(room)
    reply = await ben.slash("notredame play", card="school")
    assert "Ben played" not in await cho.catch_up()
    assert "Second card: Residence" in reply.text
    assert "Hire: Monk" in reply.text
    await ben.slash("notredame choose", choice="confirm")
    assert "Ben played 📚 Cloister School" in await cho.catch_up()
    await cho.use(cho.dm, cho.dm.controls[0])
    await choose(ana, "Bank")
    assert "Ben played 🏠 Residence" in await cho.catch_up()


async def test_a_step_that_stops_ahead_of_its_turn_brings_a_dm_even_in_a_half_made_plan(room):
    state = dealt()
    state.position.players[1].carriage = 0
    ana, ben, _ = await room.start_at(state, "notredame")
    await choose(ben, "Residence", "Coach House", "Collect at A4")
    await choose(ana, "Coach House", "Collect at A4")
    assert "has stopped" in room.pings(ben)[-1]
    assert "Second card: Coach House → Collect at A4" in ben.dm.text


async def test_a_computer_that_takes_over_a_stopped_plan_plays_on(room):
    _, ben, _ = await stop_bens_plan(room)
    await ben.slash("game replace", seat=ben.mention, computer="casual")
    assert room.state.position.players[1].stage == Stage.SECOND_CARD
    assert not room.state.secrets[1].paused


async def test_one_person_against_computers_sets_a_whole_round_on_their_own_turn(room):
    [ana] = await room.begin(1, "notredame", state=dealt(), computers=2)
    await choose(ana, "Plan the whole round", "Bank", "Park", "Monk")
    assert room.state.position.played == ()
    assert "Until then, nothing is played." in ana.dm.text
    await choose(ana, "Confirm plan")
    assert room.state.position.round == 2
    assert "Ana hired the **Monk**" in (await ana.slash("game log")).text


async def test_one_person_against_computers_is_never_told_to_plan_ahead(room):
    [ana] = await room.begin(1, "notredame", state=dealt(), computers=2)
    await choose(ana, "Bank", "Park", "Monk")
    sent = [str(entry.json) for entry in room.requests()]
    assert any("It is not your move" in text for text in sent)
    assert not any("Plan now" in text or "can plan" in text for text in sent)


async def test_a_card_is_not_shown_until_its_choices_are_made_so_back_takes_it_back(room):
    ana, _, _ = await room.start_at(dealt(), "notredame")
    before = room.state
    await ana.slash("notredame play", card="coach")
    assert "Coach House" not in room.board.text
    await room.restart()
    assert "a choice to make first" in (await ana.slash("notredame play", card="bank")).content
    await ana.slash("notredame choose", choice="back")
    assert room.state == before
    await ana.slash("notredame play", card="coach")
    await ana.slash("notredame choose", choice="a4")
    assert "The carriage collected the message at A4. Ana got 4 prestige." in room.board.text
    assert "cannot be undone" in (await ana.slash("game undo")).content


async def test_each_person_says_what_it_would_give_and_a_hire_can_be_undone(room):
    rich = seat("bank", park=2, bank=3, school=3, cubes=0)
    ana, _ = await room.start_at(
        position(rich, stage=Stage.HIRE, persons=["mayor", "minstrel", "monk"]), "notredame"
    )
    assert "Mayor: 6 prestige + 1 park" in ana.dm.labels
    before = room.state
    assert "not among your choices" in (await ana.slash("notredame hire", person="Bishop")).content
    await ana.slash("notredame hire", person="mayr")
    assert "Ana hired the **Mayor**" in room.board.text
    await choose(ana, "Card guide", "Back", "Undo")
    assert room.state == before


async def test_a_person_who_would_give_nothing_is_marked_and_the_plague_is_forecast(room):
    state = position(
        seat("bank", rat=8), seat("bank", rat=1, hospital=1), stage=Stage.HIRE, persons=["mayor"], rats=3
    )
    ana, _ = await room.start_at(state, "notredame")
    assert "Mayor: nothing" in ana.dm.labels
    assert "Rat at 8, ⚠️ heading past 9." in room.board.text
    assert "Rat at 1, heading for 3." in await ana.catch_up()


async def test_only_the_spys_hirer_learns_the_persons_to_come(room):
    ana, ben = await room.start_at(position(stage=Stage.HIRE, persons=["spy"]), "notredame")
    await choose(ana, "Spy")
    assert "in that order" in ana.dm.text
    for message in (room.board, ben.dm, await ben.slash("game log")):
        assert "hired the **Spy**" in message.text
        assert "in that order" not in message.text


async def test_one_person_against_computers_can_use_every_newest_screen(room):
    (ana,) = await room.begin(1, "notredame", computers=2)
    screen = await ana.slash("game hand")
    while room.state.position.round < 3:
        steps = room.query("SELECT count(*) FROM steps WHERE person_id IS NOT NULL")
        if not (moves := [c for c in screen.controls if ":move:" in c.id and c.label != "Back"]):
            screen = await ana.slash("game hand")
            continue
        screen = await ana.use(screen, moves[0])
        assert "⚠️" not in screen.content
        assert room.query("SELECT count(*) FROM steps WHERE person_id IS NOT NULL") > steps


async def test_a_control_whose_move_no_longer_gives_the_same_does_nothing(room):
    state = dealt()
    state.position.players[1].carriage = 0
    ana, ben, _ = await room.start_at(state, "notredame")
    hand = await ben.press(await ben.slash("game hand"), "Coach House")
    collect = hand.control("Collect at A4: 4 prestige")
    await choose(ana, "Coach House", "Collect at A4")
    before = room.state
    assert "out of date" in (await ben.use(hand, collect)).content
    assert room.state == before
