"""One line of the doctor's report."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    #: Only a problem fails the examination.
    verdict: Literal["ok", "note", "problem"]
    subject: str
    text: str
    remedy: str = ""
