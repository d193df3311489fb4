"""Notre Dame's choices as a menu. Each says what it would give this player now."""

from collections.abc import Sequence

from render.menu import Barred, Entry, Menu, Pick
from render.notredame import effects, names, plan
from render.notredame.phrases import EMOJI, Phrases
from render.notredame.questions import DECLINES, QUESTIONS
from render.notredame.refusals import REFUSALS
from render.refusals import explain
from render.scene import Scene
from render.screen import Tone
from render.text.language import N_
from render.text.typed import in_every_language
from rules.contract import Move
from rules.notredame import moves as m
from rules.notredame import plans
from rules.notredame.actions import wanted_colours
from rules.notredame.components import ACTIONS, Action
from rules.notredame.game import NotreDame, has_all_cards, objection, turn_in
from rules.notredame.position import Stage, Takings, View
from rules.notredame.turn import Topic

#: The choices whose worth is plain from their own name.
_SELF_EXPLAINED: tuple[Topic, ...] = ("lift", "destination", "fill", "lose_cube", "travellers")


def top_menu(scene: Scene[View]) -> Menu:
    if scene.viewer is not None:
        return _Choices(scene).menu()
    if scene.view.position.drafting:
        prompt = scene.say("Your cards are in your DMs, and under **My hand**.")
    elif len(scene.table.humans) > 1 and any(
        seat not in scene.waiting and scene.view.position.players[seat].stage < Stage.PLAGUE
        for seat in scene.table.humans
    ):
        prompt = scene.say(
            "Play in your DMs or under **My hand**. Everyone else can plan their round there too."
        )
    else:
        prompt = scene.say("Play in your DMs or under **My hand**.")
    return Menu(label="", prompt=prompt, takes_back=True)


class _Choices:
    def __init__(self, scene: Scene[View]) -> None:
        self._scene = scene
        self._view = scene.view
        self._say = scene.say
        self._phrases = Phrases(scene.view.position, scene.say)
        self._stages = plans.outlook(turn_in(scene.view)) if has_all_cards(scene.view) else []
        self._open = self._stages[-1] if self._stages and self._stages[-1].question else None

    def menu(self) -> Menu:
        say, moves = self._say, self._scene.moves
        topic = self._open.question.topic if self._open and self._open.question else None
        picks = [
            self._pick(move, topic) for move in moves if isinstance(move, m.Choice | m.Pick | m.ChangePick)
        ]
        command = (
            "pick"
            if self._view.pack
            else {"card": "play", "hire": "hire", "hire_again": "hire"}.get(topic or "")
        )
        probes: dict[str, Move] = {"pick": m.Pick("bank"), "play": m.Play("bank"), "hire": m.Hire("")}
        entries: list[Entry] = [
            Barred(key=key, label="", reason=self._why_not(probe), place="action")
            for key, probe in probes.items()
            if key != command
        ]
        if command:
            barred = self._others(command, picks)
            entries.append(Menu(key=command, label="", entries=[*picks, *barred], place="inline", ask=True))
        else:
            entries += picks
        if m.ConfirmPlan() in moves:
            entries.append(self._plan_control(N_("Confirm plan"), m.ConfirmPlan(), "main"))
        if m.PlanRound() in moves:
            entries.append(self._plan_control(N_("Plan the whole round"), m.PlanRound(), "plain"))
        ways_back = {m.Back(): say("Back"), m.ClearPlan(): say("Start again")}
        entries += [
            Pick(label=label, moves=(move,), place="end")
            for move, label in ways_back.items()
            if move in moves
        ]
        entries.append(self._sheet())
        planned = any(move in moves for move in ways_back)
        return Menu(
            label="", prompt="\n".join(self._prompt()), entries=entries, takes_back=planned or not self._hired
        )

    def _plan_control(self, label: str, move: Move, tone: Tone) -> Pick:
        typed = in_every_language(label, self._say)
        return Pick(label=typed[0], names=typed, moves=(move,), tone=tone, place="end")

    @property
    def _hired(self) -> bool:
        """A hire is the one thing here that can be undone, since it shows no card."""
        return self._view.position.players[self._scene.seat or 0].stage == Stage.PLAGUE

    def _why_not(self, move: Move) -> str:
        return explain(self._scene, objection(self._view, move), REFUSALS)

    def _others(self, command: str, picks: Sequence[Pick]) -> list[Barred]:
        """Every other card and person is known by name, so that it is never taken for a typo."""
        known = (names.PERSONS if command == "hire" else names.ACTIONS).values()
        reason = {"pick": "not_in_pack", "play": "not_in_hand", "hire": "not_on_offer"}[command]
        offered = {pick.names for pick in picks}
        return [
            Barred(label=typed[0], names=typed, reason=explain(self._scene, reason, REFUSALS))
            for name in known
            if (typed := in_every_language(name, self._say)) not in offered
        ]

    def _prompt(self) -> list[str]:
        say, view = self._say, self._view
        if view.pack:
            return [self._draft_question(), *self._effects(view.pack)]
        if not has_all_cards(view):
            return [say("Your next cards come as soon as your neighbour has picked.")]
        lines = plan.steps(view, say)
        lines += filter(None, [plan.what_next(self._scene)])
        if self._open is None or self._open.question is None:
            return lines
        topic = self._open.question.topic
        first = topic == "card" and self._open.stage == Stage.FIRST_CARD
        lines.append(f"**{say('Which card do you play first?') if first else say(QUESTIONS[topic])}**")
        if topic == "card":
            lines += self._effects(sorted({card.action for card in self._open.turn.hand}))
        return lines

    def _draft_question(self) -> str:
        scene, say = self._scene, self._say
        assert scene.viewer is not None
        if scene.viewer not in scene.waiting:
            return say("You can still change your pick to one of these:")
        neighbour = scene.name((scene.viewer + 1) % len(self._view.position.players))
        return say("**Which card do you keep?** The rest goes to {name}.", name=neighbour)

    def _effects(self, cards: Sequence[Action]) -> list[str]:
        say = self._say
        return [
            say("{card}: {effect}", card=self._phrases.card(card), effect=say(effects.ACTIONS[card]))
            for card in cards
        ]

    def _pick(self, move: Move, topic: Topic | None) -> Pick:
        say, name = self._say, self._phrases.choice(move, topic)
        typed: tuple[str, ...] = (name,)
        emoji = ""
        match move:
            case m.Pick(action) | m.ChangePick(action) | m.Play(action) | m.ChooseSector(action):
                typed, emoji = in_every_language(names.ACTIONS[action], say), EMOJI[action]
            case m.Hire(person):
                typed = in_every_language(names.PERSONS[person], say)
            case m.Lift(site):
                typed, emoji = (name, *in_every_language(names.ACTIONS[site], say)), EMOJI[site]
            case m.TakeBonus(bonus):
                typed = in_every_language(names.BONUSES[bonus], say)
            case m.Decline() if topic:
                typed = in_every_language(DECLINES[topic], say)
            case m.Drive(market, True):
                emoji = "✉️"
                typed = (name, names.market_name(market))
        gains = self._gains(move, topic)
        label = say("{choice}: {gains}", choice=name, gains=gains) if gains else name
        return Pick(label=label, names=typed, emoji=emoji, moves=(move,))

    def _gains(self, move: Move, topic: Topic | None) -> str:
        if (
            topic in _SELF_EXPLAINED
            or isinstance(move, m.Decline)
            or (isinstance(move, m.Drive) and not move.collect)
        ):
            return ""
        preview = NotreDame().preview(self._view, move)
        sofar = self._open.turn.takings if self._open else Takings()
        if isinstance(move, m.TakeBonus):
            return self._say("nothing") if preview.gives == sofar else ""
        if isinstance(move, m.Hire) and preview.lasting and preview.gives == sofar:
            return ""
        return self._phrases.prospect(preview, sofar)

    def _sheet(self) -> Menu:
        """The cards, and what the player has seen of each deck."""
        say, phrases, view = self._say, self._phrases, self._view
        lines = [
            say("**The action cards**"),
            *self._effects(ACTIONS),
            say("**Cards you have had from each deck this period**"),
        ]
        for owner in range(len(view.position.players)):
            seen = {action for group in view.seen if group.owner == owner for action in group.actions}
            cards = say.series(phrases.action(action) for action in ACTIONS if action in seen) or say(
                "nothing yet"
            )
            lines.append(say("{name}: {cards}", name=self._scene.name(owner), cards=cards))
        wanted = wanted_colours(view.position.players[self._scene.seat or 0].colours, view.position.messages)
        if wanted:
            letters = say.one_of(names.BOROUGHS[colour] for colour in sorted(wanted))
            lines.append(say("Your next message must be from borough {letters}.", letters=letters))
        return Menu(key="cards", label=say("Card guide"), prompt="\n".join(lines), place="extra")
