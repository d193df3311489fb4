"""`/rules` through the real bot."""

from gettext import NullTranslations

import pytest

from render.text.language import Language, languages
from render.text.typed import in_every_language
from rules import GAMES


class Catalogue(NullTranslations):
    def __init__(self, words):
        super().__init__()
        self._words = words

    def gettext(self, message):
        return self._words.get(message, message)


@pytest.fixture
def translations(monkeypatch):
    for code, words in {
        "ko": {"Sailor": "선원"},
        "ja": {"Royal Academy Scientist": "王立学会の科学者"},
    }.items():
        monkeypatch.setitem(languages(), code, Language(code, Catalogue(words)))
    in_every_language.cache_clear()
    yield
    in_every_language.cache_clear()


async def test_with_no_table_the_index_is_browsed_in_one_private_message_that_outlives_a_restart(room):
    ana = room.person()
    page = await ana.slash("rules")
    assert page.private
    assert page.labels == ["Iberia", "Notre Dame", "Around the World in 80 Days", "The Castles of Burgundy"]
    await ana.press(page, "Notre Dame")
    await ana.press(page, "How to play")
    assert "most prestige after nine rounds" in page.text
    await room.restart()
    for label in ("All the rules", "Persons", "Monk"):
        await ana.press(page, label)
    assert "2 cubes and 1 prestige." in page.text
    await ana.press(page, "Money Lender")
    assert "2 coins and 1 prestige." in page.text
    assert len(room.messages(viewer=ana)) == 1


async def test_a_name_in_any_language_is_suggested_and_found_in_a_dm_too(translations, room):
    ana = room.person()
    for typed, name in (("선", "Sailor"), ("科学者", "Royal Academy Scientist"), ("sailr", "Sailor")):
        choice = (await ana.suggestions("rules", "topic", typed))[0]
        assert choice["name"] == f"{name} (Iberia, Roles)"
        for text in (typed, choice["value"], choice["name"]):
            assert (await ana.slash_in_dm("rules", topic=text)).content == f"**{name}** (Iberia, Roles)"


async def test_namesakes_are_asked_about_unless_a_table_or_the_option_tells_the_game(room):
    ana, ben = room.person(), room.person()
    asked = await ana.slash("rules", topic="hospital")
    assert asked.labels[:2] == ["Hospital (Iberia, Actions)", "Hospital (Notre Dame, Action cards)"]
    assert "stops one rat" in (await ana.press(asked, "Hospital (Notre")).text

    await room.lobby([ana, ben], "notredame")
    assert "stops one rat" in (await ana.slash("rules", topic="hospital")).text
    assert "stops one rat" in (await ben.slash_in_dm("rules", topic="hospital")).text
    assert "discard the card" in (await ana.slash("rules", topic="hospital", game="iberia")).text
    assert "Notre Dame" in (await ana.suggestions("rules", "topic", "hosp"))[0]["name"]
    assert all("Iberia" in c["name"] for c in await ana.suggestions("rules", "topic", "", game="iberia"))
    assert "New Persons" in (await ana.slash("rules")).labels


async def test_nonsense_stays_text_and_gets_the_index(room):
    ana = room.person()
    for text in ("**qqq** <@1> {0}", "???", "zzzz/9"):
        answer = await ana.slash("rules", topic=text)
        assert "I found nothing on" in answer.content
        assert "<@1>" not in answer.content
        assert "Iberia" in answer.labels


async def test_a_running_game_is_explained_with_the_components_it_began_with(room):
    state = GAMES["notredame"].setup(2, 1, corrections={"rats": {"monk": 7}})
    ana, _ = await room.start_at(state, "notredame")
    assert (await ana.slash("rules", topic="monk")).text.endswith("adds 7 rats to the plague.")


async def test_a_game_with_no_chapters_still_has_its_guide(toy, room):
    ana, _ = await room.begin(2, "toy")
    assert "The highest total wins." in (await ana.press(await ana.slash("rules"), "How to play")).text
