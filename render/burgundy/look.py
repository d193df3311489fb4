"""Burgundy's board in words."""

from itertools import groupby

from render.burgundy import names, status
from render.burgundy.phrases import Phrases, signs
from render.burgundy.spaces import space_name
from render.reference import Topic, topic
from render.scene import Scene
from render.speech import Speech
from render.text.language import N_
from rules.burgundy import placing
from rules.burgundy.components import KINDS, PHASE_POINTS
from rules.burgundy.estates import Estate, estate
from rules.burgundy.position import Player, View


class Look:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._say = scene.say
        self._position = scene.view.position
        self._phrases = Phrases(scene.say)
        self._speech = Speech(signs(scene.say), scene.say)

    def overview(self) -> list[str]:
        position, seat, say = self._position, self._scene.seat, self._say
        summary = self._speech.lines(status.summary(self._scene).split("\n"))
        if seat is None or position.stage == "over":
            return summary
        player = position.players[seat]
        own = status.possessions(player, say)
        if position.stage == "choosing":
            return list(filter(None, [self._own_start(), own, *summary, status.stand_ins(position, say)]))
        opening = [own, self._open_spaces(player)]
        return [*filter(None, opening), *summary, *status.depot_lines(position, say)]

    def topics(self) -> list[Topic]:
        say, position = self._say, self._position
        topics = [
            Topic(f"estate_{seat}", title, tuple(self.player(seat)), names=(title, label))
            for seat, label in enumerate(map(self._scene.label, range(len(position.players))))
            for title in [say("{name}'s estate", name=label)]
        ]
        if position.stage != "choosing":
            topics.insert(0, topic(say, "depots", N_("Depots"), self._depots()))
        return [*topics, topic(say, "round", N_("Round and bonuses"), self._round())]

    def _own_start(self) -> str:
        if not (start := self._scene.view.start):
            return ""
        return self._say(
            "Your choice: estate {number}, with the castle on {space}.",
            number=start.estate,
            space=space_name(start.space),
        )

    def _depots(self) -> list[str]:
        tiles = dict.fromkeys(tile for depot in self._position.depots for tile in depot if tile)
        return [*status.depot_lines(self._position, self._say), *status.explained(sorted(tiles), self._say)]

    def player(self, seat: int) -> list[str]:
        say, phrases, position = self._say, self._phrases, self._position
        player, name = position.players[seat], self._scene.name(seat)
        lines = [
            status.standing(player, f"**{name}**", say),
            status.possessions(player, say),
            say("Sold: {goods}.", goods=phrases.goods(player.sold)),
        ]
        if player.dice:
            lines.append(say("Dice not used yet: {dice}.", dice=phrases.dice(player.dice)))
        if left := player.route[len(player.sold) :]:
            lines.append(say("{name}'s route: {spaces}.", name=name, spaces=phrases.route(left)))
        lines += [
            say(
                "Colour bonus for {kind}: {points}.",
                kind=say(names.KINDS[kind]),
                points=phrases.points(points),
            )
            for kind, points in player.bonuses
        ]
        lines += status.knowledge(player, say)
        lines.append(self._open_spaces(player))
        for number in player.sides if position.stage == "choosing" else [player.estate]:
            lines.append(say("**Estate {number}**, area by area, with each space's die:", number=number))
            lines += self._areas(estate(position.edition, number), player)
        return list(filter(None, lines))

    def _areas(self, printed: Estate, player: Player) -> list[str]:
        say, lines = self._say, []
        for area in sorted(printed.areas, key=lambda area: KINDS.index(printed.kinds[area[0]])):
            spaces = say.series(
                say("{tile} on {space}", tile=self._phrases.tile(tile), space=space_name(space))
                if (tile := player.spaces[space])
                else self._empty(printed, space)
                for space in area
            )
            lines.append(
                say("{kind}: {spaces}.", kind=say(names.KINDS[printed.kinds[area[0]]]), spaces=spaces)
            )
        return lines

    def _empty(self, printed: Estate, space: int) -> str:
        return self._say("{space} needs {die}", space=space_name(space), die=printed.numbers[space])

    def _open_spaces(self, player: Player) -> str:
        say, printed = self._say, self._position.estate_of(player)
        by_kind = groupby(
            sorted(player.open_spaces, key=printed.kinds.__getitem__), printed.kinds.__getitem__
        )
        kinds = [
            say(
                "{kind}: {spaces}.",
                kind=say(names.KINDS[kind]),
                spaces=say.series(self._empty(printed, space) for space in spaces),
            )
            for kind, spaces in by_kind
        ]
        return " ".join([say("These spaces touch a filled one."), *kinds]) if kinds else ""

    def _round(self) -> list[str]:
        say, phrases, position = self._say, self._phrases, self._position
        track = say.series(
            say(
                "{name} on space {number}",
                name=self._scene.name(seat),
                number=position.players[seat].ships + 1,
            )
            for seat in position.track
        )
        lines = [
            self._speech.text(status.rolls(self._scene)) if position.round else "",
            say("The turn order track, from the front: {track}.", track=track),
            say(
                "Filling an area gives {points} more in this phase.",
                points=phrases.points(PHASE_POINTS[position.phase]),
            ),
        ]
        if position.goods_to_come:
            goods = say.series(map(phrases.colour, position.goods_to_come))
            lines.append(say("The next rounds' goods: {goods}.", goods=goods))
        lines += [
            say(
                "Colour bonus for {kind}: {points}.",
                kind=say(names.KINDS[kind]),
                points=phrases.points(left[0]),
            )
            for kind in KINDS
            if (left := placing.bonuses_left(position, kind))
        ]
        return [*lines, status.stand_ins(position, say)]
