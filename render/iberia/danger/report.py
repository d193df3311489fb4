"""The danger map in words."""

from fractions import Fraction

from render.iberia.phrases import SHAPES, Phrases
from render.language import N_, Language
from rules.iberia.danger import Danger, Effect, Threat
from rules.iberia.pending import Epidemic
from rules.iberia.position import Position

#: As many as a phone shows without scrolling far. The picture has every city.
LISTED = 6
REMOTE = Fraction(1, 100)
#: Those that the chances do not tell.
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


def gravest(position: Position, danger: Danger) -> list[Threat]:
    """Outbreaks first, but a remote one does not push a likely infection off the list."""

    def gravity(threat: Threat) -> tuple[Fraction | int, ...]:
        cubes = position.cubes_in(threat.city).get(position.box.cities[threat.city].colour, 0)
        outbreak = threat.outbreak if _may_well_break_out(threat) else 0
        return outbreak, threat.effect not in ("token", "nurse"), threat.drawn, cubes

    possible = sorted((threat for threat in danger.threats if threat.drawn), key=lambda threat: threat.city)
    return sorted(possible, key=gravity, reverse=True)[:LISTED]


def _may_well_break_out(threat: Threat) -> bool:
    return threat.effect == "outbreak" or threat.outbreak >= REMOTE


def report(position: Position, danger: Danger, say: Language) -> str:
    phrases, listed = Phrases(position, say), gravest(position, danger)
    lines = [say("**Danger at the end of this turn**")]
    lines += [threat_line(threat, phrases, say) for threat in listed] or [
        say("No more infection cards will be turned this turn.")
    ]
    told = [threat for threat in listed if _may_well_break_out(threat)]
    if others := [threat.outbreak for threat in danger.threats if threat.outbreak and threat not in told]:
        highest = percent(max(others), say)
        lines.append(say("The highest chance of any other outbreak is {chance}.", chance=highest))
    cards = "  ".join(
        f"{SHAPES[colour]}\N{NO-BREAK SPACE}{count}" for colour, count in danger.city_cards.items()
    )
    assumed = say(
        "These chances use only what the table has seen, and take the position as it stands: no more "
        "actions, no event card, no patient's move, and no knock-on from other cities, such as their "
        "outbreaks or the tokens they spend."
    )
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
    cities = [_chances(threat, phrases.name(threat.city), say) for threat in gravest(position, danger)]
    title = say("A map of Iberia with each city's chance of being drawn at the end of this turn.")
    return " ".join([title, _epidemic(position, danger, say), _turns(danger, say), *cities])


def _chances(threat: Threat, city: str, say: Language) -> str:
    drawn = percent(threat.drawn, say)
    if not _may_well_break_out(threat):
        return say("{city}: {drawn} to be drawn.", city=city, drawn=drawn)
    outbreak = percent(threat.outbreak, say)
    return say(
        "{city}: {drawn} to be drawn, {outbreak} to break out.", city=city, drawn=drawn, outbreak=outbreak
    )


def threat_line(threat: Threat, phrases: Phrases, say: Language) -> str:
    city = f"**{phrases.card(threat.city)}**"
    if cubes := phrases.cubes(threat.city):
        city = say("{city} ({cubes})", city=city, cubes=cubes)
    if threat.effect == "outbreak":
        return f"💥 {_chances(threat, city, say)}"
    sentences = [_chances(threat, city, say)]
    if threat.effect in EFFECTS:
        sentences.append(say(EFFECTS[threat.effect]))
    if _may_well_break_out(threat):
        sentences.append(
            say("An epidemic there would break it out.")
            if threat.epidemic_breaks
            else say("It breaks out only if drawn again after an epidemic there.")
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
