from collections import Counter

from rules.eighty_days.position import Hand
from tests.rules.conformance.auditing import Auditor
from tests.rules.eighty_days.traveller import collector

GREY = ("storm", "delay")
CORRECTED = {
    "legs": {"suez_bombay": ["ship"], "hong_kong_yokohama": [["ship", "train"], ["ship", "train", "train"]]},
    "events": {"balloon": 1, "submarine": 2},
}


def census(state):
    position = state.position
    count = Counter([*state.travel_deck, *position.discards, *filter(None, position.row)])
    count.update([*state.event_deck, *position.event_discards])
    for hand in state.hands:
        count.update([*hand.cards, *hand.discarded, *hand.events])
    return count


def check(state):
    position = state.position
    assert sum(player.gold for player in position.players) <= 24
    assert 1 <= position.detective <= 9
    assert set(GREY) <= set(state.event_deck)
    assert (position.roll is not None) == (position.phase == "roll")
    stops = [player.stop for player in position.players]
    assert sorted(position.arrivals) == [seat for seat, stop in enumerate(stops) if stop == 10]
    assert sorted(position.red_chips) == list(range(max(stops) + 1, 10))
    assert sorted(position.blue_chips) == list(range(min(stops) + 1, 10))
    for seat, (player, hand) in enumerate(zip(position.players, state.hands, strict=True)):
        parts = (hand.cards, hand.events, hand.discarded)
        assert (player.cards, player.events, player.discarded) == tuple(map(len, parts))
        assert all(list(part) == sorted(part) for part in parts)
        assert not Counter(player.seen) - Counter(hand.cards)
        assert player.gold >= 0
        assert seat == position.current or player.hand_size <= 6
        assert player.stop < 10 or not player.hand_size


def scramble(state, seat, random):
    scramble_sparing(state, seat, seat, random)


def scramble_sparing(state, seat, mover, random):
    others = {other: hand for other, hand in enumerate(state.hands) if other not in (seat, mover)}
    seen = [player.seen for player in state.position.players]
    cards, events = state.travel_deck, [card for card in state.event_deck if card not in GREY]
    for other, hand in others.items():
        cards += [*(Counter(hand.cards) - Counter(seen[other])).elements(), *hand.discarded]
        events += hand.events
    random.shuffle(cards)
    random.shuffle(events)
    for other, hand in others.items():
        state.hands[other] = Hand(
            tuple(sorted([*seen[other], *(cards.pop() for _ in hand.cards[len(seen[other]) :])])),
            tuple(sorted(events.pop() for _ in hand.events)),
            tuple(sorted(cards.pop() for _ in hand.discarded)),
        )
    state.event_deck = random.sample([*events, *GREY], len(events) + len(GREY))


AUDITOR = Auditor(
    [{}, {"corrections": CORRECTED}],
    census,
    check,
    scramble,
    guided=[(3, 1, {}, collector)],
    scramble_sparing=scramble_sparing,
    random_games=5,
)
