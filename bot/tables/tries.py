"""Try it: a person's private copy of the position, and making its moves real or leaving them ready."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.ai import PLAYERS
from bot.tables import hints, league_guards, play, tried, tried_scenes
from bot.tables.change import Change, require_seat
from bot.tables.computers import NO_HINTS
from bot.tables.errors import Refusal, Stale, require_status
from bot.tables.loaded import LoadedTable
from bot.tables.tried import Tried
from bot.tables.tried_scenes import Checked, scene_in, told
from bot.tables.types import Person
from render.menu import Pick
from render.motive import Motive
from render.scene import Scene
from render.screens import tried_lines
from render.screens.trying import TryPage, menu_of
from render.text.language import N_, Language
from rules.contract import Move
from rules.trial import Trial, flattened, starting_point

_NO_TURN = N_("You have no turn to try just now, since too much of your next one is still unknown.")


class Trier:
    """One person at a table, inside a change. They have one try there, whichever seat it is for."""

    def __init__(self, change: Change, person: Person, say: Language) -> None:
        require_status(change.table.status, "playing")
        require_seat(change.table, person)
        change.nothing_to_deliver = True
        self.table, self.game = change.table, change.game
        self.seats = [seat.number for seat in self.table.seats_of(person.id)]
        self._row = self.table.seats[self.seats[0]]
        assert self.table.state is not None
        self.state = self.game.load(self.table.state)
        self.scene = LoadedTable(self.table, change.now).scene(self.seats[0], say)

    def turns(self) -> list[Trial]:
        """Those that they can try, with no step yet. The likeliest to be meant is first."""
        waiting = self.scene.waiting
        helped = self.game.team or self.table.teaching
        others = [s for s in waiting if helped and s not in self.seats and self.table.seats[s].person_id]
        now, later = ([s for s in self.seats if (s in waiting) == waited] for waited in (True, False))
        order = [*now, *others, *later] if self.game.team else [*now, *later, *others]
        # A computer plays at once, so its turn is tried before it comes. The next to play is first.
        seats = [*self.table.seats[waiting[0] :], *self.table.seats[: waiting[0]]]
        order += [seat.number for seat in seats if seat.computer and self.game.team]
        return [trial for seat in order if (trial := self._afresh(seat)) and trial.moves()]

    def turn_of(self, seat: int | None) -> Trial:
        """That seat's if it can be tried, or else the first."""
        turns = self.turns()
        if not turns:
            raise Refusal(_NO_TURN)
        return next((trial for trial in turns if trial.seat == seat), turns[0])

    def _afresh(self, seat: int) -> Trial | None:
        own = seat in self.seats
        view = self.game.view(self.state, seat if own else None)
        origin = starting_point(self.game, view, seat)
        viewer = seat if own or not self.game.has_secrets(view) else None
        return None if origin is None else Trial(self.game, origin, seat, viewer)

    def current(self, key: str | None = None) -> Checked | None:
        """Their try on the present position. With a control's key, raises Stale unless it is of this try."""
        stored, found = tried.load_one(self.table, self._row.tried), None
        for turn in self.turns() if stored else ():
            if stored and (turn.seat, turn.viewer) == (stored.seat, stored.viewer):
                then = stored.rest(self.table)
                found = Checked(stored, then, *then.again(turn.origin))
        if key is not None and (found is None or key != found.stored.key or found.stored.done(self.table)):
            raise Stale
        return found

    def holding(self, key: str) -> Checked:
        """Their try, if it still gives what the screen with that key showed. Raises Stale."""
        checked = self.current(key)
        if checked is None or checked.snag:
            raise Stale
        return checked

    def may_suggest(self, trial: Trial) -> bool:
        """Only what was tried on public knowledge, and one's own turn only to a team."""
        if self.table.seats[trial.seat].computer:
            return True
        if trial.seat not in self.scene.waiting or len(self.table.people) < 2:
            return False
        return trial.seat not in self.seats or (self.game.team and not self.game.has_secrets(self.scene.view))

    def keep(self, trial: Trial, *, advised: bool = False, motive: Motive | None = None) -> TryPage:
        """Makes it their try, and returns its screen."""
        own, ahead = trial.seat in self.seats, trial.seat not in self.scene.waiting
        stored = tried.record(trial, ahead=ahead, advised=advised and bool(trial.steps), motive=motive)
        self._row.tried = tried.dump([stored])
        seats = [turn.seat for turn in self.turns()]
        other = seats[(seats.index(trial.seat) + 1) % len(seats)]
        ready = tried_scenes.ready(self.table, self.state, trial.seat) if own else None
        scene = scene_in(self.scene, trial, trial.state, public=not own)
        return TryPage(
            told(self.scene, Checked(stored, trial, trial, None)),
            scene,
            scene_in(self.scene, trial, trial.state),
            self.game.view(trial.origin, scene.viewer),
            own,
            choices=self.choices(trial),
            ahead=ahead,
            may_suggest=self.may_suggest(trial),
            may_leave_ready=own and ahead and not self.game.team,
            may_ask=self.table.hints and self.table.game in PLAYERS and trial.viewer is not None,
            ready=told(self.scene, ready) if ready else None,
            other=None if other == trial.seat else (other, other in self.seats),
        )

    def choices(self, trial: Trial) -> Scene[Any] | None:
        return None if trial.end else scene_in(self.scene, trial, trial.state)


async def show(change: Change, person: Person, say: Language) -> TryPage:
    """Their try where they left it, and if the game has since overtaken a step, which."""
    trier = Trier(change, person, say)
    checked = trier.current()
    if checked is None or not checked.then.steps:
        return trier.keep(trier.turn_of(None))
    motive = None if checked.snag else checked.stored.motive
    page = trier.keep(checked.now, advised=checked.stored.advised, motive=motive)
    if checked.snag and not (page.ready and page.ready.stopped is not None):
        return replace(page, notice=tried_lines.why_stopped(told(trier.scene, checked), say))
    return page


async def begin(change: Change, person: Person, say: Language, seat: int) -> TryPage:
    trier = Trier(change, person, say)
    return trier.keep(trier.turn_of(seat))


async def stay(change: Change, person: Person, say: Language) -> TryPage:
    """For opening a menu, which unlike `show` keeps to the seat of a try that has no step yet."""
    trier = Trier(change, person, say)
    checked = trier.current()
    if checked is None or checked.snag:
        raise Stale
    return trier.keep(checked.now, advised=checked.stored.advised, motive=checked.stored.motive)


async def add(change: Change, person: Person, say: Language, key: str, digest: str) -> TryPage:
    trier = Trier(change, person, say)
    checked = trier.holding(key)
    pick = menu_of(trier.choices(checked.now)).pick(digest)
    if pick is None or checked.now.follow([pick.moves]):
        raise Stale
    return trier.keep(checked.now, advised=checked.stored.advised)


async def take_back(change: Change, person: Person, say: Language, key: str) -> TryPage:
    trier = Trier(change, person, say)
    checked = trier.holding(key)
    trial = trier.turn_of(checked.now.seat)
    trial.follow(checked.now.pressed[:-1])
    return trier.keep(trial, advised=checked.stored.advised)


async def commit(change: Change, person: Person, say: Language, key: str, *, ready: bool) -> int | None:
    """Makes the try's moves. With `ready`, those of a turn that has not come are left to be made then.

    Returns the seat if they are left.
    """
    trier = Trier(change, person, say)
    checked = trier.holding(key)
    trial, seat = checked.now, change.table.seats[checked.now.seat]
    ahead = trial.seat not in trier.scene.waiting
    if trial.seat not in trier.seats or not trial.steps or (ahead and (trier.game.team or not ready)):
        raise Stale
    change.nothing_to_deliver = False
    moves = flattened(trial.pressed)
    if checked.stored.advised:
        # A try outlasts the seat's hints, which end with any answer that it gives in another's turn.
        hints.remember(seat, trial)
    # Where the rules themselves take moves ahead of a turn, as Notre Dame's do, they keep them ready.
    if not ahead or moves[0] in trier.game.moves(trier.state, trial.seat):
        await play.play(change, person, trial.seat, moves, None)
        return None
    if not trial.end and len(left := trial.moves()) == 1:
        # Otherwise the table would wait for its player only to end the turn.
        trial.add((left[0],))
        trier.keep(trial, advised=checked.stored.advised)
    seat.ready, change.board_unchanged = tried.dump([tried.record(trial, left_at=change.table.steps)]), True
    return trial.seat


async def cancel_ready(change: Change, person: Person, number: int | None) -> None:
    require_status(change.table.status, "playing")
    seat = require_seat(change.table, person, number)
    if not seat.ready:
        raise Refusal(N_("No turn of yours is left ready. It may have been played already."))
    seat.ready, change.board_unchanged = None, True


async def question(change: Change, person: Person, say: Language, seat: int | None) -> Tried:
    """The turn that a computer is to be asked about."""
    league_guards.forbid(change.table.league_id, league_guards.HINTS)
    if change.table.game not in PLAYERS:
        raise Refusal(NO_HINTS)
    if not change.table.hints and change.table.status == "playing":
        raise Refusal(N_("Hints are off at this table. Its starter can turn them on with `/game options`."))
    trial = Trier(change, person, say).turn_of(seat)
    if trial.viewer is None:
        raise Refusal(_NO_TURN)
    return tried.record(trial)


async def take_advice(
    change: Change, person: Person, say: Language, asked: Tried, moves: Sequence[Move], motive: Motive
) -> TryPage:
    """The computer's turn becomes their try."""
    trier = Trier(change, person, say)
    trial = trier.turn_of(asked.seat)
    if (trial.seat, trial.viewer) != (asked.seat, asked.viewer):
        raise Stale
    for move in moves:
        if trial.follow([(_as_offered(trial, move, list(menu_of(trier.choices(trial)).picks())),)]):
            break
    if trial.seat in trier.seats:
        hints.remember(change.table.seats[trial.seat], trial)
    return trier.keep(trial, advised=True, motive=motive)


def _as_offered(trial: Trial, move: Move, picks: Sequence[Pick]) -> Move:
    """The move, or else a control's that does the same: a menu offers each outcome once."""
    if move not in trial.moves() or any(pick.moves[0] == move for pick in picks):
        return move

    def after(made: Move) -> object:
        trial.game.apply(state := trial.game.copy(trial.state), trial.seat, made)
        return state

    wanted = after(move)
    return next(
        (pick.moves[0] for pick in picks if not pick.moves[1:] and after(pick.moves[0]) == wanted), move
    )
