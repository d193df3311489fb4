from collections import Counter
from itertools import chain

from tests.rules.conformance.auditing import Auditor


def census(state):
    return Counter(chain(state.box, *state.hands, *state.shown))


def check(state):
    for hand, pick in zip(state.hands, state.picks, strict=True):
        assert len(hand) == 3 - len(state.shown)
        assert pick is None or pick in hand


def scramble(state, seat, random):
    others = [other for other in range(len(state.hands)) if other != seat]
    cards = [*state.box, *(card for other in others for card in state.hands[other])]
    random.shuffle(cards)
    for other in others:
        state.hands[other] = sorted(cards.pop() for _ in state.hands[other])
        if state.picks[other]:
            state.picks[other] = random.choice(state.hands[other])
    state.box = cards


AUDITOR = Auditor([{}], census, check, scramble)
