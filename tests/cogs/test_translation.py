from gettext import NullTranslations

from render.language import Language, languages
from tests.rules.iberia.positions import position, seat


class Korean(NullTranslations):
    def gettext(self, message):
        return {"Treat": "치료", "End turn": "차례 종료", "Take back your last move": "무르기"}.get(
            message, message
        )


async def test_a_new_catalogue_reaches_the_commands_and_a_table_in_its_language(room, monkeypatch):
    monkeypatch.setitem(languages(), "ko", Language("ko", Korean()))
    await room.restart()
    game = next(
        command for command in room.requests("PUT", "*/commands")[1].json if command["name"] == "game"
    )
    undo = next(option for option in game["options"] if option["name"] == "undo")
    assert undo["description_localizations"] == {"ko": "무르기"}

    ana, _ = await room.start_at(position(seat("madrid"), cubes={"madrid": 1}))
    room.query("UPDATE tables SET locale = 'ko'")
    await ana.slash("game board")
    assert {"치료", "차례 종료"} <= set(room.board.labels)
    assert "Treat" in (await ana.slash("game hand")).labels
