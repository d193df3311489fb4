"""Iberia's chapters of `/rules`."""

from collections.abc import Mapping, Sequence

from render.iberia import cities, effects, lobby, names, refusals
from render.iberia.phrases import Phrases
from render.reference import Topic, topic
from render.text.language import N_, NC_, Language
from rules.iberia.actions import TOKENS_PURIFIED
from rules.iberia.components import (
    CARDS_TO_RESEARCH,
    COLOURS,
    EVENT_CARDS,
    HAND_LIMIT,
    ROLES,
    Colour,
    Role,
)
from rules.iberia.position import Position

#: By key: a title, then its paragraphs.
Entries = Mapping[str, Sequence[str]]

_ACTIONS: Entries = {
    "carriage": (N_("Carriage"), N_("For one action, go along a route to the next city, dashed or not.")),
    "train": (N_("Train"), N_("For one action, go any distance along an unbroken railway.")),
    "ship": (
        NC_("action", "Ship"),
        N_("For one action, sail from a port to any other. Discard a city card of the destination's colour."),
    ),
    "treat": (N_("Treat"), N_("For one action, return one cube of any colour from your city to the supply.")),
    "railway": (
        N_("Railway"),
        N_("For one action, lay a railway on a route from your city. The team has {railways} in all."),
        refusals.REFUSALS["route_dashed"],
    ),
    "hospital": (
        N_("Hospital"),
        N_(
            "For one action, discard the card of your city to build the hospital of its colour there. Each "
            "colour has one, so building it again moves it. It cannot be built where it already stands."
        ),
    ),
    "share": (
        N_("Share"),
        N_("For one action, give the card of your city to a player who is there too, or take it from them."),
    ),
    "purify": (
        N_("Purify"),
        N_(
            "For one action, put {purified} purification tokens in a region that touches your city, or as "
            "many as are left."
        ),
        refusals.REFUSALS["purify_needs_card"],
    ),
    "research": (
        N_("Research"),
        N_(
            "For one action at a hospital, discard {research} city cards of its colour. That disease still "
            "spreads, but from now on cards of its colour can purify any region that touches your city."
        ),
    ),
}

_RULES: Entries = {
    "winning": (N_("Winning and losing"), lobby.GUIDE["goal"], lobby.GUIDE["losing"]),
    "turn": (N_("A turn"), lobby.GUIDE["turn"], lobby.GUIDE["draw"]),
    "infection": (
        N_("Infection rate"),
        N_(
            "After each turn's draw, this many infection cards are turned, and each city named gets a cube "
            "of its colour. Each epidemic moves the rate one step along {rates}."
        ),
        N_("Each colour has {cubes} cubes. The team loses if one is needed and none is left."),
    ),
    "epidemic": (
        N_("Epidemic"),
        N_(
            "The infection rate moves on, and the bottom city of the infection deck gets three cubes. Then "
            "the infection discards are shuffled and put back on top of that deck."
        ),
        N_(
            "The three cubes arrive one by one, and a token stops one. The first to find three of its colour "
            "causes an outbreak, and the rest are dropped."
        ),
        N_("The player deck is stacked from piles of nearly equal size, each with one epidemic."),
    ),
    "outbreak": (
        N_("Outbreaks"),
        N_(
            "A city that would get a fourth cube of a colour breaks out instead: each neighbour gets a cube "
            "of that colour. The team loses at outbreak number {outbreaks}."
        ),
        N_(
            "In a chain, cities break out in the order they overflowed, and by their English names within "
            "one outbreak. A city that has broken out, or is about to, takes no cube and spends no token."
        ),
    ),
    "tokens": (
        N_("Purification tokens"),
        N_(
            "When a city would get a cube, a token in a region that it touches is spent instead. That is "
            "compulsory, and it stops a fourth cube too, and so the outbreak. There are {tokens} tokens."
        ),
        N_(
            "The current player chooses the region, and which city a last token protects. I ask only if the "
            "answer changes the result."
        ),
    ),
    "regions": (N_("Regions"), lobby.GUIDE["map"]),
    "hand_limit": (
        N_("Hand limit"),
        N_(
            "You may never hold more than {limit} cards, event cards included. An epidemic drawn with the "
            "extra card comes first, and anyone may play an event card before you discard."
        ),
    ),
    "event_timing": (
        N_("Playing event cards"),
        N_(
            "An event card costs no action and can be played in anyone's turn, but not during set-up, while "
            "a turned card is being resolved, or in the middle of another choice."
        ),
        N_("One that could do nothing is not offered, and one that says “up to” must do at least one thing."),
    ),
    "mark": (
        N_("Mark a card"),
        N_(
            "A mark saves the team a wait. Anyone may play an event card that you offer, and a card marked "
            "to discard goes by itself when you pass the hand limit."
        ),
    ),
}

_ROLE_RULINGS: dict[Role, str] = {
    "agronomist": N_("The extra token when purifying is optional."),
    "nurse": N_(
        "She stops every added cube, from outbreaks and epidemics too. She comes before purification tokens, "
        "so none is spent. Whoever moves her places her token."
    ),
    "politician": N_(
        "Each takes an action. A swap trades a city card in hand for one in the discards, and one of the two "
        "must be the card of the Politician's city."
    ),
    "railwayman": refusals.REFUSALS["no_passenger"],
    "sailor": refusals.REFUSALS["no_passenger"],
    "scientist": N_("Looking at the cards takes an action, and the order she leaves is told to the team."),
}

_ALL_RAILWAYS = N_("All its railways must be laid, or as many as the supply and the routes allow.")
_HOSPITAL_MOVED = N_(
    "With Influx of Patients, a hospital clears its colour from each city that it comes to, but brings its "
    "two tokens only the first time."
)
_EVENT_RULINGS = {
    "good_season": N_(
        "Played after a phase's first infection card, it waits for the next phase. Two cannot wait at once."
    ),
    "government_mobilization": N_(
        "It goes clockwise from its holder. A ship still costs its card, except the Sailor's, and nobody "
        "takes a passenger. Unless the table asks for consent, its player chooses for everyone."
    ),
    "hospital_founding": _HOSPITAL_MOVED,
    "new_rails": _ALL_RAILWAYS,
    "ring_railroads": _ALL_RAILWAYS,
    "second_chance": N_("It serves its holder, even when a team-mate plays it."),
    "when_the_plans_were_good": N_("The other card may have been played or only discarded."),
}

_CHALLENGES: Entries = {
    "patients": (
        N_("Influx of Patients"),
        effects.PATIENTS,
        N_(
            "The nearest cube by routes moves, leaving out those at the hospital, and the current player "
            "breaks ties. It makes one move along a quickest way: a whole train ride is one, and it never "
            "sails. Tokens, the Nurse and diseases do not affect a patient who moves or flees."
        ),
        N_(
            "A patient who enters a city with three of its colour and no hospital returns to the supply, "
            "and causes an ordinary outbreak. The current player chooses the order of the hospitals if it "
            "matters."
        ),
        _HOSPITAL_MOVED,
    ),
    "overrun": (
        N_("Overrun hospitals"),
        N_(
            "With Influx of Patients, a fourth cube of any one colour in a hospital's city counts as an "
            "outbreak. The current player sends all four to neighbouring cities, one at a time."
        ),
        N_(
            "Any neighbour will do. One sent to a city that has broken out in this chain, or is about to, "
            "returns to the supply. Outbreaks that they cause follow once all four have fled."
        ),
        N_(
            "A fourth cube that is no patient comes from the supply, and spreads yellow fever. An overrun "
            "never spreads cholera, and its city takes no more cubes in that chain."
        ),
    ),
    "diseases": (
        N_("Historical Diseases"),
        N_(
            "Each historical disease in play makes one colour harder. The `diseases` option names them, or "
            "draws up to four at random. None affects the nine cities infected at set-up."
        ),
    ),
}

_DISEASE_RULINGS: dict[Colour, str] = {
    "blue": N_(
        "Each blue outbreak of a chain does this after infecting its neighbours, to the cities exactly two "
        "routes away. Tokens and the Nurse protect their own cities, not those beyond."
    ),
    "red": N_(
        "The Rural Doctor's second cube counts too, but one treatment never takes more than two actions. "
        "Event cards cost nothing."
    ),
    "black": N_("An epidemic or an outbreak is not doubled. A token stops one of the two cubes."),
    "yellow": N_(
        "It spreads from a cube really placed by an infection, an outbreak or an epidemic (once), along "
        "dashed routes too, before any waiting outbreak. The new cubes can be stopped and can cause "
        "outbreaks, but do not spread again."
    ),
}

_OPTIONS: Entries = {
    "difficulty": (N_("Difficulty"),),
    "roles": (N_("Dealing roles"),),
    "pauses": (
        N_("Pauses"),
        N_("Play pauses only while someone holds an event card that could be played."),
    ),
    "consent": (
        N_("Consent"),
        N_(
            "A refused request costs no action. An event card that had done nothing yet returns to its "
            "holder."
        ),
    ),
}
_DANGER = (
    N_("Danger"),
    N_(
        "**Danger** shows the chance of losing at the end of this turn, and each city's chances of being "
        "drawn and of breaking out, from what the table has seen. `danger: False` switches it off."
    ),
)
#: English words that players bring from other games.
_ALSO = {
    "ship": (NC_("searched for", "port"),),
    "hospital": (NC_("searched for", "build"),),
    "railway": (NC_("searched for", "build"),),
    "carriage": (NC_("searched for", "move"), NC_("searched for", "go to")),
    "research": (NC_("searched for", "cure"),),
    "outbreak": (NC_("searched for", "chain"),),
    "purify": (NC_("searched for", "water"),),
}


def chapters(position: Position, say: Language) -> list[Topic]:
    box, phrases = position.box, Phrases(position, say)
    facts = {
        "railways": box.railways,
        "purified": TOKENS_PURIFIED,
        "research": CARDS_TO_RESEARCH,
        "rates": say.series(map(str, box.rates)),
        "cubes": box.cubes,
        "outbreaks": box.outbreaks,
        "tokens": box.tokens,
        "limit": HAND_LIMIT,
    }

    def entry(key: str, title: str, *paragraphs: str) -> Topic:
        lines = [say(text, **facts) for text in paragraphs if text]
        return topic(say, key, title, lines, also=_ALSO.get(key, ()))

    def entries(listed: Entries) -> list[Topic]:
        return [entry(key, *text) for key, text in listed.items()]

    roles = [
        entry(role, names.ROLES[role], effects.ROLES[role], _ROLE_RULINGS.get(role, "")) for role in ROLES
    ]
    events = [
        entry(card, names.EVENT_CARDS[card], effects.EVENT_CARDS[card], _EVENT_RULINGS.get(card, ""))
        for card in EVENT_CARDS
    ]
    diseases = [
        entry(
            names.DISEASES[colour].replace(" ", "_"),
            names.HISTORICAL[colour],
            effects.DISEASES[colour],
            _DISEASE_RULINGS[colour],
            N_("This applies only with the Historical Diseases challenge."),
        )
        for colour in COLOURS
    ]
    options = [*(_option(key, say) for key in _OPTIONS), entry("danger", *_DANGER)]
    return [
        topic(say, "basics", N_("Basics"), parts=[_set_up(position, say), *entries(_RULES)]),
        topic(say, "actions", N_("Actions"), parts=entries(_ACTIONS)),
        topic(say, "roles", N_("Roles"), parts=roles),
        topic(say, "events", N_("Event cards"), parts=events),
        topic(say, "challenges", N_("Challenges"), parts=[*entries(_CHALLENGES), *diseases]),
        topic(say, "options", N_("Options"), parts=options),
        *(
            topic(
                say,
                f"{colour}_cities",
                cities.GROUPS[colour],
                parts=[
                    _city(city, position, phrases, say) for city in cities.of_colour(colour, box, phrases)
                ],
            )
            for colour in COLOURS
        ),
    ]


def _set_up(position: Position, say: Language) -> Topic:
    box = position.box
    opening = say(
        "Nine cities are infected: three with 3 cubes, three with 2 and three with 1. Each player starts "
        "in the city of a card they hold, or anywhere if they hold none. Whoever holds the oldest city "
        "goes first."
    )
    deals = (
        say(
            "With {players} players, each is dealt {dealt} cards, and the game has {events} event cards.",
            players=players,
            dealt=dealt,
            events=box.event_cards[players],
        )
        for players, dealt in box.starting_cards.items()
    )
    return topic(say, "setup", N_("Set-up"), [opening, "\n".join(deals)])


def _option(key: str, say: Language) -> Topic:
    title, *rulings = _OPTIONS[key]
    values = [f"`{say.command(f'{key}: {value}')}` {say(text)}" for value, text in lobby.OPTIONS[key].items()]
    return topic(say, key, title, [*values, say("The first is the default."), *map(say, rulings)])


def _city(city: str, position: Position, phrases: Phrases, say: Language) -> Topic:
    box = position.box
    year = box.cities[city].founded
    founded = (
        N_("Its card dates it to {year} BC.") if year < 0 else N_("Its card dates it to the year {year}.")
    )
    sentences = [cities.kind(city, box, phrases, say), *cities.surroundings(city, box, phrases, say)]
    return topic(say, city, names.CITIES[city], [" ".join(sentences), say(founded, year=abs(year))])
