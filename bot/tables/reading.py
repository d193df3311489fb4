"""A table as it stood at one moment, given out one viewer's share at a time."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from bot.store.ledger import Ledger, blank_post
from bot.store.schema import EVERYONE, PersonRow, PostRow, SeatRow, StepRow, TableRow
from render.language import Language, language
from render.markup import address
from render.scene import Occupant, Scene, Setting
from rules import GAMES
from rules.contract import Event, Move


class Reading:
    """The state stays inside: only views, moves and events that a viewer may know come out."""

    def __init__(
        self,
        table: TableRow,
        posts: Sequence[PostRow],
        steps: Sequence[StepRow] = (),
    ) -> None:
        self._table = table
        self._game = GAMES[table.game]
        self._steps = steps
        self._posts = {post.audience: post for post in posts if post.table_id == table.id}
        self.id = table.id
        self.game = table.game
        self.status = table.status
        self.version = table.version
        self.changed = table.changed
        self.board = table.board
        self.channel_id = table.channel_id
        self.seats: Sequence[SeatRow] = table.seats
        self.say = language(table.locale)
        self.begun = table.state is not None
        self.waiting = tuple(seat.number for seat in table.seats if seat.waiting_since)

    @classmethod
    async def of(cls, ledger: Ledger, table: TableRow, *, whole_history: bool = False) -> "Reading":
        first = 1 if whole_history else min(table.recap_from, table.steps)
        return cls(table, await ledger.posts([table.id]), await ledger.steps(table.id, first))

    def seat_of(self, person: int) -> int | None:
        seat = self._table.seat_of(person)
        return seat.number if seat else None

    def person(self, seat: int) -> PersonRow | None:
        return self.seats[seat].person

    def post(self, audience: int = EVERYONE) -> PostRow:
        if audience not in self._posts:
            self._posts[audience] = blank_post(self.id, audience)
        return self._posts[audience]

    @property
    def setting(self) -> Setting:
        table = self._table
        return Setting(
            table=table.id,
            game=table.game,
            status=table.status,
            occupants=self._occupants,
            options=table.options,
            starter=table.starter_id,
            server=table.guild_name,
            channel=table.channel_name,
            url=address(table.guild_id, table.channel_id, self.post().message_id),
        )

    def scene(self, viewer: int | None, say: Language) -> Scene[Any]:
        """For a game that has begun."""
        game, state = self._game, self._state
        seat = viewer
        if viewer is None and len(self.waiting) == 1:
            seat = self.waiting[0]
        moves: list[Move] = [] if seat is None or self.status != "playing" else game.moves(state, seat)
        told = self._told(viewer)
        person = None if viewer is None else self.person(viewer)
        return Scene(
            setting=self.setting,
            say=say,
            viewer=viewer,
            view=game.view(state, viewer),
            waiting=self.waiting,
            seat=seat,
            moves=[move for move in moves if viewer is not None or not move.secret],
            recap=[event for number, events in told if number >= self._table.recap_from for event in events],
            latest=told[-1][1] if told else (),
            outcome=game.result(state),
            token="" if seat is None else self.seats[seat].token,
            undo_token=self._undo_token(viewer),
            text_only=person is not None and person.text_only,
            newcomer=seat in self.waiting and seat is not None and self.seats[seat].newcomer,
        )

    def history(self, viewer: int | None) -> list[Event]:
        return [event for _, events in self._told(viewer) for event in events]

    def view(self, seat: int) -> Any:
        return self._game.view(self._state, seat)

    def _undo_token(self, viewer: int | None) -> str:
        """Empty unless the last step can be undone, by this viewer or on the board by its maker."""
        last = self._steps[-1] if self._steps else None
        if last is None or last.before is None or (last.aside if viewer is None else last.seat != viewer):
            return ""
        return self.seats[last.seat].token

    def _told(self, viewer: int | None) -> list[tuple[int, list[Event]]]:
        return [
            (number, [event for event in events if event.seen_by(viewer)]) for number, events in self._events
        ]

    @cached_property
    def _events(self) -> list[tuple[int, Sequence[Event]]]:
        return [(step.number, self._game.event_codec.load(step.events)) for step in self._steps]

    @cached_property
    def _state(self) -> Any:
        assert self._table.state is not None
        return self._game.load(self._table.state)

    @cached_property
    def _occupants(self) -> tuple[Occupant, ...]:
        """Namesakes, and names with nothing visible in them, get their seat's number."""
        names = [seat.name.casefold() for seat in self.seats]
        return tuple(
            Occupant(
                seat.name if name and names.count(name) == 1 else f"{seat.name} ({seat.number + 1})".strip(),
                seat.person_id,
                seat.plan,
                seat.votes_to_abandon,
            )
            for seat, name in zip(self.seats, names, strict=True)
        )
