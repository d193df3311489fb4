"""What the table sees and remembers. The conformance suite checks that it sees no more."""

from rules.eighty_days import events as e
from rules.eighty_days import moves as m
from rules.eighty_days.fares import Days
from tests.rules.eighty_days.positions import EVENT, EXCHANGE, GAME, GOLD, cards, play, position, seat, way

ROW = "t2 t3 t4 s4 s5 s6"


def test_a_card_taken_in_the_open_is_in_every_imagined_hand_until_it_is_spent():
    state = position(seat("paris"), row=ROW, players=5)
    play(state, m.Take(GOLD))
    assert {GAME.imagine(GAME.view(state, 1), seed).hands[0].cards for seed in range(5)} == {cards("t2")}
    play(state, way("t2"))
    assert state.position.player.seen == ()


def test_others_learn_how_many_cards_were_exchanged_but_not_which():
    state = position(seat("london", "s8"), row=ROW, players=5, draws="t6")
    play(state, m.Take(EXCHANGE))
    events = play(state, m.Exchange(cards("s8")))
    assert [event for event in events if event.seen_by(1)][:-1] == [e.Discarded(0, 1), e.Drew(0, "travel", 1)]
    seen = GAME.view(state, 1).position
    assert (seen.discards, seen.players[0].seen, seen.players[0].cards) == ([], (), 2)
    assert GAME.view(state, 0).hand.discarded == cards("s8")


def test_a_preview_gives_a_ways_days_and_stops_short_of_a_draw_or_a_die():
    state = position(seat("paris", "t5"), row=ROW, players=5, balloon=True)
    assert GAME.preview(GAME.view(state, 0), m.Take(EVENT)) == (e.CardTaken(0, *cards("t4"), "event"),)
    play(state, m.Take(GOLD))
    assert GAME.preview(GAME.view(state, 0), way("t5")) == (Days(5), None)
    play(state, way("t5:balloon"))
    assert GAME.preview(GAME.view(state, 0), m.Reroll()) == ()


def test_a_travel_card_discarded_at_the_limit_looks_the_same_to_others_whichever_it_is():
    shown = []
    for gone in cards("t2 s8"):
        state = position(seat("london", "t2 t3 t4 t5 t6 s7 s8"))
        events = play(state, m.EndTurn(), m.Discard(gone))
        shown.append(([event for event in events if event.seen_by(1)], GAME.view(state, 1)))
    assert shown[0] == shown[1]
