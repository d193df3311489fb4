"""`/game review`, and a review's controls."""

from discord import app_commands

from bot.records.service import Records, StoredGame
from bot.reviews.service import Reviews
from bot.tables.service import Tables
from cogs.api.custom_id import Press
from cogs.api.suggestions import Suggestions
from cogs.interactions.base_cog import BaseCog, dispatched, on_press, suggesting
from cogs.interactions.request import Request
from cogs.records import finding
from cogs.records.reviewer import Reviewer
from render.menu import Spot
from render.records import review as screens
from render.screen import Verb
from render.text.language import N_


class ReviewCommands(BaseCog):
    """A part of `/game`. No control names a person or a seat, so each gives its presser's own review."""

    _tables: Tables
    _records: Records
    _reviews: Reviews
    _reviewer: Reviewer

    @app_commands.command(description=N_("After a game, see where a computer would have played otherwise"))
    @app_commands.describe(
        table=N_("An earlier game of this channel, or one of yours; if left out, this channel's latest")
    )
    @dispatched
    async def review(self, request: Request, table: str | None = None) -> None:
        await self._show_review(request, await finding.meant(self._records, request, table))

    @review.autocomplete("table")
    @suggesting
    async def _suggest_for_review(self, request: Request, text: str) -> Suggestions:
        return await finding.suggest(self._records, request, text, finished=True)

    @on_press(Verb.REVIEW)
    async def _review_pressed(self, request: Request, press: Press) -> None:
        stored = await finding.permitted(self._records, request, press.table)
        await self._show_review(request, stored, press.act.token)

    @on_press(Verb.REVIEW_LOOK)
    async def _look_at_review(self, request: Request, press: Press) -> None:
        stored = await finding.permitted(self._records, request, press.table)
        await self._show_review(request, stored, press.act.token, Spot.parse(press.act.argument))

    async def _show_review(
        self, request: Request, stored: StoredGame, token: str = "", look: Spot | None = None
    ) -> None:
        if review := await self._reviews.ask(stored, request.person.id, request.claim):
            await self._reviewer.show(request, stored.table, review, token, look)
            return
        loaded = await self._tables.get(stored.table).load_position()
        await request.show_privately(screens.preparing(loaded.info(request.say), request.say))
        self._reviewer.answer_later(request, stored.table)
