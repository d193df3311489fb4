"""Makes a given move of the engine the way a player would: by pressing, or by typing."""

from render.menu import Menu, Pick
from render.screens.play import menu_of
from rules import GAMES
from tests.render.scenes import scene_of


def paths(menu, path=()):
    """Every pick, with the entries that lead to it."""
    for entry in menu.entries:
        if isinstance(entry, Pick):
            yield (*path, entry)
        elif isinstance(entry, Menu):
            yield from paths(entry, (*path, entry))


def path_to(game, state, seat, move):
    """To the move, or to one that does the same: a train to the next city is offered as a carriage."""
    found = list(paths(menu_of(scene_of(game, state, seat))))
    if exact := [path for path in found if path[-1].moves == (move,)]:
        return exact[0]
    wanted = game.copy(state)
    game.apply(wanted, seat, move)
    for path in found:
        if len(path[-1].moves) == 1:
            twin = game.copy(state)
            game.apply(twin, seat, path[-1].moves[0])
            if twin == wanted:
                return path
    raise AssertionError(f"No control makes {move}.")


async def by_controls(person, message, path):
    """Presses from the top of the message's menu down to the pick. Returns the last answer."""
    keys = "/".join(entry.key for entry in path[:-1])
    depth = -1
    for _ in range(12):
        acts = [(control, *control.id.split(":")[3:]) for control in message.controls]
        for control, verb, argument in acts:
            if (verb, argument) == ("move", path[-1].digest):
                return await person.use(message, control)
        ways = [
            (len(argument.partition("@")[0]), control)
            for control, verb, argument in acts
            if verb in ("open", "hand")
            and f"{keys}/".startswith(argument.partition("@")[0] + "/" * bool(argument.partition("@")[0]))
            and (
                len(argument.partition("@")[0]) > depth or "@" in argument or control.label.startswith("More")
            )
        ]
        assert ways, f"Nothing leads to {path[-1].label!r} from:\n{message}"
        depth, control = max(ways, key=lambda way: way[0])
        message = await person.use(message, control)
    raise AssertionError(f"{path[-1].label!r} is more than twelve presses away.")


async def by_command(person, game, path):
    """Picks each option from what autocomplete suggests for it."""
    named = path[0].place != "choice" and bool(path[0].key)
    name = f"{game} {path[0].key if named else 'choose'}"
    group = person.room.env.bot.tree.get_command(game)
    options = [parameter.name for parameter in group.get_command(name.split()[1]).parameters]
    if "anyway" in options:
        return await person.slash(name, anyway=True)
    filled = {}
    for option, entry in zip(options, path[named:], strict=False):
        typed = (entry.names or (entry.label,))[0][:100]
        values = [choice["value"] for choice in await person.suggestions(name, option, typed, **filled)]
        assert typed in values, f"/{name} does not suggest {typed!r} among {values}."
        filled[option] = typed
    return await person.slash(name, **filled)


async def play_out(
    room, people, key, policy, make, restart_when=lambda moves, _: moves % 37 == 0, find=path_to
):
    """To the end, with `make(person, path, moves)`. After each pick the saved state must be the engine's."""
    game, moves = GAMES[key], 0
    while not game.result(state := room.state):
        seat, move = policy(game, state)
        path = find(game, state, seat, move)
        # The policy's own move, and whatever the pick adds to it.
        for made in (move, *path[-1].moves[1:]):
            game.apply(state, seat, made)
        await make(people[seat], path, moves)
        assert room.state == state, path[-1].label
        moves += 1
        if restart_when(moves, state):
            await room.restart()
