"""The inputs that tell of one player. All are 0 for a seat that the table does not have."""

from bot.ai.iberia.model.board import MOST_PLAYERS
from bot.ai.iberia.model.layout import Layout
from rules.iberia.components import ACTIONS, ROLES

_layout = Layout()
ONE = _layout.add()
ROLE = _layout.add(len(ROLES))
WAIT = _layout.add(MOST_PLAYERS)
ABOUT_TO_DRAW = _layout.add()
#: It has no turn left, and it has one.
LAST_TURNS = _layout.add(2)
TURNS_LEFT = _layout.add()

CARDS = _layout.size
HAND = _layout.add()
#: It holds six cards or more, and seven.
FULL_HAND = _layout.add(2)
#: The cards that its next draw will put over the limit: of all, and of those still needed.
MUST_DISCARD = _layout.add(2)
SPARE_CARDS = _layout.add()
EVENTS = _layout.add()
#: The cards of the colours that it collects, and those of the second such colour.
COLLECTED = _layout.add(2)

PAWNS = _layout.size
#: The cities within one action, two and three.
REACH = _layout.add(ACTIONS - 1)
ON_MAIN_LINE = _layout.add()
ON_LINE = _layout.add()
RAILWAYS_LEFT = _layout.add()
IN_PORT = _layout.add()
#: Cities with cubes: its own, within one action, and within two.
SICK_WITHIN = _layout.add(3)
HOT_WITHIN = _layout.add()
NEAREST_FULL = _layout.add(ACTIONS)
WORST_THREAT = _layout.add()
THREATS = _layout.add()
WITH_MATE = _layout.add()
NEAR_MATES = _layout.add()
#: Cities whose cards the team holds for research: its own, and within one action.
CARDS_WITHIN = _layout.add(2)
TO_RESEARCH = _layout.add()
TO_BUILD = _layout.add()
MEETINGS = _layout.size
TO_MEET = _layout.add()
#: It must be in its city when a team-mate comes.
AWAITS = _layout.add()
INPUTS = _layout.size
