"""Iberia behind the presenter's contract."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

import msgspec

from render.iberia import chart, effects, highlights, lobby, look, motives, reference, status, tried
from render.iberia.menus import top_menu
from render.iberia.menus.decisions import PRIVATE
from render.iberia.picture import draw_board, draw_board_with_routes
from render.iberia.story import Story, set_up
from render.menu import Menu
from render.motive import Motive
from render.presenter import Holding, Presenter
from render.records.turns import TurnsSeenBy
from render.reference import Topic
from render.scene import Scene
from render.screen import Picture
from render.speech import Speech
from render.text.language import N_, Language
from rules.chance import Chance
from rules.contract import Event, Move
from rules.iberia import diseases
from rules.iberia.flow import waiting
from rules.iberia.position import Options, View


class IberiaPresenter(Presenter[View]):
    title = N_("Iberia")
    pitch = lobby.PITCH
    guide = tuple(lobby.GUIDE.values())
    aim = lobby.AIM
    best_scores = N_("Most diseases researched: {scores}.")
    difficulty_labels = MappingProxyType(
        {"introductory": N_("Introductory"), "standard": N_("Standard"), "heroic": N_("Heroic")}
    )

    def options(self, chosen: Mapping[str, object], say: Language) -> list[str]:
        options = msgspec.convert(chosen, Options)
        lines = [say(values[getattr(options, name)]) for name, values in lobby.OPTIONS.items()]
        if options.patients:
            lines.append(say(effects.PATIENTS))
        if not isinstance(options.diseases, int):
            lines += [
                status.disease(colour, say) for colour in diseases.chosen(options.diseases, Chance.seeded(0))
            ]
        elif options.diseases:
            drawn = say.plural(
                "{count} historical disease is drawn at random.",
                "{count} historical diseases are drawn at random.",
                options.diseases,
            )
            lines.append(drawn)
        return lines + [say(lobby.NO_DANGER_MAP)] * (not options.danger)

    def seats(self, view: View) -> int:
        return len(view.position.players)

    def chart(self, seen_by: TurnsSeenBy[View], names: Sequence[str], say: Language) -> Picture:
        return chart.chart(seen_by, names, say)

    def chapter(self, view: View, say: Language) -> str:
        return chart.chapter(view, say)

    def motive(self, motive: Motive, names: Sequence[str], say: Language) -> str:
        return motives.explain(motive, names, say)

    def reference(self, view: View, say: Language) -> Sequence[Topic]:
        return reference.chapters(view.position, say)

    def overview(self, scene: Scene[View]) -> list[str]:
        return look.Look(scene).overview()

    def board_in_words(self, scene: Scene[View]) -> Sequence[Topic]:
        return look.Look(scene).topics()

    def headline(self, scene: Scene[View]) -> str:
        return status.headline(scene)

    def set_up(self, scene: Scene[View]) -> list[str]:
        return Speech.of(scene, look.signs).lines(set_up(scene))

    def story(self, scene: Scene[View], events: Sequence[Event]) -> list[str]:
        return Speech.of(scene, look.signs).lines(Story(scene, events).lines())

    def highlights(self, scene: Scene[View], events: Sequence[Event]) -> list[range]:
        return highlights.highlights(scene, events)

    def brief(self, scene: Scene[View]) -> str:
        return status.brief(scene)

    def summary(self, scene: Scene[View]) -> str:
        return status.summary(scene)

    def menu(self, scene: Scene[View]) -> Menu:
        top = top_menu(scene)
        return Speech.of(scene, look.signs).menu(look.with_room_for_look(top) if scene.text_only else top)

    def picture(self, view: View, names: Sequence[str], changes: Sequence[Event], say: Language) -> Picture:
        position = view.position
        alt = status.alt_text(position, names, say)
        return Picture.of(alt, draw_board, position, names, waiting(position), changes, say=say)

    def picture_with_routes(
        self,
        view: View,
        names: Sequence[str],
        changes: Sequence[Event],
        routes: Sequence[Sequence[Event]],
        say: Language,
    ) -> Picture:
        plain, position = self.picture(view, names, changes, say), view.position
        subjects = position, names, waiting(position), changes, routes
        return Picture.of(plain.alt, draw_board_with_routes, *subjects, say=say) if any(routes) else plain

    def step(self, scene: Scene[View], moves: Sequence[Move]) -> str:
        return tried.step(scene, moves) or super().step(scene, moves)

    def danger(self, view: View) -> tuple[float, ...]:
        return tried.chances(view.position)

    def danger_change(self, before: Sequence[float], after: Sequence[float], say: Language) -> str:
        return tried.change(before, after, say)

    def holding(self, view: View) -> Holding:
        assert view.seat is not None
        position = view.position
        step = position.pending[-1] if view.seat in waiting(position) else None
        decision = type(step).__name__ if isinstance(step, PRIVATE) else ""
        return Holding(" ".join(sorted(position.players[view.seat].hand)), decision)

    def refusal(self, scene: Scene[View], reason: str) -> str:
        return status.refusal(scene, reason)
