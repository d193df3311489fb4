import pytest

from rules.notredame.events import Kept, Picked, Received
from rules.notredame.moves import ChangePick, Pick, Play
from tests.rules.notredame.positions import NOTRE_DAME, offered, play, position, refusal, seat, told

DRAWN = (
    seat("bank", "park", "school"),
    seat("friend", "hospital", "hotel"),
    seat("coach_house", "notre_dame", "residence"),
)


def draft(players=3):
    return position(*DRAWN[:players], players=players, drafting=True)


def pick(state, *picks):
    return [event for by, card in picks for event in play(state, Pick(card), by=by)]


def hand(state, index):
    return [(card.owner, card.action) for card in NOTRE_DAME.view(state, index).hand]


def test_each_keeps_one_of_three_and_one_of_two_from_the_right_and_gets_the_last():
    state = draft()
    assert offered(state, Pick, by=0) == {Pick("bank"), Pick("park"), Pick("school")}
    pick(state, (0, "park"), (1, "hotel"), (2, "residence"), (0, "notre_dame"), (1, "school"), (2, "friend"))
    assert hand(state, 0) == [(0, "park"), (2, "notre_dame"), (1, "hospital")]
    assert hand(state, 1) == [(1, "hotel"), (0, "school"), (2, "coach_house")]
    assert hand(state, 2) == [(2, "residence"), (1, "friend"), (0, "bank")]
    assert NOTRE_DAME.waiting(state) == [0]


def test_two_players_end_with_two_of_their_own_cards_and_one_of_the_others():
    state = draft(2)
    pick(state, (0, "park"), (1, "hotel"), (0, "friend"), (1, "school"))
    assert hand(state, 0) == [(0, "park"), (1, "friend"), (0, "bank")]
    assert hand(state, 1) == [(1, "hotel"), (0, "school"), (1, "hospital")]


def test_a_pack_is_not_seen_before_its_receiver_has_picked():
    state = draft()
    assert pick(state, (0, "park")) == [Picked(0), Kept(0, "park", audience=(0,))]
    assert NOTRE_DAME.view(state, 1).pack == ("friend", "hospital", "hotel")
    assert NOTRE_DAME.waiting(state) == [1, 2]


def test_a_pack_moves_on_without_the_whole_table():
    state = draft(5)
    events = pick(state, (0, "park"), (1, "hotel"))
    assert told(events, Received) == [Received(1, 0, ("bank", "school"), audience=(1,))]
    assert NOTRE_DAME.waiting(state) == [1, 2, 3, 4]
    pick(state, (1, "bank"), (2, "residence"), (2, "friend"))
    assert offered(state, Play, by=2) == {Play("residence"), Play("friend"), Play("school")}
    assert NOTRE_DAME.waiting(state) == [3, 4]


def test_a_changed_pick_changes_the_pack_and_is_told_to_nobody_else():
    state = draft()
    pick(state, (0, "park"))
    assert offered(state, ChangePick, by=0) == {ChangePick("bank"), ChangePick("school")}
    assert play(state, ChangePick("bank"), by=0) == [Kept(0, "bank", audience=(0,))]
    pick(state, (1, "hotel"))
    assert (hand(state, 0), NOTRE_DAME.view(state, 1).pack) == ([(0, "bank")], ("park", "school"))


@pytest.mark.parametrize("neighbour", [(1, "hotel"), (2, "residence")], ids=["receiver", "giver"])
def test_a_pick_is_final_once_a_pack_has_been_seen_because_of_it(neighbour):
    state = draft()
    pick(state, (0, "park"), neighbour)
    assert refusal(state, ChangePick("bank"), by=0) == "pick_is_final"


def test_a_second_pick_can_be_changed_until_a_neighbour_makes_theirs():
    state = draft()
    pick(state, (0, "park"), (1, "hotel"), (2, "residence"), (1, "bank"))
    play(state, ChangePick("school"), by=1)
    pick(state, (2, "friend"))
    assert (hand(state, 1)[1], hand(state, 2)[2]) == ((0, "school"), (0, "bank"))
    assert not offered(state, ChangePick, by=1)


def test_a_later_round_draws_the_next_three_cards():
    state = position(drafting=True, round=3)
    assert offered(state, Pick) == set(map(Pick, state.decks[0][6:]))
