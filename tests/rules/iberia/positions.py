"""Positions of Iberia in a few lines, and short ways to play on from them.

state = position(seat("madrid", "soria", role="sailor"), cubes={"madrid": 2}, draws=[EPIDEMIC])
events = play(state, Treat("red"), EndTurn())
"""

from itertools import pairwise

from rules import GAMES
from rules.chance import Chance
from rules.iberia import diseases
from rules.iberia.components import COLOURS, EDITION, EPIDEMIC, EVENT_CARDS, components, route
from rules.iberia.pending import Acting
from rules.iberia.position import Options, Pile, Player, Position
from rules.iberia.state import State
from tests.rules.playing import Playing

IBERIA = GAMES["iberia"]
BOX = components()
#: For seats given no role: those that change the fewest ordinary moves come first.
SPARE_ROLES = ("rural_doctor", "agronomist", "railwayman", "politician", "scientist")


def seat(city, *hand, role=None, spare=None, offered=()):
    return Player(list(hand), role, city, spare, tuple(offered))


def cards(colour, count, *, but=()):
    """The first city cards of a colour, in alphabetical order."""
    return [name for name, city in BOX.cities.items() if city.colour == colour and name not in but][:count]


def position(
    *seats,
    current=0,
    actions=4,
    cubes=None,
    tokens=None,
    nurse_region=None,
    railways=(),
    hospitals=(),
    researched=(),
    outbreaks=0,
    epidemics=0,
    discards=(),
    draws=(),
    foreseen=0,
    cards_left=None,
    infections=(),
    bottom=(),
    infection_discards=(),
    **options,
):
    """A state in the action phase, with every piece and card not named in its supply or deck.

    seats       a second one waits in Gibraltar if only one is given
    cubes       {"madrid": 2} in the city's own colour, or {"madrid": {"red": 2, "blue": 1}}
    tokens      {region: count}
    railways    lines of cities, such as [("huesca", "zaragoza", "madrid")]
    hospitals   their cities
    epidemics   how many have been drawn, which sets the infection rate
    draws       the top of the player deck, `foreseen` of them known; plain city cards follow
    cards_left  cuts the player deck to this size: the other cards are discarded, the epidemics drawn
    infections  the top of the infection deck; the rest is alphabetical (A Coruña, Albacete, ...)
    bottom      the bottom of the infection deck, in the order it is drawn
    """
    options = Options(**options)
    players = _players(seats)
    on_board = _cubes(cubes or {})
    tokens = dict(tokens or {})
    discards = list(discards)
    unseen = _unseen([*(card for player in players for card in player.hand), *discards, *draws], len(players))
    to_come = BOX.epidemics[options.difficulty] - epidemics - list(draws).count(EPIDEMIC)
    if cards_left is None:
        player_deck = [*draws, *_with_epidemics(unseen, to_come)]
    else:
        kept = cards_left - len(draws)
        player_deck = [*draws, *unseen[:kept]]
        discards += unseen[kept:]
        epidemics += to_come
    named = _once([*infections, *bottom, *infection_discards], BOX.cities)
    infection_deck = [*infections, *(city for city in BOX.cities if city not in named), *reversed(bottom)]
    if nurse_region is None:
        nurse_region = next((BOX.regions_at[p.city][0] for p in players if p.role == "nurse"), None)
    face_up = Position(
        edition=EDITION,
        options=options,
        players=players,
        pending=[Acting()],
        current=current,
        turn=1,
        actions=actions,
        diseases=diseases.chosen(options.diseases, Chance.seeded(0)),
        cubes=on_board,
        cube_supply={colour: BOX.cubes - sum(on_board[colour].values()) for colour in COLOURS},
        tokens=tokens,
        token_supply=BOX.tokens - sum(tokens.values()),
        nurse_region=nurse_region,
        railways=_once([route(a, b) for line in railways for a, b in pairwise(line)], BOX.solid),
        hospitals={BOX.cities[city].colour: city for city in hospitals},
        researched=list(researched),
        outbreaks=outbreaks,
        rate_space=epidemics,
        epidemics_drawn=epidemics,
        discards=discards,
        infection_discards=list(infection_discards),
        foreseen=player_deck[:foreseen],
        piles=_piles(player_deck[foreseen:]),
        layers=[tuple(sorted(infection_deck))],
    )
    face_up.token_supply -= face_up.tokens_held_back
    if min(to_come, face_up.token_supply, face_up.railway_supply, *face_up.cube_supply.values()) < 0:
        raise ValueError("The position needs more epidemics, tokens, railways or cubes than the box holds.")
    return State(face_up, player_deck, infection_deck, Chance.seeded(0))


def _players(seats):
    seats = [*seats, seat("gibraltar")] if len(seats) == 1 else seats
    roles = (role for role in SPARE_ROLES if all(player.role != role for player in seats))
    return [Player(p.hand.copy(), p.role or next(roles), p.city, p.spare, p.offered) for p in seats]


def _cubes(by_city):
    cubes = {colour: {} for colour in COLOURS}
    for city, counts in by_city.items():
        own = BOX.cities[city].colour
        for colour, count in (counts if isinstance(counts, dict) else {own: counts}).items():
            if count:
                cubes[colour][city] = count
    return cubes


def _once(named, known):
    if wrong := [item for item in named if item not in known or named.count(item) > 1]:
        raise ValueError(f"Not in the box, or named twice: {wrong}")
    return named


def _unseen(named, players):
    """The player cards still to come, with the events last so that the next draws are quiet."""
    named = _once([card for card in named if card != EPIDEMIC], {*BOX.cities, *EVENT_CARDS})
    room = BOX.event_cards[players] - sum(card in EVENT_CARDS for card in named)
    if room < 0:
        raise ValueError(f"{players} players have only {BOX.event_cards[players]} event cards.")
    events = [card for card in EVENT_CARDS if card not in named][:room]
    return [city for city in BOX.cities if city not in named] + events


def _with_epidemics(plain, epidemics):
    deck = plain.copy()
    for pile in range(epidemics, 0, -1):
        deck.insert(len(plain) * pile // epidemics, EPIDEMIC)
    return deck


def _piles(deck):
    """A new pile begins at each epidemic but the first."""
    starts = [place for place, card in enumerate(deck) if card == EPIDEMIC][1:]
    return [Pile(b - a, EPIDEMIC in deck[a:b]) for a, b in pairwise([0, *starts, len(deck)]) if b > a]


_playing = Playing(IBERIA)
play, offered, refusal, told = _playing.play, _playing.offered, _playing.refusal, _playing.told


def step(state):
    """What the game is waiting at."""
    return state.position.pending[-1]
