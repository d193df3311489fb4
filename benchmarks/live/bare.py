"""The least that a bot could do for a press: `python -m benchmarks.live.bare PORT`.

It acknowledges, commits one row, encodes a picture that it holds already, and edits the message. It encodes
as Parlour does, with the same encoder and limit, and holds the picture as the palette indices that it packs.
"""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import aiosqlite
import discord
from PIL import Image

from bot import allocator
from render.canvas.png import Scanlines, encode
from render.canvas.press import LARGEST_FILE
from tests.loopback.launcher import addresses
from tests.loopback.server import TOKEN

#: The press that has it read its next picture, which is not timed.
LOAD = "load"
PICTURE = "next.png"
_ENCODING = ThreadPoolExecutor(1)


class Bare(discord.Client):
    async def setup_hook(self) -> None:
        self.database = await aiosqlite.connect("bare.db")
        await self.database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE presses (control TEXT)"
        )

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        control = interaction.data["custom_id"]
        if control == LOAD:
            await asyncio.get_running_loop().run_in_executor(_ENCODING, self.load)
        await interaction.response.defer()
        if control != LOAD:
            await self.database.execute("INSERT INTO presses VALUES (?)", (control,))
            await self.database.commit()
            png = await asyncio.get_running_loop().run_in_executor(_ENCODING, self.encode)
            await interaction.edit_original_response(attachments=[discord.File(png, "board.png")])

    def load(self) -> None:
        with Image.open(PICTURE) as paletted:
            self.picture = Scanlines.of(paletted)
        self.encode()

    def encode(self) -> BytesIO:
        return BytesIO(encode(self.picture, LARGEST_FILE))


if __name__ == "__main__":
    allocator.tune()
    for address in addresses(int(sys.argv[1])):
        setattr(*address)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    Bare(intents=discord.Intents(guilds=True)).run(TOKEN, log_handler=None)
