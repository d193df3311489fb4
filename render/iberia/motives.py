"""A computer's reasons, in words. Each serves as its plan on the board and as the reason of a hint."""

from collections.abc import Sequence

from render.iberia import names as game_names
from render.motive import Motive
from render.text.language import N_, Language

#: By code: what its subjects are, in order, and the sentence.
SENTENCES: dict[str, tuple[str, str]] = {
    # An action here, and the way to it
    "research": ("city disease", N_("Researching {disease} in {city}.")),
    "to_research": ("city disease", N_("Heading to {city} to research {disease}.")),
    "hospital": ("city disease", N_("Building a hospital in {city}, so that {disease} can be researched.")),
    "to_hospital": ("city disease", N_("Heading to {city} to build the hospital for {disease}.")),
    "move_hospital": ("city disease", N_("Moving the hospital for {disease} to {city}, which is handier.")),
    "to_move_hospital": ("city disease", N_("Heading to {city} to move the hospital for {disease} there.")),
    "treat": ("city disease", N_("Treating {disease} in {city}.")),
    "to_treat": ("city disease", N_("Heading to {city} to treat {disease}.")),
    "give": ("city disease name", N_("Giving {city} to {name}, towards researching {disease}.")),
    "to_give": ("city disease name", N_("Heading to {city} to give its card to {name}.")),
    "take": ("city disease name", N_("Taking {city} from {name}, towards researching {disease}.")),
    "to_take": ("city disease name", N_("Heading to {city} to take its card from {name}.")),
    "swap": ("city disease", N_("Swapping a card for one that helps to research {disease}.")),
    "to_swap": ("city disease", N_("Heading to {city} to swap for a card that helps to research {disease}.")),
    "purify": ("city other", N_("Purifying water to protect {other}.")),
    "to_purify": ("city other", N_("Heading to {city} to purify water.")),
    "railway": ("city other", N_("Laying a railway from {city} to {other}, to speed later journeys.")),
    "to_railway": ("city other", N_("Heading to {city} to lay a railway to {other}.")),
    "lift": ("city other name", N_("Taking {name} along to {other}.")),
    "to_lift": ("city other name", N_("Heading to {city} to take {name} along to {other}.")),
    "look": ("", N_("Looking ahead, to steer the next cards to those who need them.")),
    # What a pawn is placed for
    "next_research": ("city disease", N_("Ready to research {disease} in {city} next turn.")),
    "next_hospital": ("city disease", N_("Ready to build the hospital for {disease} in {city}.")),
    "wait": ("city disease name", N_("Waiting in {city} for {name}, so that its card can change hands.")),
    "to_meet": (
        "city disease name",
        N_("Heading to {city} to meet {name}, so that its card can change hands."),
    ),
    "watch": ("city", N_("Staying within reach of {city}, which needs treating.")),
    "to_watch": ("city", N_("Moving towards {city}, which needs treating.")),
    "stay": ("city", N_("Staying in {city} until the cards show what is needed.")),
    "to_stand": ("city", N_("Heading to {city} to be better placed next turn.")),
    # Event cards
    "event": ("card", N_("Playing {card} while it does most good.")),
    "event_research": ("card disease", N_("Playing {card} to research {disease} this turn.")),
    "event_protect": ("card city", N_("Playing {card} to protect {city}.")),
    "event_calm": ("card", N_("Playing {card} to get past a dangerous infection.")),
    "event_pawns": ("card", N_("Playing {card} to bring pawns where they are needed.")),
    "event_cards": ("card", N_("Playing {card} to gather a colour in one hand.")),
    "event_hospital": ("card", N_("Playing {card} to put a hospital where it is needed.")),
    "event_rails": ("card", N_("Playing {card} to speed later journeys.")),
    "event_actions": ("card", N_("Playing {card} to get more done this turn.")),
    "event_recover": ("card", N_("Playing {card} to win back a useful card.")),
    "mobilized": ("", N_("Using the free move to be better placed.")),
    "leave_pawn": ("name", N_("Leaving {name}'s pawn where it is.")),
    "keep": ("", N_("Nothing needs doing until the game calls for it.")),
    "offer": ("card", N_("Letting anyone play {card} when it helps.")),
    # Team-mates
    "ask": ("name", N_("Giving {name} the chance to play an event card.")),
    "ask_each": ("", N_("Asking everyone whose event card would help now.")),
    "ask_first": ("name", N_("Asking {name} before moving their pawn or cards.")),
    "leave_research": ("disease name", N_("Leaving {name} to research {disease}, since it costs nothing.")),
    "agree": ("name", N_("Going along with {name}'s plan.")),
    "decline": ("disease", N_("Keeping together the five cards that can research {disease}.")),
    # Other choices
    "role": ("", N_("Taking the free role that helps a team most.")),
    "start": ("city", N_("Starting in {city}, close to where the work is.")),
    "guard": ("city", N_("Placing the Nurse's token to guard {city}.")),
    "discard": ("card", N_("Discarding {card}, which the team can best spare.")),
    "reorder": ("", N_("Putting the next cards in the order that suits the team best.")),
    "token": ("city", N_("Protecting {city} with the token that can best be spared.")),
    "patient": ("city", N_("Sending the patient to {city}, where the risk is least.")),
    "over": ("", N_("The game is over.")),
}


def explain(motive: Motive, names: Sequence[str], say: Language) -> str:
    """Nothing, for a stored motive that this version cannot read."""
    if motive.code not in SENTENCES:
        return ""
    kinds, sentence = SENTENCES[motive.code]
    try:
        subjects = zip(kinds.split(), motive.subjects, strict=True)
        values = {kind: _named(kind, subject, names, say) for kind, subject in subjects}
    except (LookupError, ValueError):
        return ""
    return say(sentence, **values)


def _named(kind: str, subject: str | int, names: Sequence[str], say: Language) -> str:
    if kind == "name":
        return names[int(subject)]
    return say(_DISEASES[str(subject)] if kind == "disease" else game_names.CARDS[str(subject)])


_DISEASES = {str(colour): name for colour, name in game_names.DISEASES.items()}
