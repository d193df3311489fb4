"""A carriage and the messages that it could collect."""

from functools import cached_property
from typing import Self

from rules.notredame.actions import wanted_colours
from rules.notredame.components import MARKETS, MESSAGE_PRESTIGE, Reward, distances

#: Of the messages with one reward, only the nearest few are worth trying.
_TRIED = 2
_FAR = 9


class Carriage:
    """It never changes, so the many models that share one also share what is worked out from it."""

    def __init__(
        self,
        streets: tuple[tuple[str, ...], ...],
        home: int,
        stands_at: int,
        colours: list[int],
        messages: dict[int, Reward],
        held: tuple[Reward, ...],
    ) -> None:
        self.streets = streets
        self.home = home
        self.stands_at = stands_at
        self.colours = colours
        self.messages = messages
        self.held = held
        wanted = wanted_colours(colours, messages)
        #: Steps, market and reward of each message that may be taken, nearest first.
        self._wanted = [
            (steps, market, messages[market])
            for market, steps in distances(streets, len(colours), stands_at).items()
            if steps and market in messages and market // len(MARKETS) in wanted
        ]
        self._collected: dict[int, Self] = {}

    def collections(self, reach: int) -> list[tuple[Reward, Self]]:
        found: list[tuple[Reward, Self]] = []
        rewards = []
        for steps, market, reward in self._wanted:
            if steps > reach:
                break
            rewards.append(reward)
            if rewards.count(reward) <= _TRIED:
                found.append((reward, self._collected.get(market) or self._collect(market)))
        return found

    def _collect(self, market: int) -> Self:
        colours, messages = self.colours.copy(), self.messages.copy()
        colours[market // len(MARKETS)] += 1
        held = (*self.held, messages.pop(market))
        carriage = self._collected[market] = type(self)(
            self.streets, self.home, market, colours, messages, held
        )
        return carriage

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """What the network is told, in the order of `network.CARRIAGE`."""
        close = [MESSAGE_PRESTIGE[reward] for steps, _, reward in self._wanted if steps <= 2]
        beside = [MESSAGE_PRESTIGE[reward] for steps, _, reward in self._wanted if steps == 1]
        return (
            sum(self.colours),
            len(self.messages) // 2,
            self._wanted[0][0] if self._wanted else _FAR,
            len(beside),
            max(beside) if beside else 0,
            len(close),
            max(close) if close else 0,
        )
