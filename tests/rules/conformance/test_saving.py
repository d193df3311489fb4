"""States can be saved, copied and viewed at any decision."""

from msgspec import Struct

from tests.rules.conformance.playthroughs import varied


def changeable_parts(value):
    """The ids of every list, dict, set and unfrozen struct inside the value."""
    if isinstance(value, Struct):
        parts = [getattr(value, name) for name in value.__struct_fields__]
        frozen = value.__struct_config__.frozen
    elif isinstance(value, dict | list | set | tuple):
        parts = value.values() if isinstance(value, dict) else value
        frozen = isinstance(value, tuple)
    else:
        return set()
    return set().union(() if frozen else [id(value)], *map(changeable_parts, parts))


def test_a_game_saved_and_loaded_at_every_move_goes_on_identically(game, games):
    for one in games:
        state = one.steps[0].before
        for step in one.steps:
            state = game.load(game.dump(state))
            assert state == step.before
            assert game.moves(state, step.seat) == game.moves(step.before, step.seat)
            assert game.apply(state, step.seat, step.move) == step.events
        assert game.load(game.dump(state)) == one.steps[-1].after


def test_moves_and_events_survive_their_codecs(game, steps):
    for step in steps:
        assert game.move_codec.load(game.move_codec.dump([step.move])) == [step.move]
        assert game.event_codec.load(game.event_codec.dump(step.events)) == step.events


def test_a_copy_is_equal_and_shares_nothing_that_can_change(game, steps):
    for step in varied(steps, 3):
        twin = game.copy(step.after)
        assert twin == step.after
        assert not changeable_parts(twin) & changeable_parts(step.after)


def test_views_and_events_share_nothing_with_the_state(game, players, steps):
    for step in varied(steps, 3):
        views = [game.view(step.after, seat) for seat in (*range(players), None)]
        assert not changeable_parts((views, step.events)) & changeable_parts(step.after)
