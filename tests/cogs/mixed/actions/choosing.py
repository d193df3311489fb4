"""Choosing a person, a message and a control, and seeing what a step did."""


def any_of(mix, items):
    return mix.random.choice(items) if items else None


def among(mix, ids):
    return any_of(mix, [person for person in mix.room.people if person.id in ids])


def player(mix):
    return among(mix, mix.table.people) or mix.moderator


def outsider(mix):
    return any_of(mix, [person for person in mix.room.people if person.id not in mix.table.people])


def has_computers(mix):
    """The toy game has no computer player."""
    return mix.game != "toy"


def _may_press(mix, act):
    brings_computer = act.verb in ("computer", "forget") or act.argument.endswith(("strong", "casual"))
    # A replay's animation takes seconds to draw.
    return act.verb != "replay" and (has_computers(mix) or not brings_computer)


async def press(mix, person, screen, *verbs, argument=None):
    """One of the screen's controls that have such a verb. Returns None if there is none."""
    acts = screen.offers(*verbs) if person and screen else []
    act = any_of(mix, [act for act in acts if argument in (None, act.argument) and _may_press(mix, act)])
    return act and await mix.press(person, screen, act)


def reseated(step):
    return step and [s.occupant for s in step.before.seats] != [s.occupant for s in step.after.seats]


def posted(step):
    return step and any(screen.reader is None for screen in step.changed)


def waited_for(mix):
    return among(mix, {seat.person for seat in mix.table.waiting})


def newest(mix, verb):
    screens = mix.screens.public(verb)
    return screens[-1] if screens and screens[-1].acts[0].table == mix.table.id else None
