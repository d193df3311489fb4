"""A seat that is changing hands."""

from render import name_of
from render.controls import chunks
from render.leagues.rules import DROPPED
from render.scene import SeatOffer, TableInfo
from render.screen import BUTTONS_IN_A_ROW, Act, Button, Screen, Verb
from render.screens.notices import called, ended, title
from render.text.language import N_, Language
from render.text.markup import mention, plain
from rules import GAMES

ANYBODY = "any"
CONFIRMED = "yes"


def choose_seat(table: TableInfo, successor: str, say: Language) -> Screen:
    """`successor` is passed on to the next press. It is empty if that has yet to be asked."""
    buttons = [
        Button(occupant.name, Act(Verb.REPLACE, f"{seat}/{successor}"))
        for seat, occupant in enumerate(table.occupants)
    ]
    rows = tuple(chunks(buttons, BUTTONS_IN_A_ROW))
    return Screen(say("Whose seat is to change hands?"), rows=rows, table=table.id)


def choose_successor(table: TableInfo, seat: int, say: Language) -> Screen:
    occupant = table.occupants[seat]
    question = (
        N_("Which computer is to finish the game for {name}? A player who is replaced scores 0.")
        if table.league
        else N_(
            "Who should take the seat of {name}? To offer it to one person, name them as `newcomer` in "
            "`/game replace`."
        )
    )
    text = say(question, name=plain(occupant.name))
    if table.rated and not occupant.assisted:
        text += "\n-# " + say("Once a computer has moved for a seat, that seat is not rated in this game.")
    successors = {
        ANYBODY: say("Whoever accepts"),
        "strong": say("A strong computer"),
        "casual": say("A casual computer"),
    }
    row = [
        Button(label, Act(Verb.REPLACE, f"{seat}/{successor}"))
        for successor, label in successors.items()
        if successor != occupant.computer and not (table.league and successor == ANYBODY)
    ]
    if occupant.offer:
        row.append(Button(say("Withdraw the offer"), Act(Verb.WITHDRAW, str(seat), occupant.offer.token)))
    return Screen(text, rows=(tuple(row),), table=table.id)


def vote(table: TableInfo, seat: int, offer: SeatOffer, say: Language) -> Screen:
    assert offer.vote is not None
    values = {"name": table.occupants[seat].owner_called, "game": title(table, say)}
    if offer.computer:
        proposal = say("It is proposed that a computer keep the seat of {name} in {game}.", **values)
    elif offer.person:
        proposal = say(
            "It is proposed to offer the seat of {name} in {game} to {heir}.",
            heir=mention(offer.person),
            **values,
        )
    else:
        proposal = say("It is proposed to offer the seat of {name} in {game} to whoever accepts.", **values)
    ask = say(
        "{names}, it takes {needed} votes and has {votes}. It lapses if that player moves.",
        names=say.all_of(table.occupants[other].called for other in offer.vote.undecided),
        needed=offer.vote.needed,
        votes=len(offer.vote.agreed),
    )
    row = (
        Button(say("Agree"), Act(Verb.VOTE, str(seat), offer.token), "main"),
        Button(say("Withdraw the offer"), Act(Verb.WITHDRAW, str(seat), offer.token)),
    )
    return Screen(f"🪑 {proposal}\n{ask}", rows=(row,), table=table.id)


def vote_over(table: TableInfo, seat: int, say: Language, *, offered: bool, moved: bool) -> Screen:
    """`moved` is whether the seat has changed hands since the vote began."""
    if offered:
        text = N_("The vote has passed, and seat {number} in {game} was put on offer.")
    elif moved:
        text = N_("The vote is over, since seat {number} in {game} has changed hands.")
    else:
        text = N_("The vote on seat {number} in {game} has lapsed.")
    return Screen("🪑 " + say(text, number=seat + 1, game=title(table, say)))


def offer_over(table: TableInfo, seat: int, say: Language, *, taken: bool) -> Screen:
    text = (
        N_("Seat {number} in {game} has been taken.")
        if taken
        else N_("The offer of seat {number} in {game} has been withdrawn.")
    )
    return Screen("🪑 " + say(text, number=seat + 1, game=title(table, say)))


def offered(table: TableInfo, seat: int, offer: SeatOffer, say: Language) -> Screen:
    occupant = table.occupants[seat]
    name = occupant.owner_called if occupant.kept_for else plain(occupant.name)
    values = {"name": name, "game": title(table, say)}
    if offer.person:
        text = say(
            "{heir}, will you take the seat of {name} in {game}?", heir=mention(offer.person), **values
        )
    else:
        text = say("Who will take the seat of {name} in {game}?", **values)
    terms = say("Joining means that I send you DMs about this game. With DMs closed you can still play here.")
    row = [
        Button(say("Take the seat"), Act(Verb.SIT, str(seat), offer.token), "good"),
        Button(say("How to play"), Act(Verb.HELP, table.game)),
        Button(say("Withdraw the offer"), Act(Verb.WITHDRAW, str(seat), offer.token)),
    ]
    if occupant.left_server:
        row.insert(1, Button(say("Let a computer play"), Act(Verb.REPLACE, f"{seat}/strong")))
    lines = (vacancy(table, seat, say), f"🪑 {text}", f"-# {terms}")
    return Screen("\n".join(filter(None, lines)), rows=(tuple(row),), table=table.id)


def vacancy(table: TableInfo, seat: int, say: Language) -> str:
    """Tells the other players that the seat's player has resigned or left the server. Empty if neither."""
    occupant = table.occupants[seat]
    # Someone who held several seats is told of once, with the first of them.
    first = {(one.person, one.name): one.seat for one in reversed(table.resigned)}
    resigned = [one.name for one in table.resigned if one.seat == seat == first[one.person, one.name]]
    if occupant.left_server:
        text = say("{name} has left the server, and the game is waiting for them.", name=plain(occupant.name))
    elif resigned and occupant.computer and not occupant.kept_for:
        text = say("{name} has resigned, and a computer plays that seat.", name=plain(resigned[-1]))
    else:
        return ""
    others = [other for other in table.humans if table.occupants[other].person != occupant.person]
    return f"**{name_of(table, say)}** · {text} {called(table, others, say)}".rstrip()


def confirm_resign(table: TableInfo, person: int, say: Language) -> Screen:
    name = f"**{name_of(table, say)}**"
    lines = [
        say("Resign from {table}? It counts as a loss for you, and you cannot return.", table=name)
        if GAMES[table.game].team
        else say("Resign from {table}? It counts as last place for you, and you cannot return.", table=name)
    ]
    if {occupant.person or occupant.kept_for for occupant in table.occupants} <= {person, None}:
        lines.append(say("You are the last person at this table, so it will be closed."))
    elif table.league:
        lines.append(say("A computer finishes the game for you. For a break, use `/settings away`."))
    else:
        lines.append(
            say("A computer plays your seat until somebody takes it. For a break, use `/game replace`.")
        )
    lines += [say(DROPPED)] * bool(table.league)
    row = (
        Button(say("Resign"), Act(Verb.RESIGN, CONFIRMED), "grave"),
        Button(say("Keep playing"), Act(Verb.RESIGN)),
    )
    return Screen("\n".join(lines), rows=(row,), table=table.id)


def seated(table: TableInfo, seat: int, say: Language) -> Screen:
    occupant, game = table.occupants[seat], title(table, say)
    if occupant.kept_for:
        text = say(
            "A computer is keeping the seat of {name} in {game}.", name=mention(occupant.kept_for), game=game
        )
        return Screen(f"🪑 {text}", rows=(_reclaim(say),), table=table.id)
    text = say("{name} now plays seat {number} in {game}.", name=occupant.called, number=seat + 1, game=game)
    return Screen(f"🪑 {text}")


def no_longer_kept(table: TableInfo, seat: int, say: Language) -> Screen:
    text = say("A computer kept seat {number} in {game} for a time.", number=seat + 1, game=title(table, say))
    return Screen(f"🪑 {text}")


def unseated(table: TableInfo, seat: int, reader: int | None, say: Language) -> Screen:
    """For someone who held the seat, in place of their last DM or as a notice."""
    where = {"game": title(table, say), "server": plain(table.server), "url": table.url}
    occupant = table.occupants[seat]
    if reader and reader == occupant.person:
        return Screen(say("The seat is yours again."))
    if table.league and occupant.computer:
        text = say("You no longer hold a seat at {game} in {server}: {url}", **where)
        return Screen(f"{text}\n{say(DROPPED)}")
    if not (reader and reader == occupant.kept_for):
        return Screen(say("You no longer hold a seat at {game} in {server}: {url}", **where))
    if table.status in ("finished", "abandoned"):
        return ended(table, say)
    text = say("A computer is keeping your seat at {game} in {server}: {url}", **where)
    return Screen(text, rows=(_reclaim(say),), table=table.id)


def _reclaim(say: Language) -> tuple[Button]:
    return (Button(say("Take my seat back"), Act(Verb.RECLAIM), "main"),)
