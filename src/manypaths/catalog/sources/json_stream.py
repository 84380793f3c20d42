"""Stepping through JSON that is too large to hold, on ijson's events.

`ijson.items` would be quicker, but it needs the layout in advance, and takes memory by the square
of a file's depth.
"""

import re
from collections.abc import Callable, Iterator
from typing import IO, Any

import ijson

MAX_VALUE = 32_000_000  # characters in one card, or in anything else that is built whole
_CHUNK = 1 << 20
_NOT_FINITE = re.compile(r'":(?<!\\":) ?(NaN|-?Infinity)(?=[,}\n])')  # Python writes these
_Event = tuple[str, Any]
_END_OF_MAP, _END_OF_ARRAY, _END_OF_FILE = ("end_map", None), ("end_array", None), ("", None)


class MalformedError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class Cursor:
    """ijson reads from it a line at a time, so that `line` can say where a fault is."""

    def __init__(self, stream: IO[str]) -> None:
        self.line = 1
        self._stream = stream
        self._last_read = ""
        self._held = 0  # characters read since the last whole value
        self._ahead: _Event | None = None
        self._events = self._parse()

    def read(self, size: int) -> bytes:
        self.line += self._last_read.endswith("\n")
        self._last_read = self._stream.readline(size)
        for _ in range(len('": -Infinity')):  # so that no match of `_NOT_FINITE` is cut in two
            if size and not self._last_read.endswith((",", "\n")):
                self._last_read += self._stream.read(1)
        self._held += len(self._last_read.strip())
        if self._held > MAX_VALUE + _CHUNK:
            raise MalformedError(self.line, f"a value is over {MAX_VALUE // 1_000_000} MB long")
        return _NOT_FINITE.sub('": null', self._last_read).encode()

    def _parse(self) -> Iterator[_Event]:
        try:
            yield from ijson.basic_parse(
                self, buf_size=_CHUNK, multiple_values=True, use_float=True
            )
        except ijson.JSONError as error:
            cause = str(error).partition("\n")[0] if self._last_read else "the file is cut short"
            raise MalformedError(self.line, f"the JSON is malformed: {cause}") from None

    def _take(self) -> _Event:
        event, self._ahead = self._ahead or next(self._events, _END_OF_FILE), None
        return event

    def peek(self) -> str:
        """What comes next: "start_map", "start_array" or a kind of scalar; nothing at the end."""
        self._ahead = self._take()
        return self._ahead[0]

    def value(self) -> Any:
        try:
            found = _built(self._take(), self._events.__next__)
        except RecursionError:
            raise MalformedError(self.line, "the JSON is nested too deep") from None
        self._held = 0
        return found

    def elements(self) -> Iterator[Any]:
        """Each value of the array that comes next."""
        self._take()
        while self.peek() != "end_array":
            yield self.value()
        self._take()

    def members(self) -> Iterator[str]:
        """Each key of the object that comes next. The caller reads its value before the next."""
        if self._take()[0] != "start_map":
            raise MalformedError(self.line, "the JSON is malformed: expected {")
        return (key for _, key in iter(self._take, _END_OF_MAP))


def _built(event: _Event, take: Callable[[], _Event]) -> Any:
    kind, scalar = event
    if kind == "start_map":
        return {key: _built(take(), take) for _, key in iter(take, _END_OF_MAP)}
    if kind == "start_array":
        return [_built(first, take) for first in iter(take, _END_OF_ARRAY)]
    return scalar
