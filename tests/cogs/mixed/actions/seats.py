"""Votes and handovers."""

from tests.cogs.mixed import sentences
from tests.cogs.mixed.actions.choosing import (
    among,
    any_of,
    has_computers,
    newest,
    outsider,
    player,
    posted,
    press,
    reseated,
)
from tests.cogs.mixed.actions.runner import action, attempt
from tests.cogs.mixed.screens import Act
from tests.cogs.mixed.tables import UNFINISHED


async def _abandon(mix, person, answer):
    step = await mix.slash(person, "game abandon")
    return await press(mix, person, step.reply, "abandon", argument=answer)


def _undecided(mix):
    """Not the moderator, who needs no vote."""
    unfinished = mix.table.status in UNFINISHED
    return unfinished and among(mix, mix.table.people - mix.votes.to_abandon - {mix.moderator.id})


@action(2, *UNFINISHED)
async def vote_to_abandon(mix):
    person = _undecided(mix)
    return person and await _abandon(mix, person, "yes")


@action(1, *UNFINISHED)
async def leave_a_close_vote(mix):
    """With the vote one short, somebody goes without voting, and so it needs fewer."""
    for _ in range(mix.votes.needed_to_abandon(mix.table) - len(mix.votes.to_abandon) - 1):
        await attempt(mix, vote_to_abandon)
    person = mix.votes.to_abandon and _undecided(mix)
    if person and mix.table.status == "lobby":
        return reseated(await press(mix, person, mix.screens.board, "leave"))
    if person and has_computers(mix):
        return reseated(await _replace(mix, person, mix.table.seat_of(person), computer="casual"))
    return False


@action(5, *UNFINISHED)
async def take_a_vote_back(mix):
    person = among(mix, mix.votes.to_abandon)
    return person and await _abandon(mix, person, "no")


@action(0.5, *UNFINISHED)
async def abandon_as_moderator(mix):
    step = await _abandon(mix, mix.moderator, "yes")
    return step and step.after.status == "abandoned"


async def _replace(mix, person, seat, **heir):
    act = Act(mix.table.id, "replace", str(seat.number))
    step = await mix.slash(person, "game replace", act, seat=str(seat.number + 1), **heir)
    return step if heir else await press(mix, person, step.reply, "replace")


def _heir(mix, seat):
    """With none, the bot asks."""
    heirs = [{}, {"newcomer": among(mix, {seat.kept_for}) or outsider(mix) or mix.moderator}]
    return mix.random.choice(heirs + [{"computer": "casual"}] * has_computers(mix))


@action(3, "playing")
async def hand_over(mix):
    seat = mix.table.seat_of(person := player(mix))
    return seat and posted(await _replace(mix, person, seat, **_heir(mix, seat)))


@action(2, "playing")
async def replace_as_moderator(mix):
    seat = any_of(mix, [seat for seat in mix.table.seats if seat.kept_for] or mix.table.seats)
    return posted(await _replace(mix, mix.moderator, seat, **_heir(mix, seat)))


@action(15, "playing")
async def propose_a_replacement(mix):
    seat = any_of(mix, [seat for seat in mix.table.seats if seat.overdue or seat.kept_for])
    person = seat and among(mix, mix.table.people - {seat.person, mix.moderator.id})
    proposed = person and posted(await _replace(mix, person, seat, **_heir(mix, seat)))
    while proposed and seat.number in mix.votes.to_replace and mix.random.random() < 0.6:
        await attempt(mix, agree)
    return proposed


@action(25, "playing")
async def agree(mix):
    undecided = mix.table.people.difference(*mix.votes.to_replace.values())
    step = await press(mix, among(mix, undecided), newest(mix, "vote"), "vote")
    return step and not sentences.says(sentences.OFFER_GONE, step.answer)


@action(12, "playing")
async def withdraw_an_offer(mix):
    person = mix.random.choice((player(mix), mix.moderator, mix.moderator))
    step = await press(mix, person, newest(mix, "withdraw"), "withdraw")
    return step and sentences.says(sentences.WITHDRAWN, step.answer)


@action(14, "playing")
async def take_a_seat(mix):
    offer = newest(mix, "sit")
    asked = offer and [p for p in mix.room.people if p.mention in offer.text and not mix.table.seat_of(p)]
    return reseated(await press(mix, any_of(mix, asked) or outsider(mix), offer, "sit"))


@action(8, "playing", "shelved")
async def take_a_seat_back(mix):
    person = among(mix, {seat.kept_for for seat in mix.table.seats})
    if person is None:
        return False
    screen = any_of(mix, [screen for screen in mix.screens.seen_by(person)[-20:] if screen.offers("reclaim")])
    return reseated(await press(mix, person, screen, "reclaim") or await mix.slash(person, "game replace"))
