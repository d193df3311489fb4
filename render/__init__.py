"""Views, moves and events in; words, pictures and controls out."""

from typing import Any

from render.eighty_days.presenter import EightyDaysPresenter
from render.iberia.presenter import IberiaPresenter
from render.notredame.presenter import NotreDamePresenter
from render.presenter import Presenter
from render.text.language import Language, language

PRESENTERS: dict[str, Presenter[Any]] = {
    "iberia": IberiaPresenter(),
    "notredame": NotreDamePresenter(),
    "80days": EightyDaysPresenter(),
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
