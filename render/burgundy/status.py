"""The position in words: whose move it is, how everyone stands, and the pictures' alt text."""

from collections.abc import Iterable, Sequence

from render.burgundy import effects, names
from render.burgundy.guide import TIES
from render.burgundy.phrases import DICE, Phrases
from render.burgundy.spaces import space_name
from render.scene import Scene
from render.text.language import N_, Language
from rules.burgundy import depots, scoring
from rules.burgundy.components import BLACK_DEPOT, FACES, PHASES, ROUNDS_IN_A_PHASE, Kind, Tile
from rules.burgundy.estates import estate
from rules.burgundy.events import RoundBegan
from rules.burgundy.position import Player, Position, View
from rules.contract import Outcome


def headline(scene: Scene[View]) -> str:
    position, say = scene.view.position, scene.say
    if scene.outcome:
        winner = scene.outcome.winners[0]
        return "🏆 " + say(
            "{winner} has won in Burgundy, with {points}! Thank you for playing, {names}.",
            winner=scene.name(winner),
            points=Phrases(say).points(scene.outcome.scores[winner]),
            names=say.all_of(map(scene.called, range(len(position.players)))),
        )
    if scene.viewer is not None and scene.viewer not in scene.waiting:
        return say("The game is waiting for {names}.", names=say.all_of(map(scene.name, scene.waiting)))
    if position.stage == "choosing":
        called = scene.waiting if scene.viewer is None else [scene.viewer]
        return say("{names}, choose your estate.", names=say.all_of(map(scene.called, called)))
    dice = Phrases(say).dice(position.player.dice)
    return say(_asked(position), name=scene.called(position.current), dice=dice)


def _asked(position: Position) -> str:
    if position.player.must_discard:
        return N_("{name}, it is your turn: discard a tile.")
    if position.chain:
        return N_("{name}, it is your turn: use an effect.")
    if len(position.player.dice) == 1:
        return N_("{name}, it is your turn. One die is left: {dice}.")
    if position.player.dice:
        return N_("{name}, it is your turn. Dice: {dice}.")
    if depots.purchases(position):
        return N_("{name}, you can still buy a tile, or end your turn.")
    return N_("{name}, both dice are used: end your turn.")


def open_effect(position: Position, say: Language) -> str:
    effect = position.chain[-1]
    if effect.of == "ship":
        return say("**Which goods does your ship load?** You can hold three colours.")
    text = N_("**Route bonus, {tile}:** {effect}") if effect.from_route else N_("**{tile}:** {effect}")
    return say(text, tile=say(names.BONUSES[effect.of]), effect=say(effects.BONUSES[effect.of]))


def brief(scene: Scene[View]) -> str:
    position, say, lines = scene.view.position, scene.say, []
    if scene.seat is not None:
        lines.append(standing(position.players[scene.seat], f"**{scene.name(scene.seat)}**", say))
    if position.phase == 0 and position.round <= 1:
        # The first roll is part of the set-up, so no event tells of it.
        if position.round and not any(isinstance(event, RoundBegan) for event in scene.recap):
            lines.append(rolls(scene))
        lines.append(stand_ins(position, say))
    return "\n".join(filter(None, [*lines, _time_left(position, say)]))


def summary(scene: Scene[View]) -> str:
    position, say = scene.view.position, scene.say
    if scene.outcome:
        return "\n".join(_result(scene, scene.outcome))
    lines = [standing(position.players[seat], f"**{scene.name(seat)}**", say) for seat in position.order]
    if position.stage == "playing":
        lines += [rolls(scene), _time_left(position, say)]
    return "\n".join(filter(None, lines))


def standing(player: Player, name: str, say: Language) -> str:
    phrases = Phrases(say)
    return say(
        "{name}: {points} ({total} if it ended now), {silver}, {workers}.",
        name=name,
        points=phrases.points(player.points),
        total=scoring.score(player),
        silver=phrases.silver(player.silver),
        workers=phrases.workers(player.workers),
    )


def rolls(scene: Scene[View]) -> str:
    position = scene.view.position
    dice = [player.rolled for player in position.players]
    return round_line(scene, position.phase, position.round, position.order, dice)


def round_line(
    scene: Scene[View], phase: int, number: int, order: Sequence[int], dice: Sequence[Sequence[int]]
) -> str:
    """Everyone's dice, in the order of play."""
    phrases = Phrases(scene.say)
    return f"{DICE} " + scene.say(
        "**{round}:** {rolls}.",
        round=phrases.round(phase, number),
        rolls=phrases.rolls((scene.name(seat), dice[seat]) for seat in order),
    )


def _time_left(position: Position, say: Language) -> str:
    if position.round < ROUNDS_IN_A_PHASE:
        return ""
    if position.phase == len(PHASES) - 1:
        return "🏁 " + say("This is the last round. Stored tiles score nothing.")
    return say("The depots' tiles are replaced after this round.")


def stand_ins(position: Position, say: Language) -> str:
    """Empty without Trade Routes, and once every card is corrected."""
    if not (position.options.trade_routes and position.stand_in_cards):
        return ""
    return say.plural(
        "{count} of the {cards} route cards is a stand-in.",
        "{count} of the {cards} route cards are stand-ins.",
        len(position.stand_in_cards),
        cards=len(position.route_cards),
    )


def large_areas(position: Position, number: int, say: Language) -> str:
    """The estates differ most in these."""
    printed = estate(position.edition, number)

    def sizes(kind: Kind) -> str:
        found = (len(area) for area in printed.areas if printed.kinds[area[0]] == kind)
        return say.series(map(str, sorted(found, reverse=True)))

    return say("Towns of {towns}. Pastures of {pastures}.", towns=sizes("building"), pastures=sizes("animal"))


def _result(scene: Scene[View], outcome: Outcome) -> list[str]:
    position, say = scene.view.position, scene.say
    lines = [
        say(
            "**{rank}. {name}: {total}.** In play {in_play}, knowledge {knowledge}, goods {goods}, "
            "silver {silver}, workers {workers}.",
            rank=outcome.ranks[seat],
            name=scene.name(seat),
            total=Phrases(say).points(outcome.scores[seat]),
            **scoring.tally(position.players[seat])._asdict(),
        )
        for seat in scoring.standing(position)
    ]
    return lines + [say(TIES)] * (len(set(outcome.scores)) < len(outcome.scores))


def possessions(player: Player, say: Language) -> str:
    phrases = Phrases(say)
    return say(
        "Storage: {tiles}. Goods: {goods}.",
        tiles=phrases.tiles(player.storage),
        goods=phrases.goods(player.goods),
    )


def explained(tiles: Iterable[Tile], say: Language) -> list[str]:
    return [
        say("**{tile}:** {effect}", tile=names.tile_name(tile, say), effect=effects.effect_of(tile, say))
        for tile in tiles
    ]


def knowledge(player: Player, say: Language) -> list[str]:
    return explained((Tile("knowledge", number=number) for number in player.knowledge), say)


def _depot_line(position: Position, depot: int, say: Language) -> str:
    phrases = Phrases(say)
    tiles = phrases.tiles(position.depots[depot])
    if depot == BLACK_DEPOT:
        return say("Black depot: {tiles}.", tiles=tiles)
    line = say("Depot {number}: {tiles}.", number=depot, tiles=tiles)
    goods = position.depot_goods[depot]
    return f"{line} {say('Goods: {goods}.', goods=phrases.goods(goods))}" if goods else line


def depot_lines(position: Position, say: Language) -> list[str]:
    return [_depot_line(position, depot, say) for depot in (*FACES, BLACK_DEPOT)]


def alt_text(position: Position, seats: Sequence[str], seat: int, say: Language) -> str:
    """Of a picture with that seat's estate. Discord keeps only the first 1024 characters."""
    phrases, player = Phrases(say), position.players[seat]
    if position.stage == "choosing":
        sides = [
            say("Estate {number}: {areas}", number=side, areas=large_areas(position, side, say))
            for side in player.sides
        ]
        return " ".join([say("The two estates that {name} chooses from.", name=seats[seat]), *sides])
    placed = say.series(
        say("{tile} on {space}", tile=phrases.tile(tile), space=space_name(space))
        for space, tile in enumerate(player.spaces)
        if tile
    )
    parts = [
        say(
            "{round}: the depots and {name}'s estate.",
            round=phrases.round(position.phase, position.round),
            name=seats[seat],
        ),
        standing(player, seats[seat], say),
        possessions(player, say),
        say(
            "Dice: {rolls}.",
            rolls=phrases.rolls((seats[s], position.players[s].rolled) for s in position.order),
        ),
        *depot_lines(position, say),
        *(standing(position.players[other], seats[other], say) for other in position.order if other != seat),
        say("Placed: {tiles}.", tiles=placed),
    ]
    return " ".join(parts)
