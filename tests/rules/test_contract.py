"""Where a preview stops."""

from tests.toy.rules import Keep, Kept, PicksShown, Roll, Toy


class RollsThenShows(Toy):
    """Its die is not marked as a reveal, and comes between a sure event and a marked one."""

    def _perform(self, state, seat, move):
        events = super()._perform(state, seat, move)
        return [Kept(seat), *events, PicksShown(())] if move == Roll() else events


def about_to_roll(game):
    state = game.setup(2, 0)
    for seat in range(2):
        game.apply(state, seat, game.moves(state, seat)[0])
    return game.view(state, 0)


def test_nothing_after_a_die_is_certain():
    game = Toy()
    assert game._certain(about_to_roll(game), 0, Roll()) == ((), None)


def test_what_comes_before_a_die_is_certain():
    game = RollsThenShows()
    assert game._certain(about_to_roll(game), 0, Roll()) == ((Kept(0),), None)


def test_a_move_that_reveals_nothing_gives_the_view_after_it():
    game = Toy()
    events, after = game._certain(about_to_roll(game), 0, Keep())
    assert (events[0], after.seat, after.current) == (Kept(0), 0, 1)
