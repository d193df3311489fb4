"""What the lobby says: How to play, and the options chosen. Each value is a catalogue message."""

from render.text.language import N_

PITCH = N_(
    "Work as a team to research four diseases before they overrun nineteenth-century Spain and Portugal."
)

AIM = N_("Treat cities with three cubes, and collect five cards of one colour to hand in at its hospital.")

#: The paragraphs of How to play, in order. The reference quotes some.
GUIDE = {
    "goal": N_(
        "**The goal.** You win together by researching all four diseases. To research one, stand at the "
        "hospital of its colour and hand in five city cards of that colour."
    ),
    "map": N_(
        "**The map.** Cubes are disease. Each city has a colour and a card, and the numbered areas between "
        "the routes are regions. You start in the city of one of your cards. Hands are open, so plan "
        "together."
    ),
    "turn": N_(
        "**Your turn** is four actions. **Go to** a city: a step along a route, any distance by railway, or "
        "port to port for a card of the destination's colour. **Treat** one cube. Lay a **Railway**. Build a "
        "**Hospital** with the card of your city. **Share** that card with a player in the same city. "
        "**Purify** a neighbouring region for a card. **Research**."
    ),
    "draw": N_(
        "**Then I do the rest.** You draw two cards and keep at most seven. Two to four cities each get a "
        "cube. A purification token in a region stops one cube from reaching any of that region's cities."
    ),
    "danger": N_(
        "**The danger.** A city with three cubes of a colour breaks out when it would get a fourth, and "
        "infects its neighbours. An epidemic puts three cubes on a new city, and sends the cities infected "
        "so far back to the top of the deck."
    ),
    "losing": N_(
        "**You lose** at the eighth outbreak, when a colour runs out of cubes, or when the player deck runs "
        "out."
    ),
    "cards": N_(
        "**Cards are your clock.** The player deck is never reshuffled, so spend few cards of a colour that "
        "is still to be researched. Research removes no cubes: you go on treating that disease."
    ),
    "roles": N_(
        "**Your role** bends one or two rules, and **event cards** cost no action and can be played in "
        "anyone's turn. **My hand** explains yours."
    ),
    "advice": N_(
        "**A good start:** treat cities with three cubes, lay railways as you go, and agree who collects "
        "what."
    ),
}

OPTIONS = {
    "difficulty": {
        "introductory": N_("The difficulty is introductory: 4 epidemics."),
        "standard": N_("The difficulty is standard: 5 epidemics."),
        "heroic": N_("The difficulty is heroic: 6 epidemics."),
    },
    "roles": {
        "random": N_("Roles are dealt at random."),
        "chosen": N_("Everyone chooses their role."),
    },
    "pauses": {
        "smart": N_("Play pauses for event cards after one is drawn, an epidemic or an outbreak."),
        "always": N_("Play pauses for event cards at every legal moment."),
    },
    "consent": {
        "assumed": N_("Team-mates are taken to agree to trades and rides."),
        "ask": N_("Team-mates are asked before their cards or pawns are moved."),
    },
}

NO_DANGER_MAP = N_("The danger map is switched off.")
