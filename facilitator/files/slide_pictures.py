"""The pictures on a facilitator's own slides."""

import re
from base64 import b64encode
from os.path import isfile
from pathlib import Path
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.files.text import MB, beside, read_bytes
from facilitator.files.uploads import Source
from facilitator.messages import plans as m

MAX_BYTES = 10 * MB

# What every browser and both PDF makers draw. An SVG is left out because it can name other files.
_STARTS = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
}


class Picture(NamedTuple):
    media_type: str
    content: bytes

    @property
    def data_url(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.content).decode()}"


def read_picture(folder: Path, written: str) -> Picture:
    """The picture that a plan in `folder` names."""
    return picture_in(beside(folder, written), written)


def picture_in(source: Source, written: str) -> Picture:
    """Its kind is told by its content."""
    if isinstance(source, Path) and not isfile(source):  # noqa: PTH113 - Path's raises on a name too long
        raise InputError(m.NoPicture(written))
    content = read_bytes(source, MAX_BYTES)
    for media_type, start in _STARTS.items():
        if re.match(start, content, re.DOTALL):
            return Picture(media_type, content)
    raise InputError(m.NotAPicture(written))
