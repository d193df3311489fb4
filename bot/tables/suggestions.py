"""Showing a tried turn to the table, looking at one, and playing it."""

from bot.tables import hints, play, tried, tried_scenes
from bot.tables.change import Change, name_of
from bot.tables.errors import Refusal, Stale
from bot.tables.tried import Tried
from bot.tables.tried_scenes import Checked, scene_in, told
from bot.tables.tries import Trier
from bot.tables.types import Person
from render.screens.trying import SuggestionPage, TryPage
from render.text.language import N_, Language
from render.tried import DangerChange, TriedTurn
from rules.trial import flattened

_GONE = N_("That suggestion has been played or withdrawn, or its turn is over.")


async def to_suggest(change: Change, person: Person, say: Language, key: str) -> TryPage:
    """Their try on the present position, for its danger to be worked out."""
    trier = Trier(change, person, say)
    checked = trier.holding(key)
    return trier.keep(checked.now, advised=checked.stored.advised, motive=checked.stored.motive)


async def suggest(change: Change, person: Person, say: Language, key: str, danger: DangerChange) -> TriedTurn:
    """It replaces the person's last for that seat, or if it is a computer's, the computer's last."""
    trier, table = Trier(change, person, say), change.table
    checked = trier.holding(key)
    trial, stored = checked.now, checked.stored
    if not (trial.steps and trier.may_suggest(trial)):
        raise Stale
    new = tried.record(
        trial,
        author=trier.seats[0],
        motive=stored.motive,
        advised=stored.advised,
        danger=danger,
        ahead=trial.seat not in trier.scene.waiting,
    )
    kept = [old for old in tried.load(table, table.suggestions) if _slot(old) != _slot(new)]
    table.suggestions, change.nothing_to_deliver = tried.dump([*kept, new]), False
    if new.advised:
        hints.remember(table.seats[trial.seat], trial)
    return told(trier.scene, Checked(new, trial, trial, None))


def _slot(turn: Tried) -> tuple[int, int | None]:
    return turn.seat, None if turn.motive else turn.author


async def look(change: Change, person: Person, say: Language, key: str) -> SuggestionPage:
    trier = Trier(change, person, say)
    checked = _find(trier, key)
    trial = checked.now
    scene = scene_in(trier.scene, trial, trial.state, public=True)
    return SuggestionPage(
        told(trier.scene, checked),
        scene,
        scene_in(trier.scene, trial, trial.state),
        trier.game.view(trial.origin, None),
        trial.seat in trier.seats,
        others=[other for other in trier.scene.suggestions if other.key != key],
        mine=checked.stored.author in trier.seats,
        may_change=any(turn.seat == trial.seat for turn in trier.turns()),
    )


async def try_on(change: Change, person: Person, say: Language, key: str) -> TryPage:
    """Its steps become the person's try, as far as they are legal."""
    trier = Trier(change, person, say)
    checked = _find(trier, key)
    trial = trier.turn_of(checked.now.seat)
    if trial.seat != checked.now.seat:
        raise Refusal(_GONE)
    trial.follow(checked.now.pressed)
    return trier.keep(trial, advised=checked.stored.advised)


async def play_it(change: Change, person: Person, say: Language, key: str) -> None:
    trier = Trier(change, person, say)
    checked = _find(trier, key)
    seat = checked.now.seat
    if seat not in trier.seats:
        raise Refusal(
            N_("Only {name}, whose turn it is, can play that suggestion."),
            name=name_of(change.table.seats[seat]),
        )
    if checked.snag:
        raise Refusal(
            N_("Nothing was played, because step {number}, “{step}”, is no longer possible."),
            number=checked.snag.index + 1,
            step=told(trier.scene, checked).steps[checked.snag.index],
        )
    change.nothing_to_deliver = False
    change.table.seats[seat].assisted |= checked.stored.advised
    await play.play(change, person, seat, flattened(checked.playable), None)


async def withdraw(change: Change, person: Person, say: Language, key: str) -> None:
    trier, table = Trier(change, person, say), change.table
    if _find(trier, key).stored.author not in trier.seats:
        raise Refusal(_GONE)
    table.suggestions = tried.dump(turn for turn in tried.load(table, table.suggestions) if turn.key != key)
    change.nothing_to_deliver = False


def _find(trier: Trier, key: str) -> Checked:
    for checked in tried_scenes.suggestions(trier.table, trier.state):
        if checked.stored.key == key:
            return checked
    raise Refusal(_GONE)
