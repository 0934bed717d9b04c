"""A fact for a document that must know what is in its folder already."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class OutFolder:
    path: Path
