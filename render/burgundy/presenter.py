"""The Castles of Burgundy behind the presenter's contract."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import msgspec

from render.burgundy import chart, highlights, motives, reference, status, tried
from render.burgundy.guide import AIM, GUIDE, OPTIONS, PITCH
from render.burgundy.look import Look
from render.burgundy.menu import top_menu
from render.burgundy.names import TITLE
from render.burgundy.phrases import signs
from render.burgundy.picture import draw_board, draw_estate
from render.burgundy.refusals import REFUSALS
from render.burgundy.story import Story, set_up
from render.menu import Door, Exhibit, Menu
from render.motive import Motive
from render.presenter import Holding, Presenter
from render.records.turns import TurnsSeenBy
from render.reference import Topic
from render.refusals import explain
from render.scene import Scene
from render.screen import Picture
from render.speech import Speech
from render.text.language import N_, Language
from render.text.markup import clip
from render.tried import LEAVE_READY
from rules.burgundy.events import PlacedTile, SoldGoods, TookTile, TookWorkers
from rules.burgundy.position import Options, View
from rules.contract import Event, Move

#: Of a player's name on a button, so that several fit across a phone.
_SHORT_NAME = 16


class BurgundyPresenter(Presenter[View]):
    title = TITLE
    short_title = N_("Burgundy")
    pitch = PITCH
    guide = tuple(GUIDE.values())
    aim = AIM
    meanwhile = LEAVE_READY
    stand_ins = ""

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
        return Look(scene).overview()

    def board_in_words(self, scene: Scene[View]) -> Sequence[Topic]:
        return Look(scene).topics()

    def headline(self, scene: Scene[View]) -> str:
        return status.headline(scene)

    def set_up(self, scene: Scene[View]) -> list[str]:
        return Speech.of(scene, signs).lines(set_up(scene))

    def story(self, scene: Scene[View], events: Sequence[Event]) -> list[str]:
        return Speech.of(scene, signs).lines(Story(scene).lines(events))

    def highlights(self, scene: Scene[View], events: Sequence[Event]) -> list[range]:
        return highlights.highlights(scene, events)

    def brief(self, scene: Scene[View]) -> str:
        return status.brief(scene)

    def summary(self, scene: Scene[View]) -> str:
        return status.summary(scene)

    def menu(self, scene: Scene[View]) -> Menu:
        top = top_menu(scene)
        return Speech.of(scene, signs).menu(replace(top, entries=[*top.entries, *_other_estates(scene)]))

    def picture(self, view: View, names: Sequence[str], changes: Sequence[Event], say: Language) -> Picture:
        position = view.position
        alt = status.alt_text(position, names, position.current, say)
        return Picture.of(alt, draw_board, view, names, position.waiting, changes, say=say)

    def picture_after(
        self, view: View, names: Sequence[str], turn: Sequence[Event], say: Language
    ) -> Picture:
        movers = [e.seat for e in turn if isinstance(e, TookTile | PlacedTile | SoldGoods | TookWorkers)]
        if not movers or view.position.stage == "over":
            return self.picture(view, names, turn, say)
        return _with_estate(view, names, turn, movers[-1], say)

    def step(self, scene: Scene[View], moves: Sequence[Move]) -> str:
        return tried.step(scene.view.position, moves[0], scene.say) or super().step(scene, moves)

    def close_up(self, scene: Scene[View]) -> Picture | None:
        if scene.viewer is None or scene.text_only or scene.table.status != "playing":
            return None
        return _estate(scene, scene.viewer)

    def holding(self, view: View) -> Holding:
        """Nobody has a hand, and only the estate is chosen in private."""
        position = view.position
        return Holding("", "estate" if position.stage == "choosing" and view.seat in position.waiting else "")

    def refusal(self, scene: Scene[View], reason: str) -> str:
        return explain(scene, reason, REFUSALS)


def _other_estates(scene: Scene[View]) -> list[Door | Menu]:
    """A button for each estate that the picture does not show. From the board it opens in private."""
    position = scene.view.position
    shown = position.current if scene.viewer is None and position.stage == "playing" else scene.viewer
    return [
        (Door if scene.viewer is None else Menu)(
            key=f"estate{seat}",
            label=scene.say("{name}'s estate", name=clip(scene.label(seat), _SHORT_NAME)),
            place="extra",
            exhibit=partial(_exhibit, scene, seat),
        )
        for seat in range(len(position.players))
        if seat != shown
    ]


def _exhibit(scene: Scene[View], seat: int) -> Exhibit:
    say, player = scene.say, scene.view.position.players[seat]
    if scene.text_only:
        lines = Look(scene).player(seat)
    else:
        lines = [status.standing(player, f"**{scene.name(seat)}**", say), *status.knowledge(player, say)]
    return Exhibit("\n".join(lines), _estate(scene, seat))


def _estate(scene: Scene[View], seat: int) -> Picture:
    names = [occupant.name for occupant in scene.table.occupants]
    return _with_estate(scene.view, names, scene.recap, seat, scene.say)


def _with_estate(
    view: View, names: Sequence[str], changes: Sequence[Event], seat: int, say: Language
) -> Picture:
    alt = status.alt_text(view.position, names, seat, say)
    return Picture.of(alt, draw_estate, view, names, view.position.waiting, changes, seat, say=say)
