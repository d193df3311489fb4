"""A finished game as a file, and back. The format is public: every version of it must go on opening."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

import msgspec
import webencodings
from msgspec import Meta, Raw, Struct

from bot.records.history import History, Step
from bot.takebacks import TakenBack, UndoneStep
from rules import GAMES
from rules.contract import Game, Outcome

FORMAT = "parlour-game"
VERSION = 1

#: Far beyond any game, and together they bound the work that a file can ask for.
LARGEST_FILE = 10 * 1024 * 1024
MOST_STEPS = 10_000
DEEPEST = 24
LARGEST_NUMBER = 9_999
LONGEST_TEXT = 200
LONGEST_LIST = 500
_STEP_LIST = re.compile(r"\$\.(history|takebacks\[\d+\]\.undone)")


class BadExport(Exception):
    """Its text says what is wrong with the file, in one line."""


class ExportedStep(Struct, omit_defaults=True):
    seat: Annotated[int, Meta(ge=0)]
    #: These three are `{"format": n, "data": ...}`, as the game's codecs write them.
    moves: Raw
    events: Raw
    #: After a step that began a turn, and after the last.
    state: Raw = Raw()
    #: Only if the rules had changed since the set-up.
    revision: int | None = None


class ExportedTakeback(Struct):
    #: The number of steps that were kept, of those that the game had then.
    kept: Annotated[int, Meta(ge=0)]
    seat: Annotated[int, Meta(ge=0)]
    undone: Annotated[list[ExportedStep], Meta(min_length=1)]


class Export(Struct):
    format: str
    version: int
    game: str
    revision: int
    players: int
    options: dict[str, Any]
    seed: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,64}\Z")]
    corrections: dict[str, Any]
    components: dict[str, Any]
    outcome: Outcome
    setup: Raw
    history: Annotated[list[ExportedStep], Meta(min_length=1)]
    takebacks: list[ExportedTakeback] = []

    def as_history(self) -> History:
        takebacks = [
            TakenBack(
                one.kept,
                one.seat,
                [UndoneStep(s.seat, s.revision, Raw(s.moves), Raw(s.events)) for s in self.steps(one.undone)],
                one.undone[-1].state,
            )
            for one in self.takebacks
        ]
        steps, setup, latest = self.steps(self.history), bytes(self.setup), bytes(self.history[-1].state)
        return History(self.game, self.players, self.options, self.revision, setup, steps, latest, takebacks)

    def steps(self, exported: Sequence[ExportedStep]) -> list[Step]:
        return [
            Step(
                step.seat,
                self.revision if step.revision is None else step.revision,
                bytes(step.moves),
                bytes(step.events),
                bytes(step.state) or None,
            )
            for step in exported
        ]


def write_export(history: History) -> bytes:
    """It tells every secret of the game, and nothing of who played it, where or when."""
    game = history.game
    setup, outcome = game.load(history.setup), game.result(game.load(history.latest))
    if outcome is None:
        raise ValueError("Only a finished game can be exported.")
    takebacks = [
        ExportedTakeback(one.kept, one.seat, _exported(history, _undone(one), bytes(one.state)))
        for one in history.takebacks
    ]
    view = game.view(setup, None)
    export = Export(
        format=FORMAT,
        version=VERSION,
        game=history.key,
        revision=history.revision,
        players=history.players,
        # With the defaults spelt out, since a later version may have others.
        options=msgspec.to_builtins(msgspec.convert(history.options, game.options)),
        seed=setup.chance.seed,
        corrections=_plain({key: value for key, value in game.corrections_of(view).items() if value}),
        components=exported_components(game, view),
        outcome=outcome,
        setup=Raw(history.setup),
        history=_exported(history, history.steps, history.latest),
        takebacks=takebacks,
    )
    return _lines(export)


def _undone(takeback: TakenBack) -> list[Step]:
    return [Step(step.seat, step.revision, bytes(step.moves), bytes(step.events)) for step in takeback.undone]


def _exported(history: History, steps: Sequence[Step], last_state: bytes) -> list[ExportedStep]:
    exported = [
        ExportedStep(
            step.seat,
            Raw(step.moves),
            Raw(step.events),
            Raw(step.state or b""),
            None if step.revision == history.revision else step.revision,
        )
        for step in steps
    ]
    exported[-1].state = Raw(last_state)
    return exported


def exported_components(game: Game[Any, Any], view: Any) -> Any:
    return _plain(game.components_of(view))


def _plain(value: object) -> Any:
    """As it would be read back from JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _lines(export: Export) -> bytes:
    """A line for each field and each step, so that it can be read and compared."""
    encode, fields = msgspec.json.encode, msgspec.structs.asdict(export)
    steps = _step_lines(fields.pop("history"))
    takebacks = b",\n".join(
        b'{"kept":%d,"seat":%d,"undone":%s}' % (one.kept, one.seat, _step_lines(one.undone))
        for one in fields.pop("takebacks")
    )
    head = b"".join(b"%s: %s,\n" % (encode(name), encode(value)) for name, value in fields.items())
    tail = takebacks and b',\n"takebacks": [\n%s\n]' % takebacks
    return b'{\n%s"history": %s%s\n}\n' % (head, steps, tail)


def _step_lines(steps: Sequence[ExportedStep]) -> bytes:
    return b"[\n%s\n]" % b",\n".join(map(_step_line, steps))


def _step_line(step: ExportedStep) -> bytes:
    fields = msgspec.structs.asdict(step)
    return msgspec.json.encode({name: value for name, value in fields.items() if value not in (None, Raw())})


def read_export(data: bytes) -> Export:
    """Raises BadExport."""
    plain = _parse(data)
    if not isinstance(plain, dict) or plain.get("format") != FORMAT:
        raise BadExport("it is not a game exported by Parlour")
    version = plain.get("version")
    if type(version) is int and VERSION < version <= LARGEST_NUMBER:
        raise BadExport(f"it has format version {version}, and this Parlour reads up to {VERSION}: update it")
    # A revision is only ever compared, so any will do.
    _require_within_limits(
        plain | {"revision": 0} if type(plain.get("revision")) is int else plain, "$", DEEPEST
    )
    if version != VERSION:
        raise BadExport(f"its format version must be {VERSION}")
    try:
        export = msgspec.json.decode(msgspec.json.encode(plain), type=Export)
    except msgspec.ValidationError as error:
        raise BadExport(str(error)) from None
    _require_readable(export)
    return export


def _parse(data: bytes) -> Any:
    if len(data) > LARGEST_FILE:
        raise BadExport(f"it is larger than {LARGEST_FILE // 1024**2} MiB")
    try:
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
        if not text.strip():
            raise BadExport("it is empty")
        return msgspec.json.decode(text)
    except UnicodeError:
        raise BadExport("it is not UTF-8 text") from None
    except RecursionError:
        raise BadExport(f"it is nested more than {DEEPEST} deep") from None
    except msgspec.DecodeError as error:
        raise BadExport(f"it is not valid JSON ({error})") from None


def _require_within_limits(value: object, path: str, depth: int) -> None:
    """The rules and the pictures trust their input, and would count to any number they were given."""
    if isinstance(value, dict | list):
        if not depth:
            raise BadExport(f"it is nested more than {DEEPEST} deep")
        longest = MOST_STEPS if _STEP_LIST.fullmatch(path) else LONGEST_LIST
        if len(value) > longest:
            raise BadExport(f"`{path}` has more than {longest:,} entries")
    if isinstance(value, dict):
        for key, item in value.items():
            if len(key) > LONGEST_TEXT:
                raise BadExport(f"`{path}` has a key longer than {LONGEST_TEXT} characters")
            _require_within_limits(item, f"{path}.{key}", depth - 1)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _require_within_limits(item, f"{path}[{index}]", depth - 1)
    elif isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise BadExport(f"`{path}` is longer than {LONGEST_TEXT} characters")
    elif isinstance(value, float) or (isinstance(value, int) and abs(value) > LARGEST_NUMBER):
        raise BadExport(f"`{path}` must be a whole number of at most four digits")


def _require_readable(export: Export) -> None:
    game = GAMES.get(export.game)
    if game is None:
        raise BadExport(f"its game is {export.game!r}, and this Parlour knows {', '.join(GAMES)}")
    if export.players not in game.players:
        raise BadExport(f"{export.game} is not for {export.players} players")
    if not export.history[-1].state:
        raise BadExport("its last step has no state, so its history is cut short")
    try:
        game.load(bytes(export.setup))
    except ValueError as error:
        raise BadExport(f"the set-up cannot be read: {error}") from None
    _require_steps(export, export.history, 0, "")
    # From the last, since each goes back from the steps that the game had before the next.
    steps = len(export.history)
    for number, takeback in reversed(list(enumerate(export.takebacks, 1))):
        if takeback.kept > steps or takeback.seat >= export.players or not takeback.undone[-1].state:
            raise BadExport(
                f"takeback {number} does not fit the game: check its `kept`, `seat` and last state"
            )
        _require_steps(export, takeback.undone, takeback.kept, f" of takeback {number}")
        steps = takeback.kept + len(takeback.undone)


def _require_steps(export: Export, steps: Sequence[ExportedStep], after: int, whose: str) -> None:
    game = GAMES[export.game]
    for number, step in enumerate(steps, after + 1):
        try:
            if step.seat >= export.players:
                raise ValueError(f"there is no seat {step.seat}")
            game.event_codec.load(bytes(step.events))
            if step.state:
                game.load(bytes(step.state))
        except ValueError as error:
            raise BadExport(f"step {number}{whose} cannot be read: {error}") from None
