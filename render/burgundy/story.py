"""Events as short lines: one for each action, with all that it gave."""

from collections.abc import Sequence

from render.burgundy import names, status
from render.burgundy.phrases import Phrases
from render.burgundy.spaces import space_name
from render.scene import Scene
from rules.burgundy import events as e
from rules.burgundy.components import PHASES
from rules.burgundy.position import View
from rules.contract import Event

#: These go on the line of the action that brought them.
OUTCOMES = (
    e.FilledArea,
    e.WonBonus,
    e.ScoredAnimals,
    e.Sailed,
    e.Gained,
    e.EarnedRouteBonus,
    e.LostEffect,
)


def set_up(scene: Scene[View]) -> list[str]:
    position, say, phrases = scene.view.position, scene.say, Phrases(scene.say)
    lines = [say("{name} goes first.", name=scene.name(position.order[0]))]
    for seat in position.order:
        player, name = position.players[seat], scene.name(seat)
        workers, goods = phrases.workers(player.workers), phrases.goods(player.goods)
        lines.append(
            say("{name} starts with {workers}. Goods: {goods}.", name=name, workers=workers, goods=goods)
        )
        if player.route:
            lines.append(say("{name}'s route: {spaces}.", name=name, spaces=phrases.route(player.route)))
    lines.append(status.stand_ins(position, say))
    if position.stage == "playing":
        lines += [*status.depot_lines(position, say), status.rolls(scene)]
    return list(filter(None, lines))


class Story:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._say = scene.say
        self._phrases = Phrases(scene.say)

    def lines(self, events: Sequence[Event]) -> list[str]:
        lines: list[str] = []
        for event in events:
            if not isinstance(event, OUTCOMES):
                lines += self._action(event) or self._of_the_table(event)
            elif lines:
                lines[-1] += f" {self._outcome(event)}"
            else:
                lines.append(self._outcome(event))
        return lines

    def _action(self, event: Event) -> list[str]:
        say, phrases, name = self._say, self._phrases, self._scene.name
        match event:
            case e.TookTile(seat, _, tile, depot):
                told = say(
                    "{name} took {tile} from {depot}.",
                    name=name(seat),
                    tile=phrases.tile(tile),
                    depot=phrases.depot(depot),
                )
            case e.PlacedTile(seat, _, tile, space):
                told = say(
                    "{name} placed {tile} on {space}.",
                    name=name(seat),
                    tile=phrases.tile(tile),
                    space=space_name(space),
                )
            case e.SoldGoods(seat, _, colour, count, points, silver, workers):
                told = say(
                    "{name} sold {goods} for {gains}.",
                    name=name(seat),
                    goods=phrases.goods([colour] * count),
                    gains=phrases.gains(points=points, silver=silver, workers=workers),
                )
            case e.TookWorkers(seat, _, workers, silver):
                gains = phrases.gains(workers=workers, silver=silver)
                told = say("{name} took {gains}.", name=name(seat), gains=gains)
            case e.Bought(seat, tile):
                return [say("{name} bought {tile}.", name=name(seat), tile=phrases.tile(tile))]
            case e.Discarded(seat, tile):
                return [
                    say("{name} discarded {tile} from storage.", name=name(seat), tile=phrases.tile(tile))
                ]
            case e.Loaded(seat, depots, goods):
                cargo, where = phrases.goods(goods), phrases.depots(depots)
                return [say("{name} loaded {goods} at {depot}.", name=name(seat), goods=cargo, depot=where)]
            case _:
                return []
        if event.paid and event.paid.workers:
            told += " " + say("Paid {workers}.", workers=phrases.workers(event.paid.workers))
        return [told]

    def _outcome(self, event: Event) -> str:
        say, phrases = self._say, self._phrases
        match event:
            case e.FilledArea(size=size, points=points):
                return say("Filled an area of {size}: {points}.", size=size, points=phrases.points(points))
            case e.WonBonus(kind=kind, points=points):
                kind_name = say(names.KINDS[kind])
                return say(
                    "Colour bonus for {kind}: {points}.", kind=kind_name, points=phrases.points(points)
                )
            case e.ScoredAnimals(points=points):
                return say("Gained {gains}.", gains=phrases.points(points))
            case e.Gained(_, _, silver, workers, points):
                return say(
                    "Gained {gains}.", gains=phrases.gains(points=points, silver=silver, workers=workers)
                )
            case e.Sailed():
                return say("Moved up the turn order track.")
            case e.EarnedRouteBonus(bonus=bonus):
                return say("Route bonus: {bonuses}.", bonuses=say(names.BONUSES[bonus]))
        assert isinstance(event, e.LostEffect)
        tile = say(names.TYPES[event.effect.of])
        if event.effect.of == "ship":
            return say("The ship loaded nothing.")
        return say("The effect of {tile} was not used.", tile=tile)

    def _of_the_table(self, event: Event) -> list[str]:
        say, phrases, name = self._say, self._phrases, self._scene.name
        match event:
            case e.ChoseEstate(seat):
                return [say("{name} has chosen an estate.", name=name(seat))]
            case e.EstatesShown(starts):
                return [
                    say(
                        "{name} plays estate {number}, from {space}.",
                        name=name(seat),
                        number=start.estate,
                        space=space_name(start.space),
                    )
                    for seat, start in enumerate(starts)
                ]
            case e.PhaseBegan(phase):
                return [say("Phase {phase} begins, with new tiles in the depots.", phase=PHASES[phase])]
            case e.RoundBegan(phase, number, order, dice, good, depot):
                line = status.round_line(self._scene, phase, number, order, dice)
                arrived = say("Depot {number} gets {goods}.", goods=phrases.goods([good]), number=depot)
                return [f"{line} {arrived}"]
            case e.MinesPaid(seat, silver, workers):
                gains = phrases.gains(silver=silver, workers=workers)
                return [say("{name}'s mines paid {gains}.", name=name(seat), gains=gains)]
            case e.GameEnded():
                return [say("The last phase is over.")]
        return []
