"""What people do. An action returns whether it took effect, and takes no step if it makes no sense now."""

from datetime import timedelta

from tests.cogs.mixed import sentences
from tests.cogs.mixed.screens import Act
from tests.cogs.mixed.tables import UNFINISHED

LANGUAGES = ("en", "ko", "ja")
ENDED = ("finished", "abandoned")
#: Each action, with its weight and the statuses of the newest table in which it is tried.
ACTIONS = {}


def action(weight, *statuses):
    def add(act):
        ACTIONS[act] = weight, statuses or ("lobby", "playing")
        return act

    return add


async def run(mix, steps):
    """Each run favours actions of its own, so that runs differ, and also those that it has yet to see."""
    random = mix.random
    weights = {act: weight * random.choice((0.5, 1, 2)) for act, (weight, _) in ACTIONS.items()}
    while len(mix.steps) < steps:
        fitting = [act for act, (_, statuses) in ACTIONS.items() if mix.table.status in statuses]
        (act,) = random.choices(
            fitting, [weights[a] * (1 if mix.happened[a.__name__] else 3) for a in fitting]
        )
        await _try(mix, act)


async def _try(mix, act, **how):
    took_effect = bool(await act(mix, **how))
    mix.happened[act.__name__] += took_effect
    return took_effect


def _any(mix, items):
    return mix.random.choice(items) if items else None


def _among(mix, ids):
    return _any(mix, [person for person in mix.room.people if person.id in ids])


def _player(mix):
    return _among(mix, mix.table.people) or mix.moderator


def _outsider(mix):
    return _any(mix, [person for person in mix.room.people if person.id not in mix.table.people])


def _has_computers(mix):
    """The toy game has no computer player."""
    return mix.game != "toy"


def _may_press(mix, act):
    brings_computer = act.verb in ("computer", "forget") or act.argument.endswith(("strong", "casual"))
    # A replay's animation takes seconds to draw.
    return act.verb != "replay" and (_has_computers(mix) or not brings_computer)


async def _press(mix, person, screen, *verbs, argument=None):
    """One of the screen's controls that have such a verb. Returns None if there is none."""
    acts = screen.offers(*verbs) if person and screen else []
    act = _any(mix, [act for act in acts if argument in (None, act.argument) and _may_press(mix, act)])
    return act and await mix.press(person, screen, act)


def _reseated(step):
    return step and [s.occupant for s in step.before.seats] != [s.occupant for s in step.after.seats]


def _posted(step):
    return step and any(screen.reader is None for screen in step.changed)


def _starter(mix):
    """The lobby names whoever presses Begin after it has listed the seats."""
    named = [person for person in mix.room.people if person.id in mix.table.people]
    return max(named, key=lambda person: mix.screens.board.text.rfind(person.name)) if named else None


# The lobby


@action(10, "none", *ENDED)
async def open_table(mix):
    random, options = mix.random, {}
    # The seed says how the first table is seated, so that a few seeds have both kinds.
    alone = _has_computers(mix) and (random.random() < 0.2 if mix.table.id else mix.seed % 4 == 1)
    if mix.game != "toy":
        options = {"clock": random.choice((0, 1, 1, 1, 6)), "hints": True}
        options["computers"] = random.choice((1, 2)) if alone else 0
    starter = random.choice(mix.people)
    step = await mix.slash(starter, f"{mix.game} start", **options)
    if alone:
        await _try(mix, begin)
        await _try(mix, move_in_my_hand, presses=6)
    else:
        for _ in range(random.choice((1, 2, 3, 3, 4, 4))):
            await _try(mix, join)
    return step.after.id != step.before.id


@action(15, *ENDED)
async def rematch(mix):
    screens = [s for s in mix.screens.public("rematch") if s.acts[0].table == mix.table.id]
    step = await _press(mix, _player(mix), _any(mix, screens), "rematch")
    if not step or step.after.id == step.before.id:
        return False
    for person in mix.room.people:
        if person.id in step.before.people - step.after.people:
            invitation = _any(
                mix, [s for s in step.changed if s.reader in (None, person) and s.offers("join")]
            )
            await _press(mix, person, invitation, "join" if mix.random.random() < 0.8 else "leave")
    return True


@action(8, "lobby")
async def join(mix):
    return _reseated(await _press(mix, _outsider(mix), mix.screens.board, "join"))


@action(5, "lobby")
async def leave(mix):
    return _reseated(await _press(mix, _player(mix), mix.screens.board, "leave"))


@action(10, "lobby")
async def shuffle(mix):
    return _reseated(await _press(mix, _starter(mix), mix.screens.board, "order", argument="shuffle"))


@action(6, "lobby")
async def order_seats(mix):
    return _reseated(await _press(mix, _starter(mix), mix.screens.board, "order"))


@action(8, "lobby")
async def add_or_remove_computer(mix):
    return _reseated(await _press(mix, _starter(mix), mix.screens.board, "computer"))


@action(16, "lobby")
async def begin(mix):
    step = await _press(mix, _starter(mix), mix.screens.board, "begin")
    return step and step.after.status == "playing"


# Playing


async def _choose(mix, person, screen):
    """Down the menus to a move. Returns the last step."""
    step = None
    for _ in range(4):
        verb = "move" if screen and screen.offers("move") and mix.random.random() < 0.85 else "open"
        step = await _press(mix, person, screen, verb) or await _press(mix, person, screen, "move")
        # At the bottom of a page such as the discards, the only way on is back.
        if not step or step.act.verb == "move" or not step.act.argument:
            break
        screen = step.reply or mix.screens.of(screen.message)
    return step


def _waited(mix):
    return _among(mix, {seat.person for seat in mix.table.waiting})


@action(14, "playing")
async def move_by_dm(mix):
    person = _waited(mix)
    step = await _choose(mix, person, person and mix.dm(person))
    return step and step.moved


@action(12, "playing")
async def play_from_a_reminder(mix):
    person = _waited(mix)
    step = await _press(mix, person, person and mix.dm(person), "play")
    return step and mix.dm(person).offers("move", "open")


@action(2, "playing")
async def play_on(mix):
    """Several turns with nothing between them, so that runs get past the opening, and short games end."""
    moved = False
    for _ in range(8):
        moved |= await _try(mix, move_by_dm)
    return moved


@action(6, "playing")
async def move_on_the_board(mix):
    board = mix.screens.board
    step = board.offers("move") and await _choose(mix, _waited(mix), board)
    return step and step.moved


@action(8, "playing")
async def move_in_my_hand(mix, presses=None):
    """Several in a row, each on the answer to the last."""
    person, moved = _waited(mix), False
    step = await _press(mix, person, mix.screens.board, "hand", argument="")
    for _ in range(presses or mix.random.randint(1, 4)):
        step = step and await _choose(mix, person, step.reply)
        moved |= bool(step and step.moved)
    return moved


@action(8, "playing")
async def move_in_an_earlier_hand(mix):
    person = _among(mix, {person.id for person in mix.hands})
    step = person and await _choose(mix, person, mix.hands[person][0])
    return step and step.moved


@action(10, "playing")
async def move_out_of_turn(mix):
    """Such as a step of a plan, a changed pick or an event card."""
    person = _among(mix, mix.table.people - {seat.person for seat in mix.table.waiting})
    step = await _choose(mix, person, person and mix.dm(person))
    return step and step.moved


@action(8, "playing")
async def undo(mix):
    person = _any(mix, [p for p in mix.room.people if (dm := mix.dm(p)) and dm.offers("undo")])
    if person:
        return (await _press(mix, person, mix.dm(person), "undo")).moved
    if mix.screens.board.offers("undo"):
        person = _waited(mix) or _player(mix)
        return (await mix.slash(person, "game undo", Act(mix.table.id, "undo", ""))).moved
    return False


@action(4, "playing")
async def share_a_plan(mix):
    return _posted(await _press(mix, _player(mix), mix.screens.board, "plan"))


@action(2, "playing")
async def take_a_hint(mix):
    person = _waited(mix)
    if not (person and _has_computers(mix)):
        return False
    step = await mix.slash(person, "game hint")
    step = await _press(mix, person, step.reply, "hint") or step
    step = await _press(mix, person, step.reply, "move")
    return step and step.moved


# Votes and handovers


async def _abandon(mix, person, answer):
    step = await mix.slash(person, "game abandon")
    return await _press(mix, person, step.reply, "abandon", argument=answer)


def _undecided(mix):
    """Not the moderator, who needs no vote."""
    unfinished = mix.table.status in UNFINISHED
    return unfinished and _among(mix, mix.table.people - mix.votes.to_abandon - {mix.moderator.id})


@action(2, *UNFINISHED)
async def vote_to_abandon(mix):
    person = _undecided(mix)
    return person and await _abandon(mix, person, "yes")


@action(1, *UNFINISHED)
async def leave_a_close_vote(mix):
    """With the vote one short, somebody goes without voting, and so it needs fewer."""
    for _ in range(mix.votes.needed_to_abandon(mix.table) - len(mix.votes.to_abandon) - 1):
        await _try(mix, vote_to_abandon)
    person = mix.votes.to_abandon and _undecided(mix)
    if person and mix.table.status == "lobby":
        return _reseated(await _press(mix, person, mix.screens.board, "leave"))
    if person and _has_computers(mix):
        return _reseated(await _replace(mix, person, mix.table.seat_of(person), computer="casual"))
    return False


@action(5, *UNFINISHED)
async def take_a_vote_back(mix):
    person = _among(mix, mix.votes.to_abandon)
    return person and await _abandon(mix, person, "no")


@action(0.5, *UNFINISHED)
async def abandon_as_moderator(mix):
    step = await _abandon(mix, mix.moderator, "yes")
    return step and step.after.status == "abandoned"


async def _replace(mix, person, seat, **heir):
    act = Act(mix.table.id, "replace", str(seat.number))
    step = await mix.slash(person, "game replace", act, seat=str(seat.number + 1), **heir)
    return step if heir else await _press(mix, person, step.reply, "replace")


def _heir(mix, seat):
    """With none, the bot asks."""
    heirs = [{}, {"newcomer": _among(mix, {seat.kept_for}) or _outsider(mix) or mix.moderator}]
    return mix.random.choice(heirs + [{"computer": "casual"}] * _has_computers(mix))


@action(3, "playing")
async def hand_over(mix):
    seat = mix.table.seat_of(person := _player(mix))
    return seat and _posted(await _replace(mix, person, seat, **_heir(mix, seat)))


@action(2, "playing")
async def replace_as_moderator(mix):
    seat = _any(mix, [seat for seat in mix.table.seats if seat.kept_for] or mix.table.seats)
    return _posted(await _replace(mix, mix.moderator, seat, **_heir(mix, seat)))


@action(15, "playing")
async def propose_a_replacement(mix):
    seat = _any(mix, [seat for seat in mix.table.seats if seat.overdue or seat.kept_for])
    person = seat and _among(mix, mix.table.people - {seat.person, mix.moderator.id})
    proposed = person and _posted(await _replace(mix, person, seat, **_heir(mix, seat)))
    while proposed and seat.number in mix.votes.to_replace and mix.random.random() < 0.6:
        await _try(mix, agree)
    return proposed


def _newest(mix, verb):
    screens = mix.screens.public(verb)
    return screens[-1] if screens and screens[-1].acts[0].table == mix.table.id else None


@action(25, "playing")
async def agree(mix):
    undecided = mix.table.people.difference(*mix.votes.to_replace.values())
    step = await _press(mix, _among(mix, undecided), _newest(mix, "vote"), "vote")
    return step and not sentences.says(sentences.OFFER_GONE, step.answer)


@action(12, "playing")
async def withdraw_an_offer(mix):
    person = mix.random.choice((_player(mix), mix.moderator, mix.moderator))
    step = await _press(mix, person, _newest(mix, "withdraw"), "withdraw")
    return step and sentences.says(sentences.WITHDRAWN, step.answer)


@action(14, "playing")
async def take_a_seat(mix):
    offer = _newest(mix, "sit")
    asked = offer and [p for p in mix.room.people if p.mention in offer.text and not mix.table.seat_of(p)]
    return _reseated(await _press(mix, _any(mix, asked) or _outsider(mix), offer, "sit"))


@action(8, "playing", "shelved")
async def take_a_seat_back(mix):
    person = _among(mix, {seat.kept_for for seat in mix.table.seats})
    if person is None:
        return False
    screen = _any(mix, [screen for screen in mix.screens.seen_by(person)[-20:] if screen.offers("reclaim")])
    return _reseated(await _press(mix, person, screen, "reclaim") or await mix.slash(person, "game replace"))


# Time


@action(11, "playing")
async def let_time_pass(mix):
    hours = mix.random.choice((0.25, 1.5, 1.5, 1.5, 1.5, 7, 7, 7, 25, 49))
    step = await mix.step(f"{hours} hours pass", mix.room.wait(timedelta(hours=hours)))
    mix.happened["a clock that ran out"] += any(seat.overdue for seat in step.after.seats)
    return True


@action(1.5)
async def set_the_clock(mix):
    return _posted(await mix.slash(mix.moderator, "game options", clock=mix.random.choice((0, 1, 1, 6))))


@action(20, "playing")
async def wait_longer(mix):
    late = any(seat.overdue for seat in mix.table.seats)
    step = late and await _press(mix, _player(mix), _newest(mix, "wait"), "wait")
    return step and step.before.seats != step.after.seats


@action(1.5, "playing")
async def go_away_and_ask_for_a_pause(mix):
    person = _player(mix)
    step = await mix.slash(person, "settings away", until="in 2 days")
    step = await _press(mix, person, step.reply, "askpause")
    await _press(mix, _player(mix), _newest(mix, "pause"), "pause")
    await mix.slash(person, "settings away", until="off")
    return _posted(step)


@action(1)
async def rename_the_table(mix):
    name = mix.random.choice(("Friday", "**@everyone** <@1>"))
    return _posted(await mix.slash(mix.moderator, "game options", name=name))


@action(1.5, "playing")
async def pause(mix):
    return _posted(await mix.slash(_player(mix), "game pause"))


@action(6, "playing", "shelved")
async def resume(mix):
    stopped = mix.table.status == "shelved" or "⏸" in mix.screens.board.text
    person = _among(mix, {seat.owner for seat in mix.table.seats})
    return stopped and person and _posted(await mix.slash(person, "game resume"))


@action(1, *UNFINISHED)
async def restart(mix):
    hours, cleanly = mix.random.choice((0, 0, 3)), mix.random.random() < 0.5
    told = f"The bot {'stops' if cleanly else 'is killed'}, and starts {hours} hours later"
    return await mix.step(told, mix.room.restart(timedelta(hours=hours), cleanly=cleanly))


# Settings


@action(1.5)
async def close_dms(mix):
    mix.closed_dms.add(person := _player(mix))

    async def close():
        person.close_dms()

    return await mix.step(f"{person.name} closes DMs", close())


@action(4)
async def reopen_dms(mix):
    async def reopen():
        mix.room.mend()

    if not mix.closed_dms:
        return False
    mix.closed_dms.clear()
    return await mix.step("Everyone opens DMs", reopen())


@action(1)
async def switch_dms(mix):
    person = _among(mix, {person.id for person in mix.dms_off}) or _player(mix)
    mix.dms_off ^= {person}
    return await mix.slash(person, "settings dms", send=person not in mix.dms_off)


@action(1.5)
async def choose_where_pings_go(mix):
    return await mix.slash(
        _player(mix), "settings pings", place=mix.random.choice(("channel", "channel", "dm"))
    )


@action(1.5)
async def choose_the_text_board(mix):
    return await mix.slash(
        _player(mix), "settings board", style=mix.random.choice(("text", "text", "picture"))
    )


@action(1)
async def choose_a_language(mix):
    mix.languages.add(code := mix.random.choice(LANGUAGES))
    return await mix.slash(_player(mix), "settings language", language=code)


@action(1)
async def set_the_tables_language(mix):
    mix.languages.add(code := mix.random.choice(LANGUAGES))
    return _posted(await mix.slash(mix.moderator, "game options", language=code))


@action(1, *UNFINISHED, *ENDED)
async def forget(mix):
    person = _among(mix, {seat.owner for seat in mix.table.seats})
    if not (person and _has_computers(mix)):
        return False
    step = await mix.slash(person, "settings forget")
    return _reseated(await _press(mix, person, step.reply, "forget", argument="yes"))


# Anything else


@action(2, "playing", "shelved", *ENDED)
async def look_around(mix):
    command = mix.random.choice(("game hand", "game board", "game log", "game nudge", "games"))
    return await mix.slash(mix.random.choice(mix.room.people), command)


@action(5, *UNFINISHED, *ENDED)
async def press_anything(mix):
    """Any verb on any recent message, whether or not it is meant for that person."""
    person = mix.random.choice((_player(mix), mix.random.choice(mix.room.people)))
    screen = _any(mix, [screen for screen in mix.screens.seen_by(person) if screen.acts][-8:])
    return screen and await _press(mix, person, screen, mix.random.choice(screen.acts).verb)
