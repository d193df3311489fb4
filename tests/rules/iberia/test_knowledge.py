from rules.iberia.components import EPIDEMIC, EVENT_CARDS
from rules.iberia.moves import EndTurn, Look, Reorder
from rules.iberia.position import Pile
from tests.rules.iberia.positions import IBERIA, play, position, seat


def guesses(state, by, count=30):
    return [IBERIA.imagine(IBERIA.view(state, by), seed) for seed in range(count)]


def test_the_table_remembers_which_cities_went_back_on_top_but_not_their_order():
    state = position(
        seat("vigo", "good_season"), draws=[EPIDEMIC], bottom=["jaen"], infection_discards=["soria"]
    )
    play(state, EndTurn())
    tops = {tuple(guess.infection_deck[:2]) for guess in guesses(state, None)}
    assert tops == {("jaen", "soria"), ("soria", "jaen")}


def test_the_table_remembers_that_a_piles_epidemic_has_come():
    state = position(seat("vigo"), draws=[EPIDEMIC])
    size = state.position.piles[0].cards
    play(state, EndTurn())
    assert state.position.piles[0] == Pile(size - 2, epidemic=False)
    assert not any(EPIDEMIC in guess.player_deck[: size - 2] for guess in guesses(state, None))


def test_only_the_scientist_knows_the_top_cards_until_she_puts_them_back():
    top = ("soria", "leon", "jaen")
    state = position(seat("vigo", role="scientist"), draws=top)
    play(state, Look())
    assert {tuple(guess.player_deck[:3]) for guess in guesses(state, 0)} == {top}
    assert len({tuple(guess.player_deck[:3]) for guess in guesses(state, 1)}) > 20
    play(state, Reorder(top[::-1]))
    assert {tuple(guess.player_deck[:3]) for guess in guesses(state, 1)} == {top[::-1]}


def test_a_second_look_adds_only_the_cards_not_yet_known():
    state = position(seat("vigo", role="scientist"), draws=["soria", "leon", EPIDEMIC], foreseen=1)
    size, left = state.position.piles[0].cards, state.position.cards_left
    play(state, Look(), Reorder((EPIDEMIC, "soria", "leon")))
    assert (state.position.piles[0], state.position.cards_left) == (Pile(size - 2, epidemic=False), left)


def test_any_event_not_yet_seen_may_be_in_the_deck():
    state = position(seat("vigo", "new_rails"), discards=["good_season"])
    imagined = {card for guess in guesses(state, 0, 60) for card in guess.player_deck if card in EVENT_CARDS}
    assert imagined == set(EVENT_CARDS) - {"new_rails", "good_season"}
