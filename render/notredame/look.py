"""Notre Dame's board in words."""

from render.notredame import effects, names, plan, status
from render.notredame.phrases import EMOJI, Phrases
from render.reference import Topic, topic
from render.scene import Scene
from render.speech import Signs, Speech
from render.text.language import N_, NC_, Language
from rules.notredame.actions import wanted_colours
from rules.notredame.components import MARKETS, ROUNDS, ROUNDS_IN_A_PERIOD, SECTORS, distances
from rules.notredame.position import View


def signs(say: Language) -> Signs:
    """These emoji are dropped, since each stands beside its word."""
    ornaments = (*EMOJI.values(), "⚠️", "📝", "✋", "⏸️", "🐀")
    return {ornament + space: "" for ornament in ornaments for space in " \N{NO-BREAK SPACE}"}


class Look:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._say = scene.say
        self._view = scene.view
        self._position = scene.view.position
        self._phrases = Phrases(self._position, scene.say)
        self._speech = Speech(signs(scene.say), scene.say)
        seats = len(self._position.players)
        self._order = [(self._position.start + step) % seats for step in range(seats)]

    def overview(self) -> list[str]:
        seat = self._view.seat
        if self._position.final:
            return status.summary(self._scene).split("\n")
        lines = [self._round()]
        if seat is not None:
            lines += [self._purse(seat), *self._own(seat), self._carriage(seat), *self._in_reach(seat)]
        others = [self._purse(other) for other in self._order if other != seat]
        return list(filter(None, [*lines, *self._persons(), self._cathedral(), *others]))

    def topics(self) -> list[Topic]:
        say, seat = self._say, self._view.seat
        topics = [
            topic(say, "players", N_("Players"), [self._starter(), *map(self._borough, self._order)]),
            topic(say, "persons", N_("Persons"), [self._round(), *self._persons(), *self._to_come()]),
            topic(say, "messages", N_("Messages"), self._messages()),
            topic(say, "streets", N_("Markets and streets"), self._streets()),
            topic(say, "notre_dame", N_("Notre Dame"), [self._cathedral()]),
        ]
        if seat is not None:
            topics.insert(0, topic(say, "hand", N_("Your hand"), self._hand(seat)))
        return topics

    def _round(self) -> str:
        return self._say(
            "**Round {round} of {rounds}:** the plague is {rats}.",
            round=self._position.round,
            rounds=ROUNDS,
            rats=self._phrases.rats(self._position.rats),
        )

    def _starter(self) -> str:
        order = self._say.series(map(self._scene.name, self._order))
        return self._say("This round's order of play is {names}.", names=order)

    def _purse(self, seat: int) -> str:
        name = f"**{self._scene.name(seat)}**"
        return self._speech.text(status.player_line(self._position, seat, name, self._say))

    def _own(self, seat: int) -> list[str]:
        return self._speech.lines(status.own_holdings(self._view, seat, self._phrases, self._say))

    def _hand(self, seat: int) -> list[str]:
        say, view, phrases = self._say, self._view, self._phrases
        lines = [*self._own(seat), *self._speech.lines(plan.steps(view, say))]
        if view.pack:
            lines.insert(0, say("You can pick {cards}.", cards=say.one_of(map(phrases.action, view.pack))))
        return lines + [
            say("{card}: {effect}", card=phrases.action(card), effect=say(effects.ACTIONS[card]))
            for card in dict.fromkeys([*view.pack, *(card.action for card in view.hand)])
        ]

    def _persons(self) -> list[str]:
        return [
            status.person_line(self._view, who, self._phrases, self._say) for who in self._position.persons
        ]

    def _to_come(self) -> list[str]:
        say, position = self._say, self._position
        groups = (
            (N_("Brown persons to come in this period: {persons}."), position.brown),
            (N_("Grey persons to come: {persons}."), [each for period in position.grey for each in period]),
        )
        return [
            say(text, persons=say.series(map(self._phrases.person, group))) for text, group in groups if group
        ]

    def _carriage(self, seat: int) -> str:
        say, position = self._say, self._position
        player = position.players[seat]
        lines = [say("Your carriage is at market {market}.", market=names.market_name(player.carriage))]
        if wanted := wanted_colours(player.colours, position.messages):
            letters = say.one_of(names.BOROUGHS[colour] for colour in sorted(wanted))
            lines.append(say("Your next message must be from borough {letters}.", letters=letters))
        return " ".join(lines)

    def _steps(self, market: int) -> dict[int, int]:
        return distances(self._position.box.streets, self._position.boroughs, market)

    def _in_reach(self, seat: int) -> list[str]:
        """The messages that one more piece in the coach house would let the seat collect."""
        player, messages = self._position.players[seat], self._position.messages
        wanted = wanted_colours(player.colours, messages)
        near = [
            self._message(market)
            for market, steps in self._steps(player.carriage).items()
            if 0 < steps <= player.pieces("coach_house") + 1
            and market in messages
            and market // len(MARKETS) in wanted
        ]
        return near[:3]

    def _message(self, market: int) -> str:
        say, seat = self._say, self._view.seat
        reward = self._phrases.message(self._position.messages[market])
        line = say("The message at {market} gives {reward}.", market=names.market_name(market), reward=reward)
        if seat is None or not (steps := self._steps(self._position.players[seat].carriage)[market]):
            return line
        away = say.plural(
            "It is {count} step from your carriage.", "It is {count} steps from your carriage.", steps
        )
        return f"{line} {away}"

    def _messages(self) -> list[str]:
        seat, messages = self._view.seat, self._position.messages
        markets = sorted(messages)
        lines = []
        if seat is not None:
            markets.sort(key=self._steps(self._position.players[seat].carriage).__getitem__)
            lines.append(self._carriage(seat))
        return lines + ([self._message(market) for market in markets] or [self._say("No message is left.")])

    def _streets(self) -> list[str]:
        say, position, lines = self._say, self._position, []
        for market in range(len(MARKETS) * position.boroughs):
            near = [names.market_name(other) for other, steps in self._steps(market).items() if steps == 1]
            line = say(
                "Market {market} is one step from {markets}.",
                market=names.market_name(market),
                markets=say.all_of(near),
            )
            if here := [self._scene.name(s) for s in self._order if position.players[s].carriage == market]:
                line += " " + say("There now: {names}.", names=say.all_of(here))
            lines.append(line)
        return lines

    def _borough(self, seat: int) -> str:
        say, player, name = self._say, self._position.players[seat], self._scene.name(seat)
        empty = [self._phrases.action(sector) for sector in SECTORS if not player.pieces(sector)]
        letters = [
            say("{count} from borough {letter}", count=count, letter=names.BOROUGHS[colour])
            for colour, count in enumerate(player.colours)
            if count
        ]
        lines = [
            self._purse(seat),
            say("{name} owns borough {letter}.", name=name, letter=names.BOROUGHS[player.borough]),
            say(
                "{name} has {pieces}, and a carriage at {market}.",
                name=name,
                pieces=self._phrases.borough(seat),
                market=names.market_name(player.carriage),
            ),
            say("Empty sectors: {sectors}.", sectors=say.all_of(empty)) if empty else "",
            say("Messages collected: {messages}.", messages=say.all_of(letters) or say("nothing yet")),
            say(NC_("influence", "Cubes left in the supply: {cubes}."), cubes=player.supply),
        ]
        return " ".join(filter(None, lines))

    def _cathedral(self) -> str:
        say, position = self._say, self._position
        worth = say(
            "Notre Dame shares {prestige} prestige after round {round}.",
            prestige=position.box.cathedral[len(position.players)],
            round=(position.period + 1) * ROUNDS_IN_A_PERIOD,
        )
        donors = [
            say("{name} has {cubes} there.", name=self._scene.name(seat), cubes=self._phrases.cubes(cubes))
            for seat in self._order
            if (cubes := position.players[seat].cathedral)
        ]
        return " ".join([worth, *(donors or [say(NC_("influence", "No cubes."))])])
