"""The player's quick model of the rules gives what the engine gives."""

from random import Random

import pytest
from msgspec.structs import astuple, replace

from bot.ai.notredame.context import context_of
from bot.ai.notredame.hires import hire
from bot.ai.notredame.model import model_of, plague, play
from rules.notredame import plans
from rules.notredame.components import ACTIONS, SECTORS
from rules.notredame.game import turn_in
from rules.notredame.moves import Hire, Play
from rules.notredame.position import Card, Stage
from tests.rules.notredame.positions import BOX, NOTRE_DAME, REWARDS, position, seat

#: Not every result of these is looked up in the model, mostly for the drives that collect nothing.
ABRIDGED = (
    "coach_house", "friend", "fool", "minstrel", "bishop", "actress", "mistress", "procurator", "travellers",
    "benefactor", "butcher", "advisor",
)  # fmt: skip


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
        messages=random.sample(REWARDS * 2, seed % 4),
    )
    if seed % 4 == 3:
        given.fields.update(cubes=given.fields["cubes"] + given.fields["supply"] - 1, supply=1)
    return NOTRE_DAME.view(position(given, players=2 + seed % 4, english_2017=seed % 3 == 1), 0)


@pytest.fixture(scope="module")
def views():
    return [borough(seed) for seed in range(8)]


def plain(model):
    carriage = model.carriage
    return astuple(
        replace(
            model,
            pieces=tuple(model.pieces),
            carriage=(carriage.stands_at, *carriage.colours, *carriage.held),
        )
    )


def engine_results(turn, *choices):
    rehearsal = plans.rehearse(turn, choices)
    if rehearsal.question is None:
        return {plain(model_of(rehearsal.turn))}
    options = rehearsal.question.options
    if rehearsal.question.topic == "travellers" and choices[1:]:  # The order makes no difference.
        options = [option for option in options if getattr(option, "site", "~") > choices[-1].site]
    return set().union(*(engine_results(turn, *choices, option) for option in options))


def check(name, modelled, real):
    modelled = set(map(plain, modelled))
    assert modelled
    assert modelled <= real if name in ABRIDGED else modelled == real


@pytest.mark.parametrize("card", ACTIONS)
def test_a_card_is_modelled_as_the_engine_plays_it(views, card):
    for view in views:
        turn = replace(turn_in(view), hand=(Card(0, 0, card),))
        check(card, play(model_of(turn), card, context_of(view, 0)), engine_results(turn, Play(card)))


@pytest.mark.parametrize("person", BOX.rats)
def test_a_person_is_modelled_as_the_engine_hires_them(views, person):
    for view in views:
        table = replace(view.position, persons=("money_lender", "hostess", person))
        turn = replace(turn_in(view).fork(), position=table, hand=(Card(0, 0, "hotel"),))
        turn.player.stage = Stage.HIRE
        context = context_of(replace(view, position=table), 0)
        check(person, hire(model_of(turn), person, context, "hotel"), engine_results(turn, Hire(person)))


def test_the_plague_is_modelled_as_the_engine_brings_it(views):
    for view in views:
        table = replace(view.position, persons=("doctor", "hostess", "mayor"))
        turn = replace(turn_in(view).fork(), position=table)
        turn.player.stage = Stage.PLAGUE
        assert plain(plague(model_of(turn), table.rats)) in engine_results(turn)


def test_a_drive_is_modelled_for_every_reward_in_reach():
    view = NOTRE_DAME.view(position(seat("coach_house")), 0)
    results = play(model_of(turn_in(view)), "coach_house", context_of(view, 0))
    assert {result.carriage.held for result in results} == {(reward,) for reward in REWARDS}
