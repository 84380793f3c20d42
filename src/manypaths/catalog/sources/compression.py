"""Opening a file that may be compressed, and stopping one that unpacks without end."""

import bz2
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable
from typing import IO, Any

MAX_BYTES = 5_000_000_000  # of one file, once unpacked
MAX_RATIO = 250  # of unpacked to packed size, once past `_ALWAYS_ALLOWED`
_ALWAYS_ALLOWED = 100_000_000
_DAMAGE = (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile)


class Unpacked(io.RawIOBase):
    """A file's content. `advance` is told how many of the file's own bytes have been read."""

    def __init__(self, file: io.BufferedReader, advance: Callable[[int], None]) -> None:
        self._file, self._advance = file, advance
        self._read = self._position = 0
        try:
            self._stream = _opened(file)
        except _DAMAGE as error:
            raise _damaged(error) from None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._stream.read(len(buffer))
        except _DAMAGE as error:
            raise _damaged(error) from None
        self._read += len(data)
        position = self._file.tell() if self._file.seekable() else self._read
        if self._read > MAX_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_BYTES // 1_000_000:,} MB")
        if self._read > max(_ALWAYS_ALLOWED, MAX_RATIO * position):
            raise ValueError(f"it unpacks to more than {MAX_RATIO} times its size")
        self._advance(position - self._position)
        self._position = position
        buffer[: len(data)] = data
        return len(data)


def _damaged(error: Exception) -> ValueError:
    return ValueError(f"the file is damaged or cut short ({error})")


def _opened(file: io.BufferedReader) -> IO[bytes] | io.BufferedIOBase:
    start = file.peek(6)
    if start.startswith(b"\x1f\x8b"):
        return gzip.GzipFile(fileobj=file)
    if start.startswith(b"\xfd7zXZ"):
        return lzma.LZMAFile(file)
    if start.startswith(b"BZh"):
        return bz2.BZ2File(file)
    if not start.startswith(b"PK\x03\x04"):
        return file
    archive = zipfile.ZipFile(file)
    names = [
        name for name in archive.namelist() if not name.startswith("__MACOSX") and name[-1:] != "/"
    ]
    if len(names) != 1:
        raise ValueError(f"the archive holds {len(names)} files; unpack it and name those to read")
    return archive.open(names[0])
