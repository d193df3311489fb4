"""Clocks, seats, settings, rules and records through the real bot, in every language."""

import pytest

from render.text import times
from render.text.language import language
from rules import GAMES
from scripts.catalogue.faults import english_in, in_latin_script
from tests.bot.records.histories import steps_of
from tests.cogs.records.test_commands import play
from tests.cogs.test_translation import NAMES, check_no_english, every_game, every_language, unnamed, words_in
from tests.cogs.turns import HOUR, end_turn
from tests.rules.iberia.positions import position, seat
from tests.simulator.locales import Locales


async def begin(room, monkeypatch, say, people, key="iberia", state=None, **options):
    game, setup = GAMES[key], GAMES[key].setup
    await people[0].slash(f"{key} start", **options)
    for person in people[1:]:
        await person.press(room.board, say("Join"))
    with monkeypatch.context() as patch:
        patch.setattr(game, "setup", lambda count, _, **chosen: state or setup(count, 1, **chosen))
        await people[0].press(room.board, say("Begin"))


def quiet_game(players):
    seats = [seat("madrid", "soria", role="sailor"), seat("lisboa", "porto"), seat("vigo"), seat("cadiz")]
    return position(*seats[:players], cubes={"madrid": 3})


async def press_latest(room, person, label):
    """On the last public message that offers it."""
    return await person.press(next(m for m in reversed(room.messages()) if label in m.labels), label)


async def clocks_and_seats(room, say, first, second, third):
    hint = await first.slash("game hint")
    assert say("Play it") in hint.labels
    await first.slash("game notes")
    await first.slash("game notes", add="123")
    await second.slash("game nudge")
    await second.slash("game replace", seat="1", computer="strong")

    await room.wait(HOUR)
    await first.press(first.dm, say("Remind me in {time}", time=times.span(72, say)))
    await press_latest(room, first, say("Catch up"))
    await first.press(await first.slash("settings away", until="2026-01-09"), say("Ask for a pause"))
    await first.slash("settings away", until="off")
    await room.wait(5 * HOUR)
    assert room.last(say("The clock has run out for {name}.", name=first.name))
    assert any(say("Wait another {time}", time=times.span(6, say)) in m.labels for m in room.messages())
    await second.press(await second.slash("game replace", seat="1"), say("Whoever accepts"))
    await press_latest(room, third, say("Agree"))
    newcomer = room.person("하준")
    await press_latest(room, newcomer, say("Take the seat"))
    assert newcomer.mention in room.board.content

    await newcomer.slash("game catchup")
    await third.slash("game replace", seat=third.mention, computer="casual")
    await press_latest(room, third, say("Take my seat back"))
    for command in ("game options", "game pause", "game resume", "games", "help"):
        await second.slash(command)
    await second.slash("game report", problem="123")


async def settings(room, say, person):
    await person.slash("settings show")
    refusals = [
        await person.slash(f"settings {name}", **options)
        for name, options in (
            ("timezone", {"zone": "???"}),
            ("timezone", {"zone": "IST"}),
            ("quiet", {"hours": "???"}),
            ("quiet", {"hours": "1-23"}),
            ("quiet", {"hours": "22-8"}),
            ("away", {"until": "???"}),
            ("away", {"until": "2020-01-01"}),
        )
    ]
    saved = say("**Saved.** These hold at all your tables.")
    assert len({refusal.content for refusal in refusals if saved not in refusal.content}) == 7
    for name, options in (
        ("timezone", {"zone": "KST"}),
        ("quiet", {"hours": "22-8"}),
        ("away", {"until": say("off")}),
        ("dms", {"send": False}),
        ("board", {"style": "text"}),
        ("language", {"language": say.code}),
    ):
        assert saved in (await person.slash(f"settings {name}", **options)).content
    assert say("Ask for a pause") in (await person.slash("settings away", until="2026-03-14")).labels
    await person.slash("game hand")
    await person.slash("settings privacy")
    for answer in ("Keep it", "Delete my data"):
        await person.press(await person.slash("settings forget"), say(answer))


async def reference_and_records(say, person):
    await person.press(await person.slash("rules"), say("Other games"))
    assert say("Nurse") in (await person.slash("rules", topic=say("Nurse"))).text
    await person.slash("rules", topic="???")
    await person.press(await person.slash("look"), say("Players"))
    assert say("Lisboa") in (await person.slash("look", at=say("Lisboa"))).text
    for command in ("game replay", "game export", "stats"):
        await person.slash(command)


@pytest.mark.long
@every_language
async def test_the_hosts_screens_have_no_english(room, monkeypatch, code):
    """The room itself holds every request to Discord's limits."""
    Locales(monkeypatch, code)
    say, people = language(code), [room.person(name) for name in NAMES]
    await begin(room, monkeypatch, say, people, state=quiet_game(4), computers=1, clock=6, reminders=1)
    await clocks_and_seats(room, say, *people)
    await reference_and_records(say, people[1])
    await settings(room, say, people[1])
    check_no_english(room, code)


@pytest.mark.long
@every_language
@every_game
async def test_a_games_board_in_words_and_records_have_no_english(room, monkeypatch, code, key):
    Locales(monkeypatch, code)
    say, people = language(code), [room.person(name) for name in NAMES[:2]]
    await begin(room, monkeypatch, say, people, key)
    moves = [(step.seat, step.move) for step in steps_of(key, 2, 1)]
    await play(room, people, moves[: len(moves) // 2])
    parts = await people[0].slash("look")
    for part in [control for control in parts.controls if control.list_id]:
        await people[0].use(parts, part)
    await play(room, people, moves[len(moves) // 2 :])
    assert (await people[0].press(await people[0].slash("game replay"), say("The end"))).file("chart.png")
    assert say("**Ratings**") in (await people[0].slash("stats")).text
    check_no_english(room, code)


@every_language
async def test_time_zones_and_searches_of_the_rules_have_no_english(room, monkeypatch, code):
    Locales(monkeypatch, code)
    person = room.person(NAMES[0])
    texts = [repr(await person.slash("settings timezone", zone=zone)) for zone in ("KST", "+9")]
    texts.append((await person.slash("settings timezone", zone="IST")).text.replace("IST", ""))
    texts.append(repr(await person.slash("rules", topic="railway")))
    for command, option, typed in (("settings timezone", "zone", "san"), ("rules", "topic", "car")):
        for text in ("", typed):
            suggested = await person.suggestions(command, option, text)
            assert suggested
            texts += [choice["name"] for choice in suggested]
    for text in texts:
        assert in_latin_script(code) or not english_in(unnamed(text)), text


@every_language
async def test_a_players_own_language_holds_in_private_and_the_tables_in_public(room, monkeypatch, code):
    say, english = language(code), language("en")
    first, second = people = [room.person(name) for name in NAMES[:2]]
    await second.slash("settings language", language=code)
    await begin(room, monkeypatch, english, people, state=quiet_game(2), reminders=1)
    await end_turn(first)
    await room.wait(HOUR)

    private = [
        await second.press(room.board, "My hand"),
        await press_latest(room, second, "Catch up"),
        await second.slash("game undo"),
        await second.slash("games"),
    ]
    await second.press(second.turn, say("End turn"))
    dms = room.requests(path=f"/channels/{second.user.dm_channel.id}/*")
    texts = [*map(repr, private), *words_in([request.json for request in dms])]
    assert say("End turn") in private[0].labels
    assert say("You have no move to undo.") in private[2].content
    for text in texts:
        assert in_latin_script(code) or not english_in(unnamed(text)), text
    assert "it is your turn" in room.board.content
    assert "My hand" in room.board.labels
    assert "Catch up" in first.dm.labels
