"""What the lobby and How to play say, so that nobody needs the rulebook. Each value is a message."""

from render.text.language import N_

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
