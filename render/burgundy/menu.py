"""Burgundy's choices as a menu. The player picks what to do, and the choice says which die pays."""

from collections.abc import Sequence
from dataclasses import replace

from render.burgundy import barred, dice, prospects, status
from render.burgundy.picks import Picks
from render.burgundy.spaces import space_name
from render.menu import Entry, Menu, Pick, Place
from render.scene import Scene
from render.text.language import N_, NC_
from render.text.typed import in_every_language
from rules.burgundy import moves as m
from rules.burgundy import workers
from rules.burgundy.components import STORAGE_SPACES
from rules.burgundy.position import View

#: By its slash command: a menu's label, its question, and where it goes while there are dice to use.
_COMMANDS: dict[str, tuple[str, str, Place]] = {
    "place": (N_("Place a tile…"), N_("Which tile do you place, and where?"), "list"),
    "take": (N_("Take a tile…"), N_("Which tile do you take?"), "list"),
    "sell": (NC_("action", "Sell"), N_("Which goods do you sell?"), "shared"),
    "workers": (NC_("action", "Workers"), "", "shared"),
    "buy": (NC_("action", "Buy"), N_("Which tile do you buy?"), "shared"),
    "other": (
        NC_("action", "Other die"),
        N_("These use the other die than the usual choice does."),
        "shared",
    ),
}
_KEYS = {m.PlaceTile: "place", m.TakeTile: "take", m.SellGoods: "sell", m.TakeWorkers: "workers"}


def top_menu(scene: Scene[View]) -> Menu:
    if scene.view.position.stage == "choosing" and scene.viewer is None:
        return Menu(label="", prompt=scene.say("Choose your estate in your DMs or under **My hand**."))
    entries = [*(_start(scene, move) for move in scene.offered(m.ChooseEstate)), *_turn(scene)]
    offered = {entry.key for entry in entries}
    entries += [barred.command(scene, key) for key in (*_COMMANDS, "end") if key not in offered]
    return Menu(label="", prompt=_prompt(scene), entries=entries, ranked=True)


def _start(scene: Scene[View], move: m.ChooseEstate) -> Pick:
    say, space = scene.say, space_name(move.space)
    label = say("Estate {number}, castle on {space}", number=move.estate, space=space)
    note = status.large_areas(scene.view.position, move.estate, say)
    return Pick(label=label, names=(label, f"{move.estate} {space}"), note=note, moves=(move,))


def _turn(scene: Scene[View]) -> list[Entry]:
    say, position = scene.say, scene.view.position
    picks = Picks(position, say)
    usual, others = dice.by_die(position, (move for move in scene.moves if isinstance(move, m.Action)))

    def merit(move: m.Action) -> tuple[int, int]:
        points = prospects.points_for(position, move.tile, move.space) if isinstance(move, m.PlaceTile) else 0
        return workers.cost(position, move), -points

    by_command: dict[str, list[Pick]] = {key: [] for key in _COMMANDS}
    for move in sorted(usual, key=merit):
        by_command[_KEYS[type(move)]].append(picks.action(move))
    by_command["buy"] = [*map(picks.purchase, scene.offered(m.Buy))]
    # Without a title a pick stays out of the shared list, behind its menu.
    by_command["other"] = [replace(picks.action(move), title="") for move in sorted(others, key=merit)]

    entries: list[Entry] = [_command(scene, key, found) for key, found in by_command.items() if found]
    entries += map(picks.discard, scene.offered(m.Discard))
    entries += map(picks.load, scene.offered(m.Load))
    if m.Decline() in scene.moves:
        skip = N_("Load nothing") if position.chain[-1].of == "ship" else N_("Skip this effect")
        typed = in_every_language(skip, say)
        entries.append(Pick(label=typed[0], names=typed, place="end", moves=(m.Decline(),)))
    if m.EndTurn() in scene.moves:
        end = Pick(key="end", label=say("End turn"), tone="main", place="end", moves=(m.EndTurn(),))
        entries.append(replace(end, label=say("End turn without buying")) if by_command["buy"] else end)
    return entries


def _command(scene: Scene[View], key: str, picks: Sequence[Pick]) -> Menu:
    say, position = scene.say, scene.view.position
    label, question, place = _COMMANDS[key]
    if position.chain and position.chain[-1].of != "castle":
        place = "inline"
    elif not (position.chain or position.player.dice):
        label, place = N_("Buy a tile…"), "list"
    return Menu(
        key=key,
        label=say(label),
        prompt=question and say(question),
        entries=[*picks, *barred.choices(scene, key, picks)],
        place=place,
        ranked=True,
        ask=key in ("buy", "other"),
    )


def _prompt(scene: Scene[View]) -> str:
    say, position = scene.say, scene.view.position
    if not scene.moves:
        return ""
    if position.stage == "choosing":
        return say("**Which estate, and where does your castle go?** You build outwards from it.")
    if position.player.must_discard:
        return say("**Which tile do you discard?** Your storage holds three.")
    lines = []
    if position.chain:
        lines.append(status.open_effect(position, say))
    elif scene.newcomer and position.player.dice:
        lines.append(say("Choose what to do. Each choice says which die and how many workers it uses."))
    can_get = any(isinstance(move, m.TakeTile | m.Buy) for move in scene.moves)
    if can_get and len(position.player.storage) == STORAGE_SPACES:
        lines.append(say("Your storage is full, so a new tile replaces one."))
    return "\n".join(lines)
