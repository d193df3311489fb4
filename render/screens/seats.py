"""A seat that is changing hands."""

from render.language import Language
from render.markup import mention, plain
from render.scene import Offer, Setting
from render.screen import Act, Button, Screen, Verb
from render.screens.notices import title

ANYBODY = "any"


def choose_heir(setting: Setting, seat: int, say: Language) -> Screen:
    occupant = setting.occupants[seat]
    text = say(
        "Who should take the seat of {name}? To offer it to one person, name them as `newcomer` in `/game "
        "replace`.",
        name=plain(occupant.name),
    )
    heirs = {
        ANYBODY: say("Whoever accepts"),
        "strong": say("A strong computer"),
        "casual": say("A casual computer"),
    }
    row = [
        Button(label, Act(Verb.REPLACE, f"{seat}/{heir}"))
        for heir, label in heirs.items()
        if heir != occupant.computer
    ]
    if occupant.offer:
        row.append(Button(say("Withdraw the offer"), Act(Verb.WITHDRAW, str(seat), occupant.offer.token)))
    return Screen(text, rows=(tuple(row),), table=setting.table)


def votes_needed(setting: Setting, seat: int) -> int:
    return sum(other != seat for other in setting.humans) // 2 + 1


def vote(setting: Setting, seat: int, offer: Offer, say: Language) -> Screen:
    values = {"name": setting.occupants[seat].owner_called, "game": title(setting, say)}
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
        names=say.all_of(setting.occupants[other].called for other in voters(setting, seat, offer)),
        needed=votes_needed(setting, seat),
        votes=len(offer.votes),
    )
    row = (
        Button(say("Agree"), Act(Verb.VOTE, str(seat), offer.token), "main"),
        Button(say("Withdraw the offer"), Act(Verb.WITHDRAW, str(seat), offer.token)),
    )
    return Screen(f"🪑 {proposal}\n{ask}", rows=(row,), table=setting.table)


def voters(setting: Setting, seat: int, offer: Offer) -> list[int]:
    """Those who have yet to agree."""
    return [other for other in setting.humans if other != seat and other not in offer.votes]


def offered(setting: Setting, seat: int, offer: Offer, say: Language) -> Screen:
    occupant = setting.occupants[seat]
    name = occupant.owner_called if occupant.kept_for else plain(occupant.name)
    values = {"name": name, "game": title(setting, say)}
    if offer.person:
        text = say(
            "{heir}, will you take the seat of {name} in {game}?", heir=mention(offer.person), **values
        )
    else:
        text = say("Who will take the seat of {name} in {game}?", **values)
    terms = say("Joining means that I send you DMs about this game. With DMs closed you can still play here.")
    row = (
        Button(say("Take the seat"), Act(Verb.SIT, str(seat), offer.token), "good"),
        Button(say("How to play"), Act(Verb.HELP, setting.game)),
        Button(say("Withdraw the offer"), Act(Verb.WITHDRAW, str(seat), offer.token)),
    )
    return Screen(f"🪑 {text}\n-# {terms}", rows=(row,), table=setting.table)


def seated(setting: Setting, seat: int, say: Language) -> Screen:
    occupant, game = setting.occupants[seat], title(setting, say)
    if occupant.kept_for:
        text = say(
            "A computer is keeping the seat of {name} in {game}.", name=mention(occupant.kept_for), game=game
        )
        return Screen(f"🪑 {text}", rows=(_reclaim(say),), table=setting.table)
    text = say("{name} now plays seat {number} in {game}.", name=occupant.called, number=seat + 1, game=game)
    return Screen(f"🪑 {text}")


def unseated(setting: Setting, seat: int, say: Language) -> Screen:
    """In place of the last DM of whoever held the seat."""
    where = {"game": title(setting, say), "server": plain(setting.server), "url": setting.url}
    if setting.occupants[seat].kept_for:
        text = say("A computer is keeping your seat at {game} in {server}: {url}", **where)
        return Screen(text, rows=(_reclaim(say),), table=setting.table)
    return Screen(say("You no longer hold a seat at {game} in {server}: {url}", **where))


def _reclaim(say: Language) -> tuple[Button]:
    return (Button(say("Take my seat back"), Act(Verb.RECLAIM), "main"),)
