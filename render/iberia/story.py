"""Events as the log tells them: a line for a player's actions, then the infection card by card."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from render.iberia import texts
from render.iberia.words import EPIDEMIC_SHAPE, EVENT_SHAPE, Words
from render.language import N_
from render.scene import Scene
from rules.contract import Event, TurnBegan
from rules.iberia import events as e
from rules.iberia.position import View

E = TypeVar("E", bound=Event)

_LONGEST_LINE = 400
_TRAVEL = {
    "carriage": N_("{name} went to {city}."),
    "train": N_("{name} took the train to {city}."),
    "ship": N_("{name} sailed to {city}."),
    "event": N_("{name} was brought to {city}."),
}
_SPREADS = {
    "black": N_("Malaria brings two cubes to {cities}."),
    "blue": N_("Cholera reaches two routes from {cities}."),
    "yellow": N_("Yellow fever spreads from {cities} to the neighbouring ports."),
}
ENDINGS: dict[e.Ending, str] = {
    "researched": N_("All four diseases are researched. The team wins!"),
    "outbreaks": N_("That was the eighth outbreak. The team has lost."),
    "cubes": N_("A disease has run out of cubes. The team has lost."),
    "cards": N_("The player deck has run out. The team has lost."),
}


class Story:
    def __init__(self, scene: Scene[View], events: Sequence[Event]) -> None:
        self._scene = scene
        self._say = scene.say
        self._words = Words(scene.view.position, scene.say)
        self._left = list(events)[::-1]
        self._lines: list[str] = []
        self._line_is_open = False

    def lines(self) -> list[str]:
        while self._left:
            event = self._left.pop()
            self._action(event)
            self._cards(event)
            self._disease(event)
            self._patients(event)
        return self._lines

    def _line(self, text: str, *, runs_on: bool = True) -> None:
        self._lines.append(text)
        self._line_is_open = runs_on

    def _add(self, sentence: str) -> None:
        if self._line_is_open and len(self._lines[-1]) + len(sentence) < _LONGEST_LINE:
            self._lines[-1] += f" {sentence}"
        else:
            self._line(sentence)

    def _run(self, first: E, alike: Callable[[E], bool]) -> list[E]:
        """The event and those of its kind straight after it, which one sentence can tell."""
        run = [first]
        while self._left and isinstance(following := self._left[-1], type(first)) and alike(following):
            run.append(following)
            self._left.pop()
        return run

    def _action(self, event: Event) -> None:
        say, words, name = self._say, self._words, self._scene.name
        match event:
            case TurnBegan(int(seat), number):
                self._line(say("**Turn {number}: {name}**", number=number, name=name(seat)), runs_on=False)
            case e.RoleChosen(seat, _):
                self._add(say("{name} is the {role}.", name=name(seat), role=words.role(seat)))
            case e.Started(seat, city):
                self._add(say("{name} starts in {city}.", name=name(seat), city=words.name(city)))
            case e.Moved():
                self._journey(event)
            case e.NursePlaced(region):
                self._add(say("The Nurse guards {region}.", region=words.region(region)))
            case e.RailwayBuilt(seat, (a, b)):
                text = say(
                    "{name} laid a railway between {a} and {b}.",
                    name=name(seat),
                    a=words.name(a),
                    b=words.name(b),
                )
                self._add(text)
            case e.HospitalBuilt(seat, colour, city, origin):
                text = (
                    N_("{name} moved the {colour} hospital to {city}.")
                    if origin
                    else N_("{name} built the {colour} hospital in {city}.")
                )
                self._add(say(text, name=name(seat), colour=words.colour(colour), city=words.name(city)))
            case e.CubeRemoved(seat, city, colour):
                self._add(
                    say.plural(
                        "{name} removed a {colour} cube from {city}.",
                        "{name} removed {count} {colour} cubes from {city}.",
                        len(self._run(event, event.__eq__)),
                        name=name(seat),
                        colour=words.colour(colour),
                        city=words.name(city),
                    )
                )
            case e.Purified():
                self._purification(event)
            case e.Researched(seat, colour, _):
                text = say(
                    "**{name} researched {disease}, the {colour} disease!**",
                    name=name(seat),
                    disease=words.disease(colour),
                    colour=words.colour(colour),
                )
                self._line(f"🔬 {text}", runs_on=False)
            case e.ActionsEnded(seat, unused) if unused:
                self._add(
                    say.plural(
                        "{name} left an action unused.",
                        "{name} left {count} actions unused.",
                        unused,
                        name=name(seat),
                    )
                )
            case e.Answered(seat, agreed):
                self._add(
                    say("{name} agreed.", name=name(seat))
                    if agreed
                    else say("{name} declined.", name=name(seat))
                )

    def _journey(self, first: e.Moved) -> None:
        say, words = self._say, self._words
        legs = [first]
        while self._left and self._goes_on(legs[-1]):
            if isinstance(leg := self._left.pop(), e.Moved):
                legs.append(leg)
        last = legs[-1]
        values = {"name": self._scene.name(last.seat), "city": words.name(last.city)}
        if len(legs) > 1:
            stops = say.all_of(words.name(leg.city) for leg in legs[:-1])
            self._add(say("{name} went to {city} by way of {stops}.", stops=stops, **values))
        elif last.card:
            self._add(say("{name} spent {card} to sail to {city}.", card=words.card(last.card), **values))
        else:
            self._add(say(_TRAVEL[last.by], **values))
        if last.passenger is not None:
            self._add(say("{name} came along.", name=self._scene.name(last.passenger)))

    def _goes_on(self, leg: e.Moved) -> bool:
        """Whether the same pawn moves on at once. Where the Nurse's token lay between is no news."""
        following = next(
            (event for event in self._left[:-3:-1] if not isinstance(event, e.NursePlaced)), None
        )
        return (
            isinstance(following, e.Moved)
            and following.seat == leg.seat
            and all(
                not part.card and part.passenger is None and part.by != "event" for part in (leg, following)
            )
        )

    def _purification(self, event: e.Purified) -> None:
        say, words = self._say, self._words
        values = {"name": self._scene.name(event.seat), "region": words.region(event.region)}
        if event.card:
            text = say.plural(
                "{name} spent {card} to put a token in {region}.",
                "{name} spent {card} to put {count} tokens in {region}.",
                event.tokens,
                card=words.card(event.card),
                **values,
            )
        else:
            tokens = len(self._run(event, event.__eq__))
            text = say.plural(
                "{name} put a token in {region}.", "{name} put {count} tokens in {region}.", tokens, **values
            )
        self._add(text)

    def _cards(self, event: Event) -> None:
        say, words, name = self._say, self._words, self._scene.name
        match event:
            case e.CardGiven(giver, receiver, _):
                run = self._run(event, lambda other: (other.giver, other.receiver) == (giver, receiver))
                cards = words.cards(given.card for given in run)
                self._add(
                    say(
                        "{giver} gave {cards} to {receiver}.",
                        giver=name(giver),
                        cards=cards,
                        receiver=name(receiver),
                    )
                )
            case e.CardRecovered(seat, card, None):
                self._add(
                    say("{name} took {card} from the discards.", name=name(seat), card=words.card(card))
                )
            case e.CardRecovered(seat, card, str(paid)):
                self._add(
                    say(
                        "{name} swapped {paid} for {card} from the discards.",
                        name=name(seat),
                        paid=words.card(paid),
                        card=words.card(card),
                    )
                )
            case e.Looked(seat):
                self._add(say("{name} looked at the top of the player deck.", name=name(seat)))
            case e.Reordered(_, cards_seen):
                self._add(
                    say("The next player cards are {cards}, in that order.", cards=words.cards(cards_seen))
                )
            case e.CardsDrawn(seat, drawn):
                self._line(say("{name} drew {cards}.", name=name(seat), cards=words.cards(drawn)))
            case e.Discarded(seat, card, marked):
                text = (
                    N_("{name} discarded {card}, as marked ahead.")
                    if marked
                    else N_("{name} discarded {card}.")
                )
                self._add(say(text, name=name(seat), card=words.card(card)))
            case e.EventPlayed(seat, holder, card):
                text = (
                    N_("{name} played **{card}**.")
                    if seat == holder
                    else N_("{name} played **{card}** from {holder}'s hand.")
                )
                self._line(
                    f"{EVENT_SHAPE} " + say(text, name=name(seat), holder=name(holder), card=words.name(card))
                )
                self._explain(card)
            case e.EventRepeated(_, card):
                self._add(say("It repeats **{card}**.", card=words.name(card)))
                self._explain(card)
            case e.EventReturned(holder, card):
                self._add(
                    say("{card} went back to {name} unspent.", card=words.card(card), name=name(holder))
                )
            case e.Asked(seat, holder):
                self._line(
                    say(
                        "{name} asked {holder} whether to play an event card.",
                        name=name(seat),
                        holder=name(holder),
                    )
                )
            case e.Passed(seat):
                self._add(say("{name} let play go on.", name=name(seat)))
            case e.EventMarked(seat, card, team):
                text = (
                    N_("{name} lets the team play {card}.")
                    if team
                    else N_("{name} no longer lets the team play {card}.")
                )
                self._line(say(text, name=name(seat), card=words.card(card)), runs_on=False)
            case e.DiscardMarked(seat, str(card)):
                self._line(
                    say("{name} marked {card} to discard first.", name=name(seat), card=words.card(card)),
                    runs_on=False,
                )
            case e.DiscardMarked(seat, None):
                self._line(say("{name} will choose each discard.", name=name(seat)), runs_on=False)

    def _explain(self, card: str) -> None:
        """Other cards explain themselves by what follows."""
        if card == "good_season":
            self._add(self._say(texts.EVENT_CARDS[card]))
        elif card == "one_more_day":
            self._add(self._say("This turn has two more actions."))

    def _disease(self, event: Event) -> None:
        say, words = self._say, self._words
        match event:
            case e.EpidemicStruck(city, rate):
                text = say(
                    "**Epidemic in {city}!** The infection rate is {rate}.", city=words.name(city), rate=rate
                )
                self._line(f"{EPIDEMIC_SHAPE} {text}")
            case e.Intensified(cards):
                text = say.plural(
                    "The one infection discard goes back on top of the deck.",
                    "The {count} infection discards are shuffled back on top of the deck.",
                    cards,
                )
                self._line(text, runs_on=False)
            case e.InfectionDrawn(city, good_season):
                self._infection(city, good_season=good_season)
            case e.CubeAdded():
                self._cubes(event)
            case e.TokenSpent(city, _, region):
                self._add(
                    say.plural(
                        "A token from region {region} stops a cube in {city}.",
                        "{count} tokens from region {region} stop {count} cubes in {city}.",
                        len(self._run(event, event.__eq__)),
                        region=region,
                        city=words.name(city),
                    )
                )
            case e.NurseProtected():
                cities = say.all_of(words.name(safe.city) for safe in self._run(event, lambda _: True))
                self._add(say("The Nurse protects {cities}.", cities=cities))
            case e.DiseaseSpread(colour, cities):
                self._add(say(_SPREADS[colour], cities=say.all_of(map(words.name, cities))))
            case e.Outbreak(_, _, count, overrun=True):
                limit = self._scene.view.position.box.outbreaks
                self._add(say("That counts as **outbreak {count} of {limit}**.", count=count, limit=limit))
            case e.Outbreak(city, colour, count):
                text = say(
                    "**Outbreak {count} of {limit}:** {disease} breaks out of {city}.",
                    count=count,
                    limit=self._scene.view.position.box.outbreaks,
                    disease=words.disease(colour),
                    city=words.name(city),
                )
                self._line(f"💥 {text}")
            case e.GameEnded(ending):
                self._line(f"**{say(ENDINGS[ending])}**")

    def _patients(self, event: Event) -> None:
        say, words = self._say, self._words
        match event:
            case e.TokensReleased(tokens):
                self._add(say.plural("That frees {count} token.", "That frees {count} tokens.", tokens))
            case e.PatientMoved(colour, origin, city, by_train):
                text = (
                    N_("A {colour} patient took the train from {origin} to {city}.")
                    if by_train
                    else N_("A {colour} patient went from {origin} to {city}.")
                )
                self._line(
                    "🤒 "
                    + say(text, colour=words.colour(colour), origin=words.name(origin), city=words.name(city))
                )
            case e.Overrun(city, colour):
                text = say(
                    "**The hospital in {city} is overrun** by {disease}.",
                    city=words.name(city),
                    disease=words.disease(colour),
                )
                self._line(f"💥 {text}")
            case e.PatientFled():
                fled = Counter(patient.city for patient in self._run(event, lambda _: True))
                cities = [
                    say("{count} to {city}", count=count, city=words.name(city))
                    for city, count in fled.items()
                ]
                self._add(say("Patients fled: {cities}.", cities=say.all_of(cities)))

    def _infection(self, city: str, *, good_season: bool) -> None:
        say, words = self._say, self._words
        if good_season:
            self._line(say("In this Good Season, only the bottom infection card is turned."), runs_on=False)
        if self._left and isinstance(cube := self._left[-1], e.CubeAdded):
            self._left.pop()
            text = say.plural(
                "{city} is infected and has {count} cube.",
                "{city} is infected and has {count} cubes.",
                cube.count,
                city=words.name(city),
            )
        else:
            text = say("The infection card is {city}.", city=words.name(city))
        self._line(f"{words.shape(city)} {text}")

    def _cubes(self, first: e.CubeAdded) -> None:
        say, words = self._say, self._words
        counts = {cube.city: cube.count for cube in self._run(first, lambda _: True)}
        cities = say.all_of(
            say("{count} in {city}", count=count, city=words.name(city)) for city, count in counts.items()
        )
        self._add(
            say(
                "That brings the {colour} cubes to {cities}.",
                colour=words.colour(first.colour),
                cities=cities,
            )
        )
