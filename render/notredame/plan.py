"""A player's plan in words: every step, any that has stopped and why, and what happens next."""

from render.notredame import names
from render.notredame.phrases import Phrases
from render.scene import Scene
from render.text.language import N_, Language
from rules.notredame import plans
from rules.notredame.events import PlagueStruck
from rules.notredame.game import has_all_cards, turn_in
from rules.notredame.moves import Decline, Drive, Hire, Play
from rules.notredame.position import Intent, Stage, Takings, View

_STAGES = {
    Stage.FIRST_CARD: N_("First card: {choices}."),
    Stage.SECOND_CARD: N_("Second card: {choices}."),
    Stage.HIRE: N_("Hire: {choices}."),
    Stage.PLAGUE: N_("Cube to lose to the plague: {choices}."),
}


def steps(view: View, say: Language) -> list[str]:
    """A line for each planned step in the order of play, and then where the rat would end."""
    if not view.secrets.plan:
        return []
    phrases, now = Phrases(view.position, say), turn_in(view)
    stages = plans.outlook(now)
    stopped = {step.intent.stage: step for step in plans.stopped(now)}
    lines = []
    for stage in stages:
        if step := stopped.get(stage.stage):
            lines.append(
                f"✋ {_step(step.intent, step.intent.gives, phrases, say)} **{_why(step, phrases, say)}**"
            )
        elif stage.choices:
            lines.append("📝 " + _step(stage.intent, stage.turn.takings, phrases, say))
    lines += [
        "⏸️ " + say("{step} It is on hold.", step=_step(intent, intent.gives, phrases, say))
        for intent in plans.steps_after(view.secrets.plan, stages[-1].stage)
    ]
    plague = [event for event in stages[-1].turn.log if isinstance(event, PlagueStruck)]
    if plague and plague[0].overrun:
        lines.append("⚠️ " + say("With this plan the rats overrun you, which costs 2 prestige and a cube."))
    elif plague:
        lines.append("🐀 " + say("With this plan your rat ends the round at {rat}.", rat=plague[0].rat))
    return lines


def what_next(scene: Scene[View]) -> str:
    """For a viewer who has all three cards. Empty if there is nothing to say."""
    say, secrets = scene.say, scene.view.secrets
    stages = plans.outlook(turn_in(scene.view))
    if not stages:
        return ""
    if plans.steps_after(secrets.plan, stages[-1].stage):
        return say("Choose the open step again. The steps on hold are played only if you then confirm them.")
    if secrets.paused and stages[-1].question:
        return say("Nothing is played until you confirm your plan.")
    if secrets.paused:
        return say("**Confirm plan** plays these steps on your turns. Until then, nothing is played.")
    if secrets.plan and not stages[-1].question:
        return say("Your round is planned. It plays itself, and I will call you if a step has to change.")
    if not secrets.plan and saves_a_wait(scene):
        return say("Plan now and nobody has to wait for you. Your plan is secret, and you can change it.")
    return ""


def saves_a_wait(scene: Scene[View]) -> bool:
    """Whether the viewer has a step to plan ahead of their turn, and another person to wait for them."""
    return (
        scene.viewer not in scene.waiting
        and any(seat != scene.viewer for seat in scene.table.humans)
        and has_all_cards(scene.view)
        and any(stage.question for stage in plans.outlook(turn_in(scene.view)))
    )


def _step(intent: Intent, gives: Takings | None, phrases: Phrases, say: Language) -> str:
    choices = [phrases.choice(choice) for choice in intent.choices if not isinstance(choice, Decline)]
    told = " → ".join(choices) or say("nobody")
    if gives and (gains := phrases.takings(gives)):
        told = say("{choices}, for {gains}", choices=told, gains=gains)
    return say(_STAGES[intent.stage], choices=told)


def _why(step: plans.Stopped, phrases: Phrases, say: Language) -> str:
    match step.illegal:
        case None if step.gives is not None and step.intent.gives is not None:
            gains = phrases.takings(step.gives) or say("nothing")
            return say("This step has stopped, because it would now give {gains}.", gains=gains)
        case None:
            return say("This step has stopped, because its choices have changed.")
        case Drive(market, True) if market not in step.turn.messages:
            return say(
                "This step has stopped, because the message at {market} has been taken.",
                market=names.market_name(market),
            )
        case Play():
            return say("This step has stopped, because you play that card earlier.")
        case Hire() | Decline() if step.intent.stage == Stage.HIRE and not step.turn.player.coins:
            return say("This step has stopped, because you have no coin left for it.")
        case _ if step.intent.stage == Stage.PLAGUE and not step.turn.player.overrun_by(
            step.turn.position.rats
        ):
            return say("This step has stopped, because the rats no longer overrun you.")
        case Decline():
            return say("This step has stopped, because its choices have changed.")
    return say(
        "This step has stopped, because “{choice}” is no longer possible.",
        choice=phrases.choice(step.illegal),
    )
