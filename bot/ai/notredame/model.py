"""A fast forward model of one player's borough: the results of each card.

The engine asks its questions one by one and tells what happens. A search needs only the results, and many of
them. These leave out a few that are rarely worth having, and the tests hold the rest to the engine's.
"""

from msgspec import Struct
from msgspec.structs import replace

from bot.ai.notredame.carriage import Carriage
from bot.ai.notredame.context import RoundContext
from rules.notredame.components import LAST_RAT_SPACE, MESSAGE_PRESTIGE, SECTORS, Action, Reward
from rules.notredame.plague import PENALTY
from rules.notredame.turn import Turn

EVERY_SECTOR = range(len(SECTORS))
SCHOOL, BANK, RESIDENCE, COACH_HOUSE, HOTEL, PARK, HOSPITAL = EVERY_SECTOR
NOWHERE = len(SECTORS)


class Model(Struct, frozen=True, gc=False):
    #: By sector, the friend included. The list is shared, and never changed.
    pieces: list[int]
    friend: int
    cubes: int
    supply: int
    coins: int
    rat: int
    cathedral: int
    prestige: int
    carriage: Carriage
    doctor: bool = False


def model_of(turn: Turn, carriage: Carriage | None = None) -> Model:
    """`carriage` is used again if the carriage has not moved."""
    player = turn.player
    if carriage is None or (carriage.stands_at, carriage.colours) != (player.carriage, player.colours):
        streets = turn.position.box.streets
        carriage = Carriage(
            streets, player.borough, player.carriage, player.colours, turn.messages, turn.secrets.messages
        )
    return Model(
        [player.pieces(sector) for sector in SECTORS],
        SECTORS.index(player.friend) if player.friend else NOWHERE,
        player.cubes,
        player.supply,
        player.coins,
        player.rat,
        player.cathedral,
        turn.secrets.total,
        carriage,
        player.doctor,
    )


def added(pieces: list[int], sector: int, count: int = 1) -> list[int]:
    pieces = pieces.copy()
    pieces[sector] += count
    return pieces


def with_cubes(me: Model) -> list[int]:
    """The sectors that hold more than the friend."""
    return [sector for sector, pieces in enumerate(me.pieces) if pieces > (sector == me.friend)]


def score(me: Model, prestige: int) -> Model:
    return replace(me, prestige=me.prestige + prestige + me.pieces[PARK] // 2) if prestige else me


def take_cubes(me: Model, cubes: int) -> Model:
    cubes = min(cubes, me.supply)
    return replace(me, cubes=me.cubes + cubes, supply=me.supply - cubes)


def rat_back(me: Model, spaces: int = 1) -> Model:
    return replace(me, rat=me.rat - spaces if spaces < me.rat else 0)


def bonuses(me: Model) -> list[Model]:
    return [replace(me, coins=me.coins + 1), take_cubes(me, 1), rat_back(me)]


def pay_out(me: Model, reward: Reward, messages: int = 1) -> Model:
    me = score(me, messages * MESSAGE_PRESTIGE[reward])
    if reward == "coin":
        return replace(me, coins=me.coins + messages)
    if reward == "cube":
        return take_cubes(me, messages)
    return rat_back(me, messages) if reward == "rat" else me


def act(me: Model, sector: int, context: RoundContext) -> list[Model]:
    pieces = me.pieces[sector]
    if sector >= PARK:
        return [rat_back(me)]
    if sector == SCHOOL:
        return [take_cubes(me, pieces)]
    if sector == BANK:
        return [replace(me, coins=me.coins + pieces)]
    if sector == RESIDENCE:
        return [score(me, pieces)]
    if sector == COACH_HOUSE:
        return [
            pay_out(replace(me, carriage=carriage), reward)
            for reward, carriage in me.carriage.collections(pieces)
        ] or [me]
    once = bonuses(me)
    if pieces < (3 if context.english_2017 else 4):
        return once
    return [twice for first, got in enumerate(once) for twice in bonuses(got)[first:]]


def lifts(me: Model, but: int) -> list[Model]:
    """With a cube taken off the board, from anywhere but that sector, or Notre Dame for NOWHERE."""
    lifted = [replace(me, pieces=added(me.pieces, sector, -1)) for sector in with_cubes(me) if sector != but]
    if me.cathedral and but != NOWHERE:
        lifted.append(replace(me, cathedral=me.cathedral - 1))
    return lifted


def move_friend(me: Model, context: RoundContext) -> list[Model]:
    left = me.pieces if me.friend == NOWHERE else added(me.pieces, me.friend, -1)
    results = []
    for sector in EVERY_SECTOR:
        if sector != me.friend:
            results += act(replace(me, pieces=added(left, sector), friend=sector), sector, context)
    return results


def play(me: Model, card: Action, context: RoundContext) -> list[Model]:
    if card == "friend":
        return move_friend(me, context)
    if card == "notre_dame":
        return [me] + [
            score(replace(giver, coins=me.coins - coins, cathedral=me.cathedral + 1), prestige)
            for giver in ([replace(me, cubes=me.cubes - 1)] if me.cubes else lifts(me, NOWHERE))
            for coins, prestige in context.box.donations.items()
            if coins <= me.coins
        ]
    sector = SECTORS.index(card)
    if me.cubes:
        return act(replace(me, pieces=added(me.pieces, sector), cubes=me.cubes - 1), sector, context)
    results = [me]
    for lifted in lifts(me, sector):
        results += act(replace(lifted, pieces=added(lifted.pieces, sector)), sector, context)
    return results


def rat_after(me: Model, rats: int) -> int:
    """Past the last space is the penalty."""
    return max(me.rat - me.pieces[HOSPITAL] + (0 if me.doctor else rats), 0)


def plague(me: Model, rats: int) -> Model:
    """Of several fullest sectors, the first loses the cube."""
    rat = rat_after(me, rats)
    if rat <= LAST_RAT_SPACE:
        return replace(me, rat=rat, doctor=False)
    me = replace(me, rat=LAST_RAT_SPACE, doctor=False, prestige=max(me.prestige - PENALTY, 0))
    if not (sectors := with_cubes(me)):
        return me
    fullest = max(sectors, key=me.pieces.__getitem__)
    return replace(me, pieces=added(me.pieces, fullest, -1), supply=me.supply + 1)


def leave_cathedral(me: Model) -> Model:
    return replace(me, cathedral=0, supply=me.supply + me.cathedral)
