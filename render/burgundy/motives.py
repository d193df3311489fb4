"""A computer's reasons, in words. The move stands beside its reason, so no sentence names the tile."""

from collections.abc import Sequence

from render.motive import Motive
from render.text.language import N_, Language

#: By code. A motive's one subject, if it has any, is the sentence's number.
SENTENCES: dict[str, str] = {
    "wait": N_("There is nothing for you to do now."),
    "start": N_("Of your two estates and their castle spaces, this start promises the most points."),
    "get_to_fill_now": N_("You can place this tile in this turn, and fill an area for {number} points."),
    "get_to_place_now": N_("You can place this tile in this same turn."),
    "get_to_fill": N_("One of your areas lacks just one tile, and this one fits it."),
    "get_for_herd": N_("These animals can join others of their species, which then score again."),
    "get_to_score": N_("Once placed, this tile adds at least {number} to your final score."),
    "get_castle": N_("A castle gives you an extra action when you place it."),
    "get_mine": N_("Once placed, a mine pays 1 silver at the end of every phase."),
    "get_ship": N_("A ship can bring you goods, and moves you along the turn order track."),
    "get_for_open_space": N_("Your estate has a space ready for this tile."),
    "get_for_later": N_("Your estate will have a space for this tile as it grows."),
    "get_any": N_("Nothing else would gain you more now."),
    "win_bonus": N_("It fills every space of its colour and wins a bonus, for {number} points in all."),
    "fill_area": N_("It fills an area, and scores {number} points in all."),
    "score": N_("It scores {number} points at once."),
    "score_at_end": N_("It adds {number} to what your knowledge tiles score at the end."),
    "mine": N_("This mine will pay you {number} silver by the end of the game."),
    "go_first": N_("This ship puts you at the front of the turn order track."),
    "use_castle": N_("The castle gives you an extra action, with any number that you like."),
    "use_ship": N_("The ship lets you load goods from a depot."),
    "use_warehouse": N_("The warehouse lets you sell goods without a die."),
    "use_carpenter": N_("The carpenter lets you take a building without a die."),
    "use_church": N_("The church lets you take a castle, a mine or a knowledge tile without a die."),
    "use_market": N_("The market lets you take a ship or animals without a die."),
    "use_city_hall": N_("The city hall lets you place another tile without a die."),
    "silver": N_("It pays you {number} silver at once."),
    "gain_workers": N_("It brings you {number} workers at once."),
    "knowledge": N_("Once placed, this knowledge works for you for the rest of the game."),
    "count_later": N_("This tile scores at the end, for what you have achieved by then."),
    "build": N_("It brings an area nearer to being full, and frees a space in your storage."),
    "sell": N_("The sale scores {number} points, and pays silver too."),
    "sell_on_route": N_("A good lands on its own colour on your trade route, and wins that bonus."),
    "sell_to_buy": N_("The silver from this sale helps to buy a tile in this turn."),
    "workers_now": N_("These workers help to change a die in this same turn."),
    "workers": N_("Workers to turn later dice are worth more than anything else that this action could do."),
    "workers_at_end": N_("Every two workers score a point at the end."),
    "load": N_("Of the cargoes on offer, this one is worth the most to you."),
    "discard": N_("Of your stored tiles, this is the one that you will miss least."),
    "discard_useless": N_("Your estate has no space left for this tile."),
    "decline": N_("No use of this effect would leave you better off."),
    "keep_silver": N_("No tile on sale is worth more to you now than your silver."),
    "done": N_("You have used both dice, and there is nothing more to do."),
}


def explain(motive: Motive, names: Sequence[str], say: Language) -> str:
    if motive.code not in SENTENCES:
        return ""
    return say(SENTENCES[motive.code], **dict(zip(("number",), motive.subjects, strict=False)))
