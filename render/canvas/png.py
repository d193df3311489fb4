"""Writing a paletted picture as a PNG. Pillow's own writer cannot be given a quicker compressor."""

import struct

from isal import isal_zlib
from PIL import Image
from zlib_ng import zlib_ng

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3
#: The rows packed at a time. All at once would take three more copies of the picture.
_BAND = 400


def encode(picture: Image.Image, level: int | None = None) -> bytes:
    """`level` is zlib's. With none it is ISA-L, which takes a fifth of level 5's time for a third more."""
    packer = isal_zlib.compressobj() if level is None else zlib_ng.compressobj(level)
    width, height = picture.size
    # Each row starts with the number of its filter. The added column of zeros says "none", which packs best.
    bands = (picture.crop((-1, top, width, min(top + _BAND, height))) for top in range(0, height, _BAND))
    packed = [packer.compress(band.tobytes()) for band in bands]
    chunks = {
        b"IHDR": struct.pack(">2I2B3x", width, height, _BITS, _PALETTED),
        b"PLTE": bytes(picture.getpalette() or ()),
        b"IDAT": b"".join((*packed, packer.flush())),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks.items())


def _chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + isal_zlib.crc32(kind + data).to_bytes(4)
