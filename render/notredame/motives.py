"""A computer's reasons, in words. They say "can", since some of a card's choices may be still to come."""

from collections.abc import Sequence

from render.motive import Motive
from render.notredame.names import ACTIONS, PERSONS
from render.text.language import N_, Language

_PLAIN = {
    "over": N_("The game is over."),
    "picked": N_("You have picked, and your next cards come when your neighbour has too."),
    "planned": N_("You have nothing left to decide this round."),
    "confirm": N_("Every step is chosen, and nothing is played until you confirm the plan."),
    "no_hire": N_("Nobody on offer would do as much for you as keeping the coin."),
    "decline": N_("None of the other choices would leave you better placed."),
    "best": N_("It leaves you best placed for the rest of the game."),
    "plague": N_("This way you can keep the rats from overrunning you this round."),
    "fee": N_("You have no coin to hire with, and this way you can get one."),
    "share": N_("A cube in Notre Dame earns a share of its prestige when the period ends."),
}


def explain(motive: Motive, names: Sequence[str], say: Language) -> str:
    match motive.code, motive.subjects:
        case code, () if code in _PLAIN:
            return say(_PLAIN[code])
        case "denial", (int(seat),):
            return say("It would be worth too much to {name}, who gets what you pass on.", name=names[seat])
        case "spare", (sector,) if sector in ACTIONS:
            return say("{site} is where you will miss a cube least.", site=say(ACTIONS[sector]))
        case "person", (str(person), int(count)):
            return say(
                "This way the {person} can pay you {count} prestige this round.",
                person=say(PERSONS[person]),
                count=count,
            )
        case "build", (sector, int(count)) if sector in ACTIONS:
            return say.plural(
                "This way you can have {count} piece in your {sector}, to build on later.",
                "This way you can have {count} pieces in your {sector}, to build on later.",
                count,
                sector=say(ACTIONS[sector]),
            )
        case code, (int(count),):
            return _counted(code, count, say)
    return ""


def _counted(code: str, count: int, say: Language) -> str:
    match code:
        case "message":
            return say("This way you can collect a message, for {count} prestige.", count=count)
        case "donation":
            return say(
                "This way you can earn {count} prestige now, and a share of Notre Dame later.", count=count
            )
        case "prestige":
            return say("This way you can earn {count} prestige.", count=count)
        case "park":
            return say("This way your park can add {count} to every gain of prestige.", count=count)
        case "rat":
            return say("This way you can move your rat back to {count} before the plague.", count=count)
        case "doctor":
            return say.plural(
                "The Doctor spares you this round's {count} rat.",
                "The Doctor spares you this round's {count} rats.",
                count,
            )
        case "hospital":
            return say.plural(
                "This way your hospital can stop {count} rat every round.",
                "This way your hospital can stop {count} rats every round.",
                count,
            )
        case "coins":
            return say.plural(
                "This way you can have {count} coin for hires and donations.",
                "This way you can have {count} coins for hires and donations.",
                count,
            )
        case "cubes":
            return say.plural(
                "This way you can have {count} cube in hand for your next cards.",
                "This way you can have {count} cubes in hand for your next cards.",
                count,
            )
    return ""
