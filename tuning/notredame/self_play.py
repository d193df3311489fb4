"""Games between quick copies of the player, on its forward model, and the samples that they give.

After each round a seat has the borough that it built and a few siblings that it might have built. All play
the next round with the same persons and packs, so their differences are nearly free of luck.
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from bot.ai.network import Network
from bot.ai.notredame.borough import (
    FRIEND,
    HAND,
    NOTRE_DAME,
    NOWHERE,
    RAT,
    SECTOR_COUNT,
    SUPPLY,
    Borough,
    Carriage,
    count,
    cubes_in,
    has,
    moved,
    one,
    score,
    take_coins,
    take_cubes,
)
from bot.ai.notredame.cards import with_rat_at
from bot.ai.notredame.carriage import REWARDS
from bot.ai.notredame.evaluation import Evaluator, after_plague, earned, evaluator_of
from bot.ai.notredame.hires import NONE, hire
from bot.ai.notredame.inputs import CARD_COUNT, borough_counts, carriage_counts, context_counts
from bot.ai.notredame.quick_play import Packs, first_pick, quick_round, second_pick
from bot.ai.notredame.rivals import CARDS_A_ROUND, PRIZES, rivals_of, rounds_to_scoring
from bot.ai.notredame.round import MARKETS_A_BOROUGH, PERSONS, Outlook, Round
from bot.ai.notredame.search import after_card, best_of
from rules.notredame.components import LAST_RAT_SPACE, ROUNDS, ROUNDS_IN_A_PERIOD, components
from rules.notredame.draft import DRAWN

#: The borough built, and its siblings.
GROUP = 6
#: Of those, the ones that are the borough with a small change. The others come of other cards.
_PERTURBED = 2
#: The chance that a game goes on from a sibling, so that it reaches boroughs that it would not have built.
_EXPLORATION = 0.15
#: A sibling's hire is the best of so many of its results.
_RESULTS_TRIED = 8

_BOX = components()
_RATS = np.array([_BOX.rats[person] for person in PERSONS])
_BROWN = np.array([PERSONS.index(person) for person in _BOX.brown])
_GREY = np.array(
    [[*map(PERSONS.index, old + new)] for old, new in zip(_BOX.grey, _BOX.new_grey, strict=True)]
)
_HAND, _SUPPLY = _BOX.starting_cubes, _BOX.cubes - _BOX.starting_cubes
_STARTING_COUNTS = NOWHERE * one(FRIEND) + _HAND * one(HAND) + _SUPPLY * one(SUPPLY)
_STARTING_COINS = _BOX.starting_coins
_CUBE_PLACES = (*range(SECTOR_COUNT), HAND, SUPPLY)


class Samples(NamedTuple):
    """By round, then by seat of a game, then by sibling."""

    #: The counts of the borough and its carriage after that round, and after the next.
    before: NDArray[np.uint8]
    after: NDArray[np.uint8]
    #: Those of that round's context, which siblings share.
    contexts: NDArray[np.uint8]
    #: What it earned between the two.
    gains: NDArray[np.float32]


class Groups(NamedTuple):
    """The counts that one round's network is given: by group and sibling, and by group."""

    own: NDArray[np.uint8]
    context: NDArray[np.uint8]


class _Game(NamedTuple):
    english_2017: bool
    reach: NDArray[np.int64]
    start: int
    #: By round.
    persons: NDArray[np.int64]
    #: By reward, the markets that began with it.
    messages: list[int]
    #: By seat: its borough's number, its deck, and the borough that it has built.
    homes: list[int]
    decks: NDArray[np.int64]
    boroughs: list[Borough]


@register_jitable
def _shuffle(items: NDArray[np.int64]) -> None:
    """NumPy's own takes several times as long to compile."""
    for index in range(1, len(items)):
        other = _below(index + 1)
        items[index], items[other] = items[other], items[index]


@register_jitable
def _below(limit: int) -> int:
    return int(np.random.random() * limit)


@register_jitable
def _new_game(seats: int, new_persons: bool, english_2017: bool, reach: NDArray[np.int64]) -> _Game:
    persons = np.zeros((ROUNDS, 3), np.int64)
    for period in range(len(_GREY)):
        brown, grey = _BROWN.copy(), _GREY[period].copy()
        _shuffle(brown)
        _shuffle(grey[: len(grey) if new_persons else ROUNDS_IN_A_PERIOD])
        for index in range(ROUNDS_IN_A_PERIOD):
            shown = persons[ROUNDS_IN_A_PERIOD * period + index]
            shown[0], shown[1], shown[2] = brown[2 * index], brown[2 * index + 1], grey[index]
    messages, corners = [0] * len(REWARDS), np.arange(1, MARKETS_A_BOROUGH)
    for centre in range(0, len(reach), MARKETS_A_BOROUGH):
        _shuffle(corners)
        for reward in range(len(REWARDS)):
            messages[reward] |= 1 << centre + corners[reward]
    homes = [2 * seat if seats == 2 else seat for seat in range(seats)]
    boroughs = [
        Borough(_STARTING_COUNTS, _STARTING_COINS, 0, Carriage(MARKETS_A_BOROUGH * home, 0, 0, 0))
        for home in homes
    ]
    decks = np.zeros((seats, CARD_COUNT), np.int64)
    for seat in range(seats):
        for card in range(CARD_COUNT):
            decks[seat, card] = card
    return _Game(english_2017, reach, _below(seats), persons, messages, homes, decks, boroughs)


@register_jitable
def _set_of(members: NDArray[np.int64]) -> int:
    found = 0
    for member in members:
        found |= 1 << member
    return found


@register_jitable
def _likelihoods(game: _Game, seat: int, drawn: int, known: int) -> tuple[float, float]:
    """Roughly as `counting` finds them. Of the giver's `drawn` cards, only so many are `known`."""
    seats, earlier, soon, later = len(game.boroughs), drawn - DRAWN, 0.0, 0.0
    for owner in range(seats):
        seen = drawn if owner == seat else known if owner == (seat - 1) % seats else earlier
        if not has(_set_of(game.decks[owner, :seen]), NOTRE_DAME):
            soon += (drawn - seen) / (CARD_COUNT - seen)
            later += CARD_COUNT / (CARD_COUNT - seen)
        elif not has(_set_of(game.decks[owner, :earlier]), NOTRE_DAME):
            soon += 1
    return CARD_COUNT * soon / (DRAWN * seats), later / seats


@register_jitable
def _evaluator(game: _Game, number: int, seat: int, cards: list[int], network: Network) -> Evaluator:
    seats, left = len(game.boroughs), -1
    for other in range(seats):
        if other != seat:
            left &= ~game.boroughs[other].carriage.emptied
    shown, lying = game.persons[number - 1], game.messages
    now = Round(
        number,
        (shown[0], shown[1], shown[2]),
        _RATS[shown[0]] + _RATS[shown[1]] + _RATS[shown[2]],
        game.english_2017,
        game.homes[seat],
        (lying[0] & left, lying[1] & left, lying[2] & left, lying[3] & left),
        game.reach,
    )
    coming = 0
    for later in range(number, ROUNDS):
        coming |= _set_of(game.persons[later, 0 if later < number + rounds_to_scoring(number) else 2 :])
    drawn = CARD_COUNT - DRAWN * rounds_to_scoring(number)
    # At a table, the giver's three cards become known in the course of the round.
    known = drawn - _below(DRAWN + 1)
    place = (seat - game.start - number) % seats
    outlook = Outlook(coming, _set_of(game.decks[seat, :drawn]), _set_of(game.decks[seat - 1, :known]), place)
    rivals = rivals_of(game.boroughs, cards, seat, now, _likelihoods(game, seat, drawn, known))
    return evaluator_of(now, rivals, outlook, network, game.boroughs[seat].carriage)


@register_jitable
def _draft(game: _Game, number: int, network: Network) -> list[Packs]:
    seats, first = len(game.boroughs), DRAWN * ((number - 1) % ROUNDS_IN_A_PERIOD)
    judges = [_evaluator(game, number, seat, [CARDS_A_ROUND] * seats, network) for seat in range(seats)]
    drawn = [(deck[first], deck[first + 1], deck[first + 2]) for deck in game.decks]
    kept = [first_pick(judges[seat], game.boroughs[seat], drawn[seat]) for seat in range(seats)]
    passed, lasts = [(NONE, NONE)] * seats, [NONE] * seats
    for seat in range(seats):
        (a, b, c), card = drawn[seat - 1], kept[seat - 1].card
        passed[seat] = (b, c) if card == a else (a, c) if card == b else (a, b)
        second, _ = second_pick(judges[seat], game.boroughs[seat], kept[seat], passed[seat])
        lasts[(seat + 1) % seats] = passed[seat][1 if second.card == passed[seat][0] else 0]
    return [Packs(drawn[seat], passed[seat], lasts[seat]) for seat in range(seats)]


@register_jitable
def _otherwise(judge: Evaluator, me: Borough, packs: Packs) -> Borough:
    """A round of cards and a person taken at random, and used fairly well."""
    cards = (packs.drawn[_below(DRAWN)], packs.passed[_below(DRAWN - 1)], packs.last)
    spare = _below(DRAWN)
    for step in range(1, DRAWN):
        results = after_card(judge, me, cards[(spare + step) % DRAWN], 1 + _below(2))
        me = results[-1][1]
    if me.coins and _below(8):
        person = judge.now.persons[_below(len(judge.now.persons))]
        hired = hire(me, person, cards[spare], judge.now)
        tried = [hired[_below(len(hired))] for _ in range(min(len(hired), _RESULTS_TRIED))]
        me = best_of(judge, tried, person).borough
    return after_plague(judge, me)


@register_jitable
def _perturbed(me: Borough, favourite: int) -> Borough:
    for _ in range(1 + _below(2)):
        kind, step = _below(6), (-2, -1, 1, 2)[_below(4)]
        if kind == 0:
            me = take_coins(me, max(step, -me.coins))
        elif kind == 1:
            me = with_rat_at(me, min(max(count(me.counts, RAT) + step, 0), LAST_RAT_SPACE))
        elif kind == 2:
            me = take_cubes(me, max(step, -count(me.counts, HAND)))
        else:
            sources = [site for site in _CUBE_PLACES if cubes_in(me, site)]
            target = favourite if _below(2) else _below(SECTOR_COUNT)
            me = moved(me, sources[_below(len(sources))], target, 1)
    return me


@register_jitable
def _record(judge: Evaluator, me: Borough, row: NDArray[np.uint8]) -> None:
    counts = list(borough_counts(me, judge.outlook))
    counts += carriage_counts(me.carriage, judge.now, judge.rivals, judge.outlook)
    for index, value in enumerate(counts):
        row[index] = value


@register_jitable
def _play(game: _Game, networks: tuple[Network, ...], samples: Samples, row: int, explore: bool) -> None:
    """Its seats' samples go in `row` and those after it."""
    seats = len(game.boroughs)
    groups = [me for me in game.boroughs for _ in range(GROUP)]
    favourites = [_below(SECTOR_COUNT) for _ in range(seats)]
    had = [0.0] * len(groups)
    for number in range(1, ROUNDS + 1):
        network = networks[min(number, ROUNDS - 1) - 1]
        if number % ROUNDS_IN_A_PERIOD == 1:
            for deck in game.decks:
                _shuffle(deck)
        packs, cards = _draft(game, number, network), [CARDS_A_ROUND] * seats
        for place in range(seats):
            seat = (game.start + number + place) % seats
            judge, began, first = (
                _evaluator(game, number, seat, cards, network),
                game.boroughs[seat],
                GROUP * seat,
            )
            for sibling in range(GROUP - 1 if explore and number > 1 else 0, -1, -1):
                me = after_plague(judge, quick_round(judge, groups[first + sibling], packs[seat]).borough)
                if number > 1:
                    _record(judge, me, samples.after[number - 2, row + seat, sibling])
                    samples.gains[number - 2, row + seat, sibling] = earned(judge, me) - had[first + sibling]
                groups[first + sibling] = me
            if explore and number < ROUNDS:
                for index, value in enumerate(context_counts(judge.now, judge.rivals, judge.outlook)):
                    samples.contexts[number - 1, row + seat, index] = value
                for sibling in range(1, GROUP - _PERTURBED):
                    groups[first + sibling] = _otherwise(judge, began, packs[seat])
                for sibling in range(GROUP - _PERTURBED, GROUP):
                    groups[first + sibling] = _perturbed(groups[first], favourites[seat])
                if np.random.random() < _EXPLORATION:
                    other = first + 1 + _below(GROUP - 1)
                    groups[first], groups[other] = groups[other], groups[first]
                for sibling in range(GROUP):
                    _record(judge, groups[first + sibling], samples.before[number - 1, row + seat, sibling])
                    had[first + sibling] = earned(judge, groups[first + sibling])
            game.boroughs[seat], cards[seat] = groups[first], 0
        if not rounds_to_scoring(number):
            _score_cathedral(game, groups, had)


@register_jitable
def _score_cathedral(game: _Game, groups: list[Borough], had: list[float]) -> None:
    total = sum([count(me.counts, NOTRE_DAME) for me in game.boroughs])
    for index, me in enumerate(groups):
        mine = count(me.counts, NOTRE_DAME)
        cubes = total - count(game.boroughs[index // GROUP].counts, NOTRE_DAME) + mine
        each = PRIZES[len(game.boroughs)] // max(cubes, 1)
        groups[index] = moved(score(me, each * mine), NOTRE_DAME, SUPPLY, mine)
        had[index] = groups[index].prestige
    for seat in range(len(game.boroughs)):
        game.boroughs[seat] = groups[GROUP * seat]


@njit
def play_games(
    networks: tuple[Network, ...],
    samples: Samples,
    seats: int,
    new_persons: bool,
    english_2017: bool,
    reach: NDArray[np.int64],
    seed: int,
    explore: bool,
) -> float:
    """As many as fill the samples, which are of use only with `explore`. It returns the mean score."""
    np.random.seed(seed)
    total, rows = 0, samples.gains.shape[1]
    for row in range(0, rows, seats):
        game = _new_game(seats, new_persons, english_2017, reach)
        _play(game, networks, samples, row, explore)
        for me in game.boroughs:
            total += me.prestige
    return total / rows
