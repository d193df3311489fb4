"""Writing a paletted picture as a PNG. Pillow's own writer cannot be given a quicker compressor."""

import struct
from hashlib import sha256
from math import inf
from typing import Any

from isal import isal_zlib
from PIL import Image
from zlib_ng import zlib_ng

from render.canvas.sized_cache import SizedCache
from render.canvas.spacing import Box

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3
#: A zlib stream is this header, blocks, an empty last block and a checksum.
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"
#: Asks a compressor for the blocks alone.
_RAW = -15
#: The rows that are packed together. Bands do not refer to each other, so any one can be packed again.
_BAND = 100
#: zlib's levels. The first takes six times as long as ISA-L, and leaves three quarters as much.
_HARDER = (5, 7, 9)

#: Bands that zlib-ng has packed, by their pixels. A move leaves most of them as they were.
_REPACKED: SizedCache[bytes] = SizedCache(2**20 + 2**19)


class Scanlines:
    """A paletted picture, kept as the bytes that a PNG packs. Drawing on `image` changes them.

    Each row starts with the number of its filter. That is 0, for none, which packs best.
    """

    def __init__(self, size: tuple[int, int], palette: bytes, buffer: bytearray | None = None) -> None:
        """`buffer` is that of others as wide and at least as high, and becomes this one's own."""
        self.palette, self.stride = palette, size[0] + 1
        # A spare row, so that a whole stride can be read from any pixel.
        self.buffer = buffer or bytearray(self.stride * (size[1] + 1))
        whole = memoryview(self.buffer)
        self.data = whole[: self.stride * size[1]]
        # Pillow pastes quicker on an image that has no palette.
        self.image, self._indices = (_view(mode, size, whole[1:]) for mode in "PL")
        self.image.putpalette(palette)

    @classmethod
    def of(cls, paletted: Image.Image) -> "Scanlines":
        lines = cls(paletted.size, bytes(paletted.getpalette() or ()))
        lines.image.paste(paletted)
        return lines

    def read(self, box: Box) -> tuple[bytes, ...]:
        """The rows of a box within the picture. Cropping takes several times as long."""
        left, top, right, bottom = box
        rows = struct.Struct(f"{right - left}s{self.stride - right + left}x" * (bottom - top))
        return rows.unpack_from(self.buffer, top * self.stride + left + 1)

    def write(self, box: Box, indices: bytes) -> None:
        left, top, right, bottom = box
        self._indices.paste(Image.frombuffer("L", (right - left, bottom - top), indices), box)


def _view(mode: str, size: tuple[int, int], pixels: Any) -> Image.Image:
    image = Image.frombuffer(mode, size, pixels, "raw", mode, size[0] + 1, 1)
    # Pillow would otherwise draw on a copy.
    image.readonly = False
    return image


def encode(lines: Scanlines, limit: float = inf) -> bytes:
    """Packed by ISA-L. While it is over the limit, bands are packed again by zlib-ng, the largest first."""
    step = _BAND * lines.stride
    bands = [lines.data[start : start + step] for start in range(0, len(lines.data), step)]
    packed = [_packed(band, isal_zlib.compressobj(wbits=_RAW)) for band in bands]
    room = limit - len(_file(lines, b"")) - len(_ZLIB_HEADER + _LAST_BLOCK) - 4
    for level in _HARDER:
        for index in sorted(range(len(bands)), key=lambda index: -len(packed[index])):
            if sum(map(len, packed)) > room:
                packed[index] = min(packed[index], _repacked(bands[index], level), key=len)
    checksum = isal_zlib.adler32(lines.data).to_bytes(4)
    return _file(lines, b"".join((_ZLIB_HEADER, *packed, _LAST_BLOCK, checksum)))


def _repacked(band: memoryview, level: int) -> bytes:
    key = sha256(band).digest(), level
    if not (packed := _REPACKED.get(key)):
        packed = _packed(band, zlib_ng.compressobj(level, wbits=_RAW))
        _REPACKED.keep(key, packed, len(packed))
    return packed


def _packed(band: memoryview, packer: Any) -> bytes:
    return b"".join((packer.compress(band), packer.flush(zlib_ng.Z_SYNC_FLUSH)))


def _file(lines: Scanlines, stream: bytes) -> bytes:
    chunks = {
        b"IHDR": struct.pack(">2I2B3x", *lines.image.size, _BITS, _PALETTED),
        b"PLTE": lines.palette,
        b"IDAT": stream,
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + isal_zlib.crc32(kind + data).to_bytes(4)
