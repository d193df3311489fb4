import pytest

from render.iberia import disease_option
from render.menu import Barred, Menu, Pick, Spot
from render.text.language import language
from render.text.typed import Unsettled, complete, follow

SAY = language("en")
CITIES = ("Málaga", "Madrid", "Santander", "Santiago de Compostela", "마드리드", "12", "1")
TOP = Menu(
    label="",
    entries=[
        Menu(
            key="go",
            label="Go",
            entries=[
                *(Pick(label=city, moves=()) for city in CITIES),
                Barred(label="Madrigal", reason="Too far."),
            ],
        )
    ],
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  MALAGA ", "Málaga"),
        ("Ma\N{COMBINING ACUTE ACCENT}laga", "Málaga"),
        ("Madird", "Madrid"),
        ("compostela", "Santiago de Compostela"),
        ("santiag", "Santiago de Compostela"),
        ("마드리드", "마드리드"),
        ("1", "1"),
    ],
)
def test_case_accents_typos_and_parts_of_a_name_are_forgiven(typed, meant):
    assert follow(TOP, "go", [typed], SAY).label == meant


def test_text_that_fits_two_things_is_asked_about():
    assert follow(TOP, "go", ["sant"], SAY) == Unsettled(
        Spot(("go",)), "“sant” could mean Santander or Santiago de Compostela. Which one?"
    )


def test_a_barred_name_is_refused_rather_than_taken_for_a_legal_one():
    assert follow(TOP, "go", ["madrigal"], SAY).notice == "Too far."


@pytest.mark.parametrize("typed", ["Paris", "2", "???"])
def test_what_fits_nothing_makes_no_move(typed):
    assert "not among your choices" in follow(TOP, "go", [typed], SAY).notice


def test_a_bad_misspelling_gets_a_suggestion_but_no_move():
    assert follow(TOP, "go", ["Mallorga"], SAY).notice == "I don't know “Mallorga”. Did you mean Málaga?"


def test_a_value_that_the_move_has_no_use_for_is_not_ignored():
    assert "no use for “ship”" in follow(TOP, "go", ["Madrid", "ship"], SAY).notice


def test_autocomplete_offers_only_legal_values():
    assert [entry.label for entry in complete(TOP, "go", [], "ma", SAY)] == ["Málaga", "Madrid"]
    assert [entry.label for entry in complete(TOP, "go", [], "1", SAY)] == ["12", "1"]
    assert len(complete(TOP, "go", [], "", SAY)) == len(CITIES)


def test_a_wrong_number_is_not_forgiven_as_a_typo():
    top = Menu(label="", entries=[Pick(label="Train 3", moves=())])
    assert follow(top, "", ["trian 3"], SAY).label == "Train 3"
    assert "Did you mean Train 3?" in follow(top, "", ["train 4"], SAY).notice


NAMES = (
    "마드리드",
    "산티아고 데 콤포스텔라",
    "배 3",
    "배 4",
    "バレンシア",
    "コルドバ",
    "王立アカデミー科学者",
)
SCRIPTS = Menu(label="", entries=[Pick(label=name, moves=()) for name in (*NAMES, "Train 3", "12", "1 2")])


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("산티아고데콤포스텔라", "산티아고 데 콤포스텔라"),
        ("콤포스텔라", "산티아고 데 콤포스텔라"),
        ("마드 리드", "마드리드"),
        ("마드라드", "마드리드"),
        ("배3", "배 3"),
        ("ばれんしあ", "バレンシア"),
        ("ヴァレンシア", "バレンシア"),
        ("ｺﾙﾄﾞﾊﾞ", "コルドバ"),
        ("コルドーバ", "コルドバ"),
        ("科学者", "王立アカデミー科学者"),
        ("ｔｒａｉｎ３", "Train 3"),
        ("１２", "12"),
    ],
)
def test_kana_width_and_spacing_are_forgiven(typed, meant):
    assert follow(SCRIPTS, "", [typed], SAY).label == meant


@pytest.mark.parametrize("typed", ["ㅁ", "마", "맏", "마드", "마들", "마드리", "마드릳"])
def test_autocomplete_keeps_up_with_a_half_typed_syllable(typed):
    assert [entry.label for entry in complete(SCRIPTS, "", [], typed, SAY)] == ["마드리드"]


@pytest.mark.parametrize("typed", ["콜레라, 황열병", "콜레라와 황열병", "파랑 및 노랑", "cholera AND 황열"])
def test_diseases_are_read_in_any_language(typed):
    assert disease_option.read(typed, SAY) == ["cholera", "yellow_fever"]
