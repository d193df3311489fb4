"""Versioned bytes for states, moves and events."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import msgspec

T = TypeVar("T")


class _Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw


class Codec(Generic[T]):
    """JSON with a format number. Upgrade `n` turns the plain data of format `n + 1` into the next."""

    def __init__(self, shape: Any, upgrades: Sequence[Callable[[Any], Any]] = ()) -> None:
        self._decoder: msgspec.json.Decoder[T] = msgspec.json.Decoder(shape)
        self._upgrades = upgrades
        self.format = len(upgrades) + 1

    def dump(self, value: T) -> bytes:
        return msgspec.json.encode({"format": self.format, "data": value})

    def load(self, data: bytes) -> T:
        """Raises ValueError if the bytes are damaged or from a newer version."""
        try:
            envelope = msgspec.json.decode(data, type=_Envelope)
            if not 1 <= envelope.format <= self.format:
                raise ValueError(
                    f"The data has format {envelope.format}; this version reads 1 to {self.format}."
                )
            body = bytes(envelope.data)
            for upgrade in self._upgrades[envelope.format - 1 :]:
                body = msgspec.json.encode(upgrade(msgspec.json.decode(body)))
            return self._decoder.decode(body)
        except (msgspec.DecodeError, LookupError, TypeError) as error:
            raise ValueError(f"The data is damaged: {error}") from error
