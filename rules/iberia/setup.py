"""Set-up, in the rulebook's seven steps."""

from rules.chance import Chance
from rules.contract import Move
from rules.iberia import decks, diseases
from rules.iberia.components import COLOURS, EDITION, EPIDEMIC, EVENT_CARDS, ROLES, components
from rules.iberia.events import NursePlaced, RoleChosen, Started
from rules.iberia.moves import ChooseRole, StartAt, StartNurse
from rules.iberia.pending import SettingUp
from rules.iberia.phase import Log, Phase
from rules.iberia.position import Options, Pile, Player, Position
from rules.iberia.state import State
from rules.iberia.turn import begin_turn

FIRST_INFECTIONS = (3, 3, 3, 2, 2, 2, 1, 1, 1)


def new_game(count: int, chance: Chance, options: Options) -> State:
    box = components(EDITION)
    event_cards = chance.shuffled(EVENT_CARDS)[: box.event_cards[count]]
    cards = chance.shuffled([*box.cities, *event_cards])
    dealt = box.starting_cards[count]
    players = [Player(cards[seat * dealt : (seat + 1) * dealt]) for seat in range(count)]
    if options.roles == "random":
        for player, role in zip(players, chance.shuffled(ROLES), strict=False):
            player.role = role
    piles = _piles(cards[count * dealt :], box.epidemics[options.difficulty], chance)
    position = Position(
        edition=EDITION,
        options=options,
        players=players,
        pending=[SettingUp()],
        current=0,
        cubes={colour: {} for colour in COLOURS},
        cube_supply=dict.fromkeys(COLOURS, box.cubes),
        token_supply=box.tokens,
        piles=[Pile(len(pile), epidemic=True) for pile in piles],
        layers=[tuple(sorted(box.cities))],
    )
    position.current = _first_player(position)
    state = State(position, [card for pile in piles for card in pile], chance.shuffled([*box.cities]), chance)
    position.diseases = diseases.chosen(options.diseases, chance)
    position.token_supply -= position.tokens_held_back
    for cubes in FIRST_INFECTIONS:
        city = decks.turn_infection_card(state)
        colour = box.cities[city].colour
        position.cubes[colour][city] = cubes
        position.cube_supply[colour] -= cubes
    return state


def _piles(cards: list[str], epidemics: int, chance: Chance) -> list[list[str]]:
    """As equal as can be, the smaller ones at the bottom, with an epidemic shuffled into each."""
    return [chance.shuffled([*cards[pile::epidemics], EPIDEMIC]) for pile in range(epidemics)]


def _first_player(position: Position) -> int:
    """Whoever holds the oldest city. More cards are dealt than there are events, so someone holds one."""
    cities = position.box.cities
    held = [card for player in position.players for card in player.hand if card in cities]
    return position.holder(min(held, key=lambda card: cities[card].founded))


def _choices(position: Position, seat: int) -> list[Move]:
    player = position.players[seat]
    if player.role is None:
        taken = {other.role for other in position.players}
        return [ChooseRole(role) for role in ROLES if role not in taken]
    if not player.city:
        return [StartAt(city) for city in position.city_cards(seat) or position.box.cities]
    if player.role == "nurse" and position.nurse_region is None:
        return [StartNurse(region) for region in position.box.regions_at[player.city]]
    return []


class SetUpPhase(Phase[SettingUp]):
    def proceed(self, state: State, step: SettingUp, log: Log) -> bool:
        position = state.position
        waiting = self.waiting(position, step)
        if not waiting:
            position.pending.pop()
            begin_turn(position, position.current, log)
            return True
        for seat in waiting:
            if len(choices := _choices(position, seat)) == 1:
                self.play(state, step, seat, choices[0], log)
                return True
        return False

    def waiting(self, position: Position, step: SettingUp) -> list[int]:
        return [
            seat
            for seat, player in enumerate(position.players)
            if not player.city or (player.role == "nurse" and position.nurse_region is None)
        ]

    def moves(self, state: State, step: SettingUp, seat: int) -> list[Move]:
        return _choices(state.position, seat)

    def play(self, state: State, step: SettingUp, seat: int, move: Move, log: Log) -> None:
        player = state.position.players[seat]
        match move:
            case ChooseRole(role):
                player.role = role
                log.append(RoleChosen(seat, role))
            case StartAt(city):
                player.city = city
                log.append(Started(seat, city))
            case StartNurse(region):
                state.position.nurse_region = region
                log.append(NursePlaced(region))
