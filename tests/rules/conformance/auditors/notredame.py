from collections import Counter, defaultdict

from rules.notredame import plans, rounds
from rules.notredame.components import ACTIONS, MESSAGE_PRESTIGE
from rules.notredame.moves import Choice, ChooseSector, Drive, Hire, Pick, Play
from rules.notredame.position import Secrets
from tests.rules.conformance.auditing import Auditor, every_combination


def census(state):
    position = state.position
    count = Counter((owner, card) for owner, deck in enumerate(state.decks) for card in deck)
    count.update(("messages", market // 5) for market in position.messages)
    for seat, player in enumerate(position.players):
        count["cubes", seat] = player.cubes + player.supply + player.cathedral + sum(player.sectors.values())
        count.update({("messages", colour): held for colour, held in enumerate(player.colours)})
    count["brown"] = len({*state.brown, *position.persons[:2]}) + 2 * ((position.round - 1) % 3)
    count["grey"] = len({*state.grey, position.persons[2]}) + position.round - 1
    return count


def check(state):
    position = state.position
    for player, secrets in zip(position.players, state.secrets, strict=True):
        assert min(player.cubes, player.supply, player.coins, player.cathedral, *player.sectors.values()) >= 0
        assert 0 <= player.rat <= 9
        assert 0 <= player.carriage < 5 * position.boroughs
        assert secrets.total >= 0
        assert len(secrets.messages) == sum(player.colours)
        assert all(intent.stage >= player.stage and intent.choices for intent in secrets.plan)
    assert all(state.decks[card.owner][card.place] == card.action for card in position.played)
    assert len(set(position.played)) == len(position.played)
    assert tuple(sorted(state.brown)) == position.brown
    assert [tuple(sorted(period)) for period in grey_by_period(state)] == list(position.grey)


def grey_by_period(state):
    cards = iter(state.grey)
    return [[next(cards) for _ in period] for period in state.position.grey]


def sightings(position, seat):
    """Each group of cards that the seat has held this period, as their owner and their places."""
    count, now = len(position.players), (position.round - 1) % 3
    for top in range(0, 3 * now + 1, 3):
        mine, givers = (position.players[n].picks if top == 3 * now else 2 for n in (seat, seat - 1))
        yield seat, {top, top + 1, top + 2}
        if mine >= 1:
            yield seat, {top}
        if mine >= 1 and givers >= 1:
            yield (seat - 1) % count, {top + 1, top + 2}
        if mine == 2:
            yield (seat - 1) % count, {top + 1}
        if mine == givers == 2:
            yield (seat - 2) % count, {top + 2}


def redeal(state, knowing, random):
    """All that none of these seats knows. The other seats are left with no plans."""
    position = state.position
    groups = [group for seat in knowing for group in sightings(position, seat)]
    groups += [(card.owner, {card.place}) for card in position.played]
    for owner, deck in enumerate(state.decks):
        alike = defaultdict(list)
        for place in range(len(ACTIONS)):
            alike[tuple(place in places for whose, places in groups if whose == owner)].append(place)
        for places in alike.values():
            cards = random.sample([deck[place] for place in places], len(places))
            for place, card in zip(places, cards, strict=True):
                deck[place] = card

    random.shuffle(state.brown)
    if not any(state.secrets[seat].spied for seat in knowing):
        state.grey = [card for period in grey_by_period(state) for card in random.sample(period, len(period))]
    for seat, secrets in enumerate(state.secrets):
        if seat not in knowing:
            # Counting could give both away, but nothing may do the counting for a player.
            tally = {source: random.randrange(12) for source in ("residence", "persons", "park")}
            faces = tuple(random.choices(list(MESSAGE_PRESTIGE), k=len(secrets.messages)))
            state.secrets[seat] = Secrets(
                secrets.prestige if position.final else tally, faces, (), secrets.spied
            )


def plan_at_random(state, seat, random):
    for _ in range(random.randrange(4)):
        turn = rounds.turn_of(state, seat)
        if not (moves := [move for move in plans.moves(turn) if isinstance(move, Choice)]):
            return
        secrets = plans.including(turn.secrets, plans.extended(turn, random.choice(moves)).intent)
        if secrets.plan[0].gives is not None and seat in rounds.waiting(state.position):
            return  # It would have been carried out.
        state.secrets[seat] = secrets


def scramble(state, seat, random):
    redeal(state, {seat} - {None}, random)
    players = state.position.players
    for other, player in enumerate(players):
        if other != seat and player.picks == players[other - 1].picks == 2:
            plan_at_random(state, other, random)


def scramble_sparing(state, seat, mover, random):
    """No plan is made up here: one that ran would rightly change what the move leads to."""
    redeal(state, {seat, mover} - {None}, random)


def collector(game, state):
    """Gathers messages for the Coachman to repeat, which random play hardly ever does."""
    seat = game.waiting(state)[0]
    liked = [Hire("coachman"), ChooseSector("coach_house")]
    liked += [kind(card) for kind in (Pick, Play) for card in ("coach_house", "friend", "bank")]
    liked += [Drive(market, collect=True) for market in state.position.messages]
    moves = game.moves(state, seat)
    return seat, next((move for move in liked if move in moves), moves[0])


AUDITOR = Auditor(
    every_combination(new_persons=(False, True), english_2017=(False, True)),
    census,
    check,
    scramble,
    guided=[(2, 2, {"new_persons": True}, collector)],
    scramble_sparing=scramble_sparing,
    random_games=4,
)
