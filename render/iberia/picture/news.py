"""What has changed since a player last looked, gathered by place."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.contract import Event
from rules.iberia import events
from rules.iberia.components import Colour, Route, route


@dataclass
class News:
    #: Cubes, by city.
    added: Counter[str] = field(default_factory=Counter)
    removed: Counter[str] = field(default_factory=Counter)
    outbreaks: set[str] = field(default_factory=set)
    epidemics: set[str] = field(default_factory=set)
    #: Placed less spent, by region.
    tokens: Counter[int] = field(default_factory=Counter)
    #: A seat, where it left and where it came.
    steps: list[tuple[int, str, str]] = field(default_factory=list)
    #: A colour, where one of its patients left and where it came.
    patients: list[tuple[Colour, str, str]] = field(default_factory=list)
    railways: set[Route] = field(default_factory=set)
    hospitals: set[Colour] = field(default_factory=set)
    researched: set[Colour] = field(default_factory=set)
    cards: set[str] = field(default_factory=set)


def gather(changes: Iterable[Event]) -> News:
    news = News()
    for change in changes:
        match change:
            case events.CubeAdded(city=city):
                news.added[city] += 1
            case events.CubeRemoved(city=city):
                news.removed[city] += 1
            case events.PatientMoved() | events.PatientFled():
                news.patients.append((change.colour, change.origin, change.city))
                news.removed[change.origin] += 1
                if not change.turned_away:
                    news.added[change.city] += 1
            case events.Outbreak(city=city) | events.Overrun(city=city):
                news.outbreaks.add(city)
            case events.EpidemicStruck(city=city):
                news.epidemics.add(city)
            case events.Purified(region=region, tokens=tokens):
                news.tokens[region] += tokens
            case events.TokenSpent(region=region):
                news.tokens[region] -= 1
            case events.Moved(seat=seat, origin=origin, city=city, passenger=passenger):
                news.steps += [(pawn, origin, city) for pawn in (seat, passenger) if pawn is not None]
            case events.RailwayBuilt(route=built):
                news.railways.add(route(*built))
            case events.HospitalBuilt(colour=colour):
                news.hospitals.add(colour)
            case events.Researched(colour=colour):
                news.researched.add(colour)
            case events.CardsDrawn(cards=cards):
                news.cards.update(cards)
            case events.CardGiven(card=card) | events.CardRecovered(card=card):
                news.cards.add(card)
    return news
