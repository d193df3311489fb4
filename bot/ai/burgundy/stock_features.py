"""What workers, silver, goods, the route and the turn order promise."""

from itertools import permutations

from bot.ai.burgundy.outlook import Features, Outlook
from rules.burgundy import knowledge_tiles as tiles
from rules.burgundy.components import POINTS_FOR_A_GOOD, PRICE, Bonus, RouteSpace

_DICE_HELPERS = {tiles.WORKERS_STEP_TWICE, tiles.FREE_STEP_TO_TAKE, *tiles.FREE_STEP_TO_PLACE.values()}


def of_workers(workers: int, knowledge: tuple[int, ...], stored: int, numbers: int) -> Features:
    """`numbers` is how many die numbers would place a stored tile."""
    for step in (1, 2, 3, 4, 6, 9):
        yield f"workers from {step}", workers >= step
    yield "workers", min(workers, 12) / 2
    yield f"storage {stored}", 1
    yield f"numbers to place {min(numbers, 5)}", 1
    if workers < 3:
        shortage = (3 - workers) / 2
        yield f"few workers, storage {stored}", shortage
        yield "few workers, numbers to place", shortage * numbers / 2
        yield "few workers, helped", shortage * len(_DICE_HELPERS.intersection(knowledge))
        yield "few workers, well paid", shortage * (tiles.WORKERS_BRING_SILVER in knowledge)
        yield "few workers, doubled", shortage * (tiles.TWICE_THE_WORKERS in knowledge)
    if tiles.WORKERS_STEP_TWICE in knowledge:
        yield "workers that step twice", min(workers, 6) / 2


def of_silver(
    outlook: Outlook, silver: int, mines: int, any_depot: bool, for_sale: int, stored: int
) -> Features:
    """`for_sale` is how many tiles of the black depot the estate has room for."""
    yield "silver", min(silver, 10) / 2
    if not outlook.rounds_left_in_phase:
        silver += mines
    for step in range(1, 7):
        yield f"silver from {step}", silver >= step
    if any_depot:
        yield "silver for any depot", min(silver, 6) / 2
    if silver >= PRICE:
        yield "can buy, tiles stored", stored / 2
        if outlook.rounds_left_in_phase:
            yield f"can buy, choice of {min(for_sale, 3)}", 1
        else:
            yield "can buy in a new phase", 1


def of_goods(
    outlook: Outlook,
    goods: tuple[int, ...],
    sold: tuple[int, ...],
    knowledge: tuple[int, ...],
    warehouse: bool,
) -> Features:
    colours = sorted(set(goods))
    yield f"colours held {len(colours)}", 1
    for colour in colours:
        count = goods.count(colour)
        yield f"goods in a lot of {min(count, 3)}", count * (POINTS_FOR_A_GOOD[outlook.players] - 1) / 2
    if warehouse and goods:
        yield (
            "goods for a warehouse",
            max(map(goods.count, colours)) * (POINTS_FOR_A_GOOD[outlook.players] - 1) / 2,
        )
    for number, amount in (
        (tiles.SALES_PAY_MORE_SILVER, len(colours)),
        (tiles.SALES_PAY_A_WORKER, len(colours)),
        (tiles.COLOURS_SOLD, len(set(goods) - set(sold))),
        (tiles.GOODS_SOLD, len(goods) / 2),
    ):
        if number in knowledge:
            yield f"goods for knowledge {number}", amount
    if tiles.COLOURS_SOLD in knowledge:
        yield "colours counted already", len(set(sold)) / 2
    yield "goods sold", len(sold) / 4


def of_route(goods: tuple[int, ...], ahead: tuple[RouteSpace, ...]) -> Features:
    """The bonuses that the best order of sales would win, each with the sales that it waits for."""
    yield "route spaces", len(ahead) / 4
    yield "route ahead", 1
    orders = (_route_bonuses(goods, order, ahead) for order in permutations(sorted(set(goods))))
    for sale, bonus in max(orders, key=lambda won: sum(1 / (1 + sale) for sale, _ in won)):
        yield f"route bonus at sale {sale}", 1
        yield f"route {bonus}", 1 / sale
    yield "route's next colour missing", ahead[0].colour not in goods


def _route_bonuses(
    goods: tuple[int, ...], order: tuple[int, ...], ahead: tuple[RouteSpace, ...]
) -> list[tuple[int, Bonus]]:
    laid = [(sale, colour) for sale, colour in enumerate(order, 1) for _ in range(goods.count(colour))]
    return [
        (sale, space.bonus)
        for (sale, colour), space in zip(laid, ahead, strict=False)
        if colour == space.colour
    ]


def of_order(outlook: Outlook, place: int, lead: int) -> Features:
    """`place` is on the track, from 0, and `lead` is in ships over the furthest rival."""
    rounds = outlook.rounds_left_in_phase
    yield f"place in order with {rounds} rounds", place / (outlook.players - 1)
    yield f"lead in ships {max(-2, min(lead, 2))}", 1
    yield "first in order", place == 0


def of_cargo(outlook: Outlook, goods: int, stored: bool) -> Features:
    """`goods` is the most that a ship could load."""
    yield (
        f"cargo for a ship {'stored' if stored else 'to come'}",
        goods * POINTS_FOR_A_GOOD[outlook.players] / 4,
    )


def of_stored_knowledge(points: int) -> Features:
    yield "stored knowledge points", points / 4
