"""A file that was handed over as bytes, as by a browser, and so has no place on this computer."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes

    def __str__(self) -> str:
        return self.name


Source = Path | Upload
"""What every reader of users' files takes."""
