from hypothesis import given, settings, strategies

from cogs.kit.custom_id import Press, decode, encode, for_list
from render.menu import Pick
from render.screen import Act, Verb
from rules.iberia.moves import Carriage


def test_the_format_is_fixed_because_old_messages_carry_it():
    press = Press(7, Act(Verb.OPEN, "move/madrid@2", "0a1b"))
    assert encode(press.table, press.act) == "1:7:0a1b:open:move/madrid@2"
    assert decode("1:7:0a1b:open:move/madrid@2", []) == press
    assert decode(for_list(7, 0), ["1:7:0a1b:open:move/madrid@2"]) == press


def test_a_move_is_named_by_what_it_is():
    # printf '[{"type":"Carriage","city":"madrid"}]' | b2sum -l 64
    assert Pick(label="any", moves=(Carriage("madrid"),)).digest == "ed39ce9a8c84e801"


@settings(derandomize=True, max_examples=300)
@given(strategies.lists(strategies.sampled_from(["1", "٣", "9" * 30, "", "move", "list", "nope", "\n"])))
def test_an_id_is_read_exactly_or_not_at_all(parts):
    text = ":".join(["1", *parts])
    press = decode(text, [text])
    assert press is None or encode(press.table, press.act) == text
