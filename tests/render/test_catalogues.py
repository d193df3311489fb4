"""Every catalogue is complete, in step with the source and well formed; and the checks can fail."""

import re
from functools import cache

import pytest
from babel.messages.catalog import Catalog, Message

from render.text.language import COMMAND_SPAN, codes
from scripts.catalogue.faults import faults
from scripts.catalogue.template import LOCALES, commands, forms, marked, messages
from scripts.catalogue.translations import Translations

every_catalogue = pytest.mark.parametrize("code", codes()[1:])


@cache
def translations(code):
    return Translations(LOCALES / f"{code}.po", messages())


@every_catalogue
def test_every_message_is_translated(code):
    missing = [message.id for message in translations(code).missing()]
    assert not missing, f"Run scripts/update_catalogue.py missing {code}."


@every_catalogue
def test_no_entry_is_stale_or_fuzzy(code):
    in_step = translations(code).path.read_bytes() == translations(code).file()
    assert in_step, "Run scripts/update_catalogue.py."


@every_catalogue
def test_no_translation_has_a_fault(code):
    assert not list(translations(code).faults())


def test_every_command_and_option_that_a_message_names_exists():
    known = {f"/{command.qualified_name}": getattr(command, "parameters", ()) for command in commands()}
    anywhere = {option.display_name for options in known.values() for option in options}
    spans = {span for message in messages() for span in COMMAND_SPAN.findall(forms(message.id)[-1])}
    assert {"/game board", "thread: True"} <= spans
    for span in spans:
        named = set(re.findall(r"([a-z_\d]+):(?!\d)", span))
        if span.startswith("/") and "{" not in span:
            command = re.split(r" \w+:", span)[0]
            assert command in known, span
            assert named <= {option.display_name for option in known[command]}, span
        else:
            assert named <= anywhere, span


@pytest.mark.parametrize(
    ("english", "korean", "fault"),
    [
        ("Go to {city}.", "이동합니다.", "lacks {city}"),
        ("Go to {city}.", "{city:~으로/로} 이동합니다.", "lacks {city}"),
        ("Go to {city}.", "{city}에서 {town}까지", "unknown placeholder {town}"),
        ("Go to {city}.", "{city:로/으로} 이동합니다.", "unknown placeholder {city:로/으로}"),
        ("Go to {city}.", "{city}로 이동합니다.", "must follow the value's sound"),
        ("Go to {city}.", "{city 이동", "braces are broken"),
        ("Go **now**.", "**지금 이동", "2 of *"),
        ("Go **now**.", "**지금 **이동", "ends with a space"),
        ("Press **Join**.", "**참여**를 누르세요.", "by its label, 참가"),
        ("Use `/game board`.", "`/게임 보드`를 쓰세요.", "must stay as it is"),
        ("End turn", "turn 종료", "English is left in it: turn"),
    ],
)
def test_a_faulty_translation_is_caught(english, korean, fault):
    assert fault in "\n".join(faults(Message(english), korean, "ko", {("Join", ""): ("참가",)}))


def test_discords_rules_for_names_and_descriptions_are_held():
    assert list(faults(Message("end", context="command"), "차례 종료", "ko", {}))
    assert not list(faults(Message("end", context="command"), "차례종료", "ko", {}))
    assert list(faults(Message("End", auto_comments=["description: /end"]), "끝" * 101, "ko", {}))


def test_a_translator_lists_what_is_missing_and_feeds_it_back(tmp_path):
    source = Catalog()
    source.add("Join")
    source.add("join", context="command")
    source.add(("{count} cube", "{count} cubes"))
    path = tmp_path / "de.po"
    path.write_text('msgid "Gone"\nmsgstr "Weg"\n\n#, fuzzy\nmsgid "Join"\nmsgstr "Fuge"\n')
    german = Translations(path, source)
    join, command, cubes = (line.split()[0] for line in german.listing() if not line.startswith("#"))

    refused = german.add(
        [f"{join} Mitspielen", f"{command} mit spielen", f"{cubes} {{count}} Stein", "0 Null"]
    )
    assert len(refused) == 3
    assert not german.add(["command|join\tmitspielen", f"{cubes} {{count}} Stein || {{count}} Steine"])
    path.write_bytes(german.file())

    assert b"Weg" not in path.read_bytes()
    assert Translations(path, source).known == {
        ("Join", ""): ("Mitspielen",),
        ("join", "command"): ("mitspielen",),
        ("{count} cube", ""): ("{count} Stein", "{count} Steine"),
    }


def test_messages_are_found_wherever_they_stand():
    source = """f"**{say('One')}**"; self._say("Two" if x else "Three"); say(NC_("verb", "Four")); say(x)"""
    assert list(marked(source)) == [("One", None), ("Two", None), ("Three", None), ("Four", "verb")]
