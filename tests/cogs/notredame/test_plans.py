"""Playing and planning a round of Notre Dame through the real bot."""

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
    assert room.pings(ana, mark)[0].startswith("You can plan your round of Notre Dame now")
    assert room.pings(ben, mark)[0].startswith(f"{ben.mention}, play your first card")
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
    assert room.board.content.startswith(f"{cho.mention}, play your first card")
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


async def test_a_plan_stops_and_asks_when_its_message_has_been_taken(room):
    state = dealt()
    state.position.players[1].carriage = 0
    ana, ben, _ = await room.start_at(state, "notredame")
    await choose(ben, "Coach House", "Collect at A4: 4 prestige", "Residence")
    await choose(ana, "Coach House", "Collect at A4")
    assert "Your plan stopped, because its next step is no longer possible." in ben.dm.text
    assert room.pings(ben)[-1].startswith(f"{ben.mention}, play your first card")
    assert "Ben played" not in room.board.text
    assert "plan stopped" not in room.board.text
    await choose(ben, "Coach House", "Collect at A1")
    assert "Second card: Residence" in ben.dm.text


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
    assert "Rat at 1, heading for 3." in room.board.text


async def test_only_the_spys_hirer_learns_the_persons_to_come(room):
    ana, ben = await room.start_at(position(stage=Stage.HIRE, persons=["spy"]), "notredame")
    await choose(ana, "Spy")
    assert "in that order" in ana.dm.text
    for message in (room.board, ben.dm, await ben.slash("game log")):
        assert "hired the **Spy**" in message.text
        assert "in that order" not in message.text
