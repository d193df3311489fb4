from render.iberia.phrases import Phrases
from render.text.language import language
from tests.rules.iberia.positions import position, seat


def test_one_foreseen_card_has_no_order():
    phrases = Phrases(position(seat("madrid")).position, language("en"))
    assert phrases.next_cards(["vigo"]) == f"The next player card is {phrases.card('vigo')}."
    assert phrases.next_cards(["vigo", "leon"]).endswith("León, in that order.")
