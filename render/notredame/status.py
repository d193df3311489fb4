"""The position in words: whose move it is, the persons and the plague, the scores, and the alt text."""

from collections import Counter
from collections.abc import Sequence

from render.notredame import names, plan
from render.notredame.phrases import Phrases
from render.scene import Scene
from render.text.language import N_, Language
from rules.notredame import plans
from rules.notredame.components import LAST_RAT_SPACE, ROUNDS
from rules.notredame.game import if_done_now, turn_in
from rules.notredame.moves import Hire
from rules.notredame.position import Position, Stage, View

_TURNS = {
    Stage.FIRST_CARD: N_("{names}, play your first card of round {round}."),
    Stage.SECOND_CARD: N_("{names}, play your second card of round {round}."),
    Stage.HIRE: N_("{names}, choose whom to hire in round {round}."),
    Stage.PLAGUE: N_("{names}, the rats have overrun you: choose the cube to lose."),
}


def headline(scene: Scene[View]) -> str:
    position, say, viewer = scene.view.position, scene.say, scene.viewer
    if scene.outcome:
        return "🏆 " + say.plural(
            "{names}, Notre Dame is over, and {winners} has won!",
            "{names}, Notre Dame is over, and {winners} share the win!",
            len(scene.outcome.winners),
            names=say.all_of(map(scene.called, range(len(position.players)))),
            winners=say.all_of(map(scene.name, scene.outcome.winners)),
        )
    if viewer is not None and (about_plan := _plan_headline(scene, viewer)):
        return about_plan
    if viewer is not None and viewer not in scene.waiting:
        if plan.saves_a_wait(scene):
            return say("You can plan your round now, before your turn comes.")
        return say("The game is waiting for {names}.", names=say.all_of(map(scene.name, scene.waiting)))
    who = {
        "names": say.all_of(map(scene.called, scene.waiting if viewer is None else [viewer])),
        "round": position.round,
    }
    if not position.drafting:
        return say(_TURNS[position.stage], **who)
    if viewer is None:
        return say("Round {round} is being drafted by DM. Still to pick: {names}.", **who)
    return say("{names}, pick a card for round {round}.", **who)


def _plan_headline(scene: Scene[View], viewer: int) -> str:
    """Empty unless the plan cannot go on without its player."""
    view, say = scene.view, scene.say
    if not view.secrets.plan:
        return ""
    who = {"names": scene.called(viewer), "round": view.position.round}
    now = turn_in(view)
    last = plans.outlook(now)[-1]
    if last.question and any(step.intent.stage == last.stage for step in plans.stopped(now)):
        return say("{names}, your plan for round {round} has stopped: choose a step again.", **who)
    if view.secrets.paused:
        return say("{names}, finish and confirm your plan for round {round}.", **who)
    return ""


def brief(scene: Scene[View]) -> str:
    view, say = scene.view, scene.say
    position, phrases = view.position, Phrases(view.position, say)
    lines = [
        say(
            "The plague is {rats}, and {persons} are for hire.",
            rats=phrases.rats(position.rats),
            persons=say.all_of(map(phrases.person, position.persons)),
        )
    ]
    if view.seat is not None:
        lines.append(player_line(position, view.seat, scene.name(view.seat), say))
        lines.append(say("**Your prestige is {total}.**", total=view.secrets.total))
        if view.hand and position.drafting:
            lines.append(_own_cards(view, phrases, say))
    elif scene.seat is not None:
        lines.append(player_line(position, scene.seat, scene.name(scene.seat), say))
    return "\n".join(lines)


def summary(scene: Scene[View]) -> str:
    view, say = scene.view, scene.say
    position = view.position
    phrases = Phrases(position, say)
    if position.final:
        return "\n".join(_scores(scene))
    lines = [
        say(
            "**Round {round} of {rounds}:** the plague is {rats}.",
            round=position.round,
            rounds=ROUNDS,
            rats=phrases.rats(position.rats),
        )
    ]
    lines += [person_line(view, person, phrases, say) for person in position.persons]
    if position.options.new_persons and (coming := [p for period in position.grey for p in period]):
        lines.append(
            "-# " + say("Grey persons to come: {persons}.", persons=say.series(map(phrases.person, coming)))
        )
    lines.append("")
    for step in range(len(position.players)):
        seat = (position.start + step) % len(position.players)
        lines.append(player_line(position, seat, f"**{scene.name(seat)}**", say))
    if view.seat is not None:
        lines += ["", *own_holdings(view, view.seat, phrases, say)]
    return "\n".join(lines)


def person_line(view: View, person: str, phrases: Phrases, say: Language) -> str:
    rats = phrases.rats(view.position.box.rats[person])
    line = say(
        "**{person}** ({rats}): {effect}",
        person=phrases.person(person),
        rats=rats,
        effect=phrases.effect(person),
    )
    # What the Scholar gives depends on the card left over.
    if view.seat is not None and person != "scholar":
        preview = if_done_now(view, Hire(person))
        if not (preview.topic or preview.lasting):
            line += " " + say("*For you now: {gains}.*", gains=phrases.prospect(preview))
    return line


def player_line(position: Position, seat: int, name: str, say: Language) -> str:
    player, phrases = position.players[seat], Phrases(position, say)
    if player.stage == Stage.DONE:
        text = N_("{name} has {coins} and {cubes}. Rat at {rat}.")
    elif player.overrun_by(position.rats):
        text = N_("{name} has {coins} and {cubes}. Rat at {rat}, ⚠️ heading past {last}.")
    else:
        text = N_("{name} has {coins} and {cubes}. Rat at {rat}, heading for {after}.")
    return say(
        text,
        name=name,
        coins=phrases.coins(player.coins),
        cubes=phrases.cubes(player.cubes),
        rat=player.rat,
        after=player.rat_after(position.rats),
        last=LAST_RAT_SPACE,
    )


def own_holdings(view: View, seat: int, phrases: Phrases, say: Language) -> list[str]:
    lines = [
        say("**Your prestige is {total}.**", total=view.secrets.total),
        say("Your borough: {pieces}.", pieces=phrases.borough(seat)),
    ]
    supply = view.position.players[seat].supply
    lines.append(
        say.plural(
            "{count} of your cubes is in the general supply.",
            "{count} of your cubes are in the general supply.",
            supply,
        )
    )
    if messages := Counter(view.secrets.messages):
        kinds = (
            say("{count} × ({reward})", count=count, reward=phrases.message(reward))
            for reward, count in messages.items()
        )
        lines.append(say("Your messages: {messages}.", messages=say.series(kinds)))
    if view.hand:
        lines.append(_own_cards(view, phrases, say))
    if view.foreseen:
        persons = say.all_of(map(phrases.person, view.foreseen))
        lines.append(say("The grey persons to come are {persons}, in that order.", persons=persons))
    return lines


def _own_cards(view: View, phrases: Phrases, say: Language) -> str:
    return say("Your cards: {cards}.", cards=say.series(phrases.card(card.action) for card in view.hand))


def _scores(scene: Scene[View]) -> list[str]:
    position, say, outcome = scene.view.position, scene.say, scene.outcome
    assert position.final is not None
    assert outcome is not None
    lines = []
    for seat in sorted(range(len(position.players)), key=outcome.ranks.__getitem__):
        score, player = outcome.scores[seat], position.players[seat]
        lines.append(
            say(
                "**Place {rank}: {name}, {score} prestige**",
                rank=outcome.ranks[seat],
                name=scene.name(seat),
                score=score,
            )
        )
        sources = [
            say("{source} {prestige}", source=say(label), prestige=prestige)
            for source, label in names.SOURCES.items()
            if (prestige := position.final[seat].get(source))
        ]
        if outcome.scores.count(score) > 1:
            sources.append(say("tie-break on coins and cubes {count}", count=player.coins + player.cubes))
        lines += [say.series(sources)] * bool(sources)
    return lines


def alt_text(view: View, players: Sequence[str], say: Language) -> str:
    position = view.position
    phrases = Phrases(position, say)
    parts = [
        say(
            "Paris in round {round} of Notre Dame, with {persons} and {rats}.",
            round=position.round,
            persons=say.series(map(phrases.person, position.persons)),
            rats=phrases.rats(position.rats),
        )
    ]
    if view.pack:
        parts.append(say("You can pick {cards}.", cards=say.one_of(map(phrases.action, view.pack))))
    if view.hand:
        parts.append(
            say("Your cards: {cards}.", cards=say.series(phrases.action(card.action) for card in view.hand))
        )
    # Coins and rats are in the message's text too, so the pieces come first.
    parts += [
        say(
            "{name} has {pieces}, and a carriage at {market}.",
            name=name,
            pieces=phrases.borough(seat),
            market=names.market_name(player.carriage),
        )
        for seat, (name, player) in enumerate(zip(players, position.players, strict=True))
    ]
    if position.messages:
        markets = say.series(map(names.market_name, sorted(position.messages)))
        parts.append(say("Messages lie at {markets}.", markets=markets))
    return " ".join(parts)
