"""A table as it stood at one moment, given out one viewer's share at a time."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any

import msgspec

from bot.store.ledger import blank_post
from bot.store.schema import EVERYONE, PersonRow, PostRow, SeatRow, StepRow, TableRow
from render.language import Language, language
from render.markup import address
from render.motive import Motive
from render.scene import Occupant, Offer, Scene, Setting, seat_name
from rules import GAMES
from rules.contract import Event, Move


class Reading:
    """The state stays inside: only views, moves and events that a viewer may know come out."""

    def __init__(
        self, table: TableRow, now: datetime, posts: Sequence[PostRow] = (), steps: Sequence[StepRow] = ()
    ) -> None:
        self._table = table
        self._game = GAMES[table.game]
        self._steps = steps
        self._posts = {post.audience: post for post in posts if post.table_id == table.id}
        self.now = now
        self.id = table.id
        self.game = table.game
        self.status = table.status
        self.version = table.version
        self.changed = table.changed
        self.board = table.board
        self.guild_id = table.guild_id
        self.channel_id = table.channel_id
        self.steps = table.steps
        self.seats: Sequence[SeatRow] = table.seats
        self.say = language(table.locale)
        self.begun = table.state is not None
        self.waiting = tuple(seat.number for seat in table.seats if seat.waiting_since)

    def seat_of(self, person: int) -> int | None:
        seat = self._table.seat_of(person)
        return seat.number if seat else None

    def seat_kept_for(self, person: int) -> int | None:
        seat = self._table.seat_kept_for(person)
        return seat.number if seat else None

    def person(self, seat: int) -> PersonRow | None:
        return self.seats[seat].person

    def post(self, audience: int = EVERYONE) -> PostRow:
        if audience not in self._posts:
            self._posts[audience] = blank_post(self.id, audience)
        return self._posts[audience]

    def replace_post(self, post: PostRow) -> None:
        self._posts[post.audience] = post

    @property
    def setting(self) -> Setting:
        return self.setting_in(self.say)

    def setting_in(self, say: Language) -> Setting:
        table, post = self._table, self.post()
        board = post.message_id if post.channel_id == table.channel_id else None
        return Setting(
            table=table.id,
            game=table.game,
            status=table.status,
            occupants=self._occupants(say),
            options=table.options,
            starter=table.starter_id,
            server=table.guild_name,
            channel=table.channel_name,
            url=address(table.guild_id, table.channel_id, board),
            clock=table.clock,
            reminders=table.reminders,
            hints=table.hints,
            language=self.say.code,
            paused=table.paused_at is not None,
            idle=table.idle,
        )

    def scene(self, viewer: int | None, say: Language) -> Scene[Any]:
        """For a game that has begun."""
        game, state = self._game, self._state
        seat = viewer
        if viewer is None and len(self.waiting) == 1 and not self.seats[self.waiting[0]].computer:
            seat = self.waiting[0]
        moves: list[Move] = [] if seat is None or self.status != "playing" else game.moves(state, seat)
        told = self._told(viewer)
        person = None if viewer is None else self.person(viewer)
        return Scene(
            setting=self.setting_in(say),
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

    def moves(self, seat: int) -> list[Move]:
        return self._game.moves(self._state, seat)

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

    def _occupants(self, say: Language) -> tuple[Occupant, ...]:
        """Namesakes get their seat's number."""
        names = [seat_name(seat.name, seat.number, say, computer=bool(seat.computer)) for seat in self.seats]
        folded = [name.casefold() for name in names]
        return tuple(
            self._occupant(
                seat, name if folded.count(name.casefold()) == 1 else f"{name} ({seat.number + 1})"
            )
            for seat, name in zip(self.seats, names, strict=True)
        )

    def _occupant(self, seat: SeatRow, name: str) -> Occupant:
        away = seat.person and seat.person.away_until
        offer = seat.offer and Offer(
            seat.offer, seat.offer_to, seat.offer_computer, tuple(seat.offer_votes), seat.offer_open
        )
        return Occupant(
            name,
            seat.person_id,
            seat.plan,
            seat.votes_to_abandon,
            computer=seat.computer,
            kept_for=seat.kept_for,
            motive=msgspec.json.decode(seat.motive, type=Motive) if seat.motive else None,
            deadline=seat.deadline,
            overdue=seat.overdue,
            away_until=away if away and away > self.now else None,
            offer=offer or None,
        )


def language_of(person: PersonRow) -> Language:
    return language(person.language or person.locale, person.locale)
