"""The board in words, for a player who cannot see its picture."""

from dataclasses import dataclass
from typing import Any

from render import PRESENTERS, reference
from render.menu import TOP, Spot
from render.reference import Found, Topic, topic
from render.scene import Scene
from render.screen import Act, Button, Option, Row, Screen, Select, Verb
from render.screens.story import story
from render.text.language import N_
from render.text.markup import clip, plain


@dataclass(frozen=True)
class LookControls:
    """Where the controls of **Look** lead, for a position that is not the real one."""

    verb: Verb = Verb.LOOK
    token: str = ""
    back: Button | None = None

    def to(self, address: str) -> Act:
        return Act(self.verb, address, self.token)


_REAL = LookControls()


def overview(scene: Scene[Any]) -> str:
    """What the present decision needs. It shares its message, so what passes one page is left to Look."""
    first, *rest = reference.paged(PRESENTERS[scene.table.game].overview(scene)) or [""]
    return "\n".join([first, scene.say("**Look** has the rest.")]) if rest else first


def topics(scene: Scene[Any]) -> list[Topic]:
    presenter, say = PRESENTERS[scene.table.game], scene.say
    news = story(scene, scene.recap) or [say("Nothing has happened yet.")]
    return [
        topic(say, "overview", N_("Overview"), presenter.overview(scene)),
        *presenter.board_in_words(scene),
        topic(say, "news", N_("Latest moves"), news),
    ]


def look(scene: Scene[Any], spot: Spot = TOP, controls: LookControls = _REAL) -> Screen:
    sections = topics(scene)
    found = reference.nearest(sections, spot.path) or Found((sections[0],))
    return _page(scene, sections, found, spot.page, controls)


def look_for(scene: Scene[Any], text: str) -> Screen:
    say, sections = scene.say, topics(scene)
    fits = reference.best(text, list(reference.every(sections)), say)
    if len(fits) == 1:
        return _page(scene, sections, fits[0], 0, _REAL)
    quoted = plain(clip(text, 60))
    if fits:
        names = say.one_of([each.topic.title for each in fits[:4]] + ["…"] * (len(fits) > 4))
        notice = say("“{text}” could mean {names}. Which one?", text=quoted, names=names)
    else:
        notice = say("“{text}” is not among your choices, which are below.", text=quoted)
    rows = (_list(scene, sections, _REAL), *_buttons(scene, [], _REAL))
    return Screen(notice, rows=rows, table=scene.table.id)


def suggestions(scene: Scene[Any], text: str) -> list[Found]:
    everything = sorted(reference.every(topics(scene)), key=lambda each: len(each.trail))
    return reference.fitting(text, everything, scene.say)


def _page(
    scene: Scene[Any], sections: list[Topic], found: Found, page: int, controls: LookControls
) -> Screen:
    say, shown, section = scene.say, found.topic, found.trail[0]
    pages = reference.paged(shown.lines)
    page = min(page, len(pages) - 1)
    title = reference.noted(f"**{shown.title}**", say(PRESENTERS[scene.table.game].title), say)
    if len(pages) > 1:
        title = say("{title}, page {page} of {pages}", title=title, page=page + 1, pages=len(pages))
    rows: list[Row] = [_list(scene, sections, controls)]
    if section.parts:
        parts = (Option(part.title, controls.to(f"{section.key}/{part.key}")) for part in section.parts)
        rows.insert(0, Select(section.title, tuple(parts)))
    turns = [
        Button(label, controls.to(f"{found.address}@{to}"))
        for label, to in ((say("Next"), page + 1), (say("Previous"), page - 1))
        if 0 <= to < len(pages)
    ]
    rows += _buttons(scene, turns, controls)
    return Screen(title, (pages[page],), rows=tuple(rows), table=scene.table.id)


def _list(scene: Scene[Any], sections: list[Topic], controls: LookControls) -> Select:
    options = tuple(Option(section.title, controls.to(section.key)) for section in sections)
    return Select(scene.say("Look at…"), options)


def _buttons(scene: Scene[Any], turns: list[Button], controls: LookControls) -> tuple[Row, ...]:
    hand = None if scene.viewer is None else Button(scene.say("My hand"), Act(Verb.HAND), "main")
    row = tuple(filter(None, (*turns, controls.back or hand)))
    return (row,) if row else ()
