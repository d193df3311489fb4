"""One player's borough, and what each card could make of it.

The engine asks its questions one by one and tells what happens. A search needs only the results, and many of
them. These leave out a few that are rarely worth having, and the tests hold the rest to the engine's.
"""

from msgspec import Struct
from msgspec.structs import replace

from bot.ai.notredame.road import Road
from bot.ai.notredame.setting import Setting
from rules.notredame.components import LAST_RAT_SPACE, MESSAGE_PRESTIGE, SECTORS, Action, Reward
from rules.notredame.plague import PENALTY
from rules.notredame.turn import Turn

EVERY_SECTOR = range(len(SECTORS))
SCHOOL, BANK, RESIDENCE, COACH_HOUSE, HOTEL, PARK, HOSPITAL = EVERY_SECTOR
NOWHERE = len(SECTORS)


class Sketch(Struct, frozen=True, gc=False):
    #: By sector, the friend included. The list is shared, and never changed.
    pieces: list[int]
    friend: int
    cubes: int
    supply: int
    coins: int
    rat: int
    cathedral: int
    prestige: int
    road: Road
    doctor: bool = False


def sketch_of(turn: Turn, road: Road | None = None) -> Sketch:
    """`road` is used again if the carriage has not moved."""
    player = turn.player
    if road is None or (road.carriage, road.colours) != (player.carriage, player.colours):
        streets = turn.position.box.streets
        road = Road(
            streets, player.borough, player.carriage, player.colours, turn.messages, turn.secrets.messages
        )
    return Sketch(
        [player.pieces(sector) for sector in SECTORS],
        SECTORS.index(player.friend) if player.friend else NOWHERE,
        player.cubes,
        player.supply,
        player.coins,
        player.rat,
        player.cathedral,
        turn.secrets.total,
        road,
        player.doctor,
    )


def added(pieces: list[int], sector: int, count: int = 1) -> list[int]:
    pieces = pieces.copy()
    pieces[sector] += count
    return pieces


def with_cubes(me: Sketch) -> list[int]:
    """The sectors that hold more than the friend."""
    return [sector for sector, pieces in enumerate(me.pieces) if pieces > (sector == me.friend)]


def score(me: Sketch, prestige: int) -> Sketch:
    return replace(me, prestige=me.prestige + prestige + me.pieces[PARK] // 2) if prestige else me


def take_cubes(me: Sketch, cubes: int) -> Sketch:
    cubes = min(cubes, me.supply)
    return replace(me, cubes=me.cubes + cubes, supply=me.supply - cubes)


def rat_back(me: Sketch, spaces: int = 1) -> Sketch:
    return replace(me, rat=me.rat - spaces if spaces < me.rat else 0)


def bonuses(me: Sketch) -> list[Sketch]:
    return [replace(me, coins=me.coins + 1), take_cubes(me, 1), rat_back(me)]


def pay_out(me: Sketch, reward: Reward, messages: int = 1) -> Sketch:
    me = score(me, messages * MESSAGE_PRESTIGE[reward])
    if reward == "coin":
        return replace(me, coins=me.coins + messages)
    if reward == "cube":
        return take_cubes(me, messages)
    return rat_back(me, messages) if reward == "rat" else me


def act(me: Sketch, sector: int, setting: Setting) -> list[Sketch]:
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
        return [pay_out(replace(me, road=road), reward) for reward, road in me.road.collections(pieces)] or [
            me
        ]
    once = bonuses(me)
    if pieces < (3 if setting.english_2017 else 4):
        return once
    return [twice for first, got in enumerate(once) for twice in bonuses(got)[first:]]


def lifts(me: Sketch, but: int) -> list[Sketch]:
    """With a cube taken off the board, from anywhere but that sector, or Notre Dame for NOWHERE."""
    lifted = [replace(me, pieces=added(me.pieces, sector, -1)) for sector in with_cubes(me) if sector != but]
    if me.cathedral and but != NOWHERE:
        lifted.append(replace(me, cathedral=me.cathedral - 1))
    return lifted


def move_friend(me: Sketch, setting: Setting) -> list[Sketch]:
    left = me.pieces if me.friend == NOWHERE else added(me.pieces, me.friend, -1)
    results = []
    for sector in EVERY_SECTOR:
        if sector != me.friend:
            results += act(replace(me, pieces=added(left, sector), friend=sector), sector, setting)
    return results


def play(me: Sketch, card: Action, setting: Setting) -> list[Sketch]:
    if card == "friend":
        return move_friend(me, setting)
    if card == "notre_dame":
        return [me] + [
            score(replace(giver, coins=me.coins - coins, cathedral=me.cathedral + 1), prestige)
            for giver in ([replace(me, cubes=me.cubes - 1)] if me.cubes else lifts(me, NOWHERE))
            for coins, prestige in setting.box.donations.items()
            if coins <= me.coins
        ]
    sector = SECTORS.index(card)
    if me.cubes:
        return act(replace(me, pieces=added(me.pieces, sector), cubes=me.cubes - 1), sector, setting)
    results = [me]
    for lifted in lifts(me, sector):
        results += act(replace(lifted, pieces=added(lifted.pieces, sector)), sector, setting)
    return results


def rat_after(me: Sketch, rats: int) -> int:
    """Past the last space is the penalty."""
    return max(me.rat - me.pieces[HOSPITAL] + (0 if me.doctor else rats), 0)


def plague(me: Sketch, rats: int) -> Sketch:
    """Of several fullest sectors, the first loses the cube."""
    rat = rat_after(me, rats)
    if rat <= LAST_RAT_SPACE:
        return replace(me, rat=rat, doctor=False)
    me = replace(me, rat=LAST_RAT_SPACE, doctor=False, prestige=max(me.prestige - PENALTY, 0))
    if not (sectors := with_cubes(me)):
        return me
    fullest = max(sectors, key=me.pieces.__getitem__)
    return replace(me, pieces=added(me.pieces, fullest, -1), supply=me.supply + 1)


def leave_cathedral(me: Sketch) -> Sketch:
    return replace(me, cathedral=0, supply=me.supply + me.cathedral)
