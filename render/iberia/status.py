"""The position in words: whose move it is, the open hands, and the picture's alt text."""

from collections.abc import Sequence

from render.iberia import effects, lobby, names, refusals
from render.iberia.phrases import ENDINGS, PATIENT_SHAPE, SHAPES, Phrases
from render.refusals import explain
from render.scene import Scene
from render.text.language import N_, Language
from rules.iberia import pending
from rules.iberia.components import COLOURS, CUBES_IN_A_CITY, Colour
from rules.iberia.patients import next_moves
from rules.iberia.position import Position, View

_ASKED_OF = {
    pending.SettingUp: N_(
        "{names}, Iberia has begun: make your opening choice in your DMs or under **My hand**."
    ),
    pending.PlacingNurse: N_("{names}, choose the region that the Nurse guards."),
    pending.Looking: N_("{names}, put the next player cards in order, in your DMs or under **My hand**."),
    pending.Discarding: N_("{names}, you are over the hand limit: discard in your DMs or under **My hand**."),
    pending.Spreading: N_("{names}, choose which purification token to spend."),
    pending.MovingPatients: N_("{names}, choose which patient moves."),
    pending.Pause: N_("{names}, play has paused so that an event card can be played."),
    pending.Playing: N_("{names}, the event card needs your choice, in your DMs or under **My hand**."),
    pending.Requesting: N_("{names}, a team-mate needs your answer."),
}
_ASKED_IN_PRIVATE = {
    pending.SettingUp: N_("{names}, the game has begun: make your opening choice."),
    pending.Looking: N_("{names}, put the next player cards in order."),
    pending.Discarding: N_("{names}, you are over the hand limit: discard."),
    pending.Playing: N_("{names}, the event card needs your choice."),
}


def headline(scene: Scene[View]) -> str:
    position, say = scene.view.position, scene.say
    if position.ending:
        everyone = say.all_of(map(scene.called, range(len(position.players))))
        if position.ending == "researched":
            return "🏆 " + say("{names}, you have won Iberia!", names=everyone)
        return say("{names}, Iberia has beaten you this time.", names=everyone)
    if scene.viewer is not None and scene.viewer not in scene.waiting:
        return say("The game is waiting for {names}.", names=say.all_of(map(scene.name, scene.waiting)))
    step = position.pending[-1]
    who = say.all_of(map(scene.called, scene.waiting if scene.viewer is None else [scene.viewer]))
    if isinstance(step, pending.Acting):
        if not position.actions:
            return say("{names}, your actions are spent: end your turn.", names=who)
        return say.plural(
            "{names}, it is your turn: {count} action left.",
            "{names}, it is your turn: {count} actions left.",
            position.actions,
            names=who,
        )
    if isinstance(step, pending.Spreading) and step.fleeing:
        return say("{names}, a hospital is overrun: choose where its patients flee.", names=who)
    asked = _ASKED_OF if scene.viewer is None else _ASKED_OF | _ASKED_IN_PRIVATE
    return say(asked[type(step)], names=who)


def brief(scene: Scene[View]) -> str:
    position, say, seat = scene.view.position, scene.say, scene.seat
    phrases, lines = Phrases(position, say), []
    if seat is not None and (hand := phrases.by_colour(position.players[seat].hand)):
        own = seat == scene.viewer
        text = N_("**Your cards:** {cards}") if own else N_("**The cards of {name}:** {cards}")
        lines.append(say(text, name=scene.name(seat), cards=hand))
    if position.foreseen:
        lines.append(phrases.next_cards(position.foreseen))
    if position.turn <= len(position.players):
        lines += [f"-# {disease(colour, say)}" for colour in position.diseases]
    if scene.newcomer and scene.viewer is not None:
        lines += own_powers(position, scene.viewer, phrases, say)[1:2]
    return "\n".join(lines)


def summary(scene: Scene[View]) -> str:
    position, say = scene.view.position, scene.say
    phrases = Phrases(position, say)
    if position.ending:
        return "\n".join([f"**{say(ENDINGS[position.ending])}**", *_final_tally(position, phrases, say)])
    lines = []
    for seat, player in enumerate(position.players):
        who = {"name": scene.name(seat), "role": phrases.role(seat)}
        if player.city:
            lines.append(say("**{name}**, {role}, in {city}", city=phrases.name(player.city), **who))
        else:
            lines.append(say("**{name}**, {role}", **who))
        lines.append(phrases.by_colour(player.hand) or say("No cards."))
        if player.offered:
            lines.append(
                "-# " + say("The team may play {cards}.", cards=say.all_of(map(phrases.name, player.offered)))
            )
        if player.spare:
            lines.append("-# " + say("{card} is marked to discard first.", card=phrases.name(player.spare)))
    if position.foreseen:
        lines.append(phrases.next_cards(position.foreseen))
    lines += [f"-# {disease(colour, say)}" for colour in position.diseases]
    lines += [f"-# {PATIENT_SHAPE} {line}" for line in next_patients(position, phrases, say)]
    if scene.viewer is not None:
        lines += own_powers(position, scene.viewer, phrases, say)
    return "\n".join(lines)


def disease(colour: Colour, say: Language) -> str:
    effect = say(
        "{disease}: {effect}", disease=say(names.HISTORICAL[colour]), effect=say(effects.DISEASES[colour])
    )
    return f"{SHAPES[colour]} {effect}"


def next_patients(position: Position, phrases: Phrases, say: Language) -> list[str]:
    lines = []
    for colour, moves in next_moves(position).items():
        origins = dict.fromkeys(phrases.name(move.origin) for move in moves)
        if len(origins) > 1:
            text = N_("The next {colour} patient leaves {origins}, as the team chooses.")
        elif len(moves) > 1:
            text = N_("The next {colour} patient goes from {origins} to {cities}, as the team chooses.")
        else:
            text = N_("The next {colour} patient goes from {origins} to {cities}.")
        cities = say.one_of(phrases.name(move.city) for move in moves)
        lines.append(say(text, colour=phrases.colour(colour), origins=say.one_of(origins), cities=cities))
    return lines


def own_powers(position: Position, seat: int, phrases: Phrases, say: Language) -> list[str]:
    player = position.players[seat]
    lines = [""]
    if player.role:
        lines.append(
            say(
                "**You are the {role}.** {power}",
                role=phrases.role(seat),
                power=say(effects.ROLES[player.role]),
            )
        )
    lines += [explained(card, phrases, say) for card in player.hand if card in effects.EVENT_CARDS]
    return lines


def explained(card: str, phrases: Phrases, say: Language) -> str:
    return say("**{card}:** {effect}", card=phrases.card(card), effect=say(effects.EVENT_CARDS[card]))


def _final_tally(position: Position, phrases: Phrases, say: Language) -> list[str]:
    done = [f"{SHAPES[colour]} {phrases.disease(colour)}" for colour in position.researched]
    return [
        say("Researched: {diseases}.", diseases=say.all_of(done))
        if done
        else say("No disease was researched."),
        say(lobby.OPTIONS["difficulty"][position.options.difficulty]),
        say.plural("The game lasted {count} turn.", "The game lasted {count} turns.", position.turn),
        tracks(position, say),
    ]


def tracks(position: Position, say: Language) -> str:
    return say(
        "Outbreaks: {outbreaks} of {limit}. Epidemics: {drawn} of {epidemics}. Infection rate: {rate}. "
        "Player cards left: {cards}.",
        outbreaks=position.outbreaks,
        limit=position.box.outbreaks,
        drawn=position.epidemics_drawn,
        epidemics=position.box.epidemics[position.options.difficulty],
        rate=position.rate,
        cards=position.cards_left,
    )


def alt_text(position: Position, players: Sequence[str], say: Language) -> str:
    """The gravest facts first, since Discord keeps only the first 1024 characters."""
    phrases = Phrases(position, say)
    parts = [say("The Iberia board."), tracks(position, say)]
    if position.researched:
        parts.append(
            say("Researched: {diseases}.", diseases=say.all_of(map(phrases.disease, position.researched)))
        )
    parts += [
        say("{name} is in {city}.", name=name, city=phrases.name(player.city))
        for name, player in zip(players, position.players, strict=True)
        if player.city
    ]
    parts += [
        say("The {colour} hospital is in {city}.", colour=phrases.colour(colour), city=phrases.name(city))
        for colour, city in position.hospitals.items()
    ]
    if position.diseases:
        in_play = say.all_of(map(phrases.disease, position.diseases))
        parts.append(say("Historical diseases in play: {diseases}.", diseases=in_play))
    for count in range(CUBES_IN_A_CITY + 1, 0, -1):
        for colour in COLOURS:
            if cities := sorted(city for city, cubes in position.cubes[colour].items() if cubes == count):
                parts.append(
                    say.plural(
                        "{count} {colour} cube: {cities}.",
                        "{count} {colour} cubes: {cities}.",
                        count,
                        colour=phrases.colour(colour),
                        cities=say.series(map(phrases.name, cities)),
                    )
                )
    return " ".join(parts + next_patients(position, phrases, say))


def refusal(scene: Scene[View], reason: str) -> str:
    position, say = scene.view.position, scene.say
    city = "" if scene.seat is None else position.players[scene.seat].city
    return explain(scene, reason, refusals.REFUSALS, city=Phrases(position, say).name(city) if city else "")
