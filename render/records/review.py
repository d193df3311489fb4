"""The screens of a review after the game. A control names its page, so it still works after a restart."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from render import PRESENTERS, name_of, reference
from render.menu import Spot
from render.records.narration import names_at
from render.scene import Scene, TableInfo
from render.screen import PANEL_LIMIT, TEXT_LIMIT, Act, Button, Picture, Row, Screen, Verb
from render.screens import text_board, tried_lines
from render.text.language import N_, Language
from render.text.markup import clip
from render.tried import TriedTurn

#: The most decisions in a review.
SHOWN = 3
#: What a page can show, each with its button and its caption.
_POSITIONS = (
    (N_("Before"), N_("This is the position as you saw it.")),
    (N_("After yours"), N_("This is the position after your moves, up to anything hidden.")),
    (
        N_("After the computer's"),
        N_("This is the position after the computer's moves, up to anything hidden."),
    ),
)


@dataclass(frozen=True)
class Summary:
    #: The decisions that have a page, those that the computer judged, and those that it could not.
    shown: int
    judged: int
    unjudged: int


@dataclass(frozen=True)
class Line:
    """The rest of a turn, and the position that it leads to."""

    turn: TriedTurn
    after: Scene[Any]


@dataclass(frozen=True)
class ReviewPage:
    before: Scene[Any]
    played: Line
    advised: Line
    #: The replay's page that ends where this turn begins.
    replay: int
    #: The turn was left ready.
    ready: bool

    def scene(self, position: int) -> Scene[Any]:
        return (self.before, self.played.after, self.advised.after)[position]


@dataclass(frozen=True)
class Place:
    """Which decision a screen is of, and which of its positions it shows."""

    number: int = 0
    position: int = 0

    @property
    def token(self) -> str:
        return f"{self.number}{self.position}"

    @classmethod
    def parse(cls, token: str, summary: Summary) -> "Place":
        number, position = divmod(int(token), 10) if len(token) == 2 and token.isdecimal() else (0, 0)
        return cls(number % summary.shown, position % len(_POSITIONS))


def preparing(table: TableInfo, say: Language) -> Screen:
    text = say(
        "I am preparing your review, which can take a minute or two. It will appear here, or I will "
        "tell you when it is ready."
    )
    row = (Button(say("Is it ready?"), Act(Verb.REVIEW)),)
    return Screen(f"**{name_of(table, say)}** · {text}", rows=(row,), table=table.id)


def ready(table: TableInfo, say: Language) -> Screen:
    """It may go to the channel, so it tells nothing of the review."""
    text = f"**{name_of(table, say)}** · {say('Your review is ready.')}"
    return Screen(text, rows=((Button(say("Review"), Act(Verb.REVIEW), "main"),),), table=table.id)


def no_difference(table: TableInfo, summary: Summary, say: Language) -> Screen:
    if summary.judged:
        text = say.plural(
            "The computer looked at your {count} decision, and found nothing clearly better.",
            "The computer looked at your {count} decisions, and found nothing clearly better.",
            summary.judged,
        )
    else:
        text = say("You made no decision in this game that the computer can judge.")
    lines = [f"**{name_of(table, say)}** · {text}", *_small_print(summary, say) * bool(summary.judged)]
    return Screen("\n".join(lines), rows=((Button(say("Replay"), Act(Verb.REPLAY)),),), table=table.id)


def decision(page: ReviewPage, summary: Summary, place: Place, *, in_words: bool = False) -> Screen:
    before, scene = page.before, page.scene(place.position)
    say, table, presenter = before.say, before.table, PRESENTERS[before.table.game]
    scene = replace(scene, text_only=scene.text_only or in_words)
    title = say(
        "Your review, {number} of {count}: **{chapter}**",
        number=place.number + 1,
        count=summary.shown,
        chapter=presenter.chapter(before.view, say) or say("Turn {number}", number=page.replay + 1),
    )
    played, advised = (tried_lines.in_a_line(line.turn, say) for line in (page.played, page.advised))
    lines = [
        f"**{name_of(table, say)}** · {title}",
        say("**You ({name}):** {steps}.", name=before.name(page.played.turn.seat), steps=played),
        say("**The computer:** {steps}.", steps=advised),
        (reason := tried_lines.reason(before, page.advised.turn)) and f"💡 {reason}",
    ]
    if page.ready:
        lines.append("-# " + say("You left this turn ready, so it is judged on what you knew when you did."))
    if place.number == 0:
        lines.append(f"-# {_how_many(summary, say)}")
    picture, caption = None, say(_POSITIONS[place.position][1])
    if scene.text_only:
        told = reference.paged(presenter.story(scene, scene.recap)) if scene.recap else []
        position = [*told[:1], text_board.overview(scene)]
    else:
        picture, has_routes = _picture(page, place.position)
        key = say("A route marked 1 is yours, and one marked 2 is the computer's.") if has_routes else ""
        position = [key, presenter.brief(scene)]
    return Screen(
        clip("\n".join(filter(None, [*lines, *_small_print(summary, say)])), TEXT_LIMIT),
        (clip("\n".join(filter(None, [f"*{caption}*", *position])), PANEL_LIMIT),),
        picture,
        _rows(page, summary, place),
        table=table.id,
        in_words=partial(decision, page, summary, place, in_words=True),
    )


def look(page: ReviewPage, place: Place, spot: Spot) -> Screen:
    """One of the page's positions, part by part."""
    scene = replace(page.scene(place.position), text_only=True)
    back = Button(scene.say("Back"), Act(Verb.REVIEW, "", place.token), "main")
    screen = text_board.look(scene, spot, text_board.LookControls(Verb.REVIEW_LOOK, place.token, back))
    return replace(screen, text=f"{screen.text}\n-# {scene.say(_POSITIONS[place.position][1])}")


def _how_many(summary: Summary, say: Language) -> str:
    if summary.shown == SHOWN:
        return say("Of your {count} decisions, it differs most at these three.", count=summary.judged)
    return say.plural(
        "It found a clearly better move at only {number} of your {count} decision.",
        "It found a clearly better move at only {number} of your {count} decisions.",
        summary.judged,
        number=summary.shown,
    )


def _small_print(summary: Summary, say: Language) -> list[str]:
    lines = [say("This is a computer's opinion, from only what you knew then. It can be wrong.")]
    if summary.unjudged:
        lines.append(
            say.plural(
                "It could not judge {count} of your moves.",
                "It could not judge {count} of your moves.",
                summary.unjudged,
            )
        )
    return ["-# " + " ".join(lines)]


def _picture(page: ReviewPage, position: int) -> tuple[Picture, bool]:
    """And whether it draws the two turns' routes."""
    scene = page.scene(position)
    presenter, names = PRESENTERS[scene.table.game], names_at(scene.table)
    if close_up := presenter.close_up(scene):
        return close_up, False
    routes = [scene.recap] if position else [page.played.turn.events, page.advised.turn.events]
    picture = presenter.picture_with_routes(scene.view, names, scene.recap, routes, scene.say)
    return picture, not position and picture != presenter.picture(scene.view, names, (), scene.say)


def _rows(page: ReviewPage, summary: Summary, place: Place) -> tuple[Row, ...]:
    """The pages wrap round, so that each button keeps its place. An argument keeps two ids distinct."""
    say = page.before.say
    # A move that shows something hidden at once leads to no position of its own.
    shown = [0, *(at for at in (1, 2) if page.scene(at).recap)]
    positions = [
        Button(say(_POSITIONS[at][0]), Act(Verb.REVIEW, "show", replace(place, position=at).token))
        for at in shown
        if at != place.position
    ]
    if page.before.text_only:
        positions.append(Button(say("Look"), Act(Verb.REVIEW_LOOK, "", place.token)))
    back, on = (Place((place.number + step) % summary.shown).token for step in (-1, 1))
    steps = [
        Button(say("Previous"), Act(Verb.REVIEW, "back", back), emoji="◀️"),
        Button(say("Next"), Act(Verb.REVIEW, "on", on), "main", "▶️"),
    ] * (summary.shown > 1)
    steps.append(Button(say("Replay"), Act(Verb.REPLAY, f"to/{page.replay + 1}")))
    return tuple(tuple(row) for row in (positions, steps) if row)
