"""Some clients send a suggestion's label in place of its value, and every option must take either."""

import re
import sqlite3
from contextlib import closing

import pytest
from discord import app_commands

from render.iberia import disease_option
from render.menu import Menu
from render.screens.play import menu_of
from render.text import typed
from render.text.language import codes, language
from rules import GAMES
from rules.iberia.moves import PlayEvent
from rules.notredame.position import Stage
from tests.cogs.burgundy import positions as burgundy
from tests.render.scenes import scene_of
from tests.rules.conformance.playthroughs import playthrough, varied
from tests.rules.eighty_days import positions as eighty_days
from tests.rules.iberia import positions as iberia
from tests.rules.notredame import positions as notredame
from tests.simulator.locales import Locales


def positions():
    """Between them, every game command has something to suggest to the first seat. Add one for a new one."""
    madrid = iberia.cards("red", 6, but=["madrid"])
    beside = iberia.seat("madrid")
    doctor = iberia.seat("madrid", "madrid", *madrid, role="rural_doctor")
    cubes = {"madrid": {"red": 2, "blue": 1}, "toledo": 1}
    yield "iberia", iberia.position(doctor, beside, cubes=cubes, hospitals=["madrid"])
    yield "iberia", iberia.position(iberia.seat("madrid", "new_rails", role="railwayman"))
    yield "iberia", iberia.position(iberia.seat("madrid", role="agronomist"))
    mobilizing = iberia.position(iberia.seat("lisboa", "government_mobilization", "porto", "coimbra"))
    iberia.play(mobilizing, PlayEvent("government_mobilization"))
    yield "iberia", mobilizing
    yield "notredame", notredame.position(drafting=True)
    yield "notredame", notredame.position(notredame.seat("bank", "park", "school"))
    yield "notredame", notredame.position(stage=Stage.HIRE)
    yield "80days", eighty_days.position(row="s4 t3 s7 t5")
    yield "80days", eighty_days.position(eighty_days.seat(hand="s4 t3 t5 detective", gold=2))
    depots = {0: "cow3 bank", 1: "ship k5", 2: "ship"}
    yield "burgundy", burgundy.position(depots=depots, stored="ship mine", goods=(1, 2), silver=2, workers=2)
    yield "burgundy", burgundy.position(stored="ship mine bank castle")


def autocompleted(tree):
    """Each command's name, with an option and the autocompleted ones before it."""
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command):
            names = [parameter.name for parameter in command.parameters if parameter.autocomplete]
            for index, name in enumerate(names):
                yield command.qualified_name, name, tuple(names[:index])


async def suggestions(person, command, option, earlier):
    """With the first values of the earlier options that leave this one something to suggest."""
    fillings = [{"game": "iberia"} if command == "league create" else {}]
    for name in earlier:
        fillings = [
            {**filled, name: choice["value"]}
            for filled in fillings
            for choice in await person.suggestions(command, name, "", **filled)
        ]
    for filled in fillings:
        if choices := await person.suggestions(command, option, "", **filled):
            return filled, choices
    return {}, []


async def outcome(room, person, command, /, **options):
    """The reply and every table's state and channel. The database is then put back as it was."""
    with closing(sqlite3.connect(room.path)) as live, closing(sqlite3.connect(":memory:")) as saved:
        live.backup(saved)
        reply = await person.slash(command, **options)
        tables = room.query("SELECT state, options, channel_id FROM tables ORDER BY id")
        saved.backup(live)
    return re.sub(r"https://\S+", "", repr(reply)), tables


async def check_labels(room, person, unchecked, prefix=""):
    """Takes out of `unchecked` the options that have suggestions here."""
    for entry in [entry for entry in unchecked if entry[0].startswith(prefix)]:
        command, option, earlier = entry
        filled, choices = await suggestions(person, command, option, earlier)
        if not choices:
            continue
        unchecked.remove(entry)
        refused = await outcome(room, person, command, **filled, **{option: "zzzz"})
        longest = max(choices, key=lambda choice: len(choice["name"]))
        for label, value in {
            choice["name"]: choice["value"] for choice in (choices[:2][-1], longest)
        }.items():
            by_value = await outcome(room, person, command, **filled, **{option: value})
            assert by_value != refused, (command, value)
            if label != value:
                assert await outcome(room, person, command, **filled, **{option: label}) == by_value, label


@pytest.mark.long
@pytest.mark.parametrize("code", codes())
async def test_every_option_takes_a_suggestions_label_for_its_value(room, monkeypatch, code):
    Locales(monkeypatch, code)
    unchecked = list(autocompleted(room.env.bot.tree))
    people = ana, *_ = [room.person() for _ in range(3)]
    say = language(code)

    async def begin(key, state):
        with monkeypatch.context() as patch:
            patch.setattr(GAMES[key], "setup", lambda *_, **__: state)
            await ana.slash(f"{key} start")
            for person in people[1 : len(state.position.players)]:
                await person.press(room.board, say("Join"))
            await ana.press(room.board, say("Begin"))

    await check_labels(room, ana, unchecked, "iberia start")
    # Two finished games whose labels differ in nothing but their number.
    for _ in range(2):
        await begin("iberia", iberia.position(iberia.seat("madrid"), actions=0, cards_left=0))
        await ana.press(await ana.slash("iberia end"), say("Yes, end it and lose"))
    await check_labels(room, ana, unchecked, "game export")
    await check_labels(room, ana, unchecked, "game replay")
    for key, state in positions():
        room.channel = room.guild.create_text_channel("games")
        await begin(key, state)
        await check_labels(room, ana, unchecked, key)
    # Two leagues of one name.
    for _ in range(2):
        await ana.slash("league create", game="iberia", name="Cup")
    await check_labels(room, ana, unchecked)
    assert unchecked == []


def menus(menu):
    yield menu
    for entry in menu.entries:
        if isinstance(entry, Menu):
            yield from menus(entry)


@pytest.mark.parametrize("code", codes())
@pytest.mark.parametrize("key", list(GAMES))
def test_every_label_and_value_in_a_games_menus_names_its_own_entry(key, code):
    game, say = GAMES[key], language(code)
    for step in varied(list(playthrough(game, 3, 1)), 1):
        for menu in menus(menu_of(scene_of(game, step.before, step.seat, say=say))):
            offered = typed.complete(menu, "", (), "", say)
            for entry in offered[:6]:
                for text in typed.suggested(entry):
                    assert typed.matches(text, offered) == [entry], text


@pytest.mark.parametrize("code", codes())
def test_every_label_of_the_diseases_is_read_as_its_value_in_any_language(code):
    english = language("en")
    for label, value in disease_option.suggestions("", language(code)):
        assert disease_option.read(label, english) == disease_option.read(value, english) is not None
