"""Iberia's board in words."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from render.iberia import cities, effects, names, status
from render.iberia.danger.report import LISTED, ranked, report, threat_line
from render.iberia.phrases import EPIDEMIC_SHAPE, EVENT_SHAPE, LOSS_SHAPE, PATIENT_SHAPE, SHAPES, Phrases
from render.menu import Menu
from render.reference import Topic, noted, topic
from render.scene import Scene
from render.speech import Signs, Speech
from render.text.language import N_, NC_, Language
from rules.iberia import travel
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY, Colour
from rules.iberia.danger import danger
from rules.iberia.infection import nurse_protects
from rules.iberia.moves import Ship
from rules.iberia.pending import Acting
from rules.iberia.position import View


def signs(say: Language) -> Signs:
    ornaments = (EVENT_SHAPE, PATIENT_SHAPE, EPIDEMIC_SHAPE, LOSS_SHAPE, "💥")
    return {
        **{shape: say(names.COLOURS[colour]) for colour, shape in SHAPES.items()},
        **{ornament + space: "" for ornament in ornaments for space in " \N{NO-BREAK SPACE}"},
    }


def with_room_for_look(top: Menu) -> Menu:
    """The action phase can fill all five rows, and only the rows of actions have a place to spare."""
    if not any(entry.place == "list" for entry in top.offered):
        return top
    return replace(
        top, entries=[replace(e, place="action") if e.key == "discards" else e for e in top.entries]
    )


_CARDS = NC_("cards", "{count} {colour}")


class Look:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._say = scene.say
        self._position = scene.view.position
        self._box = self._position.box
        self._phrases = Phrases(self._position, scene.say)
        self._speech = Speech(signs(scene.say), scene.say)
        self._seats = range(len(self._position.players))
        self._here = "" if scene.viewer is None else self._position.players[scene.viewer].city

    def overview(self) -> list[str]:
        position, viewer = self._position, self._scene.viewer
        if position.ending:
            return self._speech.lines(status.summary(self._scene).split("\n"))
        lines = [*self._turn()] if viewer is None else self._own_place(viewer)
        lines += [self._full_cities(), status.tracks(position, self._say), *self._research()]
        lines += [self._player(seat) for seat in self._seats if seat != viewer]
        lines += [*self._foresight(), *status.next_patients(position, self._phrases, self._say)]
        if viewer is not None:
            lines += self._speech.lines(status.own_powers(position, viewer, self._phrases, self._say))
        return list(filter(None, [*lines, *self._diseases()]))

    def topics(self) -> list[Topic]:
        say, position = self._say, self._position
        topics = [
            topic(say, "cubes", N_("Cities with cubes"), self._infected()),
            topic(say, "players", N_("Players"), [*self._turn(), *self._team()]),
            topic(say, "tracks", N_("Tracks and supplies"), self._tracks()),
            topic(say, "railways", N_("Railways and ports"), self._transport()),
            topic(say, "regions", N_("Regions"), self._regions()),
            topic(say, "discards", N_("Discards"), self._discards()),
            *map(self._cities, COLOURS),
        ]
        if challenges := self._challenges():
            topics.append(topic(say, "challenges", N_("Challenges"), challenges))
        if position.options.danger and not position.ending:
            topics.append(topic(say, "danger", N_("Danger"), self._danger()))
        return topics

    def _names(self, cards: Iterable[str]) -> str:
        return self._say.all_of(map(self._phrases.name, cards))

    def _cards(self, cards: Iterable[str]) -> str:
        """Counted by colour, since sets of a colour are what players look for."""
        say, printed, held = self._say, self._box.cities, self._phrases.in_order(cards)
        groups = [
            noted(
                say(_CARDS, count=len(group), colour=self._phrases.colour(colour)),
                say.series(map(self._phrases.name, group)),
                say,
            )
            for colour in COLOURS
            if (group := [card for card in held if card in printed and printed[card].colour == colour])
        ]
        return say.all_of([*groups, *(self._phrases.name(card) for card in held if card not in printed)])

    def _cubes(self, city: str) -> str:
        return self._say.all_of(
            self._say.plural(
                "{count} {colour} cube", "{count} {colour} cubes", count, colour=self._phrases.colour(colour)
            )
            for colour, count in self._position.cubes_in(city).items()
        )

    def _turn(self) -> list[str]:
        say, position = self._say, self._position
        if position.ending or not position.turn:
            return []
        lines = [
            say("**Turn {number}: {name}**", number=position.turn, name=self._scene.name(position.current))
        ]
        if any(isinstance(step, Acting) for step in position.pending):
            lines.append(say.plural("{count} action left", "{count} actions left", position.actions))
        return [say.series(lines)]

    def _own_place(self, seat: int) -> list[str]:
        say, hand = self._say, self._position.players[seat].hand
        held = say("You hold {cards}.", cards=self._cards(hand)) if hand else say("You hold no card.")
        if not self._here:
            return [held]
        here = [say("You are in {city}.", city=self._phrases.name(self._here)), *self._city(self._here)]
        near = [self._sick(city) for city in self._box.neighbours[self._here] if self._cubes(city)]
        return [" ".join(here), " ".join(near), " ".join([held, *self._marks(seat)])]

    def _sick(self, city: str) -> str:
        return self._say("{city} has {cubes}.", city=self._phrases.name(city), cubes=self._cubes(city))

    def _full_cities(self) -> str:
        full = [city for city in self._by_gravity() if self._worst(city) >= CUBES_IN_A_CITY]
        if not full:
            return self._say("No city has three cubes of one colour.")
        return self._say(
            "At risk of an outbreak, with three cubes of one colour: {cities}.", cities=self._names(full)
        )

    def _worst(self, city: str) -> int:
        return max(self._position.cubes_in(city).values(), default=0)

    def _by_gravity(self) -> list[str]:
        sick = filter(self._worst, self._box.cities)
        return sorted(sick, key=lambda city: (-self._worst(city), self._steps.get(city, 0), city))

    def _infected(self) -> list[str]:
        lines = [
            " ".join([self._sick(city), *self._protection(city), *self._distance(city)])
            for city in self._by_gravity()
        ]
        return lines or [self._say("No cubes.")]

    @cached_property
    def _steps(self) -> dict[str, int]:
        """The actions from the viewer's pawn to each city, which the eye would judge from the map."""
        seat = self._scene.viewer
        if seat is None or not self._here:
            return {}
        steps, reached = {self._here: 0}, [self._here]
        for city in reached:
            for way in travel.ways(self._position, seat, city):
                if way.city not in steps and not (isinstance(way, Ship) and way.card):
                    steps[way.city] = steps[city] + 1
                    reached.append(way.city)
        return steps

    def _distance(self, city: str) -> list[str]:
        steps = self._steps.get(city)
        if not steps:
            return []
        return [self._say.plural("It is {count} action from you.", "It is {count} actions from you.", steps)]

    def _protection(self, city: str) -> list[str]:
        say, position = self._say, self._position
        lines = [say("The Nurse guards it.")] if nurse_protects(position, city) else []
        if tokens := sum(position.tokens.get(region, 0) for region in self._box.regions_at[city]):
            lines.append(
                say.plural("{count} token can protect it.", "{count} tokens can protect it.", tokens)
            )
        return lines

    def _city(self, city: str) -> list[str]:
        say, position, phrases = self._say, self._position, self._phrases
        cubes = self._cubes(city)
        lines = [
            cities.kind(city, self._box, phrases, say),
            say("It has {cubes}.", cubes=cubes) if cubes else say("No cubes."),
            *self._protection(city),
            *(self._hospital(colour) for colour, site in position.hospitals.items() if site == city),
        ]
        if pawns := [self._scene.name(seat) for seat in self._seats if position.players[seat].city == city]:
            lines.append(say("There now: {names}.", names=say.all_of(pawns)))
        lines += [*self._distance(city), *cities.surroundings(city, self._box, phrases, say)]
        if stations := travel.stations(position, city):
            lines.append(say("A train from here reaches {cities}.", cities=self._names(stations)))
        return lines

    def _cities(self, colour: Colour) -> Topic:
        say = self._say
        parts = [
            topic(say, city, names.CITIES[city], [" ".join(self._city(city))])
            for city in cities.of_colour(colour, self._box, self._phrases)
        ]
        return topic(say, f"{colour}_cities", cities.GROUPS[colour], [p.lines[0] for p in parts], parts)

    def _hospital(self, colour: Colour) -> str:
        city = self._phrases.name(self._position.hospitals[colour])
        return self._say(
            "The {colour} hospital is in {city}.", colour=self._phrases.colour(colour), city=city
        )

    def _research(self) -> list[str]:
        say, position, phrases = self._say, self._position, self._phrases
        done = [noted(phrases.disease(colour), phrases.colour(colour), say) for colour in position.researched]
        lines = [
            say("Researched: {diseases}.", diseases=say.all_of(done))
            if done
            else say("No disease is researched yet."),
            *map(self._hospital, position.hospitals),
        ]
        return [" ".join(lines if position.hospitals else [*lines, say("No hospital is built yet.")])]

    def _player(self, seat: int) -> str:
        say, player, name = self._say, self._position.players[seat], self._scene.name(seat)
        lines, bold = [], f"**{name}**"
        if player.role:
            lines.append(say("{name} is the {role}.", name=bold, role=self._phrases.role(seat)))
        if player.city:
            lines.append(say("{name} is in {city}.", name=name, city=self._phrases.name(player.city)))
        text = N_("{name} holds {cards}.") if player.hand else N_("{name} holds no card.")
        return " ".join([*lines, say(text, name=name, cards=self._cards(player.hand)), *self._marks(seat)])

    def _marks(self, seat: int) -> list[str]:
        say, player = self._say, self._position.players[seat]
        lines = []
        if player.offered:
            lines.append(say("The team may play {cards}.", cards=self._names(player.offered)))
        if player.spare:
            lines.append(say("{card} is marked to discard first.", card=self._phrases.name(player.spare)))
        return lines

    def _team(self) -> list[str]:
        say, phrases, lines = self._say, self._phrases, []
        for seat, player in enumerate(self._position.players):
            lines.append(self._player(seat))
            if player.role:
                lines.append(
                    say("{role}: {power}", role=phrases.role(seat), power=say(effects.ROLES[player.role]))
                )
            lines += [
                status.explained(card, phrases, say) for card in player.hand if card in effects.EVENT_CARDS
            ]
        return self._speech.lines(lines)

    def _foresight(self) -> list[str]:
        say, position, lines = self._say, self._position, []
        if position.foreseen:
            lines.append(self._speech.text(self._phrases.next_cards(position.foreseen)))
        if position.good_season:
            lines.append(self._speech.text(status.explained("good_season", self._phrases, say)))
        return lines

    def _tracks(self) -> list[str]:
        say, position = self._say, self._position
        supply = say.all_of(
            say("{count} {colour}", count=position.cube_supply[colour], colour=self._phrases.colour(colour))
            for colour in COLOURS
        )
        rates = self._box.rates[position.rate_space + 1 :]
        return [
            status.tracks(position, say),
            *self._research(),
            say("Cubes left in the supply: {cubes}.", cubes=supply),
            say(
                "Railways left: {railways}. Purification tokens left: {tokens}.",
                railways=position.railway_supply,
                tokens=position.token_supply,
            ),
            say("The next epidemics set the infection rate to {rates}.", rates=say.series(map(str, rates)))
            if rates
            else "",
            *self._foresight(),
        ]

    def _transport(self) -> list[str]:
        say, phrases, box = self._say, self._phrases, self._box
        lines = [
            say("A railway joins {cities}.", cities=self._names(route))
            for route in sorted(self._position.railways)
        ]
        ports = [
            say("The {colour} ports are {cities}.", colour=phrases.colour(colour), cities=self._names(found))
            for colour in COLOURS
            if (found := [port for port in box.ports if box.cities[port].colour == colour])
        ]
        return [*(lines or [say("No railway is laid yet.")]), *ports]

    def _regions(self) -> list[str]:
        """The protected ones first."""
        say, position = self._say, self._position
        protected, bare = [], []
        for region, corners in self._box.regions.items():
            lines = [say("Region {number} touches {cities}.", number=region, cities=self._names(corners))]
            if tokens := position.tokens.get(region):
                lines.append(say.plural("It has {count} token.", "It has {count} tokens.", tokens))
            if region == position.nurse_region:
                lines.append(say("The Nurse guards it."))
            if len(lines) > 1:
                protected.append(" ".join(lines))
            else:
                bare += lines
        return protected + bare

    def _discards(self) -> list[str]:
        say, position = self._say, self._position
        piles: list[tuple[str, Iterable[str]]] = [
            (say("**Player discards**"), position.discards),
            (say("**Infection discards**"), position.infection_discards),
        ]
        if len(position.layers) > 1:
            piles.append((say("**On top of the infection deck, in an unknown order**"), position.layers[0]))
        return [f"{title}\n{self._cards(cards) or say('No cards.')}" for title, cards in piles]

    def _diseases(self) -> list[str]:
        say = self._say
        return [
            say(
                "{disease}: {effect}",
                disease=say(names.HISTORICAL[colour]),
                effect=say(effects.DISEASES[colour]),
            )
            for colour in self._position.diseases
        ]

    def _challenges(self) -> list[str]:
        say, position = self._say, self._position
        if not position.options.patients:
            return self._diseases()
        return [
            *status.next_patients(position, self._phrases, say),
            say.plural("{count} token held back", "{count} tokens held back", position.tokens_held_back),
            *self._diseases(),
            say(effects.PATIENTS),
        ]

    def _danger(self) -> list[str]:
        """The danger map's list, then the cities that only its picture has."""
        say, position = self._say, self._position
        chances = danger(position)
        others = [
            threat_line(threat, position, self._phrases, say) for threat in ranked(position, chances)[LISTED:]
        ]
        lines = report(position, chances, say).split("\n")[1:]
        return self._speech.lines([*lines, *[say("**Other cities**")] * bool(others), *others])
