"""A guess at the chance of winning. The first generations learn it, since random play never researches."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from bot.ai.iberia.inputs import places as at
from bot.ai.iberia.inputs.places import disease, team
from bot.ai.iberia.model.bitboard import COLOUR_COUNT
from bot.ai.iberia.network import PARTS

# What one of each input adds to the log-odds, from its place on
_TEAM = {
    team.ONE: (-3.0,),
    team.TURNS_BELOW + len(team.TURN_MARKS) - 1: (-4.0,),
    team.OUTBREAKS_ABOVE: (-0.3,) * 7,
    team.CITIES_WITH: (-0.1, -0.1, -0.3),
    team.EVENTS_HELD: (0.3,),
    team.SERVED: (0.1, 0.2),
    team.OPEN_NOW: (-0.05, -0.15),
    team.OPEN_SOON: (-0.1, -0.3),
}
_DISEASE = {
    disease.RESEARCHED: (2.6,),
    disease.BUILT: (0.25,),
    disease.HELD_ABOVE: (0.1, 0.15, 0.2, 0.3, 0.6),
    disease.POOLED: (0.15,),
    disease.READY_AT: (0.3, 0.25, 0.2, 0.15),
    disease.MEETING_NEAR: (0.1,),
}


def guessed_chances(inputs: NDArray[np.int16]) -> NDArray[np.float32]:
    weights = np.zeros(at.INPUTS, np.float32)
    for first, guesses in [(0, _TEAM)] + [
        (at.of_disease(colour), _DISEASE) for colour in range(COLOUR_COUNT)
    ]:
        for place, values in guesses.items():
            weights[first + place :][: len(values)] = values
    return expit(inputs @ weights / PARTS)
