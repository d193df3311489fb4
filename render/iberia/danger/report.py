"""The danger map in words."""

from fractions import Fraction

from render.iberia.phrases import LOSS_SHAPE, SHAPES, Phrases
from render.text.language import N_, Language
from rules.iberia.danger import Danger, Effect, Threat
from rules.iberia.events import Ending
from rules.iberia.pending import Epidemic
from rules.iberia.position import Position

#: As many as a phone shows without scrolling far. The picture has every city.
LISTED = 6
REMOTE = Fraction(1, 100)
CAUSES: dict[Ending, str] = {
    "outbreaks": N_("By the eighth outbreak: {chance}."),
    "cubes": N_("By running out of cubes: {chance}."),
    "cards": N_("By running out of player cards: {chance}."),
}
#: The effects that a city's chances do not show.
EFFECTS: dict[Effect, str] = {
    "two_cubes": N_("Its card adds two cubes, by malaria."),
    "token": N_("A token would stop its card."),
    "nurse": N_("The Nurse guards it."),
}


def figure(chance: Fraction) -> str:
    """In whole percent. Only the impossible reads 0, and only the certain 100."""
    if 0 < chance < REMOTE:
        return "<1"
    if 1 - REMOTE < chance < 1:
        return ">99"
    return str(int(chance * 100 + Fraction(1, 2)))


def percent(chance: Fraction, say: Language) -> str:
    return say("{number}%", number=figure(chance))


def may_well_lose(threat: Threat) -> bool:
    return threat.loses >= REMOTE or 2 * threat.loses > threat.drawn


def may_well_break_out(threat: Threat) -> bool:
    return threat.effect == "outbreak" or threat.outbreak >= REMOTE


def ranked(position: Position, danger: Danger) -> list[Threat]:
    """The cities at risk. Losses come first, then outbreaks, but a remote chance hides no likely one."""

    def gravity(threat: Threat) -> tuple[Fraction | int, ...]:
        cubes = position.cubes_in(threat.city).get(position.box.cities[threat.city].colour, 0)
        loses = threat.loses if threat.loses >= REMOTE else 0
        outbreak = threat.outbreak if may_well_break_out(threat) else 0
        return (
            loses,
            outbreak,
            may_well_lose(threat),
            threat.effect not in ("token", "nurse"),
            threat.drawn,
            cubes,
        )

    at_risk = [threat for threat in danger.threats if threat.drawn or may_well_break_out(threat)]
    return sorted(sorted(at_risk, key=lambda threat: threat.city), key=gravity, reverse=True)


def report(position: Position, danger: Danger, say: Language) -> str:
    phrases, listed = Phrases(position, say), ranked(position, danger)[:LISTED]
    lines = [say("**Danger at the end of this turn**"), *_totals(danger, say)]
    lines += [threat_line(threat, position, phrases, say) for threat in listed]
    if not any(threat.drawn for threat in danger.threats):
        lines.append(say("No more infection cards will be turned this turn."))
    told = [threat for threat in listed if may_well_break_out(threat)]
    if others := [threat.outbreak for threat in danger.threats if threat.outbreak and threat not in told]:
        highest = percent(max(others), say)
        lines.append(say("The highest chance of any other outbreak is {chance}.", chance=highest))
    cards = "  ".join(
        f"{SHAPES[colour]}\N{NO-BREAK SPACE}{count}" for colour, count in danger.city_cards.items()
    )
    assumed = say(
        "These chances use only what the table has seen, and include chains and patients. They assume no "
        "more actions, no event card, and the least harmful choice of tokens and patients."
    )
    if danger.sampled:
        assumed += " " + say("This turn can end in so many ways that losses and outbreaks are estimated.")
    return "\n".join(
        [
            *lines,
            "",
            _epidemic(position, danger, say),
            _turns(danger, say),
            say("City cards in the player deck: {cards}", cards=cards),
            f"-# {assumed}",
        ]
    )


def alt_text(position: Position, danger: Danger, say: Language) -> str:
    phrases = Phrases(position, say)
    cities = [
        sentence
        for threat in ranked(position, danger)[:LISTED]
        for sentence in _chances(threat, phrases.name(threat.city), position, say)
    ]
    title = say("A map of Iberia with each city's chances at the end of this turn.")
    deck = _epidemic(position, danger, say), _turns(danger, say)
    return " ".join([title, *_totals(danger, say), *deck, *cities])


def _totals(danger: Danger, say: Language) -> list[str]:
    loss = [say("The chance of losing is {chance}.", chance=percent(danger.loss, say))]
    for cause, chance in danger.losses.items():
        share = danger.loss if len(danger.losses) == 1 else chance
        loss.append(say(CAUSES[cause], chance=percent(share, say)))
    outbreak = say("The chance of at least one outbreak is {chance}.", chance=percent(danger.outbreak, say))
    return [" ".join(loss), outbreak]


def _chances(threat: Threat, city: str, position: Position, say: Language) -> list[str]:
    if not may_well_break_out(threat):
        text = N_("{city}: {drawn} to be drawn.")
    elif position.can_be_overrun(threat.city):
        text = N_("{city}: {drawn} to be drawn, {outbreak} to be overrun.")
    else:
        text = N_("{city}: {drawn} to be drawn, {outbreak} to break out.")
    sentences = [
        say(text, city=city, drawn=percent(threat.drawn, say), outbreak=percent(threat.outbreak, say))
    ]
    if may_well_lose(threat):
        sentences.append(
            say("The chance of losing on its card is {chance}.", chance=percent(threat.loses, say))
        )
    return sentences


def threat_line(threat: Threat, position: Position, phrases: Phrases, say: Language) -> str:
    city = f"**{phrases.card(threat.city)}**"
    if cubes := phrases.cubes(threat.city):
        city = say("{city} ({cubes})", city=city, cubes=cubes)
    sentences = _chances(threat, city, position, say)
    if may_well_lose(threat):
        return " ".join([LOSS_SHAPE, *sentences])
    if threat.before_cards:
        return " ".join(["💥", *sentences, say("That happens before the next card is turned.")])
    if threat.effect == "outbreak":
        return " ".join(["💥", *sentences])
    if threat.effect in EFFECTS:
        sentences.append(say(EFFECTS[threat.effect]))
    if may_well_break_out(threat):
        sentences.append(
            say("An epidemic there would break it out.")
            if threat.epidemic_breaks
            else say("That takes a chain, or more than one card.")
        )
    return " ".join(sentences)


def _epidemic(position: Position, danger: Danger, say: Language) -> str:
    if Epidemic() in position.pending:
        return say("This turn's player cards are drawn, and an epidemic is still to strike.")
    if not danger.draw_ahead:
        return say("This turn's player cards are already drawn.")
    chance = percent(danger.epidemic, say)
    if danger.epidemics[2]:
        return say(
            "The chance of an epidemic in this draw is {chance}, and of two {double}.",
            chance=chance,
            double=percent(danger.epidemics[2], say),
        )
    return say("The chance of an epidemic in this draw is {chance}.", chance=chance)


def _turns(danger: Danger, say: Language) -> str:
    if not danger.turns_left:
        return say("This is the last turn: ending it loses the game, for want of player cards.")
    return say.plural(
        "{count} turn is left after this one.", "{count} turns are left after this one.", danger.turns_left
    )
