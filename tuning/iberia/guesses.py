"""What one of each input might add to the log-odds of winning. The first games are played by these.

They are rough, and most began as a fit to an earlier evaluator's choices. Fitting stays near them wherever
the games say little.
"""

import numpy as np
from numpy.typing import NDArray

from bot.ai.iberia.inputs import places as at

_CUBES = {
    at.OUTBREAKS_ABOVE: (-0.4, -0.4, -0.45, -0.5, -0.55, -0.6, -0.7),
    at.GOOD_SEASON: (0.05,),
    at.CITIES_WITH: (-0.02, -0.01, -0.13),
    at.DRAWN_NOW: (-0.03, -0.18, -0.33),
    at.DRAWN_SOON: (-0.02, -0.2, -0.52),
    at.DRAWN_LATER: (-0.01, -0.06, -0.21),
    at.STRUCK: (-0.08,),
    at.CHAIN: (-0.53, -0.13),
    at.SPILL: (-0.03, -0.12),
    at.SHIELDED: (0.02, 0.16),
    at.WORSENED: (-0.25, -0.1),
    at.DANGER_BY_MARGIN: (-0.04, -0.03),
    at.FOREIGN: (-0.03, -0.03, -0.08),
    at.SUPPLY_LOW: (0.0, -0.2),
    at.TYPHUS: (-0.02,),
    at.TOKENS: (-0.05,),
    at.TOKENS_USED: (-0.14, 0.18),
    at.OVERRUN: (-0.19, -0.23, -0.27),
    at.PATIENTS_COMING: (-0.05,),
}
_CARDS = {
    at.RAILWAYS: (0.1,),
    at.LINES: (-0.14,),
    at.SERVED: (0.07, 0.11, -0.04, 0.12, 0.0),
    at.STATIONS_INFECTED: (0.03,),
    at.STATIONS_HELD: (0.02,),
    at.RESEARCHED_ABOVE: (2.33, 2.29, 2.23),
    at.HELD_ABOVE: (-0.14, -0.07, -0.13, -0.22, 0.56, 0.06),
    at.POOLED: (-0.03, 0.01),
    at.MISSING: (-0.45, 0.0, 0.05),
    at.UNLIKELY: (0.05, -0.02),
    at.SLACK_BELOW: (-0.87, -0.11, -0.03, -0.05, -0.04, -0.04),
    at.SCARCE_FOR_GOOD: (-2.0, -0.1),
    at.POOL_SHORT: (-0.25, 0.1),
    at.HURRY: (-0.19, -2.23),
    at.HOSPITAL: (0.14, 0.16, 0.31),
    at.HOSPITAL_SERVED: (0.06, 0.02),
    at.POLITICIAN_COLLECTS: (-0.02,),
    at.POLITICIAN_HOLDS: (0.05,),
    at.WORK: (-0.36, -0.36, -0.38, -0.36),
    at.WORK_A_TURN: (0.02,),
    at.TWO_COLOURS: (-0.1,),
    at.CROWDED: (-0.08, -0.01),
    at.FULL_HANDS: (-0.03, -0.13),
    at.MUST_DISCARD: (-0.06, 0.02),
    at.SPENT_COLOURS: (0.08,),
    at.EVENT_HELD: (
        -0.02,
        -0.06,
        0.06,
        0.24,
        -0.08,
        0.04,
        0.08,
        0.0,
        -0.1,
        0.08,
        -0.08,
        0.0,
        0.32,
        0.0,
        0.08,
    ),
    at.EVENTS_HELD: (0.05, 0.35),
    at.MESSAGE_GAIN: (0.12,),
    at.FOUNDING_GAIN: (0.02,),
    at.LOOKING: (0.19,),
    at.FORESEEN: (0.02,),
}
_PAWNS = {
    at.GUARDED_NOW: (0.11, 0.49),
    at.GUARDED_SOON: (0.2, 0.65),
    at.GUARDED_DRAWS: (0.04,),
    at.COVERED: (-0.02, 0.05),
    at.COVERED_RISK: (0.11, 0.43),
    at.NEXT_COVERS: (0.02, 0.2),
    at.NEXT_BEST: (-0.15,),
    at.EACH_BEST: (0.02,),
    at.REMOTE: (0.01, -0.03),
    at.ON_LINE: (-0.02,),
    at.READY: (0.05, 1.0, -0.06, -0.03),
    at.TOO_FAR: (-1.08,),
    at.NEARLY_READY: (0.27,),
    at.SITE: (0.04, 0.06, 0.31, 0.51),
    at.MEETING: (-0.01, 0.04, -0.08, 0.01, 0.03, -0.01, 0.15, 0.05, 0.19, 0.13, 0.04, 0.19),
    at.SECOND_MEETING: (0.07, 0.0),
    at.MEETING_NEXT: (0.0, -0.15),
    at.SWAP: (0.26, 0.47),
}
#: The inputs that actions can change, by what they tell of.
GROUPS = {
    "cubes": np.r_[at.FIRST_CUBE : at.FIRST_CARD, at.FIRST_PAWN : at.FIRST_PAWN + at.REMOTE],
    "railways": np.r_[
        at.FIRST_CARD : at.FIRST_CARD + at.RESEARCHED_ABOVE,
        at.FIRST_PAWN + at.REMOTE : at.FIRST_PAWN + at.READY,
    ],
    "research": np.r_[
        at.FIRST_CARD + at.RESEARCHED_ABOVE : at.FIRST_CARD + at.EVENT_HELD,
        at.FIRST_PAWN + at.READY : at.INPUTS,
    ],
    "events": np.r_[at.FIRST_CARD + at.EVENT_HELD : at.FIRST_PAWN],
}


def guessed_weights() -> NDArray[np.float32]:
    weights = np.zeros(at.INPUTS, np.float32)
    for first, group in ((at.FIRST_CUBE, _CUBES), (at.FIRST_CARD, _CARDS), (at.FIRST_PAWN, _PAWNS)):
        for place, guesses in group.items():
            weights[first + place : first + place + len(guesses)] = guesses
    return weights
