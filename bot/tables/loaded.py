"""A table as it stood at one moment, in plain values, given out one viewer's share at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

import msgspec

from bot.ai import PLAYERS
from bot.store.repository import Outline
from bot.store.schema import HandoverRow, NoticeRow, PostRow, SeatRow, StepRow, TableRow, TakebackRow
from bot.tables import answers, vacancies, votes
from bot.tables.errors import CLOSED, NOT_SEATED, PRIVATE, SEAT_KEPT, Refusal, require_status
from bot.tables.loaded_takebacks import LoadedTakebacks
from bot.tables.scenes import scene_of
from bot.tables.tried_scenes import Checked, with_tried
from bot.tables.types import Place
from bot.types import EVERYONE, OPEN, UNFINISHED, Level, OpenNotice, Post, Profile
from render.motive import Motive
from render.scene import Handover, Occupant, Scene, SeatOffer, TableInfo, seat_name
from render.takeback import Takeback
from render.text.language import Language, language, public_language
from render.text.markup import address
from rules import GAMES
from rules.contract import Event, Move, TurnBegan


@dataclass(frozen=True)
class Seat:
    """What delivery and the computers need of a seat. The fields are those of `SeatRow`."""

    number: int
    person_id: int | None
    name: str
    computer: Level | None
    kept_for: int | None
    token: str
    older_tokens: dict[str, int]
    waiting_since: datetime | None
    call: int
    taken: int
    mind: str | None


@dataclass(frozen=True)
class Extras:
    """The rows that are loaded only for a screen."""

    posts: Sequence[PostRow] = ()
    notices: Sequence[NoticeRow] = ()
    steps: Sequence[StepRow] = ()
    handovers: Sequence[HandoverRow] = ()
    invited: Sequence[int] = ()
    takebacks: Sequence[TakebackRow] = ()


class LoadedTable:
    """The state stays inside: only views, moves and events that a viewer may know come out."""

    def __init__(self, table: TableRow, now: datetime, extras: Extras | None = None) -> None:
        self._table = table
        self._game = GAMES[table.game]
        self._extras = extras or Extras()
        self._posts = {post.audience: post.to(Post) for post in self._extras.posts}
        #: By language and by the board's message, which delivery replaces. A move asks for it many times.
        self._infos: dict[tuple[Language, int | None], TableInfo] = {}
        self._profiles = {seat.person.id: seat.person.to(Profile) for seat in table.seats if seat.person}
        self.notices = [notice.to(OpenNotice) for notice in self._extras.notices]
        self.takebacks = LoadedTakebacks(
            table, self._extras.takebacks, self._extras.steps, self._extras.handovers
        )
        self.taken_back = table.taken_back
        self.now = now
        self.id = table.id
        self.game = table.game
        self.status = table.status
        self.version = table.version
        self.changed = table.changed
        self.board = table.board
        self.place = place_of(table)
        self.steps = table.steps
        self.seats = tuple(seat.to(Seat) for seat in table.seats)
        #: The language of its channel.
        self.say = public_language(table.locale)
        self.begun = table.state is not None
        self.waiting = tuple(seat.number for seat in table.seats if seat.waiting_since)

    def seat_of(self, person: int, token: str | None = None) -> int | None:
        """The seat that a control with that token addresses. Failing that, one that is waited for."""
        seats = [seat for seat in self.seats if seat.person_id == person]
        addressed = (seat for seat in seats if token == seat.token or token in seat.older_tokens)
        waited = (seat for seat in seats if seat.waiting_since)
        return next((seat.number for seat in (*addressed, *waited, *seats)), None)

    def seats_like(self, seat: int) -> list[int]:
        """That seat, and the others of its person."""
        person = self.seats[seat].person_id
        return [own.number for own in self.seats if own.person_id == person] if person else [seat]

    def is_called_mid_turn(self, seat: int) -> bool:
        """Whether a step has called the seat with no turn begun since a person last moved."""
        steps, called_at = self._extras.steps, self._table.seats[seat].called_at
        last = max((step.number for step in steps if step.person_id), default=self.steps + 1)
        since = (event for number, events in self._events if number >= last for event in events)
        by_step = any(step.made_at == called_at for step in steps)
        return by_step and not any(isinstance(event, TurnBegan) for event in since)

    def seat_kept_for(self, person: int) -> int | None:
        return next((seat.number for seat in self.seats if seat.kept_for == person), None)

    def require_begun(self) -> None:
        if not self.begun:
            if self.status not in OPEN:
                raise Refusal(CLOSED)
            require_status(self.status, "playing")

    def require_seat(self, person: int, token: str | None = None) -> int:
        """Only a seat of their own, whatever a control says."""
        self.require_begun()
        seat = self.seat_of(person, token)
        if seat is None:
            kept = self.status in UNFINISHED and self.seat_kept_for(person) is not None
            raise Refusal(SEAT_KEPT if kept else NOT_SEATED)
        return seat

    def viewer(self, person: int) -> int | None:
        """Their seat, or None for someone who may watch."""
        self.require_begun()
        seat = self.seat_of(person)
        if seat is None and not self._table.public and self.seat_kept_for(person) is None:
            raise Refusal(PRIVATE)
        return seat

    def profile(self, seat: int) -> Profile | None:
        return self._profiles.get(self.seats[seat].person_id or 0)

    def post(self, audience: int = EVERYONE) -> Post:
        return self._posts.setdefault(audience, Post(self.id, audience))

    def replace_post(self, post: Post) -> None:
        self._posts[post.audience] = post

    def check(self) -> None:
        """Raises ValueError or TypeError if its seats are damaged."""
        if [seat.number for seat in self.seats] != list(range(len(self.seats))):
            raise ValueError("A seat is missing.")
        self.info()

    def info(self, say: Language | None = None) -> TableInfo:
        post, say = self.post(), say or self.say
        board = post.message_id if post.channel_id == self.place.channel_id else None
        if (say, board) not in self._infos:
            self._infos[say, board] = self._info(say, board)
        return self._infos[say, board]

    def _info(self, say: Language, board: int | None) -> TableInfo:
        table = self._table
        return TableInfo(
            id=table.id,
            game=table.game,
            status=table.status,
            occupants=self._occupants(say),
            options=table.options,
            starter=table.starter_id,
            server=say("your DMs") if table.place == "dm" else table.guild_name,
            channel=table.channel_name,
            url=address(table.guild_id, table.channel_id, board),
            name=table.name,
            channel_id=table.channel_id,
            in_thread=table.place == "thread",
            clock=table.clock,
            reminders=table.reminders,
            hints=table.hints,
            teaching=table.teaching,
            rated=table.rated and not table.taken_back,
            practice=table.place == "dm",
            takebacks=table.takebacks,
            takeback=votes.TO_TAKE_BACK.tally(table),
            league=table.league_id,
            sealed=table.sealed,
            paused=table.paused_at is not None,
            idle=table.idle,
            invited=tuple(self._extras.invited),
            abandon=votes.TO_ABANDON.tally(table),
            public=table.public,
            players=table.players,
            ready_at=table.ready_at,
            resigned=vacancies.resignations(self._extras.handovers, say),
            reviewable=table.game in PLAYERS and table.status not in UNFINISHED,
        )

    def scene(self, viewer: int | None, say: Language) -> Scene[Any]:
        """For a game that has begun."""
        scene = scene_of(self.info(say), self._state, viewer, say)
        told, seat = self._told(viewer), scene.seat
        profile = None if viewer is None else self.profile(viewer)
        # A handover before the steps that were loaded has no place among their events.
        first = told[0][0] if told else self.steps + 1
        undoable = (step for step in self._extras.steps if step.before is not None)
        scene = replace(
            scene,
            recap=[event for number, events in told if number >= self._table.recap_from for event in events],
            latest=told[-1][1] if told else (),
            handovers=[
                replace(handover, since=sum(len(events) for number, events in told if number > step))
                for step, handover in self.handovers(say)
                if step >= first - 1
            ],
            takebacks=self.takebacks_told(viewer, say, in_full=False),
            can_restart=sum(viewer is not None or not step.aside for step in undoable) > 1,
            token="" if seat is None else self.seats[seat].token,
            undo_token=self._undo_token(viewer),
            text_only=profile is not None and profile.text_only,
            newcomer=seat is not None and seat in self.waiting and self._table.seats[seat].newcomer,
        )
        return with_tried(scene, self._table, self._state)

    def tried_for(self, seat: int) -> list[bytes]:
        """It changes whenever the suggestions or the ready turn that the seat's DM shows do."""
        suggestions = self._table.suggestions if seat in self.waiting else None
        return list(filter(None, (suggestions, self._table.seats[seat].ready)))

    def suggested_to(self, seat: int) -> list[Checked]:
        """The suggestions that a computer in that seat has yet to play or turn down."""
        return answers.open_to(self._table, self._state, seat) if seat in self.waiting else []

    def handovers(self, say: Language) -> list[tuple[int, Handover]]:
        """In order, each with the number of steps that had been made."""
        found = []
        names = [occupant.name for occupant in self._occupants(say)] if self._extras.handovers else []
        for row in reversed(self._extras.handovers):
            before = seat_name(row.name, row.seat, say, computer=row.computer)
            if before != names[row.seat]:
                found.append((row.step, Handover(row.seat, before, names[row.seat])))
            names[row.seat] = before
        return found[::-1]

    def past_names(self, say: Language) -> list[list[str]]:
        """The seats' names at the start of the game, and after each handover."""
        past = [[occupant.name for occupant in self._occupants(say)]]
        for row in reversed(self._extras.handovers):
            past.insert(0, [*past[0]])
            past[0][row.seat] = seat_name(row.name, row.seat, say, computer=row.computer)
        return past

    def takebacks_told(self, viewer: int | None, say: Language, *, in_full: bool) -> list[Takeback]:
        if not (self.taken_back and self._extras.takebacks):
            return []
        return self.takebacks.done(viewer, self.past_names(say), self._told(viewer), in_full=in_full)

    def all_names(self, say: Language) -> list[str]:
        """By seat, everyone who has held it, for a chart or an animation of the whole game."""
        handovers = [handover for _, handover in self.handovers(say)]
        return [
            " / ".join(dict.fromkeys([*(h.before for h in handovers if h.seat == seat), occupant.name]))
            for seat, occupant in enumerate(self._occupants(say))
        ]

    def history(self, viewer: int | None) -> list[Event]:
        return [event for _, events in self._told(viewer) for event in events]

    def view(self, seat: int) -> Any:
        return self._game.view(self._state, seat)

    def moves(self, seat: int) -> list[Move]:
        return self._game.moves(self._state, seat)

    def _undo_token(self, viewer: int | None) -> str:
        """Empty unless the last step can be undone, by this viewer or on the board by its maker."""
        last = self._extras.steps[-1] if self._extras.steps else None
        if last is None or last.before is None:
            return ""
        if last.aside if viewer is None else last.seat not in self.seats_like(viewer):
            return ""
        return self.seats[last.seat].token

    def _told(self, viewer: int | None) -> list[tuple[int, list[Event]]]:
        return [
            (number, [event for event in events if event.seen_by(viewer)]) for number, events in self._events
        ]

    @cached_property
    def _events(self) -> list[tuple[int, Sequence[Event]]]:
        return [(step.number, self._game.event_codec.load(step.events)) for step in self._extras.steps]

    @cached_property
    def _state(self) -> Any:
        assert self._table.state is not None
        return self._game.load(self._table.state)

    def _occupants(self, say: Language) -> tuple[Occupant, ...]:
        """Namesakes get their seat's number."""
        seats = self._table.seats
        names = [seat_name(seat.name, seat.number, say, computer=bool(seat.computer)) for seat in seats]
        folded = [name.casefold() for name in names]
        return tuple(
            self._occupant(
                seat, name if folded.count(name.casefold()) == 1 else f"{name} ({seat.number + 1})"
            )
            for seat, name in zip(seats, names, strict=True)
        )

    def _occupant(self, seat: SeatRow, name: str) -> Occupant:
        away, offer = seat.person and seat.person.away_until, None
        if seat.offer:
            vote = None if seat.offer_open else votes.to_replace(seat).tally(self._table)
            offer = SeatOffer(seat.offer, seat.offer_to, seat.offer_computer, vote)
        return Occupant(
            name,
            seat.person_id,
            seat.plan,
            computer=seat.computer,
            kept_for=seat.kept_for,
            motive=msgspec.json.decode(seat.motive, type=Motive) if seat.motive else None,
            deadline=seat.deadline,
            overdue=seat.overdue,
            away_until=away if away and away > self.now else None,
            offer=offer,
            assisted=seat.assisted,
            left_server=vacancies.has_left_server(seat),
        )


def place_of(table: TableRow) -> Place:
    return Place(
        table.guild_id,
        table.guild_name,
        table.channel_id,
        table.channel_name,
        table.locale,
        table.place,
        table.parent_id,
    )


def outline_info(table: int, outline: Outline) -> TableInfo:
    """For a table that cannot be loaded."""
    return TableInfo(
        id=table,
        game=outline.game,
        status=outline.status,
        occupants=tuple(Occupant("", person) for person in outline.people),
        options={},
        starter=None,
        server=outline.guild_name,
        channel="",
        url=address(outline.guild_id, outline.channel_id),
        channel_id=outline.channel_id,
        unreadable=True,
    )


def language_of(profile: Profile) -> Language:
    return language(profile.language or profile.locale, profile.locale)
