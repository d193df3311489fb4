"""The question that the game has stopped on, outside the action phase, and its answers."""

from dataclasses import replace

from render.iberia import effects, names, proposals, status
from render.iberia.menus import event_choices
from render.iberia.menus.context import MenuContext
from render.iberia.phrases import SHAPES
from render.menu import Entry, Menu, Pick
from render.text.language import N_
from render.text.markup import clip
from render.text.typed import in_every_language
from rules.iberia import moves as m
from rules.iberia import pending
from rules.iberia.components import CUBES_IN_A_CITY, HAND_LIMIT, Colour
from rules.iberia.consent import proposal
from rules.iberia.danger.certainty import sure_to_lose
from rules.iberia.event_play import playable
from rules.iberia.patients import next_moves

Question = tuple[str, list[Entry]]

#: These are answered in private; the board only says who is choosing.
PRIVATE = (pending.SettingUp, pending.Discarding, pending.Looking, pending.Playing)

_LONGEST_LABEL = 80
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


def decision(context: MenuContext, step: pending.Pending) -> Question:
    say = context.say
    if isinstance(step, PRIVATE) and not context.private:
        return "", []
    match step:
        case pending.SettingUp():
            return _opening(context)
        case pending.PlacingNurse():
            return _nurse(context, [*context.of(m.PlaceNurse)])
        case pending.Looking():
            return _order(context)
        case pending.Discarding():
            hand = context.phrases.in_order(move.card for move in context.of(m.Discard))
            prompt = say("You may keep {limit} cards. Which do you discard?", limit=HAND_LIMIT)
            return prompt, [context.card(m.Discard(card), card) for card in hand]
        case pending.MovingPatients():
            return _patients(context)
        case pending.Spreading(fleeing=True):
            return _flight(context, step)
        case pending.Spreading():
            return _token(context, step)
        case pending.Pause():
            return _pause(context, step)
        case pending.Playing():
            return event_choices.choices(context, step)
        case pending.Requesting():
            answers = [
                Pick(label=say("Agree"), moves=(m.Agree(),), tone="good"),
                Pick(label=say("Decline"), moves=(m.Decline(),)),
            ]
            return request(context, step), [*answers]
    raise AssertionError(f"the game never waits at {step}")


def _opening(context: MenuContext) -> Question:
    say = context.say
    if roles := context.of(m.ChooseRole):
        return say("Which role will you play?"), [
            Pick(
                label=say(names.ROLES[move.role]),
                names=in_every_language(names.ROLES[move.role], say),
                note=say(effects.ROLES[move.role]),
                moves=(move,),
            )
            for move in roles
        ]
    if starts := context.of(m.StartAt):
        return say("Where does your pawn start? You keep the card."), [
            context.city(move, move.city) for move in starts
        ]
    return _nurse(context, [*context.of(m.StartNurse)])


def _nurse(context: MenuContext, moves: list[m.PlaceNurse | m.StartNurse]) -> Question:
    prompt = context.say(
        "Which region does the Nurse guard? None of its cities can get a cube while she stays."
    )
    return prompt, [context.region(move, move.region) for move in moves]


def _order(context: MenuContext) -> Question:
    say, phrases = context.say, context.phrases
    prompt = say(
        "The next player cards are {cards}. In which order do they go back? Each turn draws two.",
        cards=phrases.cards(context.scene.view.looking_at),
    )
    return prompt, [
        Pick(
            label=" → ".join(map(phrases.name, move.cards)),
            note=" → ".join(map(phrases.shape, move.cards)),
            moves=(move,),
        )
        for move in context.of(m.Reorder)
    ]


def _token(context: MenuContext, step: pending.Spreading) -> Question:
    say, phrases = context.say, context.phrases
    cities = say.all_of(map(phrases.name, dict.fromkeys(step.due)))
    prompt = say(
        "New {colour} cubes threaten {cities}. Which token is spent first?",
        colour=phrases.colour(step.colour),
        cities=cities,
    )
    return prompt, [
        Pick(
            label=say(
                "Protect {city} from region {number}", city=phrases.name(move.city), number=move.region
            ),
            note=context.region_note(move.region),
            moves=(move,),
        )
        for move in context.of(m.SpendToken)
    ]


def _arrival(context: MenuContext, city: str, colour: Colour) -> str:
    """What one more patient would do to the city."""
    say, position = context.say, context.position
    if position.cubes[colour].get(city, 0) < CUBES_IN_A_CITY:
        cubes, name = context.phrases.cubes(city), context.phrases.name(city)
        text = N_("{city} has {cubes}.") if cubes else N_("{city} has no cubes.")
        return say(text, city=name, cubes=cubes)
    return (
        say("⚠️ This overruns its hospital.")
        if position.can_be_overrun(city)
        else say("⚠️ This causes an outbreak.")
    )


def _patients(context: MenuContext) -> Question:
    say, phrases = context.say, context.phrases
    picks: list[Entry] = []
    for move in context.of(m.MovePatient):
        where = {
            "origin": phrases.name(move.origin),
            "city": phrases.name(move.city),
            "colour": phrases.colour(move.colour),
        }
        label = say("{origin} to {city}, {colour}", **where)
        picks.append(
            Pick(
                label=label,
                emoji=SHAPES[move.colour],
                note=_arrival(context, move.city, move.colour),
                moves=(move,),
            )
        )
    moves = next_moves(context.position)
    if all(len(choices) == 1 for choices in moves.values()):
        return say(
            "All these patients will move, and the order may change an outbreak. Which goes first?"
        ), picks
    if len(moves) == 1:
        return say("One patient moves towards the hospital, and these moves are tied. Which is made?"), picks
    return say("One patient of each colour moves towards its hospital. Which moves first?"), picks


def _flight(context: MenuContext, step: pending.Spreading) -> Question:
    hospital = step.chain[step.broken - 1]
    prompt = context.say.plural(
        "The last patient flees {city}. Where to?",
        "{count} patients are still to flee {city}. Where does the next go?",
        context.position.cubes[step.colour][hospital],
        city=context.phrases.name(hospital),
    )
    turned_away = context.say("This city is already in the chain, so the cube returns to the supply.")
    return prompt, [
        context.card(
            move,
            move.city,
            turned_away if move.city in step.chain else _arrival(context, move.city, step.colour),
        )
        for move in context.of(m.Flee)
    ]


def _pause(context: MenuContext, step: pending.Pause) -> Question:
    say, scene = context.say, context.scene
    patients_next = step.cause == "actions" and next_moves(context.position)
    lines = [say("The patients are about to move.") if patients_next else say(_PAUSES[step.cause])]
    for seat in range(len(context.position.players)):
        lines += [
            say(
                "{name} holds {card}",
                name=scene.name(seat),
                card=status.explained(card, context.phrases, say),
            )
            for card in playable(context.position, seat)
        ]
    asks: list[Entry] = [_ask(context, move) for move in context.of(m.Ask) if not move.others]
    if several := [_ask(context, move) for move in context.of(m.Ask) if move.others]:
        label = say("Ask both") if len(several) == 1 else say("Ask several…")
        prompt = say("Whom do you ask? Play goes on once all of them have answered.")
        asks.append(Menu(key="ask", label=label, prompt=prompt, entries=several))
    onward = Pick(label=say("Continue"), moves=(m.Continue(),), tone="main")
    if sure_to_lose(context.position):
        lines.append(say("⚠️ Unless an event card saves it, the game is sure to be lost this turn."))
        onward = replace(onward, label=say("Continue and lose"), names=(onward.label,), tone="grave")
    return "\n".join(lines), [onward, *asks]


def _ask(context: MenuContext, move: m.Ask) -> Pick:
    names = context.say.all_of(map(context.scene.label, (move.seat, *move.others)))
    return Pick(label=clip(context.say("Ask {name}", name=names), _LONGEST_LABEL), moves=(move,))


def request(context: MenuContext, step: pending.Requesting) -> str:
    return proposals.pending(context.scene, proposal(context.position, step))
