"""From a view to the values that the search works on."""

from collections import Counter
from collections.abc import Iterable

from bot.ai.notredame.borough import NOWHERE, Borough, Carriage, one
from bot.ai.notredame.carriage import REWARDS
from bot.ai.notredame.round import PERSONS, Outlook, Round, reach_of
from rules.notredame.components import ACTIONS, SECTORS
from rules.notredame.position import Player, Position, Secrets, View
from rules.notredame.turn import Turn


def set_of(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))


def _counts(values: Iterable[int]) -> int:
    return sum(value * one(place) for place, value in enumerate(values))


def _borough(player: Player, secrets: Secrets, emptied: int) -> Borough:
    friend = SECTORS.index(player.friend) if player.friend else NOWHERE
    others = player.cathedral, friend, player.cubes, player.supply, player.rat, player.doctor
    # A rival's rewards are secret, and only their number is known.
    held = Counter(secrets.messages or REWARDS[:1] * sum(player.colours))
    rewards = _counts(held[reward] for reward in REWARDS)
    carriage = Carriage(player.carriage, _counts(player.colours), rewards, emptied)
    return Borough(_counts([*map(player.pieces, SECTORS), *others]), player.coins, secrets.total, carriage)


def borough_in(turn: Turn) -> Borough:
    return _borough(turn.player, turn.secrets, set_of(turn.position.messages.keys() - turn.messages.keys()))


def boroughs_of(view: View) -> list[Borough]:
    """A rival's prestige is secret, and is taken to be the same as ours."""
    guessed = Secrets(view.secrets.prestige)
    return [
        _borough(player, view.secrets if seat == view.seat else guessed, 0)
        for seat, player in enumerate(view.position.players)
    ]


def round_of(position: Position, seat: int) -> Round:
    first, second, grey = map(PERSONS.index, position.persons)
    coin, cube, rat, prestige = (
        set_of(market for market, reward in position.messages.items() if reward == kind) for kind in REWARDS
    )
    return Round(
        position.round,
        (first, second, grey),
        position.rats,
        position.options.english_2017,
        position.players[seat].borough,
        (coin, cube, rat, prestige),
        reach_of(position.box.streets, position.boroughs),
    )


def drawn_by(view: View, owner: int, before: int = len(ACTIONS)) -> int:
    """The set of cards that the viewer knows to have been drawn from a deck, before that place in it."""
    cards = [card.action for card in view.position.played if card.owner == owner and card.place < before]
    for seen in view.seen:
        if seen.owner == owner and seen.places[0] < before:
            cards += seen.actions
    return set_of(map(ACTIONS.index, cards))


def outlook_of(view: View, seat: int) -> Outlook:
    """For any seat, from what the viewer knows."""
    position, seats = view.position, len(view.position.players)
    return Outlook(
        set_of(map(PERSONS.index, sum(position.grey, position.brown))),
        drawn_by(view, seat),
        drawn_by(view, (seat - 1) % seats),
        (seat - position.start) % seats,
    )
