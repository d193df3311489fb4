"""The rule behind each reason code, and the way forward. Each value is a catalogue message."""

from render.text.language import N_
from rules.burgundy.objections import Reason

REFUSALS: dict[Reason, str] = {
    "estate_first": N_("Choose your estate and your castle's space first."),
    "estate_chosen": N_("You have chosen your estate. I will ping you when it is your turn."),
    "discard_first": N_("Your storage holds three tiles. Choose one to discard first."),
    "effect_first": N_("The effect that you set off comes first. Its choices are below."),
    "dice_left": N_("Use both dice before you end your turn. Any die can take workers."),
    "no_such_die": N_("You have no die left for that. You get two each round."),
    "too_few_workers": N_(
        "You have too few workers to turn a die to that number. Taking workers with one die gives you more."
    ),
    "not_in_depot": N_("That tile is not in a depot that you can use for this."),
    "not_stored": N_("You can place only a tile from your storage. Take or buy one first."),
    "space_filled": N_("That space is filled. Choose an empty one."),
    "wrong_kind": N_("A tile goes only on a space of its own kind."),
    "not_touching": N_("A tile needs an empty space of its kind that touches a filled one."),
    "in_town_already": N_("A town holds only one building of each type. Choose another town."),
    "goods_not_held": N_("You have no such goods to sell. Ships bring more."),
    "bought_already": N_("You can buy one tile a turn, and you have."),
    "too_little_silver": N_("A tile costs 2 silver. Sales, mines and banks bring silver."),
    "black_depot_only": N_("You can buy only from the black depot, unless you have placed Knowledge 6."),
}
