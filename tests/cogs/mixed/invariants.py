"""What has to hold after every step."""

import logging
import re

from tests.cogs.mixed import secrecy, sentences, tables
from tests.cogs.mixed.tables import UNFINISHED
from tests.simulator import limits

INVARIANTS = []


def invariant(check):
    INVARIANTS.append(check)
    return check


@invariant
def no_error_is_logged(mix, step):
    errors = [record for record in mix.log.records if record.levelno >= logging.ERROR]
    assert not errors, logging.Formatter().format(errors[0])


@invariant
def no_request_is_malformed(mix, step):
    limits.check_requests(mix.room.requests(since=step.mark))
    refused = [text for text in mix.log.messages if re.search(r"\b400 .*error code", text)]
    assert not refused, f"Discord refused a request: {refused[0]}"


@invariant
def nobody_loses_a_seat(mix, step):
    before, after = step.before, step.after
    numbers = [seat.number for seat in after.seats]
    assert numbers == list(range(len(numbers))), f"The seats are numbered {numbers}."
    if before.id != after.id:
        return
    leaver = step.person.id if step.did("leave") or step.did("resign") or _forgot(step) else None
    if step.did("remove") and step.act.argument.isdecimal():
        leaver = int(step.act.argument)
    if before.status == "lobby":
        assert before.people - after.people <= {leaver}, "A person is gone from the lobby."
        if not (step.did("computer") or step.act.verb == "join"):
            assert len(before.computers) == len(after.computers), "The lobby's computers have changed."
        return
    assert len(before.seats) == len(after.seats), "A seat is gone."
    for old, new in zip(before.seats, after.seats, strict=True):
        named = step.act.verb in ("replace", "sit") and step.act.seat == old.number
        if old.owner and old.owner != new.owner:
            given = named and (step.did("sit") or step.person is mix.moderator)
            assert given or old.owner == leaver, f"Seat {old.number} was taken away."
        elif old.person and not new.person:
            assert named or old.number in mix.votes.carried, f"A computer took seat {old.number} unasked."


def _forgot(step):
    return (step.act.verb, step.act.argument) == ("forget", "yes")


@invariant
def nobody_is_seated_unasked(mix, step):
    earlier = step.before.people if step.before.id == step.after.id else set()
    assert step.after.people - earlier <= {step.person and step.person.id}, "Somebody was seated by another."


@invariant
def the_forgotten_hold_no_seat(mix, step):
    if _forgot(step):
        mix.forgotten.add(step.person)
        assert not tables.has_any_seat(mix.room, step.person), "A seat still names them."


@invariant
def the_newest_controls_work(mix, step):
    if not step.must_work:
        return
    mix.happened[f"a press on {step.must_work}"] += 1
    refused = any(sentences.says(s, step.answer) for s in (sentences.OUT_OF_DATE, sentences.OFFER_GONE))
    idle = step.did("move") and not step.moved
    failed = refused or idle
    assert not failed, f"A control on {step.must_work} did nothing:\n{step.answer[:300]}"


@invariant
def the_board_says_who_is_waited_for(mix, step):
    table, board = step.after, mix.screens.board
    if table.status == "lobby":
        assert table.people <= _mentioned(board.text), f"The lobby leaves somebody out:\n{board.text}"
    elif table.status == "playing":
        headline = board.text.partition("\n")[0]
        waited = {seat.person for seat in table.waiting if seat.person}
        assert _mentioned(headline) == waited, f"The game waits for {waited}, and the board says: {headline}"
        assert {s for s in table.seats if s.waited} == set(table.waiting), "The host waits for other seats."
        assert not any(seat.computer for seat in table.waiting), "A computer has not made its move."
    elif board:
        assert not board.offers("move", "begin"), f"The table is {table.status}, and its board plays on."


@invariant
def a_dm_calls_whoever_is_waited_for(mix, step):
    table = step.after
    for person in mix.room.people if table.status == "playing" else ():
        seat, dm = table.seat_of(person), mix.dm(person)
        # A hint or the log may have been opened in its place, and those do not link to the table.
        if seat and dm and dm.message.stored.embeds and re.search(r"-# .*/channels/", dm.message.content):
            called, waited = person.mention in dm.message.content, seat in table.waiting
            assert called == waited, (
                f"{person.name} is {'not ' * called}waited for, and reads:\n{dm.text[:300]}"
            )


@invariant
def only_the_newest_board_calls_anyone(mix, step):
    boards = [screen for screen in mix.screens.seen_by(None) if screen.message.picture]
    for screen in boards[:-1]:
        calls = screen.offers("move", "hand") or (_mentioned(screen.text) and not screen.offers("rematch"))
        assert not calls, f"An older board still calls a player:\n{screen.text[:300]}"


@invariant
def a_reminder_with_controls_is_for_someone_waited_for(mix, step):
    table = step.after
    waited = {seat.person for seat in table.waiting} if table.status == "playing" else set()
    for person in mix.room.people:
        for screen in mix.screens.seen_by(person):
            if screen.offers("snooze") and not (screen.reader and screen.reader in mix.closed_dms):
                mix.happened["an open reminder"] += 1
                forgotten = screen.reader and screen.reader in mix.forgotten
                assert forgotten or _mentioned(screen.text) <= waited, f"This is settled:\n{screen.text}"


def _mentioned(text):
    return set(map(int, re.findall(r"<@(\d+)>", text)))


@invariant
def no_vote_that_has_its_number_is_open(mix, step):
    table, votes = step.after, mix.votes
    count = len(votes.to_abandon)
    if table.status in UNFINISHED:
        needed = votes.needed_to_abandon(table)
        assert count < needed, f"Abandoning has {count} of {needed} votes, and the table is {table.status}."
    offered = {act.seat for screen in mix.screens.public("sit") for act in screen.offers("sit")}
    for number in votes.carried:
        mix.happened["a seat refilled by vote"] += 1
        refilled = step.before.seats[number].occupant != table.seats[number].occupant
        assert refilled or number in offered, (
            f"The vote on seat {number} has its number, and nothing came of it."
        )


@invariant
def no_vote_passes_without_its_number(mix, step):
    before, votes = step.before, mix.votes
    closed = step.did("abandon") and before.status in UNFINISHED and step.after.status == "abandoned"
    if closed and before.people and step.person is not mix.moderator:
        mix.happened["a table abandoned by vote"] += 1
        assert len(votes.to_abandon) >= votes.needed_to_abandon(before), "A minority has closed the table."


@invariant
def the_board_counts_the_votes(mix, step):
    table, voters = step.after, mix.votes.to_abandon
    if table.status not in ("lobby", "playing"):
        return
    said = _count_in(mix.screens.board)
    assert bool(said) == bool(voters), f"Abandoning has {len(voters)} votes, and the board says {said}."
    if said:
        mix.happened["a count on the board"] += 1
        named = {person.id for person in mix.room.people if person.name in said.get("names", "")}
        right = named == voters if "names" in said else said.get("votes") == len(voters)
        needed = mix.votes.needed_to_abandon(table)
        assert (right, said["needed"]) == (True, needed), f"It is {len(voters)} of {needed}, and not {said}."


@invariant
def a_vote_shows_its_count(mix, step):
    for screen in mix.screens.public("vote"):
        act, said = screen.offers("vote")[0], _count_in(screen)
        if act.table == step.after.id and (voters := mix.votes.to_replace.get(act.seat)) is not None:
            mix.happened["a count on a vote"] += 1
            true = len(voters), mix.votes.needed_to_replace(step.after, act.seat)
            assert (said.get("votes"), said.get("needed")) == true, f"The vote is at {true}:\n{screen.text}"


def _count_in(screen):
    said = sentences.find(sentences.VOTE_COUNT, screen.text) or {}
    if "count" in said:
        # A sentence with plural forms has this name for one of its numbers.
        said.setdefault("votes" if "needed" in said else "needed", said["count"])
    return said


@invariant
def nothing_settled_is_shown_as_open(mix, step):
    table, seats = step.after, set()
    for screen in mix.screens.public("vote", "sit"):
        act = screen.offers("vote", "sit")[0]
        stands = (
            (act.table, table.status) == (table.id, "playing")
            and act.seat not in seats
            and mix.votes.occupants[screen.message.id] == table.seats[act.seat].occupant
            and (act.verb == "vote") == (act.seat in mix.votes.to_replace)
        )
        assert stands, f"This is settled, or another message about its seat is:\n{screen.text}"
        seats.add(act.seat)


@invariant
def a_seats_screen_reaches_only_its_holder(mix, step):
    holders = step.before.people | step.after.people
    for screen in step.changed:
        if screen.reader and screen.reworded and screen.reader.id not in holders:
            by_dm = not screen.message.private and screen.message.picture
            for_a_seat = by_dm or screen.offers("move")
            assert not for_a_seat, f"{screen.reader.name} has no seat:\n{screen.text}"


@invariant
def no_secret_reaches_the_wrong_person(mix, step):
    table = step.after
    if table.status not in ("playing", "shelved"):
        return
    for screen in filter(lambda screen: screen.reworded, step.changed):
        seat = screen.reader and (table.seat_of(screen.reader) or step.before.seat_of(screen.reader))
        if table.game == "toy":
            # An old control may ask about an earlier table, which had other cards.
            hidden = secrecy.hidden_toy_cards(table, seat) if step.act.table in (0, table.id) else ()
            leaked = {card for card in hidden if card in screen.words}
        else:
            leaked = _lines_of_others(mix, step, screen, seat)
        assert not leaked, f"{screen.reader.name if screen.reader else 'The channel'} was shown {leaked}."


@invariant
def no_secret_move_is_offered_to_another(mix, step):
    table = step.after
    # A screen made before the computers moved is of a state that is not known here.
    if table.status != "playing" or (step.moved and table.computers):
        return
    for screen in filter(lambda screen: screen.offers("move"), step.changed):
        seat, moves = screen.reader and table.seat_of(screen.reader), secrecy.secret_moves(table)
        others = set().union(*moves) - (moves[seat.number] if seat else set())
        leaked = [act.control.label for act in screen.offers("move") if act.argument in others]
        assert not leaked, f"{screen.reader.name if screen.reader else 'The channel'} was offered {leaked}."


def _lines_of_others(mix, step, screen, seat):
    table, leaked = step.after, set()
    # While computers move, a seat's own line may be for a moment what another's is in the end.
    if (seat and step.moved and table.computers) or step.act.table not in (0, table.id):
        return leaked
    lines = set(screen.text.split("\n"))
    for code in mix.languages:
        private = secrecy.private_lines(table, code)
        own = private[seat.number] if seat else set()
        if seat and step.before.saved:
            own = own | secrecy.private_lines(step.before, code)[seat.number]
        mix.happened["a secret shown to its holder"] += bool(lines & own)
        leaked |= lines & set().union(*private) - own
    return leaked
