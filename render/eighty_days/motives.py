"""A computer's reasons, in words."""

from collections.abc import Sequence

from render.eighty_days.names import CITIES
from render.eighty_days.phrases import SHAPES
from render.motive import Motive
from render.text.language import N_, Language
from rules.eighty_days.components import STOPS

#: By code: the sentence, and the names of its subjects. A card is two subjects, `kind` and `days`.
SENTENCES: dict[str, tuple[str, str]] = {
    "wait": (N_("There is nothing for you to do now."), ""),
    "take_pair": (N_("This {card} makes a pair with yours, and a pair on one leg counts once."), "kind days"),
    "take_to_travel": (N_("With this {card} you can pay for the leg to {city}."), "kind days stop"),
    "take_fastest": (N_("No card of its kind in the row is faster than {card}."), "kind days"),
    "take_for_later": (N_("A leg ahead of you can use this {card}."), "kind days"),
    "take_any": (N_("You must take a card, and this one does as well as any."), ""),
    "take_gold": (N_("It comes with 1 gold, which buys a re-roll or half a card."), ""),
    "take_balloon": (N_("Its balloon lets you roll a die in place of your slowest card."), ""),
    "take_event": (N_("It comes with an event card, and most of those save days."), ""),
    "take_no_event": (N_("The event card is not worth the risk of a Storm or a Delay."), ""),
    "take_detective": (N_("It lets you move the detective, who costs a traveller 2 days."), ""),
    "take_first": (N_("It makes you the first to pick from the next row."), ""),
    "take_exchange": (N_("It lets you swap up to three of your cards for new ones."), ""),
    "draw_blind": (N_("The top of the deck promises more than anything left in the row."), ""),
    "exchange": (N_("New cards are likely to suit the legs ahead better than these."), ""),
    "keep_cards": (N_("Your cards suit the legs ahead better than new ones are likely to."), ""),
    "switch": (N_("Switch puts a card that you want on a better action."), ""),
    "block": (N_("{name} goes to {city} next, and must wait or lose 2 days there."), "seat stop"),
    "shadow": (N_("{name} must leave {city} or lose 2 days."), "seat stop"),
    "shake_off": (N_("It gets the detective out of your way."), ""),
    "move_detective": (N_("The detective will cost 2 days to anyone who ends a turn in {city}."), "stop"),
    "leave_detective": (N_("The detective is as useful to you where he is as anywhere."), ""),
    "buy_to_travel": (N_("You cannot pay for the leg to {city} yet, and a card brings that nearer."), "stop"),
    "buy_travel": (N_("Another travel card is worth more to you now than 2 gold."), ""),
    "buy_event": (N_("An event card is likely to save you more days than 2 gold would."), ""),
    "go": (N_("Going on to {city} now is better than waiting a turn."), "stop"),
    "go_for_chip": (N_("Going on to {city} now wins you its chip."), "stop"),
    "go_quickest": (N_("This is your quickest way to {city}."), "stop"),
    "go_quickest_on_average": (N_("On average this is your quickest way to {city}."), "stop"),
    "go_thriftily": (
        N_("A quicker way to {city} would spend a card that is worth keeping."),
        "stop",
    ),
    "go_surely": (N_("This way to {city} leaves nothing to the die."), "stop"),
    "go_home": (N_("It brings you home in {fewest} to {most} days in all, as the die falls."), "fewest most"),
    "connect": (N_("A Connection lets you travel a second leg in this turn."), ""),
    "reroll": (N_("The chance to beat a {pips} is worth 1 gold."), "pips"),
    "keep_roll": (N_("Trying to beat a {pips} is not worth 1 gold."), "pips"),
    "no_gold": (N_("You have no gold for another roll, so the {pips} stands."), "pips"),
    "sell": (N_("The gold is of more use to you than this card."), ""),
    "sell_to_roll": (N_("The gold can pay for another roll."), ""),
    "done": (N_("You have travelled, and nothing else is worth doing in this turn."), ""),
    "cannot_pay": (N_("You do not hold the cards for the leg to {city}."), "stop"),
    "avoid_detective": (N_("The detective is in {city}, and ending a turn there costs 2 days."), "stop"),
    "stay_for_cards": (N_("Waiting a turn may bring a cheaper way to {city}."), "stop"),
    "stay": (N_("You are likely to do better by setting out for {city} later."), "stop"),
    "distract": (N_("Distraction saves you the detective's 2 days."), ""),
    "discard": (N_("Of your cards, {card} is the one that you will miss least."), "kind days"),
    "discard_useless": (N_("No leg ahead of you can use this {card}."), "kind days"),
    "discard_event": (N_("Of your cards, this is the one that you will miss least."), ""),
}


def explain(motive: Motive, names: Sequence[str], say: Language) -> str:
    if motive.code not in SENTENCES:
        return ""
    sentence, subjects = SENTENCES[motive.code]
    values = dict(zip(subjects.split(), motive.subjects, strict=True))
    if motive.code == "go_home" and values["fewest"] == values["most"]:
        return say("It brings you home on day {day}.", day=values["most"])
    if "kind" in values:
        values["card"] = f"{SHAPES['ship' if values['kind'] == 'ship' else 'train']}{values['days']}"
    if "stop" in values:
        values["city"] = say(CITIES[STOPS[int(values["stop"])]])
    if "seat" in values:
        values["name"] = names[int(values["seat"])]
    return say(sentence, **values)
