"""The board of Around the World in 80 Days in words."""

from render.eighty_days import effects, names, status
from render.eighty_days.phrases import BALLOON, DETECTIVE, EVENT, SHAPES, Phrases
from render.reference import Topic, topic
from render.scene import Scene
from render.speech import Signs, Speech
from render.text.language import N_, Language
from rules.eighty_days.components import ACTIONS, HOME, OVERLAND, STOPS, components
from rules.eighty_days.position import View


def signs(say: Language) -> Signs:
    """The balloon and the detective stand for their words, but only decorate the start of a sentence."""
    ship, train = SHAPES["ship"], SHAPES["train"]
    return {
        **{
            f"{SHAPES[card.kind]}{card.days}": f"{say(names.KINDS[card.kind])} {card.days}"
            for card, _ in components().travel_cards
        },
        ship: say("a ship"),
        train: say("a train"),
        ship + train: say("a ship and a train"),
        2 * ship: say("two ships"),
        2 * train: say("two trains"),
        BALLOON: say(names.ACTIONS["balloon"]),
        DETECTIVE: say(names.ACTIONS["detective"]),
        **dict.fromkeys((f"-# {BALLOON} ", f"{DETECTIVE} ", f"{EVENT} ", "🎲", "🏁 ", "⏳ "), ""),
    }


def leg(stop: int, phrases: Phrases, say: Language) -> str:
    """The one that leaves this stop."""
    fare = Speech(signs(say), say).text(phrases.fare(stop))
    line = say(
        "**{origin} to {city}** takes {fare}.",
        origin=phrases.city(stop),
        city=phrases.city(stop + 1),
        fare=fare,
    )
    if stop != OVERLAND:
        return line
    elephant = say(
        "{card}: {effect}", card=phrases.event("elephant"), effect=say(effects.EVENT_CARDS["elephant"])
    )
    return f"{line} {elephant}"


class Look:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._say = scene.say
        self._position = scene.view.position
        self._phrases = Phrases(self._position, scene.say)
        self._speech = Speech(signs(scene.say), scene.say)
        self._seats = range(len(self._position.players))

    def overview(self) -> list[str]:
        scene, position, viewer = self._scene, self._position, self._scene.viewer
        if scene.outcome:
            return list(filter(None, status.summary(scene).split("\n")))
        lines = []
        if viewer is not None:
            lines.append(self._standing(viewer))
            if not (player := position.players[viewer]).home:
                lines += [*self._hand(), " ".join([self._leg(player.stop), *self._city(player.stop + 1)])]
        lines += [*self._turn(), self._detective(), *self._time()]
        # The row is left out for the player who is to take a card, since their controls list it.
        if viewer != position.current or position.phase != "take":
            lines += self._row()
        return [*lines, *(self._standing(seat) for seat in self._seats if seat != viewer), self._round()]

    def topics(self) -> list[Topic]:
        say, viewer = self._say, self._scene.viewer
        players = [*map(self._standing, self._seats), self._marker(), *self._arrivals(), *self._time()]
        topics = [
            topic(say, "row", N_("The row"), [*self._row(), *self._turn(), self._round(), self._marker()]),
            topic(say, "players", N_("Players"), players),
            self._route(),
            topic(say, "supplies", N_("Gold and discards"), self._supplies()),
        ]
        if viewer is not None:
            topics.insert(0, topic(say, "hand", N_("Your hand"), self._hand()))
        return topics

    def _standing(self, seat: int) -> str:
        say, player, name = self._say, self._position.players[seat], f"**{self._scene.name(seat)}**"
        if player.home:
            return say("{name} is home, in {days} days.", name=name, days=player.days)
        held = [
            say("{count} gold", count=player.gold),
            say.plural("{count} travel card", "{count} travel cards", player.cards),
        ]
        if player.events:
            held.append(say.plural("{count} event card", "{count} event cards", player.events))
        return say(
            "{name} is in {city} on day {days}, with {holdings}.",
            name=name,
            city=self._phrases.city(player.stop),
            days=player.days,
            holdings=say.all_of(held),
        )

    def _hand(self) -> list[str]:
        say, view = self._say, self._scene.view
        cards = say.all_of(map(self._phrases.spelt, view.hand.cards))
        held = say("You hold {cards}.", cards=cards) if cards else say("You have no travel card.")
        return [held, *self._speech.lines(status.own_hand(view, self._phrases, say)[1:])]

    def _leg(self, stop: int) -> str:
        return leg(stop, self._phrases, self._say)

    def _city(self, stop: int) -> list[str]:
        """Who and what waits there."""
        say, position, city, lines = self._say, self._position, self._phrases.city(stop), []
        for text, chips in (
            (N_("The first to reach {city} gets {chip}."), position.red_chips),
            (N_("The last to reach {city} gets {chip}."), position.blue_chips),
        ):
            if stop in chips:
                lines.append(say(text, city=city, chip=say(names.CHIPS[chips[stop]])))
        if here := [self._scene.name(seat) for seat in self._seats if position.players[seat].stop == stop]:
            lines.append(say("In {city} now: {names}.", city=city, names=say.all_of(here)))
        return lines

    def _route(self) -> Topic:
        say, parts = self._say, []
        for stop in range(HOME):
            lines = [*self._city(stop), *[self._detective()] * (stop == self._position.detective)]
            parts.append(
                topic(say, STOPS[stop], names.CITIES[STOPS[stop]], [" ".join([*lines, self._leg(stop)])])
            )
        return topic(say, "route", N_("The route"), [*(p.lines[0] for p in parts), *self._arrivals()], parts)

    def _arrivals(self) -> list[str]:
        order = self._say.series(map(self._scene.name, self._position.arrivals))
        return [self._say("Home, in order of arrival: {names}.", names=order)] if order else []

    def _detective(self) -> str:
        return self._say("The detective is in {city}.", city=self._phrases.city(self._position.detective))

    def _marker(self) -> str:
        return self._say("{name} has the start marker.", name=self._scene.name(self._position.marker))

    def _time(self) -> list[str]:
        racing = self._position.arrivals and not self._scene.outcome
        return self._speech.lines(status.time_pressure(self._position, self._say)) if racing else []

    def _turn(self) -> list[str]:
        say, position, lines = self._say, self._position, []
        if roll := position.roll:
            city, days = self._phrases.city(position.player.stop + 1), sum(roll)
            lines.append(
                say(
                    "**The die shows {pips}**, so the leg to {city} takes {days}.",
                    pips=roll.pips,
                    city=city,
                    days=say.plural("{count} day", "{count} days", days),
                )
            )
        if position.balloon:
            lines.append(
                say("{name} has a balloon to use in this turn.", name=self._scene.name(position.current))
            )
        return lines

    def _row(self) -> list[str]:
        say = self._say
        laid = [
            say("{card} on {action}", card=self._phrases.spelt(card), action=say(names.ACTIONS[action]))
            for card, action in zip(self._position.row, ACTIONS, strict=False)
            if card
        ]
        return [say("The row has {cards}.", cards=say.all_of(laid)) if laid else say("The row is empty.")]

    def _round(self) -> str:
        say, position = self._say, self._position
        if self._scene.outcome:
            return say("**The game is over.**")
        if not position.to_play:
            return say("This is the last turn of round {number}.", number=position.round)
        after = say.all_of(map(self._scene.name, position.to_play))
        return say("Round {number} goes on with {names}.", number=position.round, names=after)

    def _supplies(self) -> list[str]:
        say, position = self._say, self._position
        events = say.series(map(self._phrases.event, reversed(position.event_discards)))
        return [
            say("The bank has {count} gold.", count=position.gold_supply),
            say("Event cards discarded, the last first: {cards}.", cards=events or say("nothing yet")),
        ]
