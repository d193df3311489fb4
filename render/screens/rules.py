"""`/rules`: how to play, the index, and what a search finds."""

from collections.abc import Mapping, Sequence
from typing import Any

from render import PRESENTERS, reference
from render.menu import Path
from render.reference import Found, Topic, topic
from render.screen import OPTIONS_IN_A_LIST, PANEL_LIMIT, Act, Button, Option, Row, Screen, Select, Verb
from render.text.language import N_, Language
from render.text.markup import clip, plain

_GUIDE = "guide"


def how_to_play(game: str, say: Language) -> Screen:
    """The two-minute lesson, with a way on into the game's index."""
    presenter = PRESENTERS[game]
    closing = say(
        "That is enough to begin: I ping you when it is your move, and offer only legal ones. `/rules` looks "
        "up any card or rule."
    )
    return Screen(
        say("**How to play {game}**", game=say(presenter.title)),
        _panels([*map(say, presenter.guide), closing]),
        rows=((Button(say("All the rules"), Act(Verb.RULES, game), "main"),),),
    )


class RulesIndex:
    """Every game's rules. `views` give each its components, and `near` is the game at hand, if any."""

    def __init__(self, views: Mapping[str, Any], say: Language, near: str = "") -> None:
        self._say = say
        self._near = near
        keys = sorted(PRESENTERS, key=lambda key: key != near)
        self.books = [self._book(key, views[key]) for key in keys]

    def _book(self, game: str, view: Any) -> Topic:
        say, presenter = self._say, PRESENTERS[game]
        guide = topic(say, _GUIDE, N_("How to play"))
        chapters = (guide, *presenter.reference(view, say))
        return topic(say, game, presenter.title, [say(presenter.pitch)], chapters)

    def page(self, path: Path) -> Screen:
        found = reference.nearest(self.books, path)
        return self._topic(found) if found else self._games()

    def index(self) -> Screen:
        return self.page((self._near,))

    def search(self, text: str) -> Screen:
        say, everything = self._say, list(reference.every(self.books))
        quoted = plain(clip(text, 60))
        if fits := self._best(text, everything):
            if len(fits) == 1:
                return self._topic(fits[0])
            return self._asking(say("“{text}” fits several topics. Which one?", text=quoted), fits)
        if fits := reference.mentioning(text, self._of_near(everything)) or reference.mentioning(
            text, everything
        ):
            return self._asking(say("No topic is called “{text}”, but these may help.", text=quoted), fits)
        index = self.index()
        notice = say(
            "I found nothing on “{text}”. Try the name of a card, an action or a role, or browse below.",
            text=quoted,
        )
        return Screen(f"{notice}\n{index.text}", index.panels, rows=index.rows)

    def suggestions(self, text: str, *, only_near: bool = False) -> list[Found]:
        """The game at hand comes first. With nothing typed, the chapters are offered."""
        everything = list(reference.every(self.books))
        among = self._of_near(everything) if only_near else everything
        if not text.strip():
            return sorted(among, key=lambda each: (each.path[0] != self._near, len(each.path)))
        fits = reference.fitting(text, among, self._say) or reference.mentioning(text, among)
        return sorted(fits, key=lambda each: each.path[0] != self._near)

    def _of_near(self, among: Sequence[Found]) -> list[Found]:
        return [each for each in among if each.path[0] == self._near]

    def _best(self, text: str, everything: Sequence[Found]) -> list[Found]:
        """The game at hand is preferred: a word of a name there beats a whole name in another game."""
        say, near = self._say, self._of_near(everything)
        if chosen := reference.chosen(text, everything, say):
            return chosen
        fits = reference.best(text, everything, say)
        if found := self._of_near(fits) or reference.best(text, reference.containing(text, near), say):
            return found
        # A word that the game at hand uses is no typo for something in another.
        return reference.containing(text, fits) if reference.mentioning(text, near) else fits

    def _games(self) -> Screen:
        say = self._say
        lines = [say("**{card}:** {effect}", card=book.title, effect=book.lines[0]) for book in self.books]
        options = tuple(Option(book.title, Act(Verb.RULES, book.key)) for book in self.books)
        return Screen(
            say("**The rules.** Choose a game, or name a topic after `/rules`."),
            ("\n".join(lines),),
            rows=(Select(say("Choose…"), options),),
        )

    def _topic(self, found: Found) -> Screen:
        say, shown = self._say, found.topic
        if found.path[1:] == (_GUIDE,):
            return how_to_play(found.path[0], say)
        # An entry lists its neighbours, so that a chapter can be read through without going back.
        listing = found if shown.parts else Found(found.trail[:-1])
        options = tuple(
            Option(part.title, Act(Verb.RULES, f"{listing.address}/{part.key}"), _gist(part, say))
            for part in listing.topic.parts
        )
        # A chapter's page is only its list, so the way back from an entry is to the whole index.
        back = found.path[0] if len(found.path) > 1 else ""
        rows: tuple[Row, ...] = (
            Select(say("Choose a topic…"), options),
            (Button(say("All the rules") if back else say("Other games"), Act(Verb.RULES, back)),),
        )
        contents = [say.series(part.title for part in shown.parts)] if shown.parts else []
        title = reference.noted(f"**{shown.title}**", found.whereabouts(say), say)
        return Screen(title, _panels([*shown.lines, *contents]), rows=rows)

    def _asking(self, question: str, fits: Sequence[Found]) -> Screen:
        say = self._say
        options = [
            Option(each.label(say), Act(Verb.RULES, each.address), _gist(each.topic, say)) for each in fits
        ]
        rows: tuple[Row, ...] = (
            Select(say("Choose a topic…"), tuple(options[:OPTIONS_IN_A_LIST])),
            (Button(say("All the rules"), Act(Verb.RULES, f"{self._near}@0")),),
        )
        return Screen(question, rows=rows)


def _panels(paragraphs: Sequence[str]) -> tuple[str, ...]:
    return tuple(reference.paged(paragraphs, "\n\n", PANEL_LIMIT))


def _gist(shown: Topic, say: Language) -> str:
    gist = shown.lines[0] if shown.lines else say.series(part.title for part in shown.parts)
    return gist.replace("**", "").replace("`", "")
