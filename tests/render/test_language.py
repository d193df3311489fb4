from render.language import language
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
