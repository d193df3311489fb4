"""Events as the log tells them: a line for each card, hire and plague."""

from collections.abc import Sequence

from render.notredame import names
from render.notredame.phrases import Phrases
from render.scene import Scene
from render.text.language import N_
from rules.contract import Event
from rules.notredame import events as e
from rules.notredame.position import Takings, View


def set_up(scene: Scene[View]) -> list[str]:
    position = scene.view.position
    first = scene.say("{name} goes first.", name=scene.name(position.start))
    return [first, *Story(scene).lines([e.RoundBegan(position.round, position.persons, position.rats)])]


class Story:
    def __init__(self, scene: Scene[View]) -> None:
        self._name = scene.name
        self._say = scene.say
        self._phrases = Phrases(scene.view.position, scene.say)

    def lines(self, events: Sequence[Event]) -> list[str]:
        lines: list[str] = []
        for event in events:
            if opening := self._opening(event):
                lines.append(opening)
            elif detail := self._detail(event):
                lines[-1:] = [" ".join([*lines[-1:], detail])]
        return lines

    def _opening(self, event: Event) -> str:
        say, phrases, name = self._say, self._phrases, self._name
        match event:
            case e.RoundBegan(number, persons, rats):
                return say(
                    "**Round {number}** brings {persons}, with {rats}.",
                    number=number,
                    persons=say.all_of(map(phrases.person, persons)),
                    rats=phrases.rats(rats),
                )
            case e.Kept(_, card):
                return say("You kept {card}.", card=phrases.card(card))
            case e.Received(_, giver, cards):
                return say(
                    "{name} passed you {cards}.", name=name(giver), cards=say.all_of(map(phrases.card, cards))
                )
            case e.Played(seat, card):
                return say("{name} played {card}.", name=name(seat), card=phrases.card(card))
            case e.Hired(seat, person):
                return say("{name} hired the **{person}**.", name=name(seat), person=phrases.person(person))
            case e.HiredNobody(seat, penniless):
                text = N_("{name} had no coin to hire with.") if penniless else N_("{name} hired nobody.")
                return say(text, name=name(seat))
            case e.PlagueStruck():
                return "🐀 " + self._plague(event)
            case e.CathedralScored(0, _):
                return "⛪ " + say("The period ends with no cube in Notre Dame.")
            case e.CathedralScored(cubes, each):
                return "⛪ " + say.plural(
                    "The period ends: the one cube in Notre Dame earns {each} prestige and leaves.",
                    "The period ends: the {count} cubes in Notre Dame earn {each} prestige each and leave.",
                    cubes,
                    each=each,
                )
            case e.PlanStopped(_, illegal):
                if illegal:
                    return "✋ " + say("Your plan stopped, because its next step is no longer possible.")
                return "✋ " + say("Your plan stopped, because its next step would now give something else.")
            case e.GameEnded():
                return say("**The ninth round is over.**")
        return ""

    def _plague(self, event: e.PlagueStruck) -> str:
        if event.overrun:
            text = N_("**The rats overran {name}'s borough**, which costs 2 prestige.")
        elif event.rat == event.before:
            text = N_("{name}'s rat stayed at {rat}.")
        else:
            text = N_("{name}'s rat went from {before} to {rat}.")
        return self._say(text, name=self._name(event.seat), before=event.before, rat=event.rat)

    def _detail(self, event: Event) -> str:
        say, phrases, name = self._say, self._phrases, self._name
        match event:
            case e.Forwent():
                return say("Its action was not taken.")
            case e.PiecesMoved():
                return self._pieces(event)
            case e.Drove(_, _, market, message):
                text = (
                    N_("The carriage collected the message at {market}.")
                    if message
                    else N_("The carriage went to {market}.")
                )
                return say(text, market=names.market_name(market))
            case e.Repeated(_, _, messages):
                return say.plural("A message paid out again.", "{count} messages paid out again.", messages)
            case e.Paid(seat, coins, prestige):
                return say(
                    "{name} paid {price}.",
                    name=name(seat),
                    price=phrases.takings(Takings(prestige, coins=coins)),
                )
            case e.Gained(seat, prestige, park, coins, cubes, rats):
                gives = phrases.takings(Takings(prestige, park, coins, cubes))
                got = [say("{name} got {gains}.", name=name(seat), gains=gives)] * bool(gives)
                return " ".join(got + [say("The rat went back {count}.", count=rats)] * bool(rats))
            case e.Spied(_, persons) if persons:
                return say(
                    "The grey persons to come are {persons}, in that order.",
                    persons=say.all_of(map(phrases.person, persons)),
                )
        return ""

    def _pieces(self, event: e.PiecesMoved) -> str:
        say, phrases = self._say, self._phrases
        source, target = event.source, event.target
        pieces = phrases.pieces(event.cubes, friend=event.friend)
        if target in ("hand", "supply"):
            assert source not in ("hand", "supply")
            return say("{site} lost {pieces}.", site=phrases.action(source), pieces=pieces)
        if source == "supply":
            return say("{site} got a new cube.", site=phrases.action(target))
        if source == "hand":
            # A card's own cube goes without saying.
            return say("He went to the {site}.", site=phrases.action(target)) if event.friend else ""
        return say(
            "{name} moved {pieces} from {source} to {target}.",
            name=self._name(event.seat),
            pieces=pieces,
            source=phrases.action(source),
            target=phrases.action(target),
        )
