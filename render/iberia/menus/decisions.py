"""The question that the game has stopped on, outside the action phase, and its answers."""

from render.iberia import names, status, texts
from render.iberia.menus import event_choices
from render.iberia.menus.offer import Offer
from render.iberia.words import SHAPES
from render.menu import Entry, Pick
from render.text.language import N_
from render.text.typed import in_every_language
from rules.iberia import moves as m
from rules.iberia import pending
from rules.iberia.components import CUBES_IN_A_CITY, HAND_LIMIT, Colour
from rules.iberia.event_play import playable
from rules.iberia.patients import next_moves

Question = tuple[str, list[Entry]]

#: These are answered in private; the board only says who is choosing.
PRIVATE = (pending.SettingUp, pending.Discarding, pending.Looking, pending.Playing)

_PAUSES: dict[pending.PauseCause, str] = {
    "actions": N_("The player cards are about to be drawn."),
    "patients": N_("The patients have moved, and the player cards are about to be drawn."),
    "overrun": N_("The patients caused an outbreak, and the player cards are about to be drawn."),
    "draw": N_("Cities are about to be infected."),
    "event": N_("An event card was drawn, and cities are about to be infected."),
    "epidemic": N_("An epidemic has struck, and there is more to come this turn."),
    "infection": N_("Another infection card is about to be turned."),
    "outbreak": N_("There was an outbreak, and another infection card is about to be turned."),
}


def decision(offer: Offer, step: pending.Pending) -> Question:
    say = offer.say
    if isinstance(step, PRIVATE) and not offer.private:
        return "", []
    match step:
        case pending.SettingUp():
            return _opening(offer)
        case pending.PlacingNurse():
            return _nurse(offer, [*offer.of(m.PlaceNurse)])
        case pending.Looking():
            return _order(offer)
        case pending.Discarding():
            hand = offer.words.in_order(move.card for move in offer.of(m.Discard))
            prompt = say("You may keep {limit} cards. Which do you discard?", limit=HAND_LIMIT)
            return prompt, [offer.card(m.Discard(card), card) for card in hand]
        case pending.MovingPatients():
            return _patients(offer)
        case pending.Spreading(fleeing=True):
            return _flight(offer, step)
        case pending.Spreading():
            return _token(offer, step)
        case pending.Pause():
            return _pause(offer, step)
        case pending.Playing():
            return event_choices.choices(offer, step)
        case pending.Requesting():
            answers = [
                Pick(label=say("Agree"), moves=(m.Agree(),), tone="good"),
                Pick(label=say("Decline"), moves=(m.Decline(),)),
            ]
            return request(offer, step), [*answers]
    raise AssertionError(f"the game never waits at {step}")


def _opening(offer: Offer) -> Question:
    say = offer.say
    if roles := offer.of(m.ChooseRole):
        return say("Which role will you play?"), [
            Pick(
                label=say(names.ROLES[move.role]),
                names=in_every_language(names.ROLES[move.role], say),
                note=say(texts.ROLES[move.role]),
                moves=(move,),
            )
            for move in roles
        ]
    if starts := offer.of(m.StartAt):
        return say("Where does your pawn start? You keep the card."), [
            offer.city(move, move.city) for move in starts
        ]
    return _nurse(offer, [*offer.of(m.StartNurse)])


def _nurse(offer: Offer, moves: list[m.PlaceNurse | m.StartNurse]) -> Question:
    prompt = offer.say(
        "Which region does the Nurse guard? None of its cities can get a cube while she stays."
    )
    return prompt, [offer.region(move, move.region) for move in moves]


def _order(offer: Offer) -> Question:
    say, words = offer.say, offer.words
    prompt = say(
        "The next player cards are {cards}. In which order do they go back? Each turn draws two.",
        cards=words.cards(offer.scene.view.looking_at),
    )
    return prompt, [
        Pick(
            label=" → ".join(map(words.name, move.cards)),
            note=" → ".join(map(words.shape, move.cards)),
            moves=(move,),
        )
        for move in offer.of(m.Reorder)
    ]


def _token(offer: Offer, step: pending.Spreading) -> Question:
    say, words = offer.say, offer.words
    cities = say.all_of(map(words.name, dict.fromkeys(step.due)))
    prompt = say(
        "New {colour} cubes threaten {cities}. Which token is spent first?",
        colour=words.colour(step.colour),
        cities=cities,
    )
    return prompt, [
        Pick(
            label=say("Protect {city} from region {number}", city=words.name(move.city), number=move.region),
            note=offer.region_note(move.region),
            moves=(move,),
        )
        for move in offer.of(m.SpendToken)
    ]


def _arrival(offer: Offer, city: str, colour: Colour) -> str:
    """What one more patient would do to the city."""
    say, position = offer.say, offer.position
    if position.cubes[colour].get(city, 0) < CUBES_IN_A_CITY:
        cubes, name = offer.words.cubes(city), offer.words.name(city)
        text = N_("{city} has {cubes}.") if cubes else N_("{city} has no cubes.")
        return say(text, city=name, cubes=cubes)
    return (
        say("⚠️ This overruns its hospital.")
        if position.can_be_overrun(city)
        else say("⚠️ This causes an outbreak.")
    )


def _patients(offer: Offer) -> Question:
    say, words = offer.say, offer.words
    picks: list[Entry] = []
    for move in offer.of(m.MovePatient):
        where = {
            "origin": words.name(move.origin),
            "city": words.name(move.city),
            "colour": words.colour(move.colour),
        }
        label = say("{origin} to {city}, {colour}", **where)
        picks.append(
            Pick(
                label=label,
                emoji=SHAPES[move.colour],
                note=_arrival(offer, move.city, move.colour),
                moves=(move,),
            )
        )
    moves = next_moves(offer.position)
    if all(len(choices) == 1 for choices in moves.values()):
        return say(
            "All these patients will move, and the order may change an outbreak. Which goes first?"
        ), picks
    if len(moves) == 1:
        return say("One patient moves towards the hospital, and these moves are tied. Which is made?"), picks
    return say("One patient of each colour moves towards its hospital. Which moves first?"), picks


def _flight(offer: Offer, step: pending.Spreading) -> Question:
    hospital = step.chain[step.broken - 1]
    prompt = offer.say.plural(
        "The last patient flees {city}. Where to?",
        "{count} patients are still to flee {city}. Where does the next go?",
        offer.position.cubes[step.colour][hospital],
        city=offer.words.name(hospital),
    )
    return prompt, [
        offer.card(move, move.city, _arrival(offer, move.city, step.colour)) for move in offer.of(m.Flee)
    ]


def _pause(offer: Offer, step: pending.Pause) -> Question:
    say, scene = offer.say, offer.scene
    patients_next = step.cause == "actions" and next_moves(offer.position)
    lines = [say("The patients are about to move.") if patients_next else say(_PAUSES[step.cause])]
    for seat in range(len(offer.position.players)):
        lines += [
            say("{name} holds {card}", name=scene.name(seat), card=status.explained(card, offer.words, say))
            for card in playable(offer.position, seat)
        ]
    asks = [
        Pick(label=say("Ask {name}", name=scene.label(move.seat)), moves=(move,)) for move in offer.of(m.Ask)
    ]
    return "\n".join(lines), [Pick(label=say("Continue"), moves=(m.Continue(),), tone="main"), *asks]


def request(offer: Offer, step: pending.Requesting) -> str:
    say, words, position, name = offer.say, offer.words, offer.position, offer.scene.name
    asker = name(step.seat)
    card = position.players[step.seat].city
    play = position.pending[-2]
    match step.move, play:
        case m.Give(seat), _:
            return say(
                "{name} wants to give {card} to {other}.", name=asker, card=words.card(card), other=name(seat)
            )
        case m.Take(seat), _:
            return say(
                "{name} wants to take {card} from {other}.",
                name=asker,
                card=words.card(card),
                other=name(seat),
            )
        case (
            (m.Train(city, int(seat)), _)
            | (m.Ship(city, _, int(seat)), _)
            | (m.ChooseCity(city), pending.Playing(pawn=int(seat)))
            | (m.ChoosePlayer(seat), pending.Playing(cities=[city]))
        ):
            return say(
                "{name} wants to bring {other} to {city}.",
                name=asker,
                other=name(seat),
                city=words.name(city),
            )
        case m.ChoosePlayer(seat), pending.Playing(cards=cards):
            giver = name(position.holder(cards[0]))
            return say(
                "{name} wants to send {cards} from {giver} to {other}.",
                name=asker,
                giver=giver,
                cards=words.cards(cards),
                other=name(seat),
            )
        case m.ChooseCard(second), pending.Playing(cards=[first]):
            return say(
                "{name} wants to swap {first}, held by {one}, for {second}, held by {other}.",
                name=asker,
                one=name(position.holder(first)),
                first=words.card(first),
                other=name(position.holder(second)),
                second=words.card(second),
            )
    raise AssertionError(f"{step.move} needs no consent")
