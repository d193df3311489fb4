from random import Random

import pytest

from bot.ai import PLAYERS, choose
from bot.ai.player import Brief
from render.motive import Motive
from render.notredame.motives import explain
from render.text.language import language
from rules.notredame.events import PlanStopped
from rules.notredame.moves import ChooseSector, Decline, Drive, Hire, Pay, Pick, PlanRound, Play
from rules.notredame.position import Stage
from tests.rules.notredame.positions import BOX, NOTRE_DAME, play, player, position, prestige, seat


def advice(state, index=0, seed=0, level="strong", budget=300):
    return choose("notredame", NOTRE_DAME.view(state, index), seed, level, budget)


def follow(state, index=0, until=Stage.PLAGUE):
    """The moves advised, made until the seat reaches that stage or the round ends."""
    moves, number = [], state.position.round
    while player(state, index).stage < until and state.position.round == number and not state.position.final:
        moves.append(advice(state, index).move)
        play(state, moves[-1], by=index)
    return moves


#: A rival who has only the plague to come, and so never holds the first seat up.
DONE = seat(stage=Stage.PLAGUE)
CORRECTIONS = {
    "rats": dict.fromkeys(BOX.brown, 9),
    "streets": [
        ["centre", "inner_left", "inner_right", "outer_left", "outer_right"],
        ["centre", "next_centre"],
    ],
}


@pytest.mark.parametrize(
    ("players", "level", "budget", "options"),
    [
        (2, "strong", 40, {"new_persons": True, "english_2017": True}),
        (3, "casual", 10, {"new_persons": True, "corrections": CORRECTIONS}),
        (4, "strong", 1, {}),
        (5, "casual", 1, {"new_persons": True}),
    ],
)
def test_it_plays_a_whole_game_with_a_sentence_for_every_move(players, level, budget, options):
    state, random = NOTRE_DAME.setup(players, players, **options), Random(0)
    while waiting := NOTRE_DAME.waiting(state):
        index = random.choice([*waiting, random.randrange(players)])
        given = advice(state, index, random.getrandbits(32), level, budget)
        assert given.reason.endswith(".")
        if given.move is None:
            assert index not in waiting
            assert all(move.aside for move in NOTRE_DAME.moves(state, index))
        else:
            assert not given.move.aside
            play(state, given.move, by=index)
    assert advice(state).move is None


@pytest.mark.parametrize("person", BOX.rats)
def test_it_finishes_any_hire_that_a_player_began(person):
    given = seat(
        "friend",
        bank=3,
        hotel=3,
        park=2,
        cathedral=1,
        supply=2,
        rat=6,
        friend="school",
        prestige=9,
        messages=["rat"],
    )
    state = position(given, stage=Stage.HIRE, persons=[person])
    play(state, Hire(person))
    assert len(follow(state)) < 9
    assert player(state).stage == Stage.PLAGUE


@pytest.mark.parametrize("level", ["casual", "strong"])
def test_it_beats_random_players(level):
    state, random = NOTRE_DAME.setup(4, 1), Random(1)
    while waiting := NOTRE_DAME.waiting(state):
        moves = [move for move in NOTRE_DAME.moves(state, waiting[0]) if not move.aside]
        play(state, random.choice(moves) if waiting[0] else advice(state, level=level, budget=50).move)
    own, *others = NOTRE_DAME.result(state).scores
    assert own > max(others) + 15


def test_it_finds_the_best_order_for_the_last_round():
    """The bank's 3 coins and the 1 in hand pay for the largest donation and the hire. The park adds 1."""
    given = seat("notre_dame", "bank", "school", bank=2, park=3, coins=1)
    state = position(given, DONE, round=9, persons=["mayor"])
    assert follow(state) == [Play("bank"), Play("notre_dame"), Pay(3), Hire("mayor")]
    assert prestige(state) == (6 + 1) + (2 * 3 + 1) + (6 + 1)


def test_it_takes_the_doctor_when_the_rats_would_overrun_it():
    given = seat("bank", rat=8, residence=4, hospital=3, prestige=9)
    told = advice(
        position(given, stage=Stage.HIRE, persons=["doctor", "money_lender", "night_watchman"], rats=7)
    )
    assert told.move == Hire("doctor")
    assert told.reason == "This way you can keep the rats from overrunning you this round."


def test_it_keeps_the_card_that_scores_in_the_last_draft():
    given = seat("school", "residence", "hospital", residence=5)
    told = advice(position(given, drafting=True, round=9))
    assert (told.move, told.reason) == (Pick("residence"), "This way you can earn 6 prestige.")


def test_it_keeps_a_card_of_no_use_from_a_rival_who_needs_it():
    given = seat("school", "residence", "hospital", cubes=0)
    state = position(given, seat(residence=8, cubes=2), drafting=True, round=9)
    told = advice(state, budget=1500)
    assert told.move == Pick("residence")
    assert told.reason == "It would be worth too much to Player 2, who gets what you pass on."


def test_a_hint_out_of_turn_plans_the_round_step_by_step():
    state = position(seat("bank", "residence", "school"), start=1)
    for _ in range(8):
        if (told := advice(state)).move is None:
            break
        play(state, told.move, by=0)
    assert [intent.stage for intent in state.secrets[0].plan] == [
        Stage.FIRST_CARD,
        Stage.SECOND_CARD,
        Stage.HIRE,
    ]
    assert told.reason == "You have nothing left to decide this round."


def test_a_hint_mends_a_stopped_plan():
    state = position(seat("coach_house", "bank", "park"), seat("coach_house", carriage=0), start=1)
    play(state, Play("coach_house"), Drive(4, collect=True), Play("bank"), by=0)
    events = play(state, Play("coach_house"), Drive(4, collect=True), by=1)
    assert any(isinstance(event, PlanStopped) for event in events)
    follow(state, until=Stage.SECOND_CARD)
    assert player(state).stage == Stage.SECOND_CARD


def test_a_seat_that_has_picked_is_told_to_wait():
    state = position(seat("bank"), drafting=True)
    play(state, Pick("bank"), by=0)
    assert (advice(state).move, advice(state).motive) == (None, Motive("picked"))


def test_the_plague_takes_the_cube_that_is_missed_least():
    """A second piece does nothing in the hotel, and in the park it adds to every gain."""
    state = position(seat(rat=9, park=2, hotel=2), stage=Stage.PLAGUE, round=4, rats=5)
    told = advice(state)
    assert (told.move, told.reason) == (ChooseSector("hotel"), "Hotel is where you will miss a cube least.")


def test_a_casual_player_uses_no_chance_and_never_wastes_a_drive():
    state = position(seat("coach_house", "bank", "school"))
    assert len({advice(state, seed=seed, level="casual", budget=50).move for seed in range(6)}) == 1
    play(state, Play("coach_house"))
    move = advice(state, level="casual", budget=50).move
    assert move != Decline()
    assert move.collect


def test_a_casual_player_takes_prestige_now_where_a_strong_one_builds():
    """In the first round a second piece in the park adds 1 to every gain of the game."""
    state = position(seat("park", "residence", park=1, residence=2), stage=Stage.SECOND_CARD)
    assert advice(state, level="casual", budget=50).move == Play("residence")
    assert advice(state).move == Play("park")


def weighed(state, moves, budget=300):
    return PLAYERS["notredame"].weigh(NOTRE_DAME.view(state, 0), moves, Brief("strong", budget, Random(0)))


def test_hires_are_weighed_in_prestige():
    """In the last round the Mayor pays 3 for each of two sectors, the Hostess 3 and the Monk 1."""
    given = seat("bank", bank=3, school=3)
    state = position(given, DONE, stage=Stage.HIRE, round=9, persons=["hostess", "monk", "mayor"])
    *hires, nobody = weighed(state, [Hire("mayor"), Hire("hostess"), Hire("monk"), Decline()])
    assert [worth - nobody for worth in hires] == pytest.approx([6, 3, 1], abs=0.05)


@pytest.mark.parametrize("budget", [1, 3000])
def test_two_orders_of_one_plan_weigh_the_same(budget):
    """With no coin, nobody would give to Notre Dame."""
    state = position(seat("residence", "school", "notre_dame", coins=0, cubes=2), round=2)
    one, other, wasted = weighed(state, [Play("residence"), Play("school"), Play("notre_dame")], budget)
    assert one == other > wasted


def test_a_pick_is_weighed_by_what_it_gives_and_what_it_passes_on():
    def lead_of_the_residence(mine, theirs):
        given = seat("school", "residence", "hospital", residence=mine)
        state = position(given, seat(residence=theirs), players=3, drafting=True, round=9)
        residence, school = weighed(state, [Pick("residence"), Pick("school")])
        return residence - school

    assert lead_of_the_residence(0, 0) + 1 < min(lead_of_the_residence(8, 0), lead_of_the_residence(0, 8))


def test_a_drive_that_the_search_would_not_try_is_weighed_too():
    state = position(seat("coach_house", "bank", "school"))
    assert weighed(state, [Play("bank"), PlanRound()]) is None
    play(state, Play("coach_house"))
    collected, left_lying = weighed(state, [Drive(4, collect=True), Drive(4)])
    assert collected > left_lying + PLAYERS["notredame"].tolerance


@pytest.mark.parametrize(("players", "number"), [(2, 3), (3, 5), (5, 8)])
def test_rollouts_deal_the_next_round_at_any_table(players, number):
    given = seat("bank", "hotel", "park", cathedral=1)
    state = position(given, players=players, round=number, drafting=True, corrections=CORRECTIONS)
    moves = NOTRE_DAME.moves(state, 0)
    assert weighed(state, moves, 7000) != weighed(state, moves, 1)


def test_a_motive_from_another_version_is_worded_as_nothing():
    for motive in (Motive("whim"), Motive("whim", (3,)), Motive("build", ("moat", 2)), Motive("coins")):
        assert explain(motive, ["A", "B"], language("en")) == ""
