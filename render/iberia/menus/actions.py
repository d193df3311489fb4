"""One entry for each action: a control if it is possible here, or else the rule that bars it."""

from dataclasses import replace
from itertools import groupby

from render.iberia import names
from render.iberia.menus import travel, warnings
from render.iberia.menus.context import MenuContext
from render.iberia.phrases import SHAPES
from render.menu import Barred, Entry, Menu, Pick
from render.text.language import N_
from render.text.typed import in_every_language
from rules.iberia import moves as m
from rules.iberia.actions import second_cubes
from rules.iberia.components import COLOURS, Colour
from rules.iberia.danger.certainty import SureHarm, sure_harm
from rules.iberia.diseases import actions_to_treat


def prompt(context: MenuContext) -> str:
    harm = sure_harm(context.position)
    return _situation(context) + (f"\n⚠️ {warnings.of_harm(context, harm)}" if harm else "")


def _situation(context: MenuContext) -> str:
    say, position = context.say, context.position
    if not position.actions:
        return say("**End turn** draws your two cards and infects cities.")
    values = {"name": context.scene.name(context.seat), "city": context.phrases.name(context.here)}
    if cubes := context.phrases.cubes(context.here):
        where = say("{name} is in {city}. Cubes there: {cubes}.", cubes=cubes, **values)
    else:
        where = say("{name} is in {city}, which has no cubes.", **values)
    return where + " " + say.plural("**{count} action left.**", "**{count} actions left.**", position.actions)


def actions(context: MenuContext) -> list[Entry]:
    builders = (_railway, _purify, _hospital, _share, _research, _power, _end)
    first = [travel.go_to(context), _treat(context), *_repeated_treatment(context)]
    return first + [build(context) for build in builders]


def _colour_names(context: MenuContext, colour: Colour) -> tuple[str, ...]:
    say = context.say
    return (*in_every_language(names.COLOURS[colour], say), *in_every_language(names.DISEASES[colour], say))


def _treat(context: MenuContext) -> Entry:
    say = context.say
    by_colour = {
        colour: list(moves) for colour, moves in groupby(context.of(m.Treat), lambda move: move.colour)
    }
    if not by_colour:
        return context.barred(m.Treat("red"), key="treat")
    entries: list[Entry] = []
    for colour in COLOURS:
        typed = _colour_names(context, colour)
        if colour not in by_colour:
            entries.append(context.barred(m.Treat(colour), names=typed))
            continue
        slow = _takes_two(context, m.Treat(colour))
        label = N_("Treat {colour}: 2 actions") if slow else N_("Treat {colour}")
        title = say(label, colour=context.phrases.colour(colour))
        entries.append(
            Menu(
                key=colour,
                label=title,
                emoji=SHAPES[colour],
                names=typed,
                prompt=say("Which second cube does the Rural Doctor remove?"),
                entries=[
                    *_second_cubes(context, by_colour[colour]),
                    Pick(label=say("No second cube"), title=title, moves=(m.Treat(colour),)),
                ],
            )
        )
    only = next(iter(by_colour)) if len(by_colour) == 1 else None
    slow = only is not None and _takes_two(context, m.Treat(only))
    return Menu(
        key="treat",
        label=say("Treat: 2 actions") if slow else say("Treat"),
        emoji=SHAPES[only] if only else "",
        prompt=say("Treat which colour?"),
        entries=entries,
        place="action" if len(context.of(m.Treat)) == 1 else "shared",
        tone="main",
    )


def _repeated_treatment(context: MenuContext) -> list[Entry]:
    """Several cubes of one colour in one press, at an action each."""
    say, position = context.say, context.position
    picks = []
    for move in context.of(m.Treat):
        if move.also or _takes_two(context, move):
            continue
        for count in range(2, min(position.cubes_in(context.here)[move.colour], position.actions) + 1):
            label = say.plural(
                "Remove {count} {colour} cube: {count} action",
                "Remove {count} {colour} cubes: {count} actions",
                count,
                colour=context.phrases.colour(move.colour),
            )
            picks.append(Pick(label=label, title=label, emoji=SHAPES[move.colour], moves=(move,) * count))
    # The Rural Doctor's second cubes do the same for fewer actions.
    if not picks or position.players[context.seat].role == "rural_doctor":
        return []
    return [Menu(key="treats", label=say("Treat"), entries=picks, place="shared")]


def _takes_two(context: MenuContext, move: m.Treat) -> bool:
    return actions_to_treat(context.position, context.here, move) > 1


def _second_cubes(context: MenuContext, legal: list[m.Treat]) -> list[Entry]:
    """The Rural Doctor's. One that typhus makes cost an action says so, or is barred on a last action."""
    position, colour = context.position, legal[0].colour
    if position.players[context.seat].role != "rural_doctor":
        return []
    entries: list[Entry] = []
    for move in second_cubes(position, context.here, colour):
        assert move.also
        pick = context.cube(move, *move.also)
        text = (
            N_("Treat {colour}, and a {other} cube in {city} too: 2 actions")
            if _takes_two(context, move)
            else N_("Treat {colour}, and a {other} cube in {city} too")
        )
        city, other = context.phrases.name(move.also[0]), context.phrases.colour(move.also[1])
        pick = replace(
            pick, title=context.say(text, colour=context.phrases.colour(colour), other=other, city=city)
        )
        if move not in legal:
            entries.append(context.barred(move, names=(pick.label,)))
        elif _takes_two(context, move) and not _takes_two(context, m.Treat(colour)):
            label = context.say("{cube}: 2 actions in all", cube=pick.label)
            entries.append(replace(pick, label=label, names=(pick.label,)))
        else:
            entries.append(pick)
    return entries


def _railway(context: MenuContext) -> Entry:
    say, phrases, box = context.say, context.phrases, context.position.box
    by_city = {
        city: list(moves) for city, moves in groupby(context.of(m.BuildRailway), lambda move: move.city)
    }
    if not by_city:
        return context.barred(
            m.BuildRailway(box.neighbours[context.here][0] if context.here else ""), key="railway"
        )
    entries: list[Entry] = []
    for city, moves in by_city.items():
        name = phrases.name(city)
        onward = [
            replace(
                context.card(move, move.then),
                title=say("Railways to {city} and on to {then}", city=name, then=phrases.name(move.then)),
            )
            for move in moves
            if move.then
        ]
        one = Pick(
            label=say("Just the one"),
            title=say("Railway to {city}", city=name),
            moves=(m.BuildRailway(city),),
        )
        entries.append(
            Menu(
                key=city,
                label=name,
                emoji=phrases.shape(city),
                names=phrases.typed(city),
                prompt=say("Lay a second railway on from {city}, in the same action?", city=name),
                entries=[*onward, one],
            )
        )
    if context.private:
        entries += [
            context.barred(m.BuildRailway(city), names=phrases.typed(city))
            for city in box.cities
            if city not in by_city
        ]
    prompt = say("Lay a railway from {city} to where?", city=phrases.name(context.here))
    return Menu(
        key="railway",
        label=say("Railway"),
        prompt=prompt,
        entries=entries,
        place="shared",
        ask=len(by_city) > 1,
    )


def _purify(context: MenuContext) -> Entry:
    say, box = context.say, context.position.box
    by_region = {
        region: list(moves) for region, moves in groupby(context.of(m.Purify), lambda move: move.region)
    }
    if not by_region:
        return context.barred(
            m.Purify(box.regions_at[context.here][0] if context.here else 0, ""), key="purify"
        )
    entries: list[Entry] = [
        Menu(
            key=str(region),
            label=context.region_label(region),
            note=context.region_note(region),
            names=(str(region),),
            prompt=say("Which card do you spend to purify {region}?", region=context.phrases.region(region)),
            entries=[_purify_with(context, move, moves) for move in moves],
            ask=True,
        )
        for region, moves in by_region.items()
    ]
    if context.private:
        entries += [
            context.barred(m.Purify(region, ""), names=(str(region),))
            for region in box.regions
            if region not in by_region
        ]
    prompt = say("Purify which region? Each token there stops one cube from reaching any of its cities.")
    return Menu(key="purify", label=say("Purify"), prompt=prompt, entries=entries, place="shared")


def _purify_with(context: MenuContext, move: m.Purify, all_moves: list[m.Purify]) -> Pick:
    if move.extra or not any(other.extra for other in all_moves):
        card, region = context.phrases.name(move.card), context.phrases.region(move.region)
        title = context.say("Spend {card} to purify {region}", card=card, region=region)
        return replace(context.card(move, move.card), title=title)
    label = context.say("{card}, without the third token", card=context.phrases.name(move.card))
    return Pick(label=label, emoji=context.phrases.shape(move.card), moves=(move,))


def _hospital(context: MenuContext) -> Entry:
    if not context.of(m.BuildHospital):
        return context.barred(m.BuildHospital(), key="hospital")
    say, here, moves = context.say, context.here, (m.BuildHospital(),)
    emoji, moved = context.phrases.shape(here), warnings.of_hospital(context, here)
    label = say("Move hospital") if moved else say("Hospital")
    lines = list(filter(None, (moved, warnings.of_last_cards(context, here))))
    if not lines:
        return Pick(key="hospital", label=label, emoji=emoji, moves=moves, place="action")
    question = say("Spend the card of {city} to put the hospital there?", city=context.phrases.name(here))
    return Menu(
        key="hospital",
        label=label,
        emoji=emoji,
        prompt="\n".join([*lines, question]),
        entries=[Pick(label=say("Yes, put it here"), moves=moves, tone="grave")],
        place="action",
        ask=True,
    )


def _share(context: MenuContext) -> Entry:
    say = context.say
    moves: list[m.Give | m.Take] = [*context.of(m.Give), *context.of(m.Take)]
    if not moves:
        return context.barred(m.Give(context.seat), key="share")
    picks = []
    for move in moves:
        values = {"card": context.phrases.name(context.here), "name": context.scene.label(move.seat)}
        label = (
            say("Give {card} to {name}", **values)
            if isinstance(move, m.Give)
            else say("Take {card} from {name}", **values)
        )
        picks.append(
            Pick(label=label, title=label, names=(values["name"],), note=context.waits(move), moves=(move,))
        )
    if len(picks) == 1 and not picks[0].note:
        return Menu(key="share", label=picks[0].label, entries=picks, place="action")
    return Menu(
        key="share",
        label=say("Share"),
        prompt=say("Share with whom?"),
        entries=picks,
        place="shared",
        ask=True,
    )


def _research(context: MenuContext) -> Entry:
    say, phrases = context.say, context.phrases
    moves = context.of(m.Research)
    if not moves:
        return context.barred(m.Research(()), key="research")
    held = {card for move in moves for card in move.cards}
    picks = []
    for move in moves:
        kept = say.all_of(map(phrases.name, sorted(held - set(move.cards))))
        label = say("Keep {cards}", cards=kept) if kept else say("Spend all five")
        picks.append(Pick(label=label, names=(kept or label,), moves=(move,)))
    prompt = say("Research takes five cards. Which do you keep?")
    return Menu(
        key="research",
        label=say("Research"),
        emoji="🔬",
        prompt=prompt,
        entries=picks,
        place="action",
        tone="good",
    )


def _power(context: MenuContext) -> Entry:
    say, phrases = context.say, context.phrases
    if context.of(m.Look):
        label = say("Look ahead")
        prompt = say("Spend an action to see and reorder the next three player cards? This cannot be undone.")
        title, note = (
            say("Look at the next three player cards"),
            say("You reorder them. This cannot be undone."),
        )
        entries = [Pick(label=say("Look"), title=title, note=note, moves=(m.Look(),), tone="main")]
    elif irrigations := context.of(m.Irrigate):
        label = say("Place a token")
        prompt = say("Which region gets a purification token?")
        entries = [
            replace(
                context.region(move, move.region),
                title=say("Place a token in {region}", region=phrases.region(move.region)),
            )
            for move in irrigations
        ]
    elif exchanges := context.of(m.Exchange):
        label = say("Swap a card")
        city = phrases.card(context.here)
        if exchanges[0].card == context.here:
            prompt = say("Which card do you take from the discards for {city}?", city=city)
            entries = [
                _swap(context, move, move.discarded)
                for move in sorted(exchanges, key=lambda move: move.discarded)
            ]
        else:
            prompt = say("Which card do you give up to take {city} from the discards?", city=city)
            entries = [_swap(context, move, move.card) for move in exchanges]
    else:
        return _no_power(context)
    return Menu(key="role", label=label, prompt=prompt, entries=entries, place="shared", ask=True)


def _swap(context: MenuContext, move: m.Exchange, card: str) -> Pick:
    name = context.phrases.name
    title = context.say(
        "Swap {card} for {other} from the discards", card=name(move.card), other=name(move.discarded)
    )
    return replace(context.card(move, card), title=title)


def _no_power(context: MenuContext) -> Barred:
    role = context.position.players[context.seat].role
    probe = (
        m.Irrigate(0) if role == "agronomist" else m.Exchange("", "") if role == "politician" else m.Look()
    )
    return context.barred(probe, key="role")


def _end(context: MenuContext) -> Entry:
    say, unused = context.say, context.position.actions
    if not context.of(m.EndTurn):
        return context.barred(m.EndTurn(), key="end")
    if harm := sure_harm(context.position):
        return _harmful_end(context, harm)
    return Menu(
        key="end",
        label=say("End turn"),
        prompt=say.plural(
            "You still have an action. End your turn anyway?",
            "You still have {count} actions. End your turn anyway?",
            unused,
        ),
        entries=[Pick(label=say("Yes, end my turn"), names=("yes",), moves=(m.EndTurn(),), tone="grave")],
        place="end",
        tone="plain" if unused else "main",
        ask=unused > 0,
    )


def _harmful_end(context: MenuContext, harm: SureHarm) -> Menu:
    say, warning = context.say, warnings.of_harm(context, harm)
    confirm = say("Yes, end it and lose") if harm.loss else say("Yes, end it and be overrun")
    return Menu(
        key="end",
        label=say("End turn and lose") if harm.loss else say("End turn and be overrun"),
        prompt=f"⚠️ {warning}",
        entries=[
            Pick(label=confirm, moves=(m.EndTurn(),), tone="grave"),
            # `/iberia end anyway:True` sends "yes", which accepts unused actions and nothing worse.
            Barred(label="yes", reason=warning),
        ],
        place="end",
        tone="grave",
        ask=True,
    )
