from render.screens import pages
from rules import GAMES
from tests.render.scenes import scene_of
from tests.rules.conformance.playthroughs import played


def test_each_end_of_a_long_log_is_one_press_from_the_other():
    steps = played("notredame", 5)[0].steps
    scene = scene_of(GAMES["notredame"], steps[-1].after, None, [e for step in steps for e in step.events])

    def buttons(page):
        (row,) = pages.log(scene, scene.recap, page).rows
        return {button.label: int(button.act.argument) for button in row}

    last = buttons(None)["Earlier"] + 1
    assert buttons(None) == {"First page": 0, "Earlier": last - 1}
    assert buttons(0) == {"Later": 1, "Last page": last}
    assert buttons(1) == {"Earlier": 0, "Later": 2, "Last page": last}
