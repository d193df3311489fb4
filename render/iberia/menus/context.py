"""What every menu is built from: one seat's legal moves, and builders of the entries that menus share."""

from collections.abc import Sequence
from functools import cache, partial

from render.iberia import effects, status
from render.iberia.phrases import SHAPES, Phrases
from render.menu import Barred, Pick, Place
from render.scene import Scene
from rules.contract import Move
from rules.iberia.components import Colour
from rules.iberia.game import Iberia
from rules.iberia.objections import objection
from rules.iberia.position import View


class MenuContext:
    def __init__(self, scene: Scene[View]) -> None:
        self.scene = scene
        self.say = scene.say
        self.position = scene.view.position
        self.phrases = Phrases(self.position, scene.say)
        self.private = scene.viewer is not None
        self._refusal = cache(partial(status.refusal, scene))
        self.of = scene.offered

    @property
    def seat(self) -> int:
        assert self.scene.seat is not None
        return self.scene.seat

    @property
    def here(self) -> str:
        return self.position.players[self.seat].city

    def why_not(self, move: Move) -> str:
        return self._refusal(objection(self.position, self.seat, move))

    def barred(self, move: Move, *, key: str = "", names: Sequence[str] = ("",)) -> Barred:
        """With a key it stands in for a whole action; with names, for one of an action's choices."""
        place: Place = "action" if key else "choice"
        return Barred(label=names[0], key=key, names=tuple(names), reason=self.why_not(move), place=place)

    def waits(self, move: Move) -> str:
        """Says so if the move would leave the game waiting for someone else."""
        waiting = Iberia().preview(View(self.seat, self.position), move).waiting or ()
        others = [
            self.scene.label(seat) for seat in waiting if seat not in (self.seat, self.position.current)
        ]
        return (
            self.say("The game will then wait for {names}.", names=self.say.all_of(others)) if others else ""
        )

    def card(self, move: Move, card: str, note: str = "") -> Pick:
        phrases = self.phrases
        if not note and card in effects.EVENT_CARDS:
            note = self.say(effects.EVENT_CARDS[card])
        return Pick(
            label=phrases.name(card),
            emoji=phrases.shape(card),
            names=phrases.typed(card),
            note=note,
            moves=(move,),
        )

    def city(self, move: Move, city: str) -> Pick:
        return self.card(move, city, self.phrases.cubes(city))

    def cube(self, move: Move, city: str, colour: Colour) -> Pick:
        label = self.say("{city}, {colour}", city=self.phrases.name(city), colour=self.phrases.colour(colour))
        return Pick(label=label, emoji=SHAPES[colour], note=self.phrases.cubes(city), moves=(move,))

    def region_label(self, region: int) -> str:
        cities = self.say.series(map(self.phrases.name, self.position.box.regions[region]))
        return self.say("{number}: {cities}", number=region, cities=cities)

    def region_note(self, region: int) -> str:
        """The region's tokens and cubes."""
        say, position = self.say, self.position
        infected = [
            say("{city} {cubes}", city=self.phrases.name(city), cubes=self.phrases.cubes(city))
            for city in position.box.regions[region]
            if position.cubes_in(city)
        ]
        note = say("Cubes: {cities}.", cities=say.series(infected)) if infected else say("No cubes.")
        if tokens := position.tokens.get(region):
            return say.plural("It has {count} token.", "It has {count} tokens.", tokens) + f" {note}"
        return note

    def region(self, move: Move, region: int) -> Pick:
        return Pick(
            label=self.region_label(region),
            names=(str(region),),
            note=self.region_note(region),
            moves=(move,),
        )
