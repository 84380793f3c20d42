"""A random generator whose state is plain data, the same on every platform and build."""

from typing import Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")
_WORD: Final = 0xFFFFFFFF


def _scramble(value: i64) -> i64:
    value = ((value ^ (value >> 16)) * 0x21F0AAAD) & _WORD
    value = ((value ^ (value >> 15)) * 0x35A2D97) & _WORD
    return value ^ (value >> 15)


class Rng:
    """The xoshiro128** generator of Blackman and Vigna."""

    def __init__(self) -> None:
        self.a: i64 = 1
        self.b: i64 = 0
        self.c: i64 = 0
        self.d: i64 = 0

    def copy(self) -> "Rng":
        new = Rng()
        new.a, new.b, new.c, new.d = self.a, self.b, self.c, self.d
        return new

    def below(self, bound: int) -> int:
        """A number from 0 up to, but not including, a bound that is far below 2**30."""
        word = (self.b * 5) & _WORD
        word = ((((word << 7) | (word >> 25)) & _WORD) * 9) & _WORD
        shifted = (self.b << 9) & _WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = ((self.d << 11) | (self.d >> 21)) & _WORD
        return int((word * i64(bound)) >> 32)

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def seeded(seed: int, stream: int = 0) -> Rng:
    """A generator for a seed; different streams of one seed are unrelated."""
    rng = Rng()
    high = _scramble(((seed >> 32) + int(i64(stream) * 0x9E3779B9)) & _WORD)
    rng.a = _scramble((seed + 0x6A09E667) & _WORD) | 1
    rng.b = _scramble((rng.a + high + (seed & _WORD)) & _WORD)
    rng.c = _scramble((rng.b + 0x3C6EF372) & _WORD)
    rng.d = _scramble((rng.c + high + 1) & _WORD)
    return rng
