"""What each of the fifteen event cards does. When they may be played is in `event_play`."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.contract import Move
from rules.iberia import consent, hands, pieces, travel
from rules.iberia.components import EVENT_CARDS
from rules.iberia.events import EventRepeated
from rules.iberia.moves import (
    Carriage,
    ChooseCard,
    ChooseCity,
    ChooseCube,
    ChoosePlayer,
    ChooseRegion,
    ChooseRoute,
    Done,
    Ship,
    Stay,
    Train,
)
from rules.iberia.pending import Acting, Playing
from rules.iberia.phase import Log
from rules.iberia.position import Position


class Effect:
    """A card either acts at once in `begin`, or offers `choices` until it has none or is finished."""

    def possible(self, position: Position, play: Playing) -> bool:
        """An event that could do nothing is not offered."""
        return next(self.choices(position, play), None) is not None

    def begin(self, position: Position, play: Playing, log: Log) -> None:
        pass

    def chooser(self, position: Position, play: Playing) -> int:
        return play.seat

    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        return iter(())

    def concerned(self, position: Position, play: Playing, move: Move) -> set[int]:
        return set()

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        """Carry out one choice, and return what is left of the card."""
        raise AssertionError(f"{play.effect} offers no choice")


def _one_more(play: Playing, most: int) -> Playing:
    return replace(play, done=play.done + 1, finished=play.done + 1 == most)


def _or_done(play: Playing) -> Iterator[Move]:
    if play.done:
        yield Done()


class GoodSeason(Effect):
    def possible(self, position: Position, play: Playing) -> bool:
        return not position.good_season

    def begin(self, position: Position, play: Playing, log: Log) -> None:
        position.good_season = True


def mobilized(position: Position, play: Playing) -> int:
    """Whose pawn Government Mobilization has reached, clockwise from its holder."""
    return (play.holder + play.done) % len(position.players)


class GovernmentMobilization(Effect):
    def chooser(self, position: Position, play: Playing) -> int:
        pawn = mobilized(position, play)
        return pawn if consent.asks(position, play.seat, pawn) else play.seat

    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        yield Stay()
        seat = mobilized(position, play)
        yield from travel.ways(position, seat, position.players[seat].city)

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        if isinstance(move, Carriage | Train | Ship):
            travel.travel(position, mobilized(position, play), move, self.chooser(position, play), log)
        return _one_more(play, len(position.players))


class HospitalFounding(Effect):
    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        return (ChooseCity(city) for city in position.box.cities if city not in position.hospitals.values())

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        assert isinstance(move, ChooseCity)
        pieces.place_hospital(position, play.seat, move.city, log)
        return _one_more(play, 1)


class MailCorrespondence(Effect):
    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        held = [[card for card in player.hand if card != play.card] for player in position.players]
        if sum(map(bool, held)) > 1:
            for hand in held:
                if not play.cards or play.cards[0] not in hand:
                    yield from map(ChooseCard, hand)

    def concerned(self, position: Position, play: Playing, move: Move) -> set[int]:
        assert isinstance(move, ChooseCard)
        return {position.holder(play.cards[0]), position.holder(move.card)} if play.cards else set()

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        assert isinstance(move, ChooseCard)
        if not play.cards:
            return replace(play, cards=(move.card,))
        one, other = position.holder(play.cards[0]), position.holder(move.card)
        hands.give(position, one, other, play.cards[0], log)
        hands.give(position, other, one, move.card, log)
        return _one_more(play, 1)


class Rails(Effect):
    """New Rails, and Ring Railroads between ports."""

    def __init__(self, railways: int, *, between_ports: bool) -> None:
        self.railways = railways
        self.between_ports = between_ports

    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        if position.railway_supply:
            box, laid = position.box, set(position.railways)
            for route in box.solid_between_ports if self.between_ports else box.solid:
                if route not in laid:
                    yield ChooseRoute(route)

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        assert isinstance(move, ChooseRoute)
        pieces.lay_railway(position, play.seat, move.route, log)
        return _one_more(play, self.railways)


class OneMoreDay(Effect):
    def possible(self, position: Position, play: Playing) -> bool:
        return isinstance(position.pending[0], Acting)

    def begin(self, position: Position, play: Playing, log: Log) -> None:
        position.actions += 2


class OverseasMigration(Effect):
    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        for colour, cities in position.cubes.items():
            yield from (ChooseCube(city, colour) for city in sorted(cities))
        yield from _or_done(play)

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        assert isinstance(move, ChooseCube)
        pieces.remove_cube(position, play.seat, move.city, move.colour, log)
        return _one_more(play, 2)


class PurifyWater(Effect):
    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        if position.token_supply:
            yield from map(ChooseRegion, position.box.regions)
            yield from _or_done(play)

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        assert isinstance(move, ChooseRegion)
        pieces.place_tokens(position, play.seat, move.region, 1, log)
        return _one_more(play, 2)


class ScienceTriumph(Effect):
    def possible(self, position: Position, play: Playing) -> bool:
        return any(position.cubes.values())

    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        regions = position.box.regions
        if play.region is None:
            infected = {city for cities in position.cubes.values() for city in cities}
            yield from (ChooseRegion(n) for n, cities in regions.items() if not infected.isdisjoint(cities))
            return
        for city in regions[play.region]:
            if city not in play.cities:
                yield from (ChooseCube(city, colour) for colour in position.cubes_in(city))
        yield from _or_done(play)

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        if isinstance(move, ChooseRegion):
            return replace(play, region=move.region)
        assert isinstance(move, ChooseCube)
        pieces.remove_cube(position, play.seat, move.city, move.colour, log)
        return replace(play, done=play.done + 1, cities=(*play.cities, move.city))


class SecondChance(Effect):
    def possible(self, position: Position, play: Playing) -> bool:
        return position.players[play.holder].city in position.discards

    def begin(self, position: Position, play: Playing, log: Log) -> None:
        hands.recover(position, play.holder, position.players[play.holder].city, log)


class ShipsArrive(Effect):
    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        pawns = [player.city for player in position.players]
        if not play.cities:
            yield from (ChooseCity(port) for port in position.box.ports if set(pawns) != {port})
            return
        yield from (ChoosePlayer(seat) for seat, city in enumerate(pawns) if city != play.cities[0])
        yield from _or_done(play)

    def concerned(self, position: Position, play: Playing, move: Move) -> set[int]:
        return {move.seat} if isinstance(move, ChoosePlayer) else set()

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        if isinstance(move, ChooseCity):
            return replace(play, cities=(move.city,))
        assert isinstance(move, ChoosePlayer)
        travel.send(position, move.seat, play.cities[0], play.seat, log)
        return replace(play, done=play.done + 1)


class TelegraphMessage(Effect):
    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        seats = range(len(position.players))
        if not play.cards:
            yield from (ChooseCard(card) for seat in seats for card in position.city_cards(seat))
            return
        giver = position.holder(play.cards[0])
        yield from (ChoosePlayer(seat) for seat in seats if seat != giver)
        if len(play.cards) == 1:
            yield from (ChooseCard(card) for card in position.city_cards(giver) if card not in play.cards)

    def concerned(self, position: Position, play: Playing, move: Move) -> set[int]:
        return {position.holder(play.cards[0]), move.seat} if isinstance(move, ChoosePlayer) else set()

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        if isinstance(move, ChooseCard):
            return replace(play, cards=(*play.cards, move.card))
        assert isinstance(move, ChoosePlayer)
        for card in play.cards:
            hands.give(position, position.holder(card), move.seat, card, log)
        return _one_more(play, 1)


class TravelDayAndNight(Effect):
    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        if play.pawn is None:
            return map(ChoosePlayer, range(len(position.players)))
        here = position.players[play.pawn].city
        return (ChooseCity(city) for city in position.box.cities if city != here)

    def concerned(self, position: Position, play: Playing, move: Move) -> set[int]:
        return set() if play.pawn is None else {play.pawn}

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        if isinstance(move, ChoosePlayer):
            return replace(play, pawn=move.seat)
        assert isinstance(move, ChooseCity)
        assert play.pawn is not None
        travel.send(position, play.pawn, move.city, play.seat, log)
        return _one_more(play, 1)


class WhenThePlansWereGood(Effect):
    def choices(self, position: Position, play: Playing) -> Iterator[Move]:
        for card in position.discards:
            repeatable = card in EVENT_CARDS and card != play.card
            if repeatable and EFFECTS[card].possible(position, replace(play, effect=card)):
                yield ChooseCard(card)

    def choose(self, position: Position, play: Playing, move: Move, log: Log) -> Playing:
        assert isinstance(move, ChooseCard)
        log.append(EventRepeated(play.seat, move.card))
        repeated = replace(play, effect=move.card)
        EFFECTS[move.card].begin(position, repeated, log)
        return repeated


EFFECTS: dict[str, Effect] = {
    "good_season": GoodSeason(),
    "government_mobilization": GovernmentMobilization(),
    "hospital_founding": HospitalFounding(),
    "mail_correspondence": MailCorrespondence(),
    "new_rails": Rails(2, between_ports=False),
    "one_more_day": OneMoreDay(),
    "overseas_migration": OverseasMigration(),
    "purify_water": PurifyWater(),
    "ring_railroads": Rails(3, between_ports=True),
    "science_triumph": ScienceTriumph(),
    "second_chance": SecondChance(),
    "ships_arrive": ShipsArrive(),
    "telegraph_message": TelegraphMessage(),
    "travel_day_and_night": TravelDayAndNight(),
    "when_the_plans_were_good": WhenThePlansWereGood(),
}
