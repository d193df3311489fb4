from random import Random

from hypothesis import given, settings, strategies

from cogs.api.custom_id import Press, decode, encode, for_list
from render.menu import Pick
from render.screen import Act, Verb
from rules.iberia.moves import Carriage
from tests.cogs.turns import begin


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


FRAGMENTS = (
    "",
    "0",
    "1",
    "2",
    "9" * 19,
    "/",
    "@",
    "@" + "9" * 30,
    "1/strong",
    "7/any",
    "yes",
    "move/x@1",
    "iberia",
)


@settings(derandomize=True, max_examples=300)
@given(
    strategies.text(),
    strategies.integers(0, 30),
    strategies.integers(0, 3),
    strategies.lists(strategies.text()),
)
def test_no_damage_to_an_id_makes_the_parser_raise(noise, at, cut, values):
    sound = "1:7:0a1b:open:move/madrid@2"
    text = sound[:at] + noise + sound[at + cut :]
    press = decode(text, values)
    assert press is None or decode(encode(press.table, press.act), []) == press


async def test_every_verb_with_any_argument_gets_an_answer_and_a_stranger_changes_nothing(room):
    """The fixtures fail on an interaction left unanswered, and on any error logged."""
    ana, _ = await begin(room)
    stranger, board, random = room.person(), room.board, Random(1)
    control, before = board.control("Treat"), room.query("SELECT version, state FROM tables")
    for person in (stranger, ana):
        for verb in Verb:
            for table in (1, 1, random.choice((0, 999_999_999))):
                forged = encode(table, Act(verb, random.choice(FRAGMENTS), random.choice(("", "ff"))))
                rows = [
                    {"type": 1, "components": [{"type": 2, "style": 1, "label": "?", "custom_id": forged}]}
                ]
                await person.use(board, control._replace(id=forged, rows=rows))
        if person is stranger:
            assert room.query("SELECT version, state FROM tables") == before
