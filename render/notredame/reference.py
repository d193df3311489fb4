"""Notre Dame's chapters of `/rules`."""

from collections.abc import Iterable, Mapping, Sequence

from render.notredame import effects, names
from render.notredame.guide import GUIDE, OPTIONS
from render.notredame.phrases import Phrases
from render.reference import STAND_IN, Topic, topic
from render.text.language import N_, NC_, Language
from rules.notredame.components import (
    ACTIONS,
    LAST_RAT_SPACE,
    MESSAGE_PRESTIGE,
    ROUNDS_IN_A_PERIOD,
    SECTORS,
    Action,
)
from rules.notredame.plague import PENALTY
from rules.notredame.position import Position

#: By key: a title, then its paragraphs.
Entries = Mapping[str, Sequence[str]]

_CARRIAGE = N_(
    "The carriage ends on another market or stays, and staying collects nothing. Taking the message where it "
    "ends is optional. A crossroads is no step."
)
_RULES: Entries = {
    "winning": (
        N_("Winning and losing"),
        GUIDE["goal"],
        N_(
            "A tie goes to the most coins and cubes in hand together, and after that it is shared. Prestige "
            "never goes below 0."
        ),
    ),
    "setup": (
        N_("Set-up"),
        GUIDE["start"],
        N_(
            "The start player is random, and passes to the next seat each round. With two players Paris has "
            "four boroughs, and two of them only hold messages."
        ),
    ),
    "draft": (
        N_("The draft"),
        GUIDE["draft"],
        N_(
            "Your own deck has one of each of the nine cards, and is shuffled anew for each period of three "
            "rounds. You can change a pick until a pack has been seen because of it."
        ),
    ),
    "playing": (
        N_("Playing cards"),
        GUIDE["play"],
        N_(
            "With no cube in hand, take one from another sector or from Notre Dame, or forgo the action. "
            "With a cube in hand you must take the action; only Notre Dame may be declined."
        ),
    ),
    "hiring": (
        N_("Hiring a person"),
        GUIDE["hire"],
        N_(
            "You may hire someone who gives you nothing. But a person who can act must, except the "
            "Travellers, the Benefactor and the Advisor. With no coin you pass at once."
        ),
    ),
    "plague": (
        N_("The plague"),
        GUIDE["plague"],
        N_(
            "Landing on {last} is safe. If you go past it, your rat stays on {last} and you lose {penalty} "
            "prestige. The cube comes from a fullest sector that has one, never from Notre Dame. The plague "
            "comes before Notre Dame is scored."
        ),
    ),
    "messages": (
        N_("Messages"),
        N_("Each borough has four messages, one of each kind: {messages}."),
        N_(
            "You need one from every borough before a second from any, leaving out boroughs that have none "
            "left."
        ),
        _CARRIAGE,
    ),
    "supply": (
        N_("The general supply"),
        N_(
            "You have {cubes} cubes in all. Those you gain come from your general supply, and if it is "
            "short you get what is left. Persons who place a new cube take it from there, and do nothing "
            "without one."
        ),
    ),
    "plan": (N_("Planning a round"), GUIDE["plan"]),
    "secrets": (
        N_("What is secret"),
        N_(
            "Hands, plans, the third card, prestige totals, the faces of collected messages and the order of "
            "the decks are secret. Coins, cubes and every action as it happens are open."
        ),
    ),
    "stand_ins": (
        N_("Stand-ins"),
        N_(
            "The streets and the rats on the persons' cards could not be confirmed, so they may differ from "
            "your box. The bot's operator can correct them."
        ),
    ),
}

_CARD_RULINGS: dict[Action, Sequence[str]] = {
    "coach_house": (_CARRIAGE,),
    "hotel": (
        OPTIONS["english_2017"][0],
        N_("With `english_2017: True`, it gives two from its third."),
    ),
    "park": (
        N_(
            "It adds once to each gain above 0, counted after pieces have moved: once a hire for the "
            "Manager, the Travellers and the Coachman, and for each of the Advisor's hires."
        ),
    ),
    "hospital": (N_("With more pieces there than the round has rats, the plague moves your rat back."),),
    "notre_dame": (
        N_(
            "Giving also puts one of your cubes in Notre Dame. After every third round its prestige is "
            "shared equally among the cubes there, rounded down, and they return to the general supply."
        ),
        N_("It shares {shares} prestige with {players} players, in that order."),
    ),
    "friend": (N_("He must go to another sector, needs no cube, and counts as a piece wherever he stands."),),
}

_NOT_FROM_NOTRE_DAME = N_("The pieces may include your trusted friend, and never come from Notre Dame.")
_NOTRE_DAME_TOO = N_("Your cubes in Notre Dame are included.")
_PERSON_RULINGS = {
    "doctor": N_("Your pieces in the hospital still move your rat back."),
    "fool": _NOTRE_DAME_TOO,
    "city_guard": _NOTRE_DAME_TOO,
    "travellers": _NOTRE_DAME_TOO,
    "minstrel": _NOT_FROM_NOTRE_DAME,
    "actress": _NOT_FROM_NOTRE_DAME,
    "advisor": N_("He hires this round's other persons in turn, so coins from one can pay for the next."),
    "benefactor": N_("He cannot be paid more than your rat can move back."),
    "butcher": N_("With too few cubes in your general supply, you choose the sectors."),
    "gravedigger": N_("He counts the printed rats, before the hospital and the Doctor."),
    "trader": N_("The centre market counts."),
}

_OPTIONS = {"new_persons": N_("Playing with the New Persons"), "english_2017": N_("English 2017 printing")}
#: English words for things that go by another title.
_ALSO = {
    "plague": (NC_("searched for", "rats"),),
    "messages": (NC_("searched for", "carriage"), NC_("searched for", "markets")),
    "winning": (NC_("searched for", "prestige"), NC_("searched for", "tie")),
}


def chapters(position: Position, say: Language) -> list[Topic]:
    box, phrases = position.box, Phrases(position, say)
    facts = {
        "last": LAST_RAT_SPACE,
        "penalty": PENALTY,
        "cubes": box.cubes,
        "messages": " / ".join(map(phrases.message, MESSAGE_PRESTIGE)),
        "shares": say.one_of(map(str, box.cathedral.values())),
        "players": say.one_of(map(str, box.cathedral)),
    }

    def entry(key: str, title: str, *paragraphs: str) -> Topic:
        return topic(say, key, title, [say(text, **facts) for text in paragraphs], also=_ALSO.get(key, ()))

    def card(action: Action) -> Topic:
        placing = [N_("First put a cube from your hand in this sector. It counts too.")] * (action in SECTORS)
        effect = effects.ACTIONS[action]
        return entry(action, names.ACTIONS[action], effect, *placing, *_CARD_RULINGS.get(action, ()))

    def persons(groups: Iterable[Iterable[str]]) -> list[Topic]:
        found = [_person(person, position, phrases, say) for group in groups for person in group]
        return sorted(found, key=lambda person: person.title)

    options = [
        topic(
            say,
            key,
            title,
            [f"`{say.command(f'{key}: {bool(on)}')}` {say(text)}" for on, text in enumerate(OPTIONS[key])]
            + [say("The first is the default.")],
        )
        for key, title in _OPTIONS.items()
    ]
    return [
        topic(say, "basics", N_("Basics"), parts=[entry(key, *text) for key, text in _RULES.items()]),
        topic(say, "cards", N_("Action cards"), parts=map(card, ACTIONS)),
        topic(say, "persons", N_("Persons"), parts=persons([box.brown, *box.grey])),
        topic(say, "new", N_("New Persons"), parts=persons(box.new_grey)),
        topic(say, "options", N_("Options"), parts=options),
    ]


def _person(person: str, position: Position, phrases: Phrases, say: Language) -> Topic:
    box = position.box
    title, effect = names.PERSONS[person], effects.PERSONS[person]
    lines = [say(effect)]
    if person in _PERSON_RULINGS:
        lines.append(say(_PERSON_RULINGS[person]))
    if effects.of_person(person, english_2017=True) != effect:
        option = say.command("english_2017: True")
        lines.append(f"`{option}` {say(effects.of_person(person, english_2017=True))}")
    if person in box.brown:
        lines.append(say("A brown person, for hire once in each period of three rounds."))
    for period, (base, new) in enumerate(zip(box.grey, box.new_grey, strict=True)):
        if person in (*base, *new):
            first, last = period * ROUNDS_IN_A_PERIOD + 1, (period + 1) * ROUNDS_IN_A_PERIOD
            lines.append(say("A grey person, of rounds {first} to {last}.", first=first, last=last))
    rats = say("The card adds {rats} to the plague.", rats=phrases.rats(box.rats[person]))
    corrected = person in dict(position.corrections.rats)
    return topic(say, person, title, [*lines, rats if corrected else f"{rats} {say(STAND_IN)}"])
