"""The chapters of `/rules` for Around the World in 80 Days."""

from collections.abc import Mapping, Sequence

from render.eighty_days import effects, look, names
from render.eighty_days.guide import GUIDE, STAND_INS
from render.eighty_days.phrases import Phrases
from render.reference import STAND_IN, Topic, topic
from render.text.language import N_, NC_, Language
from rules.eighty_days.components import (
    ACTIONS,
    CARD_PRICE,
    DETECTIVE_DAYS,
    DETECTIVE_START,
    HAND_LIMIT,
    HOME,
    MOST_EXCHANGED,
    STOPS,
    WAGER,
    Action,
    EventCard,
    Kind,
    components,
)
from rules.eighty_days.position import Position

#: By key: a title, then its paragraphs.
Entries = Mapping[str, Sequence[str]]

#: The legs that are guesses, by the city they leave, and the cards whose number is one.
_GUESSED_LEGS = ("suez", "calcutta", "hong_kong", "yokohama")
_GUESSED_CARDS = ("balloon", "elephant")

_BALLOON = N_(
    "A leg takes one balloon, and Bombay to Calcutta none. The card that it replaces is still spent. It "
    "breaks a pair and never makes one. The action is used before a Balloon card."
)
_DETECTIVE = N_(
    "Whoever ends a turn in his city loses {caught} days, every time, even the player who put him there. He "
    "starts in {detective}."
)
_ONE_EFFECT = N_(
    "A travel card takes at most one of a balloon, the Submarine, the Propeller Train and Opportunity. A "
    "changed value never makes a pair."
)
_GREY = N_(
    "It acts as soon as it is drawn. Then all event cards, held ones too, are shuffled into a new deck."
)

_RULES: Entries = {
    "winning": (
        N_("Winning and losing"),
        GUIDE["goal"],
        GUIDE["end"],
        N_(
            "Those home within {wager} days are placed by days, then those home late by arrival, and then "
            "the rest by how far they got and by days."
        ),
    ),
    "setup": (N_("Set-up"), GUIDE["start"]),
    "turn": (N_("A turn"), GUIDE["take"], GUIDE["travel"], GUIDE["turn_end"]),
    "pairs": (
        N_("Pairs"),
        N_(
            "Two ships or two trains of the same number count once on a leg: two ships of 5 take 5 days. On "
            "the last leg, the train is added to that."
        ),
        _ONE_EFFECT,
    ),
    "buying": (
        N_("Buying cards"),
        N_(
            "In your own turn, {price} gold buys the top travel card or event card, which you can use at "
            "once. You cannot buy while a roll waits to be kept, or once you are discarding."
        ),
        N_("If the travel deck and its discards are both empty, no travel card is drawn or bought."),
    ),
    "die": (
        N_("The die"),
        N_(
            "A roll gives 1 to 6 days. Each 1 gold buys another roll, which replaces the last. Meanwhile you "
            "may play the Detective, or sell an Elephant to pay."
        ),
    ),
    "chips": (
        N_("Chips"),
        N_(
            "Every city but London has a red chip for the first to arrive, and a blue one for the last of "
            "all the players. A chip gives {chips}."
        ),
    ),
    "hand_limit": (
        N_("Hand limit"),
        N_("At the end of your turn you discard down to {limit} cards, event cards included."),
    ),
    "event_timing": (
        N_("Playing event cards"),
        GUIDE["events"],
        N_("You can play any number, until the detective is checked for. Each is discarded at once."),
    ),
    "home": (
        N_("Getting home"),
        N_(
            "Reaching London ends your turn at once. You keep your gold and discard your cards, and nothing "
            "adds to your days any more."
        ),
        N_("From the next round on, each round ends with a day lost for everyone not home."),
    ),
    "two_players": (
        N_("Two players"),
        GUIDE["two_players"],
        N_("If the gold is tied too, the win is shared. The Connection is left out of the deck."),
    ),
    "six_players": (
        N_("Six players"),
        N_(
            "Throughout the game, anyone may draw blind from the deck instead of taking from the row, and "
            "gets no action. The game ends with the round by which four are home."
        ),
    ),
    "secrets": (
        N_("What is secret"),
        N_(
            "Cards in hand, travel cards discarded or exchanged from a hand, and the order of the decks are "
            "secret. How many cards you hold, your gold and days, and what you pay for a leg are open."
        ),
    ),
    "stand_ins": (N_("Stand-ins"), STAND_INS),
}

_SPACES: dict[Action, Sequence[str]] = {
    "gold": (
        N_("Take 1 gold. There are {gold} in all, and with none left you get nothing."),
        GUIDE["gold"],
    ),
    "balloon": (N_("A balloon swaps one card's days for a die roll, in this turn only."), _BALLOON),
    "event": (N_("Draw the top event card."), GUIDE["events"]),
    "detective": (effects.EVENT_CARDS["detective"], _DETECTIVE),
    "first": (
        N_("Take the start marker, and begin the next round. Whoever has it may not take this space's card."),
        N_("Its first holder is random. If nobody takes it, it passes to the next seat still travelling."),
    ),
    "exchange": (N_("Discard up to {exchanged} travel cards, and draw as many from the deck."),),
}

_EVENT_RULINGS: dict[EventCard, Sequence[str]] = {
    "balloon": (_BALLOON,),
    "connection": (
        N_(
            "Play it before the first leg or after it. You take both cities' chips, and the detective counts "
            "only where the turn ends. The balloon action serves one leg. No turn has three legs."
        ),
    ),
    "delay": (_GREY,),
    "detective": (_DETECTIVE,),
    "offer": (N_("No other effect can be added to that leg."),),
    "opportunity": (N_("It takes any two unchanged cards of the leg, and adds nothing to a pair."),),
    "princess": (
        N_(
            "She keeps the limits of the card she copies, and cannot be played with no discard. She may copy "
            "a card played with her on the same leg. The log shows the order in which those are discarded."
        ),
    ),
    "propeller_train": (_ONE_EFFECT,),
    "storm": (_GREY,),
    "submarine": (_ONE_EFFECT,),
}
#: English words for things that go by another title.
_ALSO = {
    "die": (NC_("searched for", "dice"), NC_("searched for", "roll"), NC_("searched for", "reroll")),
    "six_players": (NC_("searched for", "blind"),),
    "first": (NC_("searched for", "start marker"),),
    "winning": (NC_("searched for", "tie"),),
}


def chapters(position: Position, say: Language) -> list[Topic]:
    box, phrases = position.box, Phrases(position, say)
    facts = {
        "caught": DETECTIVE_DAYS,
        "detective": phrases.city(DETECTIVE_START),
        "wager": WAGER,
        "price": CARD_PRICE,
        "chips": say.one_of(say(names.CHIPS[chip]) for chip, _ in box.chips),
        "limit": HAND_LIMIT,
        "gold": box.gold,
        "exchanged": MOST_EXCHANGED,
    }

    def entry(key: str, title: str, paragraphs: Sequence[str], *more: str) -> Topic:
        lines = [*(say(text, **facts) for text in paragraphs), *more]
        return topic(say, key, title, lines, also=_ALSO.get(key, ()))

    def space(action: Action) -> Topic:
        # A round deals one card more than there are travellers.
        needed = ACTIONS.index(action)
        dealt = say("This space gets a card only with {count} or more travelling.", count=needed)
        return entry(action, names.ACTIONS[action], _SPACES[action], dealt if needed > 2 else "")

    def event(card: EventCard, copies: int) -> Topic:
        count = say.plural("The deck has {count} of it.", "The deck has {count} of them.", copies)
        if card in _GUESSED_CARDS and (card, copies) in components().event_cards:
            count += f" {say(STAND_IN)}"
        paragraphs = (effects.EVENT_CARDS[card], *_EVENT_RULINGS.get(card, ()))
        return entry(card, names.EVENT_CARDS[card], paragraphs, count)

    rules = [entry(key, title, paragraphs) for key, (title, *paragraphs) in _RULES.items()]
    cards = [_travel_cards(kind, position, phrases, say) for kind in names.KINDS]
    return [
        topic(say, "basics", N_("Basics"), parts=[*rules, *cards]),
        topic(say, "actions", NC_("spaces of the row", "Actions"), parts=map(space, ACTIONS)),
        topic(say, "events", N_("Event cards"), parts=[event(*counted) for counted in box.event_cards]),
        topic(
            say, "route", N_("The route"), parts=[_city(stop, position, phrases, say) for stop in range(HOME)]
        ),
    ]


def _travel_cards(kind: Kind, position: Position, phrases: Phrases, say: Language) -> Topic:
    counts = [
        say("{count} of {card}", count=copies, card=phrases.spelt(card))
        for card, copies in position.box.travel_cards
        if card.kind == kind
    ]
    lines = [
        say("A travel card pays for a leg that asks for its kind, and its number is the days it takes."),
        say("The deck has {cards}.", cards=say.all_of(counts)),
    ]
    return topic(say, kind, names.KINDS[kind], lines)


def _city(stop: int, position: Position, phrases: Phrases, say: Language) -> Topic:
    """The leg from it, and the leg to it."""
    lines = []
    for leg in (stop, (stop - 1) % HOME):
        line = look.leg(leg, phrases, say)
        if STOPS[leg] in _GUESSED_LEGS and position.box.legs[leg] == components().legs[leg]:
            line += f" {say(STAND_IN)}"
        lines.append(line)
    return topic(say, STOPS[stop], names.CITIES[STOPS[stop]], lines)
