"""Nothing a seat is shown may depend on what it may not know.

Each check redeals the real state's hidden parts through the game's auditor, never through
`imagine`, which starts from the view and so could not expose a leak into it.
"""

from random import Random

from rules import IllegalMove
from rules.chance import Chance
from rules.contract import Revealed
from tests.rules.conformance.auditing import auditor


def scrambled(game, state, seat, random, spared=None):
    """A state that the seat cannot tell from this one, nor can the seat that is spared."""
    twin = game.copy(state)
    if spared is None:
        auditor(game.key).scramble(twin, seat, random)
    else:
        auditor(game.key).scramble_sparing(twin, seat, spared, random)
    twin.chance = Chance.seeded(random.getrandbits(128))
    return twin


def reason_refused(game, state, seat, move):
    try:
        game.apply(game.copy(state), seat, move)
    except IllegalMove as refusal:
        return refusal.reason
    return None


def check_secrecy(game, state, players, observe=None, *, seed=0, probes=()):
    """Fails if a seat or a spectator could tell the state from a scramble of it.

    `observe(game, state, seat)` gives anything else that must be equal, such as a screen.
    `probes` are more moves to try, besides a few of those that other seats have.
    """
    random = Random(seed)
    seats = range(players)
    moves = [game.moves(state, seat) for seat in seats]
    for seat in (*seats, None):
        twin = scrambled(game, state, seat, random)
        assert game.view(twin, seat) == game.view(state, seat), f"The view leaks to {seat}."
        assert game.waiting(twin) == game.waiting(state), f"Who is waited for leaks to {seat}."
        if observe:
            assert observe(game, twin, seat) == observe(game, state, seat), (
                f"What is observed leaks to {seat}."
            )
        if seat is None:
            for other in seats:
                public = [move for move in game.moves(twin, other) if not move.secret]
                assert public == [m for m in moves[other] if not m.secret], "A move not marked secret leaks."
            continue
        assert game.moves(twin, seat) == moves[seat], f"The list of moves leaks to {seat}."
        borrowed = [random.choice(moves[other]) for other in seats if other != seat and moves[other]]
        for move in (*borrowed, *probes):
            if move not in moves[seat]:
                reason = reason_refused(game, state, seat, move)
                assert reason_refused(game, twin, seat, move) == reason, f"A refusal leaks to {seat}."


def check_reveals(game, step, players, *, seed=0):
    """Fails if a move that can be undone shows anyone something that depends on what was hidden."""
    if any(isinstance(event, Revealed) for event in step.events):
        return
    random = Random(seed)
    place = game.moves(step.before, step.seat).index(step.move)
    spared = step.seat if auditor(game.key).scramble_sparing else None
    swapped = step.move.secret and spared is None
    for seat in (*range(players), None):
        twin = scrambled(game, step.before, seat, random, spared)
        # A secret move has a counterpart in the twin, which to this seat must look the same.
        moves = game.moves(twin, step.seat)
        events = game.apply(twin, step.seat, moves[place % len(moves)] if swapped else step.move)
        assert _shown(game, twin, events, seat) == _shown(game, step.after, step.events, seat), (
            f"{step.move} leaks to {seat} and can be undone."
        )


def _shown(game, state, events, seat):
    return [event for event in events if event.seen_by(seat)], game.view(state, seat)
