import json

import numpy as np
import pytest

from bot.ai.burgundy.weights import shares
from tuning.burgundy.tuner import MOST_FEATURES, Tuner


def test_tuning_finds_the_points_that_follow_a_feature(tmp_path):
    tuner = Tuner(0)
    row = tuner.rows.setdefault("lucky", len(tuner.rows))
    features = np.zeros(MOST_FEATURES)
    features[row] = 100
    tuner.learn([[(20, features, shares(1, 3)), (320, np.zeros(MOST_FEATURES), shares(0, 3))]] * 10)
    tuner.write(path := tmp_path / "weights.json")
    assert json.loads(path.read_text())["lucky"][0] == pytest.approx(3, abs=0.02)
