"""The rules in our own words, so that nobody needs the rulebook. Each value is a catalogue message."""

from render.language import N_
from rules.notredame.game import Reason
from rules.notredame.turn import Topic

PITCH = N_("Draft actions to make your borough of Paris the most prestigious, and keep its rats in check.")

AIM = N_(
    "Most prestige wins: build up a few sectors, keep cubes and a coin in hand, and keep your rat from "
    "passing 9."
)

#: The paragraphs of How to play, in order. The reference quotes some.
GUIDE = {
    "goal": N_("**The goal** is the most prestige after nine rounds. Totals are secret until the end."),
    "start": N_(
        "**You start** with a borough of seven empty sectors, 3 coins and 4 cubes in hand. Ten more cubes "
        "wait in the general supply until you earn them. A piece is a cube or your trusted friend."
    ),
    "draft": N_(
        "**Each round** shows three persons. Then everyone drafts at once, by DM: keep one of your three "
        "cards and pass the others on, then keep one of the two you are passed. The last card comes to you."
    ),
    "play": N_(
        "**Play two of your three cards**, in turn. Most put a cube from your hand in a sector of your "
        "borough, and give more the more pieces are there. With no cube in hand you can move one from "
        "elsewhere."
    ),
    "cards": N_(
        "**The cards.** The Cloister School gives cubes, the Bank coins and the Residence prestige, one for "
        "each piece there. The Coach House drives your carriage. The Hotel gives a coin, a cube or a rat "
        "back. The Park and the Hospital move your rat back. The Trusted Friend takes any other sector's "
        "action, and Notre Dame turns coins into prestige. Each button says what you would get."
    ),
    "hire": N_(
        "**Then hire** one of the three persons for a coin, if you like. Several players can hire the same "
        "one."
    ),
    "plague": N_(
        "**The plague** moves your rat on by the rats on the three persons, less your pieces in the "
        "hospital. Going past 9 costs 2 prestige and a cube from your fullest sector."
    ),
    "messages": N_(
        "**Messages** lie on the markets for your carriage to collect. You need one from every borough "
        "before a second from any. **Notre Dame** shares its prestige among the cubes in it after every "
        "third round."
    ),
    "plan": N_(
        "**Plan your round** as soon as you have your three cards: choose both cards and your hire at once. "
        "The plan is secret, plays itself on your turns, and stops to ask only if a step would go "
        "differently."
    ),
    "advice": N_(
        "**A good start:** keep cubes and coins coming, hire every round, and watch where your rat will end "
        "up."
    ),
}

OPTIONS = {
    "new_persons": (
        N_("The base game's persons are used."),
        N_("The New Persons are mixed in: nine grey persons are drawn from 27."),
    ),
    "english_2017": (
        N_("The hotel gives two bonuses from its fourth piece."),
        N_(
            "As in the English 2017 printing, the hotel doubles from its third piece and the Benefactor "
            "takes coins."
        ),
    ),
}

QUESTIONS: dict[Topic, str] = {
    "card": N_("Which card do you play second? The third is discarded unseen."),
    "hire": N_("Whom do you hire, for a coin?"),
    "hire_again": N_("Whom else does the Advisor hire for you, for a coin?"),
    "cube": N_("You have no cube in hand. Where do you take one from?"),
    "friend": N_("Where does your trusted friend go? He takes that sector's action."),
    "drive": N_("Where does your carriage go? A market is named by its borough's letter and a number."),
    "bonus": N_("Which bonus do you take?"),
    "donation": N_(
        "How much do you give to Notre Dame? Your cube there earns a share at the period's end too."
    ),
    "lift": N_("Which pieces do you move?"),
    "destination": N_("Where do they go? They take no action there."),
    "act_there": N_("Where do they go? You take that sector's action."),
    "act": N_("Which sector's action do you take?"),
    "new_cube": N_("Which empty sector gets the cube? You take its action."),
    "fill": N_("There are too few cubes for every empty sector. Which gets one?"),
    "repeat": N_("Which of your messages pay out again?"),
    "benefactor": N_("How far back does your rat go?"),
    "travellers": N_("Which cubes go back to the general supply, for 2 prestige each?"),
    "lose_cube": N_("The rats overrun your borough. Which of your fullest sectors loses a cube?"),
}

#: What Decline is called at each question that has it.
DECLINES: dict[Topic, str] = {
    "hire": N_("Hire nobody"),
    "hire_again": N_("Nobody else"),
    "cube": N_("Forgo the action"),
    "drive": N_("Stay there"),
    "donation": N_("Give nothing"),
    "benefactor": N_("Pay nothing"),
    "travellers": N_("That is all"),
}

REFUSALS: dict[Reason | str, str] = {
    "not_your_turn": N_("That choice is no longer open, so nothing was done. Here is how things stand."),
    "not_in_pack": N_("That card is not among those you can pick now."),
    "pick_is_final": N_(
        "You have no pick to make now. A pick is final once a pack has been seen because of it."
    ),
    "still_drafting": N_("You can play or plan once you have all three of this round's cards."),
    "choice_pending": N_(
        "There is a choice to make first. It is below, and `/notredame choose` makes it too."
    ),
    "not_in_hand": N_("You don't hold that card, or have planned it already."),
    "cards_played": N_("Both of your cards for this round are played or planned. **Back** changes a plan."),
    "cards_first": N_("Hiring comes after your two cards. Play or plan those first."),
    "no_hire_left": N_(
        "You have no hire to choose: it is made or planned already, or you will have no coin."
    ),
}
