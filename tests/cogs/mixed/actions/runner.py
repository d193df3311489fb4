"""Picks actions. Each returns whether it took effect, and takes no step if it makes no sense now."""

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
    # In the order of their files and lines, so that the order of imports sends no seed another way.
    actions = {act: ACTIONS[act] for act in sorted(ACTIONS, key=_place_in_source)}
    weights = {act: weight * random.choice((0.5, 1, 2)) for act, (weight, _) in actions.items()}
    while len(mix.steps) < steps:
        fitting = [act for act, (_, statuses) in actions.items() if mix.table.status in statuses]
        (act,) = random.choices(
            fitting, [weights[a] * (1 if mix.happened[a.__name__] else 3) for a in fitting]
        )
        await attempt(mix, act)


async def attempt(mix, act, **how):
    took_effect = bool(await act(mix, **how))
    mix.happened[act.__name__] += took_effect
    return took_effect


def _place_in_source(act):
    return act.__module__, act.__code__.co_firstlineno
