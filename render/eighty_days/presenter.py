"""Around the World in 80 Days behind the presenter's contract."""

from collections.abc import Sequence

from render.eighty_days import chart, highlights, look, motives, reference, status, tried
from render.eighty_days.guide import AIM, GUIDE, PITCH
from render.eighty_days.menus import PRIVATE_PHASES, top_menu
from render.eighty_days.names import TITLE
from render.eighty_days.picture import draw_board
from render.eighty_days.story import Story, set_up
from render.menu import Menu
from render.motive import Motive
from render.presenter import Holding, Presenter
from render.records.turns import TurnsSeenBy
from render.reference import Topic
from render.scene import Scene
from render.screen import Picture
from render.speech import Speech
from render.text.language import N_, Language
from render.tried import LEAVE_READY
from rules.contract import Event, Move
from rules.eighty_days.position import View


class EightyDaysPresenter(Presenter[View]):
    title = TITLE
    short_title = N_("80 Days")
    pitch = PITCH
    guide = tuple(GUIDE.values())
    aim = AIM
    meanwhile = LEAVE_READY
    best_scores = N_("Fastest wins, in days: {scores}.")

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
        return Speech.of(scene, look.signs).menu(top_menu(scene))

    def picture(self, view: View, names: Sequence[str], changes: Sequence[Event], say: Language) -> Picture:
        alt = status.alt_text(view, names, say)
        return Picture.of(alt, draw_board, view, names, view.position.waiting, changes, say=say)

    def step(self, scene: Scene[View], moves: Sequence[Move]) -> str:
        return Speech.of(scene, look.signs).text(tried.step(scene, moves[0])) or super().step(scene, moves)

    def holding(self, view: View) -> Holding:
        position, hand = view.position, view.hand
        cards = [*(f"{card.kind}{card.days}" for card in hand.cards), *hand.events]
        asked = view.seat == position.current and position.phase in PRIVATE_PHASES
        return Holding(" ".join(cards), position.phase if asked else "")

    def refusal(self, scene: Scene[View], reason: str) -> str:
        return Speech.of(scene, look.signs).text(status.refusal(scene, reason))
