"""Notre Dame behind the presenter's contract."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from render.menu import Exhibit, Menu
from render.motive import Motive
from render.notredame import chart, highlights, look, motives, reference, status
from render.notredame.guide import AIM, GUIDE, OPTIONS, PITCH
from render.notredame.menu import top_menu
from render.notredame.picture import draw_board, draw_close_up
from render.notredame.refusals import REFUSALS
from render.notredame.story import Story, set_up
from render.presenter import Holding, Presenter
from render.records.turns import TurnsSeenBy
from render.reference import Topic
from render.refusals import explain
from render.scene import Scene
from render.screen import Picture
from render.speech import Speech
from render.text.language import N_, Language
from rules.contract import Event
from rules.notredame import draft, plans
from rules.notredame.game import has_all_cards, turn_in
from rules.notredame.moves import Drive
from rules.notredame.position import Options, View
from rules.notredame.rounds import waiting


class NotreDamePresenter(Presenter[View]):
    title = N_("Notre Dame")
    pitch = PITCH
    guide = tuple(GUIDE.values())
    aim = AIM
    best_scores = N_("Most prestige: {scores}.")

    def options(self, chosen: Mapping[str, object], say: Language) -> list[str]:
        options = msgspec.convert(chosen, Options)
        return [say(sentences[getattr(options, name)]) for name, sentences in OPTIONS.items()]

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
        return Speech.of(scene, look.signs).lines(Story(scene).lines(events))

    def highlights(self, scene: Scene[View], events: Sequence[Event]) -> list[range]:
        return highlights.highlights(scene, events)

    def brief(self, scene: Scene[View]) -> str:
        return status.brief(scene)

    def summary(self, scene: Scene[View]) -> str:
        return status.summary(scene)

    def menu(self, scene: Scene[View]) -> Menu:
        top = top_menu(scene)
        if _is_close_up(scene):
            whole = partial(self._whole_table, scene)
            entry = Menu(key="table", label=scene.say("Whole table"), place="extra", exhibit=whole)
            top = dataclasses.replace(top, entries=[*top.entries, entry])
        return Speech.of(scene, look.signs).menu(top)

    def _whole_table(self, scene: Scene[View]) -> Exhibit:
        return Exhibit(status.summary(scene), self.picture(scene.view, _names(scene), scene.recap, scene.say))

    def picture(self, view: View, names: Sequence[str], changes: Sequence[Event], say: Language) -> Picture:
        return _picture(draw_board, view, names, changes, say)

    def close_up(self, scene: Scene[View]) -> Picture | None:
        if not _is_close_up(scene):
            return None
        return _picture(draw_close_up, scene.view, _names(scene), scene.recap, scene.say)

    def holding(self, view: View) -> Holding:
        """A hand changes only by its seat's choices, so only decisions and stops bring a DM."""
        assert view.seat is not None
        position = view.position
        if has_all_cards(view):
            now = turn_in(view)
            if stopped := plans.stopped(now):
                return Holding("", f"stopped {position.round} {stopped[-1].intent.stage}")
            undecided = view.secrets.paused or any(stage.question for stage in plans.outlook(now))
            return Holding("", f"plan {position.round}" if undecided else "")
        if view.seat in waiting(position):
            return Holding("", f"pick {position.round} {position.players[view.seat].picks}")
        return Holding("", optional="change" if draft.may_change(position, view.seat) else "")

    def refusal(self, scene: Scene[View], reason: str) -> str:
        return explain(scene, reason, REFUSALS)


def _is_close_up(scene: Scene[View]) -> bool:
    """Not while the carriage's way is asked, which takes the streets, nor once no menu leads to the rest."""
    if scene.viewer is None or scene.text_only or scene.table.status != "playing":
        return False
    return not (scene.view.position.final or scene.offered(Drive))


def _names(scene: Scene[View]) -> list[str]:
    return [occupant.name for occupant in scene.table.occupants]


def _picture(
    draw: Callable[..., bytes], view: View, names: Sequence[str], changes: Sequence[Event], say: Language
) -> Picture:
    # The plan is not drawn, so each step of it can reuse the picture.
    view = replace(view, secrets=replace(view.secrets, plan=(), paused=False))
    alt = status.alt_text(view, names, say)
    return Picture.of(alt, draw, view, names, waiting(view.position), changes, say=say)
