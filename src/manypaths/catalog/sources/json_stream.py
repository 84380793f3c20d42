"""Stepping through JSON that is too large to hold: `json` decodes it one value at a time."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

MAX_VALUE = 32_000_000  # characters in one card, or in anything else that is decoded whole
_CHUNK = 1 << 20
_SPACE = re.compile(r"[ \t\r\n]*")


class MalformedError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class Cursor:
    def __init__(self, stream: IO[str]) -> None:
        self._stream = stream
        self._buffer = ""
        self._at = 0
        self._lines_before = 0
        self._decode = json.JSONDecoder().raw_decode

    @property
    def line(self) -> int:
        return self._lines_before + self._buffer.count("\n", 0, self._at) + 1

    def _fill(self) -> bool:
        held = len(self._buffer) - self._at
        if held > MAX_VALUE:
            raise MalformedError(self.line, f"a value is over {MAX_VALUE // 1_000_000} MB long")
        more = self._stream.read(max(_CHUNK, held))
        if more:
            self._lines_before = self.line - 1
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)

    def peek(self) -> str:
        """The next character that is not a space; nothing at the end."""
        while True:
            space = _SPACE.match(self._buffer, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._buffer) or not self._fill():
                return self._buffer[self._at : self._at + 1]

    def _malformed(self, cause: str, at_end: bool) -> MalformedError:
        cause = "the file is cut short" if at_end else cause
        return MalformedError(self.line, f"the JSON is malformed: {cause}")

    def _take(self, allowed: str) -> str:
        found = self.peek()
        if not found or found not in allowed:
            raise self._malformed(f"expected {' or '.join(allowed)}", not found)
        self._at += 1
        return found

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                found, end = self._decode(self._buffer, self._at)
            except RecursionError:
                raise MalformedError(self.line, "the JSON is nested too deep") from None
            except json.JSONDecodeError as error:
                at_end = error.pos > len(self._buffer) - 12 or "Unterminated" in error.msg
                if at_end and self._fill():
                    continue
                self._at = error.pos
                is_cut = "Unterminated" in error.msg or not re.search(
                    r"[\]}]", self._buffer[self._at :]
                )
                raise self._malformed(error.msg, is_cut) from None
            if end < len(self._buffer) - 12 or not self._fill():  # a number may go on
                self._at = end
                return found

    def _items(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() == closing:
            self._take(closing)
            return
        yield
        while self._take(f",{closing}") == ",":
            yield

    def elements(self) -> Iterator[Any]:
        """Each value of an array."""
        return (self.value() for _ in self._items("[", "]"))

    def members(self) -> Iterator[str]:
        """Each key of an object. The caller reads its value before asking for the next."""
        for _ in self._items("{", "}"):
            key = str(self.value())
            self._take(":")
            yield key
