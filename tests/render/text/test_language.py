import pytest

from render.text.language import NC_, language
from render.text.markup import plain
from scripts.catalogue.template import TEMPLATE, template


def test_the_template_holds_the_messages_in_the_source():
    assert TEMPLATE.read_bytes() == template(), "Run scripts/update_catalogue.py."


def test_a_locale_with_no_catalogue_gets_english():
    assert language("tlh-QO") is language("en-US") is language("en")


def test_plurals_and_lists():
    say = language("en")
    assert [say.plural("{count} cube", "{count} cubes", n) for n in (0, 1, 2)] == [
        "0 cubes",
        "1 cube",
        "2 cubes",
    ]
    assert (say.all_of("abc"), say.one_of("ab"), say.series("abc")) == ("a, b and c", "a or b", "a, b, c")


def test_braces_in_a_value_stay_text():
    assert language("en")("{name} went", name="{count}") == "{count} went"


def test_korean_has_one_plural_and_lists_with_commas():
    say = language("ko")
    assert [say.plural("{count} coin", "{count} coins", n) for n in (1, 2)] == ["금화 1개", "금화 2개"]
    assert (say.series("가나다"), say.one_of("가나다")) == ("가, 나, 다", "가, 나 또는 다")


def test_a_korean_sentence_takes_its_particle_from_the_value():
    went = [language("ko")("{name} went to {city}.", name="민수", city=city) for city in ("레온", "비고")]
    assert went == ["민수 님이 레온으로 이동했습니다.", "민수 님이 비고로 이동했습니다."]


def test_a_context_keeps_two_meanings_apart_and_is_never_shown():
    assert language("en")(NC_("command", "board")) == "board"
    assert language("ko")(NC_("also typed", "Lisboa")) == "리스본"
    assert language("ko")("Lisboa") == "리스보아"


@pytest.mark.parametrize(
    ("locale", "client", "shown"),
    [
        ("ko", None, "`/게임 게임판`: 게임판을 다시 올립니다."),
        ("ko", "en-US", "`/game board`: 게임판을 다시 올립니다."),
        ("en", "ko", "`/게임 게임판` posts the board again."),
    ],
)
def test_a_command_is_named_as_the_readers_discord_shows_it(locale, client, shown):
    assert language(locale, client)("`/game board` posts the board again.") == shown


def test_options_and_choices_are_named_too():
    shown = language("ko").command("/iberia start difficulty: heroic thread: True")
    assert shown == "/이베리아 시작 난이도: 영웅적 스레드: True"


def test_a_command_in_someones_own_words_is_left_as_they_wrote_it():
    plan = plain("`/game board` `thread`")
    assert language("ko")("{name} plans: {plan}", name="민수", plan=plan).endswith(plan)
