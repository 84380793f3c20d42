"""Reading users' text, and showing it safely."""

import codecs
import re
import unicodedata
from pathlib import Path

from manypaths.errors import BadInput

MAX_TEXT_FILE = 20_000_000
_ENCODINGS = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_MARKS = re.compile(r"[\u0300-\u036f\u200b-\u200f\u2060\ufeff\xad]")
_LOOKALIKES = str.maketrans(
    dict.fromkeys("’‘´ʼ", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑–—−", "-")
    | {"æ": "ae", "®": "", "™": "", "꞉": ":"}
)


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, with any kind of line ending."""
    import chardet  # most commands read no text

    data = data.removeprefix(codecs.BOM_UTF8)
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    text = data.decode(found["encoding"] or "utf-8", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror or error}") from None
    if len(data) > limit:
        raise BadInput(f"{path}: the file is larger than {limit // 1_000_000} MB")
    return data


def read_text(path: Path, limit: int = MAX_TEXT_FILE) -> str:
    return decode(read_bytes(path, limit))


def unaccented(text: str) -> str:
    """Text in lower case, without accents or apostrophes, and with plain quotes and dashes."""
    text = text.casefold()
    if not text.isascii():
        text = _MARKS.sub("", unicodedata.normalize("NFKD", text.translate(_LOOKALIKES)))
    return text.replace("'", "").replace("`", "")


def fold(name: str) -> str:
    """A name without its case, accents, apostrophes or odd spacing."""
    return re.sub(r" ?/+ ?", " // ", " ".join(unaccented(name).split()))


def letters_of(name: str) -> str:
    """A name without its punctuation and spaces either."""
    return re.sub(r"[\W_]+", "", unaccented(name))


def storable(text: str) -> str:
    """Text without the code points that can't be encoded or that end a C string."""
    return _UNSTORABLE.sub("\ufffd", text)


def printable(text: str) -> str:
    """Text that can't move a terminal's cursor or change its colors."""
    return _CONTROL.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)
