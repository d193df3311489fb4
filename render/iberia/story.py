"""Events as the log tells them: a line for a player's actions, then the infection card by card."""

from render.iberia import effects, proposals
from render.iberia.disease_story import DiseaseStory
from render.iberia.phrases import EVENT_SHAPE, Phrases
from render.scene import Scene
from render.text.language import N_
from rules.contract import Event, TurnBegan
from rules.iberia import events as e
from rules.iberia.position import View

_TRAVEL = {
    "carriage": N_("{name} went to {city}."),
    "train": N_("{name} took the train to {city}."),
    "ship": N_("{name} sailed to {city}."),
    "event": N_("{name} was brought to {city}."),
}


def set_up(scene: Scene[View]) -> list[str]:
    say, position = scene.say, scene.view.position
    phrases = Phrases(position, say)
    infected = sorted(position.infection_discards, key=lambda city: -sum(position.cubes_in(city).values()))
    cities = [say("{city} {cubes}", city=phrases.name(city), cubes=phrases.cubes(city)) for city in infected]
    lines = [say("Cubes: {cities}.", cities=say.series(cities))]
    for seat, player in enumerate(position.players):
        name = scene.name(seat)
        role = [say("{name} is the {role}.", name=name, role=phrases.role(seat))] if player.role else []
        lines.append(
            " ".join([*role, say("{name} was dealt {cards}.", name=name, cards=phrases.cards(player.hand))])
        )
    lines += [say("Historical disease: {disease}.", disease=phrases.disease(c)) for c in position.diseases]
    return [*lines, say("{name} goes first.", name=scene.name(position.current))]


class Story(DiseaseStory):
    def lines(self) -> list[str]:
        while self._left:
            event = self._left.pop()
            self._action(event)
            self._cards(event)
            self._disease(event)
            self._patients(event)
        return self._lines

    def _action(self, event: Event) -> None:
        say, phrases, name = self._say, self._phrases, self._scene.name
        match event:
            case TurnBegan(int(seat), number) if self._left:
                self._line(say("**Turn {number}: {name}**", number=number, name=name(seat)), runs_on=False)
            case e.RoleChosen(seat, _):
                self._add(say("{name} is the {role}.", name=name(seat), role=phrases.role(seat)))
            case e.Started(seat, city):
                self._add(say("{name} starts in {city}.", name=name(seat), city=phrases.name(city)))
            case e.Moved():
                self._journey(event)
            case e.NursePlaced(region):
                self._add(say("The Nurse guards {region}.", region=phrases.region(region)))
            case e.RailwayBuilt(seat, (a, b)):
                text = say(
                    "{name} laid a railway between {a} and {b}.",
                    name=name(seat),
                    a=phrases.name(a),
                    b=phrases.name(b),
                )
                self._add(text)
            case e.HospitalBuilt(seat, colour, city, origin):
                text = (
                    N_("{name} moved the {colour} hospital to {city}.")
                    if origin
                    else N_("{name} built the {colour} hospital in {city}.")
                )
                self._add(say(text, name=name(seat), colour=phrases.colour(colour), city=phrases.name(city)))
            case e.CubeRemoved(seat, city, colour):
                self._add(
                    say.plural(
                        "{name} removed a {colour} cube from {city}.",
                        "{name} removed {count} {colour} cubes from {city}.",
                        len(self._run(event, event.__eq__)),
                        name=name(seat),
                        colour=phrases.colour(colour),
                        city=phrases.name(city),
                    )
                )
            case e.Purified():
                self._purification(event)
            case e.Researched(seat, colour, cards):
                text = say(
                    "**{name} researched {disease}, the {colour} disease!**",
                    name=name(seat),
                    disease=phrases.disease(colour),
                    colour=phrases.colour(colour),
                )
                spent = say("It took {cards}.", cards=phrases.by_colour(cards))
                self._line(f"🔬 {text} {spent}", runs_on=False)
            case e.ActionsEnded(seat, unused) if unused:
                self._add(
                    say.plural(
                        "{name} left an action unused.",
                        "{name} left {count} actions unused.",
                        unused,
                        name=name(seat),
                    )
                )
            case e.Answered(seat, agreed, declined):
                if declined:
                    self._add(proposals.past(self._scene, declined))
                self._add(
                    say("{name} agreed.", name=name(seat))
                    if agreed
                    else say("{name} declined.", name=name(seat))
                )

    def _journey(self, first: e.Moved) -> None:
        say, phrases = self._say, self._phrases
        legs = [first]
        while self._left and self._goes_on(legs[-1]):
            if isinstance(leg := self._left.pop(), e.Moved):
                legs.append(leg)
        last = legs[-1]
        values = {"name": self._scene.name(last.seat), "city": phrases.name(last.city)}
        if len(legs) > 1:
            stops = say.all_of(phrases.name(leg.city) for leg in legs[:-1])
            self._add(say("{name} went to {city} by way of {stops}.", stops=stops, **values))
        elif last.card:
            self._add(say("{name} spent {card} to sail to {city}.", card=phrases.card(last.card), **values))
        else:
            self._add(say(_TRAVEL[last.by], **values))
        if last.passenger is not None:
            self._add(say("{name} came along.", name=self._scene.name(last.passenger)))

    def _goes_on(self, leg: e.Moved) -> bool:
        """Whether the same pawn moves on at once. The Nurse's token is then told only at the last stop."""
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
        say, phrases = self._say, self._phrases
        values = {"name": self._scene.name(event.seat), "region": phrases.region(event.region)}
        if event.card:
            text = say.plural(
                "{name} spent {card} to put a token in {region}.",
                "{name} spent {card} to put {count} tokens in {region}.",
                event.tokens,
                card=phrases.card(event.card),
                **values,
            )
        else:
            tokens = len(self._run(event, event.__eq__))
            text = say.plural(
                "{name} put a token in {region}.", "{name} put {count} tokens in {region}.", tokens, **values
            )
        self._add(text)

    def _cards(self, event: Event) -> None:
        say, phrases, name = self._say, self._phrases, self._scene.name
        match event:
            case e.CardGiven(giver, receiver, _):
                run = self._run(event, lambda other: (other.giver, other.receiver) == (giver, receiver))
                cards = phrases.cards(given.card for given in run)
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
                    say("{name} took {card} from the discards.", name=name(seat), card=phrases.card(card))
                )
            case e.CardRecovered(seat, card, str(paid)):
                self._add(
                    say(
                        "{name} swapped {paid} for {card} from the discards.",
                        name=name(seat),
                        paid=phrases.card(paid),
                        card=phrases.card(card),
                    )
                )
            case e.Looked(seat):
                self._add(say("{name} looked at the top of the player deck.", name=name(seat)))
            case e.Reordered(_, cards_seen):
                self._add(phrases.next_cards(cards_seen))
            case e.CardsDrawn(seat, drawn):
                self._line(say("{name} drew {cards}.", name=name(seat), cards=phrases.cards(drawn)))
            case e.Discarded(seat, _, marked):
                text = (
                    N_("{name} discarded {cards}, as marked ahead.")
                    if marked
                    else N_("{name} discarded {cards}.")
                )
                discards = self._run(event, lambda other: (other.seat, other.marked) == (seat, marked))
                self._add(say(text, name=name(seat), cards=phrases.cards(gone.card for gone in discards)))
            case e.EventPlayed(seat, holder, card):
                text = (
                    N_("{name} played **{card}**.")
                    if seat == holder
                    else N_("{name} played **{card}** from {holder}'s hand.")
                )
                self._line(
                    f"{EVENT_SHAPE} "
                    + say(text, name=name(seat), holder=name(holder), card=phrases.name(card))
                )
                self._explain(card)
            case e.EventRepeated(_, card):
                self._add(say("It repeats **{card}**.", card=phrases.name(card)))
                self._explain(card)
            case e.EventReturned(holder, card):
                self._add(
                    say("{card} went back to {name} unspent.", card=phrases.card(card), name=name(holder))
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
                self._line(say(text, name=name(seat), card=phrases.card(card)), runs_on=False)
            case e.AsksFirst(seat, other):
                text = say(
                    "This turn, {name} will ask before moving {other}'s pawn or cards.",
                    name=name(seat),
                    other=name(other),
                )
                self._line(text, runs_on=False)
            case e.DiscardMarked(seat, str(card)):
                self._line(
                    say("{name} marked {card} to discard first.", name=name(seat), card=phrases.card(card)),
                    runs_on=False,
                )
            case e.DiscardMarked(seat, None):
                self._line(say("{name} will choose each discard.", name=name(seat)), runs_on=False)

    def _explain(self, card: str) -> None:
        """What the card does, if the events that follow it do not show that."""
        if card == "good_season":
            self._add(self._say(effects.EVENT_CARDS[card]))
        elif card == "one_more_day":
            self._add(self._say("This turn has two more actions."))
