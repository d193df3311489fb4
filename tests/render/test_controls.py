from render.controls import ControlLayout
from render.menu import Menu, Pick, Spot
from render.screen import Select
from render.text.language import language
from tests.toy.rules import Pick as Card


def test_a_list_too_long_for_one_screen_is_paged_in_a_ring():
    picks = [Pick(label=f"card {n}", moves=(Card(str(n)),)) for n in range(200)]
    layout = ControlLayout(
        Menu(label="", entries=[Menu(key="all", label="All", entries=picks)]), "", language("en")
    )
    spot, shown = Spot(("all",)), []
    for _ in range(3):
        *lists, (more,), (back,) = layout.rows(spot, [])
        assert all(isinstance(row, Select) for row in lists)
        assert back.label == "Back"
        shown += [option.label for row in lists for option in row.options]
        spot = Spot.parse(more.act.argument)
    assert shown == [pick.label for pick in picks]
    assert spot == Spot(("all",))
