"""Views, moves and events in; words, pictures and controls out."""

from typing import Any

from render.burgundy.presenter import BurgundyPresenter
from render.eighty_days.presenter import EightyDaysPresenter
from render.iberia.presenter import IberiaPresenter
from render.notredame.presenter import NotreDamePresenter
from render.presenter import Presenter
from render.scene import TableInfo
from render.text.language import Language, language
from render.text.markup import plain

PRESENTERS: dict[str, Presenter[Any]] = {
    "iberia": IberiaPresenter(),
    "notredame": NotreDamePresenter(),
    "80days": EightyDaysPresenter(),
    "burgundy": BurgundyPresenter(),
}


def board(key: str, view: Any, locale: str = "en") -> bytes:
    """The encoded picture of a view, with default names. A locale with no catalogue gets English."""
    if key not in PRESENTERS:
        raise ValueError(f"There is no game {key!r}; the games are {', '.join(PRESENTERS)}.")
    presenter, say = PRESENTERS[key], language(locale)
    names = [say("Player {number}", number=seat + 1) for seat in range(presenter.seats(view))]
    return presenter.picture(view, names, (), say).draw()


def title_of(key: str, say: Language) -> str:
    """A game that is no longer installed goes by its key."""
    return say(PRESENTERS[key].title) if key in PRESENTERS else key


def label_of(table: TableInfo, say: Language) -> str:
    """A table's name, for controls. One that nobody has named goes by its game and its unique number."""
    presenter = PRESENTERS.get(table.game)
    game = say(presenter.short_title or presenter.title) if presenter else table.game
    return table.name or say("{game} #{number}", game=game, number=table.id)


def name_of(table: TableInfo, say: Language) -> str:
    """The same for running text."""
    return plain(table.name) or label_of(table, say)
