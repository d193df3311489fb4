"""Burgundy's chapters of `/rules`."""

from collections.abc import Mapping, Sequence

from render.burgundy import effects, names
from render.burgundy.guide import GUIDE, OPTIONS, TIES
from render.burgundy.phrases import Phrases
from render.burgundy.picks import typed_names
from render.reference import Topic, topic
from render.text.language import N_, NC_, Language
from rules.burgundy import knowledge_tiles
from rules.burgundy.components import BUILDINGS, Building, Tile
from rules.burgundy.position import Position

#: By key: a title, then its paragraphs.
Entries = Mapping[str, Sequence[str]]

_BASICS: Entries = {
    "winning": (N_("Winning and losing"), GUIDE["goal"], GUIDE["end"], TIES),
    "setup": (
        N_("Set-up"),
        N_(
            "Everyone starts with a castle, 1 silver and 3 goods, and with 1, 2, 3 or 4 workers by turn "
            "order. The starting castle gives no action and no points, but counts towards its area."
        ),
    ),
    "phases": (
        N_("Phases and rounds"),
        N_(
            "Each phase begins with new tiles in all seven depots. The old tiles leave the game, and goods "
            "stay. Each round, the white die sends one good to a depot. Mines pay as each phase ends."
        ),
    ),
    "turn": (
        N_("How a turn goes"),
        GUIDE["turn"],
        N_(
            "A die cannot be passed. All that an action sets off is finished before the next, the newest "
            "effect first. You can undo until you end your turn."
        ),
    ),
    "order": (
        N_("Turn order"),
        N_(
            "Whoever has placed the most ships goes first, and among equals whoever got there last. A "
            "change counts from the next round."
        ),
    ),
    "workers": (
        NC_("action", "Workers"),
        GUIDE["workers"],
        N_(
            "You always pay the fewest possible, and never with what the same action earns. If both dice "
            "would do, the cheaper is offered, or else the one that leaves you the more useful die. "
            "**Other die** has the rest."
        ),
    ),
    "storage": (
        N_("Storage"),
        N_(
            "It holds three tiles. To take or buy a fourth, discard one of the three. You cannot discard at "
            "any other time. A stored tile has no effect and scores nothing."
        ),
    ),
    "areas": (
        N_("Areas"),
        GUIDE["areas"],
        N_("An area of buildings is a town, and one of animals a pasture."),
    ),
    "bonuses": (
        N_("Colour bonuses"),
        N_(
            "The first to fill every space of one kind scores 5, 6 or 7 points with 2, 3 or 4 players. The "
            "second scores 2, 3 or 4."
        ),
    ),
}
_ACTIONS: Entries = {
    "take": (
        N_("Taking a tile"),
        GUIDE["take"],
        N_("You may take a tile that you cannot place. A depot is not refilled until the next phase."),
    ),
    "place": (
        N_("Placing a tile"),
        GUIDE["place"],
        N_(
            "A filled space of any kind will do as a neighbour. The area scores first, then the colour "
            "bonus, and then the tile takes effect. A space is named by its row, from a to g, and its place "
            "from the left."
        ),
    ),
    "sell": (
        N_("Selling goods"),
        GUIDE["sell"],
        N_("You cannot sell part of a colour, or throw goods away."),
    ),
    "take_workers": (N_("Taking workers"), N_("A die of any number gives 2 workers.")),
    "buy": (
        N_("Buying a tile"),
        GUIDE["buy"],
        N_(
            "You buy before, between or after your actions, but never in the middle of one or of its "
            "effects. Silver earned this turn counts."
        ),
    ),
}
_TOWN_RULE = N_(
    "A building takes effect once, as it is placed. A town holds only one of each type. An effect that you "
    "cannot use, or skip, is lost."
)
_KINDS: Entries = {
    "castle": (
        N_("It can be any of the four actions, and costs no die or worker. It cannot reach the black depot."),
    ),
    "mine": (N_("It pays for the phase in which it is placed, and after the last phase too."),),
    "ship": (
        N_(
            "Choose any numbered depot. You hold at most three colours: you load all of those that you have, "
            "and pick new ones to fill every free place. The rest stay."
        ),
    ),
    "animal": (
        N_(
            "The new tile scores, and so does every tile of the same species in that pasture, touching or "
            "not. The species are cows, sheep, pigs and chickens."
        ),
    ),
    "building": (_TOWN_RULE,),
    "knowledge": (N_("A knowledge tile works for its owner from the moment that it is placed."),),
}
_FETCHING = N_("The tile is free and goes to your storage. It never comes from the black depot.")
_BUILDINGS: dict[Building, str] = {
    "warehouse": N_("It is a full sale, of any colour, with no die."),
    "carpenter": _FETCHING,
    "church": _FETCHING,
    "market": _FETCHING,
    "city_hall": N_("Every other rule of placing applies, and that tile takes effect too."),
}
_KNOWLEDGE: dict[Sequence[int], str] = {
    (3, 4): N_("It counts once for each sale, a warehouse's too."),
    (5,): N_("Depots 6 and 1 are neighbours too. The two count as one heap, and one alone is allowed."),
    (6,): N_("It is still one tile a turn, for 2 silver, and never goods."),
    range(9, 13): N_(
        "It works for both dice, every turn. Workers can add to it, and Knowledge 8 does not double it."
    ),
    (13, 14): N_("It applies to a castle's action too, but not to a boarding house."),
    range(15, 27): N_("It counts the whole game, also what came before it was placed."),
}
_ROUTES = (
    N_(
        "Each player has a route of 15, 12 or 9 spaces with 2, 3 or 4 players. Sold goods cover it from the "
        "left, one to a space. A good on its own colour gives the effect of the tile shown there."
    ),
    N_(
        "The sale pays first, and then its bonuses come from left to right. A bonus is not a tile, so it "
        "counts for no town or knowledge. Once the route is full, sales pay as usual."
    ),
)
_OPTIONS = {"trade_routes": N_("Trade Routes"), "estates": N_("Estates")}
#: English words for things that go by another title.
_ALSO = {
    "winning": (NC_("searched for", "tie"), NC_("searched for", "scoring")),
    "areas": (NC_("searched for", "town"), NC_("searched for", "pasture")),
    "buy": (NC_("searched for", "black depot"), NC_("searched for", "silver")),
    "animal": tuple(names.SPECIES.values()),
}


def chapters(position: Position, say: Language) -> list[Topic]:
    def entry(key: str, title: str, *paragraphs: str, first: str = "") -> Topic:
        return topic(say, key, title, [first, *map(say, filter(None, paragraphs))], also=_ALSO.get(key, ()))

    kinds = [
        entry(kind, title, *_KINDS[kind], first=_effect_of_kind(Tile(kind), say))
        for kind, title in names.KINDS.items()
    ]
    buildings = [
        entry(one, names.BUILDINGS[one], effects.BONUSES[one], _BUILDINGS.get(one, ""), _TOWN_RULE)
        for one in BUILDINGS
    ]
    scoring = [number for number in effects.KNOWLEDGE_NUMBERS if number in knowledge_tiles.POINTS_EACH]
    lasting = [number for number in effects.KNOWLEDGE_NUMBERS if number not in scoring]
    return [
        topic(say, "basics", N_("Basics"), parts=[entry(key, *text) for key, text in _BASICS.items()]),
        topic(say, "actions", N_("Actions"), parts=[entry(key, *text) for key, text in _ACTIONS.items()]),
        topic(say, "tiles", N_("Kinds of tile"), parts=kinds),
        topic(say, "buildings", N_("The eight buildings"), parts=buildings),
        topic(say, "lasting", N_("Knowledge with an effect"), parts=[_knowledge(n, say) for n in lasting]),
        topic(say, "at_end", N_("Knowledge that scores"), parts=[_knowledge(n, say) for n in scoring]),
        topic(say, "options", N_("Options"), parts=[*_options(say), _route_cards(position, say)]),
    ]


def _effect_of_kind(tile: Tile, say: Language) -> str:
    return "" if tile.kind in ("building", "knowledge") else effects.effect_of(tile, say)


def _knowledge(number: int, say: Language) -> Topic:
    tile = Tile("knowledge", number=number)
    rulings = (say(text) for numbers, text in _KNOWLEDGE.items() if number in numbers)
    typed = tuple(name for name in typed_names(tile, say) if name.endswith(str(number)))
    return Topic(f"knowledge_{number}", typed[0], (effects.effect_of(tile, say), *rulings), names=typed)


def _options(say: Language) -> list[Topic]:
    return [
        topic(
            say,
            key,
            title,
            [
                *map(say, _ROUTES if key == "trade_routes" else ()),
                *(f"`{say.command(f'{key}: {value}')}` {say(text)}" for value, text in OPTIONS[key].items()),
                say("The first is the default."),
            ],
        )
        for key, title in _OPTIONS.items()
    ]


def _route_cards(position: Position, say: Language) -> Topic:
    lines = [
        say("Card {number}: {spaces}.", number=number, spaces=Phrases(say).route(card))
        for number, card in position.route_cards.items()
    ]
    if guessed := position.stand_in_cards:
        numbers = say.all_of(map(str, guessed))
        lines.append(say("Stand-ins, which the bot's operator can correct: {numbers}.", numbers=numbers))
    return topic(say, "route_cards", N_("Route cards"), lines)
