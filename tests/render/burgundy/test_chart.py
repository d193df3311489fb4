from io import BytesIO
from random import Random

from PIL import Image

from render.burgundy.chart import careers, chapter, chart
from render.records.turns import SeenTurn
from render.text.language import language
from rules.burgundy.events import GameEnded, RoundBegan
from rules.burgundy.game import Burgundy
from rules.burgundy.moves import PlaceTile
from rules.burgundy.scoring import score
from rules.contract import TurnBegan

GAME = Burgundy()


def played(players, seed):
    """A spectator's turns, and the running scores as each round began and as the game ended."""
    state, chance = GAME.setup(players, seed, estates="advanced", trade_routes=True), Random(seed)
    turns, log, scores = [SeenTurn(None, GAME.view(state, None), (), (), None)], [], []
    while waiting := GAME.waiting(state):
        moves = GAME.moves(state, waiting[0])
        log += GAME.apply(
            state, waiting[0], chance.choice([m for m in moves if type(m) is PlaceTile] or moves)
        )
        if any(isinstance(event, RoundBegan | GameEnded) for event in log):
            scores.append([score(player) for player in state.position.players])
        if any(isinstance(event, TurnBegan | GameEnded) for event in log):
            turns.append(SeenTurn(None, GAME.view(state, None), log, (), GAME.result(state)))
            log = []
    return turns, scores


def test_the_chart_has_each_rounds_score_and_sources_that_add_up_to_the_last():
    (turns, scores), say = played(4, 1), language("en")
    ranked, outcome = careers(lambda _: turns), turns[-1].outcome
    assert len(scores) == 1 + 25
    assert [outcome.ranks[career.seat] for career in ranked] == [1, 2, 3, 4]
    for career in ranked:
        assert career.totals == [each[career.seat] for each in scores]
        assert sum(career.sources.values()) == outcome.scores[career.seat]
    picture = chart(lambda _: turns, "ABCD", say)
    assert all(f" {total}." in picture.alt for total in outcome.scores)
    assert Image.open(BytesIO(picture.draw())).format == "PNG"
    chapters = [chapter(turns[index].view, say) for index in (0, 1, -1)]
    assert chapters == ["Choosing estates", "Phase A, round 1", "Phase E, round 5"]
