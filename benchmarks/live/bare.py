"""The least that a bot could do for a press: `python -m benchmarks.live.bare PORT`.

It acknowledges, commits one row, encodes a picture that it holds already, and edits the message. It encodes
as Parlour does: with the same fixed palette, whose look-up table is warm, at the same level.
"""

import asyncio
import sys
from io import BytesIO

import aiosqlite
import discord
from PIL import Image

from render.canvas.press import QUICK
from tests.loopback.launcher import addresses
from tests.loopback.server import TOKEN

#: The press that has it read its next picture, which is not timed.
LOAD = "load"
PICTURE = "next.png"


class Bare(discord.Client):
    async def setup_hook(self) -> None:
        self.database = await aiosqlite.connect("bare.db")
        await self.database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE presses (control TEXT)"
        )

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control = interaction.data["custom_id"]
        if control == LOAD:
            self.palette = Image.open(PICTURE)
            self.picture = self.palette.convert("RGB")
            self.picture.quantize(palette=self.palette, dither=Image.Dither.NONE)
        await interaction.response.defer()
        if control != LOAD:
            await self.database.execute("INSERT INTO presses VALUES (?)", (control,))
            await self.database.commit()
            png = await asyncio.to_thread(self.encode)
            await interaction.edit_original_response(attachments=[discord.File(png, "board.png")])

    def encode(self) -> BytesIO:
        mapped = self.picture.quantize(palette=self.palette, dither=Image.Dither.NONE)
        mapped.save(png := BytesIO(), "PNG", compress_level=QUICK)
        png.seek(0)
        return png


if __name__ == "__main__":
    for address in addresses(int(sys.argv[1])):
        setattr(*address)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    Bare(intents=discord.Intents(guilds=True)).run(TOKEN, log_handler=None)
