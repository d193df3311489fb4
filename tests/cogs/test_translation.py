"""The real bot, for people whose Discord is in another language."""

import re
from functools import partial
from itertools import cycle

import pytest

from render.text.language import codes, language
from rules import GAMES
from scripts.catalogue.faults import english_in, in_latin_script
from tests.render.scenes import scene_of
from tests.rules.conformance.playthroughs import at_random
from tests.rules.eighty_days.traveller import traveller
from tests.rules.iberia.positions import position, seat
from tests.simulator import pilot
from tests.simulator.locales import Locales

every_language = pytest.mark.parametrize("code", codes()[1:])
every_game = pytest.mark.parametrize("key", list(GAMES))
NAMES = ("민준", "さくら", "서아")
OPTIONS = {
    "iberia": {"roles": "chosen", "consent": "ask", "patients": True, "diseases": "4"},
    "notredame": {"new_persons": True},
    "burgundy": {"trade_routes": True, "estates": "advanced"},
}
_READ = ("content", "description", "label", "placeholder", "title", "name")


def words_in(body):
    """All that a person could read or hear in a request."""
    if isinstance(body, dict):
        yield from (body[key] for key in _READ if isinstance(body.get(key), str))
        yield from (str(choice["value"]) for choice in body.get("choices", ()))
        body = list(body.values())
    if isinstance(body, list):
        for part in body:
            yield from words_in(part)


def unnamed(text):
    """Without links, commands, times, references, what people typed, and the spaces that defuse markup."""
    return re.sub(r"https://\S+|<t:\d+:\w>|</[\w ]+:\d+>|[\da-f]{8}|Game Night|#games|IST|\u200b", "", text)


def check_no_english(room, code):
    sent = [request.json for request in room.requests() if not request.path.endswith("/commands")]
    texts = set(words_in(sent))
    assert len(texts) > 20
    for text in texts:
        assert in_latin_script(code) or not english_in(unnamed(text)), text


async def begin(room, monkeypatch, code, key, **chosen):
    Locales(monkeypatch, code)
    say, game, setup = language(code), GAMES[key], GAMES[key].setup
    state = chosen.pop("state", None)
    people = [room.person(name) for name in NAMES[: len(state.position.players) if state else 3]]
    people[-1].close_dms()
    await people[0].slash(f"{key} start", **chosen)
    for person in people[1:]:
        await person.press(room.board, say("Join"))
    monkeypatch.setattr(game, "setup", lambda count, _, **options: state or setup(count, 3, **options))
    await people[0].press(room.board, say("Begin"))
    return people


async def play(room, monkeypatch, code, key, moves):
    """By controls, asking for every suggestion on the way."""
    people = await begin(room, monkeypatch, code, key, **OPTIONS.get(key, {}))
    monkeypatch.setattr(pilot, "scene_of", partial(scene_of, say=language(code), names=NAMES))
    game, policy = GAMES[key], traveller if key == "80days" else at_random(len(people), 3)
    commands = room.env.bot.tree.get_command(key).commands
    asked = [(c.qualified_name, o.name) for c in commands for o in c.parameters[:1] if o.autocomplete]
    for made in range(moves):
        if game.result(state := room.state):
            break
        mover, move = policy(game, state)
        person = people[mover]
        await person.suggestions(*asked[made % len(asked)], "")
        await pilot.by_controls(
            person, await person.slash("game hand"), pilot.path_to(game, state, mover, move)
        )
        assert room.state != state
    shared = ("game undo", "game board", "games", "help", "iberia start", "game abandon")
    for command in ("game log", *shared * (key == "80days")):
        await people[0].slash(command)
    check_no_english(room, code)


@every_language
@every_game
async def test_the_first_turns_have_no_english(room, monkeypatch, code, key):
    await play(room, monkeypatch, code, key, moves=5)


@pytest.mark.long
@pytest.mark.parametrize(("key", "code"), list(zip(GAMES, cycle(codes()[1:]))))
async def test_a_whole_game_has_no_english(room, monkeypatch, code, key):
    """One language for each game, since a sentence that misses the catalogue misses it in all."""
    await play(room, monkeypatch, code, key, moves=5000)
    assert room.query("SELECT status FROM tables WHERE id = 1") == [("finished",)]


def shown(node, field, code):
    return (node.get(f"{field}_localizations") or {}).get(code, node.get(field, ""))


def check_commands(nodes, code):
    """Returns the characters that count towards a command's total, which takes each field's longest form."""
    names = [shown(node, "name", code) for node in nodes]
    assert len(set(names)) == len(names), names
    total = 0
    for node, name in zip(nodes, names, strict=True):
        assert name == node["name"] or name not in [other["name"] for other in nodes]
        assert re.fullmatch(r".{1,100}" if "value" in node else r"[-\w]{1,32}", name)
        assert len(description := shown(node, "description", code)) <= 100
        assert in_latin_script(code) or not english_in(f"{name} {description}"), node
        for field in ("name", "description"):
            total += max(len(shown(node, field, each)) for each in codes())
        total += len(str(node.get("value", "")))
        total += check_commands(node.get("options") or node.get("choices") or [], code)
    return total


@every_language
async def test_every_command_is_translated_within_discords_rules(room, code):
    commands = room.requests("PUT", "*/commands")[0].json
    check_commands(commands, code)
    assert all(check_commands([command], code) <= 8000 for command in commands)


@every_language
async def test_sentences_name_commands_as_discord_was_given_them(room, monkeypatch, code):
    Locales(monkeypatch, code)
    commands = {command["name"]: command for command in room.requests("PUT", "*/commands")[0].json}
    start = next(option for option in commands["iberia"]["options"] if option["name"] == "start")
    thread = next(option for option in start["options"] if option["name"] == "thread")
    person = room.person()

    named = f"`/{shown(commands['iberia'], 'name', code)} {shown(start, 'name', code)}`"
    assert named in (await person.slash("help")).text
    await person.slash("iberia start")
    assert f"`{shown(thread, 'name', code)}: True`" in (await person.slash("iberia start")).text


async def test_the_board_is_in_the_servers_language_and_a_hand_in_the_players(room, monkeypatch):
    Locales(monkeypatch).server = "ko"
    ana, ben = room.person(), room.person()
    await ana.slash("iberia start")
    await ben.press(room.board, "참가")
    await ana.press(room.board, "게임 시작")

    assert "내 카드" in room.board.labels
    assert "Catch up" in (await ana.slash("game hand")).labels


async def test_names_are_understood_in_any_language(room, monkeypatch):
    state = position(seat("madrid", role="sailor"), cubes={"madrid": 3})
    person, _ = await begin(room, monkeypatch, "ko", "iberia", state=state)

    for colour in ("빨강", "red"):
        await person.slash("iberia treat", colour=colour)
    assert room.state.position.cubes_in("madrid") == {"red": 1}
    assert [c["value"] for c in await person.suggestions("iberia move", "city", "tole")] == ["톨레도"]
    await person.slash("iberia move", city="톨레도")
    assert room.state.position.players[0].city == "toledo"
