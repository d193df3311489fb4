"""The private screens of a tried turn: one's own try, and a suggestion that is looked at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from render import PRESENTERS, name_of, reference
from render.controls import ControlLayout, chunks
from render.menu import TOP, Door, Exhibit, Menu, Spot
from render.scene import Scene
from render.screen import BUTTONS_IN_A_ROW, PANEL_LIMIT, TEXT_LIMIT, Act, Button, Row, Screen, Verb
from render.screens import text_board, tried_lines
from render.text.language import N_
from render.text.markup import clip
from render.tried import DangerChange, TriedTurn
from rules import GAMES
from rules.trial import End

_NOT_PLAYED = N_("This is how it would turn out. Nothing has been played.")
_ENDS: dict[End, str] = {
    "hidden": N_("The try stops here, since what comes next is hidden."),
    "turn": N_("That is the whole turn."),
    "others": N_("The try stops here, since another player has to answer."),
}


@dataclass(frozen=True)
class Page:
    turn: TriedTurn
    #: The position after the turn, as the reader may see it.
    scene: Scene[Any]
    #: The same as its seat sees it, where that is no secret, so that the picture is of that seat's part.
    pictured: Scene[Any]
    #: The reader's view before it.
    before: Any
    #: The reader holds the turn's seat.
    own: bool

    def danger(self) -> DangerChange:
        """It can take a second, so it is not for the event loop."""
        presenter = PRESENTERS[self.scene.table.game]
        return presenter.danger(self.before), presenter.danger(self.scene.view)

    def with_danger(self) -> Self:
        return replace(self, turn=replace(self.turn, danger=self.danger()))

    def in_words(self) -> Self:
        return replace(self, scene=replace(self.scene, text_only=True))


@dataclass(frozen=True, kw_only=True)
class TryPage(Page):
    #: The same position with the seat's moves; None once the try can go no further.
    choices: Scene[Any] | None
    #: The game does not wait for the seat yet.
    ahead: bool
    may_suggest: bool
    may_leave_ready: bool
    may_ask: bool
    #: The seat's turn left ready, if it is the reader's.
    ready: TriedTurn | None = None
    #: Another seat whose turn the reader could try, and whether it is their own.
    other: tuple[int, bool] | None = None
    notice: str = ""


@dataclass(frozen=True, kw_only=True)
class SuggestionPage(Page):
    others: Sequence[TriedTurn]
    #: The reader made it.
    mine: bool
    may_change: bool


def menu_of(choices: Scene[Any] | None) -> Menu:
    """A door would lead out of the try, to the real position."""
    if choices is None:
        return Menu(label="")
    top = PRESENTERS[choices.table.game].menu(choices)
    return replace(top, entries=[entry for entry in top.entries if not isinstance(entry, Door)])


def try_page(page: TryPage, spot: Spot = TOP) -> Screen:
    return _try_page(page.with_danger(), spot)


def _try_page(page: TryPage, spot: Spot) -> Screen:
    scene, say, turn, top = page.scene, page.scene.say, page.turn, menu_of(page.choices)
    menu = top.at(spot.path)
    if menu is None:
        menu, spot = top, TOP
    head = [
        page.notice and f"⚠️ {page.notice}",
        f"**{name_of(scene.table, say)}** · {_title(page)}",
        "-# " + say("Only you see this, and it changes nothing in the game."),
    ]
    reason = tried_lines.reason(scene, turn)
    if turn.motive and turn.steps:
        head.append("💡 " + say("A computer suggests: {steps}.", steps=tried_lines.in_a_line(turn, say)))
    elif turn.steps:
        head.append(say("**So far:** {steps}.", steps=tried_lines.in_a_line(turn, say)))
    elif turn.motive:
        reason = f"💡 {reason or say('I have nothing to suggest just now.')}"
    head += [reason, tried_lines.danger(scene, turn)]
    if page.own and turn.steps and tried_lines.costs_rating(scene, turn):
        head.append(
            "-# " + say("If you make any of these moves, this game will not count towards your rating.")
        )
    prompt = [say(_ENDS[turn.end]) if turn.end else menu.prompt, *tried_lines.ready(scene, page.ready)]
    if turn.steps and page.may_leave_ready and page.choices and len(page.choices.moves) > 1:
        prompt.append("-# " + say("If you leave it ready now, I will call you for the rest of the turn."))
    layout = ControlLayout(top, turn.key, say, move=Verb.TRY_MOVE, open_menu=Verb.TRY_OPEN)
    rows = layout.rows(spot, _try_controls(page), _outlets(page))
    in_words = partial(_try_page, page.in_words(), spot)
    return _screen(page, head, prompt, rows, in_words, menu.exhibit() if menu.exhibit else None)


def _title(page: TryPage) -> str:
    scene, say, seat = page.scene, page.scene.say, page.turn.seat
    if page.own and len(scene.table.seats_like(seat)) == 1:
        if page.ahead:
            return say("You are trying your next turn, as if nothing happened before it.")
        return say("You are trying your turn.")
    if page.ahead:
        return say(
            "You are trying the next turn of {name}, as if nothing happened before it.", name=scene.name(seat)
        )
    return say("You are trying the turn of {name}.", name=scene.name(seat))


def _outlets(page: TryPage) -> list[Button]:
    """What can be done with the turn as it stands."""
    say, turn = page.scene.say, page.turn
    buttons = []
    if turn.steps and page.own and not page.ahead:
        buttons.append(Button(say("Play it"), Act(Verb.TRY_PLAY, "", turn.key), "good"))
    is_ready = page.ready and page.ready.stopped is None and page.ready.steps == turn.steps
    if turn.steps and page.may_leave_ready and not is_ready:
        buttons.append(Button(say("Leave it ready"), Act(Verb.TRY_PLAY, "ready", turn.key), "good"))
    if turn.steps and page.may_suggest:
        buttons.append(Button(say("Suggest"), Act(Verb.SUGGEST, "", turn.key), "main"))
    if not turn.steps and page.may_ask:
        buttons.append(Button(say("Ask a computer"), Act(Verb.HINT, str(turn.seat))))
    if not turn.steps and page.other:
        seat, own = page.other
        label = say("Try the turn of {name}", name=page.scene.label(seat))
        buttons.append(
            Button(say("Try my own turn") if own and not page.own else label, Act(Verb.TRY, str(seat)))
        )
    if page.ready:
        buttons.append(Button(say("Cancel ready turn"), Act(Verb.UNREADY, str(turn.seat))))
    return buttons


def _try_controls(page: TryPage) -> list[Button]:
    say, turn = page.scene.say, page.turn
    buttons = [Button(say("Undo"), Act(Verb.TRY_UNDO, "", turn.key))] if turn.steps else []
    if len(turn.steps) > 1:
        buttons.append(Button(say("Start again"), Act(Verb.TRY, str(turn.seat))))
    if GAMES[page.scene.table.game].team:
        buttons.append(Button(say("Plan"), Act(Verb.PLAN)))
    if page.scene.text_only:
        buttons.append(Button(say("Look"), Act(Verb.TRY_LOOK)))
    return [*buttons, Button(say("My hand"), Act(Verb.HAND))]


def suggested(scene: Scene[Any], turn: TriedTurn) -> Screen:
    """For its author, whose DM shows no suggestion in another player's turn."""
    say = scene.say
    head = f"**{name_of(scene.table, say)}** · {say('Your suggestion is on the board.')}"
    row = Button(say("See it"), Act(Verb.SUGGESTION, turn.key)), Button(say("My hand"), Act(Verb.HAND))
    return Screen(f"{head}\n💡 {tried_lines.suggestion(scene, turn)}", rows=(row,), table=scene.table.id)


def suggestion_page(page: SuggestionPage) -> Screen:
    return _suggestion_page(page.with_danger())


def _suggestion_page(page: SuggestionPage) -> Screen:
    scene, say, turn = page.scene, page.scene.say, page.turn
    head = [
        f"**{name_of(scene.table, say)}** · 💡 {tried_lines.suggestion(scene, turn)}",
        f"-# {say(_NOT_PLAYED)}",
    ]
    buttons = []
    if page.own and turn.stopped is None:
        buttons.append(Button(say("Play it"), Act(Verb.PLAY_SUGGESTION, turn.key), "good"))
    if page.may_change:
        buttons.append(Button(say("Try it from here"), Act(Verb.TRY_SUGGESTION, turn.key)))
    if page.mine:
        buttons.append(Button(say("Withdraw"), Act(Verb.UNSUGGEST, turn.key)))
    if scene.text_only:
        buttons.append(Button(say("Look"), Act(Verb.TRY_LOOK, "", turn.key)))
    buttons.append(Button(say("My hand"), Act(Verb.HAND)))
    others = [Button(_whose(scene, other), Act(Verb.SUGGESTION, other.key)) for other in page.others]
    rows = (*chunks(others, BUTTONS_IN_A_ROW), tuple(buttons))
    return _screen(page, head, tried_lines.steps(turn, say), rows, partial(_suggestion_page, page.in_words()))


def look(page: Page, spot: Spot) -> Screen:
    """The position after the turn, part by part."""
    say, key = page.scene.say, page.turn.key if isinstance(page, SuggestionPage) else ""
    back = Button(say("Back"), Act(Verb.SUGGESTION, key) if key else Act(Verb.TRY_OPEN), "main")
    scene = replace(page.in_words().scene, recap=page.turn.events)
    screen = text_board.look(scene, spot, text_board.LookControls(Verb.TRY_LOOK, key, back))
    return replace(screen, text=f"{screen.text}\n-# {say(_NOT_PLAYED)}")


def _whose(scene: Scene[Any], turn: TriedTurn) -> str:
    if turn.motive or turn.author is None:
        return scene.say("The computer's suggestion")
    return scene.say("The suggestion of {name}", name=scene.label(turn.author))


def _screen(
    page: Page,
    head: list[str],
    prompt: list[str],
    rows: tuple[Row, ...],
    in_words: Callable[[], Screen],
    exhibit: Exhibit | None = None,
) -> Screen:
    scene, turn = page.scene, page.turn
    presenter = PRESENTERS[scene.table.game]
    if exhibit:
        position = [exhibit.text]
    elif scene.text_only:
        # There is no picture to mark what the steps did.
        told = reference.paged(presenter.story(scene, turn.events))
        position = [*told[:1], text_board.overview(scene)]
    else:
        position = [presenter.summary(scene) if scene.outcome else presenter.brief(scene)]
    names = [occupant.name for occupant in scene.table.occupants]
    picture = (
        exhibit.picture
        if exhibit
        else presenter.close_up(replace(page.pictured, recap=turn.events))
        or presenter.picture_with_routes(scene.view, names, turn.events, [turn.events], scene.say)
    )
    panels = (
        clip("\n".join(filter(None, position)), PANEL_LIMIT),
        clip("\n".join(filter(None, prompt)), TEXT_LIMIT - 100),
    )
    return Screen(
        clip("\n".join(filter(None, head)), TEXT_LIMIT),
        tuple(filter(None, panels)),
        None if scene.text_only else picture,
        rows,
        table=scene.table.id,
        in_words=in_words,
    )
