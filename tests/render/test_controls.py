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


def test_a_list_with_the_best_first_keeps_its_order_and_is_labelled_by_number():
    picks = [Pick(label=f"card {n}", moves=(Card(str(n)),)) for n in range(30, 0, -1)]
    lists = ControlLayout(Menu(label="", entries=picks, ranked=True), "", language("en")).rows(Spot(), [])
    assert [row.placeholder for row in lists] == ["Choices 1 to 25…", "Choices 26 to 30…"]
    assert [option.label for row in lists for option in row.options] == [pick.label for pick in picks]
