"""The log's account of what the diseases do: infections, outbreaks, patients and the game's end."""

from collections import Counter

from render.iberia.narration import Narration
from render.iberia.phrases import EPIDEMIC_SHAPE, PATIENT_SHAPE
from render.text.language import N_
from rules.contract import Event
from rules.iberia import events as e

_SPREADS = {
    "black": N_("Malaria sends two cubes, since {cities} has no black one."),
    "blue": N_("Cholera also spreads to the cities without cubes two routes from {cities}."),
    "yellow": N_("Yellow fever spreads from {cities} to the neighbouring ports."),
}


class DiseaseStory(Narration):
    def _disease(self, event: Event) -> None:
        say, phrases = self._say, self._phrases
        match event:
            case e.EpidemicStruck(city, rate):
                text = say(
                    "**Epidemic in {city}!** The infection rate is {rate}.",
                    city=phrases.name(city),
                    rate=rate,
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
                        city=phrases.name(city),
                    )
                )
            case e.NurseProtected():
                cities = say.all_of(phrases.name(safe.city) for safe in self._run(event, lambda _: True))
                self._add(say("The Nurse protects {cities}.", cities=cities))
            case e.DiseaseSpread(colour, cities):
                self._add(say(_SPREADS[colour], cities=say.all_of(map(phrases.name, cities))))
            case e.Outbreak(_, _, count, overrun=True):
                limit = self._scene.view.position.box.outbreaks
                self._add(say("That counts as **outbreak {count} of {limit}**.", count=count, limit=limit))
            case e.Outbreak(city, colour, count):
                text = say(
                    "**Outbreak {count} of {limit}:** {disease} breaks out of {city}.",
                    count=count,
                    limit=self._scene.view.position.box.outbreaks,
                    disease=phrases.disease(colour),
                    city=phrases.name(city),
                )
                self._line(f"💥 {text}")
            case e.GameEnded():
                self._line(say("**The game is over.**"))

    def _patients(self, event: Event) -> None:
        say, phrases = self._say, self._phrases
        match event:
            case e.TokensReleased(tokens):
                self._add(
                    say.plural(
                        "That adds {count} held-back token to the supply.",
                        "That adds {count} held-back tokens to the supply.",
                        tokens,
                    )
                )
            case e.PatientMoved(colour, origin, city, by_train):
                text = (
                    N_("A {colour} patient took the train from {origin} to {city}.")
                    if by_train
                    else N_("A {colour} patient went from {origin} to {city}.")
                )
                where = {"origin": phrases.name(origin), "city": phrases.name(city)}
                self._line(f"{PATIENT_SHAPE} {say(text, colour=phrases.colour(colour), **where)}")
            case e.Overrun(city, colour):
                text = say(
                    "**The hospital in {city} is overrun** by {disease}.",
                    city=phrases.name(city),
                    disease=phrases.disease(colour),
                )
                self._line(f"💥 {text}")
            case e.PatientFled():
                self._flight(self._run(event, lambda _: True))

    def _flight(self, patients: list[e.PatientFled]) -> None:
        say = self._say
        for city, count in Counter(patient.city for patient in patients).items():
            text = say.plural(
                "A patient fled to {city}.",
                "{count} patients fled to {city}.",
                count,
                city=self._phrases.name(city),
            )
            self._add(text)
        if lost := sum(patient.turned_away for patient in patients):
            text = say.plural(
                "One found no room, and its cube went back to the supply.",
                "{count} found no room, and their cubes went back to the supply.",
                lost,
            )
            self._add(text)

    def _infection(self, city: str, *, good_season: bool) -> None:
        say, phrases = self._say, self._phrases
        if good_season:
            self._line(say("In this Good Season, only the bottom infection card is turned."), runs_on=False)
        if self._left and isinstance(cube := self._left[-1], e.CubeAdded):
            self._left.pop()
            text = say.plural(
                "{city} is infected and has {count} cube.",
                "{city} is infected and has {count} cubes.",
                cube.count,
                city=phrases.name(city),
            )
        else:
            text = say("The infection card is {city}.", city=phrases.name(city))
        self._line(f"{phrases.shape(city)} {text}")

    def _cubes(self, first: e.CubeAdded) -> None:
        say, phrases = self._say, self._phrases
        counts = {cube.city: cube.count for cube in self._run(first, lambda _: True)}
        cities = say.all_of(
            say("{count} in {city}", count=count, city=phrases.name(city)) for city, count in counts.items()
        )
        self._add(
            say(
                "That brings the {colour} cubes to {cities}.",
                colour=phrases.colour(first.colour),
                cities=cities,
            )
        )
