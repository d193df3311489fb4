"""The player's quick model of the rules gives what the engine gives."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.ai.notredame.cards import overrun, play, rat_after, with_rat_at
from bot.ai.notredame.carriage import REWARDS
from bot.ai.notredame.hires import hire
from bot.ai.notredame.round import PERSONS
from bot.ai.notredame.seat import borough_in, round_of
from rules.notredame import plans
from rules.notredame.components import ACTIONS, LAST_RAT_SPACE, SECTORS
from rules.notredame.game import turn_in
from rules.notredame.moves import Hire, Play
from rules.notredame.position import Card, Stage
from tests.rules.notredame.positions import BOX, NOTRE_DAME, position, seat

#: The model leaves out some results of these, besides the drives that collect nothing.
ABRIDGED = ("minstrel", "travellers", "benefactor", "butcher", "advisor")
ONE_CROSSROADS = {
    "streets": [
        ["centre", "inner_left", "inner_right", "outer_left", "outer_right"],
        ["centre", "next_centre"],
    ]
}


def borough(seed):
    random = Random(seed)
    sectors = dict(zip(random.sample(SECTORS, 3), (1, 2, 3), strict=True)) if seed else {}
    given = seat(
        **sectors,
        cubes=seed % 2 * 3,
        supply=BOX.cubes - sum(sectors.values()) - seed % 3 - seed % 2 * 3,
        cathedral=seed % 3,
        coins=random.randint(1, 4),
        rat=random.randrange(10),
        prestige=random.randrange(6),
        friend=random.choice(SECTORS) if seed else None,
        messages=random.sample(REWARDS * 2, seed % 5),
    )
    if seed % 4 == 3:
        given.fields.update(cubes=given.fields["cubes"] + given.fields["supply"] - 1, supply=1)
    options = {"english_2017": seed % 3 == 1, "corrections": ONE_CROSSROADS if seed == 5 else {}}
    return NOTRE_DAME.view(position(given, players=2 + seed % 4, **options), 0)


@pytest.fixture(scope="module")
def views():
    return [borough(seed) for seed in range(10)]


def engine_results(turn, *choices):
    rehearsal = plans.rehearse(turn, choices)
    if rehearsal.question is None:
        return {borough_in(rehearsal.turn)}
    options = rehearsal.question.options
    if rehearsal.question.topic == "travellers" and choices[1:]:  # The order makes no difference.
        options = [option for option in options if getattr(option, "site", "~") > choices[-1].site]
    if rehearsal.question.topic == "drive":
        options = [option for option in options if getattr(option, "collect", False)] or options[-1:]
    return set().union(*(engine_results(turn, *choices, option) for option in options))


@pytest.mark.parametrize("card", ACTIONS)
def test_a_card_is_modelled_as_the_engine_plays_it(views, card):
    for view in views:
        turn, modelled = replace(turn_in(view), hand=(Card(0, 0, card),)), []
        play(borough_in(turn), ACTIONS.index(card), round_of(view.position, 0), modelled)
        assert set(modelled) == engine_results(turn, Play(card))


@pytest.mark.parametrize("person", BOX.rats)
def test_a_person_is_modelled_as_the_engine_hires_them(views, person):
    for view in views:
        table = replace(view.position, persons=("money_lender", "hostess", person))
        turn = replace(turn_in(view).fork(), position=table, hand=(Card(0, 0, "hotel"),))
        turn.player.stage = Stage.HIRE
        modelled = set(
            hire(borough_in(turn), PERSONS.index(person), ACTIONS.index("hotel"), round_of(table, 0))
        )
        real = engine_results(turn, Hire(person))
        assert modelled
        assert modelled <= real if person in ABRIDGED else modelled == real


def test_the_plague_is_modelled_as_the_engine_brings_it(views):
    for view in views:
        table = replace(view.position, persons=("doctor", "hostess", "mayor"))
        turn = replace(turn_in(view).fork(), position=table)
        turn.player.stage, turn.player.doctor = Stage.PLAGUE, False
        me = borough_in(turn)
        rat = rat_after(me, table.rats)
        assert set(overrun(me) if rat > LAST_RAT_SPACE else [with_rat_at(me, rat)]) == engine_results(turn)
